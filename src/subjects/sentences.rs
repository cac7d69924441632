//! Walks a note once, cutting it into clauses and following what each is about.

use alloc::vec::Vec;

use super::clauses::{Clause, Focus, Lead, Offer, Reader, Reading};
use super::facts::said;
use super::mentions::Mention;
use super::tokens::Tokens;
use super::vocabulary::{Act, Cue, Noun};
use crate::text::scan::is_number;
use crate::text::words::gap;

/// How many unplaced words may part a subject from its verb, without and with a preposition.
const MAX_STRAYS: [u8; 2] = [2, 10];

pub(super) fn read(tokens: &Tokens<'_>, mentions: &mut [Mention]) -> Reading {
    let reading = Reading { lists: Vec::with_capacity(mentions.len()), ..Reading::default() };
    let mut reader = Reader {
        tokens,
        mentions,
        reading,
        clause: Clause::default(),
        topic: None,
        topic_by_type: [None; 6],
        retired: None,
        unclaimed: Lead::default(),
        lead: Lead::default(),
        sentence_start: 0,
    };
    let mut punctuation = Punctuation::default();
    let mut number = 0;
    for index in 0..tokens.len() {
        if tokens.follows(index, !gap::QUOTE) {
            punctuation.read(&mut reader, index);
        }
        match tokens.cue(index) {
            Cue::Name => {
                reader.name(number, core::mem::take(&mut punctuation.starts_item));
                number += 1;
            }
            Cue::Code => {}
            cue => {
                punctuation.starts_item &=
                    matches!(cue, Cue::Determiner | Cue::Noun(_)) || is_number(tokens.spelling(index));
                reader.word(index, cue);
            }
        }
    }
    reader.reading
}

#[derive(Default)]
struct Punctuation {
    /// The clause that a parenthesis interrupts.
    outer: Option<Clause>,
    /// The subject that an aside parts from its verb: "`x`, deprecated long ago, is removed".
    waiting: Option<usize>,
    /// The next name is an item under the lead.
    starts_item: bool,
}

impl Punctuation {
    fn read(&mut self, reader: &mut Reader<'_>, index: usize) {
        let tokens = reader.tokens;
        let follows = |gap: u16| tokens.follows(index, gap);
        let cue = tokens.cue(index);
        if follows(gap::CLOSE) {
            reader.clause = self.outer.take().unwrap_or(reader.clause);
        }
        if follows(gap::SENTENCE | gap::SEMICOLON) {
            if follows(gap::LINE) {
                let is_item =
                    follows(gap::OTHER | gap::COLON) || cue == Cue::Name || is_number(tokens.spelling(index));
                reader.start_list(
                    is_item
                        && (reader.unclaimed.says_following
                            || follows(gap::COLON)
                            || reader.lead.facts.said == 0),
                );
                if !is_item {
                    reader.lead = Lead::default();
                }
                reader.unclaimed = Lead::default();
                self.starts_item = true;
            }
            (reader.clause, reader.sentence_start) = (Clause::default(), index);
            (self.outer, self.waiting) = (None, None);
        } else if follows(gap::COLON) && cue != Cue::Code {
            self.colon(reader, index);
        } else if follows(gap::OPEN) && !follows(gap::CLOSE) && self.outer.is_none() {
            let is_unnamed =
                !matches!(reader.clause.focus, Focus::Names(_)) && reader.clause.open_list.is_none();
            if cue == Cue::Name && is_unnamed {
                // "The old options (`a`, `b`) are removed."
                reader.start_list(true);
                self.starts_item = reader.clause.after_be;
            } else {
                self.outer = Some(reader.clause);
                let focus = reader.clause.open_list.map_or(Focus::Open, Focus::Carried);
                let has_verb = matches!(cue, Cue::Name | Cue::Code);
                reader.clause =
                    Clause { focus, has_verb, is_unreal: reader.clause.is_unreal, ..Clause::default() };
            }
        } else if follows(gap::COMMA) && !matches!(cue, Cue::And | Cue::Code) {
            if let (Focus::Names(list), false) = (reader.clause.focus, reader.clause.has_verb) {
                self.waiting = Some(list);
            }
            reader.conjunction(index, true);
            if let (Some(list), Cue::Be | Cue::Will) = (self.waiting, cue) {
                reader.clause = Clause { focus: Focus::Names(list), ..Clause::default() };
            }
        }
    }

    fn colon(&mut self, reader: &mut Reader<'_>, index: usize) {
        let clause = reader.clause;
        // "Add a flag: `x`" goes on; "kubelet: add `x`" starts afresh.
        if clause.pending.is_some() && reader.tokens.cue(index) == Cue::Name || clause.offer.is_some() {
            return;
        }
        reader.start_list(true);
        self.starts_item = true;
        let is_described = matches!(reader.tokens.cue(index), Cue::Participle(_) | Cue::Now)
            && matches!(
                reader.tokens.next(index),
                None | Some(Cue::Preposition | Cue::To | Cue::By | Cue::And)
            );
        let focus = clause.open_list.filter(|_| is_described).map_or(Focus::Open, Focus::Carried);
        reader.clause = Clause { focus, ..Clause::default() };
    }
}

