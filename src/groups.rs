//! Sorting and grouping. They go through one copy of the library's sort, since each further copy adds about
//! 2 KiB to the gzipped binary.

use alloc::{collections::BTreeSet, vec::Vec};
use core::cmp::Ordering;

/// The indices below `count` in order; those that compare equal keep theirs.
fn sort_indices(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..count).collect();
    indices.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    indices
}

/// The indices of `keys`, in the order of their keys; equal keys keep their order.
pub(crate) fn order_of<K: Ord>(keys: &[K]) -> Vec<usize> {
    sort_indices(keys.len(), &|a, b| keys[a].cmp(&keys[b]))
}

/// The indices of each distinct key, in the order of the keys.
pub(crate) fn groups_of<K: Ord>(keys: &[K]) -> Vec<Vec<usize>> {
    order_of(keys).chunk_by(|&a, &b| keys[a] == keys[b]).map(<[usize]>::to_vec).collect()
}

/// Moves the item at `order[n]` to `n`.
pub(crate) fn reorder<T>(items: &mut [T], mut order: Vec<usize>) {
    for start in 0..order.len() {
        let mut place = start;
        loop {
            let from = core::mem::replace(&mut order[place], place);
            if from == start {
                break;
            }
            items.swap(place, from);
            place = from;
        }
    }
}

/// Like `slice::sort_by`.
pub(crate) fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    if items.len() > 1 {
        let order = sort_indices(items.len(), &|a, b| compare(&items[a], &items[b]));
        reorder(items, order);
    }
}

/// Like `slice::sort_by_key`.
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    sort_by(items, |a, b| key(a).cmp(&key(b)));
}

/// Like `collect`, which would sort the items first.
pub(crate) fn set_of<T: Ord>(items: impl IntoIterator<Item = T>) -> BTreeSet<T> {
    let mut set = BTreeSet::new();
    set.extend(items);
    set
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sorts_as_the_library_does() {
        for count in 0..60 {
            let mut items: Vec<_> = (0..count).map(|index| ((index * index + count) % 11, index)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            sort_by_key(&mut items, |item| item.0);
            assert_eq!(items, expected);
        }
    }
}
