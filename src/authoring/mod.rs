//! For those who write changelogs: what readers and tools will trip on, and which version comes next.

mod check;
mod links;
mod next;
mod types;

pub use check::check;
pub use next::next_version;
pub use types::{Bump, NextVersion, Problem, Severity};
