//! One of a note's names to what is wanted, with the owner, API group and kinds that the words around it give.

use alloc::{format, string::String, vec::Vec};
use core::ops::Range;

use super::wanted::{Effect, Shape, Wanted};
use crate::language::{Form, Name, Noun, Reading, Role, Sense, Words};
use crate::text::words::{gap, shape};
use crate::usage::scan::file_name;
use crate::usage::spelling::is_distinctive;

/// What Prometheus adds to the name of a histogram or summary.
pub(crate) const SERIES_SUFFIXES: [&str; 3] = ["_bucket", "_count", "_sum"];

/// A sentence is read this many words to either side, which keeps a note without full stops linear.
const REACH: usize = 60;

/// The words of the sentence that holds `word`.
pub(super) fn sentence_of(words: Words<'_>, word: usize) -> Range<usize> {
    let starts = |&word: &usize| words.follows(word, gap::SENTENCE);
    let start = (0..=word).rev().take(REACH).find(starts).unwrap_or(word.saturating_sub(REACH));
    let end = (word + 1..).take(REACH).find(starts).unwrap_or(word + REACH);
    start..end.min(words.senses.len())
}

/// The names that start within `words`.
pub(super) fn names_in<'a>(reading: Reading<'a>, words: Range<usize>) -> &'a [Name] {
    let from = |word| reading.names.partition_point(|name| name.words.start < word);
    &reading.names[from(words.start)..from(words.end.max(words.start))]
}

pub(super) fn is_code(words: Words<'_>, word: usize) -> bool {
    words.note.words.get(word).is_some_and(|word| word.has(shape::CODE))
}

/// The verb that makes `word` part of what to use from now on.
pub(super) fn advice_for(words: Words<'_>, word: usize) -> Option<usize> {
    let senses = [Sense::Use, Sense::Switch, Sense::Favor, Sense::Instead];
    words.behind(word, REACH, &senses).filter(|&advice| words.sense(advice) != Sense::Instead)
}

/// One way to call it changes, while the name stays: "the `turn(a, b)` signature", "`turn(a)` is now `turn(a, b)`".
fn is_overload(reading: Reading<'_>, name: &Name) -> bool {
    let (words, next) = (reading.words, name.words.end);
    let mut later = names_in(reading, next..next + REACH).iter();
    words.sense(next) == Sense::Contract && words.noun(next).is_none()
        || words.note.text[name.text.end..].starts_with('(')
            && later
                .any(|new| new.role == Role::Replacement && reading.spelling(new) == reading.spelling(name))
}

pub(super) fn add_name(
    reading: Reading<'_>,
    name: &Name,
    owner: Option<&Name>,
    effect: Effect,
    all: &mut Vec<Wanted>,
) {
    let words = reading.words;
    let owners = owner.map(|owner| read(reading, owner, effect)).unwrap_or_default();
    // What goes in "the `v1beta1` Timer API" is the version.
    if let Some(version) =
        owner.filter(|_| name.noun == Some(Noun::Api) && owners.iter().any(|it| it.shape == Shape::Api))
    {
        return add_name(reading, version, None, effect, all);
    }
    let is_overload = is_overload(reading, name);
    let effect = match effect {
        _ if is_overload => Effect::Altered,
        // `impl Trait for Dial` goes, and `Dial` stays.
        Effect::Retired
            if words.spelling(name.words.start.wrapping_sub(1)) == "for"
                && is_code(words, name.words.start - 1) =>
        {
            Effect::Altered
        }
        Effect::Retired if words.spelling(name.words.end).starts_with("re-export") => Effect::Moved,
        effect => effect,
    };
    for mut wanted in read(reading, name, effect) {
        if wanted.shape == Shape::Api {
            let beside = names_in(reading, sentence_of(words, name.words.start)).iter();
            let kinds = beside.filter(|name| name.form == Form::UpperCamel && name.noun != Some(Noun::Gate));
            wanted.owners = kinds.map(|name| reading.spelling(name).into()).collect();
            let group = &words.note.text[name.api_group.clone()];
            if !group.is_empty() && !wanted.name.contains('/') {
                wanted.name = format!("{group}/{}", wanted.name);
                wanted.label.clone_from(&wanted.name);
            }
        } else if wanted.owners.is_empty() {
            wanted
                .owners
                .extend(owners.iter().map(|owner| owner.name.clone()).filter(|owner| *owner != wanted.name));
        }
        if is_overload && wanted.is_called() {
            wanted.arguments.end = wanted.arguments.start + 1;
        } else if wanted.effect == Effect::Retired || wanted.arguments.start == 1 {
            wanted.arguments.start = 0;
        }
        all.extend(other_spellings(&wanted, &owners));
        if !wanted.is_prose || is_distinctive(&wanted.name) || wanted.effect == Effect::Retired {
            all.push(wanted);
        }
    }
}

/// A plugin's short name, a metric's series, a flag that the note writes without dashes, and the owner of an option that may be unset.
fn other_spellings(wanted: &Wanted, owners: &[Wanted]) -> Vec<Wanted> {
    let named = |name: String, shape| Wanted { name, shape, ..wanted.clone() };
    match wanted.noun {
        Some(Noun::Part) if wanted.name.contains('/') => {
            [named(file_name(&wanted.name).into(), Shape::Symbol)].into()
        }
        Some(Noun::Metric) if wanted.name.contains('_') => {
            SERIES_SUFFIXES.map(|end| named(wanted.name.clone() + end, wanted.shape)).into()
        }
        Some(Noun::Flag) if wanted.shape != Shape::Flag => [named(wanted.label.clone(), Shape::Flag)].into(),
        _ if wanted.effect == Effect::Default && !wanted.is_called() => {
            let unset = |owner: &String| Wanted {
                label: wanted.label.clone(),
                unset: wanted.name.clone(),
                owners: owners.first().map(|owner| owner.owners.clone()).unwrap_or_default(),
                ..Wanted::new(owner, Shape::Symbol, Effect::Altered)
            };
            wanted.owners.iter().map(unset).collect()
        }
        _ => Vec::new(),
    }
}

/// A name, read from where its code starts, so that `a::{B, C}::new("x")` is whole.
fn read(reading: Reading<'_>, name: &Name, effect: Effect) -> Vec<Wanted> {
    let text = reading.words.note.text;
    let start = match text[..name.text.start].strip_suffix('{') {
        Some(before) => {
            before.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || "_:.".contains(c)).len()
        }
        None => name.text.start,
    };
    let mut wanted = Wanted::read(&text[start..], effect, name.noun);
    for wanted in &mut wanted {
        wanted.is_prose = !name.is_code && !name.is_evident();
    }
    wanted
}
