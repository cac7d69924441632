use alloc::{string::String, vec::Vec};
use core::{fmt, ops::Range};

use super::{Content, Entry, StaticStr};

/// A whole changelog.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Changelog {
    /// In document order. Entries outside any release heading form a release with no version.
    pub releases: Vec<Release>,
    /// Stray text that is no part of the notes.
    pub skipped: Vec<Skipped>,
    /// Oddities in the input.
    pub diagnostics: Vec<Diagnostic>,
}

/// One version's notes.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Release {
    /// As written, less a leading `v` or product name; `"Unreleased"` for that section.
    pub version: Option<String>,
    /// The further versions of a heading such as `1.9.4, 1.8.9`, which share these notes.
    pub other_versions: Vec<String>,
    /// The package or product that the heading names, as in `@acme/ui@2.0.0`.
    pub package: Option<String>,
    /// The day of the release.
    pub date: Option<Date>,
    /// The version is an alpha, beta, release candidate or the like.
    pub prerelease: bool,
    /// The maintainers withdrew it.
    pub yanked: bool,
    /// The heading as plain text, with any code name.
    pub title: Option<String>,
    /// The http(s) link of the heading, usually to a comparison or a tag.
    pub url: Option<String>,
    /// The release's introductory prose as plain text; empty if it has none.
    pub intro: String,
    /// From the heading to the end of the release's last block.
    pub span: Span,
    /// The heading, with its underline and a date on the next line.
    pub heading: Option<Span>,
    /// The notes, in document order.
    pub entries: Vec<Entry>,
    /// Rows of a generated module list, such as Kubernetes' "Dependencies".
    pub dependencies: Vec<Dependency>,
    /// Rows of download tables.
    pub downloads: Vec<Download>,
}

/// A module that was added (no `from`), changed, or removed (no `to`).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Dependency {
    /// The module's name or path.
    pub name: String,
    /// Its version before.
    pub from: Option<String>,
    /// Its version after.
    pub to: Option<String>,
}

/// A file or image in a release's download table.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Download {
    /// The file's name.
    pub name: String,
    /// Its http(s) address.
    pub url: Option<String>,
    /// The strongest checksum in the row, in hexadecimal.
    pub checksum: Option<String>,
    /// The checksum's algorithm, such as `sha512`.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "super::names::optional_name"))]
    pub algorithm: Option<StaticStr>,
    /// The table row.
    pub span: Span,
}

/// Text that is no part of the notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Skipped {
    /// What it was taken for.
    pub content: Content,
    /// Where it is.
    pub span: Span,
}

/// Something odd about the input, or something that a result cannot vouch for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Diagnostic {
    /// A stable kebab-case name, such as `unclosed-fence`.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "super::names::name"))]
    pub code: StaticStr,
    /// A sentence for people.
    pub message: String,
    /// Where it is, if it has a place.
    pub span: Option<Span>,
}

impl Diagnostic {
    pub(crate) fn new(code: &'static str, message: impl Into<String>, span: Option<Span>) -> Self {
        Self { code, message: message.into(), span }
    }
}

/// Byte offsets into the text that was parsed, always on character boundaries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
pub struct Span {
    /// The first byte.
    pub start: usize,
    /// One past the last byte.
    pub end: usize,
}

impl Span {
    /// The span as a range, for slicing the text.
    pub fn range(self) -> Range<usize> {
        self.start..self.end
    }
}

/// A calendar day. Displays and serialises as `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    /// The full year.
    pub year: u16,
    /// 1 to 12.
    pub month: u8,
    /// 1 to 31.
    pub day: u8,
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Date {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Date {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let read = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            let date = Self { year: year.parse().ok()?, month: month.parse().ok()?, day: day.parse().ok()? };
            ((1..=12).contains(&date.month) && (1..=31).contains(&date.day)).then_some(date)
        };
        read().ok_or_else(|| serde::de::Error::custom("expected a date such as 2024-03-14"))
    }
}
