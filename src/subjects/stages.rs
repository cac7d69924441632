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
        let facts = Facts::from(stage.said());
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
            let is_modifier = self.tokens.next(first.words.end - 1) == Some(Cue::Support);
            if first.form == Form::UpperCamel
                && !is_modifier
                && first.noun.is_none()
                && is_graduation
                && !self.reading.lists[list].has_api
            {
                (first.noun, self.reading.graduation) = (Some(Noun::Feature), facts.said);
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
            self.tell_focus(Facts::from(said::LOCKED));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::subjects::examples::check;

    #[test]
    fn gates_move_through_stages() {
        check(&[
            (
                "Promoted `FastPath` and `SlowPath` from alpha to beta.",
                "FeatureGate FastPath Beta, FeatureGate SlowPath Beta",
            ),
            ("FastPath is now generally available.", "FeatureGate FastPath Stable"),
            ("The `FastPath` feature gate is locked to true.", "FeatureGate FastPath Stable"),
            (
                "Added alpha support for rows, behind the `FastPath` feature gate.",
                "FeatureGate FastPath Alpha",
            ),
            (
                "Rows are now beta. The `FastPath` feature gate is enabled by default.",
                "FeatureGate FastPath Beta",
            ),
            (
                "`FastPath` graduates to beta and `SlowPath` graduates to GA.",
                "FeatureGate FastPath Beta, FeatureGate SlowPath Stable",
            ),
            ("The `queue_depth` metric is promoted to stable.", "Metric queue_depth Stable"),
        ]);
    }

    #[test]
    fn past_and_future_stages_are_not_fates() {
        check(&[
            ("The `FastPath` feature gate will be promoted to beta.", "FeatureGate FastPath"),
            ("Fixed a leak in the alpha `FastPath` feature.", "FeatureGate FastPath"),
            (
                "Promoted `FastPath` to beta. It needs the `SlowPath` feature gate.",
                "FeatureGate FastPath Beta, FeatureGate SlowPath",
            ),
            ("Stabilize `RowReader`.", "Symbol RowReader Stable"),
        ]);
    }
}
