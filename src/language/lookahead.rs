//! The questions that the parser asks of the tokens ahead. Each looks a bounded way, so a note of any length
//! takes linear time.

use super::tokens::{ARROW, Token};
use super::vocabulary::Sense::{self, *};
use super::words::Words;
use crate::text::words::gap;

/// How many tokens a question looks ahead.
const REACH: usize = 14;

/// The form of a word, were it a verb.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tense {
    #[default]
    Bare,
    /// "Removes"
    Present,
    /// "Removed", "withdrawn"
    Past,
    /// "Removing"
    Gerund,
}

/// The place of a phrase in its clause, which decides what ends it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Slot {
    Subject,
    Object,
    /// The object of "make" or "mark", which ends where the new state begins.
    Made,
    /// After a preposition that follows the verb.
    Attached,
    /// The `b` of "rename `a` to `b` and `c` to `d`".
    Successor,
}

#[derive(Clone, Copy)]
pub(super) struct Lookahead<'a> {
    pub(super) words: Words<'a>,
    pub(super) tokens: &'a [Token],
}

impl<'a> Lookahead<'a> {
    /// The token at `index`, or the one that marks the end.
    pub(super) fn token(&self, index: usize) -> Token {
        self.tokens[index.min(self.tokens.len() - 1)]
    }

    pub(super) fn sense(&self, index: usize) -> Sense {
        self.token(index).sense
    }

    /// The sense of the token at `index`, unless punctuation stands before it.
    pub(super) fn joined(&self, index: usize) -> Option<Sense> {
        self.tokens.get(index).filter(|token| token.pause == 0).map(|token| token.sense)
    }

