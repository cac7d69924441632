//! The fields of every result, in the order that JavaScript gets them. To pass on a new field, name it here
//! and document it in `pkg/src/types.ts`; the code on both sides of the boundary is generated.

use changelens::*;

use crate::encode::{choices, records};

pub(crate) struct Judgement {
    pub(crate) classification: Classification,
    pub(crate) content: Content,
}

/// An [`Error`], for `pkg/src/errors.ts` to throw.
pub(crate) struct Refusal {
    code: &'static str,
    message: String,
    option: Option<&'static str>,
    reason: Option<String>,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let (code, message) = (error.code(), error.to_string());
        match error {
            Error::InvalidOption { option, cause, .. } => {
                Self { code, message, option: Some(option), reason: Some(cause) }
            }
            _ => Self { code, message, option: None, reason: None },
        }
    }
}

choices!(
    Basis,
    Breaking,
    Bump,
    Content,
    Fate,
    Kind,
    RefType,
    RequirementType,
    Severity,
    SubjectType,
    Urgency
);

records! {
    Refusal { code, message, option, reason }
    Span { start, end }
    Diagnostic { code, message, span }

    Changelog { releases, skipped, diagnostics }
    Skipped { content, span }
    Release {
        version, other_versions, package, date, prerelease, yanked, title, url, intro, span, heading, entries,
        dependencies, downloads
    }
    Dependency { name, from, to }
    Download { name, url, checksum, algorithm, span }

    Entry { text, code_lines, span, section, scope, refs, links, authors, sigs, advisory, classification as ".." }
    Ref { ref_type as "type", id, url, own }
    Link { text, url }
    Advisory { affected, fixed, rating, score, vector }

    Judgement { classification as "..", content }
    Classification {
        kind, basis, confidence, evidence, breaking, breaking_evidence, breaking_confidence, security,
        security_basis, security_evidence, subjects
    }
    Subject { subject_type as "type", name, fate, replacement, removal_version }

    Upgrade { from, to, versions, packages, entries, subjects, dependencies, intros, requirements, checked, diagnostics }
    UpgradeEntry {
        entry as "..", source, package, version, versions, copies, touches, places, urgency, already_in, not_until
    }
    Origin { source, span }
    Place { name, path, line }
    Requirement { requirement_type as "type", name, minimum, version, text }
    Checked { files, plain_files, unchecked_notes }
    UpgradeSubject { subject_type as "type", name, used, history, replacement, removal_version }
    Milestone { version, fate }
    Intro { version, text }
    UpgradeDiagnostic { diagnostic as "..", source }

    Problem { diagnostic as "..", severity }
    NextVersion { current, version, bump, reason, declared_version, entries }
}
