//! A note's words with the sense of each, and bounded ways to look around a word.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use super::senses::Senses;
use super::statement::Noun;
use super::vocabulary::{CONTRASTS, Sense, VOCABULARY};
use crate::advisory_id::scan_advisory_id;
use crate::text::scan::{at, head, is_any};
use crate::text::words::{Note, Word, gap, shape};

/// The longest quotation, in bytes. A single word can be as long as the note.
const MAX_QUOTE: usize = 120;
const IDENTIFIER: u16 =
    shape::CODE | shape::INNER_UPPER | shape::DIGIT | shape::UNDERSCORE | shape::DOT | shape::SLASH;
/// The punctuation that ends a sentence.
pub(crate) const BOUNDARY: u16 = gap::SENTENCE | gap::SEMICOLON;

#[derive(Clone, Copy)]
pub(crate) struct Words<'a> {
    pub(crate) note: Note<'a>,
    /// One for each of the note's words.
    pub(crate) senses: &'a [Sense],
    /// Every sense that some word has.
    pub(crate) present: &'a Senses,
}

impl<'a> Words<'a> {
    pub(super) fn new(note: Note<'a>, senses: &'a mut Vec<Sense>, present: &'a mut Senses) -> Self {
        senses.clear();
        *present = Senses::default();
        senses
            .extend(note.words.iter().map(|word| sense_of(note, word)).inspect(|&sense| present.add(sense)));
        Self { note, senses, present }
    }

    /// `Plain` past either end.
    pub(crate) fn sense(&self, index: usize) -> Sense {
        self.senses.get(index).copied().unwrap_or_default()
    }

    /// What the word at `index` calls a name.
    pub(crate) fn noun(&self, index: usize) -> Option<Noun> {
        let word = self.note.words.get(index).filter(|_| self.sense(index).may_be_noun())?;
        VOCABULARY.get(word.hash)?.1
    }

    /// The word at `index` is a conjunction or preposition that makes an exception.
    pub(super) fn is_contrast(&self, index: usize) -> bool {
        is_any(self.spelling(index), CONTRASTS)
    }

    /// One of the `gap` bits stands before the word; past the end, all do.
    pub(crate) fn follows(&self, index: usize, gap: u16) -> bool {
        self.note.words.get(index).is_none_or(|word| word.follows(gap))
    }

    /// The nearest of the `reach` words before `index`, in its sentence, that has one of `senses`.
    pub(crate) fn behind(&self, index: usize, reach: usize, senses: &[Sense]) -> Option<usize> {
        (index.saturating_sub(reach)..index)
            .rev()
            .take_while(|&word| !self.follows(word + 1, BOUNDARY))
            .find(|&word| senses.contains(&self.sense(word)))
    }

    /// The nearest of the `reach` words after `index`, in its sentence, that has one of `senses`.
    pub(crate) fn ahead(&self, index: usize, reach: usize, senses: &[Sense]) -> Option<usize> {
        (index + 1..index + 1 + reach)
            .take_while(|&word| !self.follows(word, BOUNDARY))
            .find(|&word| senses.contains(&self.sense(word)))
    }

    pub(crate) fn after(&self, index: usize, reach: usize, senses: &[Sense]) -> bool {
        self.behind(index, reach, senses).is_some()
    }

    pub(crate) fn before(&self, index: usize, reach: usize, senses: &[Sense]) -> bool {
        self.ahead(index, reach, senses).is_some()
    }

    /// Empty past either end.
    pub(crate) fn spelling(&self, index: usize) -> &'a str {
        self.note.words.get(index).map_or("", |word| self.note.spelling(word))
    }

    /// The text between the word at `index` and the one before it.
    pub(crate) fn gap_before(&self, index: usize) -> &'a str {
        match (self.note.words.get(index.wrapping_sub(1)), self.note.words.get(index)) {
            (Some(previous), Some(word)) => &self.note.text[previous.end as usize..word.start as usize],
            _ => "",
        }
    }

    /// The text of `words`, as the note spells it.
    pub(crate) fn quote(&self, words: Range<usize>) -> String {
        let (first, last) = (self.note.words[words.start], self.note.words[words.end - 1]);
        head(&self.note.text[first.start as usize..last.end as usize], MAX_QUOTE).into()
    }
}

#[inline]
fn sense_of(note: Note<'_>, word: &Word) -> Sense {
    if word.has(IDENTIFIER | shape::HYPHEN | shape::URL) {
        return sense_by_shape(note, word);
    }
    VOCABULARY.get_or(word.hash, (Sense::Plain, None)).0
}

fn sense_by_shape(note: Note<'_>, word: &Word) -> Sense {
    let spelling = note.spelling(word);
    let first = at(spelling, 0);
    if word.has(shape::URL) {
        Sense::Url
    } else if first == b'-' {
        Sense::Flag
    } else if word.has(shape::HYPHEN) && word.has(shape::DIGIT) && scan_advisory_id(spelling).is_some() {
        Sense::Advisory
    } else if first.is_ascii_digit() {
        if word.has(shape::DOT) { Sense::Version } else { Sense::Number }
    } else if first | 0x20 == b'v' && at(spelling, 1).is_ascii_digit() {
        Sense::Version
    } else if word.has(shape::CODE) {
        // Notes often set a stage or a runtime as code: "promoted to `beta`", "drop `python 3.8`".
        match VOCABULARY.get(word.hash) {
            Some((stage @ (Sense::Alpha | Sense::Beta | Sense::Stable), _)) => stage,
            Some((Sense::Platform, _)) if at(note.text, word.end as usize + 1).is_ascii_digit() => {
                Sense::Platform
            }
            _ => Sense::Name,
        }
    } else {
        let unlisted = if word.has(IDENTIFIER) { Sense::Name } else { Sense::Plain };
        VOCABULARY.get(word.hash).map_or(unlisted, |(sense, _)| sense)
    }
}
