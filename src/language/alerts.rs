//! Set phrases that warn wherever they stand in a sentence: "breaking change", "before upgrading".

use alloc::vec::Vec;
use core::ops::Range;

use super::statement::{Action, Statement, When};
use super::vocabulary::Sense::{self, *};
use super::weaknesses::weakness_at;
use super::words::{BOUNDARY, Words};
use crate::text::scan::starts_with_any;
use crate::text::words::gap;

/// The words of a set phrase, and whether it says the opposite.
type Alert = (Range<usize>, bool);

pub(super) fn find_alerts(words: Words<'_>, statements: &mut Vec<Statement>) {
    for (verb, &sense) in words.senses.iter().enumerate().filter(|(_, sense)| sense.may_alert()) {
        let (action, alert) = match sense {
            Legacy | Existing | Previously => (Action::Break, way_back(words, verb).zip(Some(false))),
            Upgrade | Rely | You | Your => (Action::Demand, address(words, verb).zip(Some(false))),
            Breaking | NonBreaking | Break | Incompatible | Compatible | Change => {
                (Action::Break, breakage(words, verb))
            }
            _ => (Action::Vulnerability, weakness_at(words, verb)),
        };
        let Some((span, negated)) = alert else { continue };
        // "No breaking changes, except …" denies nothing.
        if negated
            && action == Action::Break
            && words.ahead(verb, 3, &[Preposition, And]).is_some_and(|word| words.is_contrast(word))
        {
            continue;
        }
        let mut statement = Statement { negated, ..Statement::new(action, verb, span) };
        if action != Action::Vulnerability && !negated {
            // "Fix a breaking change" undoes it, but "This fix has breaking changes" does not.
            let undoing =
                words.behind(statement.span.start, 8, &[Fix, Prevent, Restore, Revert, Without, When]);
            statement.conditional =
                undoing.is_some_and(|undoing| reaches(words, undoing, statement.span.start));
            if words.after(verb, 12, &[Future]) || words.before(verb, 6, &[Future]) {
                statement.when = When::Future;
            }
        }
        statements.push(statement);
    }
}

/// Whether the word at `undoing` governs the phrase at `start`. In "Fix `x`, which is a breaking change", it does not.
fn reaches(words: Words<'_>, undoing: usize, start: usize) -> bool {
    let is_stated = words.after(start, 2, &[Is]);
    let is_apart =
        words.sense(undoing) != When || (undoing + 1..start).any(|word| words.follows(word, gap::COMMA));
    // In "This fix has …" and "Has fixes and …", the word is a noun.
    let is_noun = words.after(undoing, 1, &[This]) || words.before(undoing, 1, &[And]);
    !(is_noun || is_stated && is_apart)
}

fn between(one: usize, other: usize) -> Range<usize> {
    one.min(other)..one.max(other) + 1
}

/// "A breaking change", "not backward compatible", "(API change)"; and "non-breaking", which denies it.
fn breakage(words: Words<'_>, at: usize) -> Option<Alert> {
    let behind = |reach, senses: &[Sense]| words.behind(at, reach, senses);
    let (not, backward) = (behind(3, &[Not, No]), behind(1, &[Backward]));
    let has_prefix = words.spelling(at).contains('-');
    // "With older …", "with releases before …", "with v1".
    let with_earlier = || {
        let with = words.ahead(at, 1, &[With])?;
        words.ahead(with, 2, &[Existing, Legacy, Before, Previously]).or(words.ahead(with, 1, &[Version]))
    };
    let other = match words.sense(at) {
        Break => {
            let compatibility =
                words.spelling(at + 1).eq_ignore_ascii_case("compatibility").then_some(at + 1);
            backward.or(words.ahead(at, 1, &[Backward])).or(compatibility)?
        }
        Breaking => {
            // "Add breaking change detection" is about a tool.
            let adds =
                behind(4, &[Add]).is_some_and(|verb| !starts_with_any(words.spelling(verb), &["introduc"]));
            let is_stated =
                behind(2, &[Is, Not]).filter(|_| not.is_some() || words.after(at, 4, &[This, Change]));
            let other = backward.or(words.ahead(at, 3, &[Change])).or(is_stated);
            other.filter(|_| not.is_some() || !adds && !words.after(at, 4, &[Support, Docs, For, Of]))?
        }
        NonBreaking => {
            let is_stated =
                words.before(at, 1, &[Change]) || words.after(at, 2, &[Is]) || words.follows(at, gap::OPEN);
            return is_stated.then(|| (at..at + 1, true));
        }
        Incompatible if has_prefix => at,
        Incompatible => behind(1, &[Backward, Now])
            .or(words.ahead(at, 2, &[Change]))
            .or_else(with_earlier)
            .or(behind(2, &[May]))?,
        Compatible if not.is_some() && (backward.is_some() || has_prefix || with_earlier().is_some()) => {
            return Some((between(not?, at), false));
        }
        Compatible => {
            return ((backward.is_some() || has_prefix) && words.after(at, 3, &[Is]))
                .then(|| (at..at + 1, true));
        }
        _ => behind(1, &[Interface, Contract]).filter(|&what| {
            starts_with_any(words.spelling(what), &["api", "behavio"])
                && words.follows(what, BOUNDARY | gap::OPEN)
                && words.follows(at + 1, gap::CLOSE | gap::COLON)
        })?,
    };
    Some((between(at, other), not.is_some()))
}

/// The note turns to those who must act: "before upgrading", "if you rely on", "update your".
fn address(words: Words<'_>, at: usize) -> Option<Range<usize>> {
    let other = match words.sense(at) {
        Your => {
            let verb = words.behind(at, 1, &[Update, Switch, Change]);
            return verb.map(|verb| verb..at + 1 + usize::from(!words.follows(at + 1, BOUNDARY)));
        }
        Rely => words.behind(at, 4, &[You]).filter(|_| !words.after(at, 4, &[Can, Should, Not, Longer, To])),
        Upgrade => words.behind(at, 2, &[Before]).filter(|&before| {
            words.follows(before, BOUNDARY) || words.after(at, 30, &[You, Should, Must, Need])
        }),
        // "If you set `x`, please …" asks for something, whatever the verb.
        _ if words.after(at, 1, &[If]) => {
            let request = words.ahead(at, 24, &[Should, Must, Need]);
            let is_binding = |&word: &usize| word > at + 2 && !words.before(word, 3, &[See, Bug, Enable]);
            let sentence =
                |word: usize| (word + 1..word + 4).take_while(|&next| !words.follows(next, BOUNDARY));
            let end = request.filter(is_binding).and_then(|word| sentence(word).last());
            end.or(words.ahead(at, 2, &[Was, Previously, Still]))
        }
        // "For plugin developers: …".
        _ => words
            .behind(at, 3, &[For])
            .filter(|&start| words.follows(start, BOUNDARY) && words.follows(at + 1, gap::COLON)),
    };
    other.map(|other| between(at, other))
}

/// "To restore the previous behavior, …" tells of a change that some will have to undo.
fn way_back(words: Words<'_>, old: usize) -> Option<Range<usize>> {
    let at = words.ahead(old, 2, &[Contract])?;
    let verb = words.behind(old, 3, &[Keep, Restore, Ensure, Revert, Back, Be])?;
    let is_offered = words.after(verb, 2, &[Can])
        || words.before(at, 1, &[By])
        || words.after(verb, 1, &[To]) && words.follows(at + 1, gap::COMMA | BOUNDARY);
    (is_offered && starts_with_any(words.spelling(at), &["behavio"])).then(|| between(verb, at))
}
