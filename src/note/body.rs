//! A note's source to plain text: wrapped lines rejoined, and a line for each paragraph, sub-bullet and
//! line of code.

use alloc::string::String;

use crate::markup::block::callout::{closes_callout, fenced_callout, scan_callout};
use crate::markup::block::heading::{scan_prefixed, scan_underline};
use crate::markup::block::line::{
    Line, breaks_off, continues_sentence, ends_sentence, ends_with_credit, is_grid_border, is_rule,
    is_table_rule, lines, scan_bullet,
};
use crate::markup::block::raw::{Fence, scan_fence};
use crate::markup::definitions::{Definitions, scan_definition};
use crate::markup::inline::render_inline;
use crate::markup::plain::Plain;
use crate::text::scan::{at, find_byte, has_word, head};
use crate::vocabulary::sections::{SECTION_WORDS, SectionWord};

/// Holds the paragraph that is being joined, and is reused from note to note.
#[derive(Default)]
pub(super) struct BodyRenderer {
    paragraph: String,
}

/// Where in the note the next line falls.
#[derive(Default)]
struct Position<'a> {
    fence: Option<(Fence<'a>, usize)>,
    in_comment: bool,
    in_callout: bool,
    /// The fence around a callout, whose lines are no code.
    callout_fence: Option<Fence<'a>>,
    in_table: bool,
    /// Lines at least this far in are code.
    code_indent: Option<usize>,
    /// The column at which the text of the last bullet or paragraph starts.
    text_indent: usize,
    previous: &'a str,
    after_blank: bool,
}

impl BodyRenderer {
    /// `indent` is the column at which `source` starts.
    pub(super) fn render(
        &mut self,
        source: &str,
        indent: usize,
        definitions: &Definitions<'_>,
        plain: &mut Plain,
    ) {
        plain.clear();
        if find_byte(source, b'\n').is_none()
            && !matches!(at(source, 0), b'>' | b'.' | b'|' | b':' | b'!' | b'?')
            && !is_bare_row(source)
        {
            let text = untick(&source[scan_bullet(source).map_or(0, |bullet| bullet.width)..]);
            render_inline(scan_prefixed(text).map_or(text, |(_, title)| title), definitions, plain);
        } else {
            self.render_lines(source, indent, definitions, plain);
        }
        plain.trim_end();
    }

    fn flush(&mut self, definitions: &Definitions<'_>, plain: &mut Plain) {
        if !self.paragraph.is_empty() {
            // In reStructuredText, `::` leads into code and shows as one colon.
            let text = self
                .paragraph
                .strip_suffix(':')
                .filter(|text| text.ends_with(':'))
                .unwrap_or(&self.paragraph);
            plain.push_line();
            render_inline(text, definitions, plain);
            self.paragraph.clear();
        }
    }

    fn join(&mut self, text: &str) {
        let is_cjk = |byte: u8| (0xe3..=0xe9).contains(&byte);
        let last_start = self.paragraph.len().checked_sub(3).map_or(0, |start| at(&self.paragraph, start));
        let is_unspaced = is_cjk(last_start) && is_cjk(at(text, 0));
        if !self.paragraph.is_empty() && !is_unspaced {
            self.paragraph.push(' ');
        }
        self.paragraph.push_str(text.strip_suffix('\\').filter(|text| !text.ends_with('\\')).unwrap_or(text));
    }

