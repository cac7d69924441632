//! What a heading starts: a release, a section, a topic or an advisory.

use super::conventions::{Certainty, ReleaseHeading};
use super::meaning::{Meaning, Purpose};
use super::releases::{OpenRelease, Setting, report_duplicate};
use super::sections::rank;
use super::{Form, Last, NoteSource, Walker};
use crate::content::{is_text, judge, starts_with_change_word};
use crate::markup::block::line::ends_with_credit;
use crate::markup::block::{Block, Shape};
use crate::text::scan::{find_word, has_digit, head, skip, starts_with_any, tokens};
use crate::types::{Content, Skipped, Span};
use crate::version::find::find_version;

impl Walker<'_> {
    /// Returns how many of the `following` blocks it took as well.
    pub(super) fn heading(&mut self, block: Block, level: u8, title: Span, following: &[Block]) -> usize {
        let title = self.text(title);
        let setting = Setting::Marked { level };
        let known = self.titles.read(title).recall(title);
        let release = if known.is_some() { None } else { self.titles.release() };
        if let Some(heading) = &release
            && self.last == Last::ReleaseHeading
            && self.open.is_dated_by(heading, level)
        {
            self.open.date = heading.date;
            self.open.extend_heading(block.span);
            return 0;
        }
        let names_release = release.is_some();
        let is_subtitle = release
            .as_ref()
            .is_some_and(|release| release.remark_words == 0 && self.open.is_named_by(release));
        if release.is_some_and(|release| self.try_release(release, setting, block.span)) {
            return 0;
        }
        let name = self.titles.name();
        let mut meaning = known.unwrap_or_else(|| {
            if names_release { self.titles.meaning() } else { self.titles.remember(title) }
        });
        let is_first = self.open.setting.is_none() && self.open.is_empty() && self.sections.is_empty();
        self.sections.close(level);
        self.last = Last::Other;
        let next = following.iter().find(|next| !matches!(next.shape, Shape::Hidden(_)));
        // Where two files were joined, the second one's title stands above its releases.
        let heads_releases = || {
            next.is_some_and(|next| {
            matches!(next.shape, Shape::Heading { title, .. } if find_version(self.text(title)).is_some())
        })
        };
        if name.is_empty()
            || meaning.words <= 2 && heads_releases() && self.titles.is_document_title()
            || is_subtitle && meaning.kind.is_none()
            || is_first
                && (self.titles.is_document_title() || level == 1 && !meaning.is_category)
                && !is_advisory(&name)
        {
            return 0;
        }
        if is_advisory(&name)
            && next
                .is_some_and(|next| next.shape != Shape::Item || self.sections.current().security.is_some())
        {
            return self.advisory(block, level, following);
        }
        let is_childless = next.is_none_or(|next| match next.shape {
            Shape::Heading { level: next, .. } => next <= level,
            shape => shape == Shape::Code,
        });
        let is_topic = !meaning.is_category
            && !starts_with_any(&name, &["SIG ", "SIG-"])
            && self.sections.purpose() != Purpose::Contributors
            && meaning.purpose != Purpose::Contributors
            && (next.is_some_and(|next| self.is_topic_prose(next))
                || is_childless && self.is_whole_note(&name, meaning));
        if is_topic {
            // Its own title may declare it breaking, but only names a kind by chance.
            meaning.kind = None;
            if meaning.breaking {
                self.sections.push(level, name.clone(), meaning);
            }
            self.add_note(block.span, Form::Topic);
            self.sections.push(level, name, meaning);
        } else {
            self.sections.push(level, name, meaning);
            self.last = Last::SectionHeading;
        }
        0
    }

    /// A heading with nothing under it says all that it has to say itself.
    fn is_whole_note(&self, name: &str, meaning: Meaning) -> bool {
        self.sections.any(|_, above| above.breaking || above.kind.is_some() && meaning.words > 2)
            || meaning.words > 2 && starts_with_change_word(name)
            || meaning.words > 4 && !self.titles.is_document_title() && !self.titles.is_only_links()
    }

    fn is_topic_prose(&self, block: &Block) -> bool {
        let text = self.text(block.span);
        matches!(block.shape, Shape::Paragraph | Shape::Quote)
            && is_text(judge(text))
            && !super::prose::is_pointer(text)
            && tokens(text).nth(3).is_some()
    }

    /// An advisory's own headings are often set at its level, so only a category or another advisory ends it.
    fn advisory(&mut self, block: Block, level: u8, following: &[Block]) -> usize {
        // "This release fixes these vulnerabilities:" is no note of its own.
        let source = self.source;
        let is_lead_in = |note: &mut NoteSource| {
            let text = &source[note.span.range()];
            matches!(note.form, Form::Prose | Form::Aside)
                && text.ends_with(':')
                && text.len() < 120
                && !has_digit(text)
        };
        if let Some(lead_in) = self.open.draft.notes.pop_if(is_lead_in) {
            self.skip(lead_in.span, Content::Prose);
        }
        let in_security_section = self.sections.current().security.is_some();
        let mut taken = 0;
        for next in following {
            let ends_advisory = match next.shape {
                Shape::Heading { level: next_level, title } => {
                    let title = self.text(title);
                    let titles = self.titles.read(title);
                    let meaning = titles.meaning();
                    let is_category = meaning.is_category && meaning.purpose == Purpose::Notes;
                    next_level < level
                        || is_advisory(titles.text())
                        || titles.release().is_some_and(|release| release.certainty == Certainty::Sure)
                        || next_level == level && (is_category || !in_security_section)
                }
                Shape::Title if level >= rank::LOUD_LABEL => {
                    let title = self.text(next.span);
                    self.titles.read(title).meaning().purpose == Purpose::Notes
                }
                Shape::Item => ends_with_credit(self.text(next.span)),
                _ => level >= rank::LOUD_LABEL && is_advisory(self.text(next.span)),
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
        self.add_note(Span { start: block.span.start, end }, Form::Advisory);
        self.last = Last::Other;
        following[..taken].iter().take_while(|inside| inside.span.end <= end).count()
    }

    /// An advisory copied from a page, whose heading is now a line like any other.
    pub(super) fn try_bare_advisory(&mut self, block: Block, following: &[Block]) -> Option<usize> {
        let lists_versions =
            |next: &Block| find_word(head(self.text(next.span), 4000), "affected versions").is_some();
        let is_bare = is_advisory(self.text(block.span))
            && core::iter::once(&block).chain(following).take(4).any(lists_versions);
        is_bare.then(|| self.advisory(block, rank::LABEL, following))
    }

    /// A line with no heading syntax that reads like a release or a category.
    pub(super) fn title_line(&mut self, block: Block, following: &[Block]) -> usize {
        if self.take_date_line(block.span) {
            return 0;
        }
        let line = self.text(block.span);
        let next = following.first();
        if let Some(mut release) = self.titles.read(line).release().filter(|release| !release.needs_markup) {
            release.heads_list = next.is_some_and(|next| next.shape == Shape::Item);
            // A first "Widget 2.0" needs notes under it to count.
            let is_doubtful = release.certainty != Certainty::Sure
                && !(release.announced
                    && (release.package.is_some() || line.ends_with(':'))
                    && self.open.is_empty())
                && self.open.setting.is_none()
                && !next.is_some_and(|next| {
                    matches!(next.shape, Shape::Item | Shape::Title)
                        || starts_with_change_word(self.text(next.span))
                });
            if !is_doubtful && self.try_release(release, Setting::Line { indent: block.indent }, block.span) {
                return 0;
            }
            if !self.titles.meaning().is_category {
                return self.paragraph(Block { shape: Shape::Paragraph, ..block }, following);
            }
        }
        let meaning = self.titles.meaning();
        if self.open.setting.is_none() && self.open.is_empty() && self.titles.is_document_title() {
            return 0;
        }
        // "Bug fixes" may be all that a release has to say.
        let is_last = next.is_none_or(|next| match next.shape {
            Shape::Heading { .. } => true,
            Shape::Title => {
                self.titles.test(&self.source[next.span.range()])
                    == Some(crate::markup::block::Title::Release)
            }
            _ => false,
        });
        if is_last
            && (meaning.kind.is_some() || meaning.breaking)
            && !line.ends_with(':')
            && self.open.has_only_intro()
        {
            self.add_note(block.span, Form::Prose);
        } else {
            self.label(line, meaning);
        }
        0
    }

    pub(super) fn label(&mut self, line: &str, meaning: Meaning) {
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
        self.sections.push(rank, titles.name(), meaning);
        self.last = Last::SectionHeading;
    }

    /// Opens the release that the title last read names, if its place allows.
    pub(super) fn try_release(&mut self, heading: ReleaseHeading, setting: Setting, span: Span) -> bool {
        let is_doubled = self.open.is_empty()
            && self.sections.is_empty()
            && self.open.is_named_by(&heading)
            && heading.certainty == Certainty::Sure
            && !heading.announced;
        if !is_doubled && !self.open.gives_way_to(&heading, setting, &self.sections) {
            return false;
        }
        let next = OpenRelease::new(heading, setting, span, self.titles.text().into(), self.titles.url());
        if is_doubled {
            report_duplicate(&next.draft.release, &mut self.oddities);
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
        let mut closing = core::mem::replace(&mut self.open, next.unwrap_or_else(OpenRelease::headless));
        if is_preamble {
            // The prose above the first release speaks of the file.
            closing.draft.notes.retain(|note| {
                let is_declared = note.section.kind.is_some() || note.section.breaking.is_some();
                let is_note = !is_title
                    && (matches!(note.form, Form::Item | Form::Advisory)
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
        if closing.is_empty() && closing.remark_words > 2 && !is_title {
            let span = closing.draft.release.heading.unwrap_or_default();
            closing.draft.notes.push(NoteSource {
                span,
                section: self.sections.current(),
                form: Form::Topic,
            });
        }
        if !is_title && !closing.is_vacuous() {
            self.budget = self.budget.saturating_sub(1);
            self.closed.push(closing);
        }
    }
}

/// "CVE-2024-0001: …" or "[GHSA-…] …".
fn is_advisory(title: &str) -> bool {
    starts_with_any(skip(title, b"[("), &["CVE-1", "CVE-2", "GHSA-"])
}
