//! Clauses that are known by the state that they leave things in, whatever their verb: a stage, a new
//! default, a higher minimum.

use super::clause::Clause;
use super::phrase::Phrase;
use super::senses::{Senses, set};
use super::statement::Action;
use super::vocabulary::Sense::*;

/// The verbs that can lead to a stage.
const BECOMING: Senses = set![Is, Make, Promote, Move, Switch, Change, Upgrade, Update, Bump, Set, Revert];

/// "The minimum Go version is now 1.22", "Requires Python 3.9", "Bump MSRV".
pub(super) fn raises_minimum(clause: &Clause) -> bool {
    // It is the user who installs a peer dependency. "Update it to allow 5" only widens the range.
    if clause.mentions(set![Peer]) && matches!(clause.sense(), Raise | Bump | Update | Upgrade) {
        let is_package =
            clause.mentions(set![Dependency]) || clause.object.first == Peer && clause.object.is_named();
        return is_package && !clause.rest.any(set![Allow, Support]);
    }
    if !clause.mentions(set![Msrv, Release, Platform, Version]) {
        return false;
    }
    let has_version = clause.mentions(set![Version])
        || clause.mentions(set![Number]) && clause.mentions(set![Platform, Msrv]);
    // "The Node.js requirement", "the required version".
    let is_required = clause.mentions(set![Require, Limit]) && clause.mentions(set![Platform, Release]);
    let is_minimum = (clause.mentions(set![Msrv, Minimum]) || is_required && clause.sense() != Is)
        && (!clause.target().is_list() || clause.target().head == Release);
    match clause.sense() {
        Raise | Bump | Update | Upgrade | Change | Set | Move => is_minimum,
        Is => is_minimum && (has_version || clause.says(Now) || clause.result.first == Number),
        Require | Need => {
            let needed = if clause.is_passive() { &clause.subject } else { &clause.object };
            has_version && (is_minimum || clause.mentions(set![OrLater]))
                || needed.version.is_some() && needed.any(set![Platform, Version])
        }
        Support | Work => has_version && clause.says_only(),
        _ => false,
    }
}

/// "Graduates to beta", "is now ESM only", "is now private", "make `x` async".
pub(super) fn new_state(clause: &Clause) -> Option<Action> {
    let verb = clause.sense();
    let state = if verb == Promote && clause.result.is_empty() { &clause.object } else { &clause.result };
    let may_graduate = BECOMING.has(verb) || matches!(verb, Enable | Add | Expose);
    if let Some(stage) = may_graduate.then(|| stage_in(clause, state)).flatten() {
        return Some(stage);
    }
    if state.has(Esm) && (BECOMING.has(verb) || verb == Expose)
        || (state.has(Esm) || clause.object.has(Esm)) && clause.says_only()
    {
        return Some(Action::EsmOnly);
    }
    // "Is now behind the `tls` feature".
    if clause.rest.has(Behind)
        && clause.rest.any(set![Gate, Flag])
        && (verb == Move || clause.says(Now) && verb == Is)
    {
        return Some(Action::Tighten);
    }
    (matches!(verb, Is | Make) && !state.has(Properly)).then(|| quality(clause, state))?
}

fn stage_in(clause: &Clause, state: &Phrase) -> Option<Action> {
    let promotes = clause.sense() == Promote;
    let reaches = |stage| state.has(stage) || promotes && clause.rest.has(stage) && !clause.source.has(stage);
    let stages = [(Stable, Action::Stable), (Beta, Action::Beta), (Alpha, Action::Alpha)];
    let found = stages.into_iter().find(|&(stage, _)| reaches(stage));
    found.map(|(_, action)| action).or(clause.result.api_stage.filter(|_| promotes))
}

/// What it means that the subject is, or is made, `state`.
fn quality(clause: &Clause, state: &Phrase) -> Option<Action> {
    let is_new = clause.sense() == Make || clause.helpers.any(set![Now, Become]);
    Some(match state.head {
        // These are news even without "now".
        _ if state.any(set![Deprecate, Obsolete]) && state.length < 4 && !state.is_named() => {
            Action::Deprecate
        }
        Gone => Action::Remove,
        Back if state.length == 1 => Action::Restore,
        Strict => Action::Tighten,
        _ if state.has(Default) => return None,
        // "`b` is the new name of `a`".
        Contract if state.has(New) && clause.subject.is_list() && state.noun.is_none() => Action::Change,
        _ if !is_new => return state.has(New).then_some(Action::Add),
        // "Is now a no-op", "is now an error".
        Effect if state.has(No) || state.length < 3 => Action::Ignore,
        Closed | Internal | Mandatory | Require | Error | Harden => Action::Tighten,
        Legacy => Action::Deprecate,
        _ if state.any(set![Optional, Available, Public, Compatible]) => Action::Allow,
        _ if state.any(set![Faster, Improve]) => Action::Improve,
        _ if state.any(set![Closed, Require, Mandatory, Strict]) => Action::Tighten,
        _ if state.any(set![Shape, Peer]) => Action::Change,
        // "Mark `a` as `final`".
        Name if clause.sense() == Make && clause.rest.has(As) && clause.target().is_named() => Action::Change,
        _ if clause.sense() == Make || clause.subject.has(Default) || clause.says(ByDefault) => return None,
        // "`a` is now `b`", "`a` is now an object".
        Name | Flag if state.length == 1 && clause.subject.is_named() => Action::Replace,
        _ if state.has(Article) && clause.subject.any(set![Name, Flag, Contract]) => Action::Change,
        _ => return None,
    })
}

/// "Change the default to …", "now defaults to …", "is now off by default".
pub(super) fn changes_default(clause: &Clause) -> bool {
    let (verb, now) = (clause.sense(), clause.says(Now));
    if clause.says(ByDefault) {
        return now || matches!(verb, Enable | Disable | Make | Use | Set | Is | Switch | Require | Change);
    }
    let (target, result) = (clause.target(), &clause.result);
    match verb {
        Default => now || clause.subject.is_empty(),
        // "The default is now 5", "UTF-8 is the new default".
        Is => [target, result].iter().any(|it| it.has(Default) && (now || it.has(New))),
        Use if now => clause.object.has(Default) || result.has(Default),
        Make | Use => clause.is_by_project() && result.has(Default),
        // "Update the default etcd version" is a routine update.
        Update | Upgrade | Bump
            if target.has(Release) || !target.is_named() && !result.any(set![Number, Name, Literal]) =>
        {
            false
        }
        Set if !now && !clause.is_by_project() => false,
        Change | Switch | Raise | Reduce | Update | Bump | Set => {
            target.has(Default) || result.head == Default
        }
        Remove | Drop => target.has(Default) && matches!(target.head, Default | Value),
        _ => false,
    }
}
