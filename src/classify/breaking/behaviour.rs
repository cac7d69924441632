//! The same input now gives another result.

use super::{BOUNDARY, CLAUSE_REACH, Phrase, Place};
use crate::classify::vocabulary::Sense::{self, *};
use crate::text::scan::starts_with_any;
use crate::text::words::gap;

/// "Changed the default to …", "now defaults to …", "the default is now …", "now off by default".
pub(super) fn default_changed(at: &Place<'_>) -> Option<Phrase> {
    let phrase = new_default(at)?;
    // A feature that graduates is switched on as a matter of course.
    let is_withdrawn = at.after(6, &[Disable]) && !at.after(10, &[Stage]) || at.before(4, &[Disable]);
    let graduates = at.after(1, &[By]) && !is_withdrawn && at.is_near(&[Promote, Gate, Stage]);
    // "Update the default etcd version" is a routine bump.
    let is_bump = at.after(2, &[Update, Upgrade, Bump]) && at.before(4, &[Release, Version]);
    let is_excused = graduates
        || is_bump
        || at.in_housekeeping()
        || at.is_announcement()
        || at.after(4, &[Not, Prose, Docs]);
    (!is_excused).then_some(phrase)
}

fn new_default(at: &Place<'_>) -> Option<Phrase> {
    if let Some(now) = at.behind(7, &[Now]) {
        let is_verb = at.before(1, &[To])
            || at.after(1, &[By])
            || at.after(2, &[Now]) && at.after(1, &[Article]) && at.after(3, &[Is]);
        return (is_verb && !at.after(7, &[Can, Support])).then(|| at.with(now));
    }
    if at.is_aside() || at.in_addition() {
        return None;
    }
    if at.after(1, &[By]) {
        let state = at.behind(3, &[Is]).map(|verb| verb + 1).filter(|&state| state + 2 == at.index);
        let switch = at.behind(10, &[Enable, Disable, Turn, Make, Use, Not]).or(state)?;
        let is_stated = at.reading.after(switch, 1, &[Is, Been]) && at.index < 10;
        return (at.at(switch).leads() || is_stated).then(|| at.with(switch));
    }
    if let Some(make) = at.behind(6, &[Make, Use, Switch]).filter(|&make| at.at(make).leads()) {
        let is_role = at.after(2, &[In])
            || at.reading.sense(make) == Make && at.after(1, &[Article])
            || at.reading.sense(make) == Switch && at.after(2, &[Switch]);
        return is_role.then(|| at.with(make));
    }
    // "TLS 1.3 is the new default".
    if let Some(verb) = at.behind(3, &[Is]).filter(|_| at.after(1, &[New])) {
        return Some(at.with(verb));
    }
    if at.leads() && at.before(4, &[To]) && !at.in_fix() {
        return Some(at.onward(5));
    }
    let verb = at.behind(4, &[Change, Switch, Raise, Reduce, Update, Bump, Set]).filter(|&verb| {
        let verb = at.at(verb);
        verb.leads() || verb.continues_list() && verb.sense() != Set
    });
    let verb = verb.or_else(|| {
        let verb = at.ahead(12, &[Change, Switch, Raise, Reduce, Update, Bump, Now])?;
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
        let error = at.ahead(4, &[Error]).or(at.ahead(3, &[Fail]).filter(|_| at.before(1, &[Cause])))?;
        (at.before(2, &[Return, Cause]) || at.after(1, &[Is]) || error == at.index + 1).then_some(error)
    });
    if let Some(refusal) = refusal {
        // Failing instead of warning is stricter; failing instead of crashing is not.
        let is_reworded =
            at.ahead(8, &[Message]).is_some_and(|message| !at.reading.after(message, 4, &[Instead]));
        return (!is_reworded && !at.before(8, &[Improve, Crash])).then(|| at.with(refusal));
    }
    let narrowing = at.ahead(4, &[Only]).filter(|_| at.before(4, &[Offered, Support, Allow]));
    let closing = at
        .ahead(2, &[Closed, Strict])
        .or(at.ahead(1, &[Legacy, Internal]))
        .or(at.behind(1, &[Closed]))
        .filter(|_| at.after(2, &[Is]));
    // "`fetch` now returns a promise".
    let result = at
        .ahead(2, &[Return])
        .filter(|_| at.after(3, &[Name, Interface]) && !at.before(8, &[Properly, Instead]));
    // "`a` is now `b`", "`a` is now an object".
    let new_name =
        at.ahead(1, &[Name, Flag]).or(at.ahead(1, &[Article]).and(at.ahead(2, &[Name, Interface, Plain])));
    let new_name = new_name.filter(|_| at.after(1, &[Is]) && at.after(2, &[Name, Flag, Contract]));
    let precedence = at.ahead(2, &[Contract]).filter(|_| at.before(1, &[Plain, Take]) && !at.after(1, &[Is]));
    // "The annotation is now ignored".
    let disregard = at
        .ahead(1, &[Misbehave])
        .filter(|&verb| at.reading.spelling(verb) == "ignored" && at.after(3, &[Name, Flag, Interface]));

    narrowing
        .or(disregard)
        .or(closing)
        .or(new_name)
        .or(precedence)
        .map(|word| at.with(word))
        .or(result.map(|verb| at.index..at.at(verb).onward(2).end))
}

