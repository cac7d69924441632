//! Something is gone, or goes by another name.

use super::{BOUNDARY, CLAUSE_REACH, Phrase, Place, SURFACE};
use crate::classify::reading::Reading;
use crate::classify::vocabulary::Sense::{self, *};
use crate::text::words::gap;

/// What nobody depends on.
const EXPENDABLE: &[Sense] = &[
    Limit,
    Need,
    Needless,
    Internal,
    Closed,
    Message,
    Test,
    Tooling,
    Docs,
    Prose,
    Dependency,
    Use,
    Cost,
    Crash,
    Leak,
    Bug,
    Wrong,
    Error,
    Deprecate,
    Vulnerability,
    Check,
];
/// What users are glad that a program no longer does.
const RELIEF: &[Sense] = &[Fail, Throw, Require, Required, Cause, Break, Rely, Forbid, Misbehave, Prevent];
/// The words that end a verb's object.
const PAST_OBJECT: &[Sense] = &[From, In, For, To, With, Of, By, When, If, Which, And, Before, Instead];
const OBJECT_REACH: usize = 7;

/// "Removed `--port`", "the flag has been removed", "drop support for Node 16".
pub(super) fn removed(at: &Place<'_>) -> Option<Phrase> {
    if at.in_housekeeping() {
        return None;
    }
    if at.leads() || at.continues_list() && !at.is_aside() && at.sense() != Removing {
        let object = object(at);
        // Programs also drop packets and delete files, and fixes remove things at run time.
        let needs_surface = matches!(at.sense(), Drop | Dropped) || !at.leads() || at.in_fix();
        let names_surface = has(at, &object, SURFACE) || has(at, &object, &[Legacy, Version]);
        let counts = !is_expendable(at, &object) && (names_surface || !needs_surface);
        return counts.then_some(
            at.onward((object.end - at.index - 1).clamp(1, 5) + 3 * usize::from(at.before(1, &[Support]))),
        );
    }
    if at.is_aside() {
        return None;
    }
    if matches!(at.sense(), Removed | Dropped) {
        return was_removed(at);
    }
    let support = at.ahead(2, &[Support])?;
    (!at.after(4, &[Will, May, Not]) && !at.is_announcement()).then(|| at.with(support))
}

fn was_removed(at: &Place<'_>) -> Option<Phrase> {
    if at.after(3, &[Be, Not, No]) && !at.after(3, &[Now]) || at.after(1, &[Article, Of, For, In, With, Or]) {
        return None;
    }
    let verb = at.behind(3, &[Is, Was, Been]);
    // "Query stream removed, use `cursor`".
    let has_successor = at.before(1, &[Use]) && at.reading.follows(at.index + 1, gap::COMMA | gap::OTHER);
    let ends_clause = has_successor || at.reading.follows(at.index + 1, BOUNDARY) || at.before(2, &[Instead]);
    if verb.is_none() && (at.after(6, &[Will]) || !(ends_clause || at.before(3, &[Support, Deprecated]))) {
        return None;
    }
    let subject = subject(at, verb.unwrap_or(at.index));
    let is_past = verb.is_some_and(|verb| at.reading.sense(verb) != Is) && at.sense() == Removed;
    // "Its files are deleted when the job ends" is what the program does, not what the release did.
    let is_habit =
        !is_past && at.before(3, &[When, If, Before]) && !at.after(CLAUSE_REACH, &[Deprecated, Gate, Flag]);
    let counts = !is_expendable(at, &subject)
        && !is_habit
        && (is_past
            || has_successor
            || at.reading.follows(at.index + 1, gap::COLON) && at.after(3, &[This])
            || at.after(CLAUSE_REACH, SURFACE));
    counts.then(|| passive_start(at)..at.index + 1)
}

