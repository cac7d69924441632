//! Runs the stages in order, and puts their results in terms of the caller's text.

use alloc::vec::Vec;
use core::mem::take;

use crate::entries::EntryReader;
use crate::error::Error;
use crate::groups::sort_by_key;
use crate::markup::block::content::judge;
use crate::markup::convert::to_markdown;
use crate::markup::definitions::Definitions;
use crate::options::Options;
use crate::outline::{Outline, outline, report_unflagged};
use crate::source::Source;
use crate::text::scan::find_byte;
use crate::types::{Changelog, Classification, Content, Diagnostic, Entry, Release, Skipped, Span};
use crate::version::find::is_prerelease;

/// Reads a changelog in any of the usual formats.
///
/// # Errors
/// Only if the text is over a limit; see [`Error`].
pub fn parse(text: &str) -> Result<Changelog, Error> {
    parse_with(text, &Options::new())
}

/// Like [`parse`], with options.
///
/// # Errors
/// Only if the text is over a limit; see [`Error`].
pub fn parse_with(text: &str, options: &Options) -> Result<Changelog, Error> {
    let (mut releases, mut entries) = (Vec::new(), Vec::new());
    let rest = parse_each(text, options, &mut |part| match part {
        Part::Entry(entry) => entries.push(entry),
        Part::Release(release) => releases.push(Release { entries: take(&mut entries), ..release }),
    })?;
    Ok(Changelog { releases, ..rest })
}

/// What [`parse_each`] hands on.
#[doc(hidden)]
pub enum Part {
    Entry(Entry),
    /// It follows its entries, and does not hold them.
    Release(Release),
}

/// Hands each part to `each` as soon as it is read, so that only one entry is held at a time. The result has
/// the skipped text and the diagnostics. This serves the WebAssembly binding, and may change.
#[doc(hidden)]
pub fn parse_each(text: &str, options: &Options, each: &mut dyn FnMut(Part)) -> Result<Changelog, Error> {
    let source = Source::new(text)?.converted(to_markdown);
    let Outline { drafts, definitions, mut skipped, mut diagnostics, mut accounted } =
        outline(&source.text, options)?;
    // The text above the first release may explain the marks that the file uses.
    let notes_start = drafts.iter().find_map(|draft| draft.release.heading).map_or(0, |first| first.start);
    let mut reader = EntryReader::new(&source.text, &definitions, options);
    let mut has_notes = false;
    for draft in drafts {
        let mut has_entries = false;
        let mut release = reader.read_release(draft, &mut skipped, |mut entry| {
            has_entries = true;
            accounted.extend(entry.classification.breaking.map(|_| entry.span));
            source.restore(&mut entry.span);
            each(Part::Entry(entry));
        });
        has_notes |= release.heading.is_some() || has_entries;
        if release.heading.is_none() {
            if !has_entries && release.downloads.is_empty() && release.dependencies.is_empty() {
                continue;
            }
            release.version.clone_from(&options.version);
            release.prerelease = release.version.as_deref().is_some_and(is_prerelease);
        }
        restore_spans(&mut release, &source);
        each(Part::Release(release));
    }
    report_unflagged(&source.text, notes_start, accounted, &mut diagnostics);
    let mut diagnostics = diagnostics.finish();
    if definitions.overspent() {
        let message =
            "Link definitions expand to several times the size of the text, so later links have no address.";
        diagnostics.push(Diagnostic::new("too-many-links", message, None));
    }
    if find_byte(text, 0).is_some() {
        let message =
            "The text has NUL characters. It may be a binary file, or UTF-16 that was read as UTF-8.";
        diagnostics.push(Diagnostic::new("binary-text", message, None));
    }
    if !has_notes && !source.text.trim_ascii().is_empty() {
        diagnostics.push(Diagnostic::new("no-notes", "No releases or notes were found in the text.", None));
    }
    let mut skipped = join_skipped(skipped, &source.text);
    let spans = skipped.iter_mut().map(|skipped| &mut skipped.span);
    spans
        .chain(diagnostics.iter_mut().filter_map(|diagnostic| diagnostic.span.as_mut()))
        .for_each(|span| source.restore(span));
    Ok(Changelog { releases: Vec::new(), skipped, diagnostics })
}

/// Judges one note or fragment by its own wording and markers, with no heading above it.
///
/// ```
/// let (classification, content) = changelens::classify("fix(dial)!: stop at zero")?;
/// assert_eq!(classification.kind, changelens::Kind::Fix);
/// assert_eq!(classification.breaking, Some(changelens::Breaking::Declared));
/// assert_eq!(content, changelens::Content::Change);
/// # Ok::<(), changelens::Error>(())
/// ```
///
/// # Errors
/// Only if the text is over a limit; see [`Error`].
pub fn classify(text: &str) -> Result<(Classification, Content), Error> {
    let source = Source::new(text)?;
    let classification =
        EntryReader::new(&source.text, &Definitions::default(), &Options::new()).classify_alone();
    Ok((classification, judge(&source.text)))
}

fn restore_spans(release: &mut Release, source: &Source<'_>) {
    let downloads = release.downloads.iter_mut().map(|download| &mut download.span);
    downloads.chain(&mut release.heading).chain([&mut release.span]).for_each(|span| source.restore(span));
}

/// Puts skipped text in document order, and joins neighbours of one sort.
fn join_skipped(mut skipped: Vec<Skipped>, text: &str) -> Vec<Skipped> {
    sort_by_key(&mut skipped, |skipped| skipped.span.start);
    skipped.dedup_by(|next, kept| {
        let Span { start, end } = next.span;
        let touches = start <= kept.span.end
            || next.content == kept.content && text[kept.span.end..start].trim_ascii().is_empty();
        if touches {
            kept.span.end = kept.span.end.max(end);
        }
        touches
    });
    skipped
}
