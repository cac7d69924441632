//! Marks such as `BREAKING:` in the source. Text that has one is kept as a note, and one that no flagged entry holds
//! is reported, so that a misread file never passes for one with no breaks.

use alloc::vec::Vec;

use crate::diagnostics::Diagnostics;
use crate::groups::sort_by_key;
use crate::text::lanes::{Lanes, WIDTH, bits, equal, first};
use crate::text::scan::{head, is_any, next_of, strip_word, tail};
use crate::types::Span;
use crate::vocabulary::markers::{BREAKING_MARKS, DENIALS};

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
    for (mark, line) in declarations(text) {
        while let Some(span) = accounted.next_if(|span| span.start <= mark) {
            done = done.max(span.end);
        }
        if mark >= done {
            let message = || "This text declares a breaking change, but was not read as one.".into();
            diagnostics.report("unread-breaking", Some(line), &message);
            done = line.end;
        }
    }
}

pub(super) fn declares_break(text: &str) -> bool {
    declarations(text).next().is_some()
}

/// Where each mark starts, and the stretch of its line around it.
fn declarations(text: &str) -> impl Iterator<Item = (usize, Span)> {
    marks(text).filter_map(|mark| {
        let before = tail(&text[..mark.start], CONTEXT_BYTES).rsplit('\n').next().unwrap_or_default();
        let after = head(&text[mark.end..], CONTEXT_BYTES).lines().next().unwrap_or_default();
        let line = Span { start: mark.start - before.trim_ascii_start().len(), end: mark.end + after.len() };
        is_declaration(before, &text[mark.range()], after).then_some((mark.start, line))
    })
}

/// Each place where `text` has the words of a mark.
fn marks(text: &str) -> impl Iterator<Item = Span> {
    // Every mark holds one of these rare pairs of letters, which are quick to search for.
    let rare_pairs = |lanes: Lanes| {
        let letter = |letter| bits(equal(lanes | Lanes::splat(0x20), letter));
        letter(b'k') & (letter(b'i') >> 1 | 1 << (WIDTH - 1)) | letter(b'q')
    };
    let next =
        move |from: usize| Some(first(text.as_bytes(), from, rare_pairs)).filter(|&found| found < text.len());
    core::iter::successors(next(0), move |found| next(found + 1)).filter_map(|found| {
        BREAKING_MARKS.iter().find_map(|mark| {
            let start = found.checked_sub(next_of(mark, 0, *b"kq"))?;
            strip_word(text.get(start..)?, mark).map(|_| Span { start, end: start + mark.len() })
        })
    })
}

/// Whether `mark` is set as one: shouted, before a colon, or alone in brackets, bold or a cell.
fn is_declaration(before: &str, mark: &str, after: &str) -> bool {
    let words = before.rsplit(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_denied = words.take(3).any(|word| is_any(word, DENIALS));
    let is_quoted = before.matches('`').count() % 2 == 1 || before.matches("~~").count() % 2 == 1;
    let after = [" changes", " change"].iter().find_map(|noun| strip_word(after, noun)).unwrap_or(after);
    let rest = after.trim_start_matches(EMPHASIS);
    let answer =
        rest.trim_start_matches([':', '*', '_', ' ']).split([' ', '.', '*']).next().unwrap_or_default();
    let is_in_name = before.ends_with(|sign: char| sign.is_alphanumeric() || "/#-\"'".contains(sign))
        || after.starts_with(|sign: char| {
            sign.is_alphanumeric() || "_-".contains(sign) && rest.len() + 1 == after.len()
        });
    let is_enclosed =
        before.ends_with(['[', '*']) && after.starts_with([']', '*']) && !after.starts_with("](");
    let opens_clause = !before.trim_end_matches(EMPHASIS).ends_with(char::is_alphanumeric);
    let is_set_off =
        !mark.contains(char::is_lowercase) || is_enclosed || opens_clause && rest.starts_with(':');
    is_set_off && !is_denied && !is_quoted && !is_in_name && !is_any(answer, DENIALS)
}
