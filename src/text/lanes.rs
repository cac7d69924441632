//! Byte tests that run on sixteen bytes at a time.

pub(crate) use wide::u8x16 as Lanes;

pub(crate) const WIDTH: usize = 16;

/// All ones in each lane that is `byte`.
#[inline(always)]
pub(crate) fn equal(lanes: Lanes, byte: u8) -> Lanes {
    lanes.cmp_eq(Lanes::splat(byte))
}

/// All ones in each lane from `low` to `high`.
#[inline(always)]
pub(crate) fn within(lanes: Lanes, low: u8, high: u8) -> Lanes {
    let above_low = lanes - Lanes::splat(low);
    above_low.min(Lanes::splat(high - low)).cmp_eq(above_low)
}

/// The top bit of each lane, the first lane lowest.
#[inline(always)]
pub(crate) fn bits(mask: Lanes) -> u32 {
    mask.move_mask() as u32
}

/// The first position from `from` on whose bit `test` sets, or else the length of `bytes`.
#[inline(always)]
pub(crate) fn first(bytes: &[u8], from: usize, test: impl Fn(Lanes) -> u32) -> usize {
    let mut rest = bytes.get(from..).unwrap_or_default();
    while let Some((chunk, after)) = rest.split_first_chunk() {
        let found = test(Lanes::new(*chunk));
        if found != 0 {
            return bytes.len() - rest.len() + found.trailing_zeros() as usize;
        }
        rest = after;
    }
    // The last stretch is tested with the bytes before it, whose bits are then shifted out.
    let last = bytes.last_chunk().map_or_else(|| padded(bytes), |chunk| Lanes::new(*chunk));
    let found = (test(last) | 1 << WIDTH) >> (WIDTH - rest.len());
    bytes.len() - rest.len() + found.trailing_zeros() as usize
}

/// Fewer than sixteen bytes, in the last lanes.
fn padded(bytes: &[u8]) -> Lanes {
    Lanes::new(bytes.iter().fold(0u128, |lanes, &byte| lanes >> 8 | u128::from(byte) << 120).to_le_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_first_match_from_any_start_in_any_length() {
        for length in 0..40 {
            for place in 0..length {
                let mut bytes = std::vec![b'a'; length];
                bytes[place] = b'7';
                for from in 0..=length {
                    let expected = if from <= place { place } else { length };
                    assert_eq!(first(&bytes, from, |lanes| bits(within(lanes, b'0', b'9'))), expected);
                }
            }
        }
    }
}
