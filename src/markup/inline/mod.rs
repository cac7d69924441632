//! One paragraph of Markdown or reStructuredText to plain text, in one pass and linear time.
//!
//! An opening delimiter is written out like any text, and cut again when its partner turns up.

mod backticks;
mod links;

use core::ops::Range;

use crate::markup::definitions::Definitions;
use crate::markup::html::{Element, scan_entity, scan_tag};
use crate::markup::plain::{Plain, after_cut};
use crate::text::lanes::{WIDTH, bits, equal, first, within};
use crate::text::scan::{at, before, find, is_http, run};
use crate::text::words::url_length;

/// A badge in a link needs two. The bound keeps cutting the openers linear.
const MAX_OPEN_BRACKETS: usize = 4;
/// Longer runs of backticks are text.
const MAX_BACKTICKS: usize = 4;

/// Appends `source`, less its markup, to `plain`.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::markup::definitions::scan_definition;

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
