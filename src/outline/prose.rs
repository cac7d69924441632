//! What a paragraph is: a date, a label, an introduction, a note, several notes, or stray text.

use alloc::rc::Rc;

use super::items::is_bare_name;
use super::meaning::Purpose;
use super::releases::Setting;
use super::sections::rank;
use super::titles::ends_with_colon;
use super::{Form, Last, Walker};
use crate::content::{is_text, judge, starts_with_change_word};
use crate::markup::block::line::{Line, ends_with_credit};
use crate::markup::block::{Block, Shape};
use crate::text::scan::{
    at, contains, ends_in, find_word, has_any, head, pieces, skip, starts_with_any, tokens,
};
use crate::types::{Content, Skipped, Span};

impl Walker<'_> {
    /// Returns how many of the `following` blocks it took as well.
    pub(super) fn paragraph(&mut self, mut block: Block, following: &[Block]) -> usize {
        let Some(first) = Line::at(&self.source[..block.span.end], block.span.start) else { return 0 };
        if self.take_date_line(Span { start: first.start, end: first.end() }) {
            let Some(second) = Line::at(&self.source[..block.span.end], first.next) else { return 0 };
            block.span.start = second.start;
        }
        if let Some(taken) =
            self.try_bare_advisory(block, following).or_else(|| self.try_cut_off_note(block, following))
        {
            return taken;
        }
        let text = self.text(block.span);
        if starts_with_any(text, &["</details"]) {
            self.sections.close(rank::LOUD_LABEL);
        }
        if is_asciidoc_attribute(text) {
            self.skipped.push(Skipped { content: Content::Markup, span: block.span });
            return 0;
        }
        if text.starts_with('<') && block.shape == Shape::Paragraph && self.try_html_notes(block.span) {
            return 0;
        }
        let is_credited = pieces(text, b"\n").any(ends_with_credit);
        let is_short_line = text.len() < 400 && !contains(text, "\n");
        let list = following.first().filter(|next| next.shape == Shape::Item);
        self.close_spent_label(block);
        if self.try_late_credit(block.span) || is_short_line && !is_credited && self.try_label(block, list) {
            return 0;
        }
        let is_listing = !matches!(self.sections.purpose(), Purpose::Notes | Purpose::KnownIssues);
        if is_listing
            && !is_credited
            && !starts_with_change_word(text)
            && (self.sections.purpose() == Purpose::Contributors || !contains(text, "release"))
        {
            self.listing(block.span);
        } else if is_pointer(text)
            || is_short_line && !text.starts_with('<') && self.titles.read(text).is_only_links()
        {
            self.skip(block.span, Content::Prose);
        } else if block.shape == Shape::Paragraph && self.has_lost_its_bullets(text, is_credited) {
            self.bare_lines(block);
        } else {
            self.prose(block, list.is_some());
        }
        0
    }

    /// A sentence that led into a list, or a label such as "Images:", ends with that list.
    fn close_spent_label(&mut self, block: Block) {
        let lists_files = self.sections.purpose() == Purpose::Downloads && self.last != Last::SectionHeading;
        match self.sections.innermost_rank() {
            Some(rank::LEAD_IN) if block.indent < 2 => self.sections.close(rank::LEAD_IN),
            Some(label @ (rank::LOUD_LABEL | rank::LABEL)) if lists_files => self.sections.close(label),
            _ => {}
        }
    }

    /// In a paste, the paragraphs of a note whose bullet is cut off run on, indented, to its credit.
    fn try_cut_off_note(&mut self, block: Block, following: &[Block]) -> Option<usize> {
        const MAX_PARAGRAPHS: usize = 8;
        let text = self.text(block.span);
        let is_cut_off =
            self.open.setting.is_none() && (block.indent >= 2 || at(text, 0).is_ascii_lowercase());
        if !is_cut_off || ends_with_credit(text) || !is_text(judge(text)) {
            return None;
        }
        let mut rest = following.iter().take(MAX_PARAGRAPHS).take_while(|next| next.indent == 2);
        let last = rest.position(|next| ends_with_credit(self.text(next.span)))?;
        (following[last].shape != Shape::Item).then(|| {
            self.add_note(Span { start: block.span.start, end: following[last].span.end }, Form::Prose);
            last + 1
        })
    }

    /// A bullet's further paragraphs may be left unindented; then the reference at their end shows whose they are.
    fn try_late_credit(&mut self, span: Span) -> bool {
        let text = self.text(span);
        if !ends_with_ref(text) {
            return false;
        }
        let section = self.sections.current();
        let Some(note) = self.open.draft.notes.last().filter(|note| Rc::ptr_eq(&note.section, &section))
        else {
            return false;
        };
        let is_only_credit =
            text.starts_with("([#") && ends_with_credit(text) && tokens(text).nth(6).is_none();
        let goes_on = self.open.setting.is_some() && self.last == Last::Note && note.form == Form::Item;
        let start = note.span.start;
        if !(is_only_credit || goes_on) || ends_with_ref(self.text(note.span)) {
            return false;
        }
        while self.skipped.pop_if(|skipped| skipped.span.start > start).is_some() {}
        self.extend_note(span);
        self.last = Last::Note;
        true
    }

    /// A short line that names the list under it: `Platform support:`, `**Kubelet**`, `[ A. Author ]`.
    fn try_label(&mut self, block: Block, list: Option<&Block>) -> bool {
        let line = self.text(block.span);
        if list.is_none() && !line.ends_with(':') {
            return false;
        }
        let titles = self.titles.read(line);
        let (text, meaning) = (titles.text(), titles.meaning());
        let has_colon = ends_with_colon(text);
        let names_people = meaning.purpose == Purpose::Contributors && has_colon && meaning.words <= 6;
        if block.shape != Shape::Paragraph || meaning.words == 0 || list.is_none() && !names_people {
            return false;
        }
        let is_name = meaning.words <= if meaning.breaking && text.ends_with("hanges") { 7 } else { 4 }
            && !ends_in(text, b".!")
            && !text.ends_with('。')
            && !has_any(text, b"#@<")
            && !titles.is_only_links();
        // Plain-text files show a label by nothing but its place.
        let is_plain_text = matches!(self.open.setting, Some(Setting::Line { .. }))
            || list.is_some_and(|list| list.indent > block.indent + 2);
        let is_label = is_name
            && (has_colon
                || titles.is_set_off()
                || meaning.breaking
                || is_plain_text && !starts_with_change_word(text))
            || names_people;
        let is_lead_in = has_colon && meaning.words <= 14 && !contains(text, ". ");
        let lists_names = list.is_some_and(|list| is_bare_name(&self.source[list.span.range()]))
            && judge(text) == Content::Change;
        let goes_on_with_topic = !is_label && self.last_note().is_some_and(|note| note.form == Form::Topic);
        if !(is_label || is_lead_in) || lists_names || goes_on_with_topic {
            return false;
        }
        if !is_label && !meaning.breaking {
            self.add_note(block.span, Form::LeadIn);
        }
        self.label(line, meaning);
        true
    }

    /// Whether `text` would be part of the release's introduction.
    pub(super) fn is_introducing(&self, text: &str) -> bool {
        let is_note = starts_with_change_word(text) && !starts_with_any(text, &["release", "new ", "("])
            || ends_with_credit(text);
        self.open.setting.is_some() && self.sections.is_empty() && !is_note
    }

    fn prose(&mut self, block: Block, leads_list: bool) {
        let text = self.text(block.span);
        let content = if block.shape == Shape::Quote { Content::Change } else { judge(text) };
        // Within a release, a sentence is one however many symbols it quotes.
        let is_sentence =
            self.open.setting.is_some() && at(text, 0).is_ascii_alphabetic() && text.ends_with('.');
        let content = if content == Content::Code && is_sentence { Content::Change } else { content };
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
            && (2..=8).contains(&block.indent)
            && !self.source[..block.span.start].ends_with('\t');
        let lists_names = leads_list && text.ends_with(':') && content == Content::Change;
        let form = match previous {
            Some((Form::Topic, false)) => return self.extend_note(block.span),
            // Generators leave the further paragraphs of a breaking change unindented.
            Some((Form::Item, false)) if section.breaking.is_some() && !leads_list => {
                return self.extend_note(block.span);
            }
            _ if self.is_introducing(text) && !lists_names => Form::Intro,
            _ if block.shape == Shape::Quote || starts_with_any(text, &["thanks ", "thank you"]) => {
                Form::Aside
            }
            _ if leads_list && text.ends_with(':') && !lists_names => Form::Aside,
            _ if content == Content::Change || is_cut_off || is_warning_section => Form::Prose,
            _ if matches!(previous, Some((Form::Item, _)))
                || starts_with_any(text, &["see ", "for details", "for more"]) =>
            {
                Form::Aside
            }
            _ if self.last == Last::SectionHeading || self.open.setting.is_some() => Form::Prose,
            _ if matches!(previous, Some((Form::Prose, _))) && section.kind.is_some() => Form::Prose,
            _ if !self.sections.is_empty() => Form::Aside,
            _ => return self.skip(block.span, Content::Prose),
        };
        self.add_note(block.span, form);
    }
}

/// A line that only points elsewhere: "Full Changelog: …".
pub(super) fn is_pointer(text: &str) -> bool {
    let start = head(skip(text, b"*_[ "), 40);
    let is_known = ["full changelog", "full change log", "full diff", "compare source"]
        .iter()
        .any(|cue| find_word(start, cue).is_some_and(|found| found <= 8));
    is_known && !contains(text, "\n") && tokens(text).nth(8).is_none()
}

/// `[[anchor]]` or `[discrete]`, which stand above a heading.
fn is_asciidoc_attribute(text: &str) -> bool {
    starts_with_any(text, &["[[", "[float]", "[discrete]"]) && text.ends_with(']') && !has_any(text, b" (")
}

/// It ends with a link to a pull request or issue, or with a credit.
fn ends_with_ref(text: &str) -> bool {
    let tail = &text.as_bytes()[text.len().saturating_sub(160)..];
    let is_ref = |window: &[u8]| matches!(window, [b'[' | b'(', b'#', b'0'..=b'9', _] | b"[GH-");
    ends_in(text, b")]") && tail.windows(4).any(is_ref) || ends_with_credit(text)
}
