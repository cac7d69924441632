//! The regular forms of English verbs and nouns, so that the vocabulary lists each word once.

use crate::text::lexicon::{hash, hash_step};

/// Gives `each` the hash of every other form of `verb+` or `noun*`.
pub(super) fn inflect(entry: &str, each: &mut dyn FnMut(u32)) {
    let Some(word) = entry.strip_suffix(['+', '*']) else { return };
    let mut form = |stem: u32, ending: &str| each(ending.bytes().fold(stem, hash_step));
    let is_vowel = |letter: &u8| b"aeiou".contains(letter);
    let (whole, cut) = (hash(word), hash(&word[..word.len() - 1]));
    let (plural, past, gerund) = match word.as_bytes() {
        [.., before, b'y'] if !is_vowel(before) => ((cut, "ies"), (cut, "ied"), whole),
        [.., b's' | b'x' | b'h'] if !word.ends_with("th") => ((whole, "es"), (whole, "ed"), whole),
        [.., b'e'] => ((whole, "s"), (cut, "ed"), cut),
        [.., first, vowel, last @ (b'd' | b'n' | b'p' | b't')] if is_vowel(vowel) && !is_vowel(first) => {
            // Spelling does not tell "permitted" from "prohibited", so both forms are taken.
            if entry.ends_with('+') {
                form(hash_step(whole, *last), "ed");
                form(hash_step(whole, *last), "ing");
            }
            ((whole, "s"), (whole, "ed"), whole)
        }
        _ => ((whole, "s"), (whole, "ed"), whole),
    };
    form(plural.0, plural.1);
    if entry.ends_with('+') {
        form(past.0, past.1);
        form(gerund, "ing");
    }
}
