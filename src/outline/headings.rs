//! What a heading starts: a release, a section, a topic or an advisory.

use super::advisory::{advisory, is_advisory};
use super::builder::{Builder, Last};
use super::conventions::Certainty;
use super::date_line::take_date_line;
use super::draft::Form;
use super::meaning::{Meaning, Purpose};
use super::prose::paragraph;
use super::release::Setting;
use crate::markup::block::content::{is_pointer, is_text, judge};
use crate::markup::block::line::starts_with_change_word;
use crate::markup::block::{Block, Shape, Title};
use crate::text::scan::starts_with_any;
use crate::types::Span;
use crate::version::find::find_version;

/// Returns how many of the `following` blocks it took as well.
pub(super) fn heading(
    out: &mut Builder<'_>,
    block: Block,
    level: u8,
    title: Span,
    following: &[Block],
) -> usize {
    let title = out.text(title);
    let setting = Setting::Marked { level };
    let known = out.titles.read(title).recall(title);
    let release = if known.is_some() { None } else { out.titles.release() };
    if let Some(heading) = &release
        && out.last == Last::ReleaseHeading
        && out.open.is_dated_by(heading, level)
    {
        out.open.date = heading.date;
        out.open.extend_heading(block.span);
        return 0;
    }
    let names_release = release.is_some();
    let is_subtitle =
        release.as_ref().is_some_and(|release| release.free_words == 0 && out.open.is_named_by(release));
    if release.is_some_and(|release| out.try_release(release, setting, block.span)) {
        return 0;
    }
    let name = out.titles.name();
    let mut meaning = known
        .unwrap_or_else(|| if names_release { out.titles.meaning() } else { out.titles.remember(title) });
    let is_first = out.open.setting.is_none() && out.open.is_empty() && out.sections.is_empty();
    out.sections.close(level);
    out.last = Last::Other;
    let next = following.iter().find(|next| !matches!(next.shape, Shape::Hidden(_)));
    // Where two files were joined, the second one's title stands above its releases.
    let heads_releases = || {
        next.is_some_and(|next| {
            matches!(next.shape, Shape::Heading { title, .. } if find_version(out.text(title)).is_some())
        })
    };
    if name.is_empty()
        || meaning.words <= 2 && heads_releases() && out.titles.is_document_title()
        || is_subtitle && meaning.kind.is_none()
        || is_first
            && (out.titles.is_document_title() || level == 1 && !meaning.is_category)
            && !is_advisory(&name)
    {
        return 0;
    }
    if is_advisory(&name)
        && next.is_some_and(|next| next.shape != Shape::Item || out.sections.current().security.is_some())
    {
        return advisory(out, block, level, following);
    }
    let is_childless = next.is_none_or(|next| match next.shape {
        Shape::Heading { level: next, .. } => next <= level,
        shape => shape == Shape::Code,
    });
    let is_topic = !meaning.is_category
        && !starts_with_any(&name, &["SIG ", "SIG-"])
        && out.sections.purpose() != Purpose::Contributors
        && meaning.purpose != Purpose::Contributors
        && (next.is_some_and(|next| is_topic_prose(out, next))
            || is_childless && is_whole_note(out, &name, meaning));
    if is_topic {
        // Its own title may declare it breaking, but only names a kind by chance.
        meaning.kind = None;
        if meaning.breaking {
            out.sections.push(level, name.clone(), meaning);
        }
        out.add_note(block.span, Form::Topic);
        out.sections.push(level, name, meaning);
    } else {
        out.sections.push(level, name, meaning);
        out.last = Last::SectionHeading;
    }
    0
}

/// A heading with nothing under it says all that it has to say itself.
fn is_whole_note(out: &Builder<'_>, name: &str, meaning: Meaning) -> bool {
    out.sections.any(|_, above| above.breaking || above.kind.is_some() && meaning.words > 2)
        || meaning.words > 2 && starts_with_change_word(name)
        || meaning.words > 4 && !out.titles.is_document_title() && !out.titles.is_only_links()
}

fn is_topic_prose(out: &Builder<'_>, block: &Block) -> bool {
    let text = out.text(block.span);
    matches!(block.shape, Shape::Paragraph | Shape::Quote)
        && is_text(judge(text))
        && !is_pointer(text)
        && text.split_ascii_whitespace().nth(3).is_some()
}

/// A line with no heading syntax that reads like a release or a category.
pub(super) fn title_line(out: &mut Builder<'_>, block: Block, following: &[Block]) -> usize {
    if take_date_line(out, block.span) {
        return 0;
    }
    let line = out.text(block.span);
    let next = following.first();
    if let Some(mut release) = out.titles.read(line).release().filter(|release| !release.needs_markup) {
        release.heads_list = next.is_some_and(|next| next.shape == Shape::Item);
        // A first "Widget 2.0" needs notes under it to count.
        let is_doubtful = release.certainty != Certainty::Sure
            && !(release.announced
                && (release.package.is_some() || line.ends_with(':'))
                && out.open.is_empty())
            && out.open.setting.is_none()
            && !next.is_some_and(|next| {
                matches!(next.shape, Shape::Item | Shape::Title)
                    || starts_with_change_word(out.text(next.span))
            });
        if !is_doubtful && out.try_release(release, Setting::Line { indent: block.indent }, block.span) {
            return 0;
        }
        if !out.titles.meaning().is_category {
            return paragraph(out, Block { shape: Shape::Paragraph, ..block }, following);
        }
    }
    let meaning = out.titles.meaning();
    if out.open.setting.is_none() && out.open.is_empty() && out.titles.is_document_title() {
        return 0;
    }
    // "Bug fixes" may be all that a release has to say.
    let is_last = next.is_none_or(|next| match next.shape {
        Shape::Heading { .. } => true,
        Shape::Title => out.titles.test(&out.source[next.span.range()]) == Some(Title::Release),
        _ => false,
    });
    if is_last
        && (meaning.kind.is_some() || meaning.breaking)
        && !line.ends_with(':')
        && out.open.has_only_intro()
    {
        out.add_note(block.span, Form::Prose);
    } else {
        out.label(line, meaning);
    }
    0
}
