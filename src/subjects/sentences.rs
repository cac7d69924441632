//! Walks a note once, cutting it into clauses and following what each is about.

use alloc::vec::Vec;

use super::clauses::{Clause, Focus, Lead, Reader, Reading};
use super::forms::Form;
use super::mentions::Mention;
use super::tokens::Tokens;
use super::vocabulary::{Act, Cue};
use crate::text::scan::is_number;
use crate::text::words::gap;

pub(super) fn read(tokens: &Tokens<'_>, mentions: &mut [Mention], heading: u16) -> Reading {
    if tokens.news_end == 0 && heading == 0 {
        return Reading::default();
    }
    let reading = Reading { lists: Vec::with_capacity(mentions.len()), ..Reading::default() };
    let mut reader = Reader {
        tokens,
        mentions,
        reading,
        clause: Clause::default(),
        suspended: None,
        next_mention: 0,
        heading,
        item_lacks_api: false,
        topic: None,
        topic_by_type: [None; 6],
        retired: None,
        unclaimed: Lead::default(),
        lead: Lead::default(),
        sentence_start: 0,
    };
    let mut punctuation = Punctuation::default();

    for index in 0..tokens.len() {
        if index >= tokens.news_end && reader.heading == 0 && reader.is_done() {
            break;
        }
        if tokens.follows(index, !gap::QUOTE) {
            punctuation.read(&mut reader, index);
        }
        match tokens.cue(index) {
            Cue::Name => reader.name(core::mem::take(&mut punctuation.starts_item)),
            Cue::Code => {}
            cue => {
                punctuation.starts_item = punctuation.starts_item
                    && (matches!(cue, Cue::Determiner | Cue::Noun(_)) || is_number(tokens.spelling(index)));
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
                (self.starts_item, reader.item_lacks_api) = (true, true);
            }
            self.starts_item |= tokens.follows_dash(index);
            if !reader.unclaimed.says_following {
                reader.unclaimed.noun = None;
            }
            (reader.clause, reader.sentence_start) = (Clause::default(), index);
            (self.outer, self.waiting, reader.suspended) = (None, None, None);
        } else if (follows(gap::COLON) || tokens.follows_dash(index) || reader.follows_tag(index))
            && cue != Cue::Code
        {
            self.colon(reader, index);
        } else if follows(gap::OPEN) && !follows(gap::CLOSE) && self.outer.is_none() {
            let is_unnamed =
                !matches!(reader.clause.focus, Focus::Names(_)) && reader.clause.open_list.is_none();
            if cue == Cue::Name && is_unnamed {
                // "The old options (`a`, `b`) are removed."
                reader.start_list(true);
                self.starts_item = reader.clause.after_be;
            } else if !reader.is_alias(index) {
                self.outer = Some(reader.clause);
                let focus = reader.clause.open_list.map_or(Focus::Open, Focus::Carried);
                let has_verb = matches!(cue, Cue::Name | Cue::Code);
                reader.clause =
                    Clause { focus, has_verb, is_unreal: reader.clause.is_unreal, ..Clause::default() };
            }
        } else if follows(gap::COMMA) && !matches!(cue, Cue::And | Cue::Code | Cue::Relative) {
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
        if clause.offer.is_some() {
            return;
        }
        reader.start_list(true);
        self.starts_item = true;
        if clause.pending.is_some() && reader.tokens.cue(index) == Cue::Name {
            return;
        }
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
    /// No name is left that the words so far could say anything of.
    fn is_done(&self) -> bool {
        let is_waiting =
            self.clause.pending.is_some() || self.clause.open_list.is_some() || self.clause.adjectives != 0;
        let leads = self.unclaimed.says_following
            || self.unclaimed.facts.said | self.lead.facts.said != 0
            || self.lead.noun.is_some();
        let awaits_verb =
            self.clause.no_longer || self.clause.says_default || self.clause.act == Some(Act::Promote);
        let has_names = self.next_mention < self.mentions.len();
        // After the last name, "`b` should be used instead" may still follow.
        let is_open = if has_names {
            is_waiting || leads || self.retired.is_some()
        } else {
            self.retired.is_some() && self.retired != self.topic
        };
        !awaits_verb && !is_open
    }

    /// Makes what the line has said so far the lead of the items that follow.
    fn start_list(&mut self, may_lead: bool) {
        let Lead { facts, noun, says_following } = self.unclaimed;
        let is_bare_heading = noun.is_some() && self.clause.noun == noun
            || !self.clause.has_verb && !self.clause.after_preposition;
        if may_lead && (facts.said != 0 || self.lead.facts.said == 0 && (is_bare_heading || says_following)) {
            self.lead = self.unclaimed;
        }
    }

    /// A comma or "and" before the word `next`: more of a list, or a new clause.
    pub(super) fn conjunction(&mut self, next: usize, is_comma: bool) {
        let clause = self.clause;
        let cue = self.tokens.cue(next);
        let continues_list = clause.open_list.is_some()
            && (next..next + 4).map(|index| self.tokens.cue(index)).find(|cue| {
                !matches!(cue, Cue::Determiner | Cue::Noun(_) | Cue::Generic | Cue::Stage(_) | Cue::Code)
            }) == Some(Cue::Name);
        if !continues_list && cue == Cue::Name && self.resumes_objects() {
            return;
        }
        let after_adverb = self.tokens.cue(next + usize::from(cue == Cue::Adverb));
        let starts_predicate =
            matches!(after_adverb, Cue::Verb(_) | Cue::Be | Cue::Will | Cue::Pronoun | Cue::Relative)
                || cue == Cue::Adverb && clause.pending.is_none();
        // "Fixed a crash and removed `x`" does two things.
        let ends_fix = clause.act == Some(Act::Fix)
            && matches!(
                after_adverb,
                Cue::Participle(Act::Remove | Act::Add | Act::Rename)
                    | Cue::Verb(Act::Remove | Act::Deprecate | Act::Add | Act::Rename)
            );
        let continues_phrase = clause.pending.is_some() && !starts_predicate
            || !is_comma
                && !clause.has_verb
                && !starts_predicate
                && !self.tokens.follows(next - 1, gap::COMMA);
        if continues_list || continues_phrase && !ends_fix {
            return;
        }
        let keeps_auxiliary = matches!(cue, Cue::Participle(_) | Cue::Adverb)
            && !matches!(self.tokens.next(next), Some(Cue::Name | Cue::Determiner));
        self.clause = Clause {
            focus: self.focus().map_or(Focus::Open, Focus::Carried),
            after_be: clause.after_be && keeps_auxiliary,
            is_future: clause.is_future && keeps_auxiliary,
            is_unreal: clause.is_unreal
                && !ends_fix
                && !is_comma
                && !self.tokens.follows(next - 1, gap::COMMA),
            ..Clause::default()
        };
    }

    /// After the "[CHANGE]" that opens a sentence.
    fn follows_tag(&self, index: usize) -> bool {
        self.tokens.follows(index, gap::CLOSE)
            && index - self.sentence_start < 4
            && self.tokens.follows(self.sentence_start, gap::OPEN)
            && self.clause.open_list.is_none()
    }

    /// The `-f` of "`--force` (`-f`)".
    fn is_alias(&self, index: usize) -> bool {
        let is_flag = |number: usize| matches!(self.mentions[number].form, Form::Flag | Form::ShortFlag);
        self.tokens.cue(index) == Cue::Name
            && self.tokens.previous(index) == Cue::Name
            && self.tokens.follows(index + 1, gap::CLOSE)
            && is_flag(self.next_mention)
            && is_flag(self.next_mention - 1)
    }

    /// Reopens the list in "removed `--a` from the server and `--b` from the client".
    fn resumes_objects(&mut self) -> bool {
        let Focus::Names(list) = self.clause.focus else { return false };
        let (first, next) =
            (&self.mentions[self.reading.lists[list].first], &self.mentions[self.next_mention]);
        let resumes = self.clause.act.is_some()
            && !self.clause.after_be
            && self.clause.replaced.is_none()
            && first.form == next.form
            && first.is_evident();
        if resumes {
            self.clause.open_list = Some(list);
        }
        resumes
    }
}

#[cfg(test)]
mod tests {
    use crate::subjects::examples::check;

    #[test]
    fn a_lead_line_speaks_for_its_items() {
        check(&[
            (
                "The following flags are removed:\n- `--a`\n- `--b` (use `--c`)",
                "Flag --a Removed, Flag --b Removed >--c, Flag --c",
            ),
            (
                "Removed these feature gates:\n- FastPath\n- SlowPath",
                "FeatureGate FastPath Removed, FeatureGate SlowPath Removed",
            ),
            (
                "The following metrics will be removed in v3.0:\n- a_b -> a_c\n- d_e",
                "Metric a_b Deprecated >a_c @3.0, Metric a_c, Metric d_e Deprecated @3.0",
            ),
            ("Deprecate these functions: - `a_b` - `c_d`", "Symbol a_b Deprecated, Symbol c_d Deprecated"),
            (
                "Gates that went GA in 1.2 and were always on have been removed: FastPath, SlowPath.",
                "FeatureGate FastPath Removed, FeatureGate SlowPath Removed",
            ),
            (
                "The following flags are removed along with the shim `--a`, `--b`.",
                "Flag --a Removed, Flag --b Removed",
            ),
            ("The old options (`--a`, `--b`) are removed.", "Flag --a Removed, Flag --b Removed"),
        ]);
    }

    #[test]
    fn a_lead_line_speaks_for_nothing_else() {
        check(&[
            (
                "The following flags are removed:\n- `--a`\n- Added `--b`.\nSee also `--c`.",
                "Flag --a Removed, Flag --b Added, Flag --c",
            ),
            ("Removed the old mode. Use one of:\n- `--a`\n- `--b`", "Flag --a, Flag --b"),
            ("Removed the old mode: `--a` now starts the new one.", "Flag --a"),
        ]);
    }
}
