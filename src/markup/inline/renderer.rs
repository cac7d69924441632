//! Walks a paragraph's source, and writes out what each piece of markup shows.

use super::emphasis::{sides, special_name_length};
use super::link_syntax::{scan_autolink, scan_destination, scan_footnote, scan_target};
use super::marks::{Mark, Marks};
use super::plain_run::text_end;
use crate::markup::definitions::Definitions;
use crate::markup::html::{Element, scan_entity, scan_tag, unknown_tag_length};
use crate::markup::plain::{Checkpoint, Plain};
use crate::markup::roles::{push_role, role_before, split_target};
use crate::text::scan::{at, before, find_byte, has_word, is_number, run};

/// Longer runs of backticks are text.
const MAX_BACKTICKS: usize = 4;

pub(super) struct Renderer<'a> {
    source: &'a str,
    definitions: &'a Definitions<'a>,
    plain: &'a mut Plain,
    marks: Marks,
    start: Checkpoint,
    /// A link holds no link, so the brackets below this one can only open images.
    link_floor: usize,
    /// Where the last escaped character stands in the source.
    escaped: Option<usize>,
    /// The open `<a>`, `<code>`, `<b>` and `<s>`.
    anchor: Option<(usize, &'a str)>,
    code_tag: Option<usize>,
    bold_tag: Option<usize>,
    struck_tag: Option<usize>,
    /// A search that failed once is not made again.
    unmatched_backticks: [bool; MAX_BACKTICKS],
    unclosed_comment: bool,
    /// A footnote cites no other, so that two cannot cite each other for ever.
    is_footnote: bool,
}

impl<'a> Renderer<'a> {
    pub(super) fn new(source: &'a str, definitions: &'a Definitions<'a>, plain: &'a mut Plain) -> Self {
        Self {
            source,
            definitions,
            marks: core::mem::take(&mut plain.marks),
            start: plain.checkpoint(),
            plain,
            link_floor: 0,
            escaped: None,
            anchor: None,
            code_tag: None,
            bold_tag: None,
            struck_tag: None,
            unmatched_backticks: [false; MAX_BACKTICKS],
            unclosed_comment: false,
            is_footnote: false,
        }
    }

    pub(super) fn render(mut self) {
        let mut index = 0;
        while index < self.source.len() {
            // What went before may have left a space, or nothing at all.
            let end = if at(self.source, index) == b' ' { index } else { text_end(self.source, index) };
            self.plain.text.push_str(&self.source[index..end]);
            index = if end < self.source.len() { self.markup(end) } else { end };
        }
        self.marks.pair(0, &mut self.plain.emphasis);
        self.plain.cut_since(self.start, self.marks.take_cuts(&self.plain.text));
        self.plain.marks = self.marks;
    }

    /// Handles the markup at `index`, and says where to go on.
    fn markup(&mut self, index: usize) -> usize {
        let handled = match at(self.source, index) {
            b' ' | b'\t' => {
                self.plain.push_space();
                Some(index + 1)
            }
            b'\\' => at(self.source, index + 1).is_ascii_punctuation().then(|| {
                self.escaped = Some(index + 1);
                self.copy(index + 1, 1)
            }),
            b'`' => Some(self.backticks(index)),
            b'[' => self.footnote(index).or_else(|| self.open_bracket(index)),
            b']' => self.close_bracket(index),
            b'<' => self.angle_bracket(index),
            b'&' => self.entity(index),
            _ => Some(self.delimiter_run(index)),
        };
        handled.unwrap_or_else(|| self.copy(index, 1))
    }

    fn copy(&mut self, start: usize, length: usize) -> usize {
        self.plain.text.push_str(&self.source[start..start + length]);
        start + length
    }

    fn run_length(&self, index: usize) -> usize {
        let bytes = &self.source.as_bytes()[index..];
        run(bytes, |byte| byte == bytes[0])
    }

    fn delimiter_run(&mut self, index: usize) -> usize {
        if let Some(length) = special_name_length(self.source, index) {
            return self.copy(index, length);
        }
        let (length, here) = (self.run_length(index), self.plain.text.len());
        let (opens, closes) = sides(self.source, index..index + length);
        if opens || closes {
            self.marks.push(Mark::new(here..here + length, at(self.source, index), opens, closes));
        }
        self.copy(index, length)
    }

