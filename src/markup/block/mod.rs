//! Lines to blocks: headings, list items, paragraphs, tables and raw text.
//!
//! One scanner reads Markdown, reStructuredText and plain text alike, since files mix them. An item is
//! one block with all that is nested in it, so depth costs nothing.

pub(crate) mod callout;
pub(crate) mod content;
pub(crate) mod heading;
mod item;
pub(crate) mod line;
pub(crate) mod raw;
mod scanner;
mod shape;

use alloc::vec::Vec;

use crate::diagnostics::Diagnostics;
use crate::markup::definitions::{Definition, scan_definition};
use crate::text::scan::{head, starts_with_any};
use crate::types::{Content, Span};
use callout::{fenced_callout, scan_callout};
use heading::{UnderlineRanks, is_note_over_rule, scan_prefixed, scan_underline};
use item::item_end;
use line::{Line, breaks_off, is_rule, is_table_rule, is_word_not_bullet, lines, scan_bullet};
use raw::{RawEnd, RawHtml, front_matter_end, is_structure, scan_fence};
use scanner::Scanner;
use shape::TitleTest;
pub(crate) use shape::{Block, Shape, Title};

pub(crate) struct Blocks<'a> {
    pub(crate) blocks: Vec<Block>,
    pub(crate) definitions: Vec<Definition<'a>>,
    pub(crate) diagnostics: Diagnostics,
}

/// Reads `source` from `start` on. That is 0, or a line inside an item whose children are wanted.
pub(crate) fn scan_blocks<'a>(source: &'a str, start: usize, title: TitleTest<'_>) -> Blocks<'a> {
    let mut scanner = Scanner {
        source,
        title,
        blocks: Vec::new(),
        definitions: Vec::new(),
        diagnostics: Diagnostics::default(),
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
        position = if line.is_blank() { line.next } else { block(&mut scanner, line) };
    }
    Blocks { blocks: scanner.blocks, definitions: scanner.definitions, diagnostics: scanner.diagnostics }
}

/// Reads the block that starts at `line`, and says where to go on.
fn block<'a>(scanner: &mut Scanner<'a, '_>, line: Line<'a>) -> usize {
    let text = line.text;
    if is_rule(text) {
        return line.next;
    }
    let (shape, last) = if let Some(bullet) = scan_bullet(text).filter(|_| !is_word_not_bullet(&line)) {
        (Shape::Item, item_end(scanner, line, bullet))
    } else if let Some((level, title)) = scan_prefixed(text).filter(|_| scanner.may_be_heading(&line)) {
        (scanner.heading(level, title), line)
    } else if let Some(fence) = scan_fence(text) {
        let close = fence.find_close(scanner.source, line.next, |_| false);
        (
            if fenced_callout(&fence).is_some() { Shape::Quote } else { Shape::Code },
            close.unwrap_or_else(|| unclosed_fence_end(scanner, line)),
        )
    } else if let Some(end) = scanner.raw_html.scan(scanner.source, &line) {
        return raw_block(scanner, line, end);
    } else if let Some(definition) = scan_definition(text) {
        (Shape::Hidden(Content::Data), scanner.define(definition, line))
    } else if let Some(directive) = text.strip_prefix(".. ") {
        (directive_shape(directive), scanner.last_while(line, true, |next| next.indent > line.indent))
    } else if let Some(callout) = scan_callout(text) {
        (Shape::Quote, if callout.is_one_note() { callout_end(scanner, line) } else { line })
    } else if text.starts_with('>') && !text.starts_with(">>> ") {
        (Shape::Quote, scanner.last_while(line, false, |next| next.text.starts_with('>')))
    } else {
        text_block(scanner, line)
    };
    scanner.blocks.push(Block {
        shape,
        span: Span { start: line.start, end: last.end() },
        indent: line.indent,
    });
    last.next
}

