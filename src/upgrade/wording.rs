//! Compares the wording of notes.

use alloc::vec::Vec;

use super::order::Keys;
use super::vocabulary::{STOCK_WORDS, UPDATE_STEMS};
use crate::text::scan::{has_digit, is_number, skip_end, starts_with_any, tokens, trim};
use crate::types::{Entry, Fate};

/// Fewer words than this may well be written twice for different changes.
const MIN_DISTINCTIVE_WORDS: usize = 4;
/// A longer note of an update says what it is for.
const MAX_UPKEEP_WORDS: usize = 8;

/// The words, less the punctuation around them. A flag keeps its dashes and a comparison its sign.
fn words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for word in tokens(text) {
        let word = trim(word, b".,:;!?'\"`()");
        if !word.is_empty() {
            words.push(word);
        }
    }
    words
}

/// Adds what stays of `text` when it is copied: not its letter case, punctuation or opening verb's tense.
pub(super) fn push_wording(keys: &mut Keys, text: &str) {
    let start = keys.bytes.len();
    let words = words(text);
    for (index, &word) in words.iter().enumerate() {
        let is_verb = index == 0 && words.len() > 2 && word.bytes().all(|byte| byte.is_ascii_alphabetic());
        keys.push(if is_verb { skip_end(word, b"eds") } else { word }.as_bytes()).push(b" ");
    }
    keys.bytes[start..].make_ascii_lowercase();
}

/// "Update dependencies", "NONE".
pub(super) fn is_stock(text: &str) -> bool {
    let is_stock_word = |word: &str| word.len() < 2 && !is_number(word) || STOCK_WORDS.lookup(word).is_some();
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
    let mut keys = Keys::default();
    let mut push_all = |entry: &Entry| {
        let words = words(&entry.text);
        words.iter().for_each(|word| keys.push(word.as_bytes()).close());
        words.len()
    };
    let earlier_words = push_all(earlier);
    push_all(later);
    keys.bytes.make_ascii_lowercase();
    let mut kept = 0;
    keys.each_group(&mut |group| {
        let in_earlier = group.iter().filter(|&&index| index < earlier_words).count();
        kept += in_earlier.min(group.len() - in_earlier);
    });
    kept * 2 >= earlier_words && fates(earlier) & !fates(later) & GRAVE_FATES == 0
}

const GRAVE_FATES: u32 = 1 << Fate::Deprecated as u32 | 1 << Fate::Removed as u32;

fn fates(entry: &Entry) -> u32 {
    let fates = entry.classification.subjects.iter().filter_map(|subject| subject.fate);
    fates.fold(0, |set, fate| set | 1 << fate as u32)
}
