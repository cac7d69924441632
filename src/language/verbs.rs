//! What a verb means. Said of the release ("Remove `x`", "`x` was removed"), it is a deed, and most mean
//! just what the vocabulary says. Said of the program ("`x` now removes files"), it is a behaviour.

use super::clause::Clause;
use super::lookahead::Tense;
use super::senses::{Senses, set};
use super::statement::{Action, Topic};
use super::vocabulary::Sense::*;

/// In the passive, these tell what the program does: "empty names are rejected".
const HABITS: Senses = set![Throw, Fail, Require, Forbid, Ignore, Honor, Use, Expose, Allow, Support];

pub(super) fn deed(clause: &Clause) -> Option<Action> {
    let is_own = clause.is_by_project();
    let is_done = || clause.is_passive() && (clause.is_past() || clause.helpers.any(set![Is, Was, Be, Have]));
    if !is_own && !is_done() && clause.sense() != Removal {
        return None;
    }
    let (verb, target) = (clause.sense(), clause.target());
    let Clause { object, result, source, .. } = clause;
    Some(match verb {
        // "Add back `x`", "revert the removal of `x`".
        Add | Make if clause.says(Back) || target.has(Back) => Action::Restore,
        Revert if matches!(target.head, Removal | Deprecation) => Action::Restore,
        // "Add a deprecation warning", "remove the `x` deprecation".
        Add | Show if target.has(Deprecation) => Action::Deprecate,
        Remove | Drop if target.head == Deprecation && target.is_named() && !target.has(Article) => {
            Action::Restore
        }
        // "Add a required parameter".
        Add if target.any(set![Require, Mandatory]) && target.has(Interface) => Action::Tighten,
        // "Is scheduled for removal".
        Removal => Action::Remove,
        // "End support for …", "hide `x` from the public API".
        Stop if target.has(Support) => Action::Remove,
        Hide if source.has(Public) => Action::Remove,
        Enable | Switch if target.is_list() && is_retyped(clause) => Action::Change,
        Enable if clause.says(Always) || object.has(Always) => Action::Lock,
        Allow | Support if clause.says(Only) || target.first == Only => Action::Tighten,
        Change | Switch | Update => altered(clause)?,
        // "Move `a` -> `b`".
        Move if clause.says(Into) => Action::Rename,
        // "Split `a` into `b` and `c`", "`a` is now called `b`".
        Regroup if !clause.rest.has(Into) => return None,
        Called if !clause.says(Now) || object.is_empty() && result.is_empty() => return None,
        Raise | Throw | Fail | Error | Forbid if mends(clause) => Action::Fix,
        // "Raise an error if …", but not "raise the limit to 5".
        Raise if is_own && object.any(set![Error, Name]) && result.is_empty() => Action::Tighten,
        Error if is_own => Action::Tighten,
        // "Throws if the list is empty" describes a function, and "the build fails" a bug.
        Throw | Fail if clause.tense == Tense::Present => return None,
        // In "restricted mode" and "failed jobs", the word is no verb.
        Fail | Require | Tighten | Forbid if clause.is_past() && object.length < 2 && !object.is_named() => {
            return None;
        }
        // "Return `Result` from `turn`", "return a list instead of a tuple".
        Return if is_own && (source.is_named() && target.is_named() || clause.contrast.is_some()) => {
            Action::Change
        }
        Return | Take | Need | Break | Affect | Stop => return None,
        _ if !is_own && HABITS.has(verb) => return None,
        Ignore | Promote => Action::Behave,
        _ => verb.action().filter(|&action| action != Action::Behave)?,
    })
}

/// "Change", "switch" and "update" depend on what follows "to".
fn altered(clause: &Clause) -> Option<Action> {
    let (verb, target, result) = (clause.sense(), clause.target(), &clause.result);
    let is_renamed = || target.is_list() && result.head != Plain && target.topic() == Topic::Interface;
    let is_purpose = || clause.is_active() && !result.is_empty() && target.topic() != Topic::Contract;
    Some(match (verb, result.first) {
        // "Change `a` to `b`", but not "change `a` from `int` to `long`".
        (Change | Switch, Name | Flag) if is_renamed() && clause.source.is_empty() => Action::Replace,
        (_, Take | Return | Require) => Action::Change,
        (Change, Support) => Action::Allow,
        // "Change `x` to detect more".
        (Change, Plain | Use | Prevent | Ensure | Show) if clause.source.is_empty() && is_purpose() => {
            Action::Behave
        }
        // "Update the signature of `x`".
        (Update, _) if target.head == Contract && target.is_named() => Action::Change,
        // "Migrate `x` to support tracing".
        (Switch, first) if first.action().is_some() || result.is_empty() => Action::Advise,
        // "Convert `x` into an async function", "migrated `x` to a package of its own".
        (Switch, _) if target.is_named() && result.any(set![Shape, Interface]) => Action::Change,
        (Switch, _) if clause.is_past() && (target.is_list() || clause.is_passive() && result.is_named()) => {
            Action::Move
        }
        _ => verb.action()?,
    })
}

