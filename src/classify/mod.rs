//! Joins what the maintainers declared with what the wording says.

use alloc::{string::String, vec::Vec};

use crate::subjects::find_subjects;
use crate::text::words::Note;
use crate::types::{Basis, Breaking, Classification, Kind};

/// What the headings above a note and the markers in it say.
#[derive(Clone, Copy, Default)]
pub(crate) struct Declared<'a> {
    pub(crate) kind: Option<(Kind, Claim<'a>)>,
    pub(crate) breaking: Option<Claim<'a>>,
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
pub(crate) struct Classifier {}

impl Classifier {
    pub(crate) fn classify(&mut self, note: Note<'_>, declared: &Declared<'_>) -> Classification {
        let (kind, basis, confidence, evidence) = match declared.kind {
            Some((kind, Claim { basis: Basis::Marker, text })) => {
                (kind, Basis::Marker, 1.0, alloc::vec![text.into()])
            }
            Some((kind, claim)) => (kind, claim.basis, 1.0, Vec::new()),
            None => (Kind::Change, Basis::Wording, 0.0, Vec::new()),
        };
        Classification {
            kind,
            basis,
            confidence,
            evidence,
            breaking: declared.breaking.map(|_| Breaking::Declared),
            breaking_evidence: declared.breaking.map(|claim| String::from(claim.text)),
            security: declared.security.is_some(),
            security_basis: declared.security.map(|claim| claim.basis),
            security_evidence: declared.security.map(|claim| String::from(claim.text)),
            subjects: find_subjects(note),
        }
    }
}
