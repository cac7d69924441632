//! What [`check`](super::check) and [`next_version`](super::next_version) give.

use alloc::{string::String, vec::Vec};

use crate::types::{Diagnostic, Entry};

/// Something in a changelog that its readers or their tools will trip on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Problem {
    /// Its code, message and place.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub diagnostic: Diagnostic,
    /// Whether it is certain.
    pub severity: Severity,
}

/// How certain a [`Problem`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum Severity {
    /// The text itself shows it.
    Error,
    /// We inferred it, or it may be meant.
    Warning,
}

/// The version that a changelog's unreleased notes call for.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct NextVersion {
    /// The latest release.
    pub current: Option<String>,
    /// None where nothing is unreleased, or the versions are not semantic; `reason` says which.
    pub version: Option<String>,
    /// The number that goes up.
    pub bump: Option<Bump>,
    /// A sentence for people.
    pub reason: String,
    /// Where `version` rests on our reading of the wording, the version that headings and markers alone call for.
    pub declared_version: Option<String>,
    /// The notes that decide it.
    pub entries: Vec<Entry>,
}

/// One of a version's three numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum Bump {
    /// The third.
    Patch,
    /// The second.
    Minor,
    /// The first.
    Major,
}
