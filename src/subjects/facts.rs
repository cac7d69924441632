//! What a note says of a list of names, and the one fate that this comes to.

use super::vocabulary::Stage;
use crate::types::{Fate, Kind, SubjectType};

/// Bits of [`Facts::said`].
pub(super) mod said {
    pub(in super::super) const ALPHA: u16 = 1;
    pub(in super::super) const BETA: u16 = 1 << 1;
    pub(in super::super) const STABLE: u16 = 1 << 2;
    pub(in super::super) const ADDED: u16 = 1 << 3;
    pub(in super::super) const REMOVED: u16 = 1 << 4;
    pub(in super::super) const DEPRECATED: u16 = 1 << 5;
    pub(in super::super) const RENAMED: u16 = 1 << 6;
    pub(in super::super) const REPLACED: u16 = 1 << 7;
    pub(in super::super) const WILL_GO: u16 = 1 << 8;
    pub(in super::super) const NEW_DEFAULT: u16 = 1 << 9;
    /// A gate that can no longer be switched.
    pub(in super::super) const LOCKED: u16 = 1 << 10;

    pub(in super::super) const STAGED: u16 = ALPHA | BETA | STABLE;
    pub(in super::super) const RETIRED: u16 = REMOVED | DEPRECATED | RENAMED | REPLACED | WILL_GO;
}

pub(super) fn said_by(heading: Option<Kind>) -> u16 {
    match heading {
        Some(Kind::Removal) => said::REMOVED,
        Some(Kind::Deprecation) => said::DEPRECATED,
        _ => 0,
    }
}

impl Stage {
    pub(super) fn said(self) -> u16 {
        1 << self as u16
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Facts {
    pub(super) said: u16,
    /// The word that gives the announced removal version.
    pub(super) removal_version: Option<u32>,
}

impl From<u16> for Facts {
    fn from(said: u16) -> Self {
        Self { said, removal_version: None }
    }
}

impl Facts {
    pub(super) fn add(&mut self, other: Facts) {
        self.said |= other.said;
        self.removal_version = self.removal_version.or(other.removal_version);
    }

    pub(super) fn fate(self, subject_type: SubjectType) -> Option<Fate> {
        /// Where a note says several things, the first of these is the news.
        const PRECEDENCE: [(u16, Fate); 11] = [
            (said::REMOVED, Fate::Removed),
            (said::RENAMED, Fate::Renamed),
            (said::DEPRECATED, Fate::Deprecated),
            (said::STABLE, Fate::Stable),
            (said::BETA, Fate::Beta),
            (said::ALPHA, Fate::Alpha),
            (said::ADDED, Fate::Added),
            (said::LOCKED, Fate::Stable),
            (said::WILL_GO, Fate::Deprecated),
            (said::REPLACED, Fate::Renamed),
            (said::NEW_DEFAULT, Fate::DefaultChanged),
        ];
        let ignored = match subject_type {
            // Every gate is deprecated once its feature is stable.
            SubjectType::FeatureGate if self.said & said::STABLE != 0 => said::DEPRECATED,
            SubjectType::FeatureGate => 0,
            _ if self.said & said::ADDED != 0 => said::LOCKED | said::STAGED,
            _ => said::LOCKED,
        };
        PRECEDENCE.iter().find(|(bit, _)| self.said & !ignored & bit != 0).map(|&(_, fate)| fate)
    }
}

/// Names that share a fate: "`a`, `b` and `c`".
#[derive(Clone, Copy, Default)]
pub(super) struct List {
    /// The first of its mentions.
    pub(super) first: usize,
    pub(super) length: usize,
    pub(super) facts: Facts,
    /// What the line that leads into it says.
    pub(super) lead: Facts,
    /// The list to use instead.
    pub(super) replacement: Option<usize>,
    pub(super) has_api: bool,
}

impl List {
    /// An item that has a fate of its own does not take the lead line's.
    pub(super) fn all_facts(&self) -> Facts {
        let mut facts = self.facts;
        if facts.said & !(said::REPLACED | said::WILL_GO | said::NEW_DEFAULT | said::LOCKED) == 0 {
            facts.add(self.lead);
        }
        facts
    }
}

#[cfg(test)]
mod tests {
    use crate::subjects::examples::check;

    #[test]
    fn the_weightiest_statement_is_the_fate() {
        check(&[
            ("The deprecated `--a` flag has been removed.", "Flag --a Removed"),
            ("Deprecated `--a` has been removed.", "Flag --a Removed"),
            ("The `--a` flag, deprecated since 1.2, is removed.", "Flag --a Removed"),
            (
                "The `FastPath` feature is GA. The gate is deprecated and will be removed in 1.9.",
                "FeatureGate FastPath Stable @1.9",
            ),
            ("The beta `FastPath` feature gate is deprecated.", "FeatureGate FastPath Deprecated"),
            ("Added the alpha `--a` flag.", "Flag --a Added"),
        ]);
    }
}
