//! Decides which notes tell of one change. A wrong fold hides a note, so each needs a reason of its own.

use alloc::{vec, vec::Vec};

use super::listings::Listing;
use super::wording::{is_distinctive, is_reworded, is_stock, wording_key};
use crate::groups::groups_of;
use crate::types::{Basis, Entry, Kind, RefType};

/// A fix and its backport come out within this many months of each other.
const MAX_BACKPORT_MONTHS: usize = 6;

/// The indices of the listings of each change.
pub(super) fn fold(notes: &[Entry], listings: &[Listing<'_>]) -> Vec<Vec<usize>> {
    let mut folder = Folder { notes, listings, parents: (0..listings.len()).collect() };
    let wordings = folder.fold_by_wording();
    folder.fold_by_refs(&wordings);
    folder.fold_rewordings(&wordings);
    groups_of(&(0..listings.len()).map(|index| folder.root(index)).collect::<Vec<_>>())
}

struct Folder<'a> {
    notes: &'a [Entry],
    listings: &'a [Listing<'a>],
    /// A union-find forest over the listings.
    parents: Vec<usize>,
}

impl<'a> Folder<'a> {
    fn entry(&self, index: usize) -> &'a Entry {
        &self.notes[self.listings[index].note]
    }

    fn root(&mut self, mut index: usize) -> usize {
        while self.parents[index] != index {
            self.parents[index] = self.parents[self.parents[index]];
            index = self.parents[index];
        }
        index
    }

    fn unite(&mut self, a: usize, b: usize) {
        let (a, b) = (self.root(a), self.root(b));
        self.parents[a.max(b)] = a.min(b);
    }

    /// Folds notes that read alike where their releases explain the repeat. Gives each listing's wording, as
    /// the first listing that has it.
    fn fold_by_wording(&mut self) -> Vec<usize> {
        let mut keys = Vec::new();
        let mut first_listing = vec![usize::MAX; self.notes.len()];
        for (index, listing) in self.listings.iter().enumerate() {
            // A heading with several versions lists the very same note under each.
            let first = &mut first_listing[listing.note];
            *first = index.min(*first);
            self.unite(*first, index);
            let entry = self.entry(index);
            keys.push((listing.slot.package, entry.scope.as_deref(), wording_key(&entry.text)));
        }
        let mut wordings = vec![0; self.listings.len()];
        for group in groups_of(&keys) {
            group.iter().for_each(|&index| wordings[index] = group[0]);
            let is_routine = group.windows(2).any(|pair| self.recurs(pair[0], pair[1]));
            for pair in group.windows(2) {
                if self.is_repeat(pair[0], pair[1], is_routine) {
                    self.unite(pair[0], pair[1]);
                }
            }
        }
        wordings
    }

    /// Whether one series uses a wording for two changes, which shows that it identifies neither.
    fn recurs(&self, earlier: usize, later: usize) -> bool {
        let (old, new) = (&self.listings[earlier].slot.version, &self.listings[later].slot.version);
        let own = own_ref(self.entry(earlier));
        old.shares_series(new)
            && old.base() != new.base()
            && (own.is_none() || own != own_ref(self.entry(later)))
    }

    /// Whether two notes of the same wording are one change, whatever their refs.
    fn is_repeat(&self, earlier: usize, later: usize, is_routine: bool) -> bool {
        let (a, b) = (self.entry(earlier), self.entry(later));
        let (earlier, later) = (&self.listings[earlier], &self.listings[later]);
        let (old, new) = (&earlier.slot.version, &later.slot.version);
        if are_opposed(a, b) {
            return false;
        }
        if old.base() != new.base() {
            // A cherry-pick. What a series starts with is in all later ones, so it would not be listed again.
            let month = |listing: &Listing<'_>| {
                listing.held.release.date.map(|date| usize::from(date.year) * 12 + usize::from(date.month))
            };
            let is_close =
                month(earlier).zip(month(later)).is_none_or(|(a, b)| a.abs_diff(b) <= MAX_BACKPORT_MONTHS);
            return old.is_patch
                && !old.shares_series(new)
                && !is_routine
                && is_close
                && is_distinctive(&a.text);
        }
        if own_ref(a).is_some() && own_ref(b).is_some() {
            return false;
        }
        if earlier.slot.release == later.slot.release {
            // A breaking change is often listed once as such and once under its kind.
            return a.classification.breaking != b.classification.breaking;
        }
        let is_in_two_files = old.key == new.key && earlier.held.source != later.held.source;
        is_in_two_files || !old.key.is_empty() && !is_stock(&a.text)
    }

    /// Folds notes of the same wording that share a pull or commit of their own.
    fn fold_by_refs(&mut self, wordings: &[usize]) {
        let (mut keys, mut owners) = (Vec::new(), Vec::new());
        for (index, &wording) in wordings.iter().enumerate() {
            for reference in self.entry(index).refs.iter().filter(|reference| reference.own) {
                keys.push((wording, reference.id.as_str()));
                owners.push(index);
            }
        }
        for group in groups_of(&keys) {
            for pair in group.windows(2) {
                let (a, b) = (owners[pair[0]], owners[pair[1]]);
                let is_one_release =
                    self.listings[a].slot.version.base() == self.listings[b].slot.version.base();
                if is_one_release || !are_opposed(self.entry(a), self.entry(b)) {
                    self.unite(a, b);
                }
            }
        }
    }

    /// Folds a pre-release's note into the edited one of the final release, unless its pull has several notes.
    fn fold_rewordings(&mut self, wordings: &[usize]) {
        let key = |(index, Listing { slot, .. }): (usize, &Listing<'a>)| {
            own_ref(self.entry(index)).map(|id| (slot.package, id, slot.version.base()))
        };
        let keys: Vec<_> = self.listings.iter().enumerate().map(key).collect();
        for group in groups_of(&keys) {
            let is_ambiguous = |pair: &[usize]| {
                self.listings[pair[0]].slot.release == self.listings[pair[1]].slot.release
                    && wordings[pair[0]] != wordings[pair[1]]
            };
            if keys[group[0]].is_none() || group.windows(2).any(is_ambiguous) {
                continue;
            }
            for pair in group.windows(2) {
                if wordings[pair[0]] != wordings[pair[1]]
                    && is_reworded(self.entry(pair[0]), self.entry(pair[1]))
                {
                    self.unite(pair[0], pair[1]);
                }
            }
        }
    }
}

fn own_ref(entry: &Entry) -> Option<&str> {
    let mut own = entry.refs.iter().filter(|reference| reference.own);
    let pull = own.clone().find(|reference| reference.ref_type == RefType::Pull);
    pull.or_else(|| own.next()).map(|reference| reference.id.as_str())
}

/// "The `--port` flag" under Deprecated is not the same change as under Removed or Added.
fn are_opposed(a: &Entry, b: &Entry) -> bool {
    let (a, b) = (&a.classification, &b.classification);
    let is_stage = |kind| matches!(kind, Kind::Feature | Kind::Deprecation | Kind::Removal);
    a.kind != b.kind
        && a.basis != Basis::Wording
        && b.basis != Basis::Wording
        && is_stage(a.kind)
        && is_stage(b.kind)
}