/// "Turn `x` into a method", "convert `x` from a string to a list".
fn is_retyped(Clause { source, result, rest, .. }: &Clause) -> bool {
    const TYPES: Senses = set![Name, Common, Shape, Interface];
    rest.has(Into) && result.any(TYPES) || source.any(TYPES) && !result.is_empty()
}

/// "Correctly rejects", "raises a better error instead of crashing".
fn mends(clause: &Clause) -> bool {
    clause.contrast.is_some_and(|old| old.any(set![Crash, Fail, Wrong, Misbehave, Lose, Leak]))
        || clause.says(Properly)
        || clause.object.any(set![Properly, Improve, Fix])
}

pub(super) fn behaviour(clause: &Clause) -> Option<Action> {
    let (verb, Clause { subject, object, .. }) = (clause.sense(), clause);
    let is_new = clause.helpers.any(set![Now, Will]);
    let is_warning = clause.helpers.any(set![May, Will]) || subject.has(This);
    Some(match verb {
        _ if mends(clause) => Action::Fix,
        // "This may break …", "may affect existing users", "old tokens will fail".
        Break if is_warning => Action::Break,
        Affect if is_warning => object.any(set![Existing, You]).then_some(Action::Break)?,
        Fail | Misbehave | Lose if clause.says(Will) && subject.any(set![Existing, Legacy]) => Action::Break,
        // "Behaves differently", "requires a migration".
        Contract if object.has(Different) => Action::Change,
        Require | Need if clause.mentions(set![Step]) => Action::Demand,
        // "`x` loses its `y` argument".
        Lose if subject.is_named() && object.has(Interface) => Action::Change,
        // "Is now enforced", "now restricts".
        Tighten if is_new => Action::Tighten,
        Keep | Work if !is_new => Action::Keep,
        Have | Take if is_new && object.any(set![Require, Mandatory]) => Action::Tighten,
        Have | Allow | Support | Expose if object.has(New) => Action::Add,
        Promote => Action::Behave,
        Gone => Action::Remove,
        Replace if clause.tense == Tense::Present => Action::Replace,
        // "`x` takes a list instead of a tuple", "`x` accepts only names".
        Return | Take | Throw | Show | Is | Require | Allow
            if (subject.is_named() || object.is_named()) && clause.contrast.is_some() =>
        {
            Action::Change
        }
        Allow | Take if subject.is_named() && (clause.says(Only) || object.has(Only)) => Action::Tighten,
        _ if is_new => new_behaviour(clause),
        _ if subject.is_list()
            && (clause.tense == Tense::Present || matches!(verb, Return | Take | Require)) =>
        {
            Action::Behave
        }
        _ => return None,
    })
}

/// "Now …", "will …".
fn new_behaviour(clause: &Clause) -> Action {
    let (verb, object) = (clause.sense(), &clause.object);
    match verb {
        // "Now has no effect", "now emits a deprecation warning", "now exposes `x`".
        Have if object.has(Effect) && object.has(No) => Action::Ignore,
        Ignore if clause.is_passive() => Action::Ignore,
        _ if object.has(Deprecation) => Action::Deprecate,
        Expose if object.is_named() => Action::Add,
        // "Now rejects", "now returns an error", "now results in an error", "now raises `KeyError`".
        Forbid | Throw | Fail | Error | Require | Need => Action::Tighten,
        Raise | Return | Cause if object.has(Error) => Action::Tighten,
        Cause if clause.rest.has(Error) => Action::Tighten,
        Raise if object.is_named() => Action::Tighten,
        Allow | Support | Work if clause.says_only() => Action::Tighten,
        Return => Action::Change,
        _ if clause.mentions(set![Optional, Properly]) => Action::Allow,
        Take if clause.subject.is_list() && !object.is_empty()
            || object.any(set![Name, Interface, Contract, Shape]) =>
        {
            Action::Change
        }
        Move => Action::Move,
        Support => Action::Allow,
        Use | Take => Action::Behave,
        _ if clause.contrast.is_some() && !clause.mentions(set![Message, Internal]) => Action::Change,
        Allow | Expose | Work if clause.says(Now) => Action::Allow,
        _ => Action::Behave,
    }
}
