//! Joins what the maintainers declared with what the wording says.

mod breaking;
mod model;
mod reading;
mod security;
#[cfg(feature = "unstable-training")]
pub mod training;
mod vocabulary;

use alloc::{string::String, vec::Vec};

use crate::subjects::find_subjects_filed_as;
use crate::text::words::Note;
use crate::types::{Basis, Breaking, Classification, Fate, Kind, Subject, SubjectType};
use breaking::Verdict;
use model::features::Feature;
use model::table::Table;
use reading::Reading;
use vocabulary::Sense;

/// What the headings above a note and the markers in it say.
#[derive(Clone, Copy, Default)]
pub(crate) struct Declared<'a> {
    pub(crate) kind: Option<(Kind, Claim<'a>)>,
    pub(crate) breaking: Option<Claim<'a>>,
    /// A heading or marker that only hints at breakage.
    pub(crate) caution: Option<&'a str>,
    pub(crate) security: Option<Claim<'a>>,
}

/// The heading or marker that declares something.
#[derive(Clone, Copy)]
pub(crate) struct Claim<'a> {
    pub(crate) basis: Basis,
    pub(crate) text: &'a str,
}

/// Holds the buffers that are reused from note to note.
#[derive(Default)]
pub(crate) struct Classifier {
    senses: Vec<Sense>,
    features: Vec<Feature>,
}

impl Classifier {
    pub(crate) fn classify(&mut self, note: Note<'_>, declared: &Declared<'_>) -> Classification {
        self.classify_with(&model::WEIGHTS, note, declared, true)
    }

    /// Whether prose that is no note by its place says that something breaks, is unsafe or is to go.
    pub(crate) fn warns(&mut self, note: Note<'_>, declared: &Declared<'_>) -> bool {
        let found = self.classify_with(&model::WEIGHTS, note, declared, false);
        found.breaking.is_some()
            || found.security
            || found.kind == Kind::Deprecation && found.confidence >= 0.5
    }

    /// The breaking score is trained on notes; in other prose it is heeded only beside a word of contrast.
    fn classify_with(
        &mut self,
        weights: &Table,
        note: Note<'_>,
        declared: &Declared<'_>,
        is_note: bool,
    ) -> Classification {
        let reading = Reading::new(note, &mut self.senses);
        let findings = Findings::new(&reading, declared);
        let subjects = find_subjects_filed_as(note, declared.kind.map(|(kind, _)| kind));
        let mut infer =
            |wants_evidence| model::infer(weights, &reading, &findings, &mut self.features, wants_evidence);
        let (kind, basis, confidence, evidence, suspicion) = match declared.kind {
            Some((kind, Claim { basis, text })) => {
                let evidence = if basis == Basis::Marker { alloc::vec![text.into()] } else { Vec::new() };
                let is_open = model::may_hide_breakage(kind)
                    && declared.breaking.is_none()
                    && findings.leave_room_for_breakage(&reading);
                (kind, basis, 1.0, evidence, if is_open { infer(false).suspicion } else { None })
            }
            None => {
                let inferred = infer(true);
                (inferred.kind, Basis::Wording, inferred.confidence, inferred.evidence, inferred.suspicion)
            }
        };
        let suspicion = suspicion.filter(|_| is_note || breaking::suspicion::draws_contrast(&reading));
        let (breaking, breaking_evidence) =
            breakage(&reading, declared, findings.breakage, &subjects, suspicion);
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
            breaking_confidence: match breaking {
                Some(Breaking::Declared) => 1.0,
                Some(Breaking::Likely) => 0.5,
                None => 0.0,
            },
            security: security_basis.is_some(),
            security_basis,
            security_evidence,
            subjects,
        }
    }
}

/// What the rules found in the wording.
struct Findings {
    vulnerability: Option<String>,
    breakage: Verdict,
}

impl Findings {
    fn new(reading: &Reading<'_>, declared: &Declared<'_>) -> Self {
        Self {
            vulnerability: security::find_vulnerability(reading),
            breakage: breaking::judge(reading, declared.kind.map(|(kind, _)| kind)),
        }
    }

    /// The rules have no view, and nothing in the note says that it is benign.
    fn leave_room_for_breakage(&self, reading: &Reading<'_>) -> bool {
        matches!(self.breakage, Verdict::Silent) && !breaking::suspicion::sounds_benign(reading)
    }
}

impl<'a> Declared<'a> {
    /// The heading or marker, if it declares the note to be of `kind`.
    fn claim_of(&self, kind: Kind) -> Option<Claim<'a>> {
        self.kind.filter(|&(declared, _)| declared == kind).map(|(_, claim)| claim)
    }
}

fn breakage(
    reading: &Reading<'_>,
    declared: &Declared<'_>,
    verdict: Verdict,
    subjects: &[Subject],
    suspicion: Option<String>,
) -> (Option<Breaking>, Option<String>) {
    if let Some(claim) = declared.breaking {
        return (Some(Breaking::Declared), Some(claim.text.into()));
    }
    let evidence = match (verdict, declared.claim_of(Kind::Removal)) {
        (Verdict::Harmless, _) => None,
        (Verdict::Breaks { phrase, .. }, _) => Some(reading.quote(phrase)),
        (Verdict::Silent, Some(claim)) => {
            Some(if claim.text.is_empty() { "Removed" } else { claim.text }.into())
        }
        (Verdict::Silent, None) => {
            let is_renamed = |subject: &&Subject| subject.fate == Some(Fate::Renamed);
            let renamed =
                || subjects.iter().find(is_renamed).filter(|_| !breaking::suspicion::sounds_benign(reading));
            let withdrawn =
                subjects.iter().find(is_withdrawn).or_else(renamed).map(|subject| subject.name.as_str());
            let caution = declared.caution.filter(|_| reading.sense(0) != Sense::No);
            withdrawn.or(caution).map(String::from).or(suspicion)
        }
    };
    (evidence.is_some().then_some(Breaking::Likely), evidence)
}

/// A flag, gate, API, metric or variable is gone. A symbol may be private, so the rules decide on those.
fn is_withdrawn(subject: &&Subject) -> bool {
    subject.fate == Some(Fate::Removed) && subject.subject_type != SubjectType::Symbol
}
