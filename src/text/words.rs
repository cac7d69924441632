//! Splits a note into words, once, for every rule and for the model.
//!
//! A word keeps its inner `-`, `.`, `/` and `'` and a flag's leading dashes, so `--port-range`,
//! `batch/v1beta1`, `tf.keras.Model`, `doesn't` and a whole URL are one word each.

use alloc::vec::Vec;
use core::ops::Range;

use super::lexicon::{HASH_SEED, hash, hash_step};
pub(crate) use super::punctuation::gap;
use super::punctuation::punctuation_at;
use super::scan::{at, is_foreign_letter, run};

/// Bits of [`Word::shape`]: what the word holds.
pub(crate) mod shape {
    pub(crate) const LOWER: u16 = 1;
    /// A capital after the first character.
    pub(crate) const INNER_UPPER: u16 = 1 << 1;
    pub(crate) const DIGIT: u16 = 1 << 2;
    pub(crate) const UNDERSCORE: u16 = 1 << 3;
    pub(crate) const HYPHEN: u16 = 1 << 4;
    pub(crate) const DOT: u16 = 1 << 5;
    pub(crate) const SLASH: u16 = 1 << 6;
    pub(crate) const APOSTROPHE: u16 = 1 << 7;
    pub(crate) const NON_ASCII: u16 = 1 << 8;
    /// The first character is a capital.
    pub(crate) const CAPITALISED: u16 = 1 << 9;
    /// It stands in a code span or code block.
    pub(crate) const CODE: u16 = 1 << 10;
    pub(crate) const URL: u16 = 1 << 11;
    /// It stands in a block of code.
    pub(crate) const CODE_BLOCK: u16 = 1 << 12;
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Word {
    pub(crate) start: u32,
    pub(crate) end: u32,
    /// See [`hash`](super::lexicon::hash). A curly apostrophe hashes as a straight one, a URL as its scheme.
    pub(crate) hash: u32,
    pub(crate) shape: u16,
    pub(crate) gap: u16,
}

impl Word {
    pub(crate) fn range(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// It has at least one of the `shape` bits.
    #[inline]
    pub(crate) fn has(&self, shape: u16) -> bool {
        self.shape & shape != 0
    }

    /// At least one of the `gap` bits stands before it.
    #[inline]
    pub(crate) fn follows(&self, gap: u16) -> bool {
        self.gap & gap != 0
    }
}

/// A note's plain text and its words, less the credits. Each paragraph, sub-bullet (as `- text`) and line
/// of code is one line of `text`.
#[derive(Clone, Copy)]
pub(crate) struct Note<'a> {
    pub(crate) text: &'a str,
    pub(crate) words: &'a [Word],
}

impl<'a> Note<'a> {
    pub(crate) fn spelling(&self, word: &Word) -> &'a str {
        &self.text[word.range()]
    }
}

/// The shape bit of each ASCII byte that may start a word, and 0 for the rest.
static WORD_BYTES: [u8; 256] = {
    let mut table = [0; 256];
    let mut byte = 0u8;
    while byte < 128 {
        table[byte as usize] = match byte {
            b'a'..=b'z' => shape::LOWER,
            b'A'..=b'Z' => shape::INNER_UPPER,
            b'0'..=b'9' => shape::DIGIT,
            b'_' => shape::UNDERSCORE,
            _ => 0,
        } as u8;
        byte += 1;
    }
    table
};

#[inline]
fn word_byte(byte: u8) -> u16 {
    u16::from(WORD_BYTES[usize::from(byte)])
}

/// Replaces `words` with those of `text`. `code` holds the ranges that are code, in order.
pub(crate) fn split_words(text: &str, code: &[Range<usize>], words: &mut Vec<Word>) {
    words.clear();
    let bytes = text.as_bytes();
    let mut code = code.iter().cloned();
    let mut next_code = code.next().unwrap_or(usize::MAX..usize::MAX);
    let (mut index, mut gap) = (0, gap::SENTENCE | gap::LINE);
    while let Some(&byte) = bytes.get(index) {
        if word_byte(byte) == 0 {
            let (length, mark) = punctuation_at(text, index);
            if length > 0 {
                // The last sign of `` `save!` `` or `` `empty?` `` ends no sentence.
                gap |=
                    if matches!(byte, b'!' | b'?') && index + 1 == next_code.end { gap::OTHER } else { mark };
                index += length;
                continue;
            }
        }
        let is_capitalised = byte.is_ascii_uppercase();
        let shape = if is_capitalised { shape::CAPITALISED } else { word_byte(byte) };
        let mut word = Word { start: index as u32, end: index as u32, hash: HASH_SEED, shape, gap };
        if shape != 0 {
            (word.end, word.hash) = (word.end + 1, hash_step(word.hash, byte));
            take_word_bytes(bytes, &mut word);
        }
        gap = 0;
        // Most words end here, at a space, and are no code.
        if bytes.get(word.end as usize) != Some(&b' ') || word.end as usize > next_code.start {
            while next_code.end <= index {
                next_code = code.next().unwrap_or(usize::MAX..usize::MAX);
            }
            let is_code = next_code.start <= index;
            // In `` `Dial`s ``, the name ends with the code.
            if is_code && word.end as usize > next_code.end {
                (word.end, word.hash) = (next_code.end as u32, hash(&text[index..next_code.end]));
            }
            word = finish_word(if is_code { &text[..next_code.end] } else { text }, word);
            word.shape |= if is_code { shape::CODE } else { 0 };
        }
        words.push(word);
        index = word.end as usize;
        index += usize::from(bytes.get(index) == Some(&b' '));
    }
}

