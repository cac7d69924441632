//! `Upgrade to 3.0`, `Migrating from v4 to v5`, `Widget 2 migration guide`, `Changes from 1.x to 2.x`.

use super::heading::{Certainty, ReleaseHeading};
use crate::outline::date::find_date;
use crate::outline::words::words;
use crate::text::scan::{digits, has_digit, has_word, is_any, starts_with_any};
use crate::version::find::scan_version;
use crate::vocabulary::releases::{ARROWS, GUIDE_NOUNS, GUIDE_STEMS, RELEASE_WORDS};

/// A heading with more words is a sentence.
const MAX_TOKENS: usize = 10;

/// Whether `heading` opens or ends with a word for upgrading, or calls itself a guide to that.
pub(in crate::outline) fn names_guide(heading: &str) -> bool {
    if !GUIDE_STEMS.iter().any(|stem| has_word(heading, stem)) {
        return false;
    }
    // A package may be called "widget-migration".
    let mut rest = heading
        .split([' ', '_'])
        .filter_map(|token| words(token).next())
        .filter(|word| !has_digit(word))
        .enumerate();
    rest.find(|(_, word)| starts_with_any(word, GUIDE_STEMS))
        .is_some_and(|(index, _)| index == 0 || rest.next().is_none_or(|(_, next)| is_any(next, GUIDE_NOUNS)))
}

pub(super) fn recognise(heading: &str) -> Option<ReleaseHeading> {
    let is_guide = names_guide(heading) || starts_with_any(heading, &["breaking changes"]);
    if !is_guide && !heading.ends_with(".x") || heading.split(' ').nth(MAX_TOKENS).is_some() {
        return None;
    }
    let (mut target, mut is_origin, mut is_range, mut free_words) = (None, false, false, 0);
    for token in heading.split(' ').map(|token| token.trim_matches(['(', ')', '[', ']', ':', ','])) {
        let number = token.trim_start_matches(['v', 'V']);
        if token.eq_ignore_ascii_case("to") || ARROWS.contains(&token) {
            is_range = target.is_some() || is_origin;
            (target, is_origin) = (None, false);
        } else if is_any(token, &["from", "since", "before", "after"]) {
            is_origin = true;
        } else if digits(number) > 0 {
            let version = &number[..scan_version(number).unwrap_or_else(|| series_length(number))];
            target = target.or((!is_origin && !number.ends_with('.')).then_some(version));
        } else if words(token).any(|word| {
            RELEASE_WORDS.lookup(word).is_none()
                && !is_any(word, GUIDE_NOUNS)
                && !starts_with_any(word, GUIDE_STEMS)
        }) {
            free_words += 1;
        }
    }
    let version = target.filter(|_| is_guide || is_range)?;
    // "1.2.0 (needs a migration)" is a release like any other.
    let is_release = find_date(heading).is_some()
        || !is_range && version.contains('.') && heading.trim_start_matches(['v', '[']).starts_with(version);
    (!is_release).then(|| ReleaseHeading {
        version: Some(version.into()),
        certainty: Certainty::Guide,
        announced: true,
        free_words,
        needs_markup: heading.bytes().any(|byte| byte.is_ascii_lowercase()),
        ..ReleaseHeading::default()
    })
}

/// The length of the numbers in `5` or `5.1.x`.
fn series_length(text: &str) -> usize {
    let rest = text.trim_start_matches(|sign: char| sign.is_ascii_digit() || sign == '.');
    text[..text.len() - rest.len()].trim_end_matches('.').len()
}
