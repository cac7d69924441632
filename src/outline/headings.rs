//! What a heading starts: a release, a section, a topic or an advisory.

use super::advisory::{advisory, is_advisory};
use super::builder::{Builder, Last};
use super::conventions::{Certainty, ReleaseHeading};
use super::date_line::take_date_line;
use super::draft::Form;
use super::examples::{is_example_label, try_example};
use super::meaning::{Meaning, Purpose};
use super::prose::paragraph;
use super::release::Setting;
use super::unread;
use crate::markup::block::content::{is_pointer, is_text, judge};
use crate::markup::block::line::starts_with_change_word;
use crate::markup::block::{Block, Shape, Title};
use crate::text::scan::{has_digit, head, starts_with_any};
use crate::types::{Content, Span};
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
    let known = out.titles.read(title).recall(title);
    let Some(mut release) = known.is_none().then(|| out.titles.release()).flatten() else {
        let meaning = known.unwrap_or_else(|| out.titles.remember(title));
        if out.open.level() == Some(level) && !meaning.is_category && unread::resembles_release(out) {
            unread::report(out, block.span);
        }
        return section(out, block, level, meaning, following);
    };
    if out.last == Last::ReleaseHeading && out.open.is_dated_by(&release, level) {
        out.open.date = release.date;
        out.open.extend_heading(block.span);
        return 0;
    }
    release.package_recurs = package_recurs(out, &release, block.shape, following);
    let is_subtitle =
        release.free_words == 0 && out.open.is_named_by(&release) && release.certainty != Certainty::Guide;
    let is_comment = release.is_sentence && level == 1 && !out.is_at_top();
    let is_doubtful = out.open.level() == Some(level) && unread::may_be_lost_release(out, &release);
    if out.try_release(release, Setting::Marked { level }, block.span) {
        return 0;
    }
    let meaning = out.titles.meaning();
    if is_comment && out.open.level() != Some(1) {
        return out.stray(block, Content::Code);
    } else if is_subtitle && meaning.kind.is_none() && !meaning.breaking {
        out.sections.close(level);
        out.last = Last::Other;
        return 0;
    } else if is_doubtful {
        unread::report(out, block.span);
    }
    section(out, block, level, meaning, following)
}

/// A heading that is no release's: the file's title, an advisory, a note, or the name of the notes under it.
fn section(
    out: &mut Builder<'_>,
    block: Block,
    level: u8,
    mut meaning: Meaning,
    following: &[Block],
) -> usize {
    let name = out.titles.name();
    let next = following.iter().find(|next| !matches!(next.shape, Shape::Hidden(_)));
    if !meaning.is_category && try_example(out, block, &name, next) {
        return 0;
    }
    let is_first = out.is_at_top() && out.closed.is_empty();
    out.sections.close_before(level, meaning, out.last == Last::SectionHeading);
    out.last = Last::Other;
    let heads_releases = |out: &Builder<'_>| {
        next.is_some_and(|next| matches!(next.shape, Shape::Heading { title, .. } if find_version(out.text(title)).is_some()))
    };
    // Where two files were joined, the second one's title stands above its releases.
    let is_later_title = out.open.level().is_some_and(|own| level < own) && heads_releases(out);
    if is_later_title || is_first && (level == 1 || !meaning.is_category) {
        out.document.read_title(&name, meaning, is_first);
        out.accounted.extend((meaning.breaking && heads_releases(out)).then_some(block.span));
    } else if level == 1 {
        out.document.breaking = None;
    }
    let is_title = is_first
        && !meaning.breaking
        && !is_advisory(&name)
        && (out.titles.is_document_title() || level == 1 && (!meaning.is_category || out.document.is_guide));
    if name.is_empty()
        || is_title
        || meaning.words <= 2 && heads_releases(out) && out.titles.is_document_title()
    {
        return 0;
    }
    if is_advisory(&name)
        && next.is_some_and(|next| next.shape != Shape::Item || out.sections.current().security.is_some())
    {
        return advisory(out, block, level, following);
    }
    if (meaning.breaking || meaning.cautions)
        && out.open.level().is_some_and(|own| level <= own)
        && !has_digit(&name)
    {
        out.open.notice.get_or_insert((block.span, out.open.draft.notes.len()));
    }
    if (meaning.states_break || is_topic(out, block, level, meaning, next)) && !(is_first && level == 1) {
        // Its own title may declare it breaking, but only names a kind by chance.
        meaning.kind = None;
        if meaning.breaking {
            out.open_section(level, name.clone(), meaning, block.span);
        }
        out.add_note(block.span, Form::Topic);
    } else {
        out.last = Last::SectionHeading;
    }
    out.open_section(level, name, meaning, block.span);
    0
}

