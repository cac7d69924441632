//! Text copied from a rendered page, where the bullets are lost.

use super::prose::is_pointer;

use super::releases::Setting;
use super::sections::{ModuleList, rank};
use super::{Form, Last, Walker};
use crate::content::{judge, starts_with_change_word};
use crate::markup::block::Block;
use crate::markup::block::line::{Line, breaks_off, ends_sentence, ends_with_credit, lines, scan_bullet};
use crate::text::scan::{after_last, at, contains, ends_in, find_byte, has_any, head, pieces};
use crate::types::{Content, Span};

impl Walker<'_> {
    /// Text copied from a page has one note on each line, and nothing to show where each starts.
    pub(super) fn has_lost_its_bullets(&self, text: &str, is_credited: bool) -> bool {
        let is_marked = matches!(self.open.setting, Some(Setting::Marked { .. }))
            || self.sections.any(|rank, _| rank < rank::LOUD_LABEL);
        let is_declared = self.sections.any(|_, meaning| meaning.is_category);
        if is_marked && !is_credited {
            return starts_with_change_word(text) && lists_changes(text);
        }
        match judge(text) {
            _ if is_credited => {
                pieces(&text[..text.len() - after_last(text, b'\n').len()], b"\n").any(ends_with_credit)
                    || !is_marked
            }
            Content::Change => true,
            Content::Prose | Content::Data => {
                is_declared || self.open.setting.is_some() && self.last == Last::ReleaseHeading
            }
            _ => false,
        }
    }

    pub(super) fn bare_lines(&mut self, block: Block) {
        let source = &self.source[..block.span.end];
        let mut note: Option<(usize, Line<'_>)> = None;
        let is_list = lists_changes(self.text(block.span));
        for line in lines(source, block.span.start).map(Some).chain([None]) {
            let goes_on = matches!((note, line), (Some((_, last)), Some(line)) if !starts_note(&last, &line, block.indent));
            if let Some((start, last)) = note.filter(|_| !goes_on) {
                let span = Span { start, end: last.end() };
                let text = self.text(span);
                match super::dependencies::scan_dependency(text, self.sections.modules)
                    .filter(|_| self.sections.modules != ModuleList::None)
                {
                    Some(row) => self.open.draft.release.dependencies.push(row),
                    None if is_pointer(text) || contains(text, " made their first contribution") => {
                        self.skip(span, Content::Prose)
                    }
                    None if !is_list && self.is_introducing(text) => self.add_note(span, Form::Intro),
                    None => self.add_note(span, Form::Prose),
                }
            }
            note = line.map(|line| (note.filter(|_| goes_on).map_or(line.start, |(start, _)| start), line));
        }
    }
}

/// A line after the first opens as a note does, with "Fixed" or "cli:", which wrapped prose seldom does.
fn lists_changes(text: &str) -> bool {
    lines(text, 0).zip(lines(text, 0).skip(1)).any(|(previous, line)| {
        let is_set_apart = at(line.text, 0).is_ascii_uppercase() || has_any(head(line.text, 12), b":");
        is_set_apart
            && starts_with_change_word(line.text)
            && (previous.text.len() < 50
                || !ends_sentence(previous.text)
                || starts_with_change_word(previous.text))
            && starts_note(&previous, &line, usize::MAX)
    })
}

/// Whether `line` is a note of its own, as against the wrapped rest of `previous`.
fn starts_note(previous: &Line<'_>, line: &Line<'_>, margin: usize) -> bool {
    /// Text is wrapped at about this width or more, and seldom past [`WIDEST`].
    const NARROWEST: usize = 70;
    const WIDEST: usize = 120;
    if ends_with_credit(previous.text) {
        return true;
    }
    let first_word = find_byte(line.text, b' ').unwrap_or(line.text.len());
    let had_room = previous.indent + previous.text.len() + first_word < NARROWEST;
    let is_hanging = line.indent > margin || scan_bullet(line.text).is_some();
    let looks_new = starts_with_change_word(line.text) && !at(line.text, 0).is_ascii_lowercase()
        || !ends_in(previous.text, b".,") && previous.text.ends_with(')') && has_any(previous.text, b"#")
        || !ends_sentence(previous.text)
            && (line.text[..first_word].ends_with(':') || at(line.text, first_word + 1) == b':');
    // Indented plain text is wrapped narrower.
    let runs_on = line.indent > 0 && at(line.text, 0).is_ascii_lowercase() && previous.text.len() >= 45;
    !is_hanging
        && !breaks_off(previous.text)
        && !previous.text.ends_with(':')
        && (had_room && !runs_on || previous.text.len() > WIDEST || looks_new)
}