    /// A code span, or one of reStructuredText's roles and links, which are set in backticks too.
    fn backticks(&mut self, index: usize) -> usize {
        let length = self.run_length(index);
        let Some(close) = self.closing_backticks(index + length, length) else {
            return self.copy(index, length);
        };
        let (content, end) = (self.source[index + length..close].trim_ascii(), close + length);
        let role = role_before(&self.source[..index]).filter(|&(_, role)| {
            length == 1
                && self.plain.text.ends_with(&self.source[index - role..index])
                && self.marks.end() + role <= self.plain.text.len()
        });
        if let Some((name, role)) = role {
            let here = self.plain.text.len();
            let mark = self.marks.push(Mark::new(here - role..here, b'`', false, false));
            self.marks.cut(mark);
            push_role(self.plain, name, content);
            return end;
        }
        let underscores = run(&self.source.as_bytes()[end..], |byte| byte == b'_');
        let ends_link =
            length == 1 && underscores > 0 && !at(self.source, end + underscores).is_ascii_alphanumeric();
        let target = ends_link
            .then(|| split_target(content).or_else(|| Some((content, self.definitions.resolve(content)?))))
            .flatten();
        if !ends_link || target.is_none() && self.marks.has_opener(b'_') {
            self.plain.push_code(content);
            return end;
        }
        let (label, url) = target.unwrap_or((content, ""));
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

    /// A footnote's text goes where it is cited, in brackets, since it may hold the warning.
    fn footnote(&mut self, index: usize) -> Option<usize> {
        let label = scan_footnote(&self.source[index..])?;
        match self.definitions.resolve(label).filter(|_| !self.is_footnote) {
            Some(text) => {
                self.plain.push_space();
                self.plain.text.push('(');
                Renderer {
                    is_footnote: true,
                    ..Renderer::new(&text.replace('\n', " "), self.definitions, self.plain)
                }
                .render();
                self.plain.text.push(')');
            }
            // `[^a-z]` may be a pattern.
            None if !is_number(&label[1..]) || before(self.source, index) == b' ' => return None,
            None => {}
        }
        Some(index + label.len() + 2)
    }

    fn open_bracket(&mut self, index: usize) -> Option<usize> {
        let is_image = before(self.source, index) == b'!' && self.escaped != Some(index - 1);
        let (here, close) = (self.plain.text.len(), text_end(self.source, index + 1));
        // Nearly all links are `[label](url)` with no markup in the label, and need no mark.
        if !is_image
            && self.source[close..].starts_with("](")
            && at(self.source, index + 1) != b' '
            && let Some((url, length)) = scan_destination(&self.source[close + 1..])
        {
            self.copy(index + 1, close - index - 1);
            self.plain.end_link(here, url, None);
            self.link_floor = self.marks.brackets.len();
            return Some(close + 1 + length);
        }
        let mark = self.marks.push(Mark::new(here - usize::from(is_image)..here + 1, b'[', false, false));
        self.marks.brackets.push((mark, index));
        None
    }

    fn close_bracket(&mut self, index: usize) -> Option<usize> {
        let (mark, open) = self.marks.brackets.pop()?;
        let (opener, depth) = (self.marks.range(mark), self.marks.brackets.len());
        let is_image = opener.len() > 1;
        let holds_link = depth < self.link_floor;
        self.link_floor = self.link_floor.min(depth);
        if holds_link && !is_image {
            return None;
        }
        let (url, length) =
            scan_target(&self.source[open + 1..index], &self.source[index + 1..], self.definitions)?;
        self.marks.pair(mark, &mut self.plain.emphasis);
        self.marks.cut(mark);
        if is_image {
            self.end_image(opener.end, url);
        } else {
            self.plain.end_link(opener.end, url, None);
            self.link_floor = depth;
        }
        Some(index + 1 + length)
    }

    /// An image's text stands out as bold text does, since a badge is a tag. One that warns of a break may
    /// say so only in its address.
    fn end_image(&mut self, start: usize, url: &str) {
        let shown = url.rsplit('/').next().unwrap_or_default();
        let warns = has_word(shown, "breaking") && !has_word(shown, "non");
        if warns
            && self.plain.text.len() - start < url.len()
            && !has_word(&self.plain.text[start..], "breaking")
        {
            self.plain.push_space();
            self.plain.text.push_str("[breaking]");
        }
        self.plain.emphasis.push(start..self.plain.text.len());
    }

    fn angle_bracket(&mut self, index: usize) -> Option<usize> {
        let (rest, here) = (&self.source[index..], self.plain.text.len());
        if rest.starts_with("<!--") && !self.unclosed_comment {
            let end = rest.find("-->");
            self.unclosed_comment = end.is_none();
            return Some(index + end? + 3);
        }
        if let Some(url) = scan_autolink(rest) {
            return Some(self.copy(index + 1, url.len()) + 1);
        }
        let Some(tag) = scan_tag(rest) else {
            return Some(self.copy(index, unknown_tag_length(rest)?));
        };
        match (tag.element, tag.closing) {
            (Element::Anchor, false) => self.anchor = Some((here, tag.attribute("href"))),
            (Element::Anchor, true) => {
                if let Some((start, url)) = self.anchor.take() {
                    self.plain.end_link(start, url, None);
                }
            }
            (Element::Code, false) => self.code_tag = Some(here),
            (Element::Code, true) => self.plain.code.extend(self.code_tag.take().map(|start| start..here)),
            (Element::Struck, false) => {
                self.struck_tag = Some(self.marks.push(Mark::new(here..here, b'<', false, false)))
            }
            (Element::Struck, true) => self.marks.strike(self.struck_tag.take()?, here),
            (Element::Bold, false) => self.bold_tag = Some(here),
            (Element::Bold, true) => {
                self.plain.emphasis.extend(self.bold_tag.take().map(|start| start..here))
            }
            (Element::Image, _) => {
                self.plain.text.push_str(tag.attribute("alt"));
                self.end_image(here, tag.attribute("src"));
            }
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
