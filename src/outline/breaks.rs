//! Marks such as `BREAKING:` in the source. Text that has one is kept as a note, and one that no flagged entry holds
//! is reported, so that a misread file never passes for one with no breaks.

use alloc::vec::Vec;

use super::words::words;
use crate::break_signs::{opening_sign, opening_warning, openings};
use crate::diagnostics::Diagnostics;
use crate::groups::sort_by_key;
use crate::text::scan::{after_last, find_word, head, is_any, offset_of, strip_word, tail};
use crate::types::Span;
use crate::vocabulary::markers::{BREAKING_MARKS, DENIALS, OLD_NAME_COLUMNS};

/// How far to either side of a mark its line is read.
const CONTEXT_BYTES: usize = 80;
const EMPHASIS: [char; 3] = ['*', '_', ' '];

/// Reports each line of `text`, from `start` on, whose mark of a break lies in none of the spans in `accounted`.
pub(crate) fn report_unflagged(
    text: &str,
    start: usize,
    mut accounted: Vec<Span>,
    diagnostics: &mut Diagnostics,
) {
    sort_by_key(&mut accounted, |span| span.start);
    let (mut accounted, mut done) = (accounted.into_iter().peekable(), start);
    for mark in declarations(text) {
        while let Some(span) = accounted.next_if(|span| span.start <= mark.start) {
            done = done.max(span.end);
        }
        if mark.start >= done {
            let (before, after) = around(text, mark);
            let line =
                Span { start: mark.start - before.trim_ascii_start().len(), end: mark.end + after.len() };
            let message = || "This text declares a breaking change, but was not read as one.".into();
            diagnostics.report("unread-breaking", Some(line), &message);
            done = line.end;
        }
    }
}

pub(super) fn declares_break(text: &str) -> bool {
    !declarations(text).is_empty()
}

/// Whether a line or a cell of `text` opens with a sign such as ⚠️.
pub(super) fn has_warning_sign(text: &str) -> bool {
    openings(text).any(|opening| opening_warning(opening).is_some())
}

/// Whether a table's header says that a column holds what is replaced, or is to go.
pub(super) fn lists_old_names(table: &str) -> bool {
    let header = table.lines().next().unwrap_or_default();
    header.split('|').any(|cell| words(cell).next().is_some_and(|word| is_any(word, OLD_NAME_COLUMNS)))
}

/// The marks that declare a break, in order.
fn declarations(text: &str) -> Vec<Span> {
    let mut marks = Vec::new();
    for phrase in BREAKING_MARKS {
        let mut from = 0;
        while let Some(offset) = find_word(&text[from..], phrase) {
            let mark = Span { start: from + offset, end: from + offset + phrase.len() };
            let (before, after) = around(text, mark);
            if is_declaration(without_backward(before), &text[mark.range()], after) {
                marks.push(mark);
            }
            from = mark.end;
        }
    }
    for opening in openings(text) {
        if let Some(sign) = opening_sign(opening) {
            let start = offset_of(text, opening);
            marks.push(Span { start, end: start + head(opening, sign.len()).len() });
        }
    }
    sort_by_key(&mut marks, |mark| mark.start);
    marks
}

/// What stands before and after `mark` on its line.
fn around(text: &str, mark: Span) -> (&str, &str) {
    let before = after_last(tail(&text[..mark.start], CONTEXT_BYTES), b'\n');
    (before, head(&text[mark.end..], CONTEXT_BYTES).lines().next().unwrap_or_default())
}

/// "Backwards" is part of the mark that follows it.
fn without_backward(before: &str) -> &str {
    let front = before.trim_end_matches([' ', '-']);
    let rest = front.trim_end_matches(|sign: char| sign.is_ascii_alphabetic());
    if is_any(&front[rest.len()..], &["backward", "backwards"]) { rest } else { before }
}

/// Whether `mark` is set as one: shouted, before a colon, alone in brackets or bold, or said outright.
fn is_declaration(before: &str, mark: &str, after: &str) -> bool {
    let words = before.rsplit(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_denied =
        words.take(if before.ends_with(['(', '[']) { 1 } else { 3 }).any(|word| is_any(word, DENIALS));
    let is_quoted = before.matches('`').count() % 2 == 1 || before.matches("~~").count() % 2 == 1;
    let is_stated = before.ends_with(" is a ") && strip_word(after, " change").is_some();
    let after = [" changes", " change"].iter().find_map(|noun| strip_word(after, noun)).unwrap_or(after);
    let rest = after.trim_start_matches(EMPHASIS);
    let answer =
        rest.trim_start_matches([':', '*', '_', ' ']).split([' ', '.', '*']).next().unwrap_or_default();
    let is_in_name = before.ends_with(|sign: char| sign.is_alphanumeric() || "/#-\"'".contains(sign))
        || after.starts_with(|sign: char| {
            sign.is_alphanumeric() || "_-".contains(sign) && rest.len() + 1 == after.len()
        });
    let is_enclosed =
        before.ends_with(['[', '(', '*']) && after.starts_with([']', ')', '*']) && !after.starts_with("](");
    let opens_clause = !before.trim_end_matches(EMPHASIS).ends_with(char::is_alphanumeric);
    let is_set_off =
        !mark.contains(char::is_lowercase) || is_enclosed || opens_clause && rest.starts_with(':');
    (is_set_off || is_stated) && !is_denied && !is_quoted && !is_in_name && !is_any(answer, DENIALS)
}
