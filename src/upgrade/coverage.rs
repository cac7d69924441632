//! Says where the sources fall short of the range, so that a short list never reads as "safe".

use alloc::{format, string::String, string::ToString, vec::Vec};

use super::catalogue::{Catalogue, Slot};
use super::range::Range;
use super::warnings::Warnings;
use crate::version::order::{Version, YEAR};

pub(super) fn check_coverage(catalogue: &Catalogue<'_>, range: &Range, warnings: &mut Warnings) {
    let within = &catalogue.slots[range.slots.clone()];
    let (mut gaps, mut unfinished, mut silent) = (Vec::new(), Vec::new(), Vec::new());
    let (mut previous, mut previous_source) = (&range.from, None);
    if let Some(slot) = catalogue.slots[..range.slots.start].last() {
        previous_source = Some(catalogue.releases[slot.release].source);
    }
    let mut has_notes = false;
    let is_counted =
        !catalogue.numbering.is_decimal() && within.iter().all(|slot| slot.package == within[0].package);
    let is_by_month = is_by_month(&catalogue.slots);
    for (index, slot) in within.iter().enumerate() {
        let (version, held) = (&slot.version, &catalogue.releases[slot.release]);
        let is_new_source = previous_source.replace(held.source) != Some(held.source);
        let is_calendar = is_by_month || is_padded(previous) || is_calendar(catalogue, slot);
        if is_counted && !catalogue.numbering.restarts_between(previous, version) {
            gaps.extend(gap(previous, version, is_calendar, is_new_source));
        }
        previous = version;
        has_notes |= !held.notes.is_empty() || !held.release.dependencies.is_empty();
        let next = within.get(index + 1).map(|next| &next.version);
        if next.is_some_and(|next| next.base() == version.base()) {
            continue;
        }
        if version.is_prerelease {
            let later = &catalogue.slots[range.slots.start + index..];
            let mut same = later.iter().take_while(|later| later.version.bare() == version.bare());
            if same.all(|later| later.version.is_prerelease) {
                unfinished.push(version.text.as_str());
            }
        } else if !has_notes && version.is_numbered() {
            silent.push(version.text.as_str());
        }
        has_notes = false;
    }
    gaps.extend(gap(previous, &range.to, false, false));

    let gaps: Vec<&str> = gaps.iter().map(String::as_str).collect();
    let closing = ". Unless the project skipped those numbers, changes are missing.";
    warnings.add_list("version-gap", "The sources have no notes for ", &gaps, closing);
    let closing = ". The final notes may add changes, breaking ones too.";
    warnings.add_list("no-final-release", "The sources have no final release after ", &unfinished, closing);
    warnings.add_list("empty-release", "No changes are listed under ", &silent, ".");
    if within.last().is_some_and(|last| last.version.key == range.to.key && catalogue.release(last).yanked) {
        warnings.add("yanked-release", format!("The maintainers withdrew {}.", range.to));
    }
}

/// Whether the versions read as years and months, such as `23.12` and `24.1`: none of the majors has an `x.0`.
fn is_by_month(slots: &[Slot]) -> bool {
    let (mut first_year, mut spans_years) = (None, false);
    for Slot { version, .. } in slots.iter().filter(|slot| slot.version.is_numbered()) {
        let [year @ 15..100, 1..=12, _] = version.numbers else { return false };
        spans_years |= *first_year.get_or_insert(year) != year;
    }
    spans_years
}

fn is_padded(version: &Version) -> bool {
    matches!(version.text.as_bytes(), [_, _, b'.', b'0', b'1'..=b'9', ..])
}

/// `24.04`, or a `24.4` that came out in 2024: months without a release are no gap.
fn is_calendar(catalogue: &Catalogue<'_>, slot: &Slot) -> bool {
    let major = slot.version.numbers[0];
    is_padded(&slot.version)
        || catalogue.release(slot).date.is_some_and(|date| major > 9 && usize::from(date.year) % 100 == major)
}

/// What is missing between two neighbours. Within one file, a skipped patch number is the project's own.
fn gap(previous: &Version, next: &Version, is_calendar: bool, is_new_source: bool) -> Option<String> {
    let (before, after) = (previous.numbers, next.numbers);
    if !previous.is_numbered() || !next.is_numbered() || previous.key >= next.key || before > after {
        return None;
    }
    // Builds are numbered one by one, and few of them are released.
    if next.parts == 1 && previous.parts == 1 && after[0] > 99 {
        return None;
    }
    let level = (0..3).find(|&level| before[level] != after[level])?;
    let is_calendar = is_calendar || after[0] >= YEAR;
    if is_calendar && (level > 0 || before[0] < after[0] / 2 || after[0] >= 10 * YEAR) {
        return None;
    }
    let spell = |level: usize, last: usize| {
        let numbers: Vec<_> = after[..level].iter().chain([&last]).map(usize::to_string).collect();
        numbers.join(".")
    };
    let (level, first) = if after[level] - before[level] > 1 && (level < 2 || is_new_source) {
        (level, before[level] + 1)
    } else {
        // A series that starts late lacks its first release, which has most of its changes.
        ((level + 1..3).find(|&level| after[level] > 0 && !is_calendar)?, 0)
    };
    let last = after[level] - 1;
    Some(if first == last {
        spell(level, first)
    } else {
        format!("{} to {}", spell(level, first), spell(level, last))
    })
}
