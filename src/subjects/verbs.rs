//! What each verb says, and of which names.

use super::clauses::{Focus, Offer, Pending, Reader};
use super::facts::{Facts, said};
use super::vocabulary::{Act, Cue};
use crate::text::scan::{at, find_byte, skip};
use crate::text::words::gap;

/// How many words may stand between "removed" and its version.
const VERSION_REACH: usize = 9;

impl Reader<'_> {
    pub(super) fn verb(&mut self, index: usize, act: Act, is_participle: bool) {
        let (previous, next) = (self.tokens.previous(index), self.tokens.next(index));
        let clause = self.clause;
        let takes_object = matches!(next, Some(Cue::Name | Cue::Determiner | Cue::Support | Cue::New));
        let has_subject = matches!(clause.focus, Focus::Names(_));
        let is_adjective = matches!(previous, Cue::Determiner | Cue::Following | Cue::New | Cue::Of)
            || clause.pending.is_some() && previous != Cue::And && (act == Act::Deprecate || !takes_object)
            || clause.pending.is_some() && act == Act::Deprecate && is_participle;
        if is_adjective && next.is_some() {
            return;
        }
        if act == Act::Use {
            if !is_participle && !clause.is_negated && !clause.no_longer && self.retired.is_some() {
                self.clause.offer = Some((Offer::Advice, index));
            }
            if is_participle && clause.after_be && next == Some(Cue::Instead) {
                self.offer_focus();
            }
            if !self.unclaimed.says_following {
                self.unclaimed.facts = Facts::default();
            }
            (self.clause.pending, self.clause.act, self.clause.has_verb) = (None, Some(act), true);
            return;
        }
        let facts = self.facts_of(index, act);
        let is_passive = if is_participle {
            (clause.after_be || previous == Cue::As) && !(takes_object && act != Act::Rename && !has_subject)
                || !takes_object && (clause.focus != Focus::Open && !clause.has_verb || next.is_none())
                || !takes_object && clause.noun.is_some() && !clause.has_verb
        } else {
            matches!(act, Act::Promote | Act::Mark | Act::Serve | Act::Change)
                && !takes_object
                && (has_subject || clause.noun.is_some())
        };
        if is_passive {
            let says_default = clause.says_default && act == Act::Change;
            self.tell_focus(Facts {
                said: facts.said | if says_default { said::NEW_DEFAULT } else { 0 },
                ..facts
            });
            (self.clause.act, self.clause.has_verb, self.clause.pending) = (Some(act), true, None);
            return;
        }
        if matches!(act, Act::Fix | Act::Revert) && !clause.has_verb {
            self.reading.is_fix |= self.reading.lists.len() < 2 && self.reading.stage == 0;
            self.clause.is_unreal = true;
        }
        // "`x` now removes `y`" and "to remove `y`" tell what the program does, not what the release does.
        let is_news = !clause.is_unreal
            && !clause.is_negated
            && (previous != Cue::To || clause.is_future)
            && (is_participle && !clause.after_preposition
                || clause.no_longer
                || clause.is_future && !has_subject
                || act == Act::Deprecate && !clause.has_verb
                || !clause.has_verb
                    && !clause.after_preposition
                    && (!has_subject || act == Act::Add)
                    && (clause.strays < 2 || act == Act::Add)
                    && (!clause.says_now || act == Act::Add));
        if is_news {
            self.clause.pending = Some(Pending { act, facts, word: index });
            self.unclaimed.facts.add(facts);
            (self.clause.after_aspect, self.clause.after_preposition) = (false, false);
            if !matches!(act, Act::Enable | Act::Lock) {
                (self.clause.focus, self.clause.noun) = (Focus::Open, None);
            }
        } else if !is_participle && !has_subject && !clause.has_verb && previous != Cue::To {
            // A noun after all: "the rolling update flag".
            return;
        }
        (self.clause.has_verb, self.clause.after_be, self.clause.strays) = (true, false, 0);
    }

    /// "`b` should be used instead."
    fn offer_focus(&mut self) {
        if let (Some(old), Focus::Names(new)) = (self.retired, self.clause.focus)
            && old != new
        {
            self.reading.lists[old].replacement.get_or_insert(new);
        }
    }

    fn facts_of(&self, index: usize, act: Act) -> Facts {
        let clause = &self.clause;
        let said = match act {
            Act::Serve if !clause.no_longer => 0,
            Act::Serve | Act::Remove if clause.is_future => return self.coming_removal(index),
            Act::Serve => said::REMOVED,
            _ if clause.no_longer => 0,
            Act::Deprecate => said::DEPRECATED,
            Act::Rename | Act::Replace if clause.is_future => said::WILL_GO,
            _ if clause.is_future => 0,
            Act::Add => said::ADDED,
            Act::Remove => said::REMOVED,
            Act::Rename => said::RENAMED,
            Act::Replace => said::REPLACED,
            Act::Lock => said::LOCKED,
            Act::Promote if at(self.tokens.spelling(index), 0) | 0x20 == b's' => said::STABLE,
            _ => 0,
        };
        Facts { said, removal_version: None }
    }

    /// A removal that is announced at the word `index`, with the version after it or else the one that
    /// opens the sentence.
    fn coming_removal(&self, index: usize) -> Facts {
        let tokens = self.tokens;
        let is_version = |&index: &usize| {
            let word = tokens.spelling(index);
            let number = skip(word, b"vV");
            let is_bare = number.len() == word.len() && find_byte(number, b'.').is_none();
            let is_counted = tokens.next(index).is_some_and(|cue| cue == Cue::Unknown)
                || tokens.follows(index, gap::SIGIL);
            at(number, 0).is_ascii_digit()
                && number.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'x'))
                && !(is_bare && (is_counted || number.len() > 3))
        };
        let ahead = (index + 1..index + VERSION_REACH)
            .take_while(|&index| !tokens.follows(index, gap::SENTENCE | gap::SEMICOLON))
            .take_while(|&index| {
                !matches!(tokens.cue(index), Cue::Participle(_) | Cue::Verb(Act::Use) | Cue::Favor)
                    && tokens.spelling(index) != "since"
            })
            .find(is_version);
        let start = self.sentence_start;
        let opening = || {
            (start + 1..index.min(start + 5))
                .take_while(|&index| !matches!(tokens.cue(index - 1), Cue::Name | Cue::Participle(_)))
                .find(is_version)
        };
        Facts { said: said::WILL_GO, removal_version: ahead.or_else(opening).map(|word| word as u32) }
    }

    /// "Removal of `x`", "scheduled for removal", "add a deprecation warning for `x`".
    pub(super) fn verbal_noun(&mut self, index: usize, cue: Cue) {
        let clause = self.clause;
        if cue == Cue::Removal && clause.has_verb && self.tokens.previous(index) == Cue::Of {
            return self.tell_focus(self.coming_removal(index));
        }
        let (act, said) = if cue == Cue::Removal {
            (Act::Remove, said::REMOVED)
        } else {
            (Act::Deprecate, said::DEPRECATED)
        };
        let opens_clause = !clause.has_verb
            && clause.focus == Focus::Open
            && !clause.after_preposition
            && clause.strays == 0;
        let is_announced = act == Act::Deprecate && clause.pending.is_some_and(|verb| verb.act == Act::Add);
        if (opens_clause || is_announced) && !clause.is_unreal {
            let facts = Facts { said, removal_version: None };
            self.clause.pending = Some(Pending { act, facts, word: index });
            self.unclaimed.facts = facts;
        }
    }

    pub(super) fn default(&mut self, index: usize) {
        let clause = self.clause;
        let is_changed = match self.tokens.previous(index) {
            Cue::By => {
                let is_switched = clause.act == Some(Act::Enable)
                    || matches!(self.tokens.spelling(index.wrapping_sub(2)), "on" | "off");
                is_switched && !clause.is_future
            }
            Cue::Now => true,
            _ => clause.says_now && clause.after_be,
        };
        if is_changed {
            self.tell_focus(Facts { said: said::NEW_DEFAULT, removal_version: None });
        } else if self.tokens.previous(index) != Cue::By {
            self.clause.says_default = true;
            // "Remove the default of `x`" keeps `x`.
            if let Some(verb) = self
                .clause
                .pending
                .as_mut()
                .filter(|_| matches!(self.tokens.next(index), Some(Cue::Of | Cue::Aspect)))
            {
                *verb = Pending { act: Act::Change, facts: Facts::default(), word: index };
            }
        }
    }
}
