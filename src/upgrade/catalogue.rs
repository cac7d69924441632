//! The releases of the package that is followed, in the order of their versions.

use alloc::{string::String, string::ToString, vec::Vec};
use core::ops::Range;

use super::packages::{Packages, Relation};
use super::sources::{SourceRelease, Sources};
use crate::error::Error;
use crate::groups::{order_of, reorder};
use crate::types::Release;
use crate::version::numbering::{Dated, Numbering, is_oldest_first};
use crate::version::order::{Version, YEAR};

/// A release under one of its versions. A heading such as `1.9.4, 1.8.9` gives two.
pub(super) struct Slot {
    pub(super) version: Version,
    pub(super) release: usize,
    /// Slots of one package have the same number.
    pub(super) package: usize,
}

pub(super) struct Catalogue<'a> {
    pub(super) releases: &'a [SourceRelease],
    /// See [`Sources::lists`].
    pub(super) lists: Vec<Range<usize>>,
    /// Oldest first, after those with no version.
    pub(super) slots: Vec<Slot>,
    /// For each source, the slots of its numbered releases as the file tells their age, oldest first.
    pub(super) histories: Vec<Vec<usize>>,
    pub(super) numbering: Numbering,
}

impl<'a> Catalogue<'a> {
    pub(super) fn new(sources: &'a Sources<'_>, packages: &Packages, followed: &str) -> Result<Self, Error> {
        let (relations, identities) = (packages.relations(sources, followed)?, packages.identities());
        let is_one_package = packages.knows(sources, followed);
        let is_by_date = sources.releases.iter().all(|held| {
            held.release.version.as_deref().is_none_or(|version| {
                Version::new(version).numbers[0] >= YEAR && held.release.heading.is_none()
                    || version == "Unreleased"
            })
        });
        let dated = |slots: &[Slot], history: &[usize]| -> Vec<Dated> {
            let slots = history.iter().map(|&slot| &slots[slot]);
            slots.map(|slot| (slot.version.clone(), sources.releases[slot.release].release.date)).collect()
        };
        let (mut slots, mut histories) = (Vec::new(), Vec::new());
        for releases in sources.by_source() {
            let mut history = Vec::new();
            for index in releases {
                let package = if is_one_package { 0 } else { identities[index] };
                let versions = versions_of(&sources.releases[index].release, &relations[index], is_by_date);
                for (position, version) in versions.iter().map(|text| Version::new(text)).enumerate() {
                    if position == 0 && version.is_numbered() {
                        history.push(slots.len());
                    }
                    slots.push(Slot { version, release: index, package });
                }
            }
            if !is_oldest_first(&dated(&slots, &history)) {
                history.reverse();
            }
            histories.push(history);
        }
        // Where several packages take turns, the file's order says nothing of one numbering.
        if !is_one_package && !packages.rivals().is_empty() {
            histories.clear();
        }

        let numbering =
            Numbering::learn(&histories.iter().map(|history| dated(&slots, history)).collect::<Vec<_>>());
        slots.iter_mut().for_each(|slot| slot.version = numbering.read(&slot.version.text));
        let keys: Vec<_> = slots.iter().map(|slot| &slot.version.key).collect();
        let order = order_of(&keys);
        let moved_to = order_of(&order);
        reorder(&mut slots, order);
        histories.iter_mut().flatten().for_each(|slot| *slot = moved_to[*slot]);
        Ok(Self { releases: &sources.releases, lists: sources.lists(), slots, histories, numbering })
    }

    pub(super) fn release(&self, slot: &Slot) -> &'a Release {
        &self.releases[slot.release].release
    }
}

/// A release with no version has one blank version. Where none has one, dates stand in.
fn versions_of(release: &Release, relation: &Relation<'_>, is_by_date: bool) -> Vec<String> {
    match relation {
        Relation::Ignored => Vec::new(),
        Relation::Guest => [String::new()].into(),
        Relation::Shared(version) => [(*version).into()].into(),
        Relation::Followed => {
            let date = release.date.filter(|_| is_by_date).map(|date| date.to_string());
            let first = release.version.clone().or(date).unwrap_or_default();
            [first].into_iter().chain(release.other_versions.iter().cloned()).collect()
        }
    }
}
