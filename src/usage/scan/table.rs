//! A table of names. A scan asks about nearly every word, which is too often for a tree.

use alloc::{vec, vec::Vec};

use crate::text::lexicon::hash;

const FIRST_BUCKETS: usize = 64;

/// A bucket forgets its oldest name past this many, so that names made to collide cost little.
const MAX_CHAIN: usize = 32;

/// A name after its hash.
pub(super) type Hashed<'a> = (u32, &'a str);

pub(super) fn hashed(name: &str) -> Hashed<'_> {
    (hash(name), name)
}

struct Entry<'a> {
    key: Hashed<'a>,
    value: usize,
    /// The entry that came into its bucket before it.
    next: usize,
}

#[derive(Default)]
pub(crate) struct Table<'a> {
    entries: Vec<Entry<'a>>,
    /// The latest entry of each. One past any entry stands for none.
    buckets: Vec<usize>,
}

impl<'a> Table<'a> {
    pub(super) fn get(&self, key: Hashed<'_>) -> Option<usize> {
        self.find(key).map(|index| self.entries[index].value)
    }

    pub(super) fn insert(&mut self, key: Hashed<'a>, value: usize) {
        if let Some(index) = self.find(key) {
            self.entries[index].value = value;
            return;
        }
        self.entries.push(Entry { key, value, next: usize::MAX });
        let mut unlinked = self.entries.len() - 1;
        if self.entries.len() > self.buckets.len() {
            (self.buckets, unlinked) = (vec![usize::MAX; FIRST_BUCKETS.max(4 * self.buckets.len())], 0);
        }
        for index in unlinked..self.entries.len() {
            let bucket = self.bucket_of(self.entries[index].key);
            self.entries[index].next = core::mem::replace(&mut self.buckets[bucket], index);
        }
    }

    pub(super) fn shares_any(&self, other: &Self) -> bool {
        other.entries.iter().any(|entry| self.find(entry.key).is_some())
    }

    fn find(&self, key: Hashed<'_>) -> Option<usize> {
        let (mut index, mut steps) = (*self.buckets.get(self.bucket_of(key))?, 0);
        while steps < MAX_CHAIN {
            let entry = self.entries.get(index)?;
            if entry.key.0 == key.0 && entry.key.1 == key.1 {
                return Some(index);
            }
            (index, steps) = (entry.next, steps + 1);
        }
        None
    }

    #[inline(always)]
    fn bucket_of(&self, (hash, _): Hashed<'_>) -> usize {
        (hash ^ hash >> 16) as usize & self.buckets.len().wrapping_sub(1)
    }
}

#[cfg(test)]
mod tests {
    use alloc::format;

    use super::*;

    #[test]
    fn keeps_the_latest_value_of_each_name_as_it_grows() {
        let names: Vec<_> = (0..2000).map(|number| format!("name{number}")).collect();
        let mut table = Table::default();
        for (value, name) in names.iter().chain(&names).enumerate() {
            table.insert(hashed(name), value);
        }
        assert!((2000..).zip(&names).all(|(value, name)| table.get(hashed(name)) == Some(value)));
        assert_eq!(table.get(hashed("Name1")), None);
    }
}
