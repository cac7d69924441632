//! `Changes from 1.1 to 1.2`, `Changes between 1.1 and 1.2` and `1.1 -> 1.2`: the release is the later one.

use super::heading::ReleaseHeading;
use super::versioned;
use crate::outline::words::words;
use crate::text::scan::{at, is_any, strip_word};
use crate::version::find::find_version;
use crate::vocabulary::releases::{RELEASE_WORDS, ReleaseWord};

pub(super) fn recognise(heading: &str) -> Option<ReleaseHeading> {
    // The earlier one may be a series, `1.1.x`.
    let series = heading.find(".x ");
    let earlier = find_version(&heading[..series.unwrap_or(heading.len())])?;
    let after = &heading[earlier.number.end..];
    let after = after.strip_prefix(".x").unwrap_or(after).trim_ascii_start();
    let later = ["to ", "and ", "-> ", "→ "].iter().find_map(|joint| strip_word(after, joint))?;
    let mut lead = words(&heading[..earlier.start]);
    let is_range = match lead.next() {
        None => !at(after, 0).is_ascii_alphabetic(),
        // "Upgrading from 1.1 to 1.2" is a guide.
        Some(first) => match RELEASE_WORDS.lookup(first) {
            Some(ReleaseWord::Announces) => strip_word(after, "to ").is_some(),
            word => word == Some(ReleaseWord::Filler) && lead.any(|word| is_any(word, &["from", "between"])),
        },
    };
    is_range
        .then(|| versioned::recognise(later))?
        .map(|release| ReleaseHeading { announced: true, ..release })
}
