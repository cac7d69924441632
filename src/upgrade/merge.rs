//! Makes one entry of the copies of a change.

use alloc::{string::String, vec::Vec};
use core::mem::take;

use super::listings::{Listing, Side};
use super::range::Range;
use super::types::{Origin, UpgradeEntry, Urgency};
use super::urgency::fate_rank;
use crate::groups::groups_of;
use crate::types::{Basis, Breaking, Classification, Entry, Kind};

/// The entry for the listings in `group`, and the index of the one that it shows; none if all are outside the
/// range. It takes their notes out of `notes`.
pub(super) fn merge(
    group: &[usize],
    listings: &[Listing<'_>],
    notes: &mut [Option<Entry>],
    range: &Range,
) -> Option<(usize, UpgradeEntry)> {
    let (mut versions, mut already_in, mut not_until) = (Vec::<String>::new(), None, None);
    let (mut shown, mut best, mut reaches_target) = (None, 0, false);
    let mut last_key = &[][..];
    for &index in group {
        let Listing { slot, side, .. } = listings[index];
        match side {
            Side::Before => already_in = Some(slot),
            Side::After => not_until = not_until.or(Some(slot)),
            Side::Within => {
                let version = &slot.version;
                let is_versioned = !version.key.is_empty();
                let leads = is_versioned && range.leads_to_target(version);
                reaches_target |= leads;
                if version.key != last_key {
                    versions.push(version.text.clone());
                    last_key = &version.key;
                }
                let fitness =
                    1 + 4 * u8::from(is_versioned) + 2 * u8::from(leads) + u8::from(!version.is_prerelease);
                if fitness > best {
                    (shown, best) = (Some(index), fitness);
                }
            }
        }
    }
    let Listing { note, slot, held, .. } = listings[shown?];
    let within = group.iter().map(|&index| &listings[index]).filter(|copy| copy.side == Side::Within);
    let origin =
        |copy: &Listing<'_>| Some(Origin { source: copy.held.source, span: notes[copy.note].as_ref()?.span });
    let mut copies: Vec<_> = within.filter_map(origin).collect();
    keep_best(&mut copies, |copy| ((copy.source, copy.span.start), 0));
    let mut entry = notes[note].take()?;
    if group.len() > 1 {
        for &index in group {
            if let Some(copy) = &mut notes[listings[index].note] {
                absorb(&mut entry, copy);
            }
        }
        drop_repeats(&mut entry);
    }
    let entry = UpgradeEntry {
        entry,
        source: held.source,
        package: held.release.package.clone(),
        version: slot.version.name(),
        versions,
        copies,
        touches: Vec::new(),
        places: Vec::new(),
        urgency: Urgency::Other,
        already_in: already_in.and_then(|slot| slot.version.name()),
        not_until: not_until.filter(|_| !reaches_target).and_then(|slot| slot.version.name()),
    };
    Some((shown?, entry))
}

pub(super) fn absorb(entry: &mut Entry, copy: &mut Entry) {
    entry.refs.append(&mut copy.refs);
    entry.links.append(&mut copy.links);
    entry.authors.append(&mut copy.authors);
    entry.sigs.append(&mut copy.sigs);
    if entry.advisory.is_none() {
        core::mem::swap(&mut entry.advisory, &mut copy.advisory);
    }
    let (own, other) = (&mut entry.classification, &mut copy.classification);
    own.subjects.append(&mut other.subjects);
    if kind_weight(other) > kind_weight(own) {
        (own.kind, own.basis, own.confidence) = (other.kind, other.basis, other.confidence);
        core::mem::swap(&mut own.evidence, &mut other.evidence);
    }
    if other.breaking == Some(Breaking::Declared) && own.breaking != other.breaking || own.breaking.is_none()
    {
        (own.breaking, own.breaking_evidence) = (other.breaking, take(&mut other.breaking_evidence));
    }
    own.breaking_confidence = own.breaking_confidence.max(other.breaking_confidence);
    if other.security && own.security_basis.is_none_or(|basis| basis == Basis::Wording) {
        (own.security, own.security_basis) = (true, other.security_basis);
        own.security_evidence = take(&mut other.security_evidence);
    }
}

/// The maintainers' word outweighs ours, and then a kind that warns outweighs one that does not.
fn kind_weight(classification: &Classification) -> u8 {
    let alarm = match classification.kind {
        Kind::Removal => 3,
        Kind::Security => 2,
        Kind::Deprecation => 1,
        _ => 0,
    };
    4 * u8::from(classification.basis != Basis::Wording) + alarm
}

fn drop_repeats(entry: &mut Entry) {
    keep_best(&mut entry.refs, |own| (own.id.clone(), 2 * u8::from(!own.own) + u8::from(own.url.is_none())));
    keep_best(&mut entry.links, |link| (link.url.clone(), 0));
    keep_best(&mut entry.classification.subjects, |subject| (subject.name.clone(), fate_rank(subject.fate)));
    keep_best(&mut entry.authors, |name| (name.clone(), 0));
    keep_best(&mut entry.sigs, |name| (name.clone(), 0));
}

/// Given each item's identity and rank, keeps the first of the lowest rank for each identity.
fn keep_best<T, K: Ord>(items: &mut Vec<T>, judge: impl Fn(&T) -> (K, u8)) {
    let (identities, ranks): (Vec<K>, Vec<u8>) = items.iter().map(judge).unzip();
    let mut is_kept = alloc::vec![false; items.len()];
    for group in groups_of(&identities) {
        is_kept[group.into_iter().min_by_key(|&index| ranks[index]).unwrap_or(0)] = true;
    }
    let mut is_kept = is_kept.into_iter();
    items.retain(|_| is_kept.next() == Some(true));
}
