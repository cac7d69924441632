//! Headings as plain text, and lines that are headings without saying so.

use alloc::string::String;

use super::conventions::{ReleaseHeading, recognise};
use super::meaning::{Meaning, meaning_of};
use super::words::words;
use crate::house_style::HouseStyle;
use crate::markup::block::Title;
use crate::markup::block::line::{starts_with_change_word, starts_with_commit};
use crate::markup::definitions::Definitions;
use crate::markup::inline::render_inline;
use crate::markup::plain::{Plain, PlainLink};
use crate::text::lexicon::hash;
use crate::text::scan::{at, has_digit, has_either, has_word, head, is_any, is_http, starts_with_any};
use crate::version::find::find_version;

/// A heading is kept to this length, since every note under it carries it.
const MAX_TITLE_BYTES: usize = 300;
/// A longer line is not tried as a title; this leaves room for a link.
pub(super) const MAX_LINE_BYTES: usize = 240;
/// No category has more words.
const MAX_LINE_WORDS: usize = 9;

const STRIKES: [&str; 7] = ["~~", "<s>", "</s>", "<del>", "</del>", "<strike>", "</strike>"];

pub(super) struct Titles<'a> {
    pub(super) house_style: &'a HouseStyle,
    definitions: &'a Definitions<'a>,
    plain: Plain,
    is_struck: bool,
    /// Recent section headings by their hash. A file uses the same few in every release.
    known: [Option<(&'a str, Meaning)>; 32],
}

impl<'a> Titles<'a> {
    pub(super) fn new(house_style: &'a HouseStyle, definitions: &'a Definitions<'a>) -> Self {
        Self { house_style, definitions, plain: Plain::default(), is_struck: false, known: [None; 32] }
    }

    /// Renders `source`, which the other methods then speak of.
    pub(super) fn read(&mut self, source: &str) -> &mut Self {
        let source = head(source, 8 * MAX_TITLE_BYTES);
        self.render(source);
        // Struck text is dropped, but a struck version is a release that was withdrawn.
        self.is_struck = has_either(source, *b"~<")
            && STRIKES.iter().any(|mark| source.contains(mark))
            && find_version(source).is_some()
            && find_version(self.text()).is_none();
        if self.is_struck {
            self.render(&STRIKES.iter().fold(source.into(), |text: String, mark| text.replace(mark, "")));
        }
        self
    }

    fn render(&mut self, source: &str) {
        self.plain.clear();
        for line in source.split('\n') {
            self.plain.push_space();
            render_inline(line, self.definitions, &mut self.plain);
        }
    }

    /// The meaning of a heading that was seen before, and is no release's.
    pub(super) fn recall(&self, source: &str) -> Option<Meaning> {
        self.known[self.slot(source)].filter(|&(known, _)| known == source).map(|(_, meaning)| meaning)
    }

    /// Notes that `source`, which was last read, is no release's heading, and gives its meaning.
    pub(super) fn remember(&mut self, source: &'a str) -> Meaning {
        let meaning = self.meaning();
        self.known[self.slot(source)] = Some((source, meaning));
        meaning
    }

    fn slot(&self, source: &str) -> usize {
        (hash(head(source, 40)) >> 16) as usize % self.known.len()
    }

    pub(super) fn text(&self) -> &str {
        head(self.plain.text.trim_ascii(), MAX_TITLE_BYTES)
    }

    /// The text less the colon of a label.
    pub(super) fn name(&self) -> String {
        let name = self.text().trim_end_matches([':', ' ']);
        name.strip_suffix('：').unwrap_or(name).into()
    }

    pub(super) fn url(&self) -> Option<String> {
        self.plain.links.iter().map(|link| self.plain.url(link)).find(|url| is_http(url)).map(String::from)
    }

    pub(super) fn release(&self) -> Option<ReleaseHeading> {
        let release = recognise(self.text(), self.house_style)?;
        Some(ReleaseHeading { yanked: release.yanked || self.is_struck, ..release })
    }

    pub(super) fn meaning(&self) -> Meaning {
        meaning_of(self.text(), self.house_style)
    }

    /// All of the text, give or take a colon, is bold, italic or code.
    pub(super) fn is_set_off(&self) -> bool {
        let length = self.plain.text.trim_end_matches([':', ' ']).len();
        self.plain.emphasis.iter().chain(&self.plain.code).any(|run| run.start == 0 && run.end >= length)
    }

    /// There is no text outside links, but for an "&" or the like between them.
    pub(super) fn is_only_links(&self) -> bool {
        let linked: usize = self.plain.links.iter().map(|link| link.label.len()).sum();
        let is_short = |link: &PlainLink| words(&self.plain.text[link.label.clone()]).nth(3).is_none();
        self.plain.links.iter().all(is_short)
            && !self.plain.links.is_empty()
            && self.text().len() <= linked + 3 * self.plain.links.len()
    }

    /// "Changelog", "Widget Release Notes": the title of the whole file.
    pub(super) fn is_document_title(&self) -> bool {
        let text = self.text();
        ["changelog", "change log", "release notes", "history", "更新日志", "変更履歴"]
            .iter()
            .any(|cue| has_word(text, cue))
            || is_any(text, &["changes", "news", "releases"])
    }

    /// What `line`, which has no heading syntax, would be as a heading.
    pub(super) fn test(&mut self, line: &str) -> Option<Title> {
        let is_wordy = || {
            line.split_ascii_whitespace().nth(MAX_LINE_WORDS).is_some()
                && !has_digit(line)
                && !self.house_style.has_titles()
        };
        if line.len() > MAX_LINE_BYTES
            || line.starts_with("-- ")
            || line.ends_with("</li>")
            || starts_with_commit(line)
            || is_wordy()
        {
            return None;
        }
        self.read(line);
        // A line of a table of contents.
        if self.is_only_links() && self.plain.links.iter().all(|link| self.plain.url(link).starts_with('#')) {
            return None;
        }
        if self.release().is_some_and(|release| !release.needs_markup) {
            return Some(Title::Release);
        }
        let (text, meaning) = (self.text(), self.meaning());
        let is_label = ends_with_colon(text) || self.is_set_off();
        // "Fix tests" is a note and "Fixed Issues" a heading.
        let is_title_case = words(text).all(|word| word.len() <= 3 || !at(word, 0).is_ascii_lowercase());
        let is_note = meaning.words > 1
            && starts_with_change_word(text)
            && !is_title_case
            && !starts_with_any(text, &["new", "breaking"])
            || at(text, 0).is_ascii_lowercase()
            || !text.is_ascii()
                && text.chars().count() > 8
                && meaning.words == 1
                && at(text, 0) > 0xe2
                && at(text, 0) < 0xf0;
        let is_sig = starts_with_any(text, &["SIG "]) && meaning.words <= 4 && is_title_case;
        let is_denial = meaning.negated && !meaning.breaking && !starts_with_any(text, &["non-"]);
        let has_reference =
            has_either(text, *b"#@") || has_word(text, "cve-") || !self.plain.links.is_empty();
        (meaning.is_category
            && (is_label || !is_note)
            && !is_denial
            && !has_reference
            && !text.ends_with('.')
            || is_sig
            || meaning.breaking && line.ends_with("</summary>"))
        .then_some(Title::Section)
    }
}

pub(super) fn ends_with_colon(text: &str) -> bool {
    text.ends_with(':') || text.ends_with('：')
}
