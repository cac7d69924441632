//! One paragraph of Markdown or reStructuredText to plain text, in linear time.
//!
//! Stars and brackets are written out like any text, and marked. Those that turn out to be markup are cut at
//! the end, in one pass.

mod emphasis;
mod link_syntax;
pub(super) mod marks;
mod renderer;

use crate::markup::definitions::Definitions;
use crate::markup::plain::Plain;
use crate::text::lanes::{WIDTH, bits, equal, first, within};
use crate::text::scan::{at, before};
use renderer::Renderer;

/// Appends `source`, less its markup, to `plain`.
pub(crate) fn render_inline(source: &str, definitions: &Definitions<'_>, plain: &mut Plain) {
    Renderer::new(source, definitions, plain).render();
}

/// How far text can be copied as it is: up to markup, or to the first of two spaces.
fn text_end(source: &str, from: usize) -> usize {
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
