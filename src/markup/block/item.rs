//! How far a list item runs.

use super::heading::{scan_prefixed, scan_underline};
use super::line::{
    Bullet, Line, Marker, continues_sentence, ends_with_credit, is_rule, is_signature, lines, scan_bullet,
};
use super::raw::{RawEnd, scan_fence};
use super::{Scanner, Title};
use crate::content::{is_text, judge};
use crate::markup::definitions::scan_definition;
use crate::text::scan::at;

impl<'a> Scanner<'a, '_> {
    /// The last line of the item that starts at `first`.
    pub(super) fn item_end(&mut self, first: Line<'a>, bullet: Bullet) -> Line<'a> {
        // Generators indent the siblings of a list's first item by one space.
        let is_shifted = first.indent == 1 || first.start == self.shifted_sibling;
        let margin = if is_shifted { 0 } else { first.indent };
        let (mut last, mut position, mut after_blank) = (first, first.next, false);
        let mut before_stray = None;
        if let Some(fence) = scan_fence(&first.text[bullet.width..]) {
            last = self.fence_in_item(fence, first, margin);
            position = last.next;
        }
        while let Some(line) = Line::at(self.source, position) {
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
                    self.shifted_sibling = line.start;
                    false
                }
                Some(_) if is_rule(line.text) => line.indent > margin + 1,
                Some(_) => {
                    let is_under_label = line.indent > first.indent
                        && first.text.ends_with(':')
                        && at(line.text, 0) != at(first.text, 0);
                    line.indent > margin + 1
                        || is_under_label
                        || !after_blank && self.is_wrapped_as_bullet(&last, &line)
                }
                None if line.indent > margin => {
                    !(after_blank && self.is_outdented_title(&first, bullet, &line))
                }
                None => !after_blank && self.continues_lazily(&last, &line),
            };
            if !belongs {
                break;
            }
            if after_blank && before_stray.is_none() && self.is_stray(&last, &line) {
                before_stray = Some(last);
            }
            last = match scan_fence(line.text) {
                Some(fence) => self.fence_in_item(fence, line, margin),
                None => self.raw_html_in_item(line),
            };
            self.definitions.extend(scan_definition(line.text));
            (position, after_blank) = (last.next, false);
        }
        // A credit at the very end shows that all of it is one note.
        match before_stray.filter(|cut| ends_with_credit(cut.text) || !ends_with_credit(last.text)) {
            Some(cut) => {
                self.strays_checked_until = last.next;
                cut
            }
            None => last,
        }
    }

    fn fence_in_item(&mut self, fence: super::raw::Fence<'_>, opener: Line<'a>, margin: usize) -> Line<'a> {
        // Sloppy files leave a fence's content unindented, so only a sure sign ends the search.
        let ends_item = |line: &Line<'_>| {
            line.indent <= margin + 1
                && (line.text.starts_with("##")
                    || scan_bullet(line.text).is_some() && ends_with_credit(line.text))
        };
        let mut left_item = false;
        let close = fence.find_close(self.source, opener.next, |line| {
            left_item |= !line.is_blank() && line.indent <= margin && scan_bullet(line.text).is_some();
            ends_item(line) && line.indent <= margin.max(1)
                || left_item && line.indent == 0 && scan_prefixed(line.text).is_some()
        });
        close.unwrap_or_else(|| {
            self.report_unclosed("unclosed-fence", "code fence", &opener);
            opener
        })
    }

    /// The line on which the comment or `<pre>` that starts `line` ends.
    fn raw_html_in_item(&mut self, line: Line<'a>) -> Line<'a> {
        match self.raw_html.scan(self.source, &line) {
            Some(RawEnd::At(end, _)) => {
                lines(self.source, line.start).find(|last| last.next > end).unwrap_or(line)
            }
            _ => line,
        }
    }

    /// In a fragment of Kubernetes' old format, the wrapped lines of a note whose start is cut off.
    fn is_wrapped_as_bullet(&self, previous: &Line<'_>, line: &Line<'_>) -> bool {
        let is_wrapped =
            |line: &Line<'_>| line.indent == 4 && line.text.starts_with("* ") && at(line.text, 2) != b' ';
        self.in_fragment
            && is_wrapped(previous)
            && is_wrapped(line)
            && !ends_with_credit(previous.text)
            && continues_sentence(previous.text, &line.text[2..])
    }

    /// Plain-text files set titles further in than the ticket numbers, or even the bullets, in their margin.
    fn is_outdented_title(&mut self, first: &Line<'_>, bullet: Bullet, line: &Line<'_>) -> bool {
        is_signature(line.text)
            || (bullet.marker == Marker::Ticket || line.indent <= first.indent) && self.is_title(line)
            || line.indent == self.release_indent && (self.title)(line.text) == Some(Title::Release)
    }

    /// Whether an unindented line goes on with the item above it.
    fn continues_lazily(&mut self, previous: &Line<'_>, line: &Line<'_>) -> bool {
        let next = Line::at(self.source, line.next);
        let is_underlined =
            next.is_some_and(|next| next.text.len() > 3 && scan_underline(line.text, next.text).is_some());
        let leads_list = line.text.ends_with(':')
            && at(line.text, 0).is_ascii_uppercase()
            && line.text.len() < 40
            && next.is_some_and(|next| scan_bullet(next.text).is_some())
            && !continues_sentence(previous.text, line.text);
        let is_other_block = scan_fence(line.text).is_none() && self.starts_block(line);
        !(is_underlined
            || leads_list
            || is_other_block
            || ends_with_credit(previous.text)
            || self.interrupts(previous, line)
            || self.in_fragment
                && !is_text(judge(line.text))
                && !previous.text.ends_with(':')
                && scan_fence(line.text).is_none())
    }

    /// In a paste, what is indented under a note is often a piece of something else.
    fn is_stray(&self, previous: &Line<'_>, line: &Line<'_>) -> bool {
        if !self.in_fragment
            || line.start < self.strays_checked_until
            || previous.text.ends_with(':')
            || scan_fence(line.text).is_some()
        {
            return false;
        }
        let end = lines(self.source, line.start)
            .take(12)
            .take_while(|line| !line.is_blank())
            .last()
            .map_or(line.end(), |last| last.end());
        let is_cut_off = ends_with_credit(previous.text) && at(line.text, 0).is_ascii_lowercase();
        is_cut_off || !is_text(judge(&self.source[line.start..end]))
    }
}