impl Reader<'_> {
    /// Makes what the line has said so far the lead of the items that follow.
    fn start_list(&mut self, may_lead: bool) {
        let Lead { facts, noun, says_following } = self.unclaimed;
        if may_lead && (facts.said != 0 || self.lead.facts.said == 0 && (noun.is_some() || says_following)) {
            self.lead = self.unclaimed;
        }
    }

    /// A comma or "and" before the word `next`: more of a list, or a new clause.
    fn conjunction(&mut self, next: usize, is_comma: bool) {
        let clause = self.clause;
        let cue = self.tokens.cue(next);
        let continues_list = clause.open_list.is_some()
            && (next..next + 4).map(|index| self.tokens.cue(index)).find(|cue| {
                !matches!(cue, Cue::Determiner | Cue::Noun(_) | Cue::Generic | Cue::Stage(_) | Cue::Code)
            }) == Some(Cue::Name);
        let starts_predicate =
            matches!(cue, Cue::Verb(_) | Cue::Be | Cue::Will | Cue::Pronoun | Cue::Adverb | Cue::Relative);
        let continues_phrase = clause.pending.is_some() && !starts_predicate
            || !is_comma && !clause.has_verb && !starts_predicate;
        if continues_list || continues_phrase {
            return;
        }
        let keeps_auxiliary = matches!(cue, Cue::Participle(_) | Cue::Adverb)
            && !matches!(self.tokens.next(next), Some(Cue::Name | Cue::Determiner));
        self.clause = Clause {
            focus: self.focus().map_or(Focus::Open, Focus::Carried),
            after_be: clause.after_be && keeps_auxiliary,
            is_future: clause.is_future && keeps_auxiliary,
            is_unreal: clause.is_unreal && !is_comma && !self.tokens.follows(next - 1, gap::COMMA),
            ..Clause::default()
        };
    }

    fn word(&mut self, index: usize, cue: Cue) {
        let previous = self.tokens.previous(index);
        let open_list = self.clause.open_list;
        if !matches!(cue, Cue::Noun(_) | Cue::And | Cue::Determiner | Cue::Generic | Cue::Stage(_)) {
            // One describing word may stand in a list: "`a` admission plugin and `b`".
            self.clause.open_list = open_list.filter(|_| {
                cue == Cue::Unknown
                    && matches!(self.tokens.next(index), Some(Cue::Noun(_)))
                    && previous == Cue::Name
            });
        }
        let clause = &mut self.clause;
        match cue {
            Cue::And => self.conjunction(index + 1, false),
            Cue::Verb(act) => self.verb(index, act, false),
            Cue::Participle(act) => self.verb(index, act, true),
            Cue::Stage(stage) => self.stage(index, stage),
            Cue::Removal | Cue::Deprecation => self.verbal_noun(index, cue),
            Cue::Default => self.default(index),
            Cue::Always => self.always(index),
            Cue::Noun(noun) => self.noun(index, noun),
            Cue::Preposition | Cue::Of | Cue::To | Cue::From | Cue::By | Cue::As => {
                self.preposition(index, cue)
            }
            Cue::New
                if !clause.is_unreal
                    && !clause.after_preposition
                    && self.retired.is_none()
                    && !self.reading.is_fix
                    && clause.act != Some(Act::Use) =>
            {
                clause.adjectives |= said::ADDED;
                self.unclaimed.facts.said |= said::ADDED;
            }
            Cue::Following => self.unclaimed.says_following = true,
            Cue::Pronoun if !clause.has_verb || clause.pending.is_some() => {
                clause.focus = self.topic.map_or(Focus::Other, Focus::Names);
                clause.act = clause.pending.take().map(|verb| verb.act);
                let spelling = self.tokens.spelling(index);
                clause.is_future |= spelling.ends_with("ll");
                clause.after_be |= spelling.len() > 2 && spelling.ends_with(['s', 'e']);
            }
            Cue::Determiner
                if matches!(self.tokens.next(index), Some(Cue::Be | Cue::Will)) && !clause.has_verb =>
            {
                clause.focus = self.topic.map_or(Focus::Other, Focus::Names);
            }
            Cue::Determiner
                if matches!(previous, Cue::Name | Cue::Noun(_))
                    && !self.tokens.follows(index, gap::COMMA) =>
            {
                clause.open_list = None
            }
            Cue::Relative if previous == Cue::Aspect && !clause.has_verb => *clause = Clause::default(),
            Cue::Relative => {
                let focus = match clause.focus {
                    Focus::Carried(list) => Some(list),
                    _ => open_list,
                };
                let is_unreal = clause.is_unreal || focus.is_none();
                *clause = Clause {
                    focus: focus.map_or(Focus::Other, Focus::Carried),
                    is_unreal,
                    ..Clause::default()
                };
            }
            Cue::Subordinator => *clause = Clause { is_unreal: true, ..Clause::default() },
            Cue::Be => {
                // "Deprecated `x` is removed": the first word was an adjective.
                (clause.after_be, clause.has_verb, clause.pending) = (true, true, None);
            }
            Cue::Will => (clause.is_future, clause.has_verb, clause.pending) = (true, true, None),
            Cue::Modal => (clause.is_unreal, clause.has_verb, clause.pending) = (true, true, None),
            Cue::Not => clause.is_negated = true,
            Cue::Longer => (clause.no_longer, clause.has_verb) = (true, true),
            Cue::Now => clause.says_now = true,
            Cue::Favor => clause.offer = Some((Offer::Certain, index)),
            Cue::Aspect => {
                clause.after_aspect = !clause.says_default
                    && clause.pending.is_none_or(|verb| {
                        verb.act != Act::Deprecate || self.tokens.previous(index) != Cue::Deprecation
                    });
                if clause.after_aspect && !clause.has_verb && !clause.after_preposition {
                    (clause.focus, clause.noun) = (Focus::Other, None);
                }
            }
            Cue::Unknown | Cue::Generic | Cue::Product => self.stray(index),
            _ => {}
        }
    }

    fn noun(&mut self, index: usize, noun: Noun) {
        let clause = &mut self.clause;
        clause.after_aspect = false;
        if !clause.after_preposition && (!clause.has_verb || clause.pending.is_some()) {
            if matches!(clause.focus, Focus::Carried(_)) {
                clause.focus = Focus::Open;
            }
            // "The flag" and "this old flag" refer back; "three flags" do not.
            let refers_back = (1..4).any(|back| self.tokens.cue(index.wrapping_sub(back)) == Cue::Determiner)
                && clause.strays < 2
                || index - self.sentence_start < 2 && clause.strays == 0;
            clause.noun = (refers_back || matches!(clause.focus, Focus::Names(_))).then_some(noun);
        }
        if !clause.after_preposition && self.unclaimed.noun != Some(Noun::Gate)
            || self.unclaimed.noun.is_none()
        {
            self.unclaimed.noun = Some(noun);
        }
    }

    fn preposition(&mut self, index: usize, cue: Cue) {
        let previous = self.tokens.previous(index);
        let clause = &mut self.clause;
        // The name in "support for `x`" or "the default of `x`" is still what the clause is about.
        let is_transparent = cue == Cue::Of
            && !clause.after_aspect
            && match previous {
                Cue::Support
                | Cue::Default
                | Cue::Removal
                | Cue::Deprecation
                | Cue::Favor
                | Cue::Aspect
                | Cue::Verb(Act::Promote) => true,
                Cue::Noun(Noun::Gate | Noun::Feature) => !matches!(clause.focus, Focus::Names(_)),
                _ => false,
            };
        if is_transparent {
            return;
        }
        let offers = match clause.act.or(clause.pending.map(|verb| verb.act)) {
            Some(Act::Rename) => matches!(cue, Cue::To | Cue::As),
            Some(Act::Replace) => cue == Cue::By || self.tokens.spelling(index) == "with",
            Some(Act::Deprecate) => cue == Cue::By,
            _ => false,
        };
        if offers {
            if let Some(list) = self.focus() {
                self.retired = Some(list);
                self.clause.offer = Some((Offer::Certain, index));
            }
        } else if previous != Cue::Verb(Act::Use) && cue != Cue::To {
            clause.offer = None;
        }
        let clause = &mut self.clause;
        if cue == Cue::From && clause.pending.is_some_and(|verb| verb.act == Act::Rename) {
            return;
        }
        if let Some(verb) = clause.pending.take() {
            clause.act = Some(verb.act);
        }
        (clause.after_preposition, clause.adjectives) = (true, 0);
    }

    fn stray(&mut self, index: usize) {
        let clause = &mut self.clause;
        if clause.has_verb {
            // "is slow to be removed" is too far from "is".
            clause.after_be &=
                self.tokens.spelling(index).ends_with("ly") || self.tokens.next(index) == Some(Cue::Longer);
            return;
        }
        if self.tokens.next(index) == Some(Cue::Longer) || self.tokens.spelling(index).ends_with("ly") {
            return;
        }
        clause.strays = clause.strays.saturating_add(1);
        let is_verb = !clause.after_preposition
            && (clause.says_now
                || self.tokens.cue(index) == Cue::Unknown && self.tokens.spelling(index).ends_with('s'));
        match clause.focus {
            Focus::Names(_)
                if is_verb || clause.strays > MAX_STRAYS[usize::from(clause.after_preposition)] =>
            {
                (clause.focus, clause.noun, clause.has_verb) = (Focus::Other, None, true);
            }
            Focus::Carried(_) if !clause.after_preposition => clause.focus = Focus::Open,
            Focus::Open if !clause.after_preposition => clause.noun = None,
            _ => {}
        }
    }
}
