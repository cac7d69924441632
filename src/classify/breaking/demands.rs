//! The note asks something of its reader, or says outright that it breaks something.

use super::{CLAUSE_REACH, Phrase, Place};
use crate::classify::vocabulary::Sense::{self, *};
use crate::text::scan::{contains, is_any, starts_with_any};
use crate::text::words::gap;

/// What a user does to keep up.
const ADAPTING: &[Sense] = &[Update, Upgrade, Switch, Change, Remove, Drop, Rename, Replace, Move, Stop];

/// "The minimum Go version is now 1.22", "Bump MSRV".
pub(super) fn minimum_raised(at: &Place<'_>) -> Option<Phrase> {
    const RAISING: &[Sense] = &[Raise, Throw, Bump, Update, Upgrade, Change, Set, Now, Require];
    if at.after(4, &[Reduce]) || at.before(8, &[Reduce]) || at.is_aside() || at.is_announcement() {
        return None;
    }
    let what = if at.sense() == Msrv { at.index } else { at.ahead(5, &[Release, Platform, Version])? };
    let is_stated = || {
        (at.before(9, &[Is]) && at.before(12, &[Version, Number])
            || at.after(2, &[Is]) && at.after(4, &[Version, Number]))
            && !at.in_addition()
    };
    let is_raised = at.after(5, RAISING) || at.before(9, RAISING) || is_stated();
    is_raised.then(|| at.with(what))
}

/// "Now requires …", "is now required", "Require Python 3.9".
pub(super) fn required(at: &Place<'_>) -> Option<Phrase> {
    if at.after(3, &[Not, No, Longer, Only]) || at.is_announcement() {
        return None;
    }
    if let Some(now) = at.behind(2, &[Now]).or(at.ahead(1, &[Now])) {
        return Some(at.with(now));
    }
    if at.sense() == Required {
        let make = at.behind(5, &[Make]).filter(|&make| at.at(make).leads());
        let demand = at.behind(2, &[Action]).filter(|&action| !at.reading.after(action, 2, &[No, Without]));
        let raise = at.behind(2, &[Raise, Throw, Bump]).filter(|_| at.before(3, &[Release]));
        let floor = at.behind(3, &[OrLater]).filter(|_| at.after(5, &[Version, Number]) && !at.in_addition());
        // "Java 17 is required".
        let platform = at
            .behind(3, &[Platform])
            .filter(|&platform| at.at(platform).leads() && at.after(2, &[Version, Number]));
        return make.or(demand).or(raise).or(floor).or(platform).map(|word| at.with(word));
    }
    if let Some(action) = at.ahead(3, &[Action]).filter(|_| !at.is_aside() && !at.before(2, &[No])) {
        return Some(at.with(action));
    }
    let version = at.ahead(4, &[Version]).or(at.ahead(4, &[Number]).filter(|_| at.before(3, &[Platform])))?;
    let is_floor = at.leads() || at.before(7, &[OrLater]) && !at.is_aside() && !at.in_addition();
    is_floor.then(|| at.with(version))
}

/// "Only `v1` is supported".
pub(super) fn only_supported(at: &Place<'_>) -> Option<Phrase> {
    let offered = at.ahead(7, &[Offered]).filter(|&offered| at.reading.after(offered, 2, &[Is]))?;
    let is_floor = at.leads() && at.before(5, &[Version]) && !at.in_addition();
    is_floor.then(|| at.with(offered))
}

/// "You must …", "must now be …", "users should migrate".
pub(super) fn user_must_act(at: &Place<'_>) -> Option<Phrase> {
    if at.after(1, &[Now]) && at.before(1, &[Platform, Article, Name]) && at.sense() == Need {
        return Some(at.index - 1..at.onward(2).end);
    }
    let is_obligation = at.sense() == Must || at.sense() != Should && at.before(1, &[To]);
    if !is_obligation && at.sense() != Should || at.after(2, &[Not, No, Longer, Without]) {
        return None;
    }
    if let Some(now) = at.ahead(1, &[Now]).or(at.behind(1, &[Now])).filter(|_| is_obligation) {
        return Some(at.with(now));
    }
    // Advice in a deprecation is for some later release.
    if at.is_announcement() || at.sense() != Must && at.is_near(&[Deprecate, Deprecated]) {
        return None;
    }
    if at.before(2, &[Enable]) {
        return None;
    }
    // "If you set `x`, please …" asks for something, whatever the verb.
    let is_singled_out =
        at.behind(CLAUSE_REACH, &[You]).is_some_and(|you| at.reading.after(you, 1, &[If, For]));
    if is_singled_out
        && !at.after(2, &[If])
        && !at.in_addition()
        && !at.before(3, &[See, Bug])
        && at.clause_end(1) > at.index + 1
    {
        return Some(at.onward(3));
    }
    let checks = at.ahead(2, &[Ensure, Use]).filter(|_| at.after(CLAUSE_REACH, &[You]) && !at.in_addition());
    let supplies = at.ahead(2, &[Add, Expose]).filter(|_| is_obligation && !at.in_addition());
    let adapts = at.ahead(3, ADAPTING).or(checks).or(supplies);
    let user = at.behind(3, &[You]).filter(|&user| !at.reading.after(user, 1, &[If, When, Which]));
    if is_obligation && user.is_some() && (adapts.is_some() || !at.in_addition()) {
        return Some(user?..adapts.unwrap_or(at.index) + 1);
    }
    let is_addressed = at.leads()
        || at.after(CLAUSE_REACH, &[You])
        || at.after(2, &[Will, May])
        || at.before(1, &[Be]) && at.index > 8
        || is_obligation && !at.is_aside();
    adapts.filter(|_| is_addressed).map(|verb| at.with(verb))
}

