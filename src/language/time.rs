//! When a clause's action happens, and in which version.

use super::clause::Clause;
use super::statement::{Action, When};
use super::vocabulary::Sense::*;
use super::words::Words;
use crate::text::words::gap;

/// Anything longer is a hash or a date.
const MAX_VERSION: usize = 16;

/// `is_dated` says that the note gives a version for the action, or has just deprecated something.
pub(super) fn when_of(clause: &Clause, action: Action, is_dated: bool) -> When {
    // With nothing about when, "will no longer be served" and "will throw" speak of this release.
    let is_plan = !clause.says(NoLonger)
        && (action.retires()
            || action.is_stage()
            || matches!(action, Action::Add | Action::Lock | Action::ChangeDefault | Action::RaiseMinimum));
    let is_later = clause.says(Will) && (is_dated || is_plan)
        || clause.says(Future)
        || clause.rest.has(Future)
        || clause.says(May) && is_dated && action.retires();
    let is_earlier = clause.rest.has(Since) && action != Action::Remove && clause.is_passive();
    match clause.sense() {
        Removal => When::Future,
        Gone if is_dated => When::Future,
        _ if clause.says(Now) => When::Now,
        _ if is_later => When::Future,
        _ if is_earlier || clause.says(Previously) => When::Earlier,
        _ => When::Now,
    }
}

/// "Rows could be dropped". A warning that something may break is news all the same.
pub(super) fn is_possibility(clause: &Clause, action: Action) -> bool {
    clause.says(May) && !clause.says(Now) && !matches!(action, Action::Break | Action::Demand)
}

/// The word that gives the release in which the action happens, or the new minimum.
pub(super) fn version_of(clause: &Clause, action: Action, words: Words<'_>) -> Option<usize> {
    if action == Action::RaiseMinimum {
        return clause.result.version.or(clause.object.version).or(clause.subject.version).or(clause.version);
    }
    clause.version.filter(|&word| {
        let number = words.spelling(word).trim_start_matches(['v', 'V']);
        // "In 3 releases", "#12".
        let is_count = !words.follows(word + 1, !0) && matches!(words.sense(word + 1), Plain | Release);
        let is_other = words.follows(word, gap::SIGIL) || number.len() > 3 || is_count;
        number.len() <= MAX_VERSION
            && number.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'x'))
            && (words.sense(word) == Version || !is_other)
    })
}
