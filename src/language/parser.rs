//! Cuts tokens into clauses: a subject, a verb group, an object, and phrases with prepositions.

use core::ops::Range;

use super::clause::Clause;
use super::lookahead::{Lookahead, Slot, Tense};
use super::nouns::compound_noun;
use super::phrase::Phrase;
use super::senses::set;
use super::spelling::version_stage;
use super::statement::{Form, Name as Named, Noun, Role};
use super::tokens::{ARROW, Token};
use super::vocabulary::Sense::{self, *};
use crate::text::words::gap;

pub(super) struct Parser<'a> {
    pub(super) ahead: Lookahead<'a>,
    pub(super) names: &'a mut [Named],
    /// The next token.
    pub(super) at: usize,
    /// The phrase that was read last, to which a "which" refers.
    pub(super) last: Phrase,
}

impl Parser<'_> {
    #[inline(always)]
    pub(super) fn next(&self) -> Token {
        self.ahead.tokens[self.at]
    }

    pub(super) fn is_done(&self) -> bool {
        self.at + 1 >= self.ahead.tokens.len()
    }

    /// Reads a clause from the next token on, and at least that token.
    pub(super) fn clause(&mut self, clause: &mut Clause, is_relative: bool) {
        let start = self.at;
        if !self.ahead.opens_with_verb(start, is_relative) {
            clause.subject = self.phrase(Slot::Subject);
            self.prepositions(clause, start);
        }
        if self.at == start || self.ahead.joined(self.at).is_some_and(|sense| !sense.is_joint()) {
            self.verb_group(clause, start);
            self.complements(clause);
            self.prepositions(clause, start);
        }
        self.at = self.at.max(start + 1);
        clause.words = self.ahead.token(start).word as usize..self.next().word as usize;
    }

    fn verb_group(&mut self, clause: &mut Clause, start: usize) {
        let first = self.at;
        let is_joined = |parser: &Self| parser.at == start || parser.next().pause == 0;
        while is_joined(self) && self.take_helper(clause, self.at == first) {
            self.at += 1;
        }
        let (Token { sense, word, .. }, tense) = (self.next(), self.ahead.tense(self.at));
        // "Is now using", "stop using".
        let sense = if sense == Via && tense == Tense::Gerund && self.at > first { Use } else { sense };
        let is_auxiliary = clause.helpers.any(set![Is, Was, Be, Have]);
        let is_verb = match sense {
            Removal if clause.says(Is) => true,
            Removal | Deprecation | Gone => clause.helpers.any(set![Will, Have]) || self.at == first,
            _ if sense.action().is_some() => true,
            Name | Flag | Version | Number | Url | Article | Your | No => false,
            _ if sense.is_preposition() || sense.is_joint() => false,
            _ if is_auxiliary => tense == Tense::Past,
            // "No more crashes".
            _ => self.ahead.words.sense((word as usize).wrapping_sub(1)) != More,
        };
        if is_joined(self) && is_verb {
            (clause.verb, clause.tense) = (Some((sense, word as usize)), tense);
            self.at += 1;
            // "Add back", "turn off".
            if let Some(particle @ (Back | Off)) = self.ahead.joined(self.at) {
                clause.helpers.add(particle);
                self.at += 1;
            }
        } else if self.at > first {
            let is_owning = clause.says(Have) && !clause.says(Be);
            clause.verb =
                Some((if is_owning { Have } else { Is }, self.ahead.token(self.at - 1).word as usize));
        }
    }

    /// Adds the next token to the clause's helpers, if it is one.
    fn take_helper(&self, clause: &mut Clause, is_first: bool) -> bool {
        let (sense, next) = (self.next().sense, self.ahead.joined(self.at + 1));
        let goes_on = || next.is_some() && self.ahead.tense(self.at + 1) == Tense::Gerund;
        let helpers: &[Sense] = match sense {
            Have | Need if next == Some(To) => &[Must],
            Stop if goes_on() => &[NoLonger],
            Keep if goes_on() || next == Some(To) => &[Still],
            To if clause.says(Is) && next == Some(Be) && !clause.says(Should) => &[Will],
            To | For if !is_first && clause.helpers.any(set![Will, Must, Should, Still]) => &[],
            Plain | Properly
                if !is_first && next.is_some() && self.ahead.spelling(self.at).ends_with("ly") =>
            {
                &[sense]
            }
            Not => match self.ahead.spelling(self.at).as_bytes() {
                [b'w', b'o', ..] => &[Not, Will],
                [b'i' | b'a' | b'w', ..] => &[Not, Is],
                _ => &[Not],
            },
            Become => &[Is, Become],
            Only | Always | Previously | Still | Future => &[sense],
            _ if sense.is_helper() => &[sense],
            _ => return false,
        };
        helpers.iter().for_each(|&helper| clause.helpers.add(helper));
        true
    }

    /// Reads what follows the verb with no preposition.
    fn complements(&mut self, clause: &mut Clause) {
        let next = self.next();
        if next.pause != 0 {
            return;
        }
        match clause.sense() {
            Make if clause.subject.is_empty() || clause.subject.head == We || !next.sense.is_state() => {
                clause.object = self.phrase(Slot::Made);
                if self.next().pause == 0 {
                    clause.result = self.phrase(Slot::Object);
                }
            }
            Is | Make => clause.result = self.phrase(Slot::Object),
            _ => clause.object = self.phrase(Slot::Object),
        }
    }

    fn phrase(&mut self, slot: Slot) -> Phrase {
        let (start, first) = (self.at, self.next());
        let names = first.names as usize..first.names as usize;
        let mut phrase = Phrase { names, first: first.sense, ..Phrase::default() };
        // The head is known once "of" or "for" is passed. Names are listed with commas, "and" and the like.
        let (mut has_head, mut is_listed) = (false, true);
        while !self.is_done() {
            // Most words only add themselves.
            let Token { sense, pause, is_name, .. } = self.next();
            if sense == Plain && pause == 0 && !is_name && slot != Slot::Subject {
                phrase.head = if has_head { phrase.head } else { Plain };
                phrase.senses.add(Plain);
                self.at += 1;
                continue;
            }
            if self.at > start && self.next().pause != 0 {
                if !self.pass_punctuation(&mut phrase, slot) {
                    break;
                }
                // In "the `Dial` type `Null`, `Off` fields", the list began with a word that is no name.
                let began = self.ahead.sense(self.at - 1) == Name
                    && !self.ahead.token(self.at - 1).is_name
                    && matches!(self.ahead.sense(self.at.saturating_sub(2)), Interface | Contract);
                is_listed |= self.next().pause & gap::COMMA != 0 && !began;
            }
            let token = self.next();
            if self.ends_phrase(&phrase, slot, self.at == start) {
                break;
            }
            match token.sense {
                And | Or => is_listed = true,
                Of | For | To => has_head = true,
                // "`x` used in a test".
                Use if phrase.is_named() && self.ahead.tense(self.at) == Tense::Past => has_head = true,
                _ if token.is_name => {
                    if !self.take_name(&mut phrase, core::mem::take(&mut is_listed))
                        && slot == Slot::Successor
                    {
                        break;
                    }
                }
                Interface | Gate if phrase.noun != Some(Noun::Gate) => {
                    phrase.noun = compound_noun(self.ahead.words, token.word as usize);
                }
                Version | Number => phrase.version = phrase.version.or(Some(token.word as usize)),
                _ => {}
            }
            let is_aside = matches!(token.sense, Url | Number | Version | And | Or) && phrase.head != Plain;
            if !has_head && !is_aside {
                phrase.head = token.sense;
            }
            phrase.senses.add(token.sense);
            self.at += 1;
        }
        phrase.length = self.at - start;
        if !phrase.is_empty() {
            self.last = phrase.clone();
        }
        phrase
    }

    /// Whether the phrase goes on past the punctuation before the next token.
    fn pass_punctuation(&mut self, phrase: &mut Phrase, slot: Slot) -> bool {
        let has_brackets = self.next().pause == gap::OPEN;
        if has_brackets {
            let Some(end) = self.ahead.past_brackets(self.at, phrase.is_named()) else { return false };
            if phrase.names.end == self.next().names as usize {
                phrase.names.end = self.ahead.token(end).names as usize;
            }
            self.at = end;
        }
        match self.next().pause & !gap::CLOSE {
            0 => has_brackets,
            gap::COMMA => self.ahead.continues_list(self.at, slot),
            _ => false,
        }
    }

    fn ends_phrase(&self, phrase: &Phrase, slot: Slot, is_first: bool) -> bool {
        let sense = self.next().sense;
        match sense {
            // The name in "support for `x`" or "the default of `x`" is still what the phrase is about.
            Of | For | To if is_first || phrase.is_named() => true,
            Of | For => {
                !(matches!(
                    phrase.head,
                    Support | Default | Removal | Deprecation | Promote | Contract | Gate
                ) || phrase.any(set![Default, Deprecation, Minimum]) && !phrase.any(set![Of, For]))
            }
            To => phrase.head != Ability,
            // In "`a` from the server and `b`", the list is the verb's and not the preposition's.
            And | Or
                if slot == Slot::Attached && !phrase.is_named() && self.ahead.token(self.at + 1).is_name =>
            {
                true
            }
            And | Or => is_first || !self.ahead.continues_list(self.at, slot),
            Now => is_first || !phrase.head.is_modifier(),
            Before => !matches!(self.ahead.joined(self.at + 1), Some(Version | Number)),
            _ if sense.is_preposition() || sense.is_helper() || sense.is_joint() => true,
            _ if is_first => false,
            _ if slot == Slot::Made => sense.is_state() && !self.ahead.sense(self.at - 1).is_modifier(),
            _ => slot == Slot::Subject && self.ahead.starts_predicate(self.at),
        }
    }

    /// Adds the next name to the phrase, if it is what the phrase is about.
    fn take_name(&mut self, phrase: &mut Phrase, is_listed: bool) -> bool {
        let (index, Range { start, end }) = (self.next().names as usize, phrase.names.clone());
        if index != end {
            return false;
        }
        if !is_listed {
            let (last, name) = (&self.names[end - 1], &self.names[index]);
            let is_alike = name.form == Form::Flag && last.form == Form::Flag
                || self.ahead.words.follows(name.words.start, gap::OTHER)
                    && name.words.start == last.words.end;
            // In "the `Dial` class `turn` method", the first name is an owner. An API version owns nothing.
            let mut between = last.words.end..name.words.start;
            let is_owner = between.all(|word| {
                self.ahead.words.spelling(word) == "s"
                    || matches!(self.ahead.words.sense(word), Interface | Contract | Release | Name)
            }) && !matches!(last.form, Form::Api | Form::Flag | Form::Package)
                && name.is_code >= last.is_code;
            if !is_alike && !is_owner {
                return false;
            }
            if !is_alike {
                (phrase.owner, phrase.names.start) = (Some(start), index);
            }
        }
        phrase.names.end = index + 1;
        if self.names[index].form == Form::Api {
            let spelling = &self.ahead.words.note.text[self.names[index].text.clone()];
            phrase.api_stage = spelling.rsplit('/').next().and_then(version_stage);
        }
        true
    }

    /// Reads the phrases that hang on the subject, or on the verb if there is one already.
    fn prepositions(&mut self, clause: &mut Clause, start: usize) {
        loop {
            let Token { sense, pause, .. } = self.next();
            if pause & (ARROW | gap::LINE) == ARROW && self.at > start && !self.is_done() {
                let before = self.at;
                self.preposition(clause, Into, Slot::Successor);
                clause.helpers.add(Into);
                if self.at == before {
                    return;
                }
                continue;
            }
            let is_joined = self.at == start
                || pause & !gap::CLOSE == 0
                || pause == gap::COMMA
                    && (matches!(sense, Favor | InsteadOf) || sense == To && clause.sense() == Promote)
                || pause == gap::OPEN && sense == InsteadOf;
            let is_last_word =
                sense == Now && clause.verb.is_some() && self.ahead.joined(self.at + 1).is_none();
            if !is_joined || !(sense.is_preposition() || is_last_word) {
                return;
            }
            let is_subject = clause.verb.is_none() && self.at > start;
            self.at += 1;
            match sense {
                Anymore => clause.helpers.add(NoLonger),
                Instead | ByDefault | Now => clause.helpers.add(sense),
                _ if self.next().pause & !gap::COLON != 0 => {}
                To | Into | Favor => self.preposition(clause, sense, Slot::Successor),
                _ if is_subject => self.preposition(clause, sense, Slot::Subject),
                With | By => self.preposition(clause, sense, Slot::Successor),
                _ => self.preposition(clause, sense, Slot::Attached),
            }
        }
    }

    fn preposition(&mut self, clause: &mut Clause, preposition: Sense, slot: Slot) {
        // "Changed to be `x`", "in favor of using `x`".
        self.at += usize::from(matches!((preposition, self.next().sense), (To, Be) | (Favor | By, Via)));
        let phrase = self.phrase(slot);
        clause.rest.add(preposition);
        clause.rest.join(phrase.senses);
        if matches!(preposition, In | For | With | From | Of | By) && !clause.rest.has(Since) {
            clause.version = clause.version.or(phrase.version);
        }
        // "The `force` argument to `turn`".
        let owns = matches!(preposition, Of | In | For | From | Via)
            || preposition == To && clause.verb.is_none() && clause.subject.noun == Some(Noun::Parameter);
        if owns && clause.owner.is_empty() {
            clause.owner = phrase.names.clone();
        }
        match preposition {
            To | Into | As if clause.result.is_empty() => clause.result = phrase,
            With | By if clause.means.is_empty() && clause.verb.is_some() => clause.means = phrase.names,
            From if clause.source.is_empty() => clause.source = phrase,
            Favor => clause.favoured = phrase.names,
            InsteadOf => clause.contrast = Some(phrase.senses),
            Like => self.names[phrase.names].iter_mut().for_each(|name| name.role = Role::Example),
            _ => {}
        }
    }
}
