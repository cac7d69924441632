//! Patches of older series lie in the range by their numbers, yet may have come out after its end.

use alloc::{format, vec, vec::Vec};

use super::catalogue::Catalogue;
use super::listings::{Listing, Side};
use super::range::Range;
use super::warnings::Warnings;

/// Warns of patches that `to` cannot have, and says whether the project keeps side branches at all.
pub(super) fn survey(
    catalogue: &Catalogue<'_>,
    range: &Range,
    listings: &[Listing<'_>],
    changes: &[Vec<usize>],
    warnings: &mut Warnings,
) -> bool {
    // By release: it has a fix that `to`'s series gets only after `to`.
    let mut is_late = vec![false; catalogue.releases.len()];
    let mut is_branched = false;
    for group in changes {
        let (first, last) = (&listings[group[0]], &listings[group[group.len() - 1]]);
        is_branched |= first.slot.version.is_patch && !first.slot.version.shares_series(&last.slot.version);
        let copies = group.iter().map(|&index| &listings[index]);
        let reaches =
            |copy: &Listing<'_>| copy.side == Side::Within && range.leads_to_target(&copy.slot.version);
        if last.side == Side::After && !copies.clone().any(reaches) {
            copies.for_each(|copy| is_late[copy.slot.release] = true);
        }
    }
    let within = &catalogue.slots[range.slots.clone()];
    let target = within.last().filter(|last| last.version.key == range.to.key);
    let target_date = target.and_then(|target| catalogue.release(target).date);
    let (mut firsts, mut last_named) = (Vec::new(), &range.to);
    for slot in within.iter().filter(|slot| !range.leads_to_target(&slot.version)) {
        let is_later = target_date.is_some() && catalogue.release(slot).date > target_date;
        if (is_later || is_late[slot.release]) && !slot.version.shares_series(last_named) {
            firsts.push(slot.version.text.as_str());
            last_named = &slot.version;
        }
    }
    let closing = format!(" on may hold fixes that {} lacks.", range.to);
    warnings.add_list("later-backports", "Patch releases from ", &firsts, &closing);
    is_branched || !firsts.is_empty()
}
