//! Cuts tokens into clauses. Every look ahead is bounded, so a note of any length takes linear time.

use super::clause::{Clause, Phrase};
use super::nouns::compound_noun;
use super::statement::{Name as NameAt, Role};
use super::tokens::{ARROW, Token};
use super::vocabulary::Sense::{self, *};
use super::words::Words;
use crate::text::words::gap;

/// How many tokens the parser looks ahead.
const REACH: usize = 14;

/// The place of a phrase in its clause, which decides what ends it.
#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Subject,
    Object,
    /// The object of "make" or "mark", which ends where the new state begins.
    Made,
    /// The `b` of "rename `a` to `b` and `c` to `d`".
    Successor,
}

fn is_helper(sense: Sense) -> bool {
    matches!(
        sense,
        Is | Was | Be | Have | Do | Will | May | Can | Cannot | Must | Should | Not | Now | NoLonger
    )
}

fn is_preposition(sense: Sense) -> bool {
    matches!(sense, To | From | By | Of | For | With | Without | In | Into | As | Via | Preposition | Like)
        || matches!(sense, Favor | Instead | InsteadOf | ByDefault | Anymore | Since)
}

fn is_joint(sense: Sense) -> bool {
    matches!(sense, And | Or | When | If | Which | Before)
}

/// It leads up to a noun.
fn is_modifier(sense: Sense) -> bool {
    matches!(
        sense,
        Article | Your | This | New | Following | Legacy | Needless | Adjective | Previously | Wrong
    ) || matches!(sense, Deprecate | Obsolete | Alpha | Beta | Existing | Internal | Public | No)
}

fn is_state(sense: Sense) -> bool {
    matches!(sense, Closed | Internal | Shape | Mandatory | Require | Optional | Deprecate | Obsolete | Gone)
        || matches!(
            sense,
            Alpha | Beta | Stable | Strict | Available | Public | Esm | Article | Effect | Faster
        )
}

pub(super) struct Parser<'a> {
    pub(super) words: Words<'a>,
    pub(super) tokens: &'a [Token],
    pub(super) names: &'a mut [NameAt],
    /// The next token.
    pub(super) at: usize,
}