    fn render_lines(
        &mut self,
        source: &str,
        indent: usize,
        definitions: &Definitions<'_>,
        plain: &mut Plain,
    ) {
        let mut position = Position::default();
        // The old Kubernetes generator set every further line of a note as a sub-bullet.
        let wraps_as_bullets = source.starts_with("* ") && at(source, 2) != b' ';
        for mut line in lines(source, 0) {
            let is_first = line.start == 0;
            line.indent += if is_first { indent } else { 0 };
            if line.is_blank() {
                (position.after_blank, position.in_table) = (true, false);
                continue;
            }
            if self.code_line(&line, &mut position, definitions, plain) {
                position.after_blank = false;
                continue;
            }
            let text =
                if line.text.starts_with('>') { line.text.trim_start_matches(['>', ' ']) } else { line.text };
            let bullet = scan_bullet(text)
                .filter(|bullet| is_first || starts_sub_bullet(text, bullet.width, &position));
            let content = &text[bullet.map_or(0, |bullet| bullet.width)..];
            let is_wrapped = wraps_as_bullets
                && !is_first
                && line.indent == 4
                && text.starts_with("* ")
                && !position.after_blank
                && is_wrapped_line(position.previous, content, source);
            let fence = scan_fence(content);
            let closes_box = position.callout_fence.take_if(|open| open.is_closed_by(text)).is_some();
            if text.is_empty() || closes_box || is_layout(text, &position) {
                self.flush(definitions, plain);
            } else if let Some(callout) = scan_callout(text).or_else(|| fenced_callout(&fence?)) {
                position.callout_fence = fence;
                self.flush(definitions, plain);
                self.join(callout.name);
                self.paragraph.push(':');
                if !callout.title.is_empty() {
                    self.join(callout.title);
                    self.flush(definitions, plain);
                }
                (position.in_callout, position.text_indent) = (true, line.indent + 4);
            } else if let Some(fence) = fence {
                self.flush(definitions, plain);
                position.fence = Some((fence, line.indent));
                if fence.info.contains(' ') && !fence.info.contains(['=', '{']) {
                    plain.push_line();
                    plain.push_code(fence.info);
                }
            } else if let Some(directive) = text.strip_prefix(".. ").filter(|text| text.contains("::")) {
                self.flush(definitions, plain);
                self.directive(directive, &line, &mut position);
            } else if let Some(title) = scan_prefixed(content)
                .map(|(_, title)| title)
                .filter(|_| content.starts_with('#') || is_first)
            {
                self.flush(definitions, plain);
                self.join(title);
                self.flush(definitions, plain);
            } else if is_wrapped {
                self.join(content);
            } else {
                let is_row = text.starts_with('|') || position.in_table || is_first && is_bare_row(text);
                if bullet.is_some() || position.after_blank || is_row {
                    self.flush(definitions, plain);
                    position.text_indent = line.indent + text.len() - content.len();
                }
                if bullet.is_some() && !is_first && !content.is_empty() {
                    self.join(if at(text, 0).is_ascii_digit() {
                        text[..text.len() - content.len()].trim_ascii()
                    } else {
                        "-"
                    });
                }
                if is_row {
                    self.row(content, is_first && line.next >= source.len());
                } else if let Some(alert) = alert_name(content) {
                    self.join(alert);
                    self.paragraph.push(':');
                } else {
                    self.join(untick(content));
                }
            }
            position.in_table |= is_table_rule(text);
            position.in_comment = content.starts_with("<!--")
                && !content.contains("-->")
                && self.drop_open_comment(source, &line);
            (position.previous, position.after_blank) = (text, false);
        }
        self.flush(definitions, plain);
    }

    /// In a row that is a note of its own, a leading link or kind becomes a prefix: `a1b2c3d: fix: text`.
    fn row(&mut self, row: &str, is_note: bool) {
        let mut rest = row.trim_matches(['|', ' ']);
        while let Some((cell, after)) = rest.split_once('|').filter(|_| is_note) {
            let cell = cell.trim_ascii();
            let is_link = cell.starts_with('[') && cell.ends_with(')') && !cell.contains(' ');
            let word = SECTION_WORDS.lookup(cell.trim_matches('*'));
            if !is_link && !matches!(word, Some(SectionWord::Names(_) | SectionWord::Breaking)) {
                break;
            }
            self.join(cell);
            self.paragraph.push(':');
            rest = after.trim_ascii_start();
        }
        self.join(rest);
    }

    /// Takes back the comment that `line` opens, if a later line closes it.
    fn drop_open_comment(&mut self, source: &str, line: &Line<'_>) -> bool {
        /// A comment that runs on for longer stays as text, which bounds the look-ahead.
        const MAX_COMMENT: usize = 2000;
        let is_closed = head(&source[line.end()..], MAX_COMMENT).contains("-->");
        let tail = self.paragraph.len().saturating_sub(line.text.len());
        if let Some(open) =
            self.paragraph.get(tail..).and_then(|tail| tail.find("<!--")).filter(|_| is_closed)
        {
            self.paragraph.truncate(tail + open);
        }
        is_closed
    }

    /// `.. warning:: Text` reads "warning: Text"; the body of `.. code-block::` is code.
    fn directive(&mut self, directive: &str, line: &Line<'_>, position: &mut Position<'_>) {
        let (name, argument) = directive.split_at(directive.find("::").unwrap_or(0));
        if name.contains("code") {
            position.code_indent = Some(line.indent + 1);
        } else {
            self.join(name);
            self.paragraph.push_str(&argument[1..]);
            position.text_indent = line.indent + 3;
        }
    }

