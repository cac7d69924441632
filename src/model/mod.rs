//! Infers a note's kind, and the chance that it breaks something: logistic regression over hashed features
//! of its statements and words. See `docs/model.md`.

pub(crate) mod calibration;
pub(crate) mod evidence;
pub(crate) mod features;
mod foreign;
pub(crate) mod surroundings;
pub(crate) mod table;

use alloc::{string::String, vec, vec::Vec};

use crate::language::Reading;
use crate::rules::Findings;
use crate::types::Kind;
use calibration::{Calibration, Scores};
use table::{KINDS, OUTPUTS, Table};

/// The confidence of a guess at a note that the model cannot read.
const GUESS: f32 = 0.3;

/// The least confidence in a kind that the note states outright. "Bump x" updates a dependency, however many
/// projects file it as a fix.
const STATED: f32 = 0.7;

/// What `npm run train` writes.
pub(crate) static MODEL: Model<'static> =
    Model { table: &Table(*include_bytes!("weights.bin")), calibration: &include!("calibration.in") };

/// A trained model.
#[derive(Clone, Copy)]
pub struct Model<'a> {
    /// The features' weights.
    pub table: &'a Table,
    /// What turns their sums into chances.
    pub calibration: &'a Calibration,
}

/// A kind, the chance that it is right, and the words that give it.
pub(crate) struct InferredKind {
    pub(crate) kind: Kind,
    pub(crate) confidence: f32,
    pub(crate) evidence: Vec<String>,
}

impl Model<'_> {
    pub(crate) fn can_read(self, reading: Reading<'_>) -> bool {
        !foreign::is_unreadable(self.table, reading.words)
    }

    pub(crate) fn infer_kind(
        self,
        reading: Reading<'_>,
        findings: &Findings,
        sums: [f32; OUTPUTS],
    ) -> InferredKind {
        let scores = Scores::new(sums, allowed_kinds(findings));
        let (kind, mut confidence) = (KINDS[scores.kind], self.calibration.kind_chance(scores));
        let is_stated = findings.stated_kind == Some(kind);
        if is_stated {
            confidence = confidence.max(STATED);
        }
        if !self.can_read(reading) {
            if let Some((kind, word)) = foreign::foreign_verb(reading.words) {
                let evidence = vec![reading.words.quote(word..word + 1)];
                return InferredKind { kind, confidence: GUESS, evidence };
            }
            confidence = confidence.min(GUESS);
        }
        let evidence = evidence::for_kind(self.table, reading, scores.kind, is_stated);
        InferredKind { kind, confidence, evidence }
    }
}

/// Which of `KINDS` would not contradict what the rules found.
pub(crate) fn allowed_kinds(findings: &Findings) -> [bool; KINDS.len()] {
    KINDS.map(|kind| !findings.rule_out(kind))
}
