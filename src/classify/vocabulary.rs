//! Words grouped by what they mean in a release note. The rules match these groups, and the model
//! has a weight for each, which lets it read a word that its training data lacks.
//!
//! A word has one sense. After any change here, run `npm run train`.

use crate::text::lexicon::Lexicon;

macro_rules! senses {
    ($($sense:ident: $words:literal,)*) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub(super) enum Sense {
            /// An ordinary word that is not listed.
            Plain,
            /// Code, or a word shaped like an identifier.
            Name,
            /// `--port`.
            Flag,
            /// `1.2`, `v3`.
            Version,
            Number,
            Url,
            /// `CVE-2024-1234`.
            Advisory,
            $($sense,)*
        }

        pub(super) static VOCABULARY: Lexicon<Sense, 8192> = Lexicon::new(&[$((Sense::$sense, $words),)*]);
    };
}

/// A table by `Sense as usize`, for a test that runs on every word.
pub(super) const fn set_of(senses: &[Sense]) -> [bool; 256] {
    let (mut set, mut index) = ([false; 256], 0);
    while index < senses.len() {
        set[senses[index] as usize] = true;
        index += 1;
    }
    set
}

senses! {
    // Grammar.
    Article: "a an the its their our your any some each every",
    This: "this these those it they",
    Is: "is are it's they're",
    Was: "was were",
    Been: "been",
    Be: "be being get gets getting",
    Have: "has have had we've",
    Will: "will would shall going planned scheduled slated plan intend",
    May: "may might could",
    Can: "can",
    Cannot: "cannot can't",
    Must: "must",
    Should: "should please recommended encouraged advised",
    Need: "need needs",
    Not: "not never don't doesn't won't isn't aren't didn't wasn't weren't shouldn't nor neither nothing none",
    Without: "without",
    No: "no",
    Longer: "longer",
    Anymore: "anymore",
    More: "more",
    Now: "now henceforth",
    Still: "still remain remains kept retained continue continues",
    Previously: "previously formerly already earlier originally",
    Adverb: "also finally completely entirely officially fully permanently therefore thus hence just
        additionally unconditionally always explicitly effectively subsequently",
    Only: "only",
    And: "and but so",
    Or: "or",
    We: "we",
    You: "you you'll users user consumers callers operators administrators admins developers authors
        implementers implementors customers anyone",
    When: "when whenever while after until once where whether because since how",
    If: "if unless",
    Before: "before prior",
    Which: "which that who whose",
    To: "to",
    From: "from",
    By: "by",
    Of: "of",
    For: "for",
    With: "with",
    In: "in on at into via as during under across within about",
    Instead: "instead favor favour rather",
    Future: "future upcoming eventually soon subsequent next",
    OrLater: "later newer higher above greater least",

    // What was done.
    Add: "add adds added adding introduce introduces introduced introducing implement implements
        implemented implementing",
    New: "new ability possibility capability",
    Allow: "allow allows allowing let lets permit permits accept accepts accepting",
    Expose: "expose exposes provide provides offer offers export exports publish publishes ship ships serve
        serves recognize recognizes serving publishing shipping providing exposing",
    Show: "show shows showing shown display displays displayed print prints printed emit emits emitted",
    Support: "support supports supporting compatibility",
    Offered: "supported served available accepted allowed permitted exported exposed provided published
        shipped built distributed bundled recognized recognised honored honoured respected maintained valid
        possible work works working exist exists functional",
    Optional: "optional optionally configurable customizable customize customise custom",
    Fix: "fix fixes fixed fixing bugfix bugfixes hotfix resolve resolves resolved repair repaired repairs
        corrected corrects addressed",
    Prevent: "prevent prevents prevented preventing avoid avoids avoided avoiding guard mitigate mitigates
        mitigated protect protects",
    Ensure: "ensure ensures ensured handle handles handled tolerate preserve preserves respect respects
        honor honors honour",
    Restore: "restore restores restored revert reverts reverted reinstate reinstated re-add re-added
        reintroduce reintroduced undeprecate",
    Remove: "remove removes",
    Removed: "removed",
    Removing: "removing removal dropping",
    Drop: "drop drops delete deletes retire retires discontinue discontinues unexport unexports sunset
        privatize un-export eliminate eliminates",
    Dropped: "dropped deleted decommissioned retired discontinued unexported withdrawn gone sunsetted
        privatized defunct",
    Stop: "stop stops stopped cease ceases ceased end ends ended",
    Deprecate: "deprecate deprecates deprecating deprecation deprecations soft-deprecate",
    Deprecated: "deprecated long-deprecated soft-deprecated",
    Legacy: "legacy obsolete old older eol end-of-life unsupported",
    Existing: "existing previous",
    Public: "public",
    Hide: "hide",
    Rename: "rename renames renaming",
    Renamed: "renamed",
    Move: "move moves moved relocate relocated",
    Replace: "replace replaces replaced superseded",
    Change: "change changes changed changing alter alters altered modify modifies modified flip flipped
        adjust adjusts adjusted tweak tweaks tweaked",
    Switch: "switch switches switched migrate migrates migrated transition adapt reconfigure recreate
        regenerate rebuild reinstall rewritten recreated convert converted",
    Regroup: "split splits merge merges merged combine combined fold folded",
    Reorder: "swap swaps swapped reorder reorders reordered reverse reversed",
    Redesign: "redesign redesigned rework reworked overhaul overhauled revamp revamped",
    Take: "take takes expect expects yields",
    Called: "called named known lives resides",
    Make: "make makes made",
    Set: "set sets",
    Mark: "mark marks marked",
    Use: "use uses using used usage usages",
    Raise: "increase increases increased raised",
    Reduce: "reduce reduces reduced reducing decrease decreases decreased lower lowers lowered fewer less
        minimize",
    Update: "update updates updated updating",
    Upgrade: "upgrade upgrades upgraded upgrading",
    Bump: "bump bumps bumped bumping pin pins pinned unpin downgrade downgraded",
    Improve: "improve improves improved improving improvement improvements better enhance enhanced",
    Enable: "enable enables enabled re-enabled",
    Disable: "disable disables disabled off",
    Turn: "turn turns turned",
    Promote: "promote promotes promoted graduate graduates graduated graduating graduation",
    Stage: "alpha beta ga stable",
    Require: "require requires",
    Required: "required mandatory",
    Closed: "private readonly read-only immutable abstract final keyword-only positional-only
        non-public package-private sealed esm esm-only",
    Strict: "stricter strictly tighten tightens tightened restrict restricts",
    Forbid: "disallow disallows disallowed forbid forbids forbidden prohibit prohibits prohibited reject
        rejects rejected refuse refuses enforce enforces enforced",
    Throw: "raise raises throw throws thrown",
    Return: "return returns",
    See: "see refer read note consult visit report",
    Rely: "rely relies relied relying depend depends depended depending",
    Break: "break breaks",
    Breaking: "breaking",
    Incompatible: "incompatible backward-incompatible backwards-incompatible incompatibility incompatibilities
        backwards-incompatibilities",
    Backward: "backward backwards bc",
    Compatible: "compatible backward-compatible backwards-compatible",
    NonBreaking: "non-breaking nonbreaking",
    Refactor: "refactor refactors refactored refactoring cleanup cleanups clean cleaned tidy simplify
        simplified simplifies reorganize restructure rewrite rewrote extract consolidate
        modernize reformat housekeeping chore chores",

    // What it was done to.
    Interface: "flag flags option options argument arguments parameter parameters param field fields setting
        settings api apis endpoint endpoints method methods function functions func funcs class classes
        property properties attribute attributes command commands subcommand subcommands metric metrics
        annotation annotations label labels plugin plugins hook hooks module modules package packages
        interface interfaces struct structs constant constants variable variables config configuration
        provider providers driver drivers mode directive prop props binary binaries",
    Gate: "gate gates featuregate featuregates feature-gate feature-gates feature features",
    Alias: "alias aliases",
    Contract: "signature signatures behavior behaviour behaviors behaves semantics precedence format type types
        name names path paths",
    Form: "async asynchronous enum getter tuple promise non-exhaustive peer no-op noop opt-in opt-out case-sensitive",
    Effect: "effect",
    Affect: "affect affects impact impacts",
    Different: "different differently",
    Default: "default",
    Defaults: "defaults defaulted",
    Minimum: "minimum minimal min oldest lowest baseline",
    Msrv: "msrv",
    Release: "version versions release releases",
    Platform: "python node node.js nodejs go golang ruby php java jdk rust rustc perl typescript kubernetes
        k8s helm windows macos linux ubuntu debian centos rhel android ios ie ie11 rails django react cmake
        gcc kernel openssl .net dotnet pypy jruby",
    Dependency: "dependency dependencies dep deps vendored vendor lockfile dependabot renovate crate crates
        gem gems submodule",
    Cluster: "kubelet kubeadm kubectl apiserver kube-apiserver kube-proxy kube-scheduler scheduler pod pods
        kube-controller-manager client-go cluster clusters csi cri",
    Action: "action actions migration intervention",
    Limit: "restriction restrictions limitation limitations limit limits requirement requirements constraint
        constraints needed necessary",
    Needless: "unused unnecessary unneeded needless redundant duplicate duplicated duplicates dead spurious
        extra extraneous superfluous useless stray stale leftover noisy excessive trailing outdated
        unreachable orphaned",
    Internal: "internal internally internals workaround workarounds hack code import imports call
        calls todo",
    Message: "warning warnings warn warns log logs logged logging message messages debug whitespace newline
        spaces noise",
    Test: "test tests testing e2e coverage fixture fixtures flaky flake benchmark benchmarks fuzz",
    Tooling: "ci cd workflow workflows lint lints linter linting clippy eslint prettier rustfmt mypy travis
        circleci makefile pre-commit codecov tox gitignore",
    Docs: "doc docs documentation document documents documented documenting readme docstring docstrings
        godoc jsdoc rustdoc javadoc tutorial tutorials guide guides faq manpage website changelog
        contributing",
    Prose: "typo typos spelling grammar wording clarify clarifies clarified clarification explain explains
        mention mentions describe description descriptions example examples comment comments badge badges link links reference
        references translation",
    Faster: "faster speed speeds sped speedup speedups speed-up quicker performance perf optimize optimizes
        optimized optimizing optimise optimises optimised optimization optimizations optimisation efficient
        efficiently efficiency throughput accelerate accelerated performant parallelize",
    Cost: "allocation allocations allocating allocs overhead latency footprint memory cpu contention
        quadratic slow slower expensive lazily copies copying caching",

    // Faults.
    Bug: "bug bugs issue issues problem problems regression regressions defect glitch",
    Crash: "crash crashes crashed crashing panic panics panicked panicking segfault segfaults hang hangs
        hanging deadlock deadlocks freeze freezes stuck race races infinite corrupt corrupted corruption",
    Leak: "leak leaks leaked leaking leakage disclosure disclose disclosed exposure",
    Fail: "fail fails failed failing failure failures",
    Error: "error errors exception exceptions",
    Wrong: "incorrect incorrectly wrong wrongly broken erroneous erroneously accidentally accidental
        mistakenly unexpected unexpectedly improper improperly inadvertently unintentionally unintended
        missing bogus inconsistent misleading unnecessarily needlessly",
    Properly: "correct correctly properly proper gracefully again",
    Misbehave: "attempt attempts attempted try tries block blocks blocked force forces leaves lose loses lost
        invalidated discard discards discarded swallow swallows swallowed ignore ignores ignored skip skips skipped wait
        waits complain complains overwrite overwrites obscures hides truncates mangles flickers",
    Cause: "cause causes caused causing results",

    // Security.
    Security: "security",
    Vulnerability: "vulnerability vulnerabilities vuln vulns cve cves",
    Vulnerable: "vulnerable exploitable exploited attacker attackers maliciously malicious crafted",
    Attack: "xss csrf xsrf ssrf xxe rce redos ddos clickjacking spoofing attack attacks exploit exploits",
    Flaw: "advisory advisories hole flaw flaws risk risks patch patches hardening reasons concern concerns
        weakness",
    Harden: "harden hardens hardened insecure unsafe untrusted unauthenticated unauthorized sanitize
        sanitizes sanitized arbitrary out-of-bounds bounds dos",
    Redact: "redact redacts redacted",
    Secret: "credential credentials password passwords secret secrets token tokens sensitive information",
    Access: "authentication authorization auth authn authz rbac sandbox verification",
    Bypass: "bypass bypasses bypassed bypassing",
    // The last word of the name of a kind of vulnerability; see `security::WEAKNESSES`.
    Weakness: "injection traversal escalation pollution smuggling overflow overflows overread over-read
        overrun underflow scripting forgery execution redirect channel service free poisoning fixation slip escape splitting bomb backtracking laughs deserialization enumeration",
    NamedWeakness: "denial-of-service use-after-free double-free side-channel man-in-the-middle mitm zip-slip
        path-traversal toctou idor",
    Safeguard: "scan scans scanner scanners scanning policy policies reports reporting database
        protection middleware cookie header checker audit surface",
    Check: "check checks",

    // Common words of languages that the model does not know. None is also English or a common name.
    Foreign: "der das und nicht mit von für wird wurde wurden werden ein eine einen einem beim bei auf aus ist
        im zu zum zur dem den wenn fehler jetzt nach neue neuer neues behoben hinzugefügt entfernt le la les
        du une pour dans est sur avec pas qui que lors lorsque au aux et ne de ajout correction corrige el del los las para por con una se al cuando ahora sin nuevo nueva corregido agregado il di che della nel
        het een van voor niet em um uma ao com",
}