    /// Writes `line` out if it is code or comment, and says whether it was.
    fn code_line(
        &mut self,
        line: &Line<'_>,
        position: &mut Position<'_>,
        definitions: &Definitions<'_>,
        plain: &mut Plain,
    ) -> bool {
        if position.in_comment {
            if let Some(close) = line.text.find("-->") {
                position.in_comment = false;
                self.join(&line.text[close + 3..]);
            }
            return true;
        }
        let opens_code = position.after_blank
            && (position.previous.ends_with("::")
                && !position.previous.starts_with(".. ")
                && line.indent > position.text_indent
                || line.indent >= position.text_indent + 4
                    && scan_bullet(line.text).is_none()
                    && scan_fence(line.text).is_none()
                    && !line.text.starts_with('*'));
        position.code_indent = position
            .code_indent
            .filter(|&indent| line.indent >= indent)
            .or(opens_code.then_some(line.indent));
        let Some(margin) = position.fence.map(|(_, indent)| indent).or(position.code_indent) else {
            return false;
        };
        self.flush(definitions, plain);
        let credit_start = (ends_with_credit(line.text) || scan_fence(line.text).is_some())
            .then(|| line.text.find("([#"))
            .flatten();
        let (mut code, credit) = line.text.split_at(credit_start.unwrap_or(line.text.len()));
        if position.fence.take_if(|(fence, _)| fence.is_closed_by(line.text)).is_some() {
            code = code.trim_end_matches(['`', '~', ' ']);
        }
        if !code.is_empty() {
            plain.push_line();
            plain.code_lines.push(plain.text.len());
            let nesting = line.indent.saturating_sub(margin).min(line.start);
            plain.text.extend(core::iter::repeat_n(' ', nesting));
            plain.push_code(code.trim_ascii_end());
        }
        if !credit.is_empty() {
            plain.push_space();
            render_inline(credit, definitions, plain);
        }
        true
    }
}

/// A row of a table that has no outer pipes.
fn is_bare_row(line: &str) -> bool {
    scan_bullet(line).is_none() && has_word(line, " | ")
}

/// Less the ticked box of a task list. An empty box says "not done", and stays.
fn untick(text: &str) -> &str {
    if matches!(text.as_bytes(), [b'[', b'x' | b'X', b']', b' ', ..]) { &text[4..] } else { text }
}

/// The `WARNING` of GitHub's `> [!WARNING]`.
fn alert_name(text: &str) -> Option<&str> {
    text.strip_prefix("[!")?.strip_suffix(']').filter(|name| !name.contains(['[', '(', ' ']))
}

/// Underlines, rules, link definitions and the ends of callouts, which show no text.
fn is_layout(text: &str, position: &Position<'_>) -> bool {
    is_rule(text)
        || (position.in_callout || text.starts_with(':')) && closes_callout(text)
        || is_table_rule(text)
        || is_grid_border(text)
        || scan_definition(text).is_some()
        || !position.after_blank
            && !position.previous.is_empty()
            && scan_underline(position.previous, text).is_some()
}

/// A wrapped line may start with a number and a full stop, an "o" or a ticket by chance.
fn starts_sub_bullet(text: &str, width: usize, position: &Position<'_>) -> bool {
    let is_ambiguous = at(text, 0).is_ascii_alphanumeric() || width == 0;
    !is_ambiguous || width > 0 && (position.after_blank || !breaks_off(position.previous))
}

fn is_wrapped_line(previous: &str, content: &str, note: &str) -> bool {
    if scan_bullet(content).is_some() || scan_fence(content).is_some() {
        return false;
    }
    let first_line = &note[..find_byte(head(note, 2000), b'\n').unwrap_or(0)];
    let previous = if ends_with_credit(previous) {
        previous
            .find("([#")
            .or_else(|| previous.find("(#"))
            .map_or(previous, |credit| previous[..credit].trim_ascii())
    } else {
        previous
    };
    let goes_on =
        !at(content, 0).is_ascii_uppercase() && !content.starts_with('[') && !ends_sentence(previous);
    continues_sentence(previous, content) || ends_with_credit(first_line) && goes_on
}
