//! Text that has no markup in it.

use crate::text::lanes::{WIDTH, bits, equal, first, within};
use crate::text::scan::{at, before};

/// How far text can be copied as it is: up to markup, or to the first of two spaces.
pub(super) fn text_end(source: &str, from: usize) -> usize {
    let bytes = source.as_bytes();
    let mut end = from;
    loop {
        end = first(bytes, end, |lanes| {
            let spaces = bits(equal(lanes, b' '));
            // From `[` to the backtick, only `^` is no markup.
            let markup =
                within(lanes, b'[', b'`') | equal(lanes, b'*') | equal(lanes, b'~') | equal(lanes, b'<');
            bits(markup | equal(lanes, b'&') | equal(lanes, b'\t'))
                | spaces & (spaces >> 1 | 1 << (WIDTH - 1))
        });
        let is_text = match at(source, end) {
            b' ' => at(source, end + 1) != b' ',
            b'_' => {
                before(source, end).is_ascii_alphanumeric() && at(source, end + 1).is_ascii_alphanumeric()
            }
            byte => byte == b'^',
        };
        if !is_text {
            return end;
        }
        end += 1;
    }
}
