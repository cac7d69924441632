//! Makes one entry of the copies of a change.

use alloc::{string::String, vec::Vec};
use core::mem::take;

use super::listings::{Listing, Side};
use super::order::Keys;
use super::range::Range;
use super::types::{UpgradeEntry, Urgency};
use super::urgency::fate_rank;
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
        let Listing { place, side, .. } = listings[index];
        match side {
            Side::Before => already_in = Some(place),
            Side::After => not_until = not_until.or(Some(place)),
            Side::Within => {
                let version = &place.version;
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
    let Listing { note, place, held, .. } = listings[shown?];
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
        version: place.version.name(),
        versions,
        touches: Vec::new(),
        places: Vec::new(),
        urgency: Urgency::Other,
        already_in: already_in.and_then(|place| place.version.name()),
        not_until: not_until.filter(|_| !reaches_target).and_then(|place| place.version.name()),
    };
    Some((shown?, entry))
}

fn absorb(entry: &mut Entry, copy: &mut Entry) {
    entry.refs.append(&mut copy.refs);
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
    if other.breaking.is_some() && own.breaking != Some(Breaking::Declared) {
        (own.breaking, own.breaking_evidence) = (other.breaking, take(&mut other.breaking_evidence));
    }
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
    let (refs, subjects) = (&mut entry.refs, &mut entry.classification.subjects);
    let kept = best_of_each(refs.len(), &|index| {
        (&refs[index].id, 2 * u8::from(!refs[index].own) + u8::from(refs[index].url.is_none()))
    });
    keep(refs, &kept);
    let kept =
        best_of_each(subjects.len(), &|index| (&subjects[index].name, fate_rank(subjects[index].fate)));
    keep(subjects, &kept);
    for names in [&mut entry.authors, &mut entry.sigs] {
        let kept = best_of_each(names.len(), &|index| (&names[index], 0));
        keep(names, &kept);
    }
}

/// Given each item's name and rank, marks the first of the lowest rank for each name.
fn best_of_each<'a>(count: usize, item: &dyn Fn(usize) -> (&'a str, u8)) -> Vec<bool> {
    let (mut keys, mut kept) = (Keys::default(), alloc::vec![false; count]);
    (0..count).for_each(|index| keys.push(item(index).0.as_bytes()).close());
    keys.each_group(&mut |group| {
        kept[*group.iter().min_by_key(|&&index| item(index).1).unwrap_or(&0)] = true;
    });
    kept
}

fn keep<T>(items: &mut Vec<T>, kept: &[bool]) {
    let mut length = 0;
    for index in (0..items.len()).filter(|&index| kept[index]) {
        items.swap(length, index);
        length += 1;
    }
    items.truncate(length);
}
