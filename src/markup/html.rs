//! The HTML that Markdown may hold: tags and character references.

use crate::text::lexicon::Lexicon;
use crate::text::scan::{at, find_word, run};

/// A longer tag stays text, which bounds the look-ahead from each `<`.
const MAX_TAG: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Element {
    Anchor,
    Code,
    Bold,
    Struck,
    Image,
    /// Sets its content apart from the text around it.
    Block,
    Inline,
}

/// Other names stay text: `<name>` in a note is far more often a placeholder than a tag.
static ELEMENTS: Lexicon<Element, 256> = Lexicon::new(&[
    (Element::Anchor, "a"),
    (Element::Code, "code tt kbd"),
    (
        Element::Block,
        "p br hr div ul ol li details summary blockquote table tr td th thead tbody h1 h2 h3 h4 h5 h6",
    ),
    (Element::Bold, "b strong mark"),
    (Element::Struck, "s del strike"),
    (Element::Image, "img"),
    (Element::Inline, "i u em small span sub sup ins font samp abbr picture g-emoji"),
]);

pub(super) struct Tag<'a> {
    pub(super) element: Element,
    pub(super) closing: bool,
    pub(super) source: &'a str,
}

impl<'a> Tag<'a> {
    pub(super) fn attribute(&self, name: &str) -> &'a str {
        attribute(self.source, name)
    }
}

/// The value of the attribute `name` in `tag`, or a blank.
pub(super) fn attribute<'a>(tag: &'a str, name: &str) -> &'a str {
    let start = find_word(tag, &[" ", name, "="].concat());
    let value = start.map_or("", |start| &tag[start + name.len() + 2..]);
    match value.chars().next() {
        Some(quote @ ('"' | '\'')) => value[1..].split(quote).next(),
        _ => value.split([' ', '>']).next(),
    }
    .unwrap_or_default()
}

/// Reads a known tag at the start of `text`.
pub(super) fn scan_tag(text: &str) -> Option<Tag<'_>> {
    let closing = at(text, 1) == b'/';
    let start = 1 + usize::from(closing);
    let name_end =
        start + run(&text.as_bytes()[start..], |byte| byte.is_ascii_alphanumeric() || byte == b'-');
    let element = ELEMENTS.lookup(&text[start..name_end])?;
    let attributes = &text.as_bytes()[name_end..text.len().min(MAX_TAG).max(name_end)];
    let attributes = &attributes[..run(attributes, |byte| !matches!(byte, b'<' | b'>'))];
    let end = name_end + attributes.len();
    // `<a name of yours>` is a placeholder.
    let plausible = matches!(attributes, b"" | b"/" | b" /" | b" open")
        || attributes[0] == b' ' && attributes.contains(&b'=');
    (at(text, end) == b'>' && plausible).then(|| Tag { element, closing, source: &text[..=end] })
}

/// The length of a tag such as `<Dial size="*">`. It stays text, and its attributes hold no markup.
pub(super) fn unknown_tag_length(text: &str) -> Option<usize> {
    let end = 1 + text.bytes().skip(1).take(MAX_TAG).position(|byte| matches!(byte, b'<' | b'>'))?;
    let is_tag = at(text, 1).is_ascii_alphabetic() && at(text, end) == b'>' && text[..end].contains("=\"");
    is_tag.then_some(end + 1)
}

/// Reads `&amp;` or `&#39;` at the start of `text`, and gives its length.
pub(super) fn scan_entity(text: &str) -> Option<(char, usize)> {
    let end = text.bytes().take(10).position(|byte| byte == b';')?;
    let character = match &text[1..end] {
        "amp" => '&',
        "lt" => '<',
        "gt" => '>',
        "quot" => '"',
        "apos" => '\'',
        "nbsp" => ' ',
        "ndash" => '–',
        "mdash" => '—',
        "hellip" => '…',
        "rarr" => '→',
        name => {
            let number = name.strip_prefix('#')?;
            let (digits, radix) = number.strip_prefix(['x', 'X']).map_or((number, 10), |hex| (hex, 16));
            char::from_u32(u32::from_str_radix(digits, radix).ok()?).filter(|&character| character >= ' ')?
        }
    };
    Some((character, end + 1))
}
