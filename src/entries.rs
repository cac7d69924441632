//! A placed note to an entry: its facts, what its headings and markers declare, and its classification.

use alloc::{boxed::Box, string::String, vec::Vec};
use core::mem::take;

use crate::classify::{Claim, Classifier, Declared};
use crate::leads::{LeadKind, LeadReader};
use crate::markup::definitions::Definitions;
use crate::model::surroundings::Step;
use crate::note::{
    Facts, Markers, NoteReader, find_alarm, heading_sigs, is_only_addresses, is_placeholder, normalise_scope,
    read_advisory, says_yanked,
};
use crate::options::Options;
use crate::outline::sections::Section;
use crate::outline::{Draft, Form, NoteSource};
use crate::text::scan::{at, head};
use crate::types::{Basis, Classification, Content, Entry, Kind, Release, Skipped, Span};

/// Each note under a heading gets a copy of this much of it.
const MAX_EVIDENCE_BYTES: usize = 80;

pub(crate) struct EntryReader<'a> {
    source: &'a str,
    definitions: &'a Definitions<'a>,
    options: &'a Options,
    notes: NoteReader,
    leads: LeadReader,
    classifier: Classifier,
}

impl<'a> EntryReader<'a> {
    pub(crate) fn new(source: &'a str, definitions: &'a Definitions<'a>, options: &'a Options) -> Self {
        Self {
            source,
            definitions,
            options,
            notes: NoteReader::default(),
            leads: LeadReader::default(),
            classifier: Classifier::default(),
        }
    }

    /// The release, less its entries, which go to `each`.
    pub(crate) fn read_release(
        &mut self,
        Draft { mut release, notes, breaking }: Draft,
        skipped: &mut Vec<Skipped>,
        mut each: impl FnMut(Entry),
    ) -> Release {
        self.definitions.enter_release(release.span.start);
        let mut is_first = true;
        let whole = Declared {
            breaking: breaking
                .as_deref()
                .map(|title| Claim { basis: Basis::Heading, text: head(title, MAX_EVIDENCE_BYTES) }),
            step: release.version.as_deref().and_then(Step::of),
            ..Declared::default()
        };
        let mut follows_list = false;
        for note in &notes {
            follows_list |= note.form == Form::Item;
            let introduced = release.intro.len();
            match self.read_entry(note, &whole, follows_list, &mut release.intro) {
                Some(entry) => {
                    release.yanked |= (take(&mut is_first) || note.form == Form::Intro)
                        && entry.section.is_empty()
                        && says_yanked(&entry.text);
                    each(entry);
                }
                None if matches!(note.form, Form::Intro | Form::LeadIn)
                    || release.intro.len() > introduced => {}
                None => skipped.push(Skipped { content: Content::Prose, span: note.span }),
            }
        }
        release.yanked |= release.intro.split('\n').any(says_yanked);
        release
    }

    /// The whole source as one note, with no heading above it.
    pub(crate) fn classify_alone(&mut self) -> Classification {
        let facts = self.notes.read(self.source.trim_ascii(), 0, self.definitions, self.options);
        self.classifier.classify(facts.note, &declared_by_markers(&facts.markers))
    }

    /// `release` is what the release's title and number say of all its notes.
    fn read_entry(
        &mut self,
        source: &NoteSource,
        release: &Declared<'_>,
        follows_list: bool,
        intro: &mut String,
    ) -> Option<Entry> {
        let NoteSource { span, section, form } = source;
        let Facts { note, markers, refs, links, code_lines, authors, mut sigs } = self.notes.read(
            &self.source[span.range()],
            indent_at(self.source, *span),
            self.definitions,
            self.options,
        );
        // A link may be all that "Breaking changes" holds.
        let is_wanted = section.breaking.is_some() && (!links.is_empty() || !refs.is_empty());
        let only_points = *form == Form::Prose && !is_wanted && is_only_addresses(note);
        let mut declared = declared_by_markers(&markers);
        // In a bullet, "warning:" may name a component, unless it is shouted.
        let alarm =
            find_alarm(note.text).filter(|alarm| *form != Form::Item || at(alarm, 1).is_ascii_uppercase());
        declared.caution = declared.caution.or(alarm);
        let is_around_notes = matches!(form, Form::Intro | Form::Aside | Form::LeadIn);
        let is_aside = *form == Form::Aside || *form == Form::Intro && follows_list;
        if only_points
            || refs.is_empty() && is_placeholder(note)
            || is_around_notes
                && alarm.is_none()
                && !self.classifier.warns(note, &declared)
                && !(is_aside && self.classifier.tells_of_change(note))
        {
            if (*form == Form::Intro || only_points && section.path.is_empty()) && !note.text.is_empty() {
                intro.push_str(if intro.is_empty() { "" } else { "\n\n" });
                intro.push_str(note.text);
            }
            return None;
        }
        add_headings(&mut declared, section, self.leads.read(section, &mut self.classifier));
        (declared.breaking, declared.step) = (declared.breaking.or(release.breaking), release.step);
        if *form == Form::Advisory {
            let claim =
                Claim { basis: Basis::Heading, text: note.words.first().map_or("", |id| note.spelling(id)) };
            (declared.kind, declared.security) = (Some((Kind::Security, claim)), Some(claim));
        }
        if sigs.is_empty() {
            sigs = section
                .path
                .iter()
                .map(|title| heading_sigs(title))
                .find(|sigs| !sigs.is_empty())
                .unwrap_or_default();
        }
        let component = section.component.map(|index| section.path[index].as_str());
        Some(Entry {
            text: note.text.into(),
            code_lines,
            span: *span,
            section: section.path.clone(),
            scope: markers.scope.or(component).map(normalise_scope),
            refs,
            links,
            authors,
            sigs,
            advisory: (*form == Form::Advisory).then(|| Box::new(read_advisory(note.text))),
            classification: self.classifier.classify(note, &declared),
        })
    }
}

fn indent_at(source: &str, span: Span) -> usize {
    let margin = source.as_bytes()[..span.start].iter().rev().take_while(|byte| matches!(byte, b' ' | b'\t'));
    margin.map(|&byte| if byte == b'\t' { 4 } else { 1 }).sum()
}

fn declared_by_markers<'a>(markers: &Markers<'a>) -> Declared<'a> {
    let claim = |text| Claim { basis: Basis::Marker, text };
    Declared {
        kind: markers.kind.map(|(kind, text)| (kind, claim(text))),
        breaking: markers.breaking.map(claim),
        caution: markers.caution,
        security: markers.security.map(claim),
        step: None,
    }
}

/// A heading's kind wins over a marker's, unless it is a catch-all such as "Changed".
fn add_headings<'a>(declared: &mut Declared<'a>, section: &'a Section, lead: Option<LeadKind>) {
    let claim =
        |index: usize| Claim { basis: Basis::Heading, text: head(&section.path[index], MAX_EVIDENCE_BYTES) };
    let is_catch_all = matches!(section.kind, Some(Kind::Change | Kind::Chore)) && !section.known_issues;
    if let Some(kind) = section.kind.filter(|_| !is_catch_all || declared.kind.is_none()) {
        declared.kind = Some((
            kind,
            Claim {
                basis: Basis::Heading,
                text: section.path.last().map_or("", |title| head(title, MAX_EVIDENCE_BYTES)),
            },
        ));
    }
    declared.kind = lead.map(|(kind, index)| (kind, claim(index))).or(declared.kind);
    declared.breaking = section.breaking.map(claim).or(declared.breaking);
    declared.caution = section.caution.map(|index| claim(index).text).or(declared.caution);
    declared.security = section.security.map(claim).or(declared.security);
}