/// Whether the heading last read is the first line of a note.
fn is_topic(out: &Builder<'_>, block: Block, level: u8, meaning: Meaning, next: Option<&Block>) -> bool {
    let (name, source) = (out.titles.text(), out.text(block.span));
    if meaning.is_category
        || starts_with_any(name, &["SIG ", "SIG-"])
        || out.sections.purpose() == Purpose::Contributors
        || meaning.purpose == Purpose::Contributors
    {
        return false;
    }
    // In an Org outline, one star is a heading too, and every headline says something.
    let is_headline = source.starts_with("**") && !source.ends_with(':') && meaning.words > 1;
    let is_whole = || is_headline || is_whole_note(out, name, meaning);
    let Some(next) = next else { return is_whole() };
    match next.shape {
        Shape::Heading { level: next, .. } if next <= level => is_whole(),
        Shape::Heading { title, .. } => is_example_label(out.text(title)),
        Shape::Code => out.is_guide() || out.document.version.is_some() || is_whole(),
        Shape::Item if is_headline => next.indent == 0 && out.text(next.span).starts_with('*'),
        Shape::Item => out.is_guide() && source.contains('`') && meaning.words > 2,
        Shape::Table => out.is_guide(),
        _ => {
            is_topic_prose(out, next)
                || next.shape == Shape::Paragraph && (out.is_guide() || is_example_label(out.text(next.span)))
        }
    }
}

/// Whether a later heading that is set like this one names the same package.
fn package_recurs(out: &Builder<'_>, release: &ReleaseHeading, shape: Shape, following: &[Block]) -> bool {
    /// This bounds the look-ahead.
    const MAX_BLOCKS: usize = 200;
    let is_new = release.package != out.open.draft.release.package
        && (release.certainty == Certainty::Plausible || out.document.version.is_some());
    let Some(package) = release.package.as_deref().filter(|_| is_new) else { return false };
    following.iter().take(MAX_BLOCKS).any(|next| {
        let is_alike = match (shape, next.shape) {
            (Shape::Heading { level, .. }, Shape::Heading { level: next, .. }) => level == next,
            (own, next) => own == next,
        };
        let text = head(out.text(next.span), 80);
        is_alike && text.contains(package) && has_digit(text)
    })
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
        release.package_recurs = package_recurs(out, &release, block.shape, following);
        let is_unmistakable = block.indent == 0
            && release.certainty == Certainty::Sure
            && release.free_words == 0
            && release.heads_list
            && release.version.as_deref().is_some_and(|version| version.contains('.'))
            && unread::may_be_lost_release(out, &release);
        let is_only_date = release.version.is_none() && out.open.setting == Some(Setting::Bullet);
        // A first "Widget 2.0" needs notes under it to count.
        let is_doubtful = release.certainty != Certainty::Sure
            && !release.package_recurs
            && release.certainty != Certainty::Guide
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
        if is_unmistakable {
            unread::report(out, block.span);
        } else if is_only_date {
            // In a ChangeLog, the days between two releases are no notes.
            out.skip(block.span, Content::Data);
            return 0;
        }
        if !out.titles.meaning().is_category {
            return paragraph(out, Block { shape: Shape::Paragraph, ..block }, following);
        }
    }
    let meaning = out.titles.meaning();
    if out.open.is_preface() && out.titles.is_document_title() {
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
        out.label(block.span, meaning);
    }
    0
}
