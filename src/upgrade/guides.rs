//! Folds a migration guide's section with the changelog's note of the same change.

use alloc::vec::Vec;

use super::merge::absorb;
use super::types::UpgradeEntry;
use crate::groups::groups_of;
use crate::usage::Query;
use crate::version::order::Version;

/// Two notes tell of one change if they come from different sources, belong to one release, and retire the very
/// same names. The longer one stays, with the marks and refs of both. `queries` has one item for each entry.
pub(super) fn fold_guides(entries: &mut Vec<UpgradeEntry>, queries: &mut Vec<Query>) {
    let keys = entries.iter().zip(&*queries).map(|(change, query)| {
        let version = Version::new(change.version.as_deref()?).base().to_vec();
        Some((version, &change.package, query.retired())).filter(|(.., names)| !names.is_empty())
    });
    let keys: Vec<_> = keys.collect();
    let pair = |group: Vec<usize>| match group[..] {
        [a, b] if keys[a].is_none() || entries[a].source == entries[b].source => None,
        [a, b] if entries[a].entry.text.len() < entries[b].entry.text.len() => Some((b, a)),
        [a, b] => Some((a, b)),
        _ => None,
    };
    let pairs: Vec<_> = groups_of(&keys).into_iter().filter_map(pair).collect();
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
