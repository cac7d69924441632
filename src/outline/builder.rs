//! The outline as it grows. The readers of each sort of block add to it.

use alloc::{string::String, vec::Vec};

use super::breaks::{declares_break, has_warning_sign, lists_old_names};
use super::conventions::{Certainty, ReleaseHeading};
use super::document::Document;
use super::draft::{Form, NoteSource};
use super::history::report_duplicate;
use super::meaning::Meaning;
use super::release::{OpenRelease, Setting};
use super::sections::{Sections, rank};
use super::titles::Titles;
use crate::diagnostics::Diagnostics;
use crate::markup::block::content::is_lone_link;
use crate::markup::block::line::{ends_with_credit, starts_with_change_word};
use crate::markup::block::{Block, Shape};
use crate::text::scan::starts_with_any;
use crate::types::{Content, Kind, Skipped, Span};

/// What the previous block turned out to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Last {
    ReleaseHeading,
    SectionHeading,
    /// The release's last note, which the next block may go on with.
    Note,
    Other,
}

pub(super) struct Builder<'a> {
    pub(super) source: &'a str,
    pub(super) titles: Titles<'a>,
    pub(super) document: Document<'a>,
    pub(super) closed: Vec<OpenRelease>,
    pub(super) open: OpenRelease,
    pub(super) sections: Sections,
    pub(super) last: Last,
    /// The indent of the last bullet.
    pub(super) item_indent: usize,
    pub(super) skipped: Vec<Skipped>,
    pub(super) diagnostics: Diagnostics,
    /// How many more notes and releases there may be.
    pub(super) budget: usize,
    /// Text whose mark of a break needs no entry of its own.
    pub(super) accounted: Vec<Span>,
}