/// "Update your manifests", after a sentence that says why.
pub(super) fn instruction(at: &Place<'_>) -> Option<Phrase> {
    let next = at.ahead(1, &[Article])?;
    let is_addressed = is_any(at.reading.spelling(next), &["your", "any"]);
    (is_addressed && !at.is_aside() && !at.is_near(&[Deprecate, Deprecated])).then(|| at.onward(4))
}

/// "Before upgrading, …", "if you rely on …", "if you were setting …".
pub(super) fn upgrade_warning(at: &Place<'_>) -> Option<Phrase> {
    if at.sense() == You {
        // "For plugin developers: …".
        if let Some(start) = at.behind(5, &[For]).filter(|&start| at.reading.follows(start, super::BOUNDARY))
        {
            return (!at.in_addition() && at.is_near(&[Change, Update, Switch])).then(|| at.with(start));
        }
        let did = at.ahead(2, &[Was, Previously, Still]).filter(|_| !at.in_fix());
        let (condition, did) = at.behind(1, &[If]).zip(did)?;
        return (!at.is_near(&[Deprecate, Deprecated])).then(|| condition..at.at(did).onward(2).end);
    }
    let start = if at.sense() == Rely {
        let dependant = at.behind(4, &[You]).or(at.ahead(2, &[This]).filter(|_| at.before(3, &[Contract])));
        dependant.filter(|_| !at.after(4, &[Can, Should, Not, Longer, To]))
    } else {
        at.behind(2, &[Before]).filter(|&before| {
            at.reading.follows(before, super::BOUNDARY) || at.after(CLAUSE_REACH, &[You, Should, Must, Need])
        })
    };
    start.filter(|_| !at.is_near(&[Deprecate, Deprecated])).map(|start| at.with(start))
}

/// "This is a breaking change", "may break …", "not backward compatible".
pub(super) fn said_to_break(at: &Place<'_>) -> Option<Phrase> {
    // In "This fix has breaking changes", nothing undoes them.
    if at
        .behind(8, &[Fix, Prevent, Restore, Without])
        .is_some_and(|undoing| !at.reading.after(undoing, 1, &[This]))
        || at.after(5, &[May]) && at.after(4, &[In])
        || at.is_announcement()
    {
        return None;
    }
    let other = match at.sense() {
        Breaking | Break if at.after(1, &[Backward]) => Some(at.index - 1),
        Breaking if at.after(4, &[Support, Docs, For, Of]) || is_about_a_tool(at) => None,
        Breaking => at.ahead(3, &[Change]).or(at.behind(2, &[Is]).filter(|_| at.after(4, &[This, Change]))),
        Break if at.after(2, &[Not]) || at.after(CLAUSE_REACH, &[Fix, Bug, Previously, Restore]) => None,
        Break => at.behind(2, &[May, Will, Can, This]),
        Affect if at.before(3, &[Existing, You]) => at.behind(1, &[May, Will]).filter(|_| !at.is_aside()),
        Incompatible if contains(at.reading.spelling(at.index), "-") => Some(at.index),
        Incompatible => at
            .behind(1, &[Backward, Now])
            .or(at.ahead(2, &[Change]))
            .or(with_earlier(at))
            .or(at.behind(2, &[May])),
        Compatible if is_about_the_past(at) || with_earlier(at).is_some() => at.behind(3, &[Not]),
        _ => None,
    };
    other.map(|other| at.with(other))
}

/// "Not a breaking change", "non-breaking", "fully backward compatible".
pub(super) fn denies_breakage(at: &Place<'_>) -> bool {
    match at.sense() {
        Breaking => at.after(3, &[Not, No]) && (at.before(2, &[Change]) || at.after(1, &[Not])),
        Break => at.after(1, &[Backward]) && at.after(3, &[Not, No]),
        NonBreaking => {
            at.before(1, &[Change]) || at.after(2, &[Is]) || at.reading.follows(at.index, gap::OPEN)
        }
        Compatible => is_about_the_past(at) && at.after(3, &[Is]) && !at.after(4, &[Not, No]),
        _ => false,
    }
}

/// "Add breaking change detection", as against "introduces breaking changes".
fn is_about_a_tool(at: &Place<'_>) -> bool {
    at.behind(4, &[Add]).is_some_and(|verb| !starts_with_any(at.reading.spelling(verb), &["introduc"]))
}

/// The word that ends "with older …", "with releases before …" or "with v1".
fn with_earlier(at: &Place<'_>) -> Option<usize> {
    let with = at.at(at.ahead(1, &[With]).filter(|_| !at.is_aside())?);
    with.ahead(2, &[Existing, Legacy, Before, Previously]).or(with.ahead(1, &[Version]))
}

/// "Backward compatible", as against compatible with some other thing.
fn is_about_the_past(at: &Place<'_>) -> bool {
    at.after(1, &[Backward]) || at.reading.spelling(at.index).len() > "compatible".len()
}
