//! What a note is about, for when it tells of a change but no statement singles out a name.

use alloc::vec::Vec;
use core::ops::Range;

use super::names::{add_name, advice_for, is_code, names_in, sentence_of};
use super::stated::is_private;
use super::wanted::{Effect, Shape, Wanted};
use crate::language::{Action, Noun, Reading, Role, Sense, Words};
use crate::text::words::{gap, shape};
use crate::types::{Basis, Breaking, Classification, Kind};
use crate::usage::spelling::{is_capitalised, is_distinctive};

/// What comes after one of these is where or how a change happens, and not what changes.
const PREPOSITIONS: &[Sense] = {
    use Sense::*;
    &[From, Of, For, With, Without, In, Into, To, By, As, Via, When, If, Which, Before, Preposition, Like]
};

/// How many words back a preposition or a piece of advice reaches.
const REACH: usize = 24;

/// Only the first `prose` words are read; code follows them.
pub(super) fn wanted(reading: Reading<'_>, note: &Classification, prose: usize) -> Vec<Wanted> {
    let (words, opening, mut wanted) = (reading.words, reading.opening(), Vec::new());
    let is_declared = note.breaking == Some(Breaking::Declared);
    let retires = matches!(note.kind, Kind::Removal | Kind::Deprecation)
        || opening.is_some_and(|opening| opening.action.retires());
    let is_alarming = is_declared || retires;
    let is_harmless = opening.is_some_and(|opening| {
        use Action::*;
        is_private(opening) || matches!(opening.action, Add | Allow | Restore | Fix | Improve | Keep)
    });
    if prose == 0 || !is_declared && (is_harmless || !retires && !tells_of_change(reading, note)) {
        return wanted;
    }
    let first = 0..sentence_of(words, 0).end.min(prose);
    let is_lead = words.follows(first.end, gap::COLON);
    let is_spread = is_lead || is_declared && names_in(reading, first.clone()).is_empty();
    let is_aside = |word| words.after(word, REACH, PREPOSITIONS);
    let effect_at = |word| if retires && !is_aside(word) { Effect::Retired } else { Effect::Altered };

    let names = names_in(reading, if is_spread { 0..prose } else { first.clone() }).iter();
    let names = names.filter(|name| !matches!(name.role, Role::Example | Role::Replacement));
    let names = names.filter(|name| advice_for(words, name.words.start).is_none());
    // Where a name is retired outright, the others only say where it was.
    let is_reshaped = opening.is_some_and(|opening| opening.action == Action::Change);
    let needs_asides =
        (is_alarming || is_reshaped) && !(retires && names.clone().any(|name| !is_aside(name.words.start)));
    for name in names.filter(|name| needs_asides || !is_aside(name.words.start)) {
        let owner = name.owner.map(|owner| &reading.names[owner]);
        add_name(reading, name, owner, effect_at(name.words.start), &mut wanted);
    }
    place_plain_names(&mut wanted);
    let unnamed = first.filter(|&word| !is_in_name(reading, word) && advice_for(words, word).is_none());
    for word in unnamed.filter(|&word| is_alarming || is_code(words, word) && !is_aside(word)) {
        let read = if is_code(words, word) { unlisted_code } else { described };
        wanted.extend(read(words, word, effect_at(word)));
    }
    wanted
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

fn is_in_name(reading: Reading<'_>, word: usize) -> bool {
    let after = reading.names.partition_point(|name| name.words.start <= word);
    reading.names[..after].last().is_some_and(|name| name.words.contains(&word))
}

/// In "`many` is passed to `pre_load`", the plain word counts only within the distinctive one.
fn place_plain_names(all: &mut [Wanted]) {
    let is_plain = |wanted: &Wanted| {
        wanted.owners.is_empty() && !is_distinctive(&wanted.name) && !is_capitalised(&wanted.name)
    };
    let others = all.iter().filter(|wanted| !is_plain(wanted) || wanted.is_called()).take(REACH);
    let owners: Vec<_> = others.map(|wanted| wanted.name.clone()).collect();
    for wanted in all.iter_mut().filter(|wanted| is_plain(wanted) && !wanted.is_called()) {
        if wanted.effect == Effect::Altered {
            wanted.owners.clone_from(&owners);
        }
    }
}

/// Code that could be a file, a tag or part of a command, but here is all that the note gives: `res.json(a)`,
/// `<turn-dial>`, `a`/`b`, the `prune` of `widget cache prune`.
fn unlisted_code(words: Words<'_>, word: usize, effect: Effect) -> Option<Wanted> {
    let follows_code = |word: usize| is_code(words, word.wrapping_sub(1)) && is_code(words, word);
    let is_argument = |word| follows_code(word) && words.gap_before(word) == " ";
    let (spelling, start) = (words.spelling(word), words.note.words[word].start as usize);
    let rest = &words.note.text[start..];
    let text = if rest[spelling.len()..].trim_start_matches(' ').starts_with(['(', ':', '"', '\'']) {
        rest
    } else {
        spelling
    };
    let noun = match words.gap_before(word) {
        _ if is_argument(word + 1) || words.sense(word) == Sense::Literal => return None,
        _ if is_argument(word) => Some(Noun::Command),
        gap if gap != "/" && follows_code(word) => return None,
        _ => None,
    };
    Wanted::read(text, effect, noun).pop().filter(|wanted| wanted.name.len() > 2)
}

/// A word of prose that may be a name: "action handlers", "the insert and update methods", "the ssl options".
fn described(words: Words<'_>, word: usize, effect: Effect) -> Option<Wanted> {
    let (own, list) = (words.note.words[word], list_from(words, word));
    let noun = words.noun(list.end).filter(|_| !words.follows(list.end, !0));
    let is_listed = list.len() > 1 || words.follows(word, gap::COMMA);
    let is_scope = word < 2 && words.follows(word + 1, gap::COLON | gap::CLOSE) && !own.has(shape::HYPHEN);
    let is_type = own.has(shape::CAPITALISED) && !words.follows(word, gap::SENTENCE | gap::COLON);
    // Of "request builder", the first word says more.
    let opens_phrase = !words.after(word, REACH, PREPOSITIONS)
        && (words.sense(word.wrapping_sub(1)) != Sense::Plain || words.follows(word, !0));
    let is_candidate = match words.sense(word) {
        Sense::Plain | Sense::Step => noun.is_some() || is_type || opens_phrase,
        _ if is_type => words.noun(word).is_some() || words.sense(word) == Sense::Common,
        sense => is_listed && noun.is_some() && (sense.action().is_some() || sense == Sense::Common),
    };
    if !is_candidate || is_scope || own.range().len() < 3 {
        return None;
    }
    let is_family = noun == Some(Noun::Setting) && !is_listed && words.spelling(list.end).ends_with('s');
    let noun = noun.filter(|&noun| noun != Noun::Api);
    let mut wanted = Wanted::read(words.spelling(word), effect, noun).pop()?;
    wanted.is_prose = true;
    if is_family && effect == Effect::Retired {
        wanted.shape = Shape::Prefix;
    }
    // "Remove the collection insert and update methods"
    let first = (0..=word).rev().take(REACH).find(|&word| !words.follows(word, gap::COMMA))?;
    let owner = first.checked_sub(1).filter(|&owner| noun.is_some() && words.sense(owner) == Sense::Plain);
    wanted.owners.extend(owner.map(|owner| words.spelling(owner).into()));
    Some(wanted)
}

/// `word` and those that are listed after it: "a, b and c".
fn list_from(words: Words<'_>, word: usize) -> Range<usize> {
    let is_joint = |word| matches!(words.sense(word), Sense::And | Sense::Or);
    let goes_on = |&next: &usize| {
        next < words.senses.len() && (words.follows(next, gap::COMMA) || is_joint(next) || is_joint(next - 1))
    };
    word..(word + 1..).take(REACH).find(|next| !goes_on(next)).unwrap_or(word + 1)
}