/// Marks the words on the lines of code that start at `lines`.
pub(crate) fn mark_code_blocks(text: &str, lines: &[usize], words: &mut [Word]) {
    for &start in lines {
        let end = text[start..].find('\n').map_or(text.len(), |length| start + length);
        let first = words.partition_point(|word| word.range().start < start);
        let line = words[first..].iter_mut().take_while(|word| word.range().start < end);
        line.for_each(|word| word.shape |= shape::CODE_BLOCK);
    }
}

#[inline(always)]
fn take_word_bytes(bytes: &[u8], word: &mut Word) {
    let (mut end, mut hash, mut shape) = (word.end as usize, word.hash, word.shape);
    while end < bytes.len() && word_byte(bytes[end]) != 0 {
        (hash, shape, end) = (hash_step(hash, bytes[end]), shape | word_byte(bytes[end]), end + 1);
    }
    (word.end, word.hash, word.shape) = (end as u32, hash, shape);
}

/// Goes on with `word` over inner punctuation and letters outside ASCII.
fn finish_word(text: &str, mut word: Word) -> Word {
    loop {
        let end = word.end as usize;
        let (byte, is_first) = (at(text, end), word.end == word.start);
        let joins = word_byte(at(text, end + 1)) != 0;
        let (length, shape) = match byte {
            b'-' if joins || is_first => (1, shape::HYPHEN),
            b'.' if joins => (1, shape::DOT),
            b'/' if joins => (1, shape::SLASH),
            b'\'' if joins => (1, shape::APOSTROPHE),
            b':' if text[end..].starts_with("://") => {
                return Word { end: (end + url_length(&text[end..])) as u32, shape: shape::URL, ..word };
            }
            0x80.. => match text[end..].chars().next() {
                Some('’') if at(text, end + 3).is_ascii_lowercase() => (3, shape::APOSTROPHE),
                Some(letter @ ..'\u{3040}') if is_foreign_letter(letter) => {
                    (letter.len_utf8(), shape::NON_ASCII)
                }
                // Chinese and Japanese set no space between their own words and a Latin one.
                Some(_) if is_first => {
                    let run = &text[end..end + cjk_length(&text[end..])];
                    return Word {
                        end: (end + run.len()) as u32,
                        hash: hash(run),
                        shape: shape::NON_ASCII,
                        ..word
                    };
                }
                _ => return word,
            },
            _ => return word,
        };
        let joint = if shape == shape::APOSTROPHE { b"'" } else { &text.as_bytes()[end..end + length] };
        word.hash = joint.iter().fold(word.hash, |hash, &byte| hash_step(hash, byte));
        (word.end, word.shape) = (word.end + length as u32, word.shape | shape);
        take_word_bytes(text.as_bytes(), &mut word);
    }
}

fn cjk_length(text: &str) -> usize {
    text.find(|character| !matches!(character, '\u{3040}'..='\u{d7ff}')).unwrap_or(text.len())
}

/// How far a URL runs, less the punctuation of the sentence around it.
pub(crate) fn url_length(text: &str) -> usize {
    let end = run(text.as_bytes(), |byte| {
        byte.is_ascii_graphic() && !matches!(byte, b'<' | b'>' | b'"' | b')' | b']')
    });
    text[..end].trim_end_matches(['.', ',', ';', '!', '?', '\'', '*']).len()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(text: &str) -> Vec<Word> {
        let mut words = Vec::new();
        split_words(text, &[], &mut words);
        words
    }

    #[test]
    fn keeps_names_whole() {
        let text = "Use --port-range=1, batch/v1beta1 (see https://example.com/a.html). 修复Table组件 café";
        let found: Vec<_> = split(text).iter().map(|word| &text[word.range()]).collect();
        let expected = "Use --port-range 1 batch/v1beta1 see https://example.com/a.html 修复 Table 组件 café";
        assert_eq!(found, expected.split(' ').collect::<Vec<_>>());
    }

    #[test]
    fn hashes_ignore_case_and_the_shape_of_apostrophes() {
        assert_eq!(
            split("DOESN'T doesn’t").iter().map(|word| word.hash).collect::<Vec<_>>(),
            [hash("doesn't"); 2]
        );
    }

    #[test]
    fn marks_sentences_but_not_abbreviations() {
        let starts: Vec<_> =
            split("One e.g. two. Three").iter().map(|word| word.follows(gap::SENTENCE)).collect();
        assert_eq!(starts, [true, false, false, true]);
    }
}
