//! The English around a name. No gate, flag or metric is listed here.

use crate::text::lexicon::Lexicon;

/// What a note calls a name: "the `x` flag".
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Noun {
    Gate,
    Feature,
    Flag,
    Metric,
    Env,
    Variable,
    Api,
    Group,
    Callable,
    /// A field, type or setting.
    Member,
    /// Something larger than a symbol, which may be named after a product.
    Part,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Act {
    Add,
    Remove,
    Deprecate,
    Rename,
    Replace,
    Promote,
    Lock,
    /// Says nothing until "to beta" or "as deprecated" follows.
    Mark,
    Change,
    Enable,
    /// A removal after "no longer" or "stop".
    Serve,
    Use,
    Fix,
    Revert,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    Alpha,
    Beta,
    Stable,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cue {
    Unknown,
    /// The first word of a mention.
    Name,
    /// The rest of a mention, or code that names nothing.
    Code,
    Noun(Noun),
    /// What belongs to a name, and can go while the name stays: "the `x` warning".
    Aspect,
    /// Too common in manifests and code to be searched for.
    Generic,
    Product,
    Verb(Act),
    Participle(Act),
    Stage(Stage),
    Available,
    Removal,
    Deprecation,
    Support,
    /// Of "has no effect".
    Effect,
    Default,
    New,
    Determiner,
    Following,
    Pronoun,
    Relative,
    Adverb,
    Now,
    Always,
    Be,
    Will,
    Modal,
    Not,
    Longer,
    And,
    Subordinator,
    Preposition,
    Of,
    To,
    From,
    By,
    As,
    Instead,
    Favor,
}

impl Cue {
    /// It can give a name a fate. The verbs that only matter beside "default" or a stage are left out.
    pub(super) fn is_news(self) -> bool {
        match self {
            Cue::Verb(act) | Cue::Participle(act) => act as u8 <= Act::Lock as u8,
            _ => matches!(
                self,
                Cue::Stage(_)
                    | Cue::Available
                    | Cue::Removal
                    | Cue::Deprecation
                    | Cue::Effect
                    | Cue::Default
                    | Cue::New
                    | Cue::Following
                    | Cue::Always
                    | Cue::Longer
            ),
        }
    }

    pub(super) fn is_notable(self) -> bool {
        self.is_news() | matches!(self, Cue::Noun(_))
    }
}

pub(super) static CUES: Lexicon<Cue, 8192> = Lexicon::new(&[
    (Cue::Noun(Noun::Gate), "gate gates featuregate featuregates feature-gate feature-gates"),
    (Cue::Noun(Noun::Gate), "feature-flag feature-flags --feature-gates --feature-gate"),
    (Cue::Noun(Noun::Feature), "feature features"),
    (Cue::Noun(Noun::Flag), "flag flags"),
    (Cue::Noun(Noun::Metric), "metric metrics counter counters gauge gauges histogram histograms"),
    (Cue::Noun(Noun::Env), "env environment envvar envvars env-var environmental"),
    (Cue::Noun(Noun::Variable), "variable variables var vars"),
    (Cue::Noun(Noun::Api), "api apis resource resources object objects kind kinds"),
    (Cue::Noun(Noun::Group), "group groups apigroup"),
    (Cue::Noun(Noun::Callable), "function functions func funcs method methods macro macros hook hooks"),
    (Cue::Noun(Noun::Callable), "decorator fixture helper helpers constructor"),
    (Cue::Noun(Noun::Member), "field fields option options parameter parameters param params argument"),
    (Cue::Noun(Noun::Member), "arguments arg args kwarg setting settings property properties attribute"),
    (Cue::Noun(Noun::Member), "attributes class classes type types struct structs interface interfaces"),
    (Cue::Noun(Noun::Member), "trait traits enum constant constants annotation annotations label labels"),
    (Cue::Noun(Noun::Member), "taint condition conditions key keys alias aliases prop props directive"),
    (Cue::Noun(Noun::Part), "plugin plugins module modules package packages rule rules cop cops crate"),
    (Cue::Noun(Noun::Part), "endpoint endpoints command commands subcommand controller event events"),
    (Cue::Aspect, "warning warnings check checks test tests docs doc documentation validation restriction"),
    (Cue::Aspect, "restrictions usage usages call calls reference references dependency requirement"),
    (Cue::Aspect, "example examples message messages error errors handling logic note mention typo"),
    (Cue::Aspect, "workaround notice limitation value values behavior behaviour bug output"),
    (Cue::Generic, "true false nil null none undefined nan yes off auto name names id data spec status"),
    (Cue::Generic, "metadata version versions config configuration string str int bool boolean float list"),
    (Cue::Generic, "dict map array self main master latest path file url host port image pod pods node"),
    (Cue::Generic, "nodes service namespace container containers app get post put run else return import"),
    (Cue::Generic, "const let async await def end text json yaml http https tcp udp info debug user time"),
    (Cue::Generic, "apiversion kubectl kubelet kubeadm kube-apiserver kube-proxy kube-scheduler cli go"),
    (Cue::Generic, "kube-controller-manager kube-system command-line configmap configmaps statefulset"),
    (Cue::Generic, "daemonset replicaset serviceaccount __init__ __repr__ __name__ typeerror valueerror"),
    (Cue::Generic, "attributeerror keyerror runtimeerror context.context"),
    (Cue::Product, "github gitlab javascript typescript coffeescript macos tvos watchos ipados openssl"),
    (Cue::Product, "libressl boringssl freebsd openbsd netbsd postgresql mysql mariadb sqlite mongodb"),
    (Cue::Product, "dynamodb graphql promql openapi openstack openshift opentelemetry opencensus oauth"),
    (Cue::Product, "oauth2 coredns powershell pypi pypy cpython numpy tensorflow pytorch webassembly"),
    (Cue::Product, "websocket websockets webkit nodejs jruby rubocop eslint centos vmware circleci"),
    (Cue::Product, "selinux youtube x86_64 asp.net camelcase snake_case and/or"),
    (Cue::Verb(Act::Add), "add adds adding introduce introduces introducing implement implements expose"),
    (Cue::Verb(Act::Add), "exposes re-add reintroduce restore"),
    (Cue::Participle(Act::Add), "added introduced implemented re-added reintroduced restored"),
    (Cue::Verb(Act::Remove), "remove removes removing drop drops dropping delete deletes retire unexport"),
    (Cue::Participle(Act::Remove), "removed dropped deleted retired gone unavailable discontinued defunct"),
    (Cue::Verb(Act::Deprecate), "deprecate deprecates deprecating soft-deprecate"),
    (Cue::Participle(Act::Deprecate), "deprecated depreciated obsolete obsoleted soft-deprecated"),
    (Cue::Verb(Act::Rename), "rename renames renaming"),
    (Cue::Participle(Act::Rename), "renamed"),
    (Cue::Verb(Act::Replace), "replace replaces replacing supersedes"),
    (Cue::Participle(Act::Replace), "replaced superseded superceded"),
    (Cue::Verb(Act::Promote), "promote promotes promoting graduate graduates graduating stabilize"),
    (Cue::Verb(Act::Promote), "stabilise promotion graduation reaches enters"),
    (Cue::Participle(Act::Promote), "promoted graduated stabilized stabilised reached entered"),
    (Cue::Verb(Act::Mark), "mark marks marking make makes move moves moving upgrade declare"),
    (Cue::Participle(Act::Mark), "marked made moved upgraded declared considered advanced"),
    (Cue::Verb(Act::Change), "change changes changing update updates set sets bump increase increases"),
    (Cue::Verb(Act::Change), "decrease reduce lower raise flip"),
    (Cue::Participle(Act::Change), "changed updated bumped increased decreased reduced lowered raised"),
    (Cue::Participle(Act::Change), "switched flipped transitioned"),
    (Cue::Verb(Act::Enable), "enable enables enabling disable disables disabling turn"),
    (Cue::Participle(Act::Enable), "enabled disabled turned"),
    (Cue::Verb(Act::Lock), "lock locks"),
    (Cue::Participle(Act::Lock), "locked"),
    (Cue::Verb(Act::Serve), "serve serves serving supports supporting accept accepts exist exists"),
    (Cue::Participle(Act::Serve), "served supported accepted recognized exposed exported"),
    (Cue::Participle(Act::Serve), "emitted honored honoured functional respected recognised"),
    (Cue::Verb(Act::Use), "use using migrate switch prefer adopt"),
    (Cue::Participle(Act::Use), "used"),
    (Cue::Verb(Act::Fix), "fix fixes fixing resolve resolves prevent prevents avoid ensure ensures"),
    (Cue::Participle(Act::Fix), "fixed resolved ensured"),
    (Cue::Verb(Act::Revert), "revert reverts undeprecate un-deprecate"),
    (Cue::Participle(Act::Revert), "reverted undeprecated un-deprecated"),
    (Cue::Stage(Stage::Alpha), "alpha alpha-level"),
    (Cue::Stage(Stage::Beta), "beta beta-level"),
    (Cue::Stage(Stage::Stable), "stable ga gaed ga'ed ga'd generally-available"),
    (Cue::Available, "available availability"),
    (Cue::Removal, "removal"),
    (Cue::Deprecation, "deprecation deprecations deprecationwarning"),
    (Cue::Support, "support"),
    (Cue::Effect, "effect no-op noop"),
    (Cue::Default, "default defaults defaulted"),
    (Cue::New, "new"),
    (Cue::Determiner, "the a an this these those its their all both any"),
    (Cue::Following, "following below follows"),
    (Cue::Pronoun, "it they them it's they're they'll it'll"),
    (Cue::Relative, "which that"),
    (Cue::Adverb, "also already finally fully completely entirely officially formally previously thus"),
    (Cue::Adverb, "therefore eventually permanently hence soon subsequently we we've called named"),
    (Cue::Adverb, "generally then currently still"),
    (Cue::Now, "now"),
    (Cue::Always, "always unconditionally"),
    (Cue::Be, "is are was were be been being has have had got gets becomes became remains"),
    (Cue::Will, "will would may might going scheduled planned slated plan targeted we'll"),
    (Cue::Modal, "should must can could need needs please"),
    (Cue::Not, "not never cannot isn't aren't won't doesn't don't wasn't can't"),
    (Cue::Longer, "longer stop stops stopped"),
    (Cue::And, "and or but so"),
    (Cue::Subordinator, "when whenever if unless while where whether because after before until once"),
    (Cue::Preposition, "in on at with without under behind via through into within during since"),
    (Cue::Preposition, "between than like except inside across around per against"),
    (Cue::Of, "of for about"),
    (Cue::To, "to"),
    (Cue::From, "from"),
    (Cue::By, "by"),
    (Cue::As, "as"),
    (Cue::Instead, "instead"),
    (Cue::Favor, "favor favour"),
]);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    File,
    Domain,
    /// A unit, by the Prometheus naming convention.
    Metric,
}

/// What the last part of a dotted or snake-case word gives away.
pub(super) static ENDINGS: Lexicon<Ending, 256> = Lexicon::new(&[
    (Ending::File, "md rst txt json yaml yml toml ini cfg conf xml html css js mjs cjs jsx ts tsx py pyi"),
    (Ending::File, "pyc go rs rb c h cc cpp hpp java php sh ps1 bat exe dll so lock mod gz tgz zip tar"),
    (Ending::File, "png svg jpg pem crt proto log sock x gemspec jar whl csv"),
    (Ending::Domain, "io com org net dev"),
    (Ending::Metric, "total seconds bytes count bucket sum ratio microseconds milliseconds"),
]);
