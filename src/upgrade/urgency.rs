//! Puts the most urgent changes first.

use alloc::vec::Vec;

use super::types::{UpgradeEntry, Urgency};
use crate::groups::{order_of, reorder, set_of};
use crate::types::{Breaking, Classification, Fate, Kind};

/// What stops working comes first, then what behaves differently, then what will stop.
pub(super) fn fate_rank(fate: Option<Fate>) -> u8 {
    match fate {
        Some(Fate::Removed) => 0,
        Some(Fate::Renamed) => 1,
        Some(Fate::DefaultChanged) => 2,
        Some(Fate::Deprecated) => 3,
        Some(Fate::Stable | Fate::Beta | Fate::Alpha | Fate::Added) => 4,
        None => 5,
    }
}

/// The urgency of a change for someone whose files it does not touch.
fn general_urgency(note: &Classification) -> Urgency {
    let deprecates = || note.subjects.iter().any(|subject| subject.fate == Some(Fate::Deprecated));
    match note.breaking {
        Some(Breaking::Declared) => Urgency::Breaking,
        _ if note.security => Urgency::Security,
        Some(Breaking::Likely) => Urgency::LikelyBreaking,
        None if note.kind == Kind::Deprecation || deprecates() => Urgency::Deprecation,
        None => Urgency::Other,
    }
}

/// Sets each entry's urgency, and orders the entries. Equally urgent ones keep their order.
pub(super) fn rank(entries: &mut [UpgradeEntry]) {
    for change in entries.iter_mut() {
        let is_touched = !change.touches.is_empty();
        change.urgency =
            if is_touched { Urgency::Touches } else { general_urgency(&change.entry.classification) };
    }
    let keys: Vec<_> = entries.iter().map(sort_key).collect();
    reorder(entries, order_of(&keys));
}

fn sort_key(change: &UpgradeEntry) -> [u8; 7] {
    let note = &change.entry.classification;
    let touches = set_of(change.touches.iter().map(|name| name.as_str()));
    let mut touched = if touches.is_empty() { u8::MAX } else { fate_rank(None) };
    let mut gravest = fate_rank(Some(Fate::Added));
    for subject in &note.subjects {
        gravest = gravest.min(fate_rank(subject.fate));
        if touches.contains(&*subject.name) {
            touched = touched.min(fate_rank(subject.fate));
        }
    }
    // Under "Removed", a note may do no more than name what is gone.
    if note.kind == Kind::Removal && touched == fate_rank(None) && gravest > fate_rank(Some(Fate::Renamed)) {
        touched = fate_rank(Some(Fate::Renamed));
    }
    let is_moot = change.already_in.is_some() || change.not_until.is_some();
    // Past a used name that is gone or behaves differently, a warning counts for more than a fate.
    let breaks = touched.min(fate_rank(Some(Fate::Deprecated)));
    let general = general_urgency(note);
    let doubt = if general == Urgency::LikelyBreaking {
        ((1.0 - note.breaking_confidence) * 100.0 + 0.5) as u8
    } else {
        0
    };
    let gravest = if note.kind == Kind::Removal { 0 } else { gravest };
    [change.urgency as u8, u8::from(is_moot), breaks, general as u8, touched, doubt, gravest]
}
