//! A note's words with the part that each plays.

use alloc::vec::Vec;

use super::mentions::{Mention, gap_before};
use super::vocabulary::{CUES, Cue, Noun, Stage};
use crate::text::lexicon::hash;
use crate::text::scan::contains;
use crate::text::words::{Note, gap, shape};

pub(super) struct Tokens<'a> {
    pub(super) note: Note<'a>,
    cues: Vec<Cue>,
    /// One bit for each [`Noun`] that the note uses.
    nouns: u16,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(note: Note<'a>, mentions: &[Mention]) -> Self {
        let mut cues = Vec::with_capacity(note.words.len());
        let (mut nouns, mut previous, mut previous_hash) = (0, Cue::Unknown, 0);
        for word in note.words {
            let is_after_generally =
                previous_hash == const { hash("generally") } || previous_hash == const { hash("general") };
            let cue = match (previous, CUES.get(word.hash).unwrap_or(Cue::Unknown)) {
                (_, cue @ (Cue::Stage(_) | Cue::Noun(Noun::Gate) | Cue::Deprecation)) => cue,
                _ if word.has(shape::CODE) => Cue::Code,
                (Cue::Noun(Noun::Feature), Cue::Noun(Noun::Flag)) => Cue::Noun(Noun::Gate),
                (Cue::Noun(noun @ (Noun::Env | Noun::Gate)), Cue::Noun(Noun::Variable | Noun::Flag)) => {
                    Cue::Noun(noun)
                }
                _ if is_after_generally
                    && note.spelling(word).len() > 8
                    && matches!(note.spelling(word).as_bytes(), [b'a' | b'A', b'v', ..]) =>
                {
                    Cue::Stage(Stage::Stable)
                }
                (_, cue) => cue,
            };
            if let Cue::Noun(noun) = cue {
                nouns |= 1 << noun as u16;
            }
            cues.push(cue);
            (previous, previous_hash) = (cue, word.hash);
        }
        for mention in mentions {
            cues[mention.words.clone()].fill(Cue::Code);
            cues[mention.words.start] = Cue::Name;
        }
        Self { note, cues, nouns }
    }

    pub(super) fn len(&self) -> usize {
        self.cues.len()
    }

    /// `Unknown` past either end.
    pub(super) fn cue(&self, index: usize) -> Cue {
        self.cues.get(index).copied().unwrap_or(Cue::Unknown)
    }

    /// The cue of the word before `index`, within its sentence.
    pub(super) fn previous(&self, index: usize) -> Cue {
        if self.follows(index, gap::SENTENCE) { Cue::Unknown } else { self.cue(index - 1) }
    }

    /// The cue of the word after `index`, unless punctuation parts them.
    pub(super) fn next(&self, index: usize) -> Option<Cue> {
        (!self.follows(index + 1, BREAK)).then(|| self.cue(index + 1))
    }

    /// One of the `gap` bits stands before the word; past the end, all do.
    pub(super) fn follows(&self, index: usize, gap: u16) -> bool {
        self.note.words.get(index).is_none_or(|word| word.follows(gap))
    }

    pub(super) fn follows_arrow(&self, index: usize) -> bool {
        self.follows(index, gap::OTHER) && {
            let gap = gap_before(self.note, index);
            contains(gap, "->") || contains(gap, "=>") || contains(gap, "→")
        }
    }

    pub(super) fn spelling(&self, index: usize) -> &'a str {
        self.note.words.get(index).map_or("", |word| self.note.spelling(word))
    }

    pub(super) fn uses(&self, noun: Noun) -> bool {
        self.nouns & 1 << noun as u16 != 0
    }
}

/// Punctuation that ends a phrase.
pub(super) const BREAK: u16 = gap::SENTENCE | gap::COMMA | gap::COLON | gap::SEMICOLON | gap::OPEN;
