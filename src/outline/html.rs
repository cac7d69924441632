//! Notes written in HTML, as in the body of Dependabot's pull requests.

use super::titles::MAX_LINE_BYTES;
use super::{Form, Last, Walker};
use crate::markup::block::line::lines;
use crate::text::scan::{contains, head, starts_with_any};
use crate::types::{Content, Span};

impl Walker<'_> {
    /// Takes each `<li>` and `<p>` that starts a line for a note. Markup may also have strayed into a paste, so it
    /// has to stand right under a heading, or in a release whose own heading is HTML.
    pub(super) fn try_html_notes(&mut self, block: Span) -> bool {
        let Some(heading) = self.open.draft.release.heading else { return false };
        let is_placed = matches!(self.last, Last::ReleaseHeading | Last::SectionHeading)
            && starts_with_any(self.text(block), &["<ul>", "<ol>", "<p>"]);
        if !is_placed && !contains(head(self.text(heading), MAX_LINE_BYTES), "</h") {
            return false;
        }
        let (mut open_items, mut in_paragraph) = (0usize, false);
        for line in lines(&self.source[..block.end], block.start) {
            let (text, span) = (line.text, Span { start: line.start, end: line.end() });
            let is_item = text.starts_with("<li>");
            if open_items > 0 || in_paragraph {
                self.extend_note(span);
            } else if is_item {
                self.add_note(span, Form::Item);
            } else if text.starts_with("<p>") && !starts_with_any(text, &["<p><strong>full changelog"]) {
                in_paragraph = true;
                self.add_note(span, if self.is_introducing(&text[3..]) { Form::Intro } else { Form::Prose });
            } else {
                self.skip(span, Content::Markup);
            }
            open_items = (open_items + usize::from(is_item)).saturating_sub(contains(text, "</li>").into());
            in_paragraph &= !contains(text, "</p>");
        }
        true
    }
}
