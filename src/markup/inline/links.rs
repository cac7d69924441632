//! Markdown's links and images.

use super::{Bracket, MAX_OPEN_BRACKETS, Renderer, text_end};
use crate::markup::definitions::Definitions;
use crate::text::lanes::{bits, equal, first, within};
use crate::text::scan::{at, before, is_among};

/// The look-ahead for a link's title or a reference's label.
const MAX_LINK_TAIL: usize = 200;

impl Renderer<'_> {
    /// `[label](url)` with no markup in the label, as nearly all links are. Nothing needs to be cut again.
    pub(super) fn simple_link(&mut self, index: usize) -> Option<usize> {
        let close = text_end(self.source, index + 1);
        let is_simple = at(self.source, close) == b']'
            && at(self.source, close + 1) == b'('
            && at(self.source, index + 1) != b' '
            && before(self.source, index) != b'!';
        let (url, length) = scan_destination(self.source.get(close + 1..).filter(|_| is_simple)?)?;
        let start = self.plain.text.len();
        self.plain.text.push_str(&self.source[index + 1..close]);
        self.plain.end_link(start, url, None);
        Some(close + 1 + length)
    }

    pub(super) fn open_bracket(&mut self, index: usize) -> Option<usize> {
        if self.open_brackets == MAX_OPEN_BRACKETS {
            self.brackets.copy_within(1.., 0);
            self.open_brackets -= 1;
        }
        self.brackets[self.open_brackets] = Bracket { in_source: index, in_text: self.plain.text.len() };
        self.open_brackets += 1;
        None
    }

    pub(super) fn close_bracket(&mut self, index: usize) -> Option<usize> {
        self.open_brackets = self.open_brackets.checked_sub(1)?;
        let Bracket { in_source, in_text } = self.brackets[self.open_brackets];
        let (label, tail) = (&self.source[in_source + 1..index], &self.source[index + 1..]);
        let (url, length) = match at(tail, 0) {
            b'(' => scan_destination(tail),
            b'[' => scan_reference(label, tail, self.definitions),
            _ => None,
        }
        .or_else(|| Some((self.definitions.resolve(label)?, 0)))?;
        let is_image = before(self.source, in_source) == b'!' && before(&self.plain.text, in_text) == b'!';
        let start = in_text - usize::from(is_image);
        self.cut(start..in_text + 1);
        if !is_image {
            self.plain.end_link(start, url, None);
        }
        Some(index + 1 + length)
    }
}

/// Reads `(url "title")` at the start of `text`: the URL and the whole length.
fn scan_destination(text: &str) -> Option<(&str, usize)> {
    const MAX_DEPTH: usize = 3;
    let start = 1 + usize::from(at(text, 1) == b' ');
    let (mut end, mut depth) = (start, 0);
    loop {
        end = first(text.as_bytes(), end, |lanes| bits(within(lanes, b'(', b')') | equal(lanes, b' ')));
        match at(text, end) {
            0 => return None,
            b'(' if depth == MAX_DEPTH => return None,
            b'(' => depth += 1,
            b')' if depth > 0 => depth -= 1,
            _ => break,
        }
        end += 1;
    }
    let url = &text[start..end];
    let url = url.strip_prefix('<').and_then(|url| url.strip_suffix('>')).unwrap_or(url);
    if at(text, end) == b')' {
        return Some((url, end + 1));
    }
    let title = text[end..].bytes().take(MAX_LINK_TAIL).position(|byte| byte == b')')?;
    matches!(at(text, end + 1), b'"' | b'\'' | b')').then_some((url, end + title + 1))
}

/// Reads the `[name]` or `[]` that follows `label`: the URL and the length. `[]` is a link even where
/// its definition was left behind, as in a fragment.
fn scan_reference<'a>(label: &str, text: &str, definitions: &Definitions<'a>) -> Option<(&'a str, usize)> {
    let close = 1 + text[1..].bytes().take(MAX_LINK_TAIL).position(|byte| matches!(byte, b'[' | b']'))?;
    let url = match &text[1..=close] {
        "]" if label.is_empty() => return None,
        "]" => definitions.resolve(label).or(is_among(at(label, 0), b"#@").then_some(""))?,
        name => definitions.resolve(name.strip_suffix(']')?)?,
    };
    Some((url, close + 1))
}
