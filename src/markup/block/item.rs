//! How far a list item runs.

use super::content::{is_text, judge};
use super::heading::{scan_prefixed, scan_underline};
use super::line::{
    Bullet, Line, Marker, continues_sentence, ends_with_credit, is_only_credit, is_rule, is_signature, lines,
    scan_bullet,
};
use super::raw::{RawEnd, scan_fence};
use super::scanner::Scanner;
use super::shape::Title;
use crate::markup::definitions::scan_definition;
use crate::text::scan::at;

/// The last line of the item that starts at `first`.
pub(super) fn item_end<'a>(scanner: &mut Scanner<'a, '_>, first: Line<'a>, bullet: Bullet) -> Line<'a> {
    // Generators indent the siblings of a list's first item by one space.
    let is_shifted = first.indent == 1 || first.start == scanner.shifted_sibling;
    let margin = if is_shifted { 0 } else { first.indent };
    let (mut last, mut position, mut after_blank) = (first, first.next, false);
    let mut before_stray = None;
    if let Some(fence) = scan_fence(&first.text[bullet.width..]) {
        last = fence_in_item(scanner, fence, first, margin);
        position = last.next;
    }
    while let Some(line) = Line::at(scanner.source, position) {
        position = line.next;
        if line.is_blank() {
            after_blank = true;
            continue;
        }
        let belongs = match scan_bullet(line.text) {
            Some(next) if next.marker == Marker::Ticket => {
                bullet.marker != Marker::Ticket && line.indent > margin
            }
            // Where the first item has one space too, they have two.
            Some(_) if is_shifted && line.indent == 2 && ends_with_credit(last.text) => {
                scanner.shifted_sibling = line.start;
                false
            }
            Some(_) if is_rule(line.text) => line.indent > margin + 1,
            Some(_) => {
                let is_under_label = line.indent > first.indent
                    && first.text.ends_with(':')
                    && at(line.text, 0) != at(first.text, 0);
                line.indent > margin + 1
                    || is_under_label
                    || !after_blank && is_wrapped_as_bullet(scanner, &last, &line)
            }
            // A heading that has slipped in by a space is still left of the item's text.
            None if line.indent < first.indent + bullet.width.min(4)
                && line.text.starts_with("##")
                && scan_prefixed(line.text).is_some() =>
            {
                false
            }
            None if line.indent > margin => {
                !(after_blank && is_outdented_title(scanner, &first, bullet, &line))
            }
            None => !after_blank && continues_lazily(scanner, &last, &line),
        };
        if !belongs {
            break;
        }
        if after_blank && before_stray.is_none() && is_stray(scanner, &last, &line) {
            before_stray = Some(last);
        }
        last = match scan_fence(line.text) {
            Some(fence) => fence_in_item(scanner, fence, line, margin),
            None => raw_html_in_item(scanner, line),
        };
        scanner.definitions.extend(scan_definition(line.text));
        (position, after_blank) = (last.next, false);
    }
    // A credit at the very end shows that all of it is one note.
    match before_stray.filter(|cut| ends_with_credit(cut.text) || !ends_with_credit(last.text)) {
        Some(cut) => {
            scanner.strays_checked_until = last.next;
            cut
        }
        None => last,
    }
}

fn fence_in_item<'a>(
    scanner: &mut Scanner<'a, '_>,
    fence: super::raw::Fence<'_>,
    opener: Line<'a>,
    margin: usize,
) -> Line<'a> {
    // Sloppy files leave a fence's content unindented, so only a sure sign ends the search.
    let ends_item = |line: &Line<'_>| {
        line.indent <= margin + 1
            && (line.text.starts_with("##")
                || scan_bullet(line.text).is_some() && ends_with_credit(line.text))
    };
    let mut left_item = false;
    let close = fence.find_close(scanner.source, opener.next, |line| {
        left_item |= !line.is_blank() && line.indent <= margin && scan_bullet(line.text).is_some();
        ends_item(line) && line.indent <= margin.max(1)
            || left_item && line.indent == 0 && scan_prefixed(line.text).is_some()
    });
    close.unwrap_or_else(|| {
        scanner.report_unclosed("unclosed-fence", "code fence", &opener);
        opener
    })
}

/// The line on which the comment or `<pre>` that starts `line` ends.
fn raw_html_in_item<'a>(scanner: &mut Scanner<'a, '_>, line: Line<'a>) -> Line<'a> {
    match scanner.raw_html.scan(scanner.source, &line) {
        Some(RawEnd::At(end, _)) => {
            lines(scanner.source, line.start).find(|last| last.next > end).unwrap_or(line)
        }
        _ => line,
    }
}

/// In a fragment of Kubernetes' old format, the wrapped lines of a note whose start is cut off.
fn is_wrapped_as_bullet(scanner: &Scanner<'_, '_>, previous: &Line<'_>, line: &Line<'_>) -> bool {
    let is_wrapped =
        |line: &Line<'_>| line.indent == 4 && line.text.starts_with("* ") && at(line.text, 2) != b' ';
    scanner.in_fragment
        && is_wrapped(previous)
        && is_wrapped(line)
        && !ends_with_credit(previous.text)
        && continues_sentence(previous.text, &line.text[2..])
}

/// Plain-text files set titles further in than the ticket numbers, or even the bullets, in their margin.
fn is_outdented_title(
    scanner: &mut Scanner<'_, '_>,
    first: &Line<'_>,
    bullet: Bullet,
    line: &Line<'_>,
) -> bool {
    is_signature(line.text)
        || (bullet.marker == Marker::Ticket || line.indent <= first.indent) && scanner.is_title(line)
        || line.indent == scanner.release_indent && (scanner.title)(line.text) == Some(Title::Release)
}

/// Whether an unindented line goes on with the item above it.
fn continues_lazily(scanner: &mut Scanner<'_, '_>, previous: &Line<'_>, line: &Line<'_>) -> bool {
    let next = Line::at(scanner.source, line.next);
    let is_underlined =
        next.is_some_and(|next| next.text.len() > 3 && scan_underline(line.text, next.text).is_some());
    let leads_list = line.text.ends_with(':')
        && at(line.text, 0).is_ascii_uppercase()
        && line.text.len() < 40
        && next.is_some_and(|next| scan_bullet(next.text).is_some())
        && !continues_sentence(previous.text, line.text);
    let is_other_block = scan_fence(line.text).is_none() && scanner.starts_block(line);
    !(is_underlined
        || leads_list
        || is_other_block
        || ends_with_credit(previous.text) && !is_only_credit(line.text)
        || scanner.interrupts(previous, line)
        || scanner.in_fragment
            && !is_text(judge(line.text))
            && !previous.text.ends_with(':')
            && scan_fence(line.text).is_none())
}

/// In a paste, what is indented under a note is often a piece of something else.
fn is_stray(scanner: &Scanner<'_, '_>, previous: &Line<'_>, line: &Line<'_>) -> bool {
    if !scanner.in_fragment
        || line.start < scanner.strays_checked_until
        || previous.text.ends_with(':')
        || scan_fence(line.text).is_some()
    {
        return false;
    }
    let end = lines(scanner.source, line.start)
        .take(12)
        .take_while(|line| !line.is_blank())
        .last()
        .map_or(line.end(), |last| last.end());
    let is_cut_off = ends_with_credit(previous.text) && at(line.text, 0).is_ascii_lowercase();
    is_cut_off || !is_text(judge(&scanner.source[line.start..end]))
}
