//! Joins what the maintainers declared with what the rules and the model find in the wording.

mod breakage;
mod declared;
#[cfg(feature = "unstable-training")]
pub mod training;

use alloc::{vec, vec::Vec};
use core::cell::LazyCell;

use crate::language::Reader;
use crate::model::evidence::telling_change;
use crate::model::features::Features;
use crate::model::table::BREAKING;
use crate::model::{InferredKind, MODEL, Model};
use crate::rules::{Findings, kind_of_items};
use crate::text::words::Note;
use crate::types::{Basis, Breaking, Classification, Kind};
use breakage::Breakage;
pub(crate) use declared::{Claim, Declared};

/// Holds the buffers that are reused from note to note.
#[derive(Default)]
pub(crate) struct Classifier {
    reader: Reader,
    features: Features,
}

impl Classifier {
    pub(crate) fn classify(&mut self, note: Note<'_>, declared: &Declared<'_>) -> Classification {
        self.classify_with(MODEL, note, declared)
    }

    /// Whether prose that is no note by its place says that something breaks, is unsafe or is to go.
    pub(crate) fn warns(&mut self, note: Note<'_>, declared: &Declared<'_>) -> bool {
        let found = self.classify(note, declared);
        // The model is trained on notes, so in other prose it is heeded only where it has words to show.
        found.breaking_evidence.is_some()
            || found.security
            || found.kind == Kind::Deprecation && !found.evidence.is_empty()
    }

    /// Whether such prose says that something which users had is now different.
    pub(crate) fn tells_of_change(&mut self, note: Note<'_>) -> bool {
        telling_change(self.reader.read(note, None)).is_some()
    }

    /// The kind that `lead`, a sentence above a list, gives the items.
    pub(crate) fn kind_of_items(&mut self, lead: Note<'_>) -> Option<Kind> {
        kind_of_items(self.reader.read(lead, None))
    }

    fn classify_with(&mut self, model: Model<'_>, note: Note<'_>, declared: &Declared<'_>) -> Classification {
        let reading = self.reader.read(note, declared.filed_as());
        let findings = Findings::new(reading, declared.filed_as());
        let sums = LazyCell::new(|| model.table.sum(self.features.extract(reading, &findings)));
        let (kind, basis, confidence, evidence) = match declared.kind {
            Some((kind, Claim { basis: Basis::Marker, text })) => {
                (kind, Basis::Marker, 1.0, vec![text.into()])
            }
            Some((kind, Claim { basis, .. })) => (kind, basis, 1.0, Vec::new()),
            None => {
                let InferredKind { kind, confidence, evidence } = model.infer_kind(reading, &findings, *sums);
                (kind, Basis::Wording, inferred(confidence), evidence)
            }
        };
        let (breaking, breaking_evidence, breaking_confidence) = match declared.breaking {
            Some(claim) => (Some(Breaking::Declared), Some(claim.text.into()), 1.0),
            None => {
                let Breakage { mark, evidence, chance } =
                    breakage::infer(model, reading, &findings, sums[BREAKING], declared);
                (mark, evidence, inferred(chance))
            }
        };
        let (security_basis, security_evidence) = declared
            .security
            .or(declared.claim_of(Kind::Security))
            .map(|claim| (claim.basis, claim.text.into()))
            .or(findings.vulnerability.map(|phrase| (Basis::Wording, phrase)))
            .unzip();
        Classification {
            kind,
            basis,
            confidence,
            evidence,
            breaking,
            breaking_evidence,
            breaking_confidence,
            security: security_basis.is_some(),
            security_basis,
            security_evidence,
            subjects: findings.subjects,
        }
    }
}

/// A chance as it is reported: in hundredths, and short of certainty either way.
fn inferred(chance: f32) -> f32 {
    f32::from(((chance * 100.0 + 0.5) as u8).clamp(1, 99)) / 100.0
}