impl Parser<'_> {
    /// The token at `index`, or the one that marks the end.
    pub(super) fn token(&self, index: usize) -> Token {
        self.tokens[index.min(self.tokens.len() - 1)]
    }

    /// The sense of the token at `index`, unless punctuation stands before it.
    fn joined(&self, index: usize) -> Option<Sense> {
        Some(self.token(index)).filter(|token| token.pause == 0).map(|token| token.sense)
    }

    fn spelling(&self, index: usize) -> &[u8] {
        self.words.spelling(self.token(index).word as usize).as_bytes()
    }

    fn is_past(&self, index: usize) -> bool {
        matches!(self.spelling(index), [.., b'e' | b'E', b'd' | b'D'] | [.., b'w' | b'e', b'n'] | b"made")
    }

    /// Reads a clause from the next token on, and at least that token.
    pub(super) fn clause(&mut self, clause: &mut Clause) {
        let start = self.at;
        if !self.opens_with_verb(start) {
            self.phrase(Slot::Subject, &mut clause.subject);
            self.prepositions(clause, start);
        }
        if self.at == start || self.joined(self.at).is_some_and(|sense| !is_joint(sense)) {
            self.verb_group(clause, start);
            let slot = if clause.sense() == Make && !clause.is_past_participle() {
                Slot::Made
            } else {
                Slot::Object
            };
            let is_copula = clause.sense() == Is;
            let follows_colon = self.token(self.at).pause == gap::COLON && self.token(self.at).is_name;
            if self.joined(self.at).is_some() || follows_colon && clause.subject.is_empty() {
                self.phrase(slot, if is_copula { &mut clause.result } else { &mut clause.object });
            }
            if slot == Slot::Made && self.joined(self.at).is_some() {
                self.phrase(Slot::Object, &mut clause.result);
            }
            self.prepositions(clause, start);
        }
        self.at = self.at.max(start + 1);
        clause.words = self.token(start).word as usize..self.token(self.at).word as usize;
    }

    /// "Remove `x`" and "Removed `x`" do; "Removed rows are shown" and "Support for `x` has ended" do not.
    fn opens_with_verb(&self, index: usize) -> bool {
        let (sense, next) = (self.token(index).sense, self.joined(index + 1));
        if sense.action().is_none() {
            return is_helper(sense)
                || matches!(sense, Only | Always | Previously | Still)
                    && next.is_some_and(|next| next.action().is_some())
                    && !self.has_helper_ahead(index)
                || sense == Default && next == Some(To)
                || sense == Error && matches!(next, Some(If | When | In));
        }
        let may_be_noun =
            matches!(sense, Support | Change | Use | Update | Upgrade | Return | Set | Cause | Promote)
                || self.is_past(index) && !matches!(sense, Fix | Ensure | Prevent | Add)
                || self.spelling(index).ends_with(b"ing");
        !(may_be_noun && next != Some(Article) && self.has_helper_ahead(index)
            || sense == Support && self.has_participle_ahead(index))
    }

    /// The verb of this clause is still to come.
    fn has_helper_ahead(&self, index: usize) -> bool {
        let stop = (index + 1..index + REACH).find(|&index| {
            let token = self.token(index);
            let is_listed = token.is_name || self.token(index + 1).is_name;
            token.pause & !(if is_listed { gap::COMMA } else { 0 }) != 0
                || is_helper(token.sense)
                || is_joint(token.sense) && !(is_listed && token.sense == And)
                || matches!(token.sense, It | We | You | This | As | Since | There)
                || token.sense == To && !is_listed
        });
        stop.and_then(|stop| self.joined(stop))
            .is_some_and(|sense| is_helper(sense) && !matches!(sense, Be | Not))
    }

    /// "Support for Node 16 removed".
    fn has_participle_ahead(&self, index: usize) -> bool {
        let mut rest = (index + 1..index + REACH).map_while(|index| Some((index, self.joined(index)?)));
        rest.any(|(index, sense)| matches!(sense, Remove | Drop | Deprecate) && self.starts_predicate(index))
    }

    /// The listed verb at `index` ends the subject before it.
    fn starts_predicate(&self, index: usize) -> bool {
        let (previous, next) = (self.token(index - 1).sense, self.joined(index + 1));
        let takes_object = matches!(next, Some(Article | Name | Flag | Support | Deprecate | New));
        let is_verb = if self.is_past(index) {
            !matches!(next, Some(Plain | Interface | Gate)) || previous == We
        } else if self.spelling(index).ends_with(b"s") {
            next.is_some_and(|next| next != Of && next != For && next != And)
        } else {
            !self.spelling(index).ends_with(b"ing")
                && (takes_object || previous == We || next == Some(To) && self.token(index).sense == Promote)
        };
        is_verb
            && (!is_modifier(previous) || previous == This && self.spelling(index).ends_with(b"s"))
            && !is_preposition(previous)
            && previous != And
            && (next == Some(Article) || !self.has_helper_ahead(index))
    }

    fn verb_group(&mut self, clause: &mut Clause, start: usize) {
        let first = self.at;
        while self.at == start || self.joined(self.at).is_some() {
            let (sense, next) = (self.token(self.at).sense, self.joined(self.at + 1));
            match sense {
                Have | Need if next == Some(To) => clause.helpers.add(Must),
                Stop | Keep
                    if self.spelling(self.at + 1).ends_with(b"ing") || next == Some(To) && sense == Keep =>
                {
                    clause.helpers.add(if sense == Stop { NoLonger } else { Still });
                }
                To if clause.says(Is) && next == Some(Be) && !clause.says(Should) => clause.helpers.add(Will),
                To | For if self.at > first && clause.helpers.any(&[Will, Must, Should, Still]) => {}
                Only | Always | Previously | Still => clause.helpers.add(sense),
                Not if matches!(self.spelling(self.at), b"won't") => {
                    [Not, Will].into_iter().for_each(|it| clause.helpers.add(it))
                }
                Not if matches!(self.spelling(self.at), [b'i' | b'a' | b'w', ..]) => {
                    [Not, Is].into_iter().for_each(|it| clause.helpers.add(it))
                }
                Plain if self.at > first && self.spelling(self.at).ends_with(b"ly") && next.is_some() => {}
                _ if is_helper(sense) => clause.helpers.add(sense),
                _ => break,
            }
            self.at += 1;
        }
        let token = self.token(self.at);
        let is_there = self.at == start || token.pause == 0;
        let follows_be = clause.helpers.any(&[Is, Was, Be]);
        let is_verb = match token.sense {
            Removal | Deprecation => clause.says(Will),
            Plain | Crash | Leak | Message | Error | Default | Contract | Check | Bypass => {
                !follows_be && !(clause.says(NoLonger) && clause.subject.is_empty() && token.sense == Crash)
                    || self.is_past(self.at)
            }
            sense => sense.action().is_some(),
        };
        if is_there && is_verb {
            let is_habit = self.spelling(self.at).ends_with(b"s");
            (clause.is_past, clause.is_habit) = (self.is_past(self.at), is_habit);
            clause.verb = Some((token.sense, token.word as usize));
            self.at += 1;
            // "Add back", "turn off".
            if let Some(particle @ (Back | Off)) = self.joined(self.at) {
                clause.helpers.add(particle);
                self.at += 1;
            }
        } else if self.at > first {
            clause.verb = Some((Is, self.token(self.at - 1).word as usize));
        }
    }

    fn phrase(&mut self, slot: Slot, phrase: &mut Phrase) {
        let (start, mut has_head) = (self.at, false);
        loop {
            let (token, is_first) = (self.token(self.at), self.at == start);
            let sense = token.sense;
            if token.pause != 0 && !is_first {
                if token.pause == gap::OPEN
                    && self.skip_brackets(
                        phrase.is_named() || self.token(self.at).names > self.token(start).names,
                    )
                {
                    if self.token(self.at).pause & !(gap::CLOSE | gap::COMMA) != 0 {
                        break;
                    }
                    if self.token(self.at).pause & gap::COMMA != 0 && !self.continues_list(self.at, slot) {
                        break;
                    }
                } else if token.pause & !gap::CLOSE != gap::COMMA && !self.ends_call(self.at)
                    || token.pause & gap::COMMA != 0 && !self.continues_list(self.at, slot)
                {
                    break;
                }
            }
            let token = self.token(self.at);
            let sense = if token.sense == sense { sense } else { token.sense };
            if is_preposition(sense) {
                // The name in "support for `x`" or "the default of `x`" is still what the phrase is about.
                let is_transparent = match sense {
                    Of | For => {
                        matches!(phrase.head, Support | Default | Removal | Deprecation | Promote | Contract)
                            || phrase.any(&[Default, Deprecation, Minimum]) && !has_head
                            || phrase.head == Gate && self.token(start).names == token.names
                    }
                    _ => sense == To && phrase.head == Ability,
                };
                if !is_transparent || is_first || self.token(self.at).names > self.token(start).names {
                    break;
                }
                has_head = true;
            } else if matches!(sense, And | Or) && !is_first {
                if !self.continues_list(self.at, slot) {
                    break;
                }
            } else if is_helper(sense) && !(sense == Now && !is_first && is_modifier(phrase.head))
                || is_joint(sense)
                    && !(sense == Before && matches!(self.joined(self.at + 1), Some(Version | Number)))
                || !is_first
                    && slot == Slot::Made
                    && is_state(sense)
                    && !is_modifier(self.token(self.at - 1).sense)
                || !is_first
                    && slot == Slot::Subject
                    && sense.action().is_some()
                    && self.starts_predicate(self.at)
                || self.at + 1 >= self.tokens.len()
            {
                break;
            } else {
                self.take(token, phrase, has_head);
            }
            self.at += 1;
        }
        phrase.names = self.token(start).names as usize..self.token(self.at).names as usize;
        phrase.length = self.at - start;
    }

    fn take(&self, token: Token, phrase: &mut Phrase, has_head: bool) {
        phrase.senses.add(token.sense);
        if !has_head && !matches!(token.sense, Url | Number | Version) || phrase.head == Plain && !has_head {
            phrase.head = token.sense;
        }
        match token.sense {
            Interface | Gate if phrase.noun != Some(super::Noun::Gate) => {
                phrase.noun = compound_noun(self.words, token.word as usize);
            }
            Version | Number => phrase.version = phrase.version.or(Some(token.word as usize)),
            _ => {}
        }
    }

    /// The bracket before `index` closes the arguments of a call.
    fn ends_call(&self, index: usize) -> bool {
        let (name, next) = (self.token(index - 1), self.token(index));
        next.pause == gap::CLOSE && name.is_name && self.words.follows(name.word as usize + 1, gap::OPEN)
    }

    /// Steps over brackets that say nothing: an alias, a reference, or the names of "the old flags (…)".
    fn skip_brackets(&mut self, is_named: bool) -> bool {
        let mut index = self.at;
        loop {
            let token = self.token(index);
            if index > self.at && token.pause & (gap::CLOSE | gap::SENTENCE) != 0 {
                self.at = index;
                return true;
            }
            let says_more = is_helper(token.sense)
                || token.sense.action().is_some()
                || matches!(token.sense, Like | Favor | ByDefault | Alpha | Beta | Stable)
                || token.is_name && is_named && token.sense != Flag;
            if says_more || index > self.at + 2 * REACH {
                return false;
            }
            index += 1;
        }
    }

    /// The comma, "and" or "or" at `index` adds to the phrase, and starts no clause.
    fn continues_list(&self, index: usize, slot: Slot) -> bool {
        let previous = self.token(index - 1).sense;
        let has_word = matches!(self.token(index).sense, And | Or);
        let first = index + usize::from(has_word);
        let next = self.token(first).sense;
        if is_modifier(previous) && is_modifier(next) && !matches!(previous, Alpha | Beta) && next != Article
            || next == OrLater
        {
            return true;
        }
        let is_filler = |sense| {
            is_modifier(sense) && sense != Deprecate || matches!(sense, Interface | Gate | Cluster | Common)
        };
        let name = (first..first + 4).find(|&index| !is_filler(self.token(index).sense)).unwrap_or(first);
        let is_name = matches!(self.token(name).sense, Name | Flag)
            && (first + 1..=name).all(|index| self.joined(index).is_some());
        if slot == Slot::Subject {
            let is_noun = |sense| {
                matches!(sense, Plain | Name | Flag | Interface | Common | Platform | Version | Number)
            };
            return is_name && (has_word || is_noun(previous))
                || is_noun(next) && (is_noun(previous) || has_word)
                || has_word && next == Article && self.token(index).pause == 0;
        }
        let end = (name + 1..name + 4)
            .find(|&index| !self.joined(index).is_some_and(is_filler))
            .unwrap_or(name + 1);
        let has_own_verb = self.token(end).pause & ARROW != 0
            || self.joined(end).is_some_and(|after| {
                is_helper(after)
                    || after == Promote
                    || slot == Slot::Successor && matches!(after, To | Favor | With)
            });
        is_name && !has_own_verb
            || matches!(next, Version | Number | Platform) && matches!(previous, Version | Number)
    }

    /// Reads the phrases that hang on the subject, or on the verb if there is one already.
    fn prepositions(&mut self, clause: &mut Clause, start: usize) {
        loop {
            let token = self.token(self.at);
            let is_arrow = token.pause & ARROW != 0 && token.pause & gap::LINE == 0 && self.at > start;
            let is_joined = self.at == start
                || token.pause & !gap::CLOSE == 0
                || token.pause == gap::COMMA && token.sense == Favor;
            let preposition = if is_arrow { Into } else { token.sense };
            let is_last_word =
                matches!(preposition, Now) && clause.verb.is_some() && self.joined(self.at + 1).is_none();
            if !(is_arrow || is_joined && (is_preposition(preposition) || is_last_word)) {
                return;
            }
            self.at += usize::from(!is_arrow);
            if matches!(preposition, Instead | ByDefault | Anymore | Now) {
                clause.helpers.add(if preposition == Anymore { NoLonger } else { preposition });
                continue;
            }
            let slot = match preposition {
                To | Into | Favor | With | By if clause.verb.is_some() || is_arrow => Slot::Successor,
                _ if clause.verb.is_none() => Slot::Subject,
                _ => Slot::Object,
            };
            let mut phrase = Phrase::default();
            let is_purpose = preposition == To && self.token(self.at).sense.action().is_some();
            if is_arrow || self.token(self.at).pause & !gap::COLON == 0 {
                self.at += usize::from(preposition == To && self.token(self.at).sense == Be);
                self.phrase(slot, &mut phrase);
            }
            if is_arrow && phrase.is_empty() {
                return;
            }
            clause.rest.add(preposition);
            clause.rest.join(phrase.senses);
            if is_arrow {
                clause.helpers.add(Into);
            }
            if matches!(preposition, In | For | With | From | Of | By) && !clause.rest.has(Since) {
                clause.version = clause.version.or(phrase.version);
            }
            if matches!(preposition, Of | In | For | From | Via) && clause.owner.is_empty() {
                clause.owner = phrase.names.clone();
            }
            match preposition {
                To | Into | As
                    if clause.result.is_empty() && (clause.verb.is_some() || is_arrow || !is_purpose) =>
                {
                    clause.result = phrase;
                }
                With | By if clause.means.is_empty() && clause.verb.is_some() => clause.means = phrase,
                From if clause.source.is_empty() => clause.source = phrase,
                Favor => clause.favoured = phrase.names,
                InsteadOf => clause.contrast = phrase,
                Like => self.names[phrase.names].iter_mut().for_each(|name| name.role = Role::Example),
                _ => {}
            }
        }
    }
}
