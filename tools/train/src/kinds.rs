//! Kinds by name, and sets of them.

use changelens::Kind;
use changelens::training::KINDS;

/// The kinds that a label allows. Kubernetes' `cleanup`, for one, allows several.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Kinds(u16);

impl Kinds {
    pub fn of(kinds: &[Kind]) -> Self {
        Self(kinds.iter().fold(0, |set, &kind| set | 1 << kind as u16))
    }

    pub fn contains(self, kind: Kind) -> bool {
        self.0 & 1 << kind as u16 != 0
    }

    pub fn only(self) -> Option<Kind> {
        KINDS.into_iter().find(|&kind| self == Self::of(&[kind]))
    }
}

pub fn name(kind: Kind) -> String {
    format!("{kind:?}").to_lowercase()
}

pub fn named(text: &str) -> Option<Kind> {
    KINDS.into_iter().find(|&kind| name(kind) == text)
}