fn raw_block<'a>(scanner: &mut Scanner<'a, '_>, line: Line<'a>, end: RawEnd) -> usize {
    let (end, content) = match end {
        RawEnd::At(end, content) => (end, content),
        RawEnd::Unclosed => {
            scanner.report_unclosed("unclosed-html", "HTML comment or element", &line);
            (line.end(), Content::Markup)
        }
    };
    // One line may hold any number of comments, and is not measured again for each.
    let mut end = end;
    while let Some(close) =
        scanner.source[end..].strip_prefix("<!--").and_then(|rest| head(rest, 500).find("-->"))
    {
        end += 4 + close + 3;
    }
    scanner.blocks.push(Block {
        shape: Shape::Hidden(content),
        span: Span { start: line.start, end },
        indent: line.indent,
    });
    match Line::at(scanner.source, end).filter(|rest| rest.text.starts_with('<')) {
        Some(rest) => {
            scanner.blocks.push(Block {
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
fn text_block<'a>(scanner: &mut Scanner<'a, '_>, first: Line<'a>) -> (Shape, Line<'a>) {
    let second = Line::at(scanner.source, first.next);
    if let Some(second) = second {
        if is_table_rule(second.text) && first.text.contains('|') {
            return (
                Shape::Table,
                scanner.last_while(second, false, |row| row.text.contains('|') && !is_structure(row)),
            );
        }
        if let Some(mark) = scan_underline(first.text, second.text)
            && (!is_note_over_rule(&first, &second) || scanner.is_title(&first))
        {
            let level = scanner.ranks.level(mark);
            return (scanner.heading(level, first.text), second);
        }
        if let Some(heading) = wrapped_heading(scanner, first, second) {
            return heading;
        }
    }
    if let Some(title) =
        (scanner.title)(first.text).filter(|_| !second.is_some_and(|second| wraps(&first, &second)))
    {
        if title == Title::Release {
            (scanner.in_fragment, scanner.release_indent) = (false, first.indent);
        }
        return (Shape::Title, first);
    }
    // The stars down the side of a comment are not bullets.
    let is_comment = first.text.starts_with("/*");
    let mut last = first;
    for line in lines(scanner.source, first.next) {
        let in_comment = is_comment && line.indent > first.indent && line.text.starts_with('*');
        if line.is_blank() || !in_comment && (scanner.starts_block(&line) || scanner.interrupts(&last, &line))
        {
            break;
        }
        last = line;
    }
    (Shape::Paragraph, last)
}

/// A release's heading that takes two lines above its underline.
fn wrapped_heading<'a>(
    scanner: &mut Scanner<'a, '_>,
    first: Line<'a>,
    second: Line<'a>,
) -> Option<(Shape, Line<'a>)> {
    if second.is_blank() || !breaks_off(first.text) && !second.text.starts_with('(') {
        return None;
    }
    let underline = Line::at(scanner.source, second.next)?;
    let mark = scan_underline(second.text, underline.text)?;
    let title = &scanner.source[first.start..second.end()];
    ((scanner.title)(title) == Some(Title::Release)).then(|| {
        let level = scanner.ranks.level(mark);
        (scanner.heading(level, title), underline)
    })
}

/// A box runs to its closing mark, or else over the indented text under it, or else to the end of its paragraph.
fn callout_end<'a>(scanner: &Scanner<'a, '_>, opener: Line<'a>) -> Line<'a> {
    callout::find_close(scanner.source, &opener).unwrap_or_else(|| {
        let last = scanner.last_while(opener, true, |next| next.indent > opener.indent);
        scanner.last_while(last, false, |next| !scanner.starts_block(next))
    })
}

/// A fence that is never closed gives way to the next heading, bullet or fence.
fn unclosed_fence_end<'a>(scanner: &mut Scanner<'a, '_>, opener: Line<'a>) -> Line<'a> {
    scanner.report_unclosed("unclosed-fence", "code fence", &opener);
    scanner.last_while(opener, false, |line| !is_structure(line) && scan_fence(line.text).is_none())
}

/// The first line of a wrapped sentence is no title, however it starts.
fn wraps(first: &Line<'_>, second: &Line<'_>) -> bool {
    !second.is_blank() && breaks_off(first.text)
}

fn directive_shape(directive: &str) -> Shape {
    if starts_with_any(directive, &["code", "sourcecode"]) {
        Shape::Code
    } else if directive.contains("::")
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
