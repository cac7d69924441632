//! Notes written in HTML, as in the body of Dependabot's pull requests.

use super::builder::{Builder, Last};
use super::draft::Form;
use super::titles::MAX_LINE_BYTES;
use crate::markup::block::line::lines;
use crate::text::scan::{head, starts_with_any};
use crate::types::{Content, Span};

/// Takes each `<li>` and `<p>` that starts a line for a note. Markup may also have strayed into a paste, so it
/// has to stand right under a heading, or in a release whose own heading is HTML.
pub(super) fn try_html_notes(out: &mut Builder<'_>, block: Span) -> bool {
    let Some(heading) = out.open.draft.release.heading else { return false };
    let is_placed = matches!(out.last, Last::ReleaseHeading | Last::SectionHeading)
        && starts_with_any(out.text(block), &["<ul>", "<ol>", "<p>"]);
    if !is_placed && !head(out.text(heading), MAX_LINE_BYTES).contains("</h") {
        return false;
    }
    let (mut open_items, mut in_paragraph) = (0usize, false);
    for line in lines(&out.source[..block.end], block.start) {
        let (text, span) = (line.text, Span { start: line.start, end: line.end() });
        let is_item = text.starts_with("<li>");
        if open_items > 0 || in_paragraph {
            out.extend_note(span);
        } else if is_item {
            out.add_note(span, Form::Item);
        } else if text.starts_with("<p>") && !starts_with_any(text, &["<p><strong>full changelog"]) {
            in_paragraph = true;
            out.add_note(span, if out.is_introducing(&text[3..]) { Form::Intro } else { Form::Prose });
        } else {
            out.skip(span, Content::Markup);
        }
        open_items = (open_items + usize::from(is_item)).saturating_sub(text.contains("</li>").into());
        in_paragraph &= !text.contains("</p>");
    }
    true
}
