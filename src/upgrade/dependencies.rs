//! Nets out dependency bumps: 1 → 2 and 2 → 3 are 1 → 3.

use alloc::vec::Vec;

use super::catalogue::Catalogue;
use super::listings::Side;
use super::range::Range;
use super::vocabulary::UPDATE_STEMS;
use crate::groups::groups_of;
use crate::text::scan::{digits, starts_with_any};
use crate::types::{Dependency, Entry};
use crate::version::order::Version;

struct DependencyChange<'a> {
    name: &'a str,
    from: Option<&'a str>,
    to: Option<&'a str>,
    version: &'a Version,
    side: Side,
}

/// Reads the rows of module lists, and notes such as "Bump dial from 1.0 to 1.1".
pub(super) fn net<'a>(
    catalogue: &'a Catalogue<'_>,
    notes: &'a [Entry],
    sides: &[Option<Side>],
    range: &Range,
    mut is_branched: bool,
) -> Vec<Dependency> {
    let mut bumps = Vec::new();
    for (slot, side) in catalogue.slots.iter().zip(sides) {
        let Some(side @ (Side::Before | Side::Within)) = *side else { continue };
        let mut add = |name: &'a str, from, to| {
            bumps.push(DependencyChange { name, from, to, version: &slot.version, side });
        };
        let held = &catalogue.releases[slot.release];
        for row in &held.release.dependencies {
            add(&row.name, row.from.as_deref(), row.to.as_deref());
        }
        for (name, from, to) in notes[held.notes.clone()].iter().filter_map(|note| scan_bump(&note.text)) {
            add(name, Some(from), Some(to));
        }
    }
    let groups = groups_of(&bumps.iter().map(|bump| bump.name).collect::<Vec<_>>());
    // A series that does not start from where the patches of an older one left off never had them.
    for group in &groups {
        is_branched |= group.windows(2).any(|pair| {
            let (earlier, later) = (&bumps[pair[0]], &bumps[pair[1]]);
            earlier.version.is_patch
                && !earlier.version.shares_series(later.version)
                && earlier.to != later.from
        });
    }
    let mut netted = Vec::new();
    for group in &groups {
        let (mut from, mut to) = (None, None);
        for bump in group.iter().map(|&index| &bumps[index]) {
            if bump.side == Side::Before {
                from = Some(bump.to);
            } else if !is_branched || range.leads_to_target(bump.version) {
                from.get_or_insert(bump.from);
                to = Some(bump.to);
            }
        }
        if let (Some(from), Some(to)) = (from, to)
            && from != to
        {
            let name = bumps[group[0]].name.into();
            netted.push(Dependency { name, from: from.map(Into::into), to: to.map(Into::into) });
        }
    }
    netted
}

/// The name and both versions in "Bump dial from 1.0 to 1.1".
fn scan_bump(text: &str) -> Option<(&str, &str, &str)> {
    let mut words = text.split_ascii_whitespace();
    let mut word = || words.next().map(|word| word.trim_end_matches(['.', ',']));
    let (verb, name, "from", from, "to", to) = (word()?, word()?, word()?, word()?, word()?, word()?) else {
        return None;
    };
    let is_version = |text: &str| digits(text.trim_start_matches(['v', '^', '~'])) > 0;
    // "Update timeout from 5 to 10" is no bump.
    let is_dotted = from.contains('.');
    let is_bump = starts_with_any(verb, &["bump"]) || is_dotted && starts_with_any(verb, UPDATE_STEMS);
    (is_bump && is_version(from) && is_version(to)).then_some((name, from, to))
}
