//! Nets out dependency bumps: 1 → 2 and 2 → 3 are 1 → 3.

use alloc::vec::Vec;

use super::catalogue::Catalogue;
use super::listings::Side;
use super::order::Keys;
use super::range::Range;
use super::vocabulary::UPDATE_STEMS;
use crate::text::scan::{digits, skip, skip_end, starts_with_any, tokens};
use crate::types::{Dependency, Entry};
use crate::version::order::Version;

struct Bump<'a> {
    name: &'a str,
    from: Option<&'a str>,
    to: Option<&'a str>,
    version: &'a Version,
    side: Side,
}

/// Reads the rows of module lists, and notes such as "Bump dial from 1.0 to 1.1".
pub(super) fn net(
    catalogue: &Catalogue,
    notes: &[Entry],
    sides: &[Option<Side>],
    range: &Range,
    mut is_branched: bool,
) -> Vec<Dependency> {
    let (mut bumps, mut names) = (Vec::new(), Keys::default());
    for (place, side) in catalogue.places.iter().zip(sides) {
        let Some(side @ (Side::Before | Side::Within)) = *side else { continue };
        let mut add = |name, from, to| {
            names.push(str::as_bytes(name)).close();
            bumps.push(Bump { name, from, to, version: &place.version, side });
        };
        let held = &catalogue.releases[place.release];
        for row in &held.release.dependencies {
            add(&row.name, row.from.as_deref(), row.to.as_deref());
        }
        for (name, from, to) in notes[held.notes.clone()].iter().filter_map(|note| scan_bump(&note.text)) {
            add(name, Some(from), Some(to));
        }
    }
    // A series that does not start from where the patches of an older one left off never had them.
    names.each_group(&mut |group| {
        is_branched |= group.windows(2).any(|pair| {
            let (earlier, later) = (&bumps[pair[0]], &bumps[pair[1]]);
            earlier.version.is_patch
                && !earlier.version.shares_series(later.version)
                && earlier.to != later.from
        });
    });
    let mut netted = Vec::new();
    names.each_group(&mut |group| {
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
    });
    netted
}

/// The name and both versions in "Bump dial from 1.0 to 1.1".
fn scan_bump(text: &str) -> Option<(&str, &str, &str)> {
    let mut words = tokens(text);
    let mut word = || words.next().map(|word| skip_end(word, b".,"));
    let (verb, name, "from", from, "to", to) = (word()?, word()?, word()?, word()?, word()?, word()?) else {
        return None;
    };
    let is_version = |text: &str| digits(skip(text, b"v^~")) > 0;
    // "Update timeout from 5 to 10" is no bump.
    let is_dotted = from.bytes().any(|byte| byte == b'.');
    let is_bump = starts_with_any(verb, &["bump"]) || is_dotted && starts_with_any(verb, UPDATE_STEMS);
    (is_bump && is_version(from) && is_version(to)).then_some((name, from, to))
}
