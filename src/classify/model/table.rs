//! The layout of the weights: a hash table whose buckets are one cache line each.
//!
//! A bucket holds five rows of ten signed bytes, one byte for each kind, and then the five rows'
//! 16-bit fingerprints. A feature that training left out matches no fingerprint, so it weighs nothing.

use crate::types::Kind;

/// The kinds, in the order of a row's weights.
pub const KINDS: [Kind; 10] = [
    Kind::Change,
    Kind::Feature,
    Kind::Fix,
    Kind::Deprecation,
    Kind::Removal,
    Kind::Security,
    Kind::Performance,
    Kind::Docs,
    Kind::Dependency,
    Kind::Chore,
];
/// A stored weight of this much adds 1 to a kind's log-odds.
pub const WEIGHT_SCALE: f32 = 16.0;
/// The number of buckets.
pub const BUCKETS: usize = 1024;
/// The rows in a bucket.
pub const ROWS: usize = 5;
/// A row is summed with the bytes that follow it, which are then ignored, to fill a vector.
pub(super) const LANES: usize = 16;

const BUCKET_SIZE: usize = 64;
const FINGERPRINTS: usize = ROWS * KINDS.len();

/// The weights, as stored in `weights.bin`.
#[repr(align(64))]
pub struct Table(pub [u8; BUCKETS * BUCKET_SIZE]);

/// The bucket that holds `key`, if any does.
pub fn bucket_of(key: u32) -> usize {
    (key >> 16) as usize % BUCKETS
}

/// Never 0, which marks an empty row.
fn fingerprint(key: u32) -> [u8; 2] {
    (key as u16).max(1).to_le_bytes()
}

impl Table {
    #[inline]
    pub(super) fn row(&self, key: u32) -> Option<&[u8; LANES]> {
        let bucket = &self.0[bucket_of(key) * BUCKET_SIZE..][..BUCKET_SIZE];
        let (fingerprints, _) = bucket[FINGERPRINTS..][..2 * ROWS].as_chunks();
        let row = fingerprints.iter().position(|stored| *stored == fingerprint(key))?;
        bucket[row * KINDS.len()..].first_chunk()
    }

    /// Stores each key's weights. At most [`ROWS`] keys may share a bucket.
    #[cfg(feature = "unstable-training")]
    pub fn new(rows: impl Iterator<Item = (u32, [i8; KINDS.len()])>) -> Self {
        let (mut bytes, mut filled) = ([0; BUCKETS * BUCKET_SIZE], [0; BUCKETS]);
        for (key, weights) in rows {
            let bucket = &mut bytes[bucket_of(key) * BUCKET_SIZE..];
            let row = filled[bucket_of(key)];
            assert!(row < ROWS, "a bucket is full");
            bucket[row * KINDS.len()..][..KINDS.len()].copy_from_slice(&weights.map(|weight| weight as u8));
            bucket[FINGERPRINTS + 2 * row..][..2].copy_from_slice(&fingerprint(key));
            filled[bucket_of(key)] += 1;
        }
        Self(bytes)
    }
}
