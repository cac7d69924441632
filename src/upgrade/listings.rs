//! Lists the notes that bear on a range, once for each version that they stand under.

use alloc::{format, vec, vec::Vec};

use super::catalogue::{Catalogue, Slot};
use super::range::Range;
use super::sources::SourceRelease;
use super::warnings::Warnings;
use crate::error::{Error, MAX_NOTES};

/// A warning names no more of the other packages whose releases stand in the range.
const MAX_GUESTS: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    /// In `from`'s series, and no later than it.
    Before,
    Within,
    /// In `to`'s series, and later than it.
    After,
}

#[derive(Clone, Copy)]
pub(super) struct Listing<'a> {
    /// Its index among the sources' notes.
    pub(super) note: usize,
    pub(super) slot: &'a Slot,
    pub(super) held: &'a SourceRelease,
    pub(super) side: Side,
}

/// How each of the catalogue's slots bears on the range, if it does.
pub(super) fn sides(catalogue: &Catalogue<'_>, range: &Range, warnings: &mut Warnings) -> Vec<Option<Side>> {
    // By release: whether it is in the range, if it has a version.
    let mut is_within = vec![None; catalogue.releases.len()];
    let mut sides = Vec::new();
    for (index, Slot { version, release, .. }) in catalogue.slots.iter().enumerate() {
        let (side, bound) =
            if index < range.slots.start { (Side::Before, &range.from) } else { (Side::After, &range.to) };
        sides.push(if version.key.is_empty() {
            None
        } else if range.slots.contains(&index) {
            is_within[*release] = Some(true);
            Some(Side::Within)
        } else {
            is_within[*release].get_or_insert(false);
            version.shares_series(bound).then_some(side)
        });
    }
    // A release with no version is left out only where the nearest versions on both sides of it are.
    let above = nearest(&catalogue.lists, &is_within, false);
    let below = nearest(&catalogue.lists, &is_within, true);
    let (mut unplaced, mut guests) = (0, Vec::new());
    for (slot, side) in catalogue.slots.iter().zip(&mut sides) {
        // Notes under no release heading, such as an upgrade notice at the end, may speak of any release.
        let is_outside = catalogue.release(slot).heading.is_some()
            && matches!((above[slot.release], below[slot.release]), (Some(false), Some(false) | None));
        if slot.version.key.is_empty() && !is_outside {
            *side = Some(Side::Within);
            match catalogue
                .release(slot)
                .package
                .as_deref()
                .filter(|_| catalogue.release(slot).version.is_some() && slot.version.text.is_empty())
            {
                Some(guest) if guests.len() < MAX_GUESTS && !guests.contains(&guest) => guests.push(guest),
                Some(_) => {}
                None => unplaced += catalogue.releases[slot.release].notes.len(),
            }
        }
    }
    if unplaced > 0 {
        let (verb, pronoun) = if unplaced == 1 { ("note has", "it is") } else { ("notes have", "they are") };
        let message =
            format!("{unplaced} {verb} no version, so {pronoun} listed though perhaps outside the range.");
        warnings.add("unversioned-notes", message);
    }
    warnings.add_list(
        "several-packages",
        "Releases of ",
        &guests,
        " stand among these, and their notes are listed too.",
    );
    sides
}

/// For each release, the last mark that is set, going through its list in one direction.
fn nearest(lists: &[core::ops::Range<usize>], marks: &[Option<bool>], is_upwards: bool) -> Vec<Option<bool>> {
    let mut nearest = vec![None; marks.len()];
    for list in lists {
        let mut last = None;
        for step in 0..list.len() {
            let index = if is_upwards { list.end - 1 - step } else { list.start + step };
            last = marks[index].or(last);
            nearest[index] = last;
        }
    }
    nearest
}

/// Oldest first.
pub(super) fn listings<'a>(
    catalogue: &'a Catalogue<'_>,
    sides: &[Option<Side>],
) -> Result<Vec<Listing<'a>>, Error> {
    let mut listings = Vec::new();
    for (slot, side) in catalogue.slots.iter().zip(sides) {
        let (Some(side), held) = (*side, &catalogue.releases[slot.release]) else { continue };
        for note in held.notes.clone() {
            listings.push(Listing { note, slot, held, side });
        }
        if listings.len() > MAX_NOTES {
            return Err(Error::TooManyNotes);
        }
    }
    Ok(listings)
}
