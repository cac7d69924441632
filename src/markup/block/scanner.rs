//! What the scan has found so far, and the questions about a line that depend on it.

use alloc::{format, vec::Vec};

use super::callout::scan_callout;
use super::heading::{UnderlineRanks, scan_prefixed, scan_underline};
use super::line::{self, Line, breaks_off, is_rule, is_table_rule, is_word_not_bullet, lines, scan_bullet};
use super::raw::{RawHtml, scan_fence};
use super::shape::{Block, Shape, Title, TitleTest};
use crate::diagnostics::Diagnostics;
use crate::markup::definitions::{Definition, scan_definition};
use crate::text::scan::{at, has_digit, offset_of, starts_with_any};
use crate::types::Span;

pub(super) struct Scanner<'a, 't> {
    pub(super) source: &'a str,
    pub(super) title: TitleTest<'t>,
    pub(super) blocks: Vec<Block>,
    pub(super) definitions: Vec<Definition<'a>>,
    pub(super) diagnostics: Diagnostics,
    pub(super) ranks: UnderlineRanks,
    pub(super) raw_html: RawHtml,
    /// No release has begun, so this may be a paste of odds and ends.
    pub(super) in_fragment: bool,
    /// An item that was cut short has been scanned to here; nothing before is cut again.
    pub(super) strays_checked_until: usize,
    /// Such an item is scanned twice, and its diagnostics are reported once.
    pub(super) reported_until: usize,
    /// Where the last item starts that is set further in than its own further lines.
    pub(super) shifted_sibling: usize,
    /// The indent of the last bare line that named a release.
    pub(super) release_indent: usize,
}

impl<'a> Scanner<'a, '_> {
    /// Far from the margin, `#` starts a comment, unless the whole text was pasted with an indent.
    pub(super) fn may_be_heading(&self, line: &Line<'_>) -> bool {
        line.indent < 4 || line.text.starts_with("##") || self.blocks.is_empty()
    }

    pub(super) fn heading(&mut self, level: u8, title: &str) -> Shape {
        if self.in_fragment {
            self.in_fragment = (self.title)(title) != Some(Title::Release);
        }
        let start = offset_of(self.source, title);
        Shape::Heading { level, title: Span { start, end: start + title.len() } }
    }

    /// Whether `line` is marked as the start of a block, even with no blank line above it.
    pub(super) fn starts_block(&self, line: &Line<'_>) -> bool {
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
                is_table_rule(next.text) && text.contains('|')
                    || next.text.len() + 2 >= text.len() && scan_underline(text, next.text).is_some()
            })
    }

    /// Whether `line` is a title although it directly follows the text in `previous`.
    pub(super) fn interrupts(&mut self, previous: &Line<'_>, line: &Line<'_>) -> bool {
        let could_start = !at(line.text, 0).is_ascii_lowercase() || has_digit(line.text);
        could_start && !line.text.ends_with(['.', ',']) && !breaks_off(previous.text) && self.is_title(line)
    }

    pub(super) fn is_title(&mut self, line: &Line<'_>) -> bool {
        (self.title)(line.text).is_some()
    }

    /// The last of the lines after `first` that pass `test`.
    pub(super) fn last_while(
        &self,
        first: Line<'a>,
        over_blanks: bool,
        test: impl Fn(&Line<'a>) -> bool,
    ) -> Line<'a> {
        let passing = lines(self.source, first.next)
            .take_while(|line| if line.is_blank() { over_blanks } else { test(line) });
        passing.filter(|line| !line.is_blank()).last().unwrap_or(first)
    }

    /// Keeps the definition that starts `line`, and gives its last line. A footnote may go on, indented.
    pub(super) fn define(&mut self, mut definition: Definition<'a>, line: Line<'a>) -> Line<'a> {
        let mut last = line;
        if definition.label.starts_with('^') {
            last = self.last_while(line, true, |next| next.indent > line.indent);
            definition.url = self.source[line.end() - definition.url.len()..last.end()].trim_ascii_start();
        }
        self.definitions.push(definition);
        last
    }

    pub(super) fn report_unclosed(&mut self, code: &'static str, what: &str, opener: &Line<'_>) {
        if opener.start >= self.reported_until {
            let message = || format!("This {what} is never closed; what follows is read as usual.");
            self.diagnostics.report(code, Some(Span { start: opener.start, end: opener.end() }), &message);
            self.reported_until = opener.next;
        }
    }
}
