//! The releases of all the sources, in the order of their versions.

use alloc::{string::ToString, vec::Vec};
use core::ops::Range;

use super::order::Keys;
use super::warnings::{Warnings, join, list};
use crate::error::{Error, MAX_INPUT_BYTES, MAX_NOTES};
use crate::options::Options;
use crate::parse::{Part, parse_each};
use crate::text::scan::tokens;
use crate::types::{Entry, Release};
use crate::version::find::{scan_version, without_v};
use crate::version::order::Version;

/// Oddities that say nothing of whether notes were lost.
const HARMLESS: [&str; 4] = ["ambiguous-date", "invalid-date", "duplicate-version", "too-many-links"];

pub(super) struct Held {
    /// Its entries have moved to the catalogue's `notes`.
    pub(super) release: Release,
    pub(super) source: usize,
    pub(super) notes: Range<usize>,
}

/// A release under one of its versions. A heading such as `1.9.4, 1.8.9` gives two.
pub(super) struct Place {
    pub(super) version: Version,
    pub(super) release: usize,
}

#[derive(Default)]
pub(super) struct Catalogue {
    /// In the order of the sources and their texts.
    pub(super) releases: Vec<Held>,
    pub(super) notes: Vec<Entry>,
    /// Oldest first, after those with no version.
    pub(super) places: Vec<Place>,
}

impl Catalogue {
    pub(super) fn read(sources: &[(&str, &Options)], warnings: &mut Warnings) -> Result<Self, Error> {
        if sources.iter().fold(0usize, |sum, (text, _)| sum.saturating_add(text.len())) > MAX_INPUT_BYTES {
            return Err(Error::TooLarge);
        }
        let mut catalogue = Self::default();
        for (source, (text, options)) in sources.iter().enumerate() {
            let Self { releases, notes, .. } = &mut catalogue;
            let rest = parse_each(text, options, &mut |part| match part {
                Part::Entry(entry) => notes.push(entry),
                Part::Release(release) => {
                    let first = releases.last().map_or(0, |last| last.notes.end);
                    releases.push(Held { release, source, notes: first..notes.len() });
                }
            })?;
            if notes.len() + releases.len() > MAX_NOTES {
                return Err(Error::TooManyNotes);
            }
            for diagnostic in rest.diagnostics {
                if !HARMLESS.contains(&diagnostic.code) {
                    warnings.pass_on(diagnostic, Some(source));
                }
            }
        }
        Ok(catalogue)
    }

    pub(super) fn release(&self, place: &Place) -> &Release {
        &self.releases[place.release].release
    }

    pub(super) fn has_package(&self, name: &str) -> bool {
        self.releases
            .iter()
            .any(|held| is_of(&held.release, name) || version_beside(&held.release, name).is_some())
    }

    /// The packages that the headings name, each once.
    pub(super) fn packages(&self) -> Vec<&str> {
        let (mut keys, mut names) = (Keys::default(), Vec::new());
        for held in &self.releases {
            push_package(&mut keys, &held.release);
            keys.close();
        }
        keys.each_group(&mut |group| {
            if let Some(name) = &self.releases[group[0]].release.package {
                names.push(name.as_str());
            }
        });
        names
    }

    /// Fills `places` with the releases of `package`, and those that name none.
    pub(super) fn arrange(&mut self, package: &str) -> Result<(), Error> {
        if !package.is_empty() && !self.has_package(package) {
            let known = self.packages();
            if !known.is_empty() {
                let cause = join(&["the sources have no ", package, ", only ", &list(&known)]);
                return Err(Error::invalid("package", cause));
            }
        }
        let is_by_date = self.releases.iter().all(|held| held.release.version.is_none());
        let mut keys = Keys::default();
        for (index, Held { release, .. }) in self.releases.iter().enumerate() {
            let mut place = |text: &str| {
                let version = Version::new(text);
                keys.push(&version.key).close();
                self.places.push(Place { version, release: index });
            };
            if !package.is_empty() && release.package.is_some() && !is_of(release, package) {
                if let Some(version) = version_beside(release, package) {
                    place(version);
                }
                continue;
            }
            match release.date {
                Some(date) if is_by_date => place(&date.to_string()),
                _ => place(release.version.as_deref().unwrap_or_default()),
            }
            release.other_versions.iter().for_each(|version| place(version));
        }
        keys.arrange(&mut self.places);
        Ok(())
    }
}

/// The version of `package` in a heading that names it second: `dial 1.8.1 / dial-core 1.12.1`.
fn version_beside<'a>(release: &'a Release, package: &str) -> Option<&'a str> {
    let mut words = tokens(release.title.as_deref()?);
    words.find(|word| word.eq_ignore_ascii_case(package))?;
    let version = without_v(words.next()?);
    Some(&version[..scan_version(version)?])
}

fn is_of(release: &Release, package: &str) -> bool {
    release.package.as_deref().is_some_and(|own| own.eq_ignore_ascii_case(package))
}

pub(super) fn push_package(keys: &mut Keys, release: &Release) {
    let start = keys.bytes.len();
    keys.push(release.package.as_deref().unwrap_or_default().as_bytes()).push(b"\n");
    keys.bytes[start..].make_ascii_lowercase();
}
