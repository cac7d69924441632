//! Turns a note into the model's input. The trainer runs this same code.

use crate::classify::reading::Reading;
use crate::classify::vocabulary::Sense::{self, *};
use crate::text::words::gap;

/// The model reads no further: a note says what it is in its first sentence or two.
pub(super) const MAX_WORDS: usize = 32;
/// The strength of a feature that counts in full.
pub const FULL: u8 = 16;
/// How much a word counts, by its distance from the note's first verb.
const STRENGTHS: [u8; MAX_WORDS] =
    [12, 10, 9, 8, 8, 7, 7, 6, 6, 6, 5, 5, 5, 5, 4, 4, 4, 4, 4, 4, 3, 3, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2];
/// A component's name before a colon has at most so many words.
const MAX_SCOPE: usize = 3;

/// One fact about a note.
#[derive(Clone, Copy)]
pub struct Feature {
    /// A hash of the fact.
    pub key: u32,
    /// How much it counts, out of [`FULL`].
    pub strength: u8,
    /// The word that it comes from, or `u8::MAX`.
    pub word: u8,
}

/// Keeps the same word's different features apart.
#[derive(Clone, Copy)]
enum Template {
    Length = 1,
    Security,
    Scope,
    Lead,
    LeadSense,
    LeadAndSense,
    Stem,
    Sense,
    Pair,
    SensePair,
}

#[inline]
fn key(template: Template, first: u32, second: u32) -> u32 {
    let joined =
        (u64::from(first) << 32 | u64::from(second)) ^ (template as u64).wrapping_mul(0xd6e8_feb8_6659_fd93);
    ((joined ^ joined >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32
}

/// Calls `emit` with each feature. `is_vulnerability` is the security rules' verdict.
#[inline]
pub(in crate::classify) fn extract(
    reading: &Reading<'_>,
    is_vulnerability: bool,
    mut emit: impl FnMut(Feature),
) {
    let count = reading.senses.len().min(MAX_WORDS);
    let (words, senses) = (&reading.note.words[..count], &reading.senses[..count]);
    let mut emit = |key, strength, word: usize| emit(Feature { key, strength, word: word as u8 });
    emit(key(Template::Length, 0, 0), FULL, usize::MAX);
    emit(key(Template::Length, 1, (count + 1).ilog2()), FULL / 2, usize::MAX);
    if is_vulnerability {
        emit(key(Template::Security, 0, 0), 2 * FULL, usize::MAX);
    }
    let Some(lead) = lead(reading) else { return };
    let lead_sense = senses[lead] as u32;
    emit(key(Template::Lead, token(reading, lead), 0), FULL, lead);
    emit(key(Template::LeadSense, lead_sense, 0), FULL, lead);

    let mut seen = [false; 256];
    let (mut previous, mut previous_sense) = (0, u32::MAX);
    for (index, (word, &sense)) in words.iter().zip(senses).enumerate() {
        let token = token(reading, index);
        if index < lead {
            emit(key(Template::Scope, sense as u32, 0), FULL / 2, index);
        }
        if word.follows(gap::SENTENCE) || index == lead {
            (previous, previous_sense) = (0, u32::MAX);
        }
        let strength = STRENGTHS[index.saturating_sub(lead)];
        emit(key(Template::Stem, token, 0), strength, index);
        emit(key(Template::Pair, previous, token), strength, index);
        emit(key(Template::SensePair, previous_sense, sense as u32), strength, index);
        if !core::mem::replace(&mut seen[sense as usize], true) {
            emit(key(Template::Sense, sense as u32, 0), strength + 4, index);
            emit(key(Template::LeadAndSense, lead_sense, sense as u32), strength, index);
        }
        (previous, previous_sense) = (token, sense as u32);
    }
}

/// The key that tells whether the model knows a word.
pub(super) fn word_key(reading: &Reading<'_>, index: usize) -> u32 {
    key(Template::Stem, token(reading, index), 0)
}

/// The first word after any "component:" or "[component]".
fn lead(reading: &Reading<'_>) -> Option<usize> {
    let words = reading.note.words;
    let opens_bracket = words.first()?.follows(gap::OPEN);
    let ends_scope = if opens_bracket { gap::COLON | gap::CLOSE } else { gap::COLON };
    let is_verb = |sense: &Sense| matches!(sense, Add | Fix | Remove | Removed | Deprecate | Bump | Update);
    let lead = words.iter().take(MAX_SCOPE + 1).skip(1).position(|word| word.follows(ends_scope));
    Some(lead.map_or(0, |scope| scope + 1)).filter(|_| !is_verb(&reading.senses[0])).or(Some(0))
}

/// A word's first letters, which stand for all its forms. Names and numbers are one token each, since
/// they mean nothing in another project.
#[inline]
fn token(reading: &Reading<'_>, index: usize) -> u32 {
    match reading.senses[index] {
        sense @ (Name | Flag | Version | Number | Url | Advisory) => sense as u32 + 1,
        _ => reading.note.words[index].hash,
    }
}
