//! The releases, notes and diagnostics of all the sources, as `parse` gave them.

use alloc::vec::Vec;
use core::ops::Range;

use crate::error::{Error, MAX_INPUT_BYTES, MAX_NOTES};
use crate::options::Options;
use crate::parse::parse_with;
use crate::types::{Changelog, Diagnostic, Entry, Release};
use crate::version::order::split_tag;

pub(super) struct SourceRelease {
    /// Its entries have moved to [`Sources::notes`].
    pub(super) release: Release,
    pub(super) source: usize,
    pub(super) notes: Range<usize>,
}

#[derive(Default)]
pub(super) struct Sources<'a> {
    pub(super) texts: Vec<&'a str>,
    /// In the order of the sources and their texts.
    pub(super) releases: Vec<SourceRelease>,
    pub(super) notes: Vec<Entry>,
    /// Each with the index of its source.
    pub(super) diagnostics: Vec<(usize, Diagnostic)>,
}

impl<'a> Sources<'a> {
    pub(super) fn parse(texts: &[(&'a str, &Options)]) -> Result<Self, Error> {
        if texts.iter().fold(0usize, |sum, (text, _)| sum.saturating_add(text.len())) > MAX_INPUT_BYTES {
            return Err(Error::TooLarge);
        }
        let mut sources = Self::default();
        for (text, options) in texts {
            let mut changelog = parse_with(text, options)?;
            // A tag with no notes is a release all the same.
            if changelog.releases.is_empty() && options.version.is_some() {
                changelog.releases.push(Release { version: options.version.clone(), ..Release::default() });
                changelog.diagnostics.retain(|diagnostic| diagnostic.code != "no-notes");
            }
            sources.add(text, changelog)?;
        }
        Ok(sources)
    }

    pub(super) fn add(&mut self, text: &'a str, changelog: Changelog) -> Result<(), Error> {
        let source = self.texts.len();
        self.texts.push(text);
        for mut release in changelog.releases {
            let first = self.notes.len();
            self.notes.extend(core::mem::take(&mut release.entries));
            // A version that the caller gave may be a whole tag, such as `ui-v2.0.0`.
            let tagged =
                release.version.as_deref().map(|tag| split_tag(tag).0).filter(|name| !name.is_empty());
            release.package = tagged.map(Into::into).or(release.package);
            self.releases.push(SourceRelease { release, source, notes: first..self.notes.len() });
        }
        self.diagnostics.extend(changelog.diagnostics.into_iter().map(|diagnostic| (source, diagnostic)));
        if self.notes.len() + self.releases.len() > MAX_NOTES { Err(Error::TooManyNotes) } else { Ok(()) }
    }

    /// The indices of each list of releases: a changelog's, or those of sources in a row that are one tag each.
    pub(super) fn lists(&self) -> Vec<Range<usize>> {
        let mut lists: Vec<_> = self.by_source().map(|list| (self.is_one_tag(&list), list)).collect();
        lists.dedup_by(|(is_tag, next), (are_tags, kept)| {
            if *is_tag && *are_tags {
                kept.end = next.end;
            }
            *is_tag && *are_tags
        });
        lists.into_iter().map(|(_, list)| list).collect()
    }

    /// Whether a source's releases are only the one whose version the caller gave.
    pub(super) fn is_one_tag(&self, releases: &Range<usize>) -> bool {
        let first = &self.releases[releases.start].release;
        releases.len() == 1 && first.version.is_some() && first.heading.is_none()
    }

    /// The indices of each source's releases.
    pub(super) fn by_source(&self) -> impl Iterator<Item = Range<usize>> {
        self.releases.chunk_by(|a, b| a.source == b.source).scan(0, |end, releases| {
            *end += releases.len();
            Some(*end - releases.len()..*end)
        })
    }
}
