use alloc::{boxed::Box, string::String, sync::Arc, vec::Vec};

use super::{Classification, Span, StaticStr};

/// One note.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Entry {
    /// The whole note as plain text: lines rejoined, sub-bullets kept, markup and credits gone.
    pub text: String,
    /// The lines of `text`, from 0, that come from a block of code.
    #[cfg_attr(feature = "serde", serde(default))]
    pub code_lines: Vec<usize>,
    /// From the bullet's marker to the note's last character.
    pub span: Span,
    /// The headings above it within its release, outermost first.
    pub section: Arc<[String]>,
    /// The component it names: `kubeadm`, `parser`.
    pub scope: Option<String>,
    /// The pulls, issues, commits and advisories that it names.
    pub refs: Vec<Ref>,
    /// The http(s) links in the note's own text, in order. Its credits are in `refs` and `authors`.
    #[cfg_attr(feature = "serde", serde(default))]
    pub links: Vec<Link>,
    /// The credited handles without `@`, or names where the changelog credits by name.
    pub authors: Vec<String>,
    /// Kubernetes SIGs as their labels spell them: `api-machinery`.
    pub sigs: Vec<String>,
    /// The details of a security advisory that was written under a heading of its own.
    pub advisory: Option<Box<Advisory>>,
    /// What kind of change it is, and whether it breaks something.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub classification: Classification,
}

/// A link in a note's text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Link {
    /// The linked words as they stand in the note's text; the address itself for a bare link.
    pub text: String,
    /// Its http(s) address.
    pub url: String,
}

/// A reference to a pull request, issue, commit or advisory.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Ref {
    /// What it refers to.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub ref_type: RefType,
    /// `123` for `#123`; `owner/repo#123`, `CVE-2024-0001` and commit hashes as written.
    pub id: String,
    /// Its http(s) address, where the text gives one or it can be derived.
    pub url: Option<String>,
    /// It is the change's own pull request or commit, as against one that the note mentions.
    pub own: bool,
}

/// What a [`Ref`] refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum RefType {
    /// A pull or merge request.
    Pull,
    /// An issue.
    Issue,
    /// A commit.
    Commit,
    /// A CVE record.
    Cve,
    /// A GitHub security advisory.
    Ghsa,
    /// A Kubernetes enhancement proposal.
    Kep,
    /// A match of the caller's own pattern, or a ticket in another tracker.
    Other,
}

/// What a security advisory says of its reach.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Advisory {
    /// The affected versions, one item for each line: `kubelet v1.27.0 - v1.27.4`.
    pub affected: Vec<String>,
    /// The fixed versions, likewise.
    pub fixed: Vec<String>,
    /// The CVSS rating in lower case: `low`, `medium`, `high` or `critical`.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "super::names::optional_name"))]
    pub rating: Option<StaticStr>,
    /// The CVSS score, 0 to 10.
    pub score: Option<f64>,
    /// The CVSS vector: `CVSS:3.1/AV:N/…`.
    pub vector: Option<String>,
}
