//! The results that every stage shares.

mod changelog;
mod classification;
mod entry;

pub use changelog::{Changelog, Date, Dependency, Diagnostic, Download, Release, Skipped, Span};
pub use classification::{Basis, Breaking, Classification, Content, Fate, Kind, Subject, SubjectType};
pub use entry::{Advisory, Entry, Ref, RefType};
