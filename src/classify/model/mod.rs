//! Infers a note's kind, and whether it reads like a breaking change: logistic regression over hashed
//! features. See `docs/model.md`.

pub(super) mod features;
mod language;
pub(super) mod opening;
mod scores;
pub(super) mod table;

use alloc::{string::String, vec::Vec};

use super::Findings;
use super::breaking::suspicion;
use super::reading::Reading;
use crate::types::Kind;
use features::{FULL, Feature};
use scores::Scores;
use table::{BREAKING, KINDS, Table, WEIGHT_SCALE};

pub(super) static WEIGHTS: Table = Table(*include_bytes!("weights.bin"));

/// Only maintainers are certain.
const MAX_CONFIDENCE: f32 = 0.99;
/// Corrects the odds that the likeliest kind is right, in the order of `KINDS`. On left-out projects the
/// model is too shy of fixes, and too sure of the kinds that maintainers often file under a catch-all.
const ODDS_FACTORS: [f32; KINDS.len()] = [1.1, 1.1, 1.45, 1.25, 0.4, 1.2, 0.65, 0.6, 0.5, 1.35];
/// A note that is this surely of a kind that leaves users alone is not suspected of breaking anything.
const PLAINLY_BENIGN: f32 = 0.75;

pub(super) struct Inference {
    pub(super) kind: Kind,
    pub(super) confidence: f32,
    pub(super) evidence: Vec<String>,
    /// The words that read like a breaking change, in a note on which the rules are silent.
    pub(super) suspicion: Option<String>,
}

/// Whether a note of this kind may break something without a rule's noticing.
pub(super) fn may_hide_breakage(kind: Kind) -> bool {
    matches!(kind, Kind::Change | Kind::Removal | Kind::Chore)
}

/// `features` is a buffer. With `wants_evidence` off, `evidence` is left empty.
pub(super) fn infer(
    table: &Table,
    reading: &Reading<'_>,
    findings: &Findings,
    features: &mut Vec<Feature>,
    wants_evidence: bool,
) -> Inference {
    let ceiling = language::confidence_ceiling(table, reading);
    if let Some((kind, word)) = ceiling.and_then(|_| language::foreign_verb(reading)) {
        let evidence = alloc::vec![reading.quote(word..word + 1)];
        return Inference { kind, confidence: language::GUESS, evidence, suspicion: None };
    }
    features::extract(reading, findings, features);
    let scores = Scores::new(table, reading, features);
    let (best, chance) = likeliest(&scores);
    let is_suspect = scores.total(BREAKING) > 0
        && ceiling.is_none()
        && (chance < PLAINLY_BENIGN || may_hide_breakage(KINDS[best]))
        && findings.leave_room_for_breakage(reading);
    let phrase = if is_suspect { suspicion::phrase(reading, scores.by_word(BREAKING)) } else { None };
    Inference {
        kind: KINDS[best],
        confidence: ((chance.min(ceiling.unwrap_or(MAX_CONFIDENCE)) * 100.0 + 0.5) as u8) as f32 / 100.0,
        evidence: if wants_evidence { scores.evidence(reading, best) } else { Vec::new() },
        suspicion: phrase.map(|phrase| reading.quote(phrase)),
    }
}

/// The index of the likeliest kind, and the chance that it is right.
fn likeliest(scores: &Scores) -> (usize, f32) {
    let kinds = || 0..KINDS.len();
    let best =
        kinds().fold(0, |best, kind| if scores.total(kind) > scores.total(best) { kind } else { best });
    let log_odds = |kind| f32::from(scores.total(kind)) * (1.0 / (WEIGHT_SCALE * f32::from(FULL)));
    let against = kinds().map(|kind| exp(log_odds(kind) - log_odds(best))).sum::<f32>() - 1.0;
    (best, ODDS_FACTORS[best] / (ODDS_FACTORS[best] + against))
}

/// e to the power `x`, for `x <= 0`, to about three digits. `core` has none, and this one gives the same
/// bits on every machine, which keeps training reproducible.
pub fn exp(x: f32) -> f32 {
    let small = x.max(-30.0) / 64.0;
    (0..6).fold(1.0 + small * (1.0 + small * (0.5 + small / 6.0)), |power, _| power * power)
}
