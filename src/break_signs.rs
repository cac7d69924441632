//! Signs that declare a break only where they open a stretch of text: 💥, `feat!:` and `【破坏性变更】`.

use crate::text::scan::{at, find_byte, head, next_of, run};
use crate::vocabulary::markers::{BREAKING_EMOJI, WARNING_EMOJI};
use crate::vocabulary::sections::{CJK_BREAKING_WORDS, SECTION_WORDS};

/// A sign with its scope, or the markup before it, is no longer than this.
const MAX_BYTES: usize = 60;

/// The rest of `text` from the first word or sign of each line and table cell.
pub(crate) fn openings(text: &str) -> impl Iterator<Item = &str> {
    let next = |&start: &usize| Some(next_of(text, start, *b"\n|") + 1).filter(|&next| next < text.len());
    core::iter::successors(Some(0), next).map(|start| &text[start + markup_length(&text[start..])..])
}

/// The length of the bullets, emphasis and tags that `text` starts with.
fn markup_length(text: &str) -> usize {
    let (text, mut length) = (head(text, MAX_BYTES), 0);
    loop {
        let step = match at(text, length) {
            b' ' | b'\t' | b'-' | b'*' | b'+' | b'#' | b'>' => Some(1),
            b':' if at(text, length + 1) == b' ' => Some(1),
            b'<' => find_byte(&text[length..], b'>'),
            _ => None,
        };
        let Some(step) = step else { return length };
        length += step;
    }
}

/// The sign that `text` starts with.
pub(crate) fn opening_sign(text: &str) -> Option<&str> {
    match at(text, 0) {
        byte if byte.is_ascii_alphabetic() => shouted_type(text),
        b':' | 0xf0 => BREAKING_EMOJI.iter().copied().find(|emoji| text.starts_with(emoji)),
        b'[' | 0xe3..=0xe9 => cjk_label(text),
        _ => None,
    }
}

/// The sign such as ⚠️ that `text` starts with. It hints at a break, and declares none.
pub(crate) fn opening_warning(text: &str) -> Option<&'static str> {
    if !matches!(at(text, 0), b':' | 0x80..) {
        return None;
    }
    WARNING_EMOJI.iter().copied().find(|emoji| text.starts_with(emoji))
}

/// `fix!:` or `feat(parser)!:`. A Rust macro, as in `vec!:`, is no type.
fn shouted_type(text: &str) -> Option<&str> {
    let name = run(text.as_bytes(), |byte| byte.is_ascii_alphabetic());
    let scope = if at(text, name) == b'(' { find_byte(head(&text[name..], MAX_BYTES), b')')? + 1 } else { 0 };
    let end = name + scope;
    ((at(text, end), at(text, end + 1)) == (b'!', b':') && SECTION_WORDS.lookup(&text[..name]).is_some())
        .then(|| &text[..end + 2])
}

/// `【破坏性变更】`, `[非互換]` or `破坏性变更：`.
fn cjk_label(text: &str) -> Option<&str> {
    /// Room for a noun such as "change" between the word and its colon.
    const NOUN_BYTES: usize = 12;
    let tag = text.strip_prefix(['[', '【']);
    let label = tag.unwrap_or(text);
    if at(label, 0).is_ascii() {
        return None;
    }
    let word = CJK_BREAKING_WORDS.split(' ').find(|word| label.starts_with(word))?;
    (tag.is_some() || head(&label[word.len()..], NOUN_BYTES).contains([':', '：'])).then_some(word)
}
