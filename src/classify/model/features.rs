//! Turns a note into the model's input. The trainer runs this same code.

use alloc::vec::Vec;

use super::opening::{lead, stated_kind};
use crate::classify::reading::Reading;
use crate::classify::vocabulary::Sense::*;
use crate::classify::{Findings, breaking::Verdict};
use crate::text::lexicon::{HASH_SEED, hash_step};
use crate::text::words::gap;

/// The model reads no further: a note says what it is in its first sentence or two.
pub(super) const MAX_WORDS: usize = 24;
/// The strength of a feature that counts in full.
pub const FULL: u8 = 16;
/// How much a word counts, by its distance from the note's first verb.
const STRENGTHS: [u8; MAX_WORDS] = [12, 10, 9, 8, 8, 7, 7, 6, 6, 6, 5, 5, 5, 5, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4];
/// Further on, pairs of words cost time and add no accuracy.
const PAIRED_WORDS: usize = 8;
const STEM_LENGTH: usize = 5;
const NO_WORD: usize = MAX_WORDS;
/// The feature that every note has.
pub const BIAS_KEY: u32 = key(Template::Bias, 0, 0);

/// One fact about a note.
#[derive(Clone, Copy)]
pub struct Feature {
    /// A hash of the fact.
    pub key: u32,
    /// How much it counts, out of [`FULL`].
    pub strength: u8,
    /// The word that it comes from, or one past the last that the model reads.
    pub word: u8,
}

/// Keeps the same word's different features apart.
#[derive(Clone, Copy)]
enum Template {
    Bias = 1,
    Length,
    Vulnerability,
    Breakage,
    StatedKind,
    LaterLeadSense,
    Scope,
    Lead,
    LeadSense,
    LeadAndSense,
    Stem,
    Sense,
    Pair,
}

#[inline]
const fn key(template: Template, first: u32, second: u32) -> u32 {
    let joined =
        ((first as u64) << 32 | second as u64) ^ (template as u64).wrapping_mul(0xd6e8_feb8_6659_fd93);
    ((joined ^ joined >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32
}

/// Replaces `features` with those of the note.
pub(in crate::classify) fn extract(reading: &Reading<'_>, findings: &Findings, features: &mut Vec<Feature>) {
    let count = reading.senses.len().min(MAX_WORDS);
    features.clear();
    let mut emit = |key, strength, word: usize| features.push(Feature { key, strength, word: word as u8 });
    emit(BIAS_KEY, FULL, NO_WORD);
    emit(key(Template::Length, (count + 1).ilog2(), 0), FULL / 2, NO_WORD);
    if count == 0 {
        return;
    }
    if findings.vulnerability.is_some() {
        emit(key(Template::Vulnerability, 0, 0), 2 * FULL, NO_WORD);
    }
    if let Verdict::Breaks { trigger, .. } = findings.breakage {
        emit(key(Template::Breakage, reading.sense(trigger) as u32, 0), FULL, trigger.min(NO_WORD));
    }
    if let Some(kind) = stated_kind(reading, findings) {
        emit(key(Template::StatedKind, kind as u32, 0), 2 * FULL, NO_WORD);
    }
    let lead = lead(reading);
    let lead_sense = reading.sense(lead) as u32;
    emit(key(Template::Lead, stem(reading, lead), 0), FULL, lead);
    emit(key(Template::LeadSense, lead_sense, 0), FULL, lead);

    let mut seen = [false; 256];
    let mut previous = 0;
    for (index, (word, &sense)) in reading.note.words.iter().zip(&reading.senses[..count]).enumerate() {
        let (stem, sense) = (stem(reading, index), sense as u32);
        if index < lead {
            emit(key(Template::Scope, sense, 0), FULL / 2, index);
            emit(key(Template::Sense, sense, 0), FULL / 2, index);
            continue;
        }
        if index > lead && word.follows(gap::SENTENCE) {
            previous = 0;
            emit(key(Template::LaterLeadSense, sense, 0), FULL / 2, index);
        }
        let strength = STRENGTHS[index - lead];
        emit(key(Template::Stem, stem, 0), strength, index);
        if index < lead + PAIRED_WORDS {
            emit(key(Template::Pair, previous, stem), strength, index);
        }
        if !core::mem::replace(&mut seen[sense as usize], true) {
            emit(key(Template::Sense, sense, 0), strength + FULL / 4, index);
            emit(key(Template::LeadAndSense, lead_sense, sense), strength, index);
        }
        previous = stem;
    }
}

/// The key that tells whether the model knows a word.
pub(super) fn word_key(reading: &Reading<'_>, index: usize) -> u32 {
    key(Template::Stem, stem(reading, index), 0)
}

/// An unlisted word's first letters stand for all its forms. Names and numbers are one token each, since
/// they mean nothing in another project.
#[inline]
fn stem(reading: &Reading<'_>, index: usize) -> u32 {
    let word = &reading.note.words[index];
    match reading.senses[index] {
        sense @ (Name | Flag | Version | Number | Url | Advisory) => sense as u32 + 1,
        Plain => (reading.note.text.as_bytes()[word.range()].first_chunk::<STEM_LENGTH>())
            .map_or(word.hash, |letters| letters.iter().fold(HASH_SEED, |hash, &byte| hash_step(hash, byte))),
        _ => word.hash,
    }
}
