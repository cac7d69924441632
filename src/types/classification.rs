use alloc::{string::String, vec::Vec};

/// What kind of change a note is, and whether it breaks something.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Classification {
    /// The kind of change.
    pub kind: Kind,
    /// Where `kind` comes from.
    pub basis: Basis,
    /// The chance that `kind` is right, in hundredths; 1 where the maintainers said so.
    pub confidence: f32,
    /// The marker that gave `kind`, or the words that weighed most. Empty where a heading gave it.
    pub evidence: Vec<String>,
    /// Whether it breaks something. Independent of `kind`.
    pub breaking: Option<Breaking>,
    /// The heading, marker or phrase behind `breaking`.
    pub breaking_evidence: Option<String>,
    /// The chance that the change is breaking, in hundredths; 1 where the maintainers said so.
    #[cfg_attr(feature = "serde", serde(default))]
    pub breaking_confidence: f32,
    /// It fixes or discloses a vulnerability. Independent of `kind`.
    pub security: bool,
    /// Where `security` comes from, if it is set.
    pub security_basis: Option<Basis>,
    /// The heading, marker, id or phrase behind `security`.
    pub security_evidence: Option<String>,
    /// The named things that the note is about.
    pub subjects: Vec<Subject>,
}

/// The kind of a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum Kind {
    /// Something new.
    Feature,
    /// A bug fix.
    Fix,
    /// A change to existing behaviour.
    Change,
    /// Something that still works but will go.
    Deprecation,
    /// Something that is gone.
    Removal,
    /// A fix for a vulnerability, or hardening.
    Security,
    /// The same result in less time or memory.
    Performance,
    /// Documentation.
    Docs,
    /// An update of a dependency.
    Dependency,
    /// Internal work: tests, builds, clean-ups.
    Chore,
}

/// Who says so: the maintainers, by a heading or a marker, or we, from the wording.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum Basis {
    /// A heading such as "Bug Fixes".
    Heading,
    /// A marker such as `fix:` or `[BUGFIX]`.
    Marker,
    /// Our inference.
    Wording,
}

/// How we know that a change breaks something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum Breaking {
    /// A heading or marker says so.
    Declared,
    /// The wording suggests it.
    Likely,
}

/// What a fragment of text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum Content {
    /// A release note.
    Change,
    /// Other running text.
    Prose,
    /// Source code or a style sheet.
    Code,
    /// HTML or XML.
    Markup,
    /// Tables, listings and other records.
    Data,
}

/// A named thing that a note is about, and what happens to it in this release.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Subject {
    /// What sort of thing it is.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub subject_type: SubjectType,
    /// As a user would search their own files for it: `--port`, `SidecarContainers`.
    pub name: String,
    /// What happens to it; none where the note only mentions it.
    pub fate: Option<Fate>,
    /// What the note says to use instead.
    pub replacement: Option<String>,
    /// The version in which the note says that it will be removed, less a leading `v`.
    pub removal_version: Option<String>,
}

/// What sort of thing a [`Subject`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum SubjectType {
    /// A command-line flag.
    Flag,
    /// A feature gate.
    FeatureGate,
    /// An API version: `batch/v1beta1`.
    Api,
    /// A metric.
    Metric,
    /// An environment variable.
    Env,
    /// A function, type, field or setting.
    Symbol,
}

/// What happens to a [`Subject`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum Fate {
    /// It is new.
    Added,
    /// It enters alpha.
    Alpha,
    /// It enters beta.
    Beta,
    /// It becomes generally available.
    Stable,
    /// It still works but will go.
    Deprecated,
    /// It is gone.
    Removed,
    /// It has a new name.
    Renamed,
    /// Its default is different.
    DefaultChanged,
}
