//! `Changes from 1.1 to 1.2`, `Changes between 1.1 and 1.2` and `1.1 -> 1.2`: the release is the later one.

use alloc::format;

use super::heading::ReleaseHeading;
use super::versioned;
use crate::outline::date::find_date;
use crate::outline::words::words;
use crate::text::scan::{digits, find_word, has_digit, is_any, offset_of};
use crate::version::find::find_version;
use crate::vocabulary::releases::{ARROWS, RANGE_WORDS, RELEASE_WORDS, ReleaseWord};

pub(super) fn recognise(heading: &str) -> Option<ReleaseHeading> {
    let (front, joint, later) = split(heading)?;
    let has = |names| words(front).any(|word| is_any(word, names));
    let is_announced = has(RANGE_WORDS);
    // "Bump the dial from 1.1 to 1.2" is a note.
    let is_note = words(front).any(|word| {
        RELEASE_WORDS.lookup(word) == Some(ReleaseWord::Mentions) && !is_any(word, &["from", "between"])
    });
    let is_dotted = front.contains('.');
    if is_note
        || joint.eq_ignore_ascii_case("and") && !has(&["between"])
        || !is_dotted && !is_announced && !later.starts_with('v')
        || find_date(front).is_some_and(|date| !date.dotted)
    {
        return None;
    }
    let release = versioned::recognise(&format!("Version {later}"))?;
    let first = front.split(' ').find(|token| !is_any(token, &["from", "between"]))?;
    let is_bare = has_digit(first) || release.package.as_deref() == Some(first);
    let needs_markup = release.needs_markup || !is_announced && joint == "to";
    (is_announced || is_bare).then_some(ReleaseHeading { needs_markup, ..release })
}

/// The text up to the earlier version, the word or sign after it, and the rest.
fn split(heading: &str) -> Option<(&str, &str, &str)> {
    let mut previous = "";
    for token in heading.split(' ') {
        if (is_any(token, &["to", "and"]) || ARROWS.contains(&token)) && has_digit(previous) {
            let start = offset_of(heading, token);
            return Some((&heading[..start], token, heading[start + token.len()..].trim_ascii()));
        }
        previous = token;
    }
    let (front, later) = heading.split_at(find_word(heading, "..")?);
    let later = later.trim_start_matches('.');
    (!front.contains('/') && find_version(front).is_some() && digits(later.trim_start_matches('v')) > 0)
        .then_some((front, "..", later))
}
