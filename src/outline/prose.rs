//! What a paragraph is: a date, a label, an introduction, a note, several notes, or stray text.

use super::conventions::dated::other_words;
use super::date::find_date;
use super::items::is_bare_name;
use super::meaning::Purpose;
use super::releases::Setting;
use super::sections::{ModuleList, rank};
use super::{Form, Last, Walker};
use crate::block::line::{Line, breaks_off, ends_sentence, ends_with_credit, lines, scan_bullet};
use crate::block::{Block, Shape};
use crate::content::{is_text, judge, starts_with_change_word};
use crate::text::scan::{at, contains, find_byte, find_word, head, is_any, skip, starts_with_any, trim};
use crate::types::{Content, Span};

impl Walker<'_> {
    /// Returns how many of the `following` blocks it took as well.
    pub(super) fn paragraph(&mut self, mut block: Block, following: &[Block]) -> usize {
        let first_end = block.span.start
            + find_byte(self.text(block.span), b'\n').unwrap_or(block.span.end - block.span.start);
        if self.take_date_line(Span { start: block.span.start, end: first_end }) {
            let Some(rest) = Line::at(&self.source[..block.span.end], first_end + 1) else { return 0 };
            block.span.start = rest.start;
        }
        if let Some(taken) = self.try_bare_advisory(block, following) {
            return taken;
        }
        let text = self.text(block.span);
        let next = following.first().filter(|next| next.shape == Shape::Item);
        if self.sections.innermost_rank() == Some(rank::LEAD_IN) && block.indent < 2 {
            self.sections.close(rank::LEAD_IN);
        }
        let is_credited = text.lines().any(ends_with_credit);
        let is_short_line = text.len() < 400 && !contains(text, "\n");
        let is_listing = !matches!(self.sections.purpose(), Purpose::Notes | Purpose::KnownIssues);
        if is_short_line
            && !is_credited
            && block.shape == Shape::Paragraph
            && self.try_label(block.span, next)
        {
        } else if is_listing
            && !is_credited
            && (self.sections.purpose() != Purpose::Contributors || !starts_with_change_word(text))
        {
            self.listing(block.span);
        } else if is_pointer(text) || is_short_line && self.titles.read(text).is_only_links() {
            self.skip(block.span, Content::Prose);
        } else if block.shape == Shape::Paragraph && self.has_lost_its_bullets(text, is_credited) {
            self.bare_lines(block);
        } else {
            self.prose(block, next.is_some());
        }
        0
    }

    /// Takes a date on the line under a release's heading, or in the signature that ends a Debian release.
    pub(super) fn take_date_line(&mut self, span: Span) -> bool {
        let line = self.text(span);
        if line.starts_with("-- ")
            && self.open.setting.is_some()
            && let Some(date) = find_date(head(line, 300))
        {
            self.open.date = self.open.date.or(Some(date.written));
            self.skip(span, Content::Data);
            return true;
        }
        if self.last != Last::ReleaseHeading || self.open.date.is_some() || line.len() > 200 {
            return false;
        }
        let text = self.titles.read(skip(line, b"> -")).text();
        let date = find_date(text);
        let (before, after) = date.as_ref().map_or((1, 1), |date| other_words(text, date));
        let is_undated =
            is_any(trim(text, b"().*_ "), &["unreleased", "not yet released", "not released yet", "tbd"]);
        let is_announced = starts_with_any(skip(text, b"*_( "), &["release", "published"]) && before <= 1;
        let names_version = date.as_ref().is_some_and(|date| {
            date.dotted && matches!(self.open.setting, Some(Setting::Line { .. })) && !is_announced
                || super::version::find_version(&text[date.range.end..])
                    .or(super::version::find_version(&text[..date.range.start]))
                    .is_some()
        });
        if (before == 0 && after <= 3 || is_announced) && !names_version {
            self.open.date = date.map(|date| date.written);
        }
        let is_only_date = is_undated || before + after == 0 && self.open.date.is_some();
        if is_only_date && let Some(heading) = &mut self.open.draft.release.heading {
            heading.end = span.end;
        }
        is_only_date
    }

    /// A short line that names the list under it: `Platform support:`, `**Kubelet**`, `[ A. Author ]`.
    fn try_label(&mut self, span: Span, next: Option<&Block>) -> bool {
        let line = self.text(span);
        let titles = self.titles.read(line);
        let (text, meaning) = (titles.text(), titles.meaning());
        let has_colon = text.ends_with([':', '：']);
        let is_name = meaning.words <= 4
            && !text.ends_with(['.', '!', '。'])
            && !text.contains(['#', '@'])
            && !titles.is_only_links();
        let names_people = meaning.purpose == Purpose::Contributors && has_colon && meaning.words <= 6;
        let Some(next) = next.map(|next| &self.source[next.span.range()]).or(names_people.then_some(""))
        else {
            return false;
        };
        let is_plain_name = is_name
            && at(text, 0) != b'<'
            && !starts_with_change_word(text)
            && !matches!(self.open.setting, Some(Setting::Marked { .. }) | None);
        let is_label =
            is_name && (has_colon || titles.is_set_off()) || is_plain_name && text.len() < 40 || names_people;
        let is_lead_in = has_colon && meaning.words <= 14 && !text.contains(". ");
        let lists_names = !next.is_empty() && is_bare_name(next) && starts_with_change_word_or_tells(text);
        let goes_on_with_topic = self.last_note().is_some_and(|note| note.form == Form::Topic) && !is_label;
        if !(is_label || is_lead_in) || lists_names || goes_on_with_topic || meaning.words == 0 {
            return false;
        }
        if !is_label {
            self.add_note(span, Form::LeadIn);
        }
        self.label(line, meaning);
        true
    }

    /// Text copied from a page has one note on each line, and nothing to show where each starts.
    fn has_lost_its_bullets(&self, text: &str, is_credited: bool) -> bool {
        let is_marked = matches!(self.open.setting, Some(Setting::Marked { .. }))
            || self.sections.any(|rank, _| rank < rank::LOUD_LABEL);
        let is_declared = self.sections.any(|_, meaning| meaning.is_category);
        match judge(text) {
            _ if is_credited => text.lines().rev().skip(1).any(ends_with_credit) || !is_marked,
            Content::Change => !is_marked,
            Content::Prose | Content::Data => {
                !is_marked
                    && (is_declared || self.open.setting.is_some() && self.last == Last::ReleaseHeading)
            }
            _ => false,
        }
    }

    fn bare_lines(&mut self, block: Block) {
        let source = &self.source[..block.span.end];
        let mut note: Option<(usize, Line<'_>)> = None;
        for line in lines(source, block.span.start).map(Some).chain([None]) {
            let goes_on = matches!((note, line), (Some((_, last)), Some(line)) if !starts_note(&last, &line, block.indent));
            if let Some((start, last)) = note.filter(|_| !goes_on) {
                let span = Span { start, end: last.end() };
                let text = self.text(span);
                match super::dependencies::scan_dependency(text, self.sections.modules)
                    .filter(|_| self.sections.modules != ModuleList::None)
                {
                    Some(row) => self.open.draft.release.dependencies.push(row),
                    None if is_pointer(text) || contains(text, " made their first contribution") => {
                        self.skip(span, Content::Prose)
                    }
                    None if self.is_introducing(text) => self.add_note(span, Form::Intro),
                    None => self.add_note(span, Form::Prose),
                }
            }
            note = line.map(|line| (note.filter(|_| goes_on).map_or(line.start, |(start, _)| start), line));
        }
    }

    /// Whether `text` would be part of the release's introduction.
    fn is_introducing(&self, text: &str) -> bool {
        let is_note = starts_with_change_word(text) && !starts_with_any(text, &["release", "new "])
            || ends_with_credit(text);
        self.open.setting.is_some() && self.sections.is_empty() && !is_note
    }

    fn prose(&mut self, block: Block, leads_list: bool) {
        let text = self.text(block.span);
        let content = if block.shape == Shape::Quote { Content::Change } else { judge(text) };
        if !is_text(content) {
            self.stray(block, content);
            return;
        }
        let section = self.sections.current();
        let is_warning_section =
            section.breaking.is_some() || section.security.is_some() || section.known_issues;
        let previous = self.last_note().map(|note| (note.form, ends_with_credit(self.text(note.span))));
        // The wrapped lines of a bullet whose start is cut off keep their indent.
        let is_cut_off = self.open.setting.is_none()
            && (2..=4).contains(&block.indent)
            && !self.source[..block.span.start].ends_with('\t');
        let lists_names = leads_list && text.ends_with(':') && starts_with_change_word_or_tells(text);
        let form = match previous {
            Some((Form::Topic, false)) => return self.extend_note(block.span),
            // Generators leave the further paragraphs of a breaking change unindented.
            Some((Form::Item, false)) if section.breaking.is_some() && !leads_list => {
                return self.extend_note(block.span);
            }
            _ if self.is_introducing(text) && !lists_names => Form::Intro,
            _ if block.shape == Shape::Quote => Form::Aside,
            _ if leads_list && text.ends_with(':') && !lists_names => Form::Aside,
            _ if content == Content::Change || is_cut_off || is_warning_section => Form::Prose,
            _ if leads_list || matches!(previous, Some((Form::Item, _))) => Form::Aside,
            _ if self.last == Last::SectionHeading || self.open.setting.is_some() => Form::Prose,
            _ if matches!(previous, Some((Form::Prose, _))) && section.kind.is_some() => Form::Prose,
            _ => return self.skip(block.span, Content::Prose),
        };
        self.add_note(block.span, form);
    }
}

