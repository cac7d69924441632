//! Folds a migration guide's section with the changelog's note of the same change.

use alloc::{collections::BTreeMap, vec::Vec};

use super::merge::absorb;
use super::types::UpgradeEntry;
use crate::usage::Query;
use crate::version::order::Version;

/// Two notes tell of one change if they come from different sources, belong to one release, and retire the very
/// same names. The longer one stays, with the marks and refs of both. `queries` has one item for each entry.
pub(super) fn fold_guides(entries: &mut Vec<UpgradeEntry>, queries: &mut Vec<Query>) {
    let mut groups = BTreeMap::<_, Vec<usize>>::new();
    for (index, (change, query)) in entries.iter().zip(&*queries).enumerate() {
        let names = query.retired();
        if let Some(version) = change.version.as_deref().filter(|_| !names.is_empty()) {
            groups
                .entry((Version::new(version).base().to_vec(), &change.package, names))
                .or_default()
                .push(index);
        }
    }
    let pair = |group: Vec<usize>| match group[..] {
        [a, b] if entries[a].source == entries[b].source => None,
        [a, b] if entries[a].entry.text.len() < entries[b].entry.text.len() => Some((b, a)),
        [a, b] => Some((a, b)),
        _ => None,
    };
    let pairs: Vec<_> = groups.into_values().filter_map(pair).collect();
    let mut notes: Vec<_> = entries.drain(..).zip(queries.drain(..)).map(Some).collect();
    for (kept, folded) in pairs {
        if let (Some((mut copy, other)), Some((change, query))) = (notes[folded].take(), &mut notes[kept]) {
            absorb(&mut change.entry, &mut copy.entry);
            change.copies.append(&mut copy.copies);
            query.absorb(other);
        }
    }
    (*entries, *queries) = notes.into_iter().flatten().unzip();
}
