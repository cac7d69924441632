//! One paragraph of Markdown or reStructuredText to plain text, in one pass and linear time.
//!
//! An opening delimiter is written out like any text, and cut again when its partner turns up.

use core::ops::Range;

use super::definitions::Definitions;
use super::html::{Element, scan_entity, scan_tag};
use super::lanes::{WIDTH, bits, equal, first, within};
use super::plain::{Plain, after_cut};
use super::roles::{push_role, role_before, split_target};
use super::scan::{at, before, find, find_byte, is_among, is_http, run};
use super::words::url_length;

/// A badge in a link needs two. The bound keeps cutting the openers linear.
const MAX_OPEN_BRACKETS: usize = 4;
/// Longer runs of backticks are text.
const MAX_BACKTICKS: usize = 4;
/// The look-ahead for a link's title or a reference's label.
const MAX_LINK_TAIL: usize = 200;

/// Appends `source`, less its markup, to `plain`.
#[inline(never)]
pub(crate) fn render_inline(source: &str, definitions: &Definitions<'_>, plain: &mut Plain) {
    let mut renderer = Renderer {
        source,
        definitions,
        plain,
        brackets: [Bracket::default(); MAX_OPEN_BRACKETS],
        open_brackets: 0,
        emphasis: [None; 7],
        anchor: None,
        code_tag: None,
        unmatched_backticks: [false; MAX_BACKTICKS],
        unclosed_comment: false,
    };
    let mut index = 0;
    loop {
        // What went before may have left a space, or nothing at all.
        if at(source, index) == b' ' {
            renderer.plain.push_space();
            index += renderer.run_length(index);
        }
        let end = text_end(source, index);
        if end > index {
            renderer.plain.text.push_str(&source[index..end]);
        }
        if end == source.len() {
            return;
        }
        index = renderer.markup(end);
    }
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

#[derive(Clone, Copy, Default)]
struct Bracket {
    in_source: usize,
    in_text: usize,
}

struct Renderer<'a> {
    source: &'a str,
    definitions: &'a Definitions<'a>,
    plain: &'a mut Plain,
    brackets: [Bracket; MAX_OPEN_BRACKETS],
    open_brackets: usize,
    /// Where the last unmatched `*`, `**`, `***`, `_`, `__`, `___` and `~~` stand in the text.
    emphasis: [Option<usize>; 7],
    anchor: Option<(usize, &'a str)>,
    code_tag: Option<usize>,
    /// A search that failed once is not made again.
    unmatched_backticks: [bool; MAX_BACKTICKS],
    unclosed_comment: bool,
}

impl Renderer<'_> {
    /// Handles the markup at `index`, and says where to go on.
    fn markup(&mut self, index: usize) -> usize {
        let byte = at(self.source, index);
        let handled = match byte {
            b' ' | b'\t' => {
                self.plain.push_space();
                Some(index + 1)
            }
            b'\\' => at(self.source, index + 1).is_ascii_punctuation().then(|| self.copy(index + 1, 1)),
            b'`' => Some(self.backticks(index)),
            b'[' => self.simple_link(index).or_else(|| self.open_bracket(index)),
            b']' => self.close_bracket(index),
            b'<' => self.angle_bracket(index),
            b'&' => self.entity(index),
            _ => Some(self.delimiter_run(index, byte)),
        };
        handled.unwrap_or_else(|| self.copy(index, 1))
    }

    fn copy(&mut self, start: usize, length: usize) -> usize {
        match length {
            1 => self.plain.text.push(char::from(at(self.source, start) & 0x7f)),
            _ => self.plain.text.push_str(&self.source[start..start + length]),
        }
        start + length
    }

    fn run_length(&self, index: usize) -> usize {
        let bytes = &self.source.as_bytes()[index..];
        run(bytes, |byte| byte == bytes[0])
    }

    fn cut(&mut self, cut: Range<usize>) {
        for bracket in &mut self.brackets[..self.open_brackets] {
            bracket.in_text = after_cut(bracket.in_text, &cut);
        }
        let anchor = self.anchor.as_mut().map(|(start, _)| start);
        for position in self.emphasis.iter_mut().flatten().chain(anchor).chain(&mut self.code_tag) {
            *position = after_cut(*position, &cut);
        }
        self.plain.remove(cut);
    }

    fn backticks(&mut self, index: usize) -> usize {
        let length = self.run_length(index);
        let Some(close) = self.closing_backticks(index + length, length) else {
            return self.copy(index, length);
        };
        let content = self.source[index + length..close].trim_ascii();
        let end = close + length;
        let role = role_before(&self.source[..index])
            .filter(|&(_, role)| length == 1 && self.plain.text.ends_with(&self.source[index - role..index]));
        if let Some((name, role)) = role {
            let written = self.plain.text.len();
            self.emphasis = [None; 7];
            self.cut(written - role..written);
            push_role(self.plain, name, content);
            return end;
        }
        let underscores = run(&self.source.as_bytes()[end..], |byte| byte == b'_');
        let ends_link =
            length == 1 && underscores > 0 && !at(self.source, end + underscores).is_ascii_alphanumeric();
        let in_emphasis = self.emphasis[3..6].iter().any(Option::is_some);
        if !ends_link || in_emphasis {
            self.plain.push_code(content);
            return end;
        }
        let (label, url) = split_target(content)
            .unwrap_or_else(|| (content, self.definitions.resolve(content).unwrap_or("")));
        let start = self.plain.text.len();
        self.plain.text.push_str(if label.is_empty() { url } else { label });
        self.plain.end_link(start, url, None);
        end + underscores
    }

    fn closing_backticks(&mut self, mut from: usize, length: usize) -> Option<usize> {
        if *self.unmatched_backticks.get(length - 1)? {
            return None;
        }
        while let Some(found) = find_byte(&self.source[from..], b'`') {
            let found_length = self.run_length(from + found);
            if found_length == length {
                return Some(from + found);
            }
            from += found + found_length;
        }
        self.unmatched_backticks[length - 1] = true;
        None
    }

    /// `[label](url)` with no markup in the label, as nearly all links are. Nothing needs to be cut again.
    fn simple_link(&mut self, index: usize) -> Option<usize> {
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

    fn open_bracket(&mut self, index: usize) -> Option<usize> {
        if self.open_brackets == MAX_OPEN_BRACKETS {
            self.brackets.copy_within(1.., 0);
            self.open_brackets -= 1;
        }
        self.brackets[self.open_brackets] = Bracket { in_source: index, in_text: self.plain.text.len() };
        self.open_brackets += 1;
        None
    }

    fn close_bracket(&mut self, index: usize) -> Option<usize> {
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

    fn delimiter_run(&mut self, index: usize, byte: u8) -> usize {
        let length = self.run_length(index);
        let (previous, next) = (before(self.source, index), at(self.source, index + length));
        let slot = match (byte, length) {
            (b'*', 1..=3) => length - 1,
            (b'_', 1..=3) => length + 2,
            (b'~', 2) => 6,
            _ => return self.copy(index, length),
        };
        // Stars and underscores inside a word are globs, products and names.
        let inside_words = byte != b'_' && length > 1;
        let is_name = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'/' | b'=');
        let can_close = previous != b' ' && (inside_words || !is_name(next));
        if let Some(start) = self.emphasis[slot].filter(|_| can_close) {
            self.emphasis[slot] = None;
            let content = &self.plain.text[start + length..];
            let is_dunder =
                slot == 4 && content.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
            if !is_dunder {
                self.cut(start..start + length);
                self.plain.emphasis.push(start..self.plain.text.len());
                return index + length;
            }
        } else if !matches!(next, 0 | b' ' | b'/' | b'.' | b',' | b')')
            && (inside_words || !is_name(previous) && previous != b'.')
            || inside_words && next == b'.'
        {
            self.emphasis[slot] = Some(self.plain.text.len());
        }
        self.copy(index, length)
    }

    fn angle_bracket(&mut self, index: usize) -> Option<usize> {
        let rest = &self.source[index..];
        if rest.starts_with("<!--") && !self.unclosed_comment {
            let end = find(rest, "-->");
            self.unclosed_comment = end.is_none();
            return Some(index + end? + 3);
        }
        if is_http(&rest[1..]) {
            let length = url_length(&rest[1..]);
            return (at(rest, 1 + length) == b'>').then(|| self.copy(index + 1, length) + 1);
        }
        let tag = scan_tag(rest)?;
        let here = self.plain.text.len();
        match (tag.element, tag.closing) {
            (Element::Anchor, false) => self.anchor = Some((here, tag.href())),
            (Element::Anchor, true) => {
                if let Some((start, url)) = self.anchor.take() {
                    self.plain.end_link(start, url, None);
                }
            }
            (Element::Code, false) => self.code_tag = Some(here),
            (Element::Code, true) => self.plain.code.extend(self.code_tag.take().map(|start| start..here)),
            (Element::Block, _) => self.plain.push_space(),
            (Element::Inline, _) => {}
        }
        Some(index + tag.source.len())
    }

    fn entity(&mut self, index: usize) -> Option<usize> {
        let (character, length) = scan_entity(&self.source[index..])?;
        match character {
            '\u{200b}' => {}
            ' ' | '\u{a0}' => self.plain.push_space(),
            _ => self.plain.text.push(character),
        }
        Some(index + length)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::definitions::scan_definition;

    fn render(source: &str) -> Plain {
        let definition = scan_definition("[Guide]: https://example.com/guide").unwrap();
        let mut plain = Plain::default();
        render_inline(source, &Definitions::new(&[definition], 0), &mut plain);
        plain
    }

    #[test]
    fn removes_markup_and_keeps_what_only_looks_like_it() {
        for (source, expected) in [
            ("**Bold** _it_ `a*b*` ~~old~~", "Bold it a*b* old"),
            ("[a](https://example.com/x_(y)) [b][guide] [guide] [other]", "a b guide [other]"),
            ("[![badge](x.svg)](https://example.com)", "badge"),
            (
                "snake_case_name, __init__, 2*3*4, *.go and *.rs, []string",
                "snake_case_name, __init__, 2*3*4, *.go and *.rs, []string",
            ),
            (
                "<b>x</b> <name> <!-- hidden --> a&lt;b \\#1  <https://example.com>",
                "x <name> a<b #1 https://example.com",
            ),
            (
                ":func:`~pkg.run` :issue:`12` {pr}`3` `docs <https://example.com>`_ ``lit``",
                "pkg.run #12 #3 docs lit",
            ),
        ] {
            assert_eq!(render(source).text, expected);
        }
    }

    #[test]
    fn tracks_code_and_links_through_cuts() {
        let plain = render("**see [`run`][guide]**");
        assert_eq!(&plain.text[plain.code[0].clone()], "run");
        assert_eq!(&plain.text[plain.links[0].label.clone()], "run");
        assert_eq!(plain.url(&plain.links[0]), "https://example.com/guide");
    }
}
