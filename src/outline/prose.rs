//! What a paragraph is: a date, a label, an introduction, a note, several notes, or stray text.

use alloc::rc::Rc;

use super::advisory::try_bare_advisory;
use super::bare::{bare_lines, has_lost_its_bullets};
use super::builder::{Builder, Last};
use super::conventions::{Certainty, ReleaseHeading};
use super::date_line::take_date_line;
use super::draft::Form;
use super::examples::try_example;
use super::html::try_html_notes;
use super::meaning::Purpose;
use super::release::Setting;
use super::sections::rank;
use super::tables::listing;
use super::titles::ends_with_colon;
use crate::markup::block::content::{is_bare_name, is_pointer, is_text, judge};
use crate::markup::block::line::{Line, ends_with_credit, is_only_credit, starts_with_change_word};
use crate::markup::block::{Block, Shape};
use crate::text::scan::{at, has_word, head, starts_with_any};
use crate::types::{Content, Skipped, Span};
use crate::version::find::find_version;

/// Returns how many of the `following` blocks it took as well.
pub(super) fn paragraph(out: &mut Builder<'_>, mut block: Block, following: &[Block]) -> usize {
    let Some(first) = Line::at(&out.source[..block.span.end], block.span.start) else { return 0 };
    if take_date_line(out, Span { start: first.start, end: first.end() }) {
        let Some(second) = Line::at(&out.source[..block.span.end], first.next) else { return 0 };
        block.span.start = second.start;
    }
    if let Some(taken) =
        try_bare_advisory(out, block, following).or_else(|| try_cut_off_note(out, block, following))
    {
        return taken;
    }
    let text = out.text(block.span);
    if try_example(out, block, text, following.first()) || try_announcement(out, block) {
        return 0;
    }
    if starts_with_any(text, &["</details"]) {
        out.sections.close(rank::LOUD_LABEL);
    }
    if is_asciidoc_attribute(text) {
        out.skipped.push(Skipped { content: Content::Markup, span: block.span });
        return 0;
    }
    if text.starts_with('<') && block.shape == Shape::Paragraph && try_html_notes(out, block.span) {
        return 0;
    }
    let is_credited = text.split('\n').any(ends_with_credit);
    let is_short_line = text.len() < 400 && !text.contains('\n');
    let list = following.first().filter(|next| next.shape == Shape::Item);
    close_finished_label(out, block);
    if try_late_credit(out, block.span) || is_short_line && !is_credited && try_label(out, block, list) {
        return 0;
    }
    let is_listing = !matches!(out.sections.purpose(), Purpose::Notes | Purpose::KnownIssues);
    if is_listing
        && !is_credited
        && !starts_with_change_word(text)
        && (out.sections.purpose() == Purpose::Contributors || !text.contains("release"))
    {
        listing(out, block.span);
    } else if is_pointer(text)
        || is_short_line && refers_to_changelog(text)
        || is_short_line && !text.starts_with('<') && out.titles.read(text).is_only_links()
    {
        // A link may be all that "Breaking changes" holds.
        if out.awaits_warning() && !is_pointer(text) {
            out.add_note(block.span, Form::Prose)
        } else {
            out.skip(block.span, Content::Prose)
        }
    } else if block.shape == Shape::Paragraph
        && !out.is_guide()
        && has_lost_its_bullets(out, text, is_credited)
    {
        bare_lines(out, block);
    } else {
        prose(out, block, list.is_some());
    }
    0
}

/// "This file lists what is new in widget-5.2", at the top of a file or under a rule.
fn try_announcement(out: &mut Builder<'_>, block: Block) -> bool {
    const CUES: &[&str] = &["this version, ", "added to ", "new in ", "changes in "];
    let text = head(out.text(block.span), 200);
    if !text.starts_with("This ") || out.document.version.is_some() {
        return false;
    }
    let above = out.source[..block.span.start].trim_ascii_end();
    let is_placed =
        above.is_empty() || above.ends_with("----") && out.open.setting == Some(Setting::Line { indent: 0 });
    let named = CUES.iter().find_map(|cue| text.split_once(cue)?.1.split_ascii_whitespace().next());
    let Some(name) = named.filter(|name| is_placed && find_version(name).is_some()) else { return false };
    let release = out.titles.read(name.trim_end_matches([',', '.'])).release();
    release.is_some_and(|release| {
        out.try_release(
            ReleaseHeading { certainty: Certainty::Sure, announced: true, ..release },
            Setting::Line { indent: 0 },
            block.span,
        )
    })
}

