//! What a clause says is done.

use super::clause::Clause;
use super::lookahead::Tense;
use super::phrase::{NUISANCES, Phrase};
use super::senses::{Senses, set};
use super::statement::{Action, Topic};
use super::vocabulary::Sense::*;

/// What a program offers. After "no longer", the thing is gone.
const OFFERS: Senses = set![Support, Allow, Expose, Work, Honor, Available, Compatible];
/// What users are glad that a program no longer does.
const FAULTS: Senses = set![
    Fail, Throw, Raise, Cause, Break, Forbid, Misbehave, Ignore, Prevent, Crash, Leak, Message, Error, Wrong,
    Rely,
];
/// What a user does to keep up.
const ADAPTING: Senses = set![Update, Upgrade, Switch, Change, Remove, Drop, Rename, Replace, Move, Stop];

/// The action, and whether "not" denies it.
pub(super) fn action_of(clause: &Clause) -> Option<(Action, bool)> {
    let target = clause.target();
    let is_negated = clause.helpers.any(set![Not, Cannot]) || clause.subject.has(No);
    let action = if clause.says(NoLonger) {
        ceased(clause)
    } else if is_negated {
        return refused(clause)
            .map(|action| (action, false))
            .or_else(|| Some((affirmed(clause, target)?, true)));
    } else {
        affirmed(clause, target)?
    };
    Some((action, false))
}

/// "No longer …", "not … anymore", "stop …".
fn ceased(clause: &Clause) -> Action {
    let verb = clause.sense();
    let is = |senses: Senses| senses.has(verb) || verb == Is && clause.result.any(senses);
    let is_ban = clause.helpers.any(set![Can, May, Cannot]);
    if is(set![Deprecate, Obsolete]) {
        Action::Restore
    } else if clause.says(Should) && verb == Is {
        Action::Deprecate
    } else if is(set![Require, Need, Mandatory, Limit, Adjective, Alpha, Beta]) || clause.says(Must) {
        Action::Allow
    } else if is(set![Default]) || clause.says(ByDefault) {
        Action::ChangeDefault
    } else if is(set![Effect]) || clause.object.has(Effect) && clause.owner.is_empty() && !clause.rest.has(Of)
    {
        Action::Ignore
    } else if is_ban && is(set![Enable, Disable]) {
        Action::Lock
    } else if is(OFFERS) && !clause.object.has(Wrong)
        || is_ban && is(set![Use, Set])
        || is(set![Show]) && clause.is_passive()
    {
        Action::Remove
    } else if is(FAULTS) || clause.object.any(NUISANCES) || clause.object.any(set![Wrong, Needless]) {
        Action::Fix
    } else if verb == Is && clause.subject.is_empty() || clause.subject.head == There {
        // "No more `turn` method".
        Action::Remove
    } else if is_ban {
        Action::Tighten
    } else {
        Action::Stop
    }
}

/// What "not" brings about, where it denies nothing: "Do not allow …", "Old clients won't work".
fn refused(clause: &Clause) -> Option<Action> {
    let is_new =
        clause.says(Now) || clause.subject.is_empty() && !clause.helpers.any(set![Is, Was, Will, Cannot]);
    match clause.sense() {
        _ if (is_new || clause.subject.is_named()) && clause.says(ByDefault) => Some(Action::ChangeDefault),
        Allow | Support if is_new => Some(Action::Tighten),
        Expose if is_new && clause.object.topic() == Topic::Interface => Some(Action::Remove),
        Return if clause.says(Now) => Some(Action::Change),
        verb if clause.subject.has(Legacy) && (clause.says(Cannot) || OFFERS.has(verb)) => {
            Some(Action::Break)
        }
        _ => None,
    }
}

