//! Which of a clause's names its action is done to, which replace them, and whose they are.

use core::ops::Range;

use super::clause::Clause;
use super::phrase::{HOUSEKEEPING, Phrase};
use super::senses::{Senses, set};
use super::statement::{Action, Form, Name, Noun, Topic};
use super::vocabulary::Sense::{self, *};

const IN_HOUSE: Senses = set![Docs, Test, Tooling];

pub(super) struct Arguments<'a> {
    /// The phrase that the action is done to.
    pub(super) phrase: &'a Phrase,
    pub(super) targets: Range<usize>,
    pub(super) replacements: Range<usize>,
    pub(super) owner: Option<usize>,
}

impl<'a> Arguments<'a> {
    pub(super) fn of(clause: &'a Clause, action: Option<Action>, names: &[Name]) -> Self {
        let Clause { subject, object, result, source, .. } = clause;
        // "The server no longer supports `x`" removes `x`, and "No more `x`" too.
        let takes_object = clause.is_active()
            || !clause.is_passive() && matches!(action, Some(Action::Remove | Action::Add));
        let phrase = match clause.sense() {
            Is if subject.is_empty() || subject.head == There => result,
            Is => subject,
            _ if takes_object => object,
            _ => subject,
        };
        let holder = if takes_object && clause.owner.is_empty() { &subject.names } else { &clause.owner };
        let owner = phrase.owner.or(holder.clone().next());
        let mut this = Self {
            phrase,
            targets: targets_of(clause, phrase, names),
            replacements: clause.favoured.clone(),
            owner,
        };
        let is_pair = source.is_named() && result.is_named();
        match action {
            // "`b` replaces `a`".
            Some(Action::Replace) if takes_object && subject.is_named() && clause.means.is_empty() => {
                (this.replacements, this.owner) = (subject.names.clone(), None);
            }
            // "The flag was renamed from `a` to `b`".
            Some(Action::Rename | Action::Replace) if is_pair && !phrase.any(set![Sense::Name, Flag]) => {
                (this.targets, this.replacements, this.owner) =
                    (source.names.clone(), result.names.clone(), None);
            }
            Some(action) if action.retires() && this.replacements.is_empty() => {
                this.replacements = successors(clause, action);
            }
            Some(Action::Change) if clause.sense() == Regroup => this.replacements = result.names.clone(),
            // "Promoted to `batch/v1`".
            Some(action) if action.is_stage() && result.api_stage.is_some() => {
                this.targets = result.names.clone()
            }
            _ => {}
        }
        this
    }
}

/// The names that `clause` is about, where `phrase` is its subject or object.
fn targets_of(clause: &Clause, phrase: &Phrase, names: &[Name]) -> Range<usize> {
    let first = names[phrase.names.clone()].first();
    let beside = names[clause.owner.clone()].first().map(|name| name.form);
    // What goes in "CronJob in `batch/v1beta1` is removed" is the version.
    let is_kind = first.is_none_or(|name| matches!(name.form, Form::UpperCamel | Form::Plain))
        && matches!(phrase.noun, None | Some(Noun::Api | Noun::Type))
        && !(phrase.is_empty() || phrase.is_aspect() || clause.source.is_named());
    // In "add WidgetCloud discovery" and "support for WidgetCloud", the name may be a product's.
    let is_product = first
        .is_some_and(|name| name.form == Form::UpperCamel && !name.is_code && name.noun.is_none())
        && matches!(clause.sense(), Add | Expose | Remove | Drop)
        && matches!(phrase.head, Plain | Common | Product | Support);
    match beside {
        // What is taken from the docs stays in the program.
        _ if clause.source.any(IN_HOUSE) && !clause.source.has(Public) => 0..0,
        Some(Form::Api) if is_kind => clause.owner.clone(),
        // "Logging in via the `--x` flag is removed."
        Some(Form::Flag) if first.is_none() && clause.rest.has(Via) => clause.owner.clone(),
        // "The following flags go with the shim: `--a`, `--b`" may lack its colon.
        _ if first.is_none() && phrase.has(Following) => clause.means.clone(),
        _ if is_product || phrase.is_aspect() && (clause.sense() != Add || HOUSEKEEPING.has(phrase.head)) => {
            0..0
        }
        _ => phrase.names.clone(),
    }
}

/// The `b` of "renamed to `b`", "replaced by `b`" or "is now called `b`".
fn successors(clause: &Clause, action: Action) -> Range<usize> {
    let has_successor = matches!(action, Action::Rename | Action::Replace | Action::Move);
    if clause.result.is_named() && (has_successor || clause.says(Into)) {
        clause.result.names.clone()
    } else if action == Action::Replace || action == Action::Deprecate && clause.sense() == Obsolete {
        clause.means.clone()
    } else if has_successor && clause.is_passive() {
        clause.object.names.clone()
    } else {
        0..0
    }
}

/// What sort of thing the clause is about. `phrase` says most, and the rest of the clause can correct it.
pub(super) fn topic_of(clause: &Clause, action: Action, phrase: &Phrase, has_targets: bool) -> Topic {
    let Clause { source, result, rest, .. } = clause;
    let has_names = clause.mentions(set![Sense::Name, Flag]);
    let is_vague = || !has_targets && clause.is_active() && !phrase.any(set![Flag, Support]);
    match (phrase.topic(), action) {
        // "… from the public API", "… from the docs", "… in the tests".
        _ if source.has(Public) => Topic::Interface,
        _ if source.any(IN_HOUSE) || rest.any(IN_HOUSE) && is_vague() => Topic::Internal,
        (_, Action::Replace) if rest.any(IN_HOUSE) && clause.is_active() => Topic::Internal,
        (_, Action::Remove) if source.head == Dependency => Topic::Dependency,
        (topic, Action::Update)
            if !matches!(topic, Topic::Internal | Topic::Default) && is_bump(clause, phrase) =>
        {
            Topic::Dependency
        }
        // "No longer supports running on Python 3.8".
        (Topic::Other, Action::Remove)
            if clause.sense() == Support && rest.has(Platform) && clause.version.is_some() =>
        {
            Topic::Platform
        }
        (_, Action::Move) if result.head == Dependency => Topic::Dependency,
        _ if has_targets && !phrase.is_named() => Topic::Interface,
        // "The broken implementation of `From`", "caching is now opt-in".
        (Topic::Nuisance, _)
            if has_names && phrase.has(Wrong) && !phrase.is_aspect() && source.is_empty() =>
        {
            Topic::Interface
        }
        (Topic::Nuisance, Action::Change) if result.has(Shape) => Topic::Contract,
        // "The format of a log message".
        (Topic::Contract, _) if rest.has(Message) || phrase.has(Message) => Topic::Nuisance,
        (Topic::Other, Action::Change | Action::Stop | Action::Move) if has_names => Topic::Interface,
        (Topic::Other, Action::Move) if clause.mentions(set![Interface]) => Topic::Interface,
        (topic, _) => topic,
    }
}

/// "Update the proxy to version 1.3", but not "bump version to 2.0" or "update the limit to 50".
fn is_bump(clause: &Clause, phrase: &Phrase) -> bool {
    let is_own = phrase.head == Release && phrase.length <= 2 && phrase.first != Plain
        || phrase.any(set![Limit, Contract])
        || phrase.noun.is_some_and(|noun| !matches!(noun, Noun::Module | Noun::Part));
    let has_version = clause.result.has(Version) && clause.result.length <= 3
        || clause.result.has(Number)
            && (clause.sense() != Update || phrase.has(Platform) || phrase.is_named());
    has_version && !is_own
}