/// Where to start quoting "`--port` has been removed": at the name if it is close, or else at "has".
fn passive_start(at: &Place<'_>) -> usize {
    let mut start = at.index;
    while at.index - start < 4 && at.reading.after(start, 1, &[Is, Was, Been, Have, Now, Adverb]) {
        start -= 1;
    }
    let name = at.reading.behind(start, 3, &[Name, Flag]).or(at.reading.behind(start, 1, SURFACE));
    name.filter(|&name| at.at(name).onward(start - name).end > start).unwrap_or(start)
}

/// The note removes something that nobody depends on.
pub(super) fn is_harmless(at: &Place<'_>) -> bool {
    matches!(at.sense(), Remove | Removed | Removing | Drop | Dropped) && {
        let words = if at.leads() { object(at) } else { subject(at, at.index) };
        is_expendable(at, &words)
            && (has(at, &words, &[Internal, Closed, Limit])
                || !has(at, &words, &[Name]) && !names_what_goes(at, &words))
    }
}

/// The object goes on to name something that users may call: "the broken implementation of `From`".
fn names_what_goes(at: &Place<'_>, object: &Phrase) -> bool {
    has(at, object, &[Wrong])
        && at.reading.sense(object.end) == Of
        && at.reading.before(object.end, 1, &[Name])
}

/// "No longer served", "not supported anymore", "stop publishing".
pub(super) fn no_longer(at: &Place<'_>) -> Option<Phrase> {
    const OFFERING: &[Sense] = &[Offered, Support, Allow, Expose, Compatible, Defaults, Default];
    let (start, verb) = match at.sense() {
        Longer if at.after(1, &[No]) => (at.index - 1, at.index),
        More if at.index == 1 && at.after(1, &[No]) => (0, 1),
        Longer | More if !at.after(1, &[Article]) || at.onward(1).len() > 1 => return None,
        Anymore | Longer | More => at.behind(8, &[Not, Cannot]).map(|not| (not, not))?,
        // "Support for IE has ended".
        _ if at.after(1, &[Have]) => return at.behind(6, &[Support]).map(|support| at.with(support)),
        _ => {
            return (at.leads() && at.before(1, &[Support, Allow, Expose]) && !at.before(4, &[Wrong]))
                .then(|| at.onward(3));
        }
    };
    if at.is_aside() || at.is_announcement() || at.in_housekeeping() {
        return None;
    }
    if let Some(offer) = at.reading.ahead(verb, 2, OFFERING) {
        return Some(start..offer.max(at.index) + 1);
    }
    let is_ban = at.reading.after(start, 1, &[Can, May]) || at.reading.sense(start) == Cannot;
    let counts = !is_relief(at.reading, verb)
        && !at.in_fix()
        && (is_ban || at.after(CLAUSE_REACH, SURFACE) || at.before(6, SURFACE));
    counts.then(|| start..at.onward(3).end)
}

/// What follows the "no longer" that ends at `word` is something that users are glad to be rid of.
pub(super) fn is_relief(reading: &Reading<'_>, word: usize) -> bool {
    reading.before(word, 4, EXPENDABLE)
        || reading.before(word, 2, RELIEF)
        || reading.before(word, 1, &[Deprecated])
        || reading.before(word, 1, &[Have]) && reading.before(word, 2, &[To])
}