fn affirmed(clause: &Clause, target: &Phrase) -> Option<Action> {
    if clause.says(Still) {
        return Some(Action::Keep);
    }
    if raises_minimum(clause) {
        return Some(Action::RaiseMinimum);
    }
    if clause.helpers.any(set![Must, Should]) {
        return Some(demand(clause));
    }
    if clause.helpers.any(set![Can]) || clause.says(May) && clause.says(Now) {
        return match clause.sense() {
            Break => Some(Action::Break),
            _ if !clause.says(Now) => None,
            _ if clause.says(Only) => Some(Action::Tighten),
            Throw | Fail | Return => Some(Action::Change),
            _ => Some(Action::Allow),
        };
    }
    if let Some(action) =
        new_state(clause).or_else(|| changes_default(clause, target).then_some(Action::ChangeDefault))
    {
        return Some(action);
    }
    if clause.is_by_project()
        || clause.is_passive() && (clause.is_past() || clause.helpers.any(set![Is, Was, Be, Have]))
    {
        if let Some(action) = done(clause, target) {
            return Some(action);
        }
    }
    behaviour(clause)
}

/// "The minimum Go version is now 1.22", "Requires Python 3.9", "Bump MSRV".
fn raises_minimum(clause: &Clause) -> bool {
    let has_version = clause.mentions(set![Version])
        || clause.mentions(set![Number]) && clause.mentions(set![Platform, Msrv]);
    let names_minimum = clause.mentions(set![Msrv])
        || clause.mentions(set![Minimum]) && clause.mentions(set![Release, Platform, Version])
        || clause.mentions(set![Require, Limit])
            && clause.mentions(set![Platform, Release])
            && clause.sense() != Is;
    let names_minimum = names_minimum && !clause.target().is_list();
    match clause.sense() {
        Raise | Bump | Update | Upgrade | Change | Set | Move => names_minimum,
        Is => names_minimum && (has_version || clause.says(Now) || clause.result.first == Number),
        Require | Need => {
            let needed = if clause.is_passive() { &clause.subject } else { &clause.object };
            names_minimum && has_version
                || needed.version.is_some() && (needed.has(Platform) || needed.has(Version))
                || has_version && clause.mentions(set![OrLater])
        }
        Support | Work => has_version && (clause.says(Only) || clause.mentions(set![Only])),
        _ => false,
    }
}

/// "Must", "have to", "should", "please".
fn demand(clause: &Clause) -> Action {
    let verb = clause.sense();
    let is_addressed = clause.subject.has(You) || clause.subject.is_empty();
    let adapts = ADAPTING.has(verb)
        && (is_addressed || clause.says(Must) || clause.says(Be) && !matches!(verb, Drop | Stop));
    if clause.says(Must) && clause.says(Now) {
        Action::Tighten
    } else if adapts
        || clause.says(Must) && (is_addressed && verb != Enable || matches!(verb, Add | Expose | Use))
    {
        Action::Demand
    } else {
        Action::Advise
    }
}

/// "Is now private", "make `x` async", "graduates to beta".
fn new_state(clause: &Clause) -> Option<Action> {
    let (verb, result) = (clause.sense(), &clause.result);
    let is_new = verb != Is || clause.says(Now);
    let becomes =
        matches!(verb, Is | Make | Promote | Move | Switch | Change | Upgrade | Update | Bump | Set | Revert);
    let state = if verb == Promote && result.is_empty() { &clause.object } else { result };
    let stage = [(Stable, Action::Stable), (Beta, Action::Beta), (Alpha, Action::Alpha)].into_iter().find(
        |&(sense, _)| {
            state.has(sense) || verb == Promote && clause.rest.has(sense) && !clause.source.has(sense)
        },
    );
    let stage = stage.map(|(_, stage)| stage).or(result.api_stage.filter(|_| verb == Promote));
    if let Some(stage) = stage.filter(|_| becomes || matches!(verb, Enable | Add | Expose)) {
        return Some(stage);
    }
    if state.has(Esm) || clause.object.has(Esm) && (clause.says(Only) || clause.object.has(Only)) {
        return (becomes || clause.mentions(set![Only]) || clause.says(Only)).then_some(Action::EsmOnly);
    }
    if !matches!(verb, Is | Make) || state.has(Properly) {
        return None;
    }
    Some(match state.head {
        _ if state.length < 4 && state.any(set![Deprecate, Obsolete]) && !state.is_named() => {
            Action::Deprecate
        }
        Gone => Action::Remove,
        Back if state.length == 1 => Action::Restore,
        Strict => Action::Tighten,
        Different if clause.subject.has(Contract) => Action::Change,
        _ if state.has(New) && !state.has(Default) && !is_new => Action::Add,
        _ if !is_new || state.has(Default) => return None,
        Effect if state.has(No) || state.length < 3 => Action::Ignore,
        Closed | Internal | Mandatory | Require | Error => Action::Tighten,
        Legacy => Action::Deprecate,
        _ if state.any(set![Optional, Available, Public, Compatible]) => Action::Allow,
        _ if state.any(set![Faster, Improve]) => Action::Improve,
        _ if state.any(set![Closed, Require, Mandatory, Strict]) => Action::Tighten,
        _ if state.has(Shape) => Action::Change,
        _ if verb == Make || clause.subject.has(Default) || clause.says(ByDefault) => return None,
        Name | Flag if state.length == 1 && clause.subject.is_named() => Action::Replace,
        _ if state.has(Article) && clause.subject.any(set![Name, Flag, Contract]) => Action::Change,
        _ => return None,
    })
}

