//! Reads one noun phrase: where it ends, and which of its names it is about.

use core::mem::take;

use super::lookahead::{Lookahead, Slot, Tense};
use super::nouns::compound_noun;
use super::phrase::Phrase;
use super::senses::{Senses, set};
use super::spelling::version_stage;
use super::statement::{Form, Name as Named, Noun};
use super::tokens::{ARROW, Token};
use super::vocabulary::Sense::{self, *};
use crate::text::words::gap;

/// The name in "support for `x`" or "the default of `x`" is still what the phrase is about.
const TRANSPARENT: Senses = set![Support, Default, Removal, Deprecation, Promote, Contract, Gate];

pub(super) struct PhraseReader<'a> {
    ahead: &'a Lookahead<'a>,
    names: &'a [Named],
    slot: Slot,
    /// The next token.
    at: usize,
    phrase: Phrase,
    /// The head is known: "of" or "for" has been passed.
    has_head: bool,
    /// A comma or "and" joins the next name to the last.
    is_listed: bool,
}

impl<'a> PhraseReader<'a> {
    pub(super) fn read(ahead: &'a Lookahead<'a>, names: &'a [Named], start: usize, slot: Slot) -> Phrase {
        let Token { sense: first, names: before, .. } = ahead.token(start);
        let phrase = Phrase { names: before as usize..before as usize, first, ..Phrase::default() };
        let mut this = Self { ahead, names, slot, at: start, phrase, has_head: false, is_listed: true };
        while this.at + 1 < ahead.tokens.len() {
            let is_first = this.at == start;
            if !is_first && ahead.tokens[this.at].pause != 0 && !this.pass_punctuation() {
                break;
            }
            let token = ahead.tokens[this.at];
            if this.ends_at(token, is_first) || !this.add(token) {
                break;
            }
            this.at += 1;
        }
        Phrase { length: this.at - start, ..this.phrase }
    }

    /// Whether the phrase goes on past the punctuation before the next token.
    fn pass_punctuation(&mut self) -> bool {
        let next = self.ahead.token(self.at);
        if next.pause == gap::OPEN {
            let Some(end) = self.ahead.past_brackets(self.at, self.phrase.is_named()) else { return false };
            if self.phrase.names.end == next.names as usize {
                self.phrase.names.end = self.ahead.token(end).names as usize;
            }
            self.at = end;
        }
        let pause = self.ahead.token(self.at).pause & !gap::CLOSE;
        self.is_listed |= pause == gap::COMMA;
        let may_list =
            self.slot != Slot::Attached || self.phrase.is_named() || self.ahead.sense(self.at) != Article;
        pause == 0 && next.pause == gap::OPEN
            || pause == gap::COMMA && may_list && self.ahead.continues_list(self.at, self.slot)
    }

    fn ends_at(&self, Token { sense, .. }: Token, is_first: bool) -> bool {
        let Self { ahead, phrase, slot, at, .. } = self;
        // In "`a` from the server and `b`", the list is the verb's and not the preposition's.
        let is_outer_list = || *slot == Slot::Attached && !phrase.is_named() && ahead.token(at + 1).is_name;
        match sense {
            Plain if *slot != Slot::Subject => false,
            Of | For | To if is_first || phrase.is_named() => true,
            Of | For if TRANSPARENT.has(phrase.head) => false,
            Of | For => self.has_head || !phrase.any(set![Default, Deprecation, Minimum]),
            To => phrase.head != Ability,
            And | Or => is_first || is_outer_list() || !ahead.continues_list(*at, *slot),
            // "The now unused flag", "versions before 2.0".
            Now => is_first || !phrase.head.is_modifier(),
            Before => !matches!(ahead.joined(at + 1), Some(Version | Number)),
            _ if sense.is_preposition() || sense.is_helper() || sense.is_joint() => true,
            _ if is_first => false,
            // With no full stop before it, a name may still start the next clause or pair.
            Name | Flag if *slot == Slot::Successor && !self.is_listed => {
                ahead.joined(at + 1).is_some_and(Sense::is_helper) || ahead.token(at + 1).pause & ARROW != 0
            }
            _ if *slot == Slot::Made => sense.is_state() && !ahead.sense(at - 1).is_modifier(),
            _ => *slot == Slot::Subject && ahead.starts_predicate(*at),
        }
    }

    /// Whether the token belongs to the phrase. In "`a` -> `b` `c` -> `d`", `c` does not.
    fn add(&mut self, Token { sense, word, names, is_name, .. }: Token) -> bool {
        if is_name && !self.add_name(names as usize) && self.slot == Slot::Successor {
            return false;
        }
        let phrase = &mut self.phrase;
        match sense {
            And | Or => self.is_listed = true,
            Of | For | To => self.has_head = true,
            // "`x` used in a test".
            Use => self.has_head |= phrase.is_named() && self.ahead.tense(self.at) == Tense::Past,
            Interface | Gate if phrase.noun != Some(Noun::Gate) => {
                phrase.noun = compound_noun(self.ahead.words, word as usize)
            }
            Version | Number if !is_name => phrase.version = phrase.version.or(Some(word as usize)),
            _ => {}
        }
        let is_aside = matches!(sense, Url | Number | Version | And | Or) && phrase.head != Plain;
        if !self.has_head && !is_aside {
            phrase.head = sense;
        }
        phrase.senses.add(sense);
        true
    }

    /// Adds a name to those that the phrase is about, if it is one of them.
    fn add_name(&mut self, index: usize) -> bool {
        let (words, names, name) = (self.ahead.words, &mut self.phrase.names, &self.names[index]);
        if index != names.end {
            return false;
        }
        if !take(&mut self.is_listed) {
            let last = &self.names[index - 1];
            let mut between = last.words.end..name.words.start;
            // "`--a` `--b`", "`a`/`b`".
            let is_alike = name.form == Form::Flag && last.form == Form::Flag
                || between.is_empty() && words.follows(name.words.start, gap::OTHER);
            // "The `Dial` class `turn` method", "`Dial`'s `turn`".
            let may_own = !matches!(last.form, Form::Api | Form::Version | Form::Flag | Form::Package)
                && name.is_code >= last.is_code;
            let links = |word| {
                matches!(words.sense(word), Interface | Contract | Release | Name)
                    || words.spelling(word) == "s"
            };
            match is_alike {
                true => {}
                false if may_own && between.all(links) => {
                    (self.phrase.owner, names.start) = (Some(names.start), index)
                }
                false => return false,
            }
        }
        names.end = index + 1;
        if name.form == Form::Api {
            self.phrase.api_stage =
                words.note.text[name.text.clone()].rsplit('/').next().and_then(version_stage);
        }
        true
    }
}
