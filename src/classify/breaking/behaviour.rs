//! The same input now gives another result.

use super::{CLAUSE_REACH, Phrase, Place};
use crate::classify::vocabulary::Sense::*;

/// "Changed the default to …", "now defaults to …", "the default is now …", "now off by default".
pub(super) fn default_changed(at: &Place<'_>) -> Option<Phrase> {
    // A feature that graduates is switched on as a matter of course.
    let is_withdrawn = at.after(6, &[Disable]) && !at.after(10, &[Stage]) || at.before(4, &[Disable]);
    let graduates = at.is_near(&[Promote, Gate, Stage]) && at.after(1, &[By]) && !is_withdrawn;
    // "Update the default etcd version" is a routine bump.
    let is_bump = at.after(2, &[Update, Upgrade, Bump]) && at.before(4, &[Release, Version]);
    if graduates || is_bump || at.in_housekeeping() || at.is_announcement() || at.after(4, &[Not]) {
        return None;
    }
    if let Some(now) = at.behind(7, &[Now]) {
        let is_verb = at.before(1, &[To]) || at.after(1, &[By]);
        return (is_verb && !at.after(7, &[Can, Support])).then(|| at.with(now));
    }
    if at.is_aside() || at.in_addition() {
        return None;
    }
    if at.after(1, &[By]) {
        let switch = at.behind(10, &[Enable, Disable, Make, Use])?;
        return at.at(switch).leads().then(|| at.with(switch));
    }
    if at.leads() && at.before(4, &[To]) && !at.in_fix() {
        return Some(at.onward(5));
    }
    let verb = at.behind(4, &[Change, Switch, Raise, Reduce, Update, Bump, Set]).filter(|&verb| {
        let verb = at.at(verb);
        verb.leads() || verb.continues_list() && verb.sense() != Set
    });
    let verb = verb.or_else(|| {
        let verb = at.ahead(9, &[Change, Switch, Raise, Reduce, Update, Bump, Now])?;
        let is_done =
            at.reading.after(verb, 2, &[Is, Was, Been, Have]) || at.reading.before(verb, 1, &[From, To]);
        (is_done && !at.reading.after(verb, 3, &[Be, Not, Will, May])).then_some(verb)
    });
    verb.map(|verb| at.with(verb))
}

/// "Now rejects …", "is now an error", "now returns … instead of …".
pub(super) fn now_differs(at: &Place<'_>) -> Option<Phrase> {
    if at.after(1, &[Can, For]) || at.before(2, &[Properly, Not]) || at.in_fix() {
        return None;
    }
    let refusal = at.ahead(2, &[Forbid, Throw, Fail]).or_else(|| {
        let error = at.ahead(4, &[Error])?;
        (at.before(2, &[Return, Cause]) || at.after(1, &[Is]) || error == at.index + 1).then_some(error)
    });
    if let Some(refusal) = refusal {
        return (!at.before(8, &[Improve, Message, Crash])).then(|| at.with(refusal));
    }
    let narrowing = at.ahead(2, &[Only]).filter(|_| at.before(4, &[Offered, Support, Allow]));
    let contrast = || at.ahead(3, &[Return, Contract]).filter(|_| at.before(12, &[Instead]));
    narrowing.or_else(contrast).map(|word| at.with(word))
}

/// "Disallow empty names".
pub(super) fn forbidden(at: &Place<'_>) -> Option<Phrase> {
    (at.leads() && !at.in_fix()).then(|| at.onward(3)).filter(|phrase| phrase.len() > 1)
}

/// "Changed the signature of …", "the output format has changed".
pub(super) fn contract_changed(at: &Place<'_>) -> Option<Phrase> {
    if at.in_fix() || at.in_housekeeping() || at.is_aside() {
        return None;
    }
    if at.leads() {
        let is_cosmetic = at.before(6, &[Message, Error, Test, Docs, Tooling, Internal]);
        let is_retyped = at.before(2, &[Name, Flag]) && at.before(4, &[From]) && at.before(9, &[To]);
        let is_contract = at.before(5, &[Contract, Return]) && at.before(12, &[Name, Flag, Interface]);
        return (!is_cosmetic && (is_retyped || is_contract)).then(|| at.onward(7));
    }
    let is_done =
        (at.after(2, &[Have, Was, Been, Is]) || at.before(1, &[From])) && !at.after(3, &[Not, No, Be]);
    let is_cosmetic = at.after(CLAUSE_REACH, &[Message, Test, Internal]);
    let what = at
        .behind(10, &[Contract, Return])
        .or(at.behind(4, &[Name, Flag, Interface]).filter(|_| at.before(1, &[From, To])));
    what.filter(|_| is_done && !is_cosmetic).map(|what| at.with(what))
}
