//! Byte offsets to the UTF-16 offsets of JavaScript strings.

const CHUNK: usize = 64;
/// How many bytes [`is_ascii`] tests at once.
pub(crate) const STRIDE: usize = size_of::<u128>();

/// A lone surrogate arrives as U+FFFD, which is one unit too, so offsets stay exact.
pub(crate) struct Utf16Offsets<'a> {
    bytes: &'a [u8],
    /// The UTF-16 offset at which each chunk starts.
    starts: Vec<u32>,
}

/// Sixteen bytes at a time, where the standard library's takes four on this target.
pub(crate) fn is_ascii(utf8: &[u8]) -> bool {
    let Some(&last) = utf8.last_chunk() else { return utf8.iter().fold(0, |all, byte| all | byte) < 0x80 };
    let all = utf8
        .as_chunks()
        .0
        .iter()
        .fold(u128::from_ne_bytes(last), |all, &chunk| all | u128::from_ne_bytes(chunk));
    all & u128::from_ne_bytes([0x80; 16]) == 0
}

pub(crate) fn utf16_length(utf8: &[u8]) -> usize {
    utf8.iter().map(|&byte| usize::from(byte & 0xc0 != 0x80) + usize::from(byte >= 0xf0)).sum()
}

impl<'a> Utf16Offsets<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        let (bytes, mut offset) = (text.as_bytes(), 0);
        let lengths =
            bytes.chunks(CHUNK).map(|chunk| if is_ascii(chunk) { chunk.len() } else { utf16_length(chunk) });
        let ends = lengths.map(|length| {
            offset += length as u32;
            offset
        });
        Self { bytes, starts: [0].into_iter().chain(ends).collect() }
    }

    #[inline]
    pub(crate) fn get(&self, offset: usize) -> usize {
        let (chunk, within) = (offset / CHUNK, offset % CHUNK);
        let start = self.starts[chunk] as usize;
        let is_narrow = self.starts.get(chunk + 1).is_some_and(|&end| end as usize - start == CHUNK)
            && self.bytes[chunk * CHUNK + CHUNK - 1].is_ascii()
            && self.bytes[chunk * CHUNK + CHUNK - 2].is_ascii();
        start + if is_narrow { within } else { utf16_length(&self.bytes[offset - within..offset]) }
    }
}
