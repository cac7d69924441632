//! Small scanners over ASCII, shared by every stage.

use super::lanes::{Lanes, WIDTH, bits, equal, first, within};

/// How many leading bytes satisfy `test`. A build for size would not inline an iterator's `position`.
#[inline(always)]
pub(crate) fn run(bytes: &[u8], test: impl Fn(u8) -> bool) -> usize {
    let mut length = 0;
    while length < bytes.len() && test(bytes[length]) {
        length += 1;
    }
    length
}

pub(crate) fn digits(text: &str) -> usize {
    run(text.as_bytes(), |byte| byte.is_ascii_digit())
}

pub(crate) fn is_number(text: &str) -> bool {
    !text.is_empty() && digits(text) == text.len()
}

/// The byte at `index`, or 0 past either end, so that `at(text, 0usize.wrapping_sub(1))` is safe.
#[inline(always)]
pub(crate) fn at(text: &str, index: usize) -> u8 {
    text.as_bytes().get(index).copied().unwrap_or(0)
}

/// The byte before `index`, or 0 at the start.
#[inline]
pub(crate) fn before(text: &str, index: usize) -> u8 {
    at(text, index.wrapping_sub(1))
}

/// `text` less `prefix`, whatever the letter case.
pub(crate) fn strip_word<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    // The first letter nearly always settles it.
    if at(text, 0) | 0x20 != at(prefix, 0) | 0x20 && !prefix.is_empty() {
        return None;
    }
    let (head, rest) = text.split_at_checked(prefix.len())?;
    head.eq_ignore_ascii_case(prefix).then_some(rest)
}

pub(crate) fn starts_with_any(text: &str, prefixes: &[&str]) -> bool {
    prefixes.iter().any(|prefix| strip_word(text, prefix).is_some())
}

pub(crate) fn is_any(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.eq_ignore_ascii_case(word))
}

/// Where `needle` first stands, whatever the letter case. Unlike `str::find` it builds no searcher first,
/// which on short text costs more than the search.
pub(crate) fn find_word(text: &str, needle: &str) -> Option<usize> {
    let (text, needle) = (text.as_bytes(), needle.as_bytes());
    let Some(last) = needle.len().checked_sub(1) else { return Some(0) };
    let is_at = |start: usize| text[start..=start + last].eq_ignore_ascii_case(needle);
    // Setting bit 5 folds letter case. The first, middle and last bytes rule out nearly every other place.
    let (one, two, three) = (needle[0] | 0x20, needle[last / 2] | 0x20, needle[last] | 0x20);
    let folded = |start: usize| Some(Lanes::new(*text.get(start..)?.first_chunk()?) | Lanes::splat(0x20));
    let mut from = 0;
    while let Some(ends) = folded(from + last) {
        let mut places =
            bits(equal(folded(from)?, one) & equal(folded(from + last / 2)?, two) & equal(ends, three));
        while places != 0 {
            let start = from + places.trailing_zeros() as usize;
            if is_at(start) {
                return Some(start);
            }
            places &= places - 1;
        }
        from += WIDTH;
    }
    (from..text.len().saturating_sub(last)).find(|&start| text[start] | 0x20 == one && is_at(start))
}

pub(crate) fn has_word(text: &str, needle: &str) -> bool {
    find_word(text, needle).is_some()
}

/// The first `byte` in `text`.
#[inline]
pub(crate) fn find_byte(text: &str, byte: u8) -> Option<usize> {
    Some(next_byte(text, 0, byte)).filter(|&found| found < text.len())
}

/// The first `byte` from `from` on, or else the length of `text`.
pub(crate) fn next_byte(text: &str, from: usize, byte: u8) -> usize {
    next_of(text, from, [byte, byte])
}

/// The first of either byte from `from` on, or else the length of `text`.
pub(crate) fn next_of(text: &str, from: usize, [one, other]: [u8; 2]) -> usize {
    first(text.as_bytes(), from, |lanes| bits(equal(lanes, one) | equal(lanes, other)))
}

pub(crate) fn has_either(text: &str, bytes: [u8; 2]) -> bool {
    next_of(text, 0, bytes) < text.len()
}

/// What follows the last `byte` in `text`, or else all of it.
pub(crate) fn after_last(text: &str, byte: u8) -> &str {
    after_either(text, [byte, byte])
}

/// What follows the last of either byte in `text`, or else all of it.
pub(crate) fn after_either(text: &str, [one, other]: [u8; 2]) -> &str {
    let mut front = text.as_bytes();
    while let Some((rest, chunk)) = front.split_last_chunk() {
        let lanes = Lanes::new(*chunk);
        let found = bits(equal(lanes, one) | equal(lanes, other));
        if found != 0 {
            return &text[rest.len() + found.ilog2() as usize + 1..];
        }
        front = rest;
    }
    &text[front.iter().rposition(|&byte| byte == one || byte == other).map_or(0, |last| last + 1)..]
}

pub(crate) fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// A letter outside ASCII. Ranges do here, and spare the binary Unicode's tables.
pub(crate) fn is_foreign_letter(character: char) -> bool {
    matches!(character, '\u{c0}'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}') && !matches!(character, '×' | '÷')
}

/// Whether `text` is all hexadecimal digits.
pub(crate) fn is_hex(text: &str) -> bool {
    let is_digit = |lanes| within(lanes, b'0', b'9') | within(lanes | Lanes::splat(0x20), b'a', b'f');
    first(text.as_bytes(), 0, |lanes| bits(is_digit(lanes)) ^ 0xffff) == text.len()
}

/// At most `limit` bytes of `text`, cut on a character boundary.
pub(crate) fn head(text: &str, limit: usize) -> &str {
    let mut end = limit.min(text.len());
    while !text.is_char_boundary(end) {
        end -= 1;
    }
    &text[..end]
}

/// The last `limit` bytes of `text` at most, cut on a character boundary.
pub(crate) fn tail(text: &str, limit: usize) -> &str {
    (text.len().saturating_sub(limit)..text.len()).find_map(|start| text.get(start..)).unwrap_or_default()
}

/// Where `part`, a slice of `whole`, starts in it.
pub(crate) fn offset_of(whole: &str, part: &str) -> usize {
    part.as_ptr() as usize - whole.as_ptr() as usize
}

/// Only these links are ever handed on.
pub(crate) fn is_http(url: &str) -> bool {
    url.as_bytes().first_chunk() == Some(b"https://") || starts_with_any(url, &["https://", "http://"])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_a_word_wherever_the_library_does() {
        for margin in 0..40 {
            for rest in ["", ":", "a: b", "a:b: c", "é - b", "a -b - c", "Dia DIAL dial", "更新日志", "dia"]
            {
                let text = "d".repeat(margin) + rest + &"x".repeat(margin % 20);
                for needle in ["", ":", ": ", " - ", "dial", "日志", "ddddddddddddddddddd:"] {
                    let expected = text.to_ascii_lowercase().find(needle);
                    assert_eq!(find_word(&text, needle), expected, "{needle:?} in {text:?}");
                }
            }
        }
    }
}