/// A sentence that led into a list, or a label such as "Images:", ends with that list.
fn close_finished_label(out: &mut Builder<'_>, block: Block) {
    let lists_files = out.sections.purpose() == Purpose::Downloads && out.last != Last::SectionHeading;
    match out.sections.innermost_rank() {
        Some(rank::LEAD_IN) if block.indent < 2 => out.sections.close(rank::LEAD_IN),
        Some(label @ (rank::LOUD_LABEL | rank::LABEL)) if lists_files => out.sections.close(label),
        _ => {}
    }
}

/// In a paste, the paragraphs of a note whose bullet is cut off run on, indented, to its credit.
fn try_cut_off_note(out: &mut Builder<'_>, block: Block, following: &[Block]) -> Option<usize> {
    const MAX_PARAGRAPHS: usize = 8;
    let text = out.text(block.span);
    let is_cut_off = out.open.setting.is_none() && (block.indent >= 2 || at(text, 0).is_ascii_lowercase());
    if !is_cut_off || ends_with_credit(text) || !is_text(judge(text)) {
        return None;
    }
    let mut rest = following.iter().take(MAX_PARAGRAPHS).take_while(|next| next.indent == 2);
    let last = rest.position(|next| ends_with_credit(out.text(next.span)))?;
    (following[last].shape != Shape::Item).then(|| {
        out.add_note(Span { start: block.span.start, end: following[last].span.end }, Form::Prose);
        last + 1
    })
}

/// A bullet's further paragraphs may be left unindented; then the reference at their end shows whose they are.
fn try_late_credit(out: &mut Builder<'_>, span: Span) -> bool {
    let text = out.text(span);
    if !ends_with_ref(text) {
        return false;
    }
    let section = out.sections.current();
    let Some(note) = out.open.draft.notes.last().filter(|note| Rc::ptr_eq(&note.section, &section)) else {
        return false;
    };

    let goes_on = out.open.setting.is_some() && out.last == Last::Note && note.form == Form::Item;
    let start = note.span.start;
    if !(is_only_credit(text) || goes_on) || ends_with_ref(out.text(note.span)) {
        return false;
    }
    while out.skipped.pop_if(|skipped| skipped.span.start > start).is_some() {}
    out.extend_note(span);
    out.last = Last::Note;
    true
}

/// A short line that names the list under it: `Platform support:`, `**Kubelet**`, `[ A. Author ]`.
fn try_label(out: &mut Builder<'_>, block: Block, list: Option<&Block>) -> bool {
    let line = out.text(block.span);
    if list.is_none() && !line.ends_with(':') {
        return false;
    }
    let titles = out.titles.read(line);
    let (text, meaning) = (titles.text(), titles.meaning());
    let has_colon = ends_with_colon(text);
    let names_people = meaning.purpose == Purpose::Contributors && has_colon && meaning.words <= 6;
    if block.shape != Shape::Paragraph || meaning.words == 0 || list.is_none() && !names_people {
        return false;
    }
    let is_name = meaning.words <= if meaning.breaking && text.ends_with("hanges") { 7 } else { 4 }
        && !text.ends_with(['.', '!'])
        && !text.ends_with('。')
        && !text.contains(['#', '@', '<'])
        && !titles.is_only_links();
    // Plain-text files show a label by nothing but its place.
    let is_plain_text = matches!(out.open.setting, Some(Setting::Line { .. }))
        || list.is_some_and(|list| list.indent > block.indent + 2);
    let is_label = is_name
        && (has_colon
            || titles.is_set_off()
            || meaning.breaking
            || is_plain_text && !starts_with_change_word(text))
        || names_people;
    let is_lead_in = has_colon && meaning.words <= 14 && !text.contains(". ");
    let lists_names = list.is_some_and(|list| is_bare_name(&out.source[list.span.range()]))
        && judge(text) == Content::Change;
    let goes_on_with_topic = !is_label && out.last_note().is_some_and(|note| note.form == Form::Topic);
    if !(is_label || is_lead_in) || lists_names || goes_on_with_topic {
        return false;
    }
    if !is_label && !meaning.breaking {
        out.add_note(block.span, Form::LeadIn);
    }
    out.label(block.span, meaning);
    true
}

