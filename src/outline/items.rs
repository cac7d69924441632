//! What a bullet is: a note, a row of modules, a line of contents, or the name of the bullets under it.

use super::bare::lists_changes;
use super::builder::{Builder, Last};
use super::conventions::Certainty;
use super::date_line::take_date_line;
use super::dependencies::scan_dependency;
use super::draft::Form;
use super::meaning::Purpose;
use super::release::Setting;
use super::sections::{ModuleList, rank};
use crate::markup::block::Block;
use crate::markup::block::content::{is_bare_name, is_lone_link, is_text, judge};
use crate::markup::block::line::{
    Line, Marker, ends_with_credit, lines, scan_bullet, starts_with_change_word,
};
use crate::text::scan::{after_last, at, find_byte, find_word, has_digit, has_either, has_word, offset_of};
use crate::types::{Content, Span};
use crate::version::find::find_version;

/// Deeper bullets stay within their note, so that each line is scanned a bounded number of times.
const MAX_GROUP_DEPTH: u8 = 3;

/// Returns the lines under the bullet, where it only names them and they are to be read as blocks.
pub(super) fn item(out: &mut Builder<'_>, block: Block, next: Option<&Block>, depth: u8) -> Option<Span> {
    let text = out.text(block.span);
    let first = Line::at(text, 0)?;
    let head = &first.text[scan_bullet(first.text).map_or(0, |bullet| bullet.width)..];
    let has_body = first.next < text.len();
    let head_span = Span { start: block.span.start, end: block.span.start + first.end() };
    let body = Span { start: block.span.start + first.next, end: block.span.end };

    // In a paste, a label speaks only for the list that is indented under it.
    if out.open.setting.is_none()
        && depth == 0
        && out.last == Last::Note
        && block.indent + 1 < out.item_indent
    {
        out.sections.close(rank::LOUD_LABEL);
    }
    out.item_indent = block.indent;
    if out.sections.modules != ModuleList::None
        && !has_body
        && let Some(row) = scan_dependency(head, out.sections.modules)
    {
        out.open.draft.release.dependencies.push(row);
        out.last = Last::Other;
    } else if let Some(content) = stray_content(out, text, head) {
        out.skip(block.span, content);
    } else if !has_body && head.len() < 50 && take_date_line(out, block.span) {
    } else if depth == 0 && try_bullet_release(out, head, has_body, head_span) {
        return has_body.then_some(body);
    } else if let Some(note) = try_inline_release(out, head, block.span, depth) {
        out.add_note(note, Form::Item);
    } else if has_body
        && depth < MAX_GROUP_DEPTH
        && match first_child(out.text(body)) {
            Some(child) => is_group(out, head, child),
            None => {
                head.ends_with(':')
                    && lists_changes(out.text(body))
                    && out.titles.read(head).meaning().is_category
            }
        }
    {
        let rank = rank::GROUP + depth;
        if !head.is_empty() {
            let meaning = out.titles.meaning();
            out.open_section(rank, out.titles.name(), meaning, head_span);
        }
        out.last = Last::SectionHeading;
        return Some(body);
    } else if !has_body && is_numbered_label(out, text, head, next) {
        let meaning = out.titles.read(head).meaning();
        out.label(Span { start: block.span.end - head.len(), ..block.span }, meaning);
    } else if is_part_of_prose(out, text) {
        out.extend_note(block.span);
    } else {
        out.add_note(block.span, Form::Item);
    }
    None
}

/// What the bullet is, if it is no note.
fn stray_content(out: &mut Builder<'_>, text: &str, head: &str) -> Option<Content> {
    // "Images" and "Authors" name components too, so only what looks like a listing is taken for one.
    let is_listing = match out.sections.purpose() {
        Purpose::Notes | Purpose::KnownIssues => false,
        Purpose::Contributors => !starts_with_change_word(head) && !ends_with_credit(text),
        Purpose::Downloads | Purpose::Contents => {
            is_bare_name(text)
                || text.len() < 400 && out.titles.read(head).is_only_links()
                || has_word(head, "@sha256:")
        }
    };
    if head.is_empty() && !text.contains('\n') {
        return Some(Content::Prose);
    }
    let is_headless = out.open.setting.is_none();
    let is_greeting = b"@[".contains(&at(head, 0)) && has_word(head, " made their first contribution");
    let is_comparison =
        head.starts_with('[') && !text.contains('\n') && !head.contains(' ') && has_word(head, "/compare/");
    let is_menu = !out.open.is_certain()
        && out.sections.is_empty()
        && text.contains('\n')
        && head.split(' ').nth(2).is_none()
        && text.lines().skip(1).all(is_lone_link);
    if is_listing
        || is_menu
        || is_yaml(text, head, is_headless)
        || is_greeting
        || is_comparison
        || is_anchor_link(head) && (is_headless || out.sections.is_empty())
    {
        return Some(Content::Data);
    }
    // The cheap test first: few notes end as code does.
    let may_be_code =
        is_headless && (text.ends_with([';', '{', '}', '/', '>']) || head.ends_with([';', '{']));
    may_be_code.then(|| judge(text)).filter(|&content| !is_text(content))
}