    pub(super) fn spelling(&self, index: usize) -> &'a str {
        self.words.spelling(self.token(index).word as usize)
    }

    pub(super) fn tense(&self, index: usize) -> Tense {
        match self.spelling(index).as_bytes() {
            b"need" | b"Need" | [.., b's', b's'] => Tense::Bare,
            [.., b'e' | b'E', b'd' | b'D'] | [.., b'w' | b'e', b'n'] | b"made" | b"Made" => Tense::Past,
            [.., b's'] => Tense::Present,
            [.., b'i', b'n', b'g'] => Tense::Gerund,
            _ => Tense::Bare,
        }
    }

    /// "Remove `x`" and "Removed `x`" do; "Removed rows are shown" and "Support for `x` has ended" do not.
    pub(super) fn opens_with_verb(&self, index: usize, is_relative: bool) -> bool {
        let (sense, next) = (self.sense(index), self.joined(index + 1));
        let is_verb = sense.action().is_some();
        match sense {
            _ if is_relative && (is_verb || sense == Plain) => !next.is_some_and(Sense::is_helper),
            Only | Always | Previously | Still => {
                next.is_some_and(|next| next.action().is_some() || self.sets_default(index + 1))
                    && !self.has_helper_ahead(index)
            }
            Default => self.sets_default(index),
            Error => matches!(next, Some(If | In)),
            Gone => next == Some(In),
            _ if !is_verb => sense.is_helper(),
            Fix | Ensure | Prevent | Add => true,
            Support if next == Some(For) => false,
            _ => {
                let may_be_noun = matches!(sense, Support | Change | Use | Update | Upgrade | Return | Set)
                    || matches!(self.tense(index), Tense::Past | Tense::Gerund);
                !may_be_noun || next == Some(Article) || !self.has_helper_ahead(index)
            }
        }
    }

    /// "Default to 5", "default the speed to 5", "default `speed` to 5"; but not "default `speed` is 5".
    fn sets_default(&self, index: usize) -> bool {
        self.sense(index) == Default
            && match self.joined(index + 1) {
                Some(To | Article) => true,
                Some(Name | Flag) => self.joined(index + 2) == Some(To),
                _ => false,
            }
    }

    /// The verb of this clause is still to come.
    fn has_helper_ahead(&self, start: usize) -> bool {
        let stop = (start + 1..start + REACH).find(|&index| {
            let Token { sense, pause, is_name, .. } = self.token(index);
            let is_listed = is_name || self.token(index + 1).is_name;
            match sense {
                And => pause != 0 || !is_listed,
                _ if pause != 0 && !(is_listed && pause == gap::COMMA) => true,
                To => !is_listed,
                It | We | You | This | As | Since | There => true,
                _ => sense.is_helper() || sense.is_joint(),
            }
        });
        stop.and_then(|stop| self.joined(stop)).is_some_and(|it| it.is_helper() && !matches!(it, Be | Not))
    }

    /// The word at `index` is a verb, and ends the subject before it.
    pub(super) fn starts_predicate(&self, index: usize) -> bool {
        let (sense, next) = (self.sense(index), self.joined(index + 1));
        let previous = self.sense(index - 1);
        let may_be_verb = match sense {
            Plain | Common => next == Some(Article) || matches!(previous, Name | Flag),
            Contract => return next == Some(Different),
            _ => sense.action().is_some(),
        };
        if !may_be_verb {
            return false;
        }
        let tense = self.tense(index);
        let is_verb = match (tense, next) {
            (Tense::Gerund, _) => false,
            _ if previous == We => true,
            (Tense::Past | Tense::Bare, _) if sense == Plain => next == Some(Article),
            (Tense::Past, _) => !matches!(next, Some(Plain | Interface | Gate)),
            (Tense::Present, _) => !matches!(next, None | Some(Of | For | And)),
            (Tense::Bare, Some(To)) => matches!(sense, Promote | Need),
            (Tense::Bare, _) => matches!(next, Some(Article | Name | Flag | Support | Deprecate | New)),
        };
        let is_in_phrase = previous.is_modifier() && !(previous == This && tense == Tense::Present);
        is_verb
            && !(is_in_phrase || previous.is_preposition() || previous == And)
            && (next == Some(Article) && sense != Plain || !self.has_helper_ahead(index))
    }

    /// The token after the brackets that open at `start`, if they say nothing of their own: an alias, a
    /// reference, or the names of "the old flags (…)".
    pub(super) fn past_brackets(&self, start: usize, is_named: bool) -> Option<usize> {
        let says_more = |&Token { sense, is_name, .. }: &Token| {
            sense.is_helper()
                || sense.action().is_some()
                || matches!(sense, Like | Favor | ByDefault)
                || is_name && is_named && sense != Flag
        };
        let inside = self.tokens[start..].iter().take(2 * REACH).take_while(|token| !says_more(token));
        (start + 1..=start + inside.count())
            .find(|&end| self.token(end).pause & (gap::CLOSE | gap::SENTENCE) != 0)
    }

    /// The comma, "and" or "or" at `index` adds to the phrase, and starts no clause.
    pub(super) fn continues_list(&self, index: usize, slot: Slot) -> bool {
        let has_word = matches!(self.sense(index), And | Or);
        let Token { pause, word, .. } = self.token(index);
        if has_word && slot == Slot::Subject && pause != 0 && self.words.is_contrast(word as usize) {
            return false;
        }
        let first = index + usize::from(has_word);
        let (previous, next) = (self.sense(index - 1), self.sense(first));
        let are_modifiers = previous.is_modifier() && next.is_modifier() && !matches!(previous, Alpha | Beta);
        if are_modifiers && next != Article || next == OrLater {
            return true;
        }
        let is_filler = |it: Sense| {
            it.is_modifier() && it != Deprecate || matches!(it, Interface | Gate | Cluster | Common)
        };
        let name = (first..first + 4).find(|&index| !is_filler(self.sense(index))).unwrap_or(first);
        let is_name = (matches!(self.sense(name), Name | Flag) || self.token(name).is_name)
            && (first + 1..=name).all(|index| self.joined(index).is_some());
        if slot == Slot::Subject {
            let is_noun =
                |it| matches!(it, Plain | Name | Flag | Interface | Common | Platform | Version | Number);
            return (is_name || is_noun(next)) && (has_word || is_noun(previous))
                || self.joined(index) == Some(And)
                    && next.action().is_none()
                    && !(next.is_helper()
                        || next.is_joint()
                        || next.is_preposition()
                        || matches!(next, It | We | You));
        }
        let end =
            (name + 1..name + 4).find(|&it| !self.joined(it).is_some_and(is_filler)).unwrap_or(name + 1);
        let has_own_verb = match self.joined(end) {
            Some(To | Favor | With) => slot == Slot::Successor && self.sense(end + 1).action().is_none(),
            Some(after) => after.is_helper() || after == Promote,
            None => self.token(end).pause & ARROW != 0,
        };
        is_name && !has_own_verb
            || matches!(next, Version | Number | Platform) && matches!(previous, Version | Number)
    }
}
