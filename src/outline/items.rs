//! What a bullet is: a note, a row of modules, a line of contents, or the name of the bullets under it.

use super::dependencies::scan_dependency;
use super::meaning::Purpose;
use super::releases::Setting;
use super::sections::{ModuleList, rank};
use super::{Form, Last, Walker};
use crate::content::{is_text, judge, starts_with_change_word};
use crate::error::Error;
use crate::markup::block::line::{Line, ends_with_credit, lines, scan_bullet};
use crate::markup::block::{Block, scan_blocks};
use crate::text::scan::{
    after_last, at, contains, ends_in, find, has_any, has_digit, is_among, offset_of, skip, tokens,
};
use crate::types::{Content, Span};

/// Deeper bullets stay within their note, so that each line is scanned a bounded number of times.
const MAX_GROUP_DEPTH: u8 = 3;

impl Walker<'_> {
    pub(super) fn item(&mut self, block: Block, depth: u8) -> Result<(), Error> {
        let text = self.text(block.span);
        let Some(first) = Line::at(text, 0) else { return Ok(()) };
        let head = &first.text[scan_bullet(first.text).map_or(0, |bullet| bullet.width)..];
        let has_body = first.next < text.len();
        let head_span = Span { start: block.span.start, end: block.span.start + first.end() };
        let body = Span { start: block.span.start + first.next, end: block.span.end };

        // In a paste, a label speaks only for the list that is indented under it.
        if self.open.setting.is_none()
            && depth == 0
            && self.last == Last::Note
            && block.indent + 1 < self.item_indent
        {
            self.sections.close(rank::LOUD_LABEL);
        }
        self.item_indent = block.indent;
        if self.sections.modules != ModuleList::None
            && !has_body
            && let Some(row) = scan_dependency(head, self.sections.modules)
        {
            self.open.draft.release.dependencies.push(row);
            self.last = Last::Other;
        } else if let Some(content) = self.stray_content(text, head) {
            self.skip(block.span, content);
        } else if !has_body && head.len() < 50 && self.take_date_line(block.span) {
        } else if depth == 0 && self.try_bullet_release(head, has_body, head_span) {
            if has_body {
                self.walk_children(body, depth)?;
            }
        } else if let Some(note) = self.try_inline_release(head, block.span, depth) {
            self.add_note(note, Form::Item);
        } else if has_body
            && depth < MAX_GROUP_DEPTH
            && first_child(self.text(body)).is_some_and(|child| self.is_group(head, child))
        {
            let rank = rank::GROUP + depth;
            if !head.is_empty() {
                self.sections.push(rank, self.titles.name(), self.titles.meaning());
            }
            self.last = Last::SectionHeading;
            self.walk_children(body, depth)?;
            self.sections.close(rank);
            self.last = Last::Other;
        } else if self.is_part_of_prose(text) {
            self.extend_note(block.span);
        } else {
            self.add_note(block.span, Form::Item);
        }
        Ok(())
    }

    fn walk_children(&mut self, body: Span, depth: u8) -> Result<(), Error> {
        let children = scan_blocks(&self.source[..body.end], body.start, &mut |_| None);
        self.walk(&children.blocks, depth + 1)
    }

    /// What the bullet is, if it is no note.
    fn stray_content(&mut self, text: &str, head: &str) -> Option<Content> {
        // "Images" and "Authors" name components too, so only what looks like a listing is taken for one.
        let is_listing = match self.sections.purpose() {
            Purpose::Notes | Purpose::KnownIssues => false,
            Purpose::Contributors => !starts_with_change_word(head) && !ends_with_credit(text),
            Purpose::Downloads | Purpose::Contents => {
                is_bare_name(text)
                    || text.len() < 400 && self.titles.read(head).is_only_links()
                    || contains(head, "@sha256:")
            }
        };
        if head.is_empty() && !contains(text, "\n") {
            return Some(Content::Prose);
        }
        let is_headless = self.open.setting.is_none();
        let is_greeting = is_among(at(head, 0), b"@[") && contains(head, " made their first contribution");
        let is_comparison = head.starts_with('[')
            && !contains(text, "\n")
            && !contains(head, " ")
            && contains(head, "/compare/");
        if is_listing
            || is_greeting
            || is_comparison
            || is_anchor_link(head) && (is_headless || self.sections.is_empty())
        {
            return Some(Content::Data);
        }
        // The cheap test first: few notes end as code does.
        let may_be_code = is_headless && (ends_in(text, b";{}/>") || ends_in(head, b";{"));
        may_be_code.then(|| judge(text)).filter(|&content| !is_text(content))
    }

    /// `* 1.2.0 (2024-03-14)`, as in GNU's NEWS files and RPM's changelogs.
    fn try_bullet_release(&mut self, head: &str, has_body: bool, span: Span) -> bool {
        let may_follow = self.open.setting == Some(Setting::Bullet)
            || (self.open.is_empty() || self.open.setting.is_none() && has_body)
                && self.sections.is_empty()
                && !self.open.is_certain();
        // Under "Releases" and a preface, it takes a date to show one.
        let may_follow_dated = self.open.setting.is_none() && has_body;
        if !(may_follow || may_follow_dated) || head.len() > 160 || !has_digit(head) {
            return false;
        }
        let release = self.titles.read(head).release().filter(|release| {
            let is_clear = release.date.is_some()
                || may_follow && (release.announced || has_body || release.remark_words == 0);
            release.version.is_some()
                && release.remark_words <= 1
                && !release.needs_markup
                && is_clear
                && release.package.is_none()
        });
        release.is_some_and(|release| {
            release.certainty == super::conventions::Certainty::Sure
                && self.try_release(release, Setting::Bullet, span)
        })
    }

    /// `* 1.2.0: Fix the dial`, in a list with one bullet for each release. Returns the note.
    fn try_inline_release(&mut self, head: &str, item: Span, depth: u8) -> Option<Span> {
        if depth > 0 || !matches!(self.open.setting, None | Some(Setting::Bullet)) {
            return None;
        }
        let name = &head[..find(head, ": ").or_else(|| find(head, " - "))?];
        let note = offset_of(self.source, skip(&head[name.len()..], b":- "));
        let heading = Span { start: item.start, end: offset_of(self.source, name) + name.len() };
        self.try_bullet_release(name, true, heading).then_some(Span { start: note, end: item.end })
    }

    /// Whether `head` only names the category or component of the bullets under it.
    fn is_group(&mut self, head: &str, child: &str) -> bool {
        if head.len() > 60 || has_any(head, b"#@") {
            return false;
        }
        let titles = self.titles.read(head);
        let (text, meaning) = (titles.text(), titles.meaning());
        let count = tokens(text).count();
        let is_name = titles.is_set_off()
            || text.ends_with(':')
            || tokens(text).all(|token| !at(token, 0).is_ascii_lowercase());
        let is_short = count <= 1 && (text.is_ascii() || text.chars().count() <= 6)
            || count <= 3 && is_name && text.is_ascii();
        let tells_something = starts_with_change_word(text)
            || meaning.kind.is_some()
            || crate::version::find::find_version(text).is_some()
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
    fn is_part_of_prose(&self, item: &str) -> bool {
        self.last_note().is_some_and(|note| {
            let so_far = self.text(note.span);
            let last_line = after_last(so_far, b'\n');
            let is_led_into = so_far.ends_with(':')
                || scan_bullet(last_line.trim_ascii()).is_some()
                || last_line.starts_with(' ');
            let has_own_ref = find(item, "#").is_some_and(|sign| at(item, sign + 1).is_ascii_digit());
            is_led_into
                && !has_own_ref
                && (note.form == Form::Topic || note.form == Form::Prose && is_bare_name(item))
        })
    }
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
        && find(head, "](#").is_some_and(|target| !contains(&head[target..], " "))
}

/// A bullet that is one flag, setting or other name.
pub(super) fn is_bare_name(item: &str) -> bool {
    let name = skip(&item[scan_bullet(item).map_or(0, |bullet| bullet.width)..], b" ");
    name.len() < 200 && name.is_ascii() && !contains(name, " ") && !contains(name, "\n")
}
