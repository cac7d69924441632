//! The English of release notes, grouped by meaning. No flag, gate or metric is listed here.
//!
//! A word has one sense. `remove+` also stands for "removes", "removed" and "removing", and `flag*` for
//! "flags", unless such a form is listed by itself. The model has a weight for each sense, so after any
//! change here, run `npm run train`.

use super::inflection::inflect;
use super::statement::{Action, Noun};
use crate::text::lexicon::{Lexicon, hash};

macro_rules! vocabulary {
    (
        words { $($sense:ident: $words:literal,)* }
        verbs { $($verb:ident => $action:ident: $verbs:literal,)* }
        nouns { $($noun:ident is $class:ident: $nouns:literal,)* }
        classes { $($(#[$about:meta])* $test:ident: $($member:ident)*,)* }
    ) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub(crate) enum Sense {
            /// An ordinary word that is not listed.
            #[default]
            Plain,
            /// Code, or a word shaped like an identifier.
            Name,
            /// `--port`
            Flag,
            /// `1.2`, `v3`
            Version,
            Number,
            Url,
            /// `CVE-2024-1234`
            Advisory,
            /// A noun for something that users call or set.
            Interface,
            Gate,
            /// A noun that may follow a name, and is no part of an interface by itself.
            Thing,
            // Set phrases, which only the parser sees.
            ByDefault,
            InsteadOf,
            $($sense,)*
            $($verb,)*
        }

        impl Sense {
            /// What the model knows the sense by. Unlike its number, this stays when a sense is added.
            pub(crate) fn key(self) -> u32 {
                const LISTED: &[u32] = &[$(hash(stringify!($sense)),)* $(hash(stringify!($verb)),)*];
                let index = (self as usize).wrapping_sub(Self::InsteadOf as usize + 1);
                LISTED.get(index).copied().unwrap_or(self as u32)
            }

            /// What a release does, if this verb tells of it.
            pub(crate) fn action(self) -> Option<Action> {
                match self {
                    $(Self::$verb => Some(Action::$action),)*
                    _ => None,
                }
            }

            $($(#[$about])* pub(super) fn $test(self) -> bool {
                matches!(self, $(Self::$member)|*)
            })*
        }

        pub(super) static VOCABULARY: Lexicon<(Sense, Option<Noun>), 8192> = Lexicon::inflected(
            &[
                $(((Sense::$sense, None), $words),)*
                $(((Sense::$verb, None), $verbs),)*
                $(((Sense::$class, Some(Noun::$noun)), $nouns),)*
            ],
            inflect,
        );
    };
}

/// These have the senses `And` and `Preposition` too.
pub(super) const CONTRASTS: &[&str] = &["but", "except"];

vocabulary! {
    words {
        // Grammar.
        Article: "a an the its their our any some each every all both",
        Your: "your",
        This: "this these those",
        It: "it they them it's they're",
        There: "there",
        We: "we we've",
        You: "you you'll you're user* consumers callers operators administrators admins developers authors
            implementers implementors customers anyone",
        Is: "is are",
        Become: "become becomes became",
        Was: "was were got did",
        Be: "be been being get gets getting",
        Have: "has have had",
        Do: "do does",
        Will: "will shall we'll they'll it'll",
        Planned: "going planned scheduled slated plan intend targeted",
        May: "may might could would",
        Can: "can",
        Cannot: "cannot can't",
        Must: "must",
        Should: "should please recommended encouraged advised",
        Not: "not never don't doesn't won't isn't aren't didn't wasn't weren't shouldn't",
        No: "no neither nothing none",
        Longer: "longer",
        NoLonger: "no-longer",
        Anymore: "anymore",
        More: "more",
        Now: "now henceforth",
        Still: "still",
        Previously: "previously formerly already earlier originally",
        Adverb: "also well finally completely entirely officially fully permanently therefore thus hence just then
            additionally explicitly implicitly effectively subsequently formally generally general currently partially
            automatically silently however",
        Always: "always unconditionally",
        Only: "only",
        Back: "back",
        Out: "out away",
        Rid: "rid",
        Phase: "phase+",
        Strip: "strip+ rip+ pull+",
        Sure: "sure",
        And: "and but so",
        Or: "or nor",
        When: "when whenever while after until once where",
        Because: "because although whether how why",
        If: "if unless",
        Which: "which that who whose",
        Before: "before prior",
        Since: "since",
        AsOf: "as-of",
        Starting: "starting beginning",
        To: "to",
        From: "from",
        By: "by",
        Of: "of",
        For: "for about",
        With: "with",
        Without: "without",
        In: "in on at within inside under",
        Into: "into",
        As: "as",
        Via: "via using",
        Behind: "behind",
        Preposition: "during across through between than except around per against along over due",
        Like: "like e.g i.e eg such",
        Instead: "instead rather",
        Favor: "favor favour preference",
        Following: "following below follows",
        Future: "future upcoming eventually soon subsequent next",
        OrLater: "later newer higher above greater least",

        // What a thing is like.
        New: "new",
        Ability: "ability possibility capability",
        Available: "available availability able valid possible functional",
        Gone: "gone unavailable defunct unsupported",
        Optional: "optional optionally configurable customizable customize customise custom",
        Mandatory: "mandatory exclusive",
        Legacy: "legacy old older eol end-of-life",
        Existing: "existing previous former",
        Public: "public",
        Closed: "private readonly read-only immutable abstract keyword-only positional-only non-public
            package-private sealed reserved",
        Esm: "esm esm-only",
        Shape: "async asynchronous synchronous getter tuple promise* non-exhaustive opt-in opt-out
            case-sensitive case-insensitive fallible infallible nullable non-nullable non-null",
        Peer: "peer peerdependency* peerdep*",
        Strict: "strict stricter strictly",
        Different: "different differently",
        Alpha: "alpha alpha-level",
        Beta: "beta beta-level",
        Stable: "stable ga gaed ga'ed ga'd generally-available",
        Off: "off",
        Breaking: "breaking",
        NonBreaking: "non-breaking nonbreaking",
        Backward: "backward backwards bc",
        Compatible: "compatible backward-compatible backwards-compatible",
        Incompatible: "incompatible backward-incompatible backwards-incompatible incompatibility*
            backwards-incompatibilities",
        Needless: "unused unnecessary unneeded needless redundant duplicate+ dead spurious extra extraneous
            superfluous useless stray stale leftover* now-unused noisy excessive trailing outdated unreachable
            orphaned",
        Wrong: "incorrect incorrectly wrong wrongly broken erroneous erroneously accidentally accidental
            mistakenly unexpected unexpectedly improper improperly inadvertently unintentionally unintended
            missing bogus inconsistent misleading unnecessarily needlessly",
        Properly: "correctly properly proper gracefully again",
        Faster: "faster speed* sped speedup* speed-up quicker performance perf optimize+ optimise+ optimization*
            optimisation efficient efficiently efficiency throughput accelerate+ performant parallelize",
        Adjective: "first second third last final latter other several various many few two three experimental hidden
            undocumented global special built-in builtin in-tree third-party high-level low-level top-level
            command-line cli corresponding related associated same additional",

        // What a note is about.
        Removal: "removal",
        Deprecation: "deprecation* deprecationwarning",
        Contract: "signature* behavior* behaviour* behaves semantics precedence format* name* path* syntax
            order ordering structure layout",
        Value: "value*",
        Effect: "effect no-op noop",
        Default: "default* defaulted",
        Minimum: "minimum minimal min oldest lowest baseline",
        Msrv: "msrv minsdk minsdkversion",
        Release: "version* release*",
        Platform: "python node node.js nodejs go golang ruby php java jdk rust rustc perl typescript kubernetes
            k8s helm windows macos linux ubuntu debian centos rhel android ios ie ie11 rails django react cmake
            gcc kernel openssl .net dotnet pypy jruby cpython terraform",
        Dependency: "dependency* dep* vendored vendor lockfile dependabot renovate gem* submodule",
        Cluster: "kubelet kubeadm kubectl apiserver kube-apiserver kube-proxy kube-scheduler scheduler pod*
            kube-controller-manager client-go cluster* csi cri kube-system",
        Step: "action* migration intervention",
        Limit: "restriction* limitation* limit* requirement* constraint* necessary",
        Internal: "internal* internally workaround* hack todo",
        Code: "code import* call* logic usage*",
        Message: "warning* warn+ log* logged logging message* debug whitespace newline spaces noise notice",
        Test: "test* testing e2e coverage fixture* flaky flake benchmark* fuzz",
        Tooling: "ci cd workflow* lint* linter linting clippy eslint prettier rustfmt mypy travis circleci
            makefile pre-commit codecov tox gitignore dockerfile tsconfig ruff flake8 pylint",
        Docs: "doc* documentation document+ readme docstring* godoc jsdoc rustdoc javadoc tutorial* guide* faq
            example* manpage website changelog contributing",
        Prose: "typo* spelling grammar wording clarify+ clarification explain* mention* describe description*
            comment* badge* link* reference* translation",
        Cost: "allocation* allocating allocs overhead latency footprint memory cpu contention quadratic slow
            slower expensive lazily copies copying caching",
        Bug: "bug* issue* problem* regression* defect glitch",
        Crash: "crash+ panic* panicked panicking segfault* hang* hanging deadlock* freeze* stuck race* infinite
            corrupt corrupted corruption",
        Error: "error* exception* failure*",
        Check: "check* validation",

        // Words that are spelled like names, or set as code, but are no use to search for.
        Literal: "true false nil null undefined nan yes auto",
        Common: "id data spec status metadata string str int bool boolean float list dict map array self main
            master latest file url host port image nodes service namespace container*  app post  run else
            const await def text json yaml http https tcp udp info time apiversion configmap* statefulset
            daemonset replicaset serviceaccount __init__ __repr__ __name__ typeerror valueerror attributeerror
            keyerror runtimeerror context.context",
        Product: "github gitlab javascript coffeescript tvos watchos ipados libressl boringssl freebsd openbsd
            netbsd postgresql mysql mariadb sqlite mongodb dynamodb graphql promql openapi openstack openshift
            opentelemetry opencensus oauth oauth2 coredns powershell pypi numpy tensorflow pytorch webassembly
            websocket* webkit rubocop vmware selinux youtube x86_64 asp.net camelcase snake_case and/or",

        // Security.
        Security: "security",
        Vulnerability: "vulnerability* vuln* cve*",
        Vulnerable: "vulnerable exploitable exploited attacker* maliciously malicious crafted",
        Attack: "xss csrf xsrf ssrf xxe rce redos ddos clickjacking spoofing attack* exploit*",
        Flaw: "advisory* hole flaw* risk* patch* hardening reasons concern* weakness",
        Harden: "harden hardens hardened insecure unsafe untrusted unauthenticated unauthorized sanitize+
            arbitrary out-of-bounds bounds dos",
        Leak: "leak+ leakage disclosure disclose+ exposure",
        Redact: "redact+",
        Secret: "credential* password* secret* token* sensitive information",
        Access: "authentication authorization auth authn authz rbac sandbox verification",
        Bypass: "bypass+",
        // The last word of the name of a kind of vulnerability; `weaknesses.rs` has the rest.
        Weakness: "injection traversal escalation pollution smuggling overflow* overread over-read overrun
            underflow scripting forgery execution redirect channel free poisoning fixation slip escape
            splitting bomb backtracking laughs deserialization enumeration denial",
        NamedWeakness: "denial-of-service use-after-free double-free side-channel man-in-the-middle mitm zip-slip
            path-traversal toctou idor",
        Safeguard: "scan* scanner* scanning policy* reports reporting database protection middleware cookie
            header checker audit surface",

        // Common words of languages that the model does not know. None is also English or a common name.
        Foreign: "der das und nicht mit von für wird wurde wurden werden ein eine einen einem beim bei auf aus
            ist im zu zum zur dem den wenn fehler jetzt nach neue neuer neues behoben hinzugefügt entfernt le la
            les du une pour dans est sur avec pas qui que lors lorsque au aux et ne de ajout correction corrige
            el del los las para por con una se al cuando ahora sin nuevo nueva corregido agregado il di che
            della nel het een van voor niet em um uma ao com",
    }

    verbs {
        Add => Add: "add+ introduce+ implement+",
        Expose => Add: "expose+ provide+ offer+ export+ publish+ ship+ serve+ recognize+ recognise+ distribute+
            bundle+ built maintained",
        Allow => Allow: "allow+ let+ permit+ accept+",
        Support => Allow: "support+ compatibility",
        Restore => Restore: "restore+ reinstate+ re-add+ readd+ reintroduce+ re-introduce+ ",
        Undeprecate => Restore: "undeprecate+ un-deprecate+",
        Revert => Fix: "revert+ undo",
        Remove => Remove: "remove+ retire+ discontinue+ withdraw+ withdrawn withdrew unexport+ un-export+ sunset+
            decommission+ privatize+ abolish+ axe+ ditch+ unbundle+",
        // Programs also drop packets and delete files.
        Drop => Remove: "drop+ delete+ eliminate+ purge+",
        Stop => Stop: "stop+ cease+ end ends ended",
        Deprecate => Deprecate: "deprecate+ soft-deprecate+ long-deprecated depreciated",
        Obsolete => Deprecate: "obsolete+ discourage+",
        Rename => Rename: "rename+",
        Called => Rename: "called named known",
        Replace => Replace: "replace+ supersede+ superceded",
        Move => Move: "move+ relocate+ lives resides",
        Change => Change: "change+ alter+ modify+ flip+ adjust+ tweak+",
        Regroup => Change: "split+ merge+ combine+ fold+",
        Redesign => Change: "swap+ reorder+ reverse+ invert+ flatten+ redesign+ rework+ overhaul+ revamp+
            reimplement+",
        Return => Change: "return+ yield+",
        Take => Change: "take+ taken took expect+ receive+",
        Tighten => Tighten: "tighten+ restrict+ narrow+ seal+ enforce+",
        Forbid => Tighten: "disallow+ forbid+ forbidden prohibit+ reject+ refuse+",
        Throw => Tighten: "throw+ thrown",
        Fail => Tighten: "fail+",
        Require => Tighten: "require+",
        Need => Tighten: "need+",
        Ignore => Ignore: "ignore+",
        Promote => Behave: "promote+ graduate+ graduation promotion reach+ enter+ advanced went goes",
        Stabilize => Stable: "stabilize+ stabilise+",
        Lock => Lock: "lock+",
        Update => Update: "update+",
        Upgrade => Update: "upgrade+",
        Bump => Update: "bump+ pin+ unpin downgrade+",
        Fix => Fix: "fix+ bugfix* hotfix resolve+ repair+ correct+ addressed",
        Prevent => Fix: "prevent+ avoid+ guard mitigate+ protect+",
        Ensure => Fix: "ensure+ handle+ tolerate preserve+",
        Honor => Fix: "respect+ honor+ honour+",
        Improve => Improve: "improve+ improvement* better enhance+ clearer nicer friendlier informative helpful
            descriptive meaningful",
        Refactor => Improve: "refactor+ cleanup* clean+ tidy simplify+ reorganize restructure rewrite rewrote
            extract consolidate modernize reformat housekeeping chore*",
        Keep => Keep: "remain+ keep+ kept retain+ continue+",
        Use => Advise: "use+ prefer adopt",
        Switch => Advise: "switch+ migrate+ transition+ adapt reconfigure recreate+ regenerate rebuild reinstall
            rewritten convert+",
        See => Advise: "see refer read note consult visit report",
        Break => Break: "break+",
        Affect => Break: "affect+ impact+",
        // These say little until more follows: "make `x` private", "enable `x` by default".
        Make => Behave: "make+ made mark+ declare+ considered bring+ brought put",
        Set => Behave: "set+ specify+",
        Enable => Behave: "enable+ re-enabled turn+",
        Disable => Behave: "disable+",
        Hide => Behave: "hide+",
        Raise => Behave: "raise+ increase+",
        Reduce => Behave: "reduce+ decrease+ lower+ fewer less minimize",
        Show => Behave: "show+ shown display+ print+ emit+",
        Work => Behave: "work+ exist+",
        Rely => Behave: "rely+ depend+",
        Cause => Behave: "cause+ result+",
        Lose => Behave: "lose+ lost",
        Misbehave => Behave: "attempt+ try+ block+ force+ leaves invalidated discard+ swallow+ skip+
            wait+ complain+ overwrite+ obscures truncates mangles flickers",
    }

    nouns {
        Gate is Gate: "gate* featuregate* feature-gate* feature-flag* --feature-gate*",
        Feature is Gate: "feature*",
        Flag is Interface: "flag*",
        Metric is Interface: "metric* counter* gauge* histogram*",
        Env is Interface: "env environment environmental envvar* env-var",
        Variable is Interface: "variable* var*",
        Api is Interface: "api* resource* object* kind*",
        Group is Thing: "group* apigroup",
        Function is Interface: "function* func* fn* macro* hook* decorator helper* constructor*",
        Method is Interface: "method*",
        Setting is Interface: "option* setting* config* configuration directive* key*",
        Parameter is Interface: "parameter* param* argument* arg* kwarg*",
        Field is Interface: "field* property* attribute* prop* constant* alias*  variant*",
        Type is Interface: "class* struct* interface* trait* enum*",
        Type is Contract: "type*",
        Label is Interface: "annotation* label* taint*",
        Module is Interface: "module* package* crate*",
        Rule is Interface: "rule* cop*",
        Command is Interface: "command* subcommand*",
        Event is Thing: "event*",
        Part is Interface: "plugin* endpoint* provider* driver* mode binary*",
        Part is Thing: "controller",
    }

    classes {
        /// It stands between a subject and its main verb.
        is_helper: Is Become Was Be Have Do Will May Can Cannot Must Should Not Now NoLonger,
        is_preposition: To From By Of For With Without In Into As Via Behind Preposition Like Favor Instead
            InsteadOf ByDefault Anymore Since AsOf,
        /// It joins two clauses.
        is_joint: And Or When If Because Which Before,

        /// It is nearly always the project that does this, and not the program.
        is_deed: Add Remove Drop Deprecate Rename,
        /// `alerts.rs` looks for a set phrase around it.
        may_alert: Breaking NonBreaking Break Incompatible Compatible Change Legacy Existing Previously Upgrade
            Rely You Your Advisory Url Security Vulnerability Vulnerable Attack Bypass Weakness NamedWeakness Leak
            Harden Secret,
        may_be_noun: Interface Gate Contract Thing Flag,
        opens_set_phrase: Now Platform Promote Make Strip No By In Instead Like Adverb Article Not To Take Phase Rid Gone Planned Since As
            Preposition Because From Starting,
        /// It leads up to a noun.
        is_modifier: Article Your This New Following Legacy Needless Adjective Previously Wrong Deprecate
            Obsolete Alpha Beta Existing Internal Public Minimum No,
        /// It says what a thing is made: "make `x` private".
        is_state: Closed Internal Shape Peer Harden Mandatory Require Optional Deprecate Obsolete Gone Alpha
            Beta Stable Strict Available Public Esm Legacy Article Effect Faster,

    }
}
