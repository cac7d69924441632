//! Decides whether a note breaks something, from what was declared, the rules and the model's score.

use alloc::string::String;

use super::declared::Declared;
use crate::language::{Reading, Sense};
use crate::model::calibration::Scores;
use crate::model::evidence::telling_change;
use crate::model::{Model, surroundings};
use crate::rules::{Findings, Verdict};
use crate::types::{Breaking, Kind};

pub(super) struct Breakage {
    pub(super) mark: Option<Breaking>,
    pub(super) evidence: Option<String>,
    pub(super) confidence: f32,
}

pub(super) fn judge(
    model: Model<'_>,
    reading: Reading<'_>,
    findings: &Findings,
    scores: Scores,
    declared: &Declared<'_>,
) -> Breakage {
    if let Some(claim) = declared.breaking {
        return Breakage {
            mark: Some(Breaking::Declared),
            evidence: Some(claim.text.into()),
            confidence: 1.0,
        };
    }
    let calibration = model.calibration;
    let shift = surroundings::shift(declared.step, declared.filed_as());
    let chance = calibration.breaking_chance(scores, shift);
    let likely = |evidence, chance| Breakage {
        mark: Some(Breaking::Likely),
        evidence,
        confidence: super::inferred(chance),
    };
    let quote = |span| reading.words.quote(span);
    // Projects do break things in a patch, so surroundings never overrule a rule.
    let best_chance = calibration.breaking_chance(scores, shift.max(0.0));
    match (findings.breakage, hint(reading, declared)) {
        (Verdict::Harmless, _) => {}
        (Verdict::Breaks(index), hint)
            if hint.is_some()
                || findings.withdraws_a_subject()
                || best_chance >= calibration.rule_threshold =>
        {
            return likely(Some(quote(reading.statements[index].span.clone())), chance);
        }
        // The maintainers' hint counts for at least as much as wording that is flagged.
        (_, Some(hint)) => return likely(Some(hint.into()), chance.max(calibration.threshold)),
        _ if chance >= calibration.threshold && may_hide_breakage(declared) && model.can_read(reading) => {
            return likely(telling_change(reading).map(|statement| quote(statement.span.clone())), chance);
        }
        _ => {}
    }
    Breakage { mark: None, evidence: None, confidence: super::inferred(chance.min(calibration.threshold)) }
}

/// A heading or marker such as "Removed" or "Upgrade notes", unless the note answers it with "None".
fn hint<'a>(reading: Reading<'_>, declared: &Declared<'a>) -> Option<&'a str> {
    let removed =
        declared.claim_of(Kind::Removal).map(|it| if it.text.is_empty() { "Removed" } else { it.text });
    removed.or(declared.caution.filter(|_| reading.words.sense(0) != Sense::No))
}

/// Under a heading such as "Fixed" or "Added", the score alone is not enough.
fn may_hide_breakage(declared: &Declared<'_>) -> bool {
    matches!(declared.filed_as(), None | Some(Kind::Change | Kind::Chore))
}
