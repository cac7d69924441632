//! The one place that knows how files are saved. Later stages see `\n` and plain spaces only.

use alloc::{borrow::Cow, string::String, vec::Vec};

use crate::error::{Error, MAX_INPUT_BYTES};
use crate::text::lanes::{bits, equal, first, within};
use crate::text::scan::run;
use crate::types::Span;

pub(crate) struct Source<'a> {
    pub(crate) text: Cow<'a, str>,
    /// From each position in `text` on, how many bytes the original is ahead.
    shifts: Vec<(u32, u32)>,
}

/// What stands in for a character that only tells how the file was saved.
fn replacement(rest: &[u8]) -> Option<(&'static str, usize)> {
    Some(match rest {
        [b'\r', b'\n', ..] => ("\n", 2),
        [b'\r', ..] => ("\n", 1),
        // A colour code, in text that was saved from a terminal.
        [0x1b, b'[', code @ ..] => {
            let length = run(code, |byte| byte.is_ascii_digit() || byte == b';');
            code.get(length).filter(|&&end| end == b'm').map(|_| ("", length + 3))?
        }
        // No-break spaces, and the spaces of typesetting.
        [0xc2, 0xa0, ..] => (" ", 2),
        [0xe2, 0x80, 0x80..=0x8a | 0xaf, ..] | [0xe3, 0x80, 0x80, ..] => (" ", 3),
        // Zero-width space, direction marks, word joiner and byte order mark.
        [0xe2, 0x80, 0x8b | 0x8e | 0x8f, ..] | [0xe2, 0x81, 0xa0, ..] | [0xef, 0xbb, 0xbf, ..] => ("", 3),
        [0xe2, 0x80, 0xa8 | 0xa9, ..] => ("\n", 3),
        _ => return None,
    })
}

/// The first byte from `from` on that may start such a character.
fn next_suspect(bytes: &[u8], from: usize) -> Option<usize> {
    let is_suspect = |lanes| {
        bits(
            equal(lanes, b'\r')
                | equal(lanes, 0x1b)
                | equal(lanes, 0xc2)
                | within(lanes, 0xe2, 0xe3)
                | equal(lanes, 0xef),
        )
    };
    Some(first(bytes, from, is_suspect)).filter(|&found| found < bytes.len())
}

impl<'a> Source<'a> {
    pub(crate) fn new(original: &'a str) -> Result<Self, Error> {
        if original.len() > MAX_INPUT_BYTES {
            return Err(Error::TooLarge);
        }
        let bytes = original.as_bytes();
        let (mut text, mut shifts) = (String::new(), Vec::new());
        let (mut copied, mut index) = (0, 0);
        while let Some(found) = next_suspect(bytes, index) {
            index = found;
            let Some((clean, length)) = replacement(&bytes[index..]) else {
                index += 1;
                continue;
            };
            text.reserve(original.len() - copied);
            text.push_str(&original[copied..index]);
            text.push_str(clean);
            index += length;
            copied = index;
            if length != clean.len() {
                shifts.push((text.len() as u32, (index - text.len()) as u32));
            }
        }
        if copied == 0 {
            return Ok(Self { text: Cow::Borrowed(original), shifts });
        }
        text.push_str(&original[copied..]);
        Ok(Self { text: Cow::Owned(text), shifts })
    }

    /// Turns a span of `text` into one of the original.
    pub(crate) fn restore(&self, span: &mut Span) {
        if self.shifts.is_empty() {
            return;
        }
        for position in [&mut span.start, &mut span.end] {
            let passed = self.shifts.partition_point(|&(from, _)| from as usize <= *position);
            *position += self.shifts[..passed].last().map_or(0, |&(_, shift)| shift as usize);
        }
    }
}
