//! How a note's release and section move the odds that it is breaking.
//!
//! The shifts are log-odds, rounded from what `npm run train -- --validate` measures.

use crate::types::Kind;
use crate::version::order::{Version, YEAR};

/// How large a step a release's number announces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// `2.0.0`
    Major,
    /// `0.4.0`, which is free to break things.
    EarlyMinor,
    /// `2.1.0`
    Minor,
    /// `2.1.3`
    Patch,
}

impl Step {
    /// None for a number that promises nothing, such as a date or a build's.
    pub fn of(version: &str) -> Option<Self> {
        let version = Version::new(version);
        Some(match version.numbers {
            [major, ..] if major >= YEAR || version.parts < 2 => return None,
            _ if version.is_patch => Self::Patch,
            [0, ..] => Self::EarlyMinor,
            [_, 0, _] => Self::Major,
            _ => Self::Minor,
        })
    }
}

/// What the release's step and the kind that the maintainers declared add to the log-odds of breaking.
pub fn shift(step: Option<Step>, declared: Option<Kind>) -> f32 {
    let by_step = match step {
        Some(Step::Major) => 0.8,
        Some(Step::EarlyMinor) => 0.3,
        Some(Step::Minor | Step::Patch) => -1.4,
        None => 0.0,
    };
    // Few projects show these, so they are taken nearer to zero than they measure.
    let by_kind = match declared {
        Some(Kind::Removal) => 1.5,
        Some(Kind::Change) => 0.7,
        Some(Kind::Feature) => -0.5,
        Some(_) => -1.5,
        None => 0.0,
    };
    by_step + by_kind
}
