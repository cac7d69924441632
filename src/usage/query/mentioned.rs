//! What a note is about, for when it tells of a change but no statement singles out a name.

use alloc::vec::Vec;
use core::ops::Range;

use super::names::add_name;
use super::stated::{effect_of, is_change, is_private};
use super::unlisted::{described, is_marked, marked};
use super::wanted::{Effect, Shape, Wanted};
use super::wording::{REACH, advice_for, is_aside, is_code, is_in_name, is_outcome, names_in, sentence_of};
use crate::language::{Action, NameRole, Noun, Reading, Sense};
use crate::text::words::gap;
use crate::types::{Basis, Breaking, Classification, Kind};
use crate::usage::spelling::{is_capitalised, is_distinctive};

/// The words that tell of a change.
struct Passage {
    words: Range<usize>,
    /// Up to this word, plain words may be names too.
    plain_end: usize,
    action: Action,
    /// Names that only say where the change is are wanted even beside its subject.
    is_broad: bool,
}

/// Reads how the note opens. Only the first `prose` words are read; code follows them.
pub(super) fn wanted(reading: Reading<'_>, note: &Classification, prose: usize) -> Vec<Wanted> {
    let (words, mut wanted) = (reading.words, Vec::new());
    let mut action = reading.opening().map_or(Action::Behave, |opening| opening.action);
    if matches!(note.kind, Kind::Removal | Kind::Deprecation) && !action.retires() {
        action = Action::Remove;
    }
    let (is_declared, retires) = (note.breaking == Some(Breaking::Declared), action.retires());
    if prose == 0 || !is_declared && (is_harmless(reading) || !retires && !tells_of_change(reading, note)) {
        return wanted;
    }
    let first = 0..sentence_of(words, 0).end.min(prose);
    let is_lead = words.follows(first.end, gap::COLON);
    let is_listing = retires && words.follows(first.end, gap::LINE);
    let is_spread = is_lead || (is_declared || is_listing) && names_in(reading, first.clone()).is_empty();
    // A plain fix may remove or replace something, but seldom what users call.
    let is_fix = note.kind == Kind::Fix && note.basis != Basis::Wording && note.breaking.is_none();
    let passage = Passage {
        words: 0..if is_spread { prose } else { first.end },
        plain_end: if is_declared || retires && !is_fix { first.end } else { 0 },
        action,
        is_broad: is_declared
            || retires && !is_fix
            || matches!(action, Action::Change | Action::ChangeDefault),
    };
    add_passage(reading, note, &passage, &mut wanted);
    // A command that gains something runs as before.
    wanted.retain(|wanted| action != Action::Add || wanted.noun != Some(Noun::Command));
    wanted
}

/// Reads the further changes, past the one that the note opens with.
pub(super) fn add_later(reading: Reading<'_>, note: &Classification, all: &mut Vec<Wanted>) {
    let (opening, is_declared) =
        (reading.opening().map(|it| it.verb), note.breaking == Some(Breaking::Declared));
    for statement in reading.statements.iter().filter(|it| it.targets.is_empty() && Some(it.verb) != opening)
    {
        let (words, action) = (statement.span.clone(), statement.action);
        let is_told = match action {
            Action::Behave | Action::Demand | Action::Break => false,
            _ => is_declared || action.retires() && is_change(note),
        };
        if is_told
            && words.len() < REACH
            && !is_code(reading.words, statement.verb)
            && effect_of(reading, statement, note).is_some()
        {
            let plain_end = if action.retires() { words.end } else { 0 };
            add_passage(reading, note, &Passage { words, plain_end, action, is_broad: is_declared }, all);
        }
    }
}

fn add_passage(reading: Reading<'_>, note: &Classification, passage: &Passage, all: &mut Vec<Wanted>) {
    let (words, start, retires) = (reading.words, all.len(), passage.action.retires());
    let effect_at = |word| if retires && !is_aside(words, word) { Effect::Retired } else { Effect::Altered };
    let is_old = |word| advice_for(words, word).is_none() && !is_outcome(words, word, passage.action);
    let names = names_in(reading, passage.words.clone()).iter().filter(|name| {
        !matches!(name.role, NameRole::Example | NameRole::Replacement)
            && !words.after(name.words.start, 2, &[Sense::Throw, Sense::Raise])
            && is_old(name.words.start)
    });
    // Where a name is retired outright, the others only say where it was.
    let has_subject = names.clone().any(|name| !is_aside(words, name.words.start));
    let needs_asides =
        !(retires && has_subject) && (passage.is_broad || note.breaking.is_some() && !has_subject);
    for name in names.filter(|name| needs_asides || !is_aside(words, name.words.start)) {
        let owner = name.owner.map(|owner| &reading.names[owner]);
        add_name(reading, name, owner, effect_at(name.words.start), all);
    }
    place_plain_names(&mut all[start..]);
    for word in passage.words.clone().filter(|&word| !is_in_name(reading, word) && is_old(word)) {
        all.extend(match is_marked(words, word) {
            true if needs_asides || !is_aside(words, word) => marked(words, word, effect_at(word)),
            false if word < passage.plain_end => described(words, word, effect_at(word)),
            _ => None,
        });
    }
}

fn is_harmless(reading: Reading<'_>) -> bool {
    use Action::*;
    let opening = reading.opening();
    opening
        .is_some_and(|it| is_private(it) || matches!(it.action, Add | Allow | Restore | Fix | Improve | Keep))
}

/// It is filed as a change, or it opens with a name and says what that returns or takes.
fn tells_of_change(reading: Reading<'_>, note: &Classification) -> bool {
    let is_signature = reading.names.first().is_some_and(|name| {
        name.words.start < 2 && reading.words.before(name.words.start, 8, &[Sense::Return, Sense::Take])
    });
    note.kind == Kind::Change && note.basis != Basis::Wording
        || note.breaking.is_some() && note.kind != Kind::Fix
        || note.basis == Basis::Wording && is_signature
}

/// In "`many` is passed to `pre_load`", the plain word counts only within the distinctive one.
fn place_plain_names(all: &mut [Wanted]) {
    let is_plain = |wanted: &Wanted| {
        wanted.shape == Shape::Symbol
            && wanted.owners.is_empty()
            && !wanted.is_called()
            && !is_distinctive(&wanted.name)
            && !is_capitalised(&wanted.name)
    };
    let owners: Vec<_> =
        all.iter().filter(|it| !is_plain(it)).take(REACH).map(|it| it.name.clone()).collect();
    for wanted in all.iter_mut().filter(|wanted| is_plain(wanted) && wanted.effect == Effect::Altered) {
        wanted.owners.clone_from(&owners);
    }
}
