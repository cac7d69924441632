//! A security advisory under a heading of its own.

use super::builder::{Builder, Last};
use super::conventions::Certainty;
use super::draft::{Form, NoteSource};
use super::meaning::Purpose;
use super::sections::rank;
use crate::markup::block::line::ends_with_credit;
use crate::markup::block::{Block, Shape};
use crate::text::scan::{find_word, has_digit, head, starts_with_any};
use crate::types::{Content, Span};

/// An advisory's own headings are often set at its level, so only a category or another advisory ends it.
pub(super) fn advisory(out: &mut Builder<'_>, block: Block, level: u8, following: &[Block]) -> usize {
    // "This release fixes these vulnerabilities:" is no note of its own.
    let source = out.source;
    let is_lead_in = |note: &mut NoteSource| {
        let text = &source[note.span.range()];
        matches!(note.form, Form::Prose | Form::Aside)
            && text.ends_with(':')
            && text.len() < 120
            && !has_digit(text)
    };
    if let Some(lead_in) = out.open.draft.notes.pop_if(is_lead_in) {
        out.skip(lead_in.span, Content::Prose);
    }
    let in_security_section = out.sections.current().security.is_some();
    let mut taken = 0;
    for next in following {
        let ends_advisory = match next.shape {
            Shape::Heading { level: next_level, title } => {
                let title = out.text(title);
                let titles = out.titles.read(title);
                let meaning = titles.meaning();
                let is_category = meaning.is_category && meaning.purpose == Purpose::Notes;
                next_level < level
                    || is_advisory(titles.text())
                    || titles.release().is_some_and(|release| release.certainty == Certainty::Sure)
                    || next_level == level && (is_category || !in_security_section)
            }
            Shape::Title if level >= rank::LOUD_LABEL => {
                let title = out.text(next.span);
                out.titles.read(title).meaning().purpose == Purpose::Notes
            }
            Shape::Item => ends_with_credit(out.text(next.span)),
            _ => level >= rank::LOUD_LABEL && is_advisory(out.text(next.span)),
        };
        if ends_advisory {
            break;
        }
        taken += 1;
    }
    let end = following[..taken]
        .iter()
        .rfind(|last| !matches!(last.shape, Shape::Hidden(_)))
        .map_or(block.span.end, |last| last.span.end);
    out.add_note(Span { start: block.span.start, end }, Form::Advisory);
    out.last = Last::Other;
    following[..taken].iter().take_while(|inside| inside.span.end <= end).count()
}

/// An advisory copied from a page, whose heading is now a line like any other.
pub(super) fn try_bare_advisory(out: &mut Builder<'_>, block: Block, following: &[Block]) -> Option<usize> {
    let lists_versions =
        |next: &Block| find_word(head(out.text(next.span), 4000), "affected versions").is_some();
    let is_bare = is_advisory(out.text(block.span))
        && core::iter::once(&block).chain(following).take(4).any(lists_versions);
    is_bare.then(|| advisory(out, block, rank::LABEL, following))
}

/// "CVE-2024-0001: …" or "[GHSA-…] …".
pub(super) fn is_advisory(title: &str) -> bool {
    starts_with_any(title.trim_start_matches(['[', '(']), &["CVE-1", "CVE-2", "GHSA-"])
}