fn prose(out: &mut Builder<'_>, block: Block, leads_list: bool) {
    let text = out.text(block.span);
    let content = if block.shape == Shape::Quote { Content::Change } else { judge(text) };
    // Within a release, a sentence is one however many symbols it quotes.
    let is_sentence = (out.open.setting.is_some() || out.is_guide())
        && at(text, 0).is_ascii_alphabetic()
        && text.ends_with('.');
    let content = if content == Content::Code && is_sentence { Content::Change } else { content };
    if !is_text(content) {
        out.stray(block, content);
        return;
    }
    let section = out.sections.current();
    let is_warning_section = section.breaking.is_some() || section.security.is_some() || section.known_issues;
    let previous = out.last_note().map(|note| (note.form, ends_with_credit(out.text(note.span))));
    // The wrapped lines of a bullet whose start is cut off keep their indent.
    let is_cut_off = out.open.setting.is_none()
        && (2..=8).contains(&block.indent)
        && !out.source[..block.span.start].ends_with('\t');
    let lists_names = leads_list && text.ends_with(':') && content == Content::Change;
    let form = match previous {
        Some((Form::Topic, false)) => return out.extend_note(block.span),
        // Generators leave the further paragraphs of a breaking change unindented.
        Some((Form::Item, false)) if section.breaking.is_some() && !leads_list => {
            return out.extend_note(block.span);
        }
        _ if out.is_introducing(text) && !lists_names => Form::Intro,
        _ if block.shape == Shape::Quote || starts_with_any(text, &["thanks ", "thank you"]) => Form::Aside,
        _ if leads_list && text.ends_with(':') && !lists_names => Form::Aside,
        _ if content == Content::Change
            // A bold sentence heads a topic, whatever its wording.
            || text.starts_with("**") && leads_list && out.open.setting.is_some()
            || is_cut_off
            || is_warning_section
            || out.is_guide() && !out.sections.is_empty() =>
        {
            Form::Prose
        }
        _ if matches!(previous, Some((Form::Item, _)))
            || starts_with_any(text, &["see ", "for details", "for more"]) =>
        {
            Form::Aside
        }
        _ if out.last == Last::SectionHeading || out.open.setting.is_some() => Form::Prose,
        _ if matches!(previous, Some((Form::Prose, _))) && section.kind.is_some() => Form::Prose,
        _ if !out.sections.is_empty() => Form::Aside,
        _ => return out.skip(block.span, Content::Prose),
    };
    out.add_note(block.span, form);
}

/// "Please refer to the changelog for details", and no more.
fn refers_to_changelog(text: &str) -> bool {
    starts_with_any(text, &["please refer to", "please see", "refer to", "see "])
        && has_word(text, "changelog")
        && text.split(' ').nth(10).is_none()
        && !has_word(text, "breaking")
}

/// `[[anchor]]` or `[discrete]`, which stand above a heading.
fn is_asciidoc_attribute(text: &str) -> bool {
    starts_with_any(text, &["[[", "[float]", "[discrete]"])
        && text.ends_with(']')
        && !text.contains([' ', '('])
}

/// It ends with a link to a pull request or issue, or with a credit.
fn ends_with_ref(text: &str) -> bool {
    let tail = &text.as_bytes()[text.len().saturating_sub(160)..];
    let is_ref = |window: &[u8]| matches!(window, [b'[' | b'(', b'#', b'0'..=b'9', _] | b"[GH-");
    text.ends_with([')', ']']) && tail.windows(4).any(is_ref) || ends_with_credit(text)
}
