//! Compares the wording of notes.

use alloc::{string::String, vec::Vec};

use super::vocabulary::{STOCK_WORDS, UPDATE_STEMS};
use crate::groups::groups_of;
use crate::text::scan::{has_digit, starts_with_any};
use crate::types::{Entry, Fate};

/// Fewer words than this may well be written twice for different changes.
const MIN_DISTINCTIVE_WORDS: usize = 4;
/// A longer note of an update says what it is for.
const MAX_UPKEEP_WORDS: usize = 8;

/// The words, less the punctuation around them. A flag keeps its dashes and a comparison its sign.
fn words(text: &str) -> Vec<&str> {
    let words = text.split_ascii_whitespace().map(|word| word.trim_matches(|c| ".,:;!?'\"`()".contains(c)));
    words.filter(|word| !word.is_empty()).collect()
}

/// What stays of `text` when it is copied: not its letter case, punctuation or opening verb's tense.
pub(super) fn wording_key(text: &str) -> String {
    let mut words = words(text);
    if words.len() > 2 && words[0].bytes().all(|byte| byte.is_ascii_alphabetic()) {
        words[0] = words[0].trim_end_matches(['e', 'd', 's']);
    }
    words.join(" ").to_ascii_lowercase()
}

/// "Update dependencies", "NONE".
pub(super) fn is_stock(text: &str) -> bool {
    let is_stock_word = |word: &str| word.len() < 2 && !has_digit(word) || STOCK_WORDS.lookup(word).is_some();
    words(text).iter().all(|word| is_stock_word(word) || word.eq_ignore_ascii_case("n/a"))
}

/// Whether the wording alone identifies a change.
pub(super) fn is_distinctive(text: &str) -> bool {
    let words = words(text);
    // Chinese and Japanese are written without spaces, at three bytes a character.
    let length = words.len() + text.bytes().filter(|byte| (0xe3..0xf0).contains(byte)).count() / 2;
    // "Upgrade the coverage action" does not say to what.
    let is_upkeep = length <= MAX_UPKEEP_WORDS
        && words.iter().any(|word| starts_with_any(word, UPDATE_STEMS))
        && !has_digit(text);
    length >= MIN_DISTINCTIVE_WORDS && !is_upkeep && !is_stock(text) && !text.ends_with(':')
}

/// Whether `later` could be `earlier` after editing: it has half of its words, and any removal or
/// deprecation that it tells of.
pub(super) fn is_reworded(earlier: &Entry, later: &Entry) -> bool {
    let [old, new] = [earlier, later].map(|entry| entry.text.to_ascii_lowercase());
    let mut all_words = words(&old);
    let earlier_words = all_words.len();
    all_words.extend(words(&new));
    let mut kept = 0;
    for group in groups_of(&all_words) {
        let in_earlier = group.iter().filter(|&&index| index < earlier_words).count();
        kept += in_earlier.min(group.len() - in_earlier);
    }
    kept * 2 >= earlier_words && fates(earlier) & !fates(later) & GRAVE_FATES == 0
}

const GRAVE_FATES: u32 = 1 << Fate::Deprecated as u32 | 1 << Fate::Removed as u32;

fn fates(entry: &Entry) -> u32 {
    let fates = entry.classification.subjects.iter().filter_map(|subject| subject.fate);
    fates.fold(0, |set, fate| set | 1 << fate as u32)
}
