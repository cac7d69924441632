//! Decides whether a note that nobody marked breaks something, from hints, the rules and the model's score.

use alloc::string::String;

use super::declared::Declared;
use crate::language::{Action, Reading, Sense, Statement, When};
use crate::model::evidence::telling_change;
use crate::model::{Model, surroundings};
use crate::rules::{Findings, Verdict};
use crate::types::{Breaking, Kind};

pub(super) struct Breakage {
    pub(super) mark: Option<Breaking>,
    pub(super) evidence: Option<String>,
    pub(super) chance: f32,
}

pub(super) fn infer(
    model: Model<'_>,
    reading: Reading<'_>,
    findings: &Findings,
    score: f32,
    declared: &Declared<'_>,
) -> Breakage {
    let calibration = model.calibration;
    let shift = surroundings::shift(declared.step, declared.filed_as());
    let chance = calibration.breaking_chance(score, shift);
    let is_flagged = match standing(reading, findings) {
        Standing::BeyondDoubt => true,
        // Projects do break things in a patch, so surroundings never help to overrule a rule.
        Standing::Ruled => calibration.breaking_chance(score, shift.max(0.0)) >= calibration.rule_threshold,
        Standing::Open => {
            chance >= calibration.threshold && may_hide_breakage(declared) && model.can_read(reading)
        }
        Standing::Benign => false,
    };
    let hint = hint(reading, declared).filter(|_| findings.breakage != Verdict::Harmless);
    if !is_flagged && hint.is_none() {
        return Breakage { mark: None, evidence: None, chance: chance.min(calibration.threshold) };
    }
    let quote = |statement: &Statement| reading.words.quote(statement.span.clone());
    let evidence = match findings.breakage {
        Verdict::Breaks(index) => Some(quote(&reading.statements[index])),
        _ => hint.map(String::from).or_else(|| telling_change(reading).map(quote)),
    };
    // The maintainers' hint counts for at least as much as wording that is flagged.
    let floor = if hint.is_some() { calibration.threshold } else { 0.0 };
    Breakage { mark: Some(Breaking::Likely), evidence, chance: chance.max(floor) }
}

/// How much say the score has in whether a note is flagged.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// The note says so plainly that it breaks something that no score may overrule it.
    BeyondDoubt,
    /// A rule finds breakage, which a low score overrules.
    Ruled,
    /// The score decides.
    Open,
    /// The note denies breakage, brings relief, or only warns of the future.
    Benign,
}

pub(super) fn standing(reading: Reading<'_>, findings: &Findings) -> Standing {
    use Action::*;
    match findings.breakage {
        Verdict::Breaks(index) => {
            let Statement { action, verb, .. } = reading.statements[index];
            let is_plain = matches!(action, Break | EsmOnly | RaiseMinimum | ChangeDefault)
                || reading.words.sense(verb) == Sense::Forbid;
            if is_plain || findings.withdraws_a_subject() { Standing::BeyondDoubt } else { Standing::Ruled }
        }
        Verdict::Harmless => Standing::Benign,
        Verdict::Silent => {
            let is_mild =
                |it: &Statement| matches!(it.action, Deprecate | Allow | Fix) || it.when == When::Future;
            if reading.opening().is_some_and(is_mild) { Standing::Benign } else { Standing::Open }
        }
    }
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
