//! Text plumbing that knows nothing of changelogs: markup to plain text, and plain text to words.

pub(crate) mod definitions;
mod html;
pub(crate) mod inline;
pub(crate) mod lanes;
pub(crate) mod lexicon;
pub(crate) mod plain;
mod punctuation;
mod roles;
pub(crate) mod scan;
pub(crate) mod words;
