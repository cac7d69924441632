//! A note's words with the part that each plays.

use alloc::vec::Vec;

use super::mentions::{Mention, gap_before};
use super::vocabulary::{Act, CUES, Cue, Noun, Stage};
use crate::text::lexicon::hash;
use crate::text::scan::contains;
use crate::text::words::{Note, gap, shape};

const STAGE_BIT: u16 = 1 << 15;
/// Between shorter names, `>` compares.
const LONG_NAME: usize = 20;

pub(super) struct Tokens<'a> {
    pub(super) note: Note<'a>,
    cues: Vec<Cue>,
    /// One bit for each [`Noun`] that the note uses, and [`STAGE_BIT`].
    nouns: u16,
    /// No word from here on gives a fate by itself.
    pub(super) news_end: usize,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(note: Note<'a>, mentions: &[Mention]) -> Self {
        let mut cues: Vec<Cue> = note.words.iter().map(|word| CUES.get_or(word.hash, Cue::Unknown)).collect();
        for mention in mentions {
            cues[mention.words.clone()].fill(Cue::Code);
            cues[mention.words.start] = Cue::Name;
        }
        let mut tokens = Self { note, cues, nouns: 0, news_end: 0 };
        for (index, word) in note.words.iter().enumerate() {
            if tokens.cues[index].is_notable() | word.has(shape::CODE) | word.follows(gap::OTHER) {
                tokens.take_note(index);
            }
        }
        tokens
    }

    /// Settles a cue that depends on the word before it, and records what the note holds.
    fn take_note(&mut self, index: usize) {
        let words = self.note.words;
        let follows = |wanted: u32| index > 0 && words[index - 1].hash == wanted;
        let cue = match (self.cue(index.wrapping_sub(1)), self.cues[index]) {
            (_, cue @ (Cue::Name | Cue::Stage(_) | Cue::Noun(Noun::Gate) | Cue::Deprecation)) => cue,
            _ if words[index].has(shape::CODE) => Cue::Code,
            (Cue::Noun(Noun::Feature), Cue::Noun(Noun::Flag)) => Cue::Noun(Noun::Gate),
            (Cue::Noun(noun @ (Noun::Env | Noun::Gate)), Cue::Noun(Noun::Variable | Noun::Flag)) => {
                Cue::Noun(noun)
            }
            (Cue::Relative, cue @ Cue::Noun(_)) if follows(const { hash("that") }) => {
                self.cues[index - 1] = Cue::Determiner;
                cue
            }
            (_, Cue::Available)
                if follows(const { hash("generally") }) || follows(const { hash("general") }) =>
            {
                Cue::Stage(Stage::Stable)
            }
            (_, Cue::Available) => Cue::Participle(Act::Serve),
            (_, cue) => cue,
        };
        self.cues[index] = cue;
        self.nouns |= match cue {
            Cue::Noun(noun) => 1 << noun as u16,
            Cue::Stage(_) => STAGE_BIT,
            _ => 0,
        };
        if cue.is_news() || cue == Cue::Name && self.follows_arrow(index) {
            self.news_end = index + 1;
        }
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
        let gap = self.note.words.get(index + 1)?.gap;
        // The brackets of `parse()` part nothing.
        let breaks = if gap & gap::CLOSE == 0 { BREAK } else { BREAK & !gap::OPEN };
        (gap & breaks == 0).then(|| self.cue(index + 1))
    }

    /// What follows a name that ends before the word `end`, past its nouns and value.
    pub(super) fn after_nouns(&self, end: usize) -> Option<Cue> {
        (end - 1..end + 4)
            .map(|index| self.next(index))
            .find(|cue| !matches!(cue, Some(Cue::Noun(_) | Cue::Code)))?
    }

    /// One of the `gap` bits stands before the word; past the end, all do.
    pub(super) fn follows(&self, index: usize, gap: u16) -> bool {
        self.note.words.get(index).is_none_or(|word| word.follows(gap))
    }

    pub(super) fn follows_arrow(&self, index: usize) -> bool {
        self.follows(index, gap::OTHER) && {
            let gap = gap_before(self.note, index);
            contains(gap, "->")
                || contains(gap, "=>")
                || contains(gap, "→")
                || gap == " > " && self.cue(index - 1) == Cue::Name && self.spelling(index).len() > LONG_NAME
        }
    }

    /// A dash between spaces, as in a list that was run into one line.
    pub(super) fn follows_dash(&self, index: usize) -> bool {
        self.follows(index, gap::OTHER) && {
            let gap = gap_before(self.note, index);
            contains(gap, " - ") || contains(gap, " * ")
        }
    }

    pub(super) fn spelling(&self, index: usize) -> &'a str {
        self.note.words.get(index).map_or("", |word| self.note.spelling(word))
    }

    pub(super) fn names_stage(&self) -> bool {
        self.nouns & STAGE_BIT != 0
    }

    pub(super) fn uses(&self, noun: Noun) -> bool {
        self.nouns & 1 << noun as u16 != 0
    }
}

/// Punctuation that ends a phrase.
pub(super) const BREAK: u16 = gap::SENTENCE | gap::COMMA | gap::COLON | gap::SEMICOLON | gap::OPEN;
