//! Finds the lines of the user's own files that each note affects.
#![allow(dead_code)]
mod index;
mod matching;
mod package;
mod scan;
mod search;
mod wanted;

use crate::types::{Entry, Fate, Requirement, SubjectType};
use alloc::vec::Vec;
pub(crate) use package::Package;
pub(crate) use search::{MAX_PLACES, Query, search};
use wanted::{Effect, Noun, Wanted};

/// What Prometheus adds to the name of a histogram or summary.
pub(crate) const SERIES_SUFFIXES: [&str; 3] = ["_bucket", "_count", "_sum"];

/// Reads notes, oldest first, for what they ask of users.
pub(crate) struct QueryReader {
    pub(crate) requirements: Vec<Requirement>,
}

impl QueryReader {
    pub(crate) fn new(_: &Package) -> Self {
        Self { requirements: Vec::new() }
    }
    pub(crate) fn read(&mut self, entry: &Entry, _: &str, _: Option<&str>) -> Query {
        let mut wanted = Vec::new();
        for subject in &entry.classification.subjects {
            if matches!(subject.fate, Some(Fate::Removed | Fate::Renamed | Fate::Deprecated)) {
                let noun = match subject.subject_type {
                    SubjectType::Metric => Some(Noun::Metric),
                    SubjectType::FeatureGate => Some(Noun::Gate),
                    _ => None,
                };
                wanted.extend(Wanted::read(&subject.name, Effect::Retired, noun));
            }
        }
        Query { text: entry.text.clone(), wanted }
    }
}
