//! Text copied from a rendered page, where the bullets are lost.

use super::builder::{Builder, Last};
use super::dependencies::scan_dependency;
use super::draft::Form;
use super::release::Setting;
use super::sections::{ModuleList, rank};
use crate::markup::block::Block;
use crate::markup::block::content::{is_pointer, judge};
use crate::markup::block::line::{
    Line, breaks_off, ends_sentence, ends_with_credit, lines, scan_bullet, starts_with_change_word,
    starts_with_commit,
};
use crate::text::scan::{at, find_byte, head};
use crate::types::{Content, Span};

/// Text copied from a page has one note on each line, and nothing to show where each starts.
pub(super) fn has_lost_its_bullets(out: &Builder<'_>, text: &str, is_credited: bool) -> bool {
    let is_marked = matches!(out.open.setting, Some(Setting::Marked { .. }))
        || out.sections.any(|rank, _| rank < rank::LOUD_LABEL);
    let is_declared = out.sections.any(|_, meaning| meaning.is_category);
    if starts_with_commit(text) {
        return true;
    }
    if is_marked && !is_credited {
        return starts_with_change_word(text) && lists_changes(text);
    }
    match judge(text) {
        _ if is_credited => {
            text[..text.len() - text.rsplit('\n').next().unwrap_or_default().len()]
                .split('\n')
                .any(ends_with_credit)
                || !is_marked
        }
        Content::Change => true,
        Content::Prose | Content::Data => {
            is_declared || out.open.setting.is_some() && out.last == Last::ReleaseHeading
        }
        _ => false,
    }
}

pub(super) fn bare_lines(out: &mut Builder<'_>, block: Block) {
    let source = &out.source[..block.span.end];
    let mut note: Option<(usize, Line<'_>)> = None;
    let is_list = lists_changes(out.text(block.span));
    for line in lines(source, block.span.start).map(Some).chain([None]) {
        let goes_on =
            matches!((note, line), (Some((_, last)), Some(line)) if !starts_note(&last, &line, block.indent));
        if let Some((start, last)) = note.filter(|_| !goes_on) {
            let span = Span { start, end: last.end() };
            let text = out.text(span);
            match scan_dependency(text, out.sections.modules)
                .filter(|_| out.sections.modules != ModuleList::None)
            {
                Some(row) => out.open.draft.release.dependencies.push(row),
                None if is_pointer(text) || text.contains(" made their first contribution") => {
                    out.skip(span, Content::Prose)
                }
                None if !is_list && !starts_with_commit(text) && out.is_introducing(text) => {
                    out.add_note(span, Form::Intro)
                }
                None => out.add_note(span, Form::Prose),
            }
        }
        note = line.map(|line| (note.filter(|_| goes_on).map_or(line.start, |(start, _)| start), line));
    }
}

/// A line after the first opens as a note does, with "Fixed" or "cli:", which wrapped prose seldom does.
pub(super) fn lists_changes(text: &str) -> bool {
    lines(text, 0).zip(lines(text, 0).skip(1)).any(|(previous, line)| {
        let is_set_apart = at(line.text, 0).is_ascii_uppercase() || head(line.text, 12).contains(':');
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
    if ends_with_credit(previous.text) || starts_with_commit(line.text) {
        return true;
    }
    let first_word = find_byte(line.text, b' ').unwrap_or(line.text.len());
    let had_room = previous.indent + previous.text.len() + first_word < NARROWEST;
    let is_hanging = line.indent > margin || scan_bullet(line.text).is_some();
    let looks_new = starts_with_change_word(line.text) && !at(line.text, 0).is_ascii_lowercase()
        || !previous.text.ends_with(['.', ','])
            && previous.text.ends_with(')')
            && previous.text.contains('#')
        || !ends_sentence(previous.text)
            && (line.text[..first_word].ends_with(':') || at(line.text, first_word + 1) == b':');
    // Indented plain text is wrapped narrower.
    let runs_on = line.indent > 0 && at(line.text, 0).is_ascii_lowercase() && previous.text.len() >= 45;
    !is_hanging
        && !breaks_off(previous.text)
        && !previous.text.ends_with(':')
        && (had_room && !runs_on || previous.text.len() > WIDEST || looks_new)
}