/// "Change the default to …", "now defaults to …", "is now off by default".
fn changes_default(clause: &Clause, target: &Phrase) -> bool {
    let verb = clause.sense();
    if clause.says(ByDefault) {
        return clause.says(Now)
            || matches!(verb, Enable | Disable | Make | Use | Set | Is | Switch | Require | Change);
    }
    match verb {
        Default => clause.says(Now) || clause.subject.is_empty(),
        Is => {
            clause.says(Now) && (target.has(Default) || clause.result.has(Default))
                || clause.result.has(Default) && clause.result.has(New)
                || target.has(Default) && target.has(New)
        }
        Update | Upgrade | Bump if target.has(Release) => false,
        Use if clause.says(Now) => clause.object.has(Default) || clause.result.has(Default),
        Make | Use if clause.is_by_project() => clause.result.has(Default),
        Change | Switch | Raise | Reduce | Update | Bump | Set => {
            (target.has(Default) || clause.result.has(Default) && clause.result.head == Default)
                && (verb != Set || clause.is_by_project() || clause.says(Now))
        }
        Remove | Drop => matches!(target.head, Default | Value) && target.has(Default),
        _ => false,
    }
}

/// "Correctly rejects", "raises a better error instead of crashing".
fn mends(clause: &Clause) -> bool {
    clause.contrast.is_some_and(|old| old.any(set![Crash, Fail, Wrong, Misbehave, Leak]))
        || clause.says(Properly)
        || clause.object.any(set![Properly, Improve, Fix])
}

/// What the release does, by its own verb.
fn done(clause: &Clause, target: &Phrase) -> Option<Action> {
    let verb = clause.sense();
    let is_own = clause.is_by_project();
    Some(match verb {
        Raise | Throw | Fail | Error | Forbid if mends(clause) => Action::Fix,
        Add | Make
            if clause.says(Back)
                || target.has(Back)
                || target.has(Remove) && target.head != Remove && target.first == Article =>
        {
            Action::Restore
        }
        Revert if target.head == Removal => Action::Restore,
        Add | Show if target.has(Deprecation) => Action::Deprecate,
        Add if target.any(set![Require, Mandatory]) && target.has(Interface) => Action::Tighten,
        Removal => Action::Remove,
        Deprecation => Action::Deprecate,
        Remove | Drop if target.head == Deprecation && !target.has(Article) && target.is_named() => {
            Action::Restore
        }
        Stop if target.has(Support) => Action::Remove,
        Hide if clause.source.has(Public) => Action::Remove,
        Enable if clause.says(Always) || clause.object.has(Always) => Action::Lock,
        Allow | Support if clause.says(Only) || target.first == Only => Action::Tighten,
        Change | Switch
            if target.is_named()
                && matches!(clause.result.first, Name | Flag)
                && clause.result.head != Plain
                && target.is_list()
                && target.topic() == Topic::Interface =>
        {
            if clause.source.is_empty() {
                Action::Replace
            } else {
                Action::Change
            }
        }
        Change if clause.result.first == Support => Action::Allow,
        // "Change `x` to detect …".
        Change
            if !clause.result.is_empty()
                && clause.is_active()
                && matches!(clause.result.first, Plain | Use | Prevent | Ensure)
                && clause.source.is_empty()
                && target.topic() != Topic::Contract =>
        {
            Action::Behave
        }
        Fail | Require | Tighten | Forbid
            if clause.is_past()
                && !matches!(clause.object.first, Article | Name | Flag)
                && clause.object.length < 2 =>
        {
            return None;
        }
        Update | Switch if matches!(clause.result.first, Take | Return | Require) => Action::Change,
        Update if target.head == Contract && target.is_named() => Action::Change,
        Switch if clause.is_past() && !clause.result.is_empty() && target.is_list() => Action::Move,
        Regroup if !clause.rest.has(Into) => return None,
        Called if !clause.says(Now) => return None,
        Raise if is_own && (clause.object.any(set![Error, Name]) && clause.result.is_empty()) => {
            Action::Tighten
        }
        Error if is_own => Action::Tighten,
        Return if is_own && (clause.source.is_named() && target.is_named() || clause.contrast.is_some()) => {
            Action::Change
        }
        Throw | Fail | Require | Need | Forbid | Ignore | Return | Take | Break | Affect | Stop | Honor
        | Use | Expose | Allow | Support
            if !is_own =>
        {
            return None;
        }
        Return | Take | Need | Break | Affect | Stop => return None,
        Ignore => Action::Behave,
        _ => verb.action().filter(|&action| action != Action::Behave || verb == Promote)?,
    })
}

