//! Puts the most urgent changes first.

use super::order::Keys;
use super::types::{UpgradeEntry, Urgency};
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

/// Sets each entry's `touches` and `urgency`, and orders them. `used` has a mark for each subject of each
/// entry in turn. Equally urgent entries keep their order.
pub(super) fn rank(entries: &mut [UpgradeEntry], used: &[bool]) {
    let (mut keys, mut used) = (Keys::default(), used.iter());
    for change in entries.iter_mut() {
        let note = &change.entry.classification;
        let (mut touched, mut gravest) = (u8::MAX, fate_rank(Some(Fate::Added)));
        for (subject, &is_used) in note.subjects.iter().zip(&mut used) {
            gravest = gravest.min(fate_rank(subject.fate));
            if is_used {
                touched = touched.min(fate_rank(subject.fate));
                change.touches.push(subject.name.clone());
            }
        }
        // Under "Removed", a note may do no more than name what is gone.
        if note.kind == Kind::Removal
            && touched == fate_rank(None)
            && gravest > fate_rank(Some(Fate::Renamed))
        {
            touched = fate_rank(Some(Fate::Renamed));
        }
        let general = general_urgency(note);
        change.urgency = if change.touches.is_empty() { general } else { Urgency::Touches };
        let is_moot = change.already_in.is_some() || change.not_until.is_some();
        // Past a used name that is gone or behaves differently, a warning counts for more than a fate.
        let breaks = touched.min(fate_rank(Some(Fate::Deprecated)));
        let gravest = if note.kind == Kind::Removal { 0 } else { gravest };
        keys.push(&[change.urgency as u8, u8::from(is_moot), breaks, general as u8, touched, gravest])
            .close();
    }
    keys.arrange(entries);
}
