//! What a heading says of its release.

use alloc::{string::String, vec::Vec};

use crate::outline::date::Written;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Certainty {
    /// It is a release wherever it stands.
    #[default]
    Sure,
    /// It might be a topic that names a version ("Python 3.12"), so its place decides.
    Plausible,
    /// It is a release only above all others ("main").
    IfFirst,
    /// It heads the guide to a version ("Upgrading to 2.0"), which within a changelog is a section.
    Guide,
}

#[derive(Default)]
pub(crate) struct ReleaseHeading {
    pub(crate) version: Option<String>,
    pub(crate) other_versions: Vec<String>,
    pub(crate) package: Option<String>,
    pub(crate) date: Option<Written>,
    pub(crate) yanked: bool,
    pub(crate) certainty: Certainty,
    /// Words such as "Version" or "Release Notes" stand beside the version.
    pub(crate) announced: bool,
    /// How many words of free text it has: a code name, or a whole note.
    pub(crate) free_words: usize,
    /// It reads like a sentence, so only heading syntax makes it a heading.
    pub(crate) needs_markup: bool,
    /// It is a bare line, and a list follows.
    pub(crate) heads_list: bool,
    /// A later heading names the same package.
    pub(crate) package_recurs: bool,
    /// A sentence goes on from the version: "2.0 of the schema".
    pub(crate) is_sentence: bool,
}