/// `* 1.2.0 (2024-03-14)`, as in GNU's NEWS files and RPM's changelogs.
fn try_bullet_release(out: &mut Builder<'_>, head: &str, has_body: bool, span: Span) -> bool {
    let goes_on = out.open.setting == Some(Setting::Bullet);
    let may_follow = goes_on
        || (out.open.is_empty() || out.open.setting.is_none() && has_body)
            && out.sections.is_empty()
            && !out.open.is_certain();
    // Under "Releases" and a preface, it takes a date to show one.
    let may_follow_dated = out.open.setting.is_none() && has_body;
    if !(may_follow || may_follow_dated) || head.len() > 160 || !has_digit(head) {
        return false;
    }
    let release = out.titles.read(head).release().filter(|release| {
        let is_clear = release.date.is_some()
            || may_follow && (release.announced || has_body || release.free_words == 0);
        release.version.is_some()
            && release.free_words <= 1
            && !release.needs_markup
            && is_clear
            && (release.package.is_none() || goes_on && release.announced && release.free_words == 0)
    });
    release.is_some_and(|release| {
        (release.certainty == Certainty::Sure || release.package.is_some())
            && out.try_release(release, Setting::Bullet, span)
    })
}

/// `* 1.2.0: Fix the dial`, in a list with one bullet for each release. Returns the note.
fn try_inline_release(out: &mut Builder<'_>, head: &str, item: Span, depth: u8) -> Option<Span> {
    if depth > 0 || !matches!(out.open.setting, None | Some(Setting::Bullet)) {
        return None;
    }
    let name = &head[..find_word(head, ": ").or_else(|| find_word(head, " - "))?];
    let note = offset_of(out.source, head[name.len()..].trim_start_matches([':', '-', ' ']));
    let heading = Span { start: item.start, end: offset_of(out.source, name) + name.len() };
    try_bullet_release(out, name, true, heading).then_some(Span { start: note, end: item.end })
}

/// Whether `head` only names the category or component of the bullets under it.
fn is_group(out: &mut Builder<'_>, head: &str, child: &str) -> bool {
    if head.len() > 60 || has_either(head, *b"#@") {
        return false;
    }
    let titles = out.titles.read(head);
    let (text, meaning) = (titles.text(), titles.meaning());
    let count = text.split_ascii_whitespace().count();
    let is_name = titles.is_set_off()
        || text.ends_with(':')
        || text.split_ascii_whitespace().all(|token| !at(token, 0).is_ascii_lowercase());
    let is_short = count <= 1 && (text.is_ascii() || text.chars().count() <= 6)
        || count <= 3 && is_name && text.is_ascii();
    let tells_something = starts_with_change_word(text)
        || meaning.kind.is_some()
        || find_version(text).is_some()
        || text.ends_with('.');
    let is_sentence = count > 1 && starts_with_change_word(text) && !is_name;
    // Under "Themes:", "light" and "dark" are no notes of their own.
    let lists_names = is_bare_name(child)
        && !child.ends_with(':')
        && !meaning.breaking
        && meaning.kind.is_none()
        && !head.is_empty();
    (meaning.is_category && !is_sentence || is_short && !tells_something) && !lists_names
}

/// The list that a topic leads into is part of it, as are the names under "These flags are gone:".
fn is_part_of_prose(out: &Builder<'_>, item: &str) -> bool {
    out.last_note().is_some_and(|note| {
        let so_far = out.text(note.span);
        let last_line = after_last(so_far, b'\n');
        let is_led_into = so_far.ends_with(':')
            || out.is_guide()
                && note.form == Form::Topic
                && so_far.starts_with('#')
                && so_far.len() == last_line.len()
            || scan_bullet(last_line.trim_ascii()).is_some()
            || last_line.starts_with(' ');
        let has_own_ref = find_byte(item, b'#').is_some_and(|sign| at(item, sign + 1).is_ascii_digit());
        is_led_into
            && !has_own_ref
            && (note.form == Form::Topic || note.form == Form::Prose && is_bare_name(item))
    })
}

/// `1. New features`, above notes that are lettered.
fn is_numbered_label(out: &Builder<'_>, item: &str, head: &str, next: Option<&Block>) -> bool {
    let is_lettered = |text: &str| {
        at(text, 0).is_ascii_lowercase()
            && scan_bullet(text).is_some_and(|bullet| bullet.marker == Marker::Number)
    };
    at(item, 0).is_ascii_digit()
        && head.len() < 60
        && !head.ends_with('.')
        && (next.is_some_and(|next| is_lettered(out.text(next.span)))
            || out.open.draft.notes.last().is_some_and(|note| is_lettered(out.text(note.span))))
}

/// An item of a YAML list, such as a step of a workflow: `- name: Remove old files`.
fn is_yaml(item: &str, head: &str, is_headless: bool) -> bool {
    let is_pair = |line: &str| {
        let key = line.trim_start_matches(|sign: char| sign.is_ascii_lowercase() || "_-.".contains(sign));
        key.len() < line.len() && (key == ":" || key.starts_with(": "))
    };
    let is_step = ["name: ", "uses: ", "run: "].iter().any(|key| head.starts_with(key));
    is_step && lines(item, 0).nth(1).map_or(is_headless, |second| is_pair(second.text))
}

/// The first line of `body`, if it is a bullet.
fn first_child(body: &str) -> Option<&str> {
    lines(body, 0)
        .find(|line| !line.is_blank())
        .map(|line| line.text)
        .filter(|line| scan_bullet(line).is_some())
}

/// `[Title](#title)` and nothing else.
fn is_anchor_link(head: &str) -> bool {
    head.starts_with('[')
        && head.ends_with(')')
        && find_word(head, "](#").is_some_and(|target| !head[target..].contains(' '))
}
