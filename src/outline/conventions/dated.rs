//! A date and no version: `2024-03-14`, or GNU's `2024-03-14  A. Author  <a@example.com>`.

use super::heading::{Certainty, ReleaseHeading};
use crate::outline::date::{FoundDate, find_date};
use crate::outline::words::words;
use crate::text::scan::{at, is_number};
use crate::vocabulary::calendar::DATE_WORDS;

pub(super) fn recognise(heading: &str) -> Option<ReleaseHeading> {
    let date = find_date(heading)?;
    let signer = &heading[date.range.end..];
    let is_name = words(signer).all(|word| !at(word, 0).is_ascii_lowercase()) && words(signer).count() <= 3;
    let is_signed = date.range.start == 0 && is_name
        || heading.ends_with('>') && heading.contains('@') && !heading.starts_with('-');
    let (before, after) = other_words(heading, &date);
    (before == 0 && (after <= 4 || is_signed)).then(|| ReleaseHeading {
        date: Some(date.written),
        certainty: Certainty::Plausible,
        needs_markup: after > 0 && !is_signed,
        ..ReleaseHeading::default()
    })
}

/// How many words before and after `date` say more than "released on Monday at 10:00".
pub(in crate::outline) fn other_words(text: &str, date: &FoundDate) -> (usize, usize) {
    let is_time = |word: &str| is_number(word.trim_matches(['T', 'Z']));
    let count = |part| words(part).filter(|word| DATE_WORDS.lookup(word).is_none() && !is_time(word)).count();
    (count(&text[..date.range.start]), count(&text[date.range.end..]))
}