/// What the program does, if the clause says that it did not before.
fn behaviour(clause: &Clause) -> Option<Action> {
    let verb = clause.sense();
    let is_new = clause.helpers.any(set![Now, Will]);
    let contrasts = clause.contrast.is_some();
    let refuses = matches!(verb, Forbid | Throw | Fail | Error)
        || matches!(verb, Raise | Return | Cause)
            && (clause.object.has(Error) || clause.rest.has(Error) && verb == Cause)
        || verb == Raise && clause.object.is_named();
    Some(match verb {
        _ if mends(clause) => Action::Fix,
        Break | Affect if clause.helpers.any(set![May, Will]) || clause.subject.has(This) => {
            (verb == Break || clause.object.any(set![Existing, You])).then_some(Action::Break)?
        }
        _ if clause.subject.any(set![Existing, Legacy])
            && clause.says(Will)
            && matches!(verb, Fail | Misbehave) =>
        {
            Action::Break
        }
        Contract if clause.object.has(Different) => Action::Change,
        Require | Need if clause.mentions(set![Step]) => Action::Demand,
        Keep | Work if !is_new => Action::Keep,
        Have if clause.object.has(Effect) && clause.object.has(No) && is_new => Action::Ignore,
        _ if is_new && clause.object.has(Deprecation) => Action::Deprecate,
        Have | Allow | Support | Expose if clause.object.has(New) => Action::Add,
        Expose if is_new && clause.object.is_named() => Action::Add,

        Promote => Action::Behave,
        Gone => Action::Remove,
        Replace if clause.tense == Tense::Present => Action::Replace,
        Return | Take | Throw | Show | Is | Require | Allow if contrasts && clause.subject.is_named() => {
            Action::Change
        }
        Require if clause.says(Is) && clause.helpers.has(Will) => Action::Tighten,
        Allow | Take if clause.subject.is_named() && (clause.says(Only) || clause.object.has(Only)) => {
            Action::Tighten
        }
        _ if !is_new => {
            return (clause.subject.is_list()
                && (clause.tense == Tense::Present || matches!(verb, Return | Take | Require)))
            .then_some(Action::Behave);
        }
        _ if refuses => Action::Tighten,
        Require | Need => Action::Tighten,
        Allow | Support | Work if clause.says(Only) || clause.mentions(set![Only]) => Action::Tighten,
        Ignore if clause.is_passive() => Action::Ignore,
        _ if verb != Return && clause.mentions(set![Optional, Properly]) => Action::Allow,
        Take if clause.object.is_empty() => Action::Behave,
        Return | Take => Action::Change,
        Move => Action::Move,
        Use => Action::Behave,
        Support => Action::Allow,
        _ if contrasts && !clause.mentions(set![Message, Internal]) => Action::Change,
        Allow | Expose | Work if clause.says(Now) => Action::Allow,
        _ => Action::Behave,
    })
}
