//! Word tables that are built at compile time and looked up by a word's hash.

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

/// Maps words to values without storing the words, which keeps the binary small. An unlisted word is
/// mistaken for a listed one about once in 2³² / words lookups.
pub(crate) struct Lexicon<T, const SLOTS: usize> {
    hashes: [u32; SLOTS],
    values: [T; SLOTS],
}

impl<T: Copy, const SLOTS: usize> Lexicon<T, SLOTS> {
    /// Each row is a value and its words, separated by white space. `SLOTS` is a power of two, at least
    /// twice the number of words. A word listed twice fails the build.
    pub(crate) const fn new(rows: &[(T, &str)]) -> Self {
        assert!(SLOTS.is_power_of_two());
        let mut lexicon = Self { hashes: [0; SLOTS], values: [rows[0].0; SLOTS] };
        let (mut row, mut count) = (0, 0);
        while row < rows.len() {
            let bytes = rows[row].1.as_bytes();
            let (mut hash, mut index) = (HASH_SEED, 0);
            while index <= bytes.len() {
                if index < bytes.len() && !bytes[index].is_ascii_whitespace() {
                    hash = hash_step(hash, bytes[index]);
                } else if hash != HASH_SEED {
                    count += 1;
                    assert!(count * 2 <= SLOTS, "the lexicon needs more slots");
                    let slot = lexicon.slot(hash);
                    assert!(lexicon.hashes[slot] == 0, "a word is listed twice");
                    lexicon.hashes[slot] = hash;
                    lexicon.values[slot] = rows[row].0;
                    hash = HASH_SEED;
                }
                index += 1;
            }
            row += 1;
        }
        lexicon
    }

    /// The slot that holds `hash`, or the empty one where it would go.
    #[inline]
    const fn slot(&self, hash: u32) -> usize {
        let mut slot = (hash >> 16) as usize % SLOTS;
        while self.hashes[slot] != 0 && self.hashes[slot] != hash {
            slot = (slot + 1) % SLOTS;
        }
        slot
    }

    #[inline]
    pub(crate) fn get(&self, hash: u32) -> Option<T> {
        let slot = self.slot(hash);
        (self.hashes[slot] != 0).then(|| self.values[slot])
    }

    pub(crate) fn lookup(&self, word: &str) -> Option<T> {
        self.get(hash(word))
    }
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
