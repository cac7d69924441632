//! Word tables that are looked up by a word's hash.

use core::sync::atomic::{AtomicBool, AtomicU32, Ordering};

pub(crate) const HASH_SEED: u32 = 0x811c_9dc5;

/// One step of FNV-1a. Setting bit 5 folds ASCII letter case.
#[inline]
pub(crate) const fn hash_step(hash: u32, byte: u8) -> u32 {
    (hash ^ (byte | 0x20) as u32).wrapping_mul(0x0100_0193)
}

/// The hash that [`Word`](super::words::Word) carries, whatever the ASCII letter case.
pub(crate) const fn hash(word: &str) -> u32 {
    let bytes = word.as_bytes();
    let (mut hash, mut index) = (HASH_SEED, 0);
    while index < bytes.len() {
        hash = hash_step(hash, bytes[index]);
        index += 1;
    }
    hash
}

/// Gives the hashes of the further forms that an entry ending in `+` or `*` stands for.
type Inflect = fn(&str, &mut dyn FnMut(u32));

/// Maps words to values by their hashes. An unlisted word is mistaken for a listed one less than once in
/// ten million lookups.
///
/// The table is filled on first use, since words compress to half the size of their hashes in the binary.
/// Threads that fill it at once all write the same values to the same slots.
pub(crate) struct Lexicon<T: 'static, const SLOTS: usize> {
    rows: &'static [(T, &'static str)],
    inflect: Inflect,
    is_filled: AtomicBool,
    /// A hash's top 24 bits and 1 + its row, or 0.
    slots: [AtomicU32; SLOTS],
}

impl<T: Copy, const SLOTS: usize> Lexicon<T, SLOTS> {
    /// Each row is a value and its words, separated by white space. `SLOTS` is a power of two, at least
    /// twice the number of words; more makes lookups faster.
    pub(crate) const fn new(rows: &'static [(T, &'static str)]) -> Self {
        Self::inflected(rows, |_, _| {})
    }

    /// A word that is listed keeps its row, even if it is also a form of another.
    pub(crate) const fn inflected(rows: &'static [(T, &'static str)], inflect: Inflect) -> Self {
        assert!(SLOTS.is_power_of_two() && rows.len() < 256);
        Self { rows, inflect, is_filled: AtomicBool::new(false), slots: [const { AtomicU32::new(0) }; SLOTS] }
    }

    /// 1 + the row of `hash`, or 0.
    #[inline(always)]
    fn row(&self, hash: u32) -> usize {
        if !self.is_filled.load(Ordering::Acquire) {
            self.fill();
        }
        usize::from(probe(&self.slots, hash).1 as u8)
    }

    #[cold]
    fn fill(&self) {
        fill_slots(&self.slots, &|row| self.rows.get(row).map(|&(_, words)| words), self.inflect);
        self.is_filled.store(true, Ordering::Release);
    }

    pub(crate) fn get(&self, hash: u32) -> Option<T> {
        self.rows.get(self.row(hash).wrapping_sub(1)).map(|&(value, _)| value)
    }

    /// For a loop over all the words of a note: it does not branch on whether the word is listed.
    #[inline(always)]
    pub(crate) fn get_or(&self, hash: u32, unlisted: T) -> T {
        let row = self.row(hash);
        core::hint::select_unpredictable(row == 0, unlisted, self.rows[row.saturating_sub(1)].0)
    }

    pub(crate) fn lookup(&self, word: &str) -> Option<T> {
        self.get(hash(word))
    }
}

/// The slot that holds `hash`, or the empty one where it would go, and what is in it.
#[inline(always)]
fn probe(slots: &[AtomicU32], hash: u32) -> (usize, u32) {
    let mut slot = (hash ^ hash >> 16) as usize;
    loop {
        slot &= slots.len() - 1;
        let stored = slots[slot].load(Ordering::Relaxed);
        if stored.min((stored ^ hash) >> 8) == 0 {
            return (slot, stored);
        }
        slot += 1;
    }
}

fn fill_slots(slots: &[AtomicU32], words_of: &dyn Fn(usize) -> Option<&'static str>, inflect: Inflect) {
    // Says whether the word is now in this row.
    let insert = |hash: u32, row: usize| {
        let (entry, (slot, stored)) = (hash & !0xff | (row as u32 + 1), probe(slots, hash));
        if stored == 0 {
            slots[slot].store(entry, Ordering::Relaxed);
        }
        stored == 0 || stored == entry
    };
    for takes_forms in [false, true] {
        for (row, words) in (0..).map_while(words_of).enumerate() {
            for word in words.split_ascii_whitespace() {
                if takes_forms {
                    inflect(word, &mut |hash| _ = insert(hash, row));
                } else {
                    let stem = word.strip_suffix(['+', '*']).filter(|stem| !stem.ends_with('+'));
                    let is_listed = insert(hash(stem.unwrap_or(word)), row);
                    debug_assert!(is_listed, "{word} is in two rows");
                }
            }
        }
    }
    debug_assert!(slots.iter().filter(|slot| slot.load(Ordering::Relaxed) != 0).count() * 2 <= slots.len());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_listed_words_in_any_letter_case() {
        static PETS: Lexicon<u8, 8> = Lexicon::new(&[(1, "cat\n  kitten"), (2, "dog")]);
        let found = ["Cat", "KITTEN", "dog", "cow", ""].map(|word| PETS.lookup(word));
        assert_eq!(found, [Some(1), Some(1), Some(2), None, None]);
    }
}
