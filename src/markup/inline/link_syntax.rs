//! What follows a link's text in Markdown, and addresses in angle brackets.

use crate::markup::definitions::Definitions;
use crate::text::lanes::{bits, equal, first, within};
use crate::text::scan::{at, run};

/// The look-ahead for a reference's label.
const MAX_LABEL_BYTES: usize = 200;
/// Deeper brackets end an address, which keeps `[a]([a]([a](` linear.
const MAX_DEPTH: usize = 4;

/// The address of the link whose text is `label` and which `tail` follows, and how much of `tail` it takes.
pub(super) fn scan_target<'a>(
    label: &str,
    tail: &'a str,
    definitions: &Definitions<'a>,
) -> Option<(&'a str, usize)> {
    let shortcut = || Some((definitions.resolve(label)?, 0));
    match at(tail, 0) {
        b'(' => scan_destination(tail).or_else(shortcut),
        b'[' => match closer_of(tail, b']', MAX_LABEL_BYTES) {
            // `[#12][]` is a link even where its definition was left behind, as in a fragment.
            Some(1) => Some((definitions.resolve(label).or(label.starts_with(['#', '@']).then_some(""))?, 2)),
            Some(close) => Some((definitions.resolve(&tail[1..close])?, close + 1)),
            None => shortcut(),
        },
        _ => shortcut(),
    }
}

/// Where the bracket or quote that starts `text` is closed, unless it opens again first.
fn closer_of(text: &str, closer: u8, limit: usize) -> Option<usize> {
    let mut index = 1;
    while index < text.len().min(limit) {
        match at(text, index) {
            byte if byte == closer => return Some(index),
            byte if byte == at(text, 0) => return None,
            b'\\' => index += 2,
            _ => index += 1,
        }
    }
    None
}

/// Reads `(url "title")` at the start of `text`: the URL and the whole length.
pub(super) fn scan_destination(text: &str) -> Option<(&str, usize)> {
    let after_spaces = |from: usize| from + run(&text.as_bytes()[from..], |byte| byte == b' ');
    let start = after_spaces(1);
    let (url, url_end) = if at(text, start) == b'<' {
        let close = start + closer_of(&text[start..], b'>', usize::MAX)?;
        (&text[start + 1..close], close + 1)
    } else {
        let end = bare_address_end(text, start)?;
        (&text[start..end], end)
    };
    let mut end = after_spaces(url_end);
    if let quote @ (b'"' | b'\'' | b'(') = at(text, end)
        && end > url_end
    {
        end = after_spaces(
            end + 1 + closer_of(&text[end..], if quote == b'(' { b')' } else { quote }, usize::MAX)?,
        );
    }
    (at(text, end) == b')').then_some((url, end + 1))
}

fn bare_address_end(text: &str, mut end: usize) -> Option<usize> {
    let mut depth = 0;
    loop {
        end = first(text.as_bytes(), end, |lanes| {
            bits(within(lanes, b'(', b')') | equal(lanes, b' ') | equal(lanes, b'\\'))
        });
        match at(text, end) {
            b'\\' => end += usize::from(at(text, end + 1).is_ascii_punctuation()),
            b'(' if depth < MAX_DEPTH => depth += 1,
            b')' if depth > 0 => depth -= 1,
            b')' | b' ' if depth == 0 => return Some(end),
            _ => return None,
        }
        end += 1;
    }
}

/// The address in the `<https://example.com>` that starts `text`.
pub(super) fn scan_autolink(text: &str) -> Option<&str> {
    let scheme = run(&text.as_bytes()[1..], |byte| byte.is_ascii_alphabetic());
    let is_address = text[1 + scheme..].starts_with("://") || text.starts_with("<mailto:");
    let end = 1 + text[1..].find(['<', '>', ' ']).filter(|_| is_address)?;
    (at(text, end) == b'>').then(|| &text[1..end])
}

/// The label of the `[^1]` that starts `text`, with its `^`.
pub(super) fn scan_footnote(text: &str) -> Option<&str> {
    let name = text.strip_prefix("[^")?.as_bytes();
    let end = 2 + run(name, |byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_'));
    (end > 2 && at(text, end) == b']').then(|| &text[1..end])
}
