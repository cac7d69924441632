//! The one place that knows how files are saved. Later stages see `\n` and plain spaces only.

use alloc::{borrow::Cow, string::String, vec::Vec};

use crate::error::{Error, MAX_INPUT_BYTES};
use crate::text::lanes::{bits, equal, first, within};
use crate::text::rewrite::{Origins, Rewrite};
use crate::text::scan::{head, run};
use crate::types::Span;

pub(crate) struct Source<'a> {
    pub(crate) text: Cow<'a, str>,
    original: &'a str,
    /// One for each time that the text was rewritten, in order.
    origins: Vec<Origins>,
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
        let (mut rewrite, mut index) = (Rewrite::new(original), 0);
        while let Some(found) = next_suspect(bytes, index) {
            index = found + 1;
            if let Some((clean, length)) = replacement(&bytes[found..]) {
                index = found + length;
                rewrite.replace(found..index, clean);
            }
        }
        Ok(Self { text: Cow::Borrowed(original), original, origins: Vec::new() }.rewritten(rewrite.finish()))
    }

    /// As `convert` rewrites it, if it does.
    pub(crate) fn converted(self, convert: fn(&str) -> Option<(String, Origins)>) -> Self {
        let converted = convert(&self.text);
        self.rewritten(converted)
    }

    fn rewritten(mut self, result: Option<(String, Origins)>) -> Self {
        if let Some((text, origins)) = result {
            self.text = Cow::Owned(text);
            self.origins.push(origins);
        }
        self
    }

    /// Turns a span of `text` into one of the original.
    pub(crate) fn restore(&self, span: &mut Span) {
        if self.origins.is_empty() {
            return;
        }
        for position in [&mut span.start, &mut span.end] {
            let restored = self.origins.iter().rfold(*position, |position, origins| origins.of(position));
            *position = head(self.original, restored).len();
        }
    }
}
