//! Alpha, beta and general availability.

use super::clauses::Reader;
use super::facts::{Facts, said};
use super::forms::Form;
use super::vocabulary::{Act, Cue, Noun, Stage};

impl Reader<'_> {
    pub(super) fn stage(&mut self, index: usize, stage: Stage) {
        let (previous, next) = (self.tokens.previous(index), self.tokens.next(index));
        let clause = self.clause;
        let is_past = previous == Cue::From
            || self.tokens.spelling(index + 1) == "since"
            || next == Some(Cue::To) && previous != Cue::To && !clause.after_be;
        let is_command = next == Some(Cue::Code) || previous == Cue::Code && !clause.has_verb;
        if is_past || is_command || clause.is_future || clause.is_negated || clause.no_longer {
            return;
        }
        let facts = Facts { said: stage.said(), removal_version: None };
        let is_predicate = clause.pending.is_none()
            && (clause.after_be
                || previous == Cue::To
                || matches!(clause.act, Some(Act::Promote | Act::Mark | Act::Enable))
                || next.is_none());
        if !is_predicate {
            if self.reading.stage == 0 && (stage != Stage::Stable || previous == Cue::Determiner) {
                self.reading.stage = facts.said;
            }
            return;
        }
        if clause.is_unreal {
            return;
        }
        self.tell_focus(facts);
        let mut is_of_gate = false;
        if let Some(list) = self.focus() {
            let first = &mut self.mentions[self.reading.lists[list].first];
            // Little but a feature is called by a bare CamelCase name and moves through stages.
            let is_graduation = stage != Stage::Stable
                || clause.act == Some(Act::Promote)
                || self.tokens.spelling(index) != "stable";
            if first.form == Form::UpperCamel
                && first.noun.is_none()
                && is_graduation
                && !self.reading.lists[list].has_api
            {
                first.noun = Some(Noun::Feature);
            }
            is_of_gate =
                first.form == Form::UpperCamel && matches!(first.noun, Some(Noun::Feature | Noun::Gate));
        }
        if !is_of_gate {
            self.reading.stage = facts.said;
        }
    }

    /// "always enabled", "enabled unconditionally".
    pub(super) fn always(&mut self, index: usize) {
        let enabled = Cue::Participle(Act::Enable);
        if self.tokens.previous(index) == enabled || self.tokens.next(index) == Some(enabled) {
            self.tell_focus(Facts { said: said::LOCKED, removal_version: None });
        }
    }
}
