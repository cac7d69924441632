//! Lists the notes that bear on a range, once for each version that they stand under.

use alloc::{vec, vec::Vec};

use super::catalogue::{Catalogue, Held, Place};
use super::range::Range;
use super::warnings::{Warnings, number};
use crate::error::{Error, MAX_NOTES};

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
    /// Its index among the catalogue's notes.
    pub(super) note: usize,
    pub(super) place: &'a Place,
    pub(super) held: &'a Held,
    pub(super) side: Side,
}

/// How each of the catalogue's places bears on the range, if it does.
pub(super) fn sides(catalogue: &Catalogue, range: &Range, warnings: &mut Warnings) -> Vec<Option<Side>> {
    // By release: whether it is in the range, if it has a version.
    let mut is_within = vec![None; catalogue.releases.len()];
    let mut sides = Vec::new();
    for (index, Place { version, release }) in catalogue.places.iter().enumerate() {
        let (side, bound) =
            if index < range.places.start { (Side::Before, &range.from) } else { (Side::After, &range.to) };
        sides.push(if version.key.is_empty() {
            None
        } else if range.places.contains(&index) {
            is_within[*release] = Some(true);
            Some(Side::Within)
        } else {
            is_within[*release].get_or_insert(false);
            version.shares_series(bound).then_some(side)
        });
    }
    // A release with no version is left out only where the nearest versions on both sides of it are.
    let above = nearest(catalogue, &is_within, false);
    let below = nearest(catalogue, &is_within, true);
    let mut unplaced = 0;
    for (place, side) in catalogue.places.iter().zip(&mut sides) {
        let is_outside =
            matches!((above[place.release], below[place.release]), (Some(false), Some(false) | None));
        if place.version.key.is_empty() && !is_outside {
            *side = Some(Side::Within);
            unplaced += catalogue.releases[place.release].notes.len();
        }
    }
    if unplaced > 0 {
        let (verb, pronoun) =
            if unplaced == 1 { (" note has", "it is") } else { (" notes have", "they are") };
        let closing = " listed though perhaps outside the range.";
        warnings.add("unversioned-notes", &[&number(unplaced), verb, " no version, so ", pronoun, closing]);
    }
    sides
}

/// For each release, the last mark that is set, going through its source in one direction.
fn nearest(catalogue: &Catalogue, marks: &[Option<bool>], is_upwards: bool) -> Vec<Option<bool>> {
    let mut nearest = vec![None; marks.len()];
    let (mut last, mut source) = (None, 0);
    for step in 0..marks.len() {
        let index = if is_upwards { marks.len() - 1 - step } else { step };
        let own = catalogue.releases[index].source;
        last = marks[index].or(last.filter(|_| own == source));
        (nearest[index], source) = (last, own);
    }
    nearest
}

/// Oldest first.
pub(super) fn listings<'a>(
    catalogue: &'a Catalogue,
    sides: &[Option<Side>],
) -> Result<Vec<Listing<'a>>, Error> {
    let mut listings = Vec::new();
    for (place, side) in catalogue.places.iter().zip(sides) {
        let (Some(side), held) = (*side, &catalogue.releases[place.release]) else { continue };
        for note in held.notes.clone() {
            listings.push(Listing { note, place, held, side });
        }
        if listings.len() > MAX_NOTES {
            return Err(Error::TooManyNotes);
        }
    }
    Ok(listings)
}
