//! The results that every stage shares.

mod changelog;
mod classification;
mod entry;
#[cfg(feature = "serde")]
mod names;
mod usage;

pub use changelog::{Changelog, Date, Dependency, Diagnostic, Download, Release, Skipped, Span};
pub use classification::{Basis, Breaking, Classification, Content, Fate, Kind, Subject, SubjectType};
pub use entry::{Advisory, Entry, Link, Ref, RefType};
pub use usage::{Checked, Place, Requirement, RequirementType, SourceFile};

/// Spelt out, this would make serde borrow the field from its input.
type StaticStr = &'static str;
