//! Byte offsets to the UTF-16 offsets of JavaScript strings.

use changelens::Span;

const CHUNK: usize = 64;

/// A lone surrogate arrives as U+FFFD, which is one unit too, so offsets stay exact.
pub(crate) struct Utf16Offsets<'a> {
    bytes: &'a [u8],
    /// The UTF-16 offset at which each chunk starts.
    starts: Vec<u32>,
}

pub(crate) fn utf16_length(utf8: &[u8]) -> usize {
    if utf8.is_ascii() {
        return utf8.len();
    }
    utf8.iter().map(|&byte| usize::from(byte & 0xc0 != 0x80) + usize::from(byte >= 0xf0)).sum()
}

impl<'a> Utf16Offsets<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        let ends = text.as_bytes().chunks(CHUNK).scan(0, |offset, chunk| {
            *offset += utf16_length(chunk) as u32;
            Some(*offset)
        });
        Self { bytes: text.as_bytes(), starts: [0].into_iter().chain(ends).collect() }
    }

    pub(crate) fn convert(&self, span: &mut Span) {
        for offset in [&mut span.start, &mut span.end] {
            let chunk = *offset / CHUNK;
            *offset = self.starts[chunk] as usize + utf16_length(&self.bytes[chunk * CHUNK..*offset]);
        }
    }
}