impl<'a> Builder<'a> {
    pub(super) fn text(&self, span: Span) -> &'a str {
        &self.source[span.range()]
    }

    pub(super) fn add_note(&mut self, span: Span, form: Form) {
        if self.budget > 0 {
            self.budget -= 1;
            let section = self.sections.current();
            self.open.draft.notes.push(NoteSource { span, section, form });
            self.last = Last::Note;
            self.accounted.extend(self.sections.take_marks());
            if form == Form::Item {
                self.sections.note_item();
            }
        }
    }

    /// The note that the previous block belongs to.
    pub(super) fn last_note(&self) -> Option<&NoteSource> {
        self.open.draft.notes.last().filter(|_| self.last == Last::Note)
    }

    pub(super) fn extend_note(&mut self, span: Span) {
        if let Some(note) = self.open.draft.notes.last_mut() {
            note.span.end = span.end;
        }
    }

    /// Whether the text is a guide to upgrading, whose sections are notes with examples.
    pub(super) fn is_guide(&self) -> bool {
        self.document.is_guide || self.open.is_guide()
    }

    /// Whether nothing but a preface has been read.
    pub(super) fn is_at_top(&self) -> bool {
        self.open.is_preface() && self.sections.is_empty()
    }

    /// Whether the heading just read warns of a break or of what is to go, and has nothing under it yet.
    pub(super) fn awaits_warning(&self) -> bool {
        self.last == Last::SectionHeading
            && self.sections.any(|_, meaning| {
                meaning.breaking
                    || meaning.cautions
                    || matches!(meaning.kind, Some(Kind::Removal | Kind::Deprecation))
            })
    }

    pub(super) fn skip(&mut self, span: Span, content: Content) {
        self.skipped.push(Skipped { content, span });
        self.last = Last::Other;
    }

    /// Code, markup or data: part of the note that leads up to it, or else skipped.
    pub(super) fn stray(&mut self, block: Block, content: Content) -> usize {
        if self.last_note().is_some_and(|note| note.span.end >= block.span.end) {
            return 0;
        }
        let (text, is_set_apart) = (self.text(block.span), matches!(block.shape, Shape::Code | Shape::Table));
        let is_wanted = self.last_note().is_some_and(|note| {
            let is_prose = matches!(note.form, Form::Topic | Form::Prose | Form::Intro)
                || note.section.breaking.is_some();
            let is_announced =
                self.text(note.span).ends_with(':') && (is_set_apart || self.open.setting.is_some());
            is_announced
                || is_prose && (is_set_apart || content != Content::Markup && self.open.setting.is_some())
        });
        if is_wanted {
            self.extend_note(block.span);
        } else if self.awaits_warning() && (is_set_apart || self.open.setting.is_some())
            || is_set_apart && self.is_guide() && self.last == Last::SectionHeading
            || content == Content::Markup && (declares_break(text) || has_warning_sign(text))
            || block.shape == Shape::Table
                && self.open.setting.is_some()
                && (lists_old_names(text) || has_warning_sign(text))
        {
            // A diff or a command may be all that "Breaking changes" or "Upgrade steps" holds.
            self.add_note(block.span, Form::Prose);
        } else {
            self.skip(block.span, content);
        }
        0
    }

    /// Whether `text` would be part of the release's introduction.
    pub(super) fn is_introducing(&self, text: &str) -> bool {
        let is_note = starts_with_change_word(text) && !starts_with_any(text, &["release", "new ", "("])
            || ends_with_credit(text);
        self.open.setting.is_some() && self.sections.is_empty() && !is_note
    }

    pub(super) fn open_section(&mut self, rank: u8, name: String, meaning: Meaning, heading: Span) {
        // A category tells of no break by itself: neither an empty "Breaking changes" nor "💥 New features".
        self.accounted.extend(meaning.is_category.then_some(heading));
        self.sections.push(rank, name, meaning, heading);
    }

    pub(super) fn label(&mut self, span: Span, meaning: Meaning) {
        let line = self.text(span);
        let titles = self.titles.read(line);
        let is_loud = titles.is_set_off() && !line.starts_with('`')
            || !titles.text().bytes().any(|byte| byte.is_ascii_lowercase());
        let under_loud = self.sections.any(|rank, _| rank == rank::LOUD_LABEL);
        // A category is the sibling of the label before it, however either is set.
        let rank = match meaning.words {
            _ if is_loud || meaning.is_category && under_loud => rank::LOUD_LABEL,
            0..=4 => rank::LABEL,
            _ if meaning.is_category => rank::LABEL,
            _ => rank::LEAD_IN,
        };
        let follows_label = self.last == Last::SectionHeading;
        // However a component's name is set, it does not end the empty category above it.
        let rank =
            if follows_label && !meaning.is_category && self.sections.innermost_rank() == Some(rank::LABEL) {
                rank.max(rank::LABEL)
            } else {
                rank
            };
        self.sections.close_before(rank, meaning, follows_label);
        let name = titles.name();
        self.open_section(rank, name, meaning, span);
        self.last = Last::SectionHeading;
        if meaning.states_break {
            self.add_note(span, Form::Topic);
        }
    }

    /// Opens the release that the title last read names, if its place allows.
    pub(super) fn try_release(&mut self, mut heading: ReleaseHeading, setting: Setting, span: Span) -> bool {
        if !self.document.admits(&heading, setting, &self.open, &self.sections) {
            return false;
        }
        let is_doubled = self.open.is_empty()
            && self.sections.is_empty()
            && self.open.is_named_by(&heading)
            && heading.certainty == Certainty::Sure
            && !heading.announced;
        if !is_doubled && !self.open.is_ended_by(&heading, setting, &self.sections) {
            return false;
        }
        if let Some(given) =
            self.document.given_version(&heading).filter(|_| heading.certainty == Certainty::Guide)
        {
            heading.version = Some(given.into());
        }
        let title = self.titles.text();
        let is_breaking = heading.free_words + usize::from(heading.announced) > 0
            && self.titles.meaning().breaking
            || title.contains('💥');
        let mut next = OpenRelease::new(heading, setting, span, title.into(), self.titles.url());
        next.draft.breaking = if is_breaking { Some(title.into()) } else { self.document.breaking.clone() };
        next.titled_package.clone_from(&self.document.package);
        self.accounted.extend(is_breaking.then_some(span));
        if is_doubled {
            report_duplicate(&next.draft.release, &mut self.diagnostics);
            self.open.date = self.open.date.or(next.date);
            self.open.extend_heading(span);
        } else {
            self.close_release(Some(next));
        }
        self.last = Last::ReleaseHeading;
        true
    }

    pub(super) fn close_release(&mut self, mut next: Option<OpenRelease>) {
        self.sections.close(0);
        let is_title = next.as_ref().is_some_and(|next| self.open.is_title_of(next));
        if let Some(next) = next.as_mut().filter(|_| is_title && self.open.draft.release.version.is_none()) {
            next.date = next.date.or(self.open.date);
        }
        let is_preamble = is_title || next.is_some() && self.open.setting.is_none();
        let mut closing = core::mem::replace(&mut self.open, next.unwrap_or_default());
        if is_preamble {
            // The prose above the first release speaks of the file.
            closing.draft.notes.retain(|note| {
                let is_declared = note.section.kind.is_some() || note.section.breaking.is_some();
                let is_note = !is_title
                    && (matches!(note.form, Form::Item | Form::Advisory)
                        && !is_lone_link(&self.source[note.span.range()])
                        || is_declared
                        || ends_with_credit(&self.source[note.span.range()]));
                if !is_note {
                    self.skipped.push(Skipped { content: Content::Prose, span: note.span });
                }
                is_note
            });
        } else if closing.has_only_intro() {
            closing.draft.notes.iter_mut().for_each(|note| note.form = Form::Prose);
        }
        if closing.is_empty()
            && (closing.free_words > 2 || closing.free_words > 0 && closing.draft.breaking.is_some())
            && !is_title
            && !closing.is_guide()
        {
            let span = closing.draft.release.heading.unwrap_or_default();
            closing.draft.notes.push(NoteSource {
                span,
                section: self.sections.current(),
                form: Form::Topic,
            });
        }
        // A release that is called breaking may go on to say which of its notes are.
        if self.document.breaking.is_none()
            && closing.draft.notes.iter().any(|note| note.section.breaking.is_some())
        {
            closing.draft.breaking = None;
        }
        if !is_title && !closing.is_blank() {
            self.budget = self.budget.saturating_sub(1);
            self.closed.push(closing);
        }
    }
}
