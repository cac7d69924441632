//! What [`upgrade`](super::upgrade) takes and gives.

use alloc::{string::String, vec::Vec};

use crate::types::{
    Checked, Dependency, Diagnostic, Entry, Fate, Place, Requirement, SourceFile, Span, SubjectType,
};

/// The range to report on, and what the user has. A blank value is the same as none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct UpgradeOptions<'a> {
    pub(super) from: &'a str,
    pub(super) to: &'a str,
    pub(super) uses: &'a str,
    pub(super) files: &'a [SourceFile<'a>],
    pub(super) dependency: &'a str,
    pub(super) package: &'a str,
}

impl<'a> UpgradeOptions<'a> {
    /// Every release, short of `Unreleased`.
    pub fn new() -> Self {
        Self::default()
    }

    /// The version that the user has: `v1.29.3`, or `1.29` for 1.29.0.
    pub fn from(self, version: &'a str) -> Self {
        Self { from: version.trim_ascii(), ..self }
    }

    /// The version that the user wants: `1.32` is the latest 1.32.x.
    pub fn to(self, version: &'a str) -> Self {
        Self { to: version.trim_ascii(), ..self }
    }

    /// The user's own manifests, command lines or code, to find the changes that touch them.
    pub fn uses(self, uses: &'a str) -> Self {
        Self { uses, ..self }
    }

    /// The user's own files, to find the lines that each change affects.
    pub fn files(self, files: &'a [SourceFile<'a>]) -> Self {
        Self { files, ..self }
    }

    /// The upgraded package as its users install it, which tells its names from those of other libraries.
    pub fn dependency(self, name: &'a str) -> Self {
        Self { dependency: name.trim_ascii(), ..self }
    }

    /// The package to follow, where the release headings name several.
    pub fn package(self, name: &'a str) -> Self {
        Self { package: name.trim_ascii(), ..self }
    }
}

/// What changes between two versions.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Upgrade {
    /// The lower bound as the sources spell it.
    pub from: Option<String>,
    /// The upper bound as the sources spell it.
    pub to: Option<String>,
    /// The versions after `from`, up to and including `to`, oldest first.
    pub versions: Vec<String>,
    /// The packages that the sources' headings and tags name, to choose one from.
    pub packages: Vec<String>,
    /// Each change once, most urgent first.
    pub entries: Vec<UpgradeEntry>,
    /// What has a fate in the range or is used: first the used, and among them the removed.
    pub subjects: Vec<UpgradeSubject>,
    /// Each dependency's net change over the range, by name.
    pub dependencies: Vec<Dependency>,
    /// The introductory prose of the releases that have any, oldest first.
    pub intros: Vec<Intro>,
    /// What the range demands of every user, whatever their code: the latest demand for each runtime.
    pub requirements: Vec<Requirement>,
    /// How far the user's files were checked; none if no files were given.
    pub checked: Option<Checked>,
    /// What the result cannot vouch for.
    pub diagnostics: Vec<UpgradeDiagnostic>,
}

/// A change, with the refs, authors, SIGs and subjects of all its copies and the gravest of their marks.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct UpgradeEntry {
    /// The note.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub entry: Entry,
    /// The index of the source that the note's span refers to.
    pub source: usize,
    /// The package that its release heading names.
    pub package: Option<String>,
    /// The release that the text is taken from: a final release before a pre-release or a backport.
    pub version: Option<String>,
    /// Every release in the range that lists it, oldest first; empty for a note with no version.
    pub versions: Vec<String>,
    /// Where each of the range's notes that were folded into it stands, this one included.
    pub copies: Vec<Origin>,
    /// The names of its subjects that the user's files hold.
    pub touches: Vec<String>,
    /// The lines of the user's files that it probably breaks, alters or deprecates.
    pub places: Vec<Place>,
    /// Why it stands where it does.
    pub urgency: Urgency,
    /// A release of `from`'s own series, no later than `from`, that lists it too.
    pub already_in: Option<String>,
    /// It is a backport that `to` lacks, and this later release of `to`'s series brings it.
    pub not_until: Option<String>,
}

/// Where a note stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Origin {
    /// The index of its source.
    pub source: usize,
    /// Its place in that source's text.
    pub span: Span,
}

/// The first that applies to a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum Urgency {
    /// It names something in the user's files.
    Touches,
    /// The maintainers declared it breaking.
    Breaking,
    /// It fixes or discloses a vulnerability.
    Security,
    /// Its wording suggests that it breaks something.
    LikelyBreaking,
    /// It deprecates something.
    Deprecation,
    /// None of the above.
    Other,
}

/// A flag, gate, API, metric, variable or symbol over the whole range.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct UpgradeSubject {
    /// What sort of thing it is.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub subject_type: SubjectType,
    /// As a user would search their own files for it.
    pub name: String,
    /// The user's files hold it.
    pub used: bool,
    /// Oldest first; empty for a used name that the notes only mention.
    pub history: Vec<Milestone>,
    /// What the notes last said to use instead.
    pub replacement: Option<String>,
    /// The version in which the notes last said that it will be removed.
    pub removal_version: Option<String>,
}

/// One step in the history of an [`UpgradeSubject`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Milestone {
    /// When.
    pub version: Option<String>,
    /// What happened.
    pub fate: Fate,
}

/// The prose at the top of a release.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Intro {
    /// The release.
    pub version: Option<String>,
    /// The prose as plain text.
    pub text: String,
}

/// Something that an [`Upgrade`] cannot vouch for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct UpgradeDiagnostic {
    /// Its code, message and place.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub diagnostic: Diagnostic,
    /// The index of the source that it is about; none if it is about the range.
    pub source: Option<usize>,
}