/// "`turn` behaves differently", "the signature is different".
pub(super) fn differs(at: &Place<'_>) -> Option<Phrase> {
    let what = at.behind(4, &[Contract]).filter(|_| at.after(1, &[Is, Contract]))?;
    (!at.is_aside() && !at.in_fix() && !at.in_addition()).then(|| at.with(what))
}

/// "Throw an error if the name is empty", "Fail on unknown keys".
pub(super) fn refuses(at: &Place<'_>) -> Option<Phrase> {
    if !at.leads() || at.in_fix() || at.in_housekeeping() || at.is_near(&[Crash, Improve, Message, Properly])
    {
        return None;
    }
    let is_refusal =
        if at.sense() == Throw { at.before(3, &[Error, Name, If, When]) } else { at.before(2, &[If]) };
    is_refusal.then(|| at.onward(3)).filter(|phrase| phrase.len() > 1)
}

/// "Now takes a list instead of a tuple", "Return `None` rather than `False`".
pub(super) fn does_otherwise(at: &Place<'_>) -> Option<Phrase> {
    const FAULTS: &[Sense] = &[Crash, Fail, Wrong, Error, Throw, Misbehave, Leak, Message, Properly, Cost];
    let contrasts =
        matches!(at.reading.spelling(at.index), "instead" | "rather") && at.clause_end(1) > at.index + 1;
    if !contrasts || at.in_fix() || at.in_housekeeping() {
        return None;
    }
    let verb = at.behind(16, &[Now]).filter(|&now| {
        !at.reading.after(now, 1, &[Can]) && !at.reading.before(now, 2, &[Deprecated, Use, Support])
    });
    let verb = verb.or(at
        .behind(10, &[Return, Throw, Allow, Change])
        .filter(|&verb| at.at(verb).leads() && !at.in_addition()));
    // "`fetch` returns a list instead of a tuple".
    let verb = verb.or(at.behind(8, &[Return, Take, Throw, Show, Is]).filter(|&verb| {
        verb <= 4 && at.reading.after(verb, 2, &[Name, Flag]) && !at.is_aside() && !at.in_addition()
    }))?;
    let is_improvement =
        at.before(4, FAULTS) || at.after(at.index - verb, &[Message, Show, Properly, Internal]);
    (!is_improvement && at.is_near(&[Name, Flag, Interface])).then(|| verb..at.onward(3).end)
}

/// "Disallow empty names", "Do not allow …", "Tighten validation", "Make `Dial` private".
pub(super) fn narrowed(at: &Place<'_>) -> Option<Phrase> {
    let first = match at.sense() {
        Allow => at.behind(1, &[Not, Only]).filter(|&not| not <= 3)?,
        Closed => at
            .behind(5, &[Make, Mark])
            .or(at.behind(4, &[Switch, Move]).filter(|_| at.after(2, &[To])))
            .filter(|&make| at.at(make).leads() || at.reading.after(make, 1, &[Been]))?,
        Strict if at.after(1, &[Is, Was, Been]) && !at.is_aside() => at.index - 1,
        // In "Disallowed values are logged", the word is no verb.
        _ => Some(at.index).filter(|_| at.leads() && !at.before(3, &[Will, Is]))?,
    };
    Some(first..at.onward(3).end).filter(|phrase| phrase.len() > 1 && !at.in_fix() && !at.in_housekeeping())
}

/// "Changed the signature of …", "the output format has changed".
pub(super) fn contract_changed(at: &Place<'_>) -> Option<Phrase> {
    // A tag: "(API change)", "Behaviour change: …".
    if let Some(what) = at.behind(1, &[Interface, Contract])
        && starts_with_any(at.reading.spelling(what), &["api", "behavio"])
        && at.reading.follows(what, BOUNDARY | gap::OPEN)
        && at.reading.follows(at.index + 1, gap::CLOSE | gap::COLON)
    {
        return Some(at.with(what));
    }
    if at.in_fix() || at.in_housekeeping() || at.is_aside() {
        return None;
    }
    if at.leads() {
        let is_cosmetic = at.before(6, &[Message, Error, Test, Docs, Tooling, Internal]);
        let is_retyped = at.before(2, &[Name, Flag]) && at.before(4, &[From]) && at.before(9, &[To]);
        let is_contract = at.before(5, &[Contract, Return]) && at.before(12, &[Name, Flag, Interface])
            || at.before(2, &[Name])
                && at.ahead(4, &[To]).is_some_and(|to| at.reading.before(to, 1, &[Name, Allow, Require, Be]))
            || at.before(3, &[Interface]) && at.before(10, &[To]) && !at.before(12, &[Allow, Support, Stage]);
        return (!is_cosmetic && (is_retyped || is_contract))
            .then(|| at.index..at.onward(7).end.max(at.clause_end(3)));
    }
    let is_done = (at.after(2, &[Have, Was, Been, Is])
        || at.before(1, &[From])
        || at.after(1, &[Contract]) && (at.before(1, &[To]) || at.clause_end(1) == at.index + 1))
        && !at.after(3, &[Not, No, Be]);
    let is_cosmetic = at.after(CLAUSE_REACH, &[Message, Test, Internal]);
    let what = at
        .behind(10, &[Contract, Return])
        .or(at.behind(6, &[Name, Flag, Interface]).filter(|_| !at.before(3, &[Allow, Support])));
    let what = what.or(at.behind(1, &[Have]).filter(|_| at.reading.spelling(at.index) == "changed"));
    what.filter(|_| is_done && !is_cosmetic).map(|what| at.with(what))
}
