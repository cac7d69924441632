//! Results as wire messages. `pkg/src/results.ts` reads the same fields in the same order; an enum goes as
//! its index, or as 1 + its index where it may be absent.

use std::sync::Arc;

use changelens::{Classification, Dependency, Diagnostic, Entry, Part, Release, Span};

use crate::utf16::Utf16Offsets;
use crate::wire::Wire;

/// What comes next in a changelog's message.
enum Tag {
    Entry,
    Release,
    End,
}

impl Wire {
    pub(crate) fn span(&mut self, span: Span, offsets: &Utf16Offsets<'_>) {
        self.number(offsets.get(span.start));
        self.number(offsets.get(span.end));
    }

    fn optional_span(&mut self, span: Option<Span>, offsets: &Utf16Offsets<'_>) {
        self.flag(span.is_some());
        if let Some(span) = span {
            self.span(span, offsets);
        }
    }

    pub(crate) fn diagnostic(&mut self, diagnostic: &Diagnostic, offsets: &Utf16Offsets<'_>) {
        let mut diagnostic = diagnostic.clone();
        diagnostic.span =
            diagnostic.span.map(|span| Span { start: offsets.get(span.start), end: offsets.get(span.end) });
        self.object(&diagnostic);
    }

    pub(crate) fn part(&mut self, part: &Part, offsets: &Utf16Offsets<'_>) {
        match part {
            Part::Entry(entry) => {
                self.number(Tag::Entry as usize);
                self.entry(entry, offsets);
            }
            Part::Release(release) => {
                self.number(Tag::Release as usize);
                self.release(release, offsets);
            }
        }
    }

    pub(crate) fn end_parts(&mut self) {
        self.number(Tag::End as usize);
    }

    fn release(&mut self, release: &Release, offsets: &Utf16Offsets<'_>) {
        self.optional(release.version.as_deref());
        self.strings(&release.other_versions);
        self.optional(release.package.as_deref());
        self.optional(release.date.map(|date| date.to_string()).as_deref());
        self.flag(release.prerelease);
        self.flag(release.yanked);
        self.optional(release.title.as_deref());
        self.optional(release.url.as_deref());
        self.string(&release.intro);
        self.span(release.span, offsets);
        self.optional_span(release.heading, offsets);
        self.list(&release.dependencies, Self::dependency);
        self.list(&release.downloads, |wire, row| {
            wire.string(&row.name);
            wire.optional(row.url.as_deref());
            wire.optional(row.checksum.as_deref());
            wire.optional(row.algorithm);
            wire.span(row.span, offsets);
        });
    }

    pub(crate) fn dependency(&mut self, row: &Dependency) {
        self.string(&row.name);
        self.optional(row.from.as_deref());
        self.optional(row.to.as_deref());
    }

    pub(crate) fn entry(&mut self, entry: &Entry, offsets: &Utf16Offsets<'_>) {
        self.string(&entry.text);
        self.span(entry.span, offsets);
        let is_new_section =
            !self.last_section.as_ref().is_some_and(|last| Arc::ptr_eq(last, &entry.section));
        self.flag(is_new_section);
        if is_new_section {
            self.strings(&entry.section);
            self.last_section = Some(entry.section.clone());
        }
        self.optional(entry.scope.as_deref());
        self.list(&entry.refs, |wire, reference| {
            wire.number(reference.ref_type as usize);
            wire.string(&reference.id);
            wire.optional(reference.url.as_deref());
            wire.flag(reference.own);
        });
        self.strings(&entry.authors);
        self.strings(&entry.sigs);
        self.flag(entry.advisory.is_some());
        if let Some(advisory) = &entry.advisory {
            self.object(advisory);
        }
        self.classification(&entry.classification);
    }

    pub(crate) fn classification(&mut self, classification: &Classification) {
        self.number(classification.kind as usize);
        self.number(classification.basis as usize);
        self.number((classification.confidence * 100.0 + 0.5) as usize);
        self.strings(&classification.evidence);
        self.number(classification.breaking.map_or(0, |breaking| 1 + breaking as usize));
        self.optional(classification.breaking_evidence.as_deref());
        self.flag(classification.security);
        self.number(classification.security_basis.map_or(0, |basis| 1 + basis as usize));
        self.optional(classification.security_evidence.as_deref());
        self.list(&classification.subjects, |wire, subject| {
            wire.number(subject.subject_type as usize);
            wire.string(&subject.name);
            wire.number(subject.fate.map_or(0, |fate| 1 + fate as usize));
            wire.optional(subject.replacement.as_deref());
            wire.optional(subject.removal_version.as_deref());
        });
    }
}
