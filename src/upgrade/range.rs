//! Finds `from` and `to`, as people type them, among the sources' versions.

use alloc::vec::Vec;

use super::catalogue::{Catalogue, Place};
use super::warnings::{Warnings, join, list};
use crate::error::Error;
use crate::options::MAX_OPTION_BYTES;
use crate::version::order::Version;

pub(super) struct Range {
    /// Its key is empty if there is no lower bound.
    pub(super) from: Version,
    pub(super) to: Version,
    /// The catalogue's places that are after `from`, up to and including `to`.
    pub(super) places: core::ops::Range<usize>,
}

impl Range {
    pub(super) fn resolve(
        catalogue: &Catalogue,
        from: &str,
        to: &str,
        warnings: &mut Warnings,
    ) -> Result<Self, Error> {
        let places = &catalogue.places[..];
        let to = if to.eq_ignore_ascii_case("latest") { "" } else { to };
        let (mut from, mut to) = (bound("from", from)?, bound("to", to)?);
        let found = find(places, &from, false);
        settle(&mut from, found, places, warnings);
        let is_open = to.key.is_empty() || to.is_partial();
        // 1.29.5 is not after `1.29`, even where the sources stop at 1.29.3.
        let is_in_series = is_open && to.covers(&from);
        let found = if is_open { latest(catalogue, &to) } else { find(places, &to, true) };
        settle(&mut to, found, places, warnings);
        if from.key > to.key && !is_in_series {
            let cause = join(&[&from.text, " is after ", &to.text, ", the version to upgrade to"]);
            return Err(Error::invalid("from", cause));
        }
        let start = count_up_to(places, &from.key);
        Ok(Self { places: start..count_up_to(places, &to.key).max(start), from, to })
    }

    /// Whether `to` descends from `version`, which is in the range, however the project branches.
    pub(super) fn leads_to_target(&self, version: &Version) -> bool {
        !version.is_patch || version.shares_series(&self.to)
    }
}

fn bound(option: &'static str, typed: &str) -> Result<Version, Error> {
    let version = Version::new(typed);
    if !typed.is_empty() && (version.key.is_empty() || typed.len() > MAX_OPTION_BYTES) {
        return Err(Error::invalid(option, "expected a version such as 1.2.0"));
    }
    Ok(version)
}

fn count_up_to(places: &[Place], key: &[u8]) -> usize {
    places.partition_point(|place| &place.version.key[..] <= key)
}

/// The release that `typed` names, with or without its epoch. Failing that, a vendor's `1.29.3-gke.1` or
/// `1.29.3+k3s1` is 1.29.3, and a bare `2.0.1` is the first or last of the revisions `2.0.1-1` and `2.0.1-2`.
fn find<'a>(places: &'a [Place], typed: &Version, prefers_last: bool) -> Option<&'a Place> {
    let (mut found, mut best) = (None, 0);
    for place in places.iter().filter(|_| !typed.key.is_empty()) {
        let own = &place.version;
        let is_build_of = |build: &Version, plain: &Version| build.is_build() && !plain.has_suffix;
        let fit = if own.key == typed.key {
            3
        } else if without_epoch(&own.key) == without_epoch(&typed.key) {
            2
        } else {
            let is_alike = own.is_numbered() && without_epoch(own.bare()) == without_epoch(typed.bare());
            u8::from(is_alike && (is_build_of(own, typed) || is_build_of(typed, own)))
        };
        if fit > best || fit == best && fit > 0 && prefers_last {
            (found, best) = (Some(place), fit);
        }
    }
    found
}

fn without_epoch(key: &[u8]) -> &[u8] {
    key.get(1).map_or(key, |&length| &key[2 + usize::from(length)..])
}

/// The latest release of a series, or of all if `series` is blank. It is yanked or `Unreleased` only where
/// there is no other, and a series ends at its last final release.
pub(super) fn latest<'a>(catalogue: &'a Catalogue, series: &Version) -> Option<&'a Place> {
    let candidates = catalogue.places.iter().filter(|place| !place.version.key.is_empty());
    candidates.filter(|place| series.covers(&place.version)).max_by_key(|place| {
        let is_early = place.version.is_prerelease && !series.key.is_empty();
        (!place.version.is_unreleased(), !catalogue.release(place).yanked, !is_early)
    })
}

/// Spells a bound as the sources do, or warns that they lack it.
fn settle(bound: &mut Version, found: Option<&Place>, places: &[Place], warnings: &mut Warnings) {
    if let Some(place) = found {
        if bound.has_suffix && !place.version.has_suffix {
            warnings.add("approximate-version", &[&bound.text, " is taken as ", &place.version.text, "."]);
        }
        *bound = Version::new(&place.version.text);
    } else if !bound.key.is_empty() {
        let after = count_up_to(places, &bound.key);
        let mut nearest = Vec::new();
        for place in places[after.saturating_sub(1)..].iter().take(1 + usize::from(after > 0)) {
            if place.version.is_numbered() {
                nearest.push(place.version.text.as_str());
            }
        }
        let names = if nearest.is_empty() { "none".into() } else { list(&nearest) };
        let message =
            ["The sources have no ", &bound.text, " (nearest: ", &names, "), so changes may be missing."];
        warnings.add("unknown-version", &message);
    }
}
