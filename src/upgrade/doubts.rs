//! Warns of what may have put notes on the wrong side of the range's bounds, and of nothing outside it.

use alloc::{format, vec, vec::Vec};

use super::catalogue::{Catalogue, Slot};
use super::listings::Side;
use super::range::Range;
use super::sources::Sources;
use super::warnings::Warnings;
use super::wording::wording_key;
use crate::groups::{groups_of, set_of};
use crate::text::scan::{has_word, head};
use crate::types::{Date, Entry, Span};
use crate::version::find::find_version;

/// These never mean that notes were lost, or else [`check_order`] says so.
const HARMLESS: [&str; 5] =
    ["ambiguous-date", "invalid-date", "duplicate-version", "version-order", "too-many-links"];
/// These are about a line that may be a release's heading.
const UNREAD_HEADINGS: [&str; 1] = ["unread-release"];
/// A file that has one of these in its first lines tells of a project's releases in its own words.
const GUIDE_WORDS: [&str; 3] = ["upgrad", "migrat", "breaking"];
const TITLE_BYTES: usize = 200;

/// Passes on the diagnostics of `parse` that bear on the range.
pub(super) fn pass_on(
    sources: &Sources<'_>,
    catalogue: &Catalogue<'_>,
    range: &Range,
    sides: &[Option<Side>],
    warnings: &mut Warnings,
) {
    let mut is_within = vec![false; sources.releases.len()];
    let mut is_source_wanted = vec![true; sources.texts.len()];
    for (slot, side) in catalogue.slots.iter().zip(sides) {
        is_within[slot.release] |= *side == Some(Side::Within);
    }
    // A source that is one tag's notes is wholly in the range or out of it.
    for releases in sources.by_source().filter(|releases| sources.is_one_tag(releases)) {
        is_source_wanted[sources.releases[releases.start].source] = is_within[releases.start];
    }
    let lies_within = |source: usize, span: Span| {
        let count = |offset: usize| {
            sources
                .releases
                .partition_point(|held| (held.source, held.release.span.start) <= (source, offset))
        };
        // Text above the first release belongs to none, and may bear on any.
        let first =
            count(span.start).checked_sub(1).filter(|&first| sources.releases[first].source == source);
        first.is_none_or(|first| {
            is_within[first..count(span.end.saturating_sub(1)).max(first + 1)].contains(&true)
        })
    };
    let names_version_within = |source: usize, span: Span| {
        let line = sources.texts[source].get(span.range()).unwrap_or_default();
        find_version(line)
            .is_some_and(|found| range.would_hold(&catalogue.numbering.read(&line[found.number])))
    };
    for (source, diagnostic) in &sources.diagnostics {
        let is_near = |span| {
            lies_within(*source, span)
                || UNREAD_HEADINGS.contains(&diagnostic.code) && names_version_within(*source, span)
        };
        if !HARMLESS.contains(&diagnostic.code)
            && is_source_wanted[*source]
            && diagnostic.span.is_none_or(is_near)
        {
            warnings.add_at(diagnostic.code, diagnostic.message.clone(), *source, diagnostic.span);
        }
    }
}

/// Warns of a release that its number puts before the range, though the file lists it as newer than `from`.
/// A backport does that too, but goes on from the last release of its series.
pub(super) fn check_order(catalogue: &Catalogue<'_>, range: &Range, warnings: &mut Warnings) {
    for history in &catalogue.histories {
        let slots: Vec<&Slot> = history.iter().map(|&slot| &catalogue.slots[slot]).collect();
        let Some(from) = slots.iter().position(|slot| slot.version == range.from) else { continue };
        let end = slots.iter().rposition(|slot| slot.version == range.to).filter(|_| !range.is_open);
        let mut is_older = vec![false; catalogue.slots.len()];
        history[..=from].iter().for_each(|&slot| is_older[slot] = true);
        let older_majors = set_of(slots[..=from].iter().map(|slot| slot.version.numbers[0]));
        let newer = history.get(from + 1..end.unwrap_or(history.len())).unwrap_or_default();
        let misplaced = newer.iter().find(|&&index| {
            let Slot { version, release, .. } = &catalogue.slots[index];
            let older_neighbour =
                |other: usize| is_older.get(other).filter(|&&is| is).map(|_| &catalogue.slots[other].version);
            let (below, above) = (older_neighbour(index.wrapping_sub(1)), older_neighbour(index + 1));
            let is_copy = [below, above].contains(&Some(version));
            let is_backport = version.is_patch
                || version.is_prerelease
                || version.numbers[0] < range.from.numbers[0] && older_majors.contains(&version.numbers[0]);
            let dates =
                catalogue.release(&catalogue.slots[index]).date.zip(catalogue.release(slots[from]).date);
            *version <= range.from
                && !catalogue.releases[*release].notes.is_empty()
                && (is_copy || !is_backport && dates.is_none_or(|(own, from)| own > from))
        });
        if let Some(slot) = misplaced.map(|&index| &catalogue.slots[index]) {
            let (version, from) = (&slot.version, &range.from);
            let problem = if version == from {
                "has two headings".into()
            } else {
                format!("is listed as newer than {from}")
            };
            let message = format!(
                "{version} {problem}. If that is a slip, its notes belong to this upgrade and are left out."
            );
            let held = &catalogue.releases[slot.release];
            warnings.add_at("misplaced-release", message, held.source, held.release.heading);
        }
    }
}

/// Warns where two changelogs have a version in common, and never the same notes or date under one.
pub(super) fn check_relation(
    texts: &[&str],
    notes: &[Entry],
    catalogue: &Catalogue<'_>,
    warnings: &mut Warnings,
) {
    let is_guide = |source: usize| {
        GUIDE_WORDS.iter().any(|word| {
            let titles = head(texts[source], TITLE_BYTES).trim_ascii_start().lines().next();
            has_word(titles.unwrap_or_default(), word)
        })
    };
    let (mut agrees, mut suspect) = (false, None);
    for pair in catalogue.slots.windows(2) {
        let [a, b] = [&pair[0], &pair[1]].map(|slot| &catalogue.releases[slot.release]);
        let is_comparable = [a, b]
            .iter()
            .all(|held| held.release.heading.is_some() && !held.notes.is_empty() && !is_guide(held.source));
        if !is_comparable
            || a.source == b.source
            || pair[0].package != pair[1].package
            || pair[0].version != pair[1].version
        {
            continue;
        }
        let months = |date: Date| usize::from(date.year) * 12 + usize::from(date.month);
        agrees |= match a.release.date.zip(b.release.date) {
            Some((a, b)) => months(a).abs_diff(months(b)) <= 1,
            None => {
                let wordings: Vec<_> = a
                    .notes
                    .clone()
                    .chain(b.notes.clone())
                    .map(|note| wording_key(&notes[note].text))
                    .collect();
                groups_of(&wordings)
                    .iter()
                    .any(|group| group[0] < a.notes.len() && group[group.len() - 1] >= a.notes.len())
            }
        };
        suspect = Some((&pair[1].version, b));
    }
    if let Some((version, held)) = suspect.filter(|_| !agrees) {
        let message = format!(
            "Two sources have different notes for {version}. If they are of different projects, compare each by itself."
        );
        warnings.add_at("unrelated-sources", message, held.source, held.release.heading);
    }
}
