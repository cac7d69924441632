//! Reads any changelog into releases and entries, and says which changes break something.
//!
//! ```
//! let changelog = changelens::parse("## 2.0.0 - 2024-03-14\n### Fixed\n- Stop the dial sticking (#7)")?;
//! let release = &changelog.releases[0];
//! assert_eq!(release.version.as_deref(), Some("2.0.0"));
//! assert_eq!(release.entries[0].text, "Stop the dial sticking");
//! assert_eq!(release.entries[0].classification.kind, changelens::Kind::Fix);
//! # Ok::<(), changelens::Error>(())
//! ```
//!
//! The crate is `no_std` and needs `alloc`. It has two optional features:
//!
//! - `serde` derives `Serialize` and `Deserialize` for the results.
//! - `patterns` lets [`Options`] take regular expressions for a house style, and needs `std`.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(test)]
extern crate std;

mod advisory_id;
mod authoring;
mod break_signs;
mod classify;
mod diagnostics;
mod entries;
mod error;
mod groups;
mod house_style;
mod language;
mod leads;
mod markup;
mod model;
mod note;

mod options;
mod outline;
mod parse;
mod rules;
mod source;
mod text;
mod types;
mod upgrade;
mod usage;
mod version;
mod vocabulary;

pub use authoring::*;
#[cfg(feature = "unstable-training")]
#[doc(hidden)]
pub use classify::training;
pub use error::{Error, MAX_FILES_BYTES, MAX_INPUT_BYTES};
pub use options::Options;
pub use parse::{Part, classify, parse, parse_each, parse_with};
pub use types::*;
pub use upgrade::*;
pub use version::order::{Version, compare_versions};
