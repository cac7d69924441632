//! What a note is about, for when it tells of a change but no statement singles out a name.

use alloc::vec::Vec;

use super::names::add_name;
use super::stated::is_private;
use super::unlisted::{described, is_marked, marked};
use super::wanted::{Effect, Shape, Wanted};
use super::wording::{REACH, advice_for, is_aside, is_in_name, names_in, sentence_of};
use crate::language::{Action, Reading, Role, Sense};
use crate::text::words::gap;
use crate::types::{Basis, Breaking, Classification, Kind};
use crate::usage::spelling::{is_capitalised, is_distinctive};

/// Only the first `prose` words are read; code follows them.
pub(super) fn wanted(reading: Reading<'_>, note: &Classification, prose: usize) -> Vec<Wanted> {
    let (words, mut wanted) = (reading.words, Vec::new());
    let action = reading.opening().map(|opening| opening.action);
    let is_declared = note.breaking == Some(Breaking::Declared);
    let retires =
        matches!(note.kind, Kind::Removal | Kind::Deprecation) || action.is_some_and(Action::retires);
    if prose == 0 || !is_declared && (is_harmless(reading) || !retires && !tells_of_change(reading, note)) {
        return wanted;
    }
    let first = 0..sentence_of(words, 0).end.min(prose);
    let is_lead = words.follows(first.end, gap::COLON);
    let is_spread = is_lead || is_declared && names_in(reading, first.clone()).is_empty();
    let scope = if is_spread { 0..prose } else { first.clone() };
    let effect_at = |word| if retires && !is_aside(words, word) { Effect::Retired } else { Effect::Altered };

    let names = names_in(reading, scope.clone()).iter().filter(|name| {
        !matches!(name.role, Role::Example | Role::Replacement)
            && !words.after(name.words.start, 2, &[Sense::Throw, Sense::Raise])
            && advice_for(words, name.words.start).is_none()
    });
    // Where a name is retired outright, the others only say where it was.
    let has_subject = names.clone().any(|name| !is_aside(words, name.words.start));
    let needs_asides = !(retires && has_subject)
        && (is_declared
            || retires
            || note.breaking.is_some() && !has_subject
            || matches!(action, Some(Action::Change | Action::ChangeDefault)));
    for name in names.filter(|name| needs_asides || !is_aside(words, name.words.start)) {
        let owner = name.owner.map(|owner| &reading.names[owner]);
        add_name(reading, name, owner, effect_at(name.words.start), &mut wanted);
    }
    place_plain_names(&mut wanted);
    let rest = if is_lead { scope } else { first.clone() };
    for word in rest.filter(|&word| !is_in_name(reading, word) && advice_for(words, word).is_none()) {
        wanted.extend(match is_marked(words, word) {
            true if needs_asides || !is_aside(words, word) => marked(words, word, effect_at(word)),
            false if (is_declared || retires) && first.contains(&word) => {
                described(words, word, effect_at(word))
            }
            _ => None,
        });
    }
    wanted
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
    note.kind == Kind::Change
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
