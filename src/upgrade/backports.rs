//! Patches of older series lie in the range by their numbers, yet may have come out after its end.

use alloc::{vec, vec::Vec};

use super::catalogue::Catalogue;
use super::listings::{Listing, Side};
use super::order::Keys;
use super::range::Range;
use super::warnings::{Warnings, join};

/// Warns of patches that `to` cannot have, and says whether the project keeps side branches at all.
pub(super) fn survey(
    catalogue: &Catalogue,
    range: &Range,
    listings: &[Listing<'_>],
    changes: &Keys,
    warnings: &mut Warnings,
) -> bool {
    // By release: it has a fix that `to`'s series gets only after `to`.
    let mut is_late = vec![false; catalogue.releases.len()];
    let mut is_branched = false;
    changes.each_group(&mut |group| {
        let (first, last) = (&listings[group[0]], &listings[group[group.len() - 1]]);
        is_branched |=
            first.place.version.is_patch && !first.place.version.shares_series(&last.place.version);
        let copies = group.iter().map(|&index| &listings[index]);
        let reaches =
            |copy: &Listing<'_>| copy.side == Side::Within && range.leads_to_target(&copy.place.version);
        if last.side == Side::After && !copies.clone().any(reaches) {
            copies.for_each(|copy| is_late[copy.place.release] = true);
        }
    });
    let within = &catalogue.places[range.places.clone()];
    let target = within.last().filter(|last| last.version.key == range.to.key);
    let target_date = target.and_then(|target| catalogue.release(target).date);
    let (mut firsts, mut last_named) = (Vec::new(), &range.to);
    for place in within.iter().filter(|place| !range.leads_to_target(&place.version)) {
        let is_later = target_date.is_some() && catalogue.release(place).date > target_date;
        if (is_later || is_late[place.release]) && !place.version.shares_series(last_named) {
            firsts.push(place.version.text.as_str());
            last_named = &place.version;
        }
    }
    let closing = join(&[" on may hold fixes that ", &range.to.text, " lacks."]);
    warnings.add_list("later-backports", "Patch releases from ", &firsts, &closing);
    is_branched || !firsts.is_empty()
}
