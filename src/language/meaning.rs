//! What a clause says is done. Its helpers come first, since "no longer", "not", "must" and "can" each
//! change the meaning of any verb.

use super::clause::Clause;
use super::phrase::NUISANCES;
use super::senses::{Senses, set};
use super::statement::{Action, Topic};
use super::states::{changes_default, new_state, raises_minimum};
use super::verbs::{behaviour, deed};
use super::vocabulary::Sense::*;

/// What a program offers. After "no longer", the thing is gone.
const OFFERS: Senses = set![Support, Allow, Expose, Work, Honor, Available, Compatible];
/// What users are glad that a program no longer does.
const FAULTS: Senses = set![
    Fail, Throw, Raise, Cause, Break, Forbid, Misbehave, Ignore, Prevent, Crash, Leak, Message, Error, Wrong,
    Rely, Lose
];
/// What a user does to keep up.
const ADAPTING: Senses = set![Update, Upgrade, Switch, Change, Remove, Drop, Rename, Replace, Move, Stop];

/// The action, and whether "not" denies it.
pub(super) fn action_of(clause: &Clause) -> Option<(Action, bool)> {
    // "Is not supported as of 2.0".
    let is_dated = clause.rest.has(AsOf) && clause.rest.any(set![Version, Release]) && !clause.says(Will);
    if clause.says(NoLonger) || clause.says(Not) && is_dated {
        return Some((ceased(clause), false));
    }
    let is_negated = clause.helpers.any(set![Not, Cannot]) || clause.subject.has(No);
    match is_negated.then(|| refused(clause)).flatten() {
        Some(action) => Some((action, false)),
        None => Some((affirmed(clause)?, is_negated)),
    }
}

/// "No longer …", "not … anymore", "stop …".
fn ceased(clause: &Clause) -> Action {
    let (verb, object) = (clause.sense(), &clause.object);
    let is = |senses: Senses| {
        senses.has(verb) || verb == Is && clause.result.any(senses) || verb == Make && object.any(senses)
    };
    let is_ban = clause.helpers.any(set![Can, May, Cannot]);
    match verb {
        _ if is(set![Deprecate, Obsolete]) => Action::Restore,
        // "Is no longer recommended", "should no longer be used".
        Is | Use if clause.says(Should) => Action::Deprecate,
        // "Is no longer required", "is no longer experimental".
        _ if is(set![Require, Need, Mandatory, Limit, Adjective, Alpha, Beta]) || clause.says(Must) => {
            Action::Allow
        }
        _ if is(set![Default]) || clause.says(ByDefault) => Action::ChangeDefault,
        _ if is(set![Effect]) || object.has(Effect) && !clause.rest.has(Of) => Action::Ignore,
        Enable | Disable if is_ban => Action::Lock,
        Use | Set | Called if is_ban => Action::Remove,
        _ if is(OFFERS) && !object.has(Wrong) => Action::Remove,
        _ if is(FAULTS) || object.any(NUISANCES) || object.any(set![Wrong, Needless, Deprecation]) => {
            Action::Fix
        }
        // "No more `turn` method", "There is no longer a `turn` method".
        Is if clause.subject.is_empty() || clause.subject.head == There => Action::Remove,
        _ if is_ban => Action::Tighten,
        _ => Action::Stop,
    }
}

/// What "not" brings about, where it denies nothing: "Do not allow …", "Old clients won't work".
fn refused(clause: &Clause) -> Option<Action> {
    let is_present = !clause.helpers.any(set![Is, Was, Will, Cannot]);
    let is_new = is_present && clause.subject.is_empty() || clause.says(Now);
    Some(match clause.sense() {
        _ if clause.says(ByDefault) && (is_new || clause.subject.is_named()) => Action::ChangeDefault,
        Allow | Support if is_new => Action::Tighten,
        Allow | Take if is_present && clause.subject.is_list() => Action::Tighten,
        Expose if is_new && clause.object.topic() == Topic::Interface => Action::Remove,
        verb if clause.subject.has(Legacy) && (clause.says(Cannot) || OFFERS.has(verb)) => Action::Break,
        _ => return None,
    })
}

fn affirmed(clause: &Clause) -> Option<Action> {
    if clause.says(Still) {
        Some(Action::Keep)
    } else if raises_minimum(clause) {
        Some(Action::RaiseMinimum)
    } else if clause.helpers.any(set![Must, Should]) {
        Some(obliged(clause))
    } else if clause.says(Can) || clause.says(May) && clause.says(Now) {
        enabled(clause)
    } else {
        new_state(clause)
            .or_else(|| changes_default(clause).then_some(Action::ChangeDefault))
            .or_else(|| deed(clause))
            .or_else(|| behaviour(clause))
    }
}

/// "Must", "have to", "should", "please".
fn obliged(clause: &Clause) -> Action {
    let (verb, must) = (clause.sense(), clause.says(Must));
    let is_addressed = clause.subject.has(You) || clause.subject.is_empty();
    match verb {
        _ if must && clause.says(Now) => Action::Tighten,
        // "`x` should now be imported from `y`", but not "should now work".
        Plain | Called | Set | Use if clause.says(Now) && clause.says(Be) && clause.rest.has(Name) => {
            Action::Demand
        }
        // "Old rows should be deleted" describes a fix.
        Remove | Drop | Stop if !must && !is_addressed => Action::Advise,
        _ if ADAPTING.has(verb) && (is_addressed || must || clause.says(Be)) => Action::Demand,
        Add | Expose | Use if must => Action::Demand,
        // "You need to enable the gate" is only for those who want the feature.
        _ if must && is_addressed && verb != Enable => Action::Demand,
        // "Keys of `Dial` must be strings".
        _ if must && verb != Enable && clause.mentions(set![Name, Flag]) => Action::Tighten,
        _ => Action::Advise,
    }
}

/// "Can break", "can now be set", "can now only be set once".
fn enabled(clause: &Clause) -> Option<Action> {
    Some(match clause.sense() {
        Break => Action::Break,
        _ if !clause.says(Now) => return None,
        _ if clause.says(Only) => Action::Tighten,
        Throw | Fail | Return => Action::Change,
        _ => Action::Allow,
    })
}
