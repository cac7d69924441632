//! The user's own files, and what an upgrade means for them.

use alloc::string::String;

/// One of the user's own files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SourceFile<'a> {
    /// Relative, with `/`. Its name tells the language.
    pub path: &'a str,
    /// The whole file.
    pub text: &'a str,
}

/// A line that the user will probably have to look at.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Place {
    /// What the line uses, as the note names it.
    pub name: String,
    /// The file's path as it was given; empty for text that was given with no path.
    pub path: String,
    /// From 1.
    pub line: usize,
}

/// A change that names nothing in anyone's code, and affects everyone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Requirement {
    /// What sort of demand it is.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub requirement_type: RequirementType,
    /// The runtime or tool, such as `Node.js`; `ESM` for a package that is now ESM only.
    pub name: String,
    /// The lowest version that still works, where the note gives it.
    pub minimum: Option<String>,
    /// The release that makes the demand.
    pub version: Option<String>,
    /// The sentence of the note that says so.
    pub text: String,
}

/// What sort of demand a [`Requirement`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum RequirementType {
    /// A higher minimum version of a runtime, compiler or tool.
    Runtime,
    /// The package can no longer be loaded with `require`.
    EsmOnly,
}

/// How far the user's files were checked, so that "nothing matched" is never taken for "safe".
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Checked {
    /// The files that were searched.
    pub files: usize,
    /// Those among them in no known language, which were searched for distinctive names only.
    pub plain_files: usize,
    /// The breaking notes that name nothing to search for, and so were not checked.
    pub unchecked_notes: usize,
}
