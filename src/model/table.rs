//! The layout of the weights: a hash table whose buckets are one cache line each.
//!
//! A bucket holds four rows of eleven signed bytes, one for each kind and one for breaking; then zeros; and
//! last the four rows' 16-bit fingerprints. A feature that training left out matches none, and reads the
//! zeros as its row.

use bytemuck::cast;
use wide::i16x8;

use super::features::{FULL, Feature};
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
/// Where a row has its weight for "this breaks something".
pub const BREAKING: usize = KINDS.len();
/// The weights in a row.
pub const OUTPUTS: usize = BREAKING + 1;
/// A stored weight of this much adds 1 to the log-odds.
pub const WEIGHT_SCALE: f32 = 16.0;
/// The number of buckets.
pub const BUCKETS: usize = 2048;
/// The rows in a bucket.
pub const ROWS: usize = 4;
/// A row is summed with the bytes that follow it, which are then ignored, to fill a vector.
const LANES: usize = 16;

/// A 1 in each of four 16-bit lanes.
const EACH: u64 = 0x0001_0001_0001_0001;

const BUCKET_SIZE: usize = 64;

/// The weights, as stored in `weights.bin`.
#[repr(align(64))]
pub struct Table(pub [u8; BUCKETS * BUCKET_SIZE]);

/// The bucket that holds `key`, if any does.
pub fn bucket_of(key: u32) -> usize {
    (key >> 16) as usize % BUCKETS
}

/// Never 0, which marks an empty row.
fn fingerprint(key: u32) -> u16 {
    (key as u16).max(1)
}

impl Table {
    /// The log-odds of each output.
    pub fn sum(&self, features: &[Feature]) -> [f32; OUTPUTS] {
        let (mut low, mut high) = (i16x8::ZERO, i16x8::ZERO);
        for feature in features {
            // Each lane takes two weights, which the shifts then part.
            let pairs: i16x8 = cast(*self.row(feature.key));
            // A build for size would make a loop of `splat`.
            let strength: i16x8 = cast([u64::from(feature.strength) * EACH; 2]);
            low = low.saturating_add(((pairs << 8_u32) >> 8_u32) * strength);
            high = high.saturating_add((pairs >> 8_u32) * strength);
        }
        let sums =
            if cfg!(target_endian = "little") { [low, high] } else { [high, low] }.map(i16x8::to_array);
        core::array::from_fn(|output| {
            f32::from(sums[output % 2][output / 2]) / (WEIGHT_SCALE * f32::from(FULL))
        })
    }

    pub(super) fn weight(&self, key: u32, output: usize) -> i32 {
        self.row(key)[output].cast_signed().into()
    }

    /// The feature's weights; zeros if it has none. No branch here depends on the data.
    #[inline(always)]
    fn row(&self, key: u32) -> &[u8; LANES] {
        let (bucket, row) = self.find(key);
        bucket[row * OUTPUTS..].first_chunk().unwrap_or(&[0; LANES])
    }

    pub(super) fn has(&self, key: u32) -> bool {
        self.find(key).1 < ROWS
    }

    /// The key's bucket, and its row there or else `ROWS`.
    #[inline(always)]
    fn find(&self, key: u32) -> (&[u8; BUCKET_SIZE], usize) {
        let bucket = &self.0.as_chunks().0[bucket_of(key)];
        let stored = bucket.last_chunk().map_or(0, |&bytes| u64::from_le_bytes(bytes));
        // The lowest bit that this leaves set is in the first 16-bit lane that matches.
        let differences = stored ^ (u64::from(fingerprint(key)) * EACH);
        let matches = differences.wrapping_sub(EACH) & !differences & (EACH << 15);
        (bucket, matches.trailing_zeros() as usize / 16)
    }

    /// Stores each key's weights. At most [`ROWS`] keys may share a bucket.
    #[cfg(feature = "unstable-training")]
    pub fn new(rows: impl Iterator<Item = (u32, [i8; OUTPUTS])>) -> Self {
        let (mut bytes, mut filled) = ([0; BUCKETS * BUCKET_SIZE], [0; BUCKETS]);
        for (key, weights) in rows {
            let bucket = &mut bytes[bucket_of(key) * BUCKET_SIZE..];
            let row = filled[bucket_of(key)];
            assert!(row < ROWS, "a bucket is full");
            bucket[row * OUTPUTS..][..OUTPUTS].copy_from_slice(&weights.map(|weight| weight as u8));
            bucket[BUCKET_SIZE - 2 * (ROWS - row)..][..2].copy_from_slice(&fingerprint(key).to_le_bytes());
            filled[bucket_of(key)] += 1;
        }
        Self(bytes)
    }
}
