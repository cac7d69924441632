//! Finds `from` and `to`, as people type them, among the sources' versions.

use alloc::{format, vec::Vec};

use super::catalogue::{Catalogue, Slot};
use super::warnings::{Warnings, list};
use crate::error::Error;
use crate::options::MAX_OPTION_BYTES;
use crate::version::order::Version;

pub(super) struct Range {
    /// Its key is empty if there is no lower bound.
    pub(super) from: Version,
    pub(super) to: Version,
    /// No upper bound was given.
    pub(super) is_open: bool,
    /// The catalogue's slots that are after `from`, up to and including `to`.
    pub(super) slots: core::ops::Range<usize>,
}

impl Range {
    pub(super) fn resolve(
        catalogue: &Catalogue<'_>,
        from: &str,
        to: &str,
        warnings: &mut Warnings,
    ) -> Result<Self, Error> {
        let slots = &catalogue.slots[..];
        let to = if to.eq_ignore_ascii_case("latest") { "" } else { to };
        let (mut from, mut to) = (bound(catalogue, "from", from)?, bound(catalogue, "to", to)?);
        let found = find(slots, &from, false);
        settle(&mut from, found, slots, warnings);
        let is_open = to.key.is_empty();
        let is_series = is_open || to.is_partial() && !catalogue.numbering.is_decimal();
        // 1.29.5 is not after `1.29`, even where the sources stop at 1.29.3.
        let is_in_series = is_series && to.covers(&from);
        let found = if is_series { latest(catalogue, &to) } else { find(slots, &to, true) };
        settle(&mut to, found, slots, warnings);
        if from.key > to.key && !is_in_series {
            let cause = format!("{from} is after {to}, the version to upgrade to");
            return Err(Error::invalid("from", cause));
        }
        let start = count_up_to(slots, &from.key);
        Ok(Self { slots: start..count_up_to(slots, &to.key).max(start), from, to, is_open })
    }

    /// Whether a release of this version would be in the range, if the sources had one.
    pub(super) fn would_hold(&self, version: &Version) -> bool {
        *version > self.from && (self.is_open || *version <= self.to)
    }

    /// Whether `to` descends from `version`, which is in the range, however the project branches.
    pub(super) fn leads_to_target(&self, version: &Version) -> bool {
        !version.is_patch || version.shares_series(&self.to)
    }
}

fn bound(catalogue: &Catalogue<'_>, option: &'static str, typed: &str) -> Result<Version, Error> {
    let version = catalogue.numbering.read(typed);
    if !typed.is_empty() && (version.key.is_empty() || typed.len() > MAX_OPTION_BYTES) {
        return Err(Error::invalid(option, "expected a version such as 1.2.0"));
    }
    Ok(version)
}

fn count_up_to(slots: &[Slot], key: &[u8]) -> usize {
    slots.partition_point(|slot| &slot.version.key[..] <= key)
}

/// The release that `typed` names, with or without its epoch. Failing that, a vendor's `1.29.3-gke.1` or
/// `1.29.3+k3s1` is 1.29.3, and a bare `2.0.1` is the first or last of the revisions `2.0.1-1` and `2.0.1-2`.
fn find<'a>(slots: &'a [Slot], typed: &Version, prefers_last: bool) -> Option<&'a Slot> {
    let (mut found, mut best) = (None, 0);
    for slot in slots.iter().filter(|_| !typed.key.is_empty()) {
        let own = &slot.version;
        let is_build_of = |build: &Version, plain: &Version| build.is_build() && !plain.has_suffix;
        let fit = if own.key == typed.key {
            3
        } else if own.without_epoch() == typed.without_epoch() {
            2
        } else {
            let is_alike = own.is_numbered() && own.bare() == typed.bare();
            let is_respelt = !own.has_suffix && !typed.has_suffix && typed.is_numbered();
            u8::from(is_alike && (is_respelt || is_build_of(own, typed) || is_build_of(typed, own)))
        };
        if fit > best || fit == best && fit > 0 && prefers_last {
            (found, best) = (Some(slot), fit);
        }
    }
    found
}

/// The latest release of a series, or of all if `series` is blank. It is yanked or `Unreleased` only where
/// there is no other, and a series ends at its last final release.
pub(super) fn latest<'a>(catalogue: &'a Catalogue<'_>, series: &Version) -> Option<&'a Slot> {
    let candidates = catalogue.slots.iter().filter(|slot| !slot.version.key.is_empty());
    candidates.filter(|slot| series.covers(&slot.version)).max_by_key(|slot| {
        let is_early = slot.version.is_prerelease && !series.key.is_empty();
        (!slot.version.is_unreleased(), !catalogue.release(slot).yanked, !is_early)
    })
}

/// Spells a bound as the sources do, or warns that they lack it.
fn settle(bound: &mut Version, found: Option<&Slot>, slots: &[Slot], warnings: &mut Warnings) {
    if let Some(slot) = found {
        if bound.has_suffix && !slot.version.has_suffix {
            warnings.add("approximate-version", format!("{bound} is taken as {}.", slot.version));
        }
        *bound = slot.version.clone();
    } else if bound.is_numbered() {
        let after = count_up_to(slots, &bound.key);
        let mut nearest = Vec::new();
        for slot in slots[after.saturating_sub(1)..].iter().take(1 + usize::from(after > 0)) {
            if slot.version.is_numbered() {
                nearest.push(slot.version.text.as_str());
            }
        }
        let names = if nearest.is_empty() { "none".into() } else { list(&nearest) };
        let message = format!("The sources have no {bound} (nearest: {names}), so changes may be missing.");
        warnings.add("unknown-version", message);
    }
}
