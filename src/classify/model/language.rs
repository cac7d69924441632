//! Tells when the model is out of its depth: it was trained on English alone.

use super::features::{MAX_WORDS, word_key};
use super::table::Table;
use crate::classify::reading::Reading;
use crate::classify::vocabulary::Sense::*;
use crate::text::words::shape;

/// About how often the commonest kind is right.
const GUESS: f32 = 0.3;
/// A Chinese or Japanese "word" is a whole run of characters, about this many bytes to an English word.
const BYTES_PER_WORD: usize = 8;

/// The most confidence that the note allows, if it is in another language or has too few known words.
pub(super) fn confidence_ceiling(table: &Table, reading: &Reading<'_>) -> Option<f32> {
    let words = || reading.note.words.iter().zip(reading.senses).take(MAX_WORDS).enumerate();
    let (mut english, mut foreign, mut unlisted) = (0, 0, 0);
    for (_, (word, sense)) in words() {
        match sense {
            Plain if word.has(shape::NON_ASCII) => foreign += word.range().len().div_ceil(BYTES_PER_WORD),
            Plain => unlisted += 1,
            Foreign => foreign += 1,
            Name | Flag | Version | Number | Url => {}
            _ => english += 1,
        }
    }
    // One word such as "de" may be a name, but not among several unknown ones.
    if foreign > english || foreign > 0 && foreign == english && unlisted > 1 {
        return Some(GUESS);
    }
    if english * 4 > unlisted {
        return None;
    }
    let is_known = |index| table.has(word_key(reading, index));
    let known = words().filter(|&(index, (_, &sense))| sense == Plain && is_known(index)).count();
    ((english + known) * 3 <= unlisted).then_some(GUESS)
}
