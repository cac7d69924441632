//! Ordering and grouping by index, for lists that are borrowed or too heavy to move.

use alloc::vec::Vec;
use core::cmp::Ordering;

/// The indices of `keys`, in the order of their keys; equal keys keep their order.
pub(crate) fn order_of<K: Ord>(keys: &[K]) -> Vec<usize> {
    sort_indices(keys.len(), &|a, b| keys[a].cmp(&keys[b]))
}

/// Not generic, so that every sort of key shares one copy of the library's sort.
fn sort_indices(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..count).collect();
    indices.sort_by(|&a, &b| compare(a, b));
    indices
}

/// The indices of each distinct key, in the order of the keys.
pub(crate) fn groups_of<K: Ord>(keys: &[K]) -> Vec<Vec<usize>> {
    order_of(keys).chunk_by(|&a, &b| keys[a] == keys[b]).map(<[usize]>::to_vec).collect()
}

/// `items`, which have a key each, in the order of their keys.
pub(crate) fn sorted_by<T, K: Ord>(items: Vec<T>, keys: &[K]) -> Vec<T> {
    let mut items: Vec<_> = items.into_iter().map(Some).collect();
    order_of(keys).into_iter().filter_map(|index| items[index].take()).collect()
}