fn starts_with_change_word_or_tells(text: &str) -> bool {
    judge(text) == Content::Change
}

/// Whether `line` is a note of its own, as against the wrapped rest of `previous`.
fn starts_note(previous: &Line<'_>, line: &Line<'_>, margin: usize) -> bool {
    /// Text is wrapped at about this width or more, and seldom past [`WIDEST`].
    const NARROWEST: usize = 70;
    const WIDEST: usize = 120;
    if ends_with_credit(previous.text) {
        return true;
    }
    let first_word = find_byte(line.text, b' ').unwrap_or(line.text.len());
    let had_room = previous.indent + previous.text.len() + first_word < NARROWEST;
    let is_hanging = line.indent > margin || scan_bullet(line.text).is_some();
    let looks_new = starts_with_change_word(line.text) && !at(line.text, 0).is_ascii_lowercase()
        || !previous.text.ends_with(['.', ','])
            && previous.text.ends_with(')')
            && previous.text.contains('#')
        || !ends_sentence(previous.text) && line.text[..first_word].ends_with(':');
    !is_hanging
        && !breaks_off(previous.text)
        && !previous.text.ends_with(':')
        && (had_room || previous.text.len() > WIDEST || looks_new)
}

/// A line that only points elsewhere: "Full Changelog: …".
pub(super) fn is_pointer(text: &str) -> bool {
    let start = head(skip(text, b"*_[ "), 40);
    let is_known = ["full changelog", "full change log", "full diff", "compare source"]
        .iter()
        .any(|cue| find_word(start, cue).is_some_and(|found| found <= 8));
    is_known && !contains(text, "\n") && text.split_ascii_whitespace().nth(8).is_none()
}
