//! Small scanners over ASCII, shared by every stage.

/// How many leading bytes satisfy `test`.
#[inline]
pub(crate) fn run(bytes: &[u8], test: impl Fn(u8) -> bool) -> usize {
    bytes.iter().position(|&byte| !test(byte)).unwrap_or(bytes.len())
}

pub(crate) fn digits(text: &str) -> usize {
    run(text.as_bytes(), |byte| byte.is_ascii_digit())
}

pub(crate) fn is_number(text: &str) -> bool {
    !text.is_empty() && digits(text) == text.len()
}

/// The byte at `index`, or 0 past either end, so that `at(text, 0usize.wrapping_sub(1))` is safe.
#[inline]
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
    let (head, rest) = text.split_at_checked(prefix.len())?;
    head.eq_ignore_ascii_case(prefix).then_some(rest)
}

pub(crate) fn starts_with_any(text: &str, prefixes: &[&str]) -> bool {
    prefixes.iter().any(|prefix| strip_word(text, prefix).is_some())
}

pub(crate) fn is_any(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.eq_ignore_ascii_case(word))
}

/// Where the lower-case `needle` first stands, whatever the letter case of `text`.
pub(crate) fn find_word(text: &str, needle: &str) -> Option<usize> {
    let needle = needle.as_bytes();
    let first = needle[0];
    text.as_bytes()
        .windows(needle.len())
        .position(|window| window[0].to_ascii_lowercase() == first && window.eq_ignore_ascii_case(needle))
}

/// The first `byte` in `text`.
#[inline]
pub(crate) fn find_byte(text: &str, byte: u8) -> Option<usize> {
    memchr::memchr(byte, text.as_bytes())
}

/// The first exact `needle` in `text`. Needles are a few bytes long, so this stays linear.
pub(crate) fn find(text: &str, needle: &str) -> Option<usize> {
    let (bytes, needle) = (text.as_bytes(), needle.as_bytes());
    memchr::memchr_iter(needle[0], bytes).find(|&index| bytes[index..].starts_with(needle))
}

pub(crate) fn contains(text: &str, needle: &str) -> bool {
    find(text, needle).is_some()
}

/// `text` less any of the ASCII `bytes` at its start.
pub(crate) fn skip<'a>(text: &'a str, bytes: &[u8]) -> &'a str {
    &text[run(text.as_bytes(), |byte| bytes.contains(&byte))..]
}

/// `text` less any of the ASCII `bytes` at its end.
pub(crate) fn skip_end<'a>(text: &'a str, bytes: &[u8]) -> &'a str {
    &text[..text.bytes().rposition(|byte| !bytes.contains(&byte)).map_or(0, |last| last + 1)]
}

pub(crate) fn trim<'a>(text: &'a str, bytes: &[u8]) -> &'a str {
    skip_end(skip(text, bytes), bytes)
}

/// At most `limit` bytes of `text`, cut on a character boundary.
pub(crate) fn head(text: &str, limit: usize) -> &str {
    let mut end = limit.min(text.len());
    while !text.is_char_boundary(end) {
        end -= 1;
    }
    &text[..end]
}

/// Where `part`, a slice of `whole`, starts in it.
pub(crate) fn offset_of(whole: &str, part: &str) -> usize {
    part.as_ptr() as usize - whole.as_ptr() as usize
}

/// Only these links are ever handed on.
pub(crate) fn is_http(url: &str) -> bool {
    starts_with_any(url, &["https://", "http://"])
}
