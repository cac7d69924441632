//! Plumbing that knows nothing of changelogs: byte scanners, word tables and the word splitter.

pub(crate) mod lanes;
pub(crate) mod lexicon;
mod punctuation;
pub(crate) mod rewrite;
pub(crate) mod scan;
pub(crate) mod words;
