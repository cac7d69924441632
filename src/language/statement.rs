//! What a note says: one statement for each thing that is done.

use core::ops::Range;

/// "The `--knob` flag, deprecated in 1.2, is gone; use `--dial`" makes two statements about `--knob`:
/// `Deprecate`, earlier; and `Remove`, now, with the replacement `--dial`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Statement {
    pub(crate) action: Action,
    /// What sort of thing it is done to, whether or not that has a name.
    pub(crate) topic: Topic,
    /// The names that it is done to, in `Reading::names`. Each item under a lead line gets a statement.
    pub(crate) targets: Range<usize>,
    /// The names to use instead, in `Reading::names`. Lists of one length pair up.
    pub(crate) replacements: Range<usize>,
    pub(crate) when: When,
    /// "is not deprecated". "No longer" is not a negation: it changes the action.
    pub(crate) negated: bool,
    /// A condition, a purpose or the tale of a bug: "when `x` is removed".
    pub(crate) conditional: bool,
    /// The word that gives the version in which it happens, or the new minimum of `RaiseMinimum`.
    pub(crate) version: Option<usize>,
    /// The word that gives the action.
    pub(crate) verb: usize,
    /// The words to quote.
    pub(crate) span: Range<usize>,
}

impl Statement {
    pub(super) fn new(action: Action, verb: usize, span: Range<usize>) -> Self {
        Self { action, verb, span, ..Self::default() }
    }

    /// The note says that this release does it.
    pub(crate) fn holds(&self) -> bool {
        self.when == When::Now && !self.negated && !self.conditional
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Action {
    Add,
    /// More works than before: "can now", "now accepts", "is no longer required".
    Allow,
    /// "Add back", "is no longer deprecated".
    Restore,
    /// Also "is no longer supported" and "is now unavailable".
    Remove,
    Deprecate,
    Rename,
    /// "Replaced by", "`a` -> `b`", "change `a` to `b`".
    Replace,
    Move,
    /// A signature, type, format or result differs: "now returns", "now takes", "was split".
    Change,
    ChangeDefault,
    /// Less works than before: "now rejects", "is now required", "is now private".
    Tighten,
    /// "No longer sets the header".
    Stop,
    /// "Now has no effect", "is now ignored".
    Ignore,
    /// Any other "now does" or "is now".
    #[default]
    Behave,
    /// A runtime or platform must be newer. Dropping one is a `Remove` whose topic is `Platform`.
    RaiseMinimum,
    EsmOnly,
    Alpha,
    Beta,
    Stable,
    /// A gate can no longer be switched.
    Lock,
    /// "Bump", "update", "upgrade".
    Update,
    Fix,
    /// Also tidying up.
    Improve,
    /// "The old name still works".
    Keep,
    /// "Use `b`", "users should migrate".
    Advise,
    /// "You must regenerate your keys".
    Demand,
    /// "May break", "is not backward compatible". When negated: "is not a breaking change".
    Break,
    /// The note names a vulnerability or an advisory.
    Vulnerability,
}

impl Action {
    pub(crate) fn is_stage(self) -> bool {
        matches!(self, Self::Alpha | Self::Beta | Self::Stable)
    }

    /// Its target goes, or is on its way out.
    pub(crate) fn retires(self) -> bool {
        matches!(
            self,
            Self::Remove | Self::Deprecate | Self::Rename | Self::Replace | Self::Move | Self::Ignore
        )
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum When {
    #[default]
    Now,
    Earlier,
    Future,
}

/// What sort of thing a statement is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Topic {
    /// A name, or a flag, option, function or the like, or support for something.
    Interface,
    /// A language, runtime or operating system.
    Platform,
    /// A signature, format, type or behaviour.
    Contract,
    Default,
    Dependency,
    /// The project's internals, tests, tools or documentation.
    Internal,
    /// What users are glad to lose: a warning, a limit, a fault, dead code.
    Nuisance,
    #[default]
    Other,
}

impl Topic {
    /// Users may depend on it.
    pub(crate) fn is_public(self) -> bool {
        !matches!(self, Self::Dependency | Self::Internal | Self::Nuisance)
    }
}

/// One place where a note names something.
#[derive(Clone, Debug)]
pub(crate) struct Name {
    /// The words that it covers.
    pub(crate) words: Range<usize>,
    /// Its spelling in the note's text, without `=value` or `()`.
    pub(crate) text: Range<usize>,
    /// The API group of a version that is written apart from it, in the note's text.
    pub(crate) api_group: Range<usize>,
    pub(crate) form: Form,
    /// What the note calls it: "the `x` option".
    pub(crate) noun: Option<Noun>,
    pub(crate) role: NameRole,
    /// The `foo` of "the `x` option of `foo()`", in `Reading::names`.
    pub(crate) owner: Option<usize>,
    pub(crate) is_code: bool,
    /// It stands in too many files to be searched for alone: `name`, `true`, `ConfigMap`.
    pub(crate) is_common: bool,
}

impl Name {
    pub(crate) fn is_gate(&self) -> bool {
        self.noun == Some(Noun::Gate) || self.form == Form::UpperCamel && self.noun == Some(Noun::Feature)
    }

    /// Its spelling alone shows that it is a name.
    pub(crate) fn is_evident(&self) -> bool {
        use Form::*;
        !matches!(self.form, ShortFlag | Version | Capitals | Package | Kebab | Plain)
            && (self.form != UpperCamel || self.is_code)
    }
}

/// The part that a name plays. Of several, it has the last in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum NameRole {
    Context,
    /// After "such as" or "e.g.", or in a block of code.
    Example,
    Replacement,
    /// It is among some statement's targets.
    Target,
}

/// How a name is spelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// `--port`, `-store.engine`
    Flag,
    /// `-v`
    ShortFlag,
    /// `batch/v1beta1`
    Api,
    /// `v1beta1`
    Version,
    /// `max_size`
    Snake,
    /// `MAX_SIZE`
    Constant,
    /// `GOGC`
    Capitals,
    /// `MaxSize`
    UpperCamel,
    /// `maxSize`
    LowerCamel,
    /// `os.path`, `io::Read`, `Style/Alias`, `example.io/role`
    Qualified,
    /// `example.com/mod/pkg`, `@scope/plugin`
    Package,
    /// `parse()`
    Call,
    /// `max-size`
    Kebab,
    /// `size`, `Size`
    Plain,
}

/// What a note calls a name. The vocabulary lists the words for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Noun {
    Gate,
    Feature,
    Flag,
    Metric,
    Env,
    Variable,
    Api,
    Group,
    Function,
    Method,
    Setting,
    Parameter,
    Field,
    Type,
    Label,
    Module,
    Rule,
    Command,
    Event,
    /// Something larger than a symbol, which may be named after a product: a plugin or a driver.
    Part,
}

impl Noun {
    /// It is a part of some code or configuration.
    pub(crate) fn is_member(self) -> bool {
        use Noun::*;
        matches!(self, Function | Method | Setting | Parameter | Field | Type | Label | Rule)
    }
}
