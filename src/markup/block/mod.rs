//! Lines to blocks: headings, list items, paragraphs, tables and raw text.
//!
//! One scanner reads Markdown, reStructuredText and plain text alike, since files mix them. An item is
//! one block with all that is nested in it, so depth costs nothing.

pub(crate) mod callout;
pub(crate) mod heading;
mod item;
pub(crate) mod line;
pub(crate) mod raw;

use alloc::{format, vec::Vec};

use crate::markup::definitions::{Definition, scan_definition};
use crate::oddities::Oddities;
use crate::text::scan::{at, contains, ends_in, find, has_digit, head, offset_of, starts_with_any};
use crate::types::{Content, Span};
use callout::scan_callout;
use heading::{UnderlineRanks, is_note_over_rule, scan_prefixed, scan_underline};
use line::{Line, breaks_off, is_rule, is_table_rule, is_word_not_bullet, lines, scan_bullet};
use raw::{RawEnd, RawHtml, front_matter_end, is_structure, scan_fence};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Heading {
        level: u8,
        title: Span,
    },
    /// A line with no heading syntax that reads like a release or a category.
    Title,
    Item,
    Paragraph,
    /// A block quote, a callout or a reStructuredText admonition.
    Quote,
    Table,
    Code,
    /// Comments, link definitions and front matter.
    Hidden(Content),
}

#[derive(Clone, Copy)]
pub(crate) struct Block {
    pub(crate) shape: Shape,
    pub(crate) span: Span,
    pub(crate) indent: usize,
}

/// What a line is taken for by a later stage's vocabulary.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Title {
    Release,
    Section,
}

pub(crate) type TitleTest<'t> = &'t mut dyn FnMut(&str) -> Option<Title>;

pub(crate) struct Blocks<'a> {
    pub(crate) blocks: Vec<Block>,
    pub(crate) definitions: Vec<Definition<'a>>,
    pub(crate) oddities: Oddities,
}

/// Reads `source` from `start` on. That is 0, or a line inside an item whose children are wanted.
pub(crate) fn scan_blocks<'a>(source: &'a str, start: usize, title: TitleTest<'_>) -> Blocks<'a> {
    let mut scanner = Scanner {
        source,
        title,
        blocks: Vec::new(),
        definitions: Vec::new(),
        oddities: Oddities::default(),
        reported_until: 0,
        shifted_sibling: usize::MAX,
        ranks: UnderlineRanks::default(),
        raw_html: RawHtml::default(),
        in_fragment: start == 0,
        strays_checked_until: 0,
        release_indent: 0,
    };
    let mut position = start;
    if let Some(last) = front_matter_end(source).filter(|_| start == 0) {
        let span = Span { start: source.len() - source.trim_ascii_start().len(), end: last.end() };
        scanner.blocks.push(Block { shape: Shape::Hidden(Content::Data), span, indent: 0 });
        position = last.next;
    }
    while let Some(line) = Line::at(source, position) {
        position = if line.is_blank() { line.next } else { scanner.block(line) };
    }
    Blocks { blocks: scanner.blocks, definitions: scanner.definitions, oddities: scanner.oddities }
}

struct Scanner<'a, 't> {
    source: &'a str,
    title: TitleTest<'t>,
    blocks: Vec<Block>,
    definitions: Vec<Definition<'a>>,
    oddities: Oddities,
    ranks: UnderlineRanks,
    raw_html: RawHtml,
    /// No release has begun, so this may be a paste of odds and ends.
    in_fragment: bool,
    /// An item that was cut short has been scanned to here; nothing before is cut again.
    strays_checked_until: usize,
    /// Such an item is scanned twice, and its oddities are reported once.
    reported_until: usize,
    /// Where the last item starts that is set further in than its own further lines.
    shifted_sibling: usize,
    /// The indent of the last bare line that named a release.
    release_indent: usize,
}

