//! `[Unreleased]`, `master / unreleased`, `main`, R's `widget (development version)`.

use super::heading::{Certainty, ReleaseHeading};
use crate::outline::words::words;
use crate::text::scan::{is_any, is_number, starts_with_any};
use crate::vocabulary::releases::{
    RELEASE_WORDS, ROLLING_TAGS, ReleaseWord, UNRELEASED_OPENINGS, UNRELEASED_PHRASES,
};

pub(super) fn recognise(heading: &str) -> Option<ReleaseHeading> {
    let is_unnumbered = starts_with_any(heading, &["x.x", "x.y", "vx.x", "vx.y"]);
    let (mut unreleased, mut tip, mut others) = (false, is_unnumbered, 0);
    for word in words(heading) {
        match RELEASE_WORDS.lookup(word) {
            Some(ReleaseWord::Unreleased) => unreleased = true,
            Some(ReleaseWord::Tip) => tip = true,
            Some(ReleaseWord::Announces | ReleaseWord::Filler) => {}
            // A placeholder for the version or date: `x.y.z`, `YYYY-MM-DD`, `2024-xx-xx`.
            _ if is_number(word) || word.bytes().all(|byte| b"vxyzmdVXYZMD".contains(&byte)) => {}
            _ => others += 1,
        }
    }
    let certainty = match (unreleased, others) {
        (true, 0) => Certainty::Sure,
        (true, 1) => Certainty::IfFirst,
        _ if is_any(words(heading).next()?, ROLLING_TAGS) && others == 1 => Certainty::Plausible,
        _ if heading.ends_with("(development version)")
            || starts_with_any(heading.trim_start_matches('['), UNRELEASED_OPENINGS) =>
        {
            Certainty::IfFirst
        }
        _ if tip && others == 0 || is_any(heading.trim_matches(['[', ']', ':', ' ']), UNRELEASED_PHRASES) => {
            Certainty::IfFirst
        }
        _ => return None,
    };
    Some(ReleaseHeading {
        version: Some("Unreleased".into()),
        certainty,
        needs_markup: !unreleased || others > 0,
        ..ReleaseHeading::default()
    })
}
