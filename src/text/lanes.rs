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
pub(crate) fn first(bytes: &[u8], mut from: usize, test: impl Fn(Lanes) -> u32) -> usize {
    while from < bytes.len() {
        // The last stretch is tested with the bytes before it, whose bits are then shifted out.
        let (lanes, overlap) = match bytes[from..].first_chunk() {
            Some(chunk) => (*chunk, 0),
            None => last_stretch(bytes, from),
        };
        let found = test(Lanes::new(lanes)) >> overlap;
        if found != 0 {
            return from + found.trailing_zeros() as usize;
        }
        from += WIDTH;
    }
    bytes.len()
}

fn last_stretch(bytes: &[u8], from: usize) -> ([u8; WIDTH], usize) {
    let padded = || {
        let mut chunk = [0; WIDTH];
        chunk[WIDTH - bytes.len()..].copy_from_slice(bytes);
        chunk
    };
    (bytes.last_chunk().copied().unwrap_or_else(padded), from + WIDTH - bytes.len())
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
