//! Cuts tokens into clauses: a subject, a verb group, an object, and phrases with prepositions.

use super::clause::Clause;
use super::lookahead::{Lookahead, Slot, Tense};

use super::phrase::Phrase;
use super::phrase_reader::PhraseReader;
use super::senses::set;

use super::statement::{Name as Named, NameRole, Noun};
use super::tokens::{ARROW, Token};
use super::vocabulary::Sense::{self, *};
use crate::text::words::gap;

pub(super) struct Parser<'a> {
    pub(super) ahead: Lookahead<'a>,
    pub(super) names: &'a mut [Named],
    /// The next token.
    pub(super) at: usize,
    /// The phrase before a "which" or "that".
    pub(super) antecedent: Phrase,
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
            // "Is scheduled for removal", "has gone away", "unavailable in 2.0".
            Removal => clause.helpers.any(set![Will, Is]),
            Gone => clause.helpers.any(set![Will, Have]) || self.at == first,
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
            let is_owning = clause.says(Have) && !clause.helpers.any(set![Be, Become]);
            clause.verb =
                Some((if is_owning { Have } else { Is }, self.ahead.token(self.at - 1).word as usize));
        }
    }

    /// Adds the next token to the clause's helpers, if it is one.
    fn take_helper(&self, clause: &mut Clause, is_first: bool) -> bool {
        let (sense, next) = (self.next().sense, self.ahead.joined(self.at + 1));
        let goes_on = || next.is_some() && self.ahead.tense(self.at + 1) == Tense::Gerund;
        let is_adverb = || next.is_some() && self.ahead.spelling(self.at).ends_with("ly");
        let helpers: &[Sense] = match sense {
            // "Has to", "stop sending", "continues to", "is to be".
            Have | Need if next == Some(To) => &[Must],
            Stop if goes_on() => &[NoLonger],
            Keep if goes_on() || next == Some(To) => &[Still],
            To if clause.says(Is) && next == Some(Be) && !clause.says(Should) => &[Will],
            To | For if !is_first && clause.helpers.any(set![Will, Must, Should, Still]) => &[],
            Plain | Properly if !is_first && is_adverb() => &[sense],
            // "Won't", "shouldn't", "didn't", and "isn't", "aren't" or "wasn't".
            Not => match self.ahead.spelling(self.at).as_bytes() {
                [b'w', b'o', ..] => &[Not, Will],
                [b's', ..] => &[Not, Should],
                [b'd', b'i', ..] => &[Not, Was],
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
        let phrase = PhraseReader::read(&self.ahead, self.names, self.at, slot);
        self.at += phrase.length;
        if self.next().sense == Which {
            self.antecedent = phrase.clone();
        }
        phrase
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
            let is_joined = match pause & !gap::CLOSE {
                gap::COMMA => matches!(sense, Favor | InsteadOf) || sense == To && clause.sense() == Promote,
                gap::OPEN => sense == InsteadOf,
                other => other == 0,
            };
            let is_last_word =
                sense == Now && clause.verb.is_some() && self.ahead.joined(self.at + 1).is_none();
            if !is_joined && self.at > start || !(sense.is_preposition() || is_last_word) {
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
        // "As of 2.0, `x` will throw" is as often said in the notes of 2.0 as before them.
        let dates = matches!(preposition, In | For | With | From | Of | By)
            || preposition == AsOf && clause.verb.is_some();
        if dates && !clause.rest.has(Since) {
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
            Like => self.names[phrase.names].iter_mut().for_each(|name| name.role = NameRole::Example),
            _ => {}
        }
    }
}