impl<'a> Scanner<'a, '_> {
    /// Reads the block that starts at `line`, and says where to go on.
    fn block(&mut self, line: Line<'a>) -> usize {
        let text = line.text;
        if is_rule(text) {
            return line.next;
        }
        let (shape, last) = if let Some(bullet) = scan_bullet(text).filter(|_| !is_word_not_bullet(&line)) {
            (Shape::Item, self.item_end(line, bullet))
        } else if let Some((level, title)) = scan_prefixed(text).filter(|_| self.may_be_heading(&line)) {
            (self.heading(level, title), line)
        } else if let Some(fence) = scan_fence(text) {
            let close = fence.find_close(self.source, line.next, |_| false);
            (Shape::Code, close.unwrap_or_else(|| self.unclosed_fence_end(line)))
        } else if let Some(end) = self.raw_html.scan(self.source, &line) {
            return self.raw_block(line, end);
        } else if let Some(definition) = scan_definition(text) {
            self.definitions.push(definition);
            (Shape::Hidden(Content::Data), line)
        } else if let Some(directive) = text.strip_prefix(".. ") {
            (directive_shape(directive), self.last_while(line, true, |next| next.indent > line.indent))
        } else if let Some(callout) = scan_callout(text) {
            (Shape::Quote, if callout.is_one_note() { self.callout_end(line) } else { line })
        } else if text.starts_with('>') && !text.starts_with(">>> ") {
            (Shape::Quote, self.last_while(line, false, |next| next.text.starts_with('>')))
        } else {
            self.text_block(line)
        };
        self.blocks.push(Block {
            shape,
            span: Span { start: line.start, end: last.end() },
            indent: line.indent,
        });
        last.next
    }

    /// Far from the margin, `#` starts a comment, unless the whole text was pasted with an indent.
    fn may_be_heading(&self, line: &Line<'_>) -> bool {
        line.indent < 4 || line.text.starts_with("##") || self.blocks.is_empty()
    }

    fn heading(&mut self, level: u8, title: &str) -> Shape {
        if self.in_fragment {
            self.in_fragment = (self.title)(title) != Some(Title::Release);
        }
        let start = offset_of(self.source, title);
        Shape::Heading { level, title: Span { start, end: start + title.len() } }
    }

    fn raw_block(&mut self, line: Line<'a>, end: RawEnd) -> usize {
        let (end, content) = match end {
            RawEnd::At(end, content) => (end, content),
            RawEnd::Unclosed => {
                self.report_unclosed("unclosed-html", "HTML comment or element", &line);
                (line.end(), Content::Markup)
            }
        };
        // One line may hold any number of comments, and is not measured again for each.
        let mut end = end;
        while let Some(close) =
            self.source[end..].strip_prefix("<!--").and_then(|rest| find(head(rest, 500), "-->"))
        {
            end += 4 + close + 3;
        }
        self.blocks.push(Block {
            shape: Shape::Hidden(content),
            span: Span { start: line.start, end },
            indent: line.indent,
        });
        match Line::at(self.source, end).filter(|rest| rest.text.starts_with('<')) {
            Some(rest) => {
                self.blocks.push(Block {
                    shape: Shape::Paragraph,
                    span: Span { start: rest.start, end: rest.end() },
                    indent: 0,
                });
                rest.next
            }
            None => end,
        }
    }

    /// An underlined heading, a table, a title or a paragraph.
    fn text_block(&mut self, first: Line<'a>) -> (Shape, Line<'a>) {
        let second = Line::at(self.source, first.next);
        if let Some(second) = second {
            if is_table_rule(second.text) && contains(first.text, "|") {
                return (
                    Shape::Table,
                    self.last_while(second, false, |row| contains(row.text, "|") && !is_structure(row)),
                );
            }
            if let Some(mark) = scan_underline(first.text, second.text)
                && (!is_note_over_rule(&first, &second) || self.is_title(&first))
            {
                let level = self.ranks.level(mark);
                return (self.heading(level, first.text), second);
            }
        }
        if let Some(title) =
            (self.title)(first.text).filter(|_| !second.is_some_and(|second| wraps(&first, &second)))
        {
            if title == Title::Release {
                (self.in_fragment, self.release_indent) = (false, first.indent);
            }
            return (Shape::Title, first);
        }
        // The stars down the side of a comment are not bullets.
        let is_comment = first.text.starts_with("/*");
        let mut last = first;
        for line in lines(self.source, first.next) {
            let in_comment = is_comment && line.indent > first.indent && line.text.starts_with('*');
            if line.is_blank() || !in_comment && (self.starts_block(&line) || self.interrupts(&last, &line)) {
                break;
            }
            last = line;
        }
        (Shape::Paragraph, last)
    }

    /// Whether `line` is marked as the start of a block, even with no blank line above it.
    fn starts_block(&self, line: &Line<'_>) -> bool {
        let text = line.text;
        let starts_list = scan_bullet(text).is_some_and(|bullet| match bullet.marker {
            line::Marker::Number => text.starts_with("1.") || text.starts_with("1)"),
            _ => !is_word_not_bullet(line),
        });
        starts_list
            || is_rule(text)
            || scan_prefixed(text).is_some() && self.may_be_heading(line)
            || scan_fence(text).is_some()
            || scan_definition(text).is_some()
            || scan_callout(text).is_some()
            || starts_with_any(text, &["<!--", "<pre>", "<details", "</details", "> ", ".. "])
            || line::is_signature(text)
            || Line::at(self.source, line.next).is_some_and(|next| {
                is_table_rule(next.text) && contains(text, "|")
                    || next.text.len() + 2 >= text.len() && scan_underline(text, next.text).is_some()
            })
    }

    /// Whether `line` is a title although it directly follows the text in `previous`.
    fn interrupts(&mut self, previous: &Line<'_>, line: &Line<'_>) -> bool {
        let could_start = !at(line.text, 0).is_ascii_lowercase() || has_digit(line.text);
        could_start && !ends_in(line.text, b".,") && !breaks_off(previous.text) && self.is_title(line)
    }

    fn is_title(&mut self, line: &Line<'_>) -> bool {
        (self.title)(line.text).is_some()
    }

    /// The last of the lines after `first` that pass `test`.
    fn last_while(&self, first: Line<'a>, over_blanks: bool, test: impl Fn(&Line<'a>) -> bool) -> Line<'a> {
        let passing = lines(self.source, first.next)
            .take_while(|line| if line.is_blank() { over_blanks } else { test(line) });
        passing.filter(|line| !line.is_blank()).last().unwrap_or(first)
    }

    /// A box runs to its closing mark, or else over the indented text under it, or else to the end of its paragraph.
    fn callout_end(&self, opener: Line<'a>) -> Line<'a> {
        callout::find_close(self.source, &opener).unwrap_or_else(|| {
            let last = self.last_while(opener, true, |next| next.indent > opener.indent);
            self.last_while(last, false, |next| !self.starts_block(next))
        })
    }

    /// A fence that is never closed gives way to the next heading, bullet or fence.
    fn unclosed_fence_end(&mut self, opener: Line<'a>) -> Line<'a> {
        self.report_unclosed("unclosed-fence", "code fence", &opener);
        self.last_while(opener, false, |line| !is_structure(line) && scan_fence(line.text).is_none())
    }

    fn report_unclosed(&mut self, code: &'static str, what: &str, opener: &Line<'_>) {
        if opener.start >= self.reported_until {
            let message = || format!("This {what} is never closed; what follows is read as usual.");
            self.oddities.report(code, Some(Span { start: opener.start, end: opener.end() }), &message);
            self.reported_until = opener.next;
        }
    }
}

/// The first line of a wrapped sentence is no title, however it starts.
fn wraps(first: &Line<'_>, second: &Line<'_>) -> bool {
    !second.is_blank() && breaks_off(first.text)
}

fn directive_shape(directive: &str) -> Shape {
    if starts_with_any(directive, &["code", "sourcecode"]) {
        Shape::Code
    } else if contains(directive, "::")
        && !starts_with_any(
            directive,
            &["contents", "toctree", "include", "image", "figure", "currentmodule", "highlight", "|"],
        )
    {
        Shape::Quote
    } else {
        Shape::Hidden(Content::Markup)
    }
}