/// "Renamed `a` to `b`", "`a` has moved to `b`", "`a` is replaced by `b`".
pub(super) fn renamed(at: &Place<'_>) -> Option<Phrase> {
    let is_rename = matches!(at.sense(), Rename | Renamed);
    if at.in_housekeeping() || keeps_old_name(at) {
        return None;
    }
    if at.leads() || is_rename && at.continues_list() && !at.is_aside() {
        let object = object(at);
        let target = at.ahead(10, &[To, With, By]).or(at.ahead(6, &[In]).filter(|_| at.sense() == Move));
        let is_between_names = (has(at, &object, &[Flag, Interface, Name])
            || at.sense() == Move && at.before(8, &[Name]))
            && target.is_some_and(|target| at.reading.before(target, 4, &[Name, Flag, Interface]));
        // Wherever "Move `Clock` to …" leads, imports of it break.
        let is_relocated = at.sense() == Move
            && at.before(2, &[Name])
            && at.before(4, &[To])
            && !at.before(8, &[Stage, Docs, Test, Tooling])
            && at.ahead(8, &[Dependency]).is_none_or(|word| at.reading.spelling(word) == "crate");
        let counts =
            !is_expendable(at, &object) && (is_rename || (is_between_names || is_relocated) && !at.in_fix());
        return counts.then(|| at.onward(at.ahead(6, &[To, With]).map_or(3, |to| to + 1 - at.index)));
    }
    // "Functions renamed: …".
    let is_headline = at.sense() == Renamed
        && at.after(1, SURFACE)
        && at.reading.follows(at.index + 1, BOUNDARY | gap::COLON);
    let verb = at.behind(2, &[Is, Was, Been, Have]).or(is_headline.then_some(at.index)).or(at
        .ahead(1, &[To, With])
        .filter(|_| at.reading.spelling(at.index).ends_with('d'))
        .map(|_| at.index))?;
    let subject = subject(at, verb);
    let counts = !at.is_aside()
        && !at.after(3, &[Be, Not])
        && !is_expendable(at, &subject)
        && (at.sense() == Renamed
            || has(at, &subject, SURFACE)
                && at.before(5, &[Name, Flag, Interface])
                && !at.before(4, &[Promote]));
    counts.then(|| passive_start(at)..at.onward(2).end)
}

/// "`a` was split into `b` and `c`", "the arguments have been swapped".
pub(super) fn rearranged(at: &Place<'_>) -> Option<Phrase> {
    let is_exposed = match at.sense() {
        Regroup => at.after(5, &[Name, Flag]) && at.before(1, &[In]) && at.before(3, &[Name, Flag, Number]),
        _ => at.after(7, &[Interface]),
    };
    (is_exposed && at.after(2, &[Was, Been]) && !at.is_aside() && !at.in_housekeeping())
        .then(|| passive_start(at)..at.onward(2).end)
}

/// "The old name still works", "kept as an alias".
fn keeps_old_name(at: &Place<'_>) -> bool {
    at.is_near(&[Still]) && at.is_near(&[Alias, Offered, Deprecated, Support])
}

/// The words that the verb acts on.
fn object(at: &Place<'_>) -> Phrase {
    let start = at.index + 1 + usize::from(at.before(1, &[Of]));
    let end = at.reading.ahead(start, OBJECT_REACH, PAST_OBJECT).unwrap_or(usize::MAX);
    start..end.min(at.onward(OBJECT_REACH).end.max(at.clause_end(1))).max(start)
}

/// The few words before `verb`, in its sentence.
fn subject(at: &Place<'_>, verb: usize) -> Phrase {
    let earliest = verb.saturating_sub(OBJECT_REACH);
    // In "made private and the flag is removed", the subject starts after "and".
    let opens = |&word: &usize| {
        at.reading.follows(word, BOUNDARY)
            || at.reading.sense(word) == Article && at.reading.after(word, 1, &[And])
    };
    (earliest..=verb).rev().find(opens).unwrap_or(earliest)..verb
}

fn has(at: &Place<'_>, words: &Phrase, senses: &[Sense]) -> bool {
    at.reading.senses[words.clone()].iter().any(|sense| senses.contains(sense))
}

/// A flag that is unused still stops a program that is given it, so it is never expendable.
fn is_expendable(at: &Place<'_>, words: &Phrase) -> bool {
    let is_private = has(at, words, &[Internal, Closed, Test]) && !has(at, words, &[Flag, Deprecated]);
    // To remove a deprecation keeps the thing, but to remove "all deprecations" does not.
    let is_sweep = || words.clone().any(|word| at.reading.spelling(word) == "deprecations");
    is_private
        || has(at, words, EXPENDABLE)
            && !is_sweep()
            && !at.before(OBJECT_REACH, &[Public])
            && !has(at, words, &[Flag, Interface, Gate, Support, Deprecated])
}
