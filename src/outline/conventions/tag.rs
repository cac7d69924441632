//! A tag that is no plain version: `go1.22.0`, `curl-8_5_0`, `REL_16_1`, `jdk-21+35`, `b4599`.

use super::heading::{Certainty, ReleaseHeading};
use crate::outline::date::find_date;
use crate::text::scan::{at, digits, is_number, run};
use crate::vocabulary::releases::RELEASE_WORDS;

pub(super) fn recognise(heading: &str) -> Option<ReleaseHeading> {
    let (tag, rest) = heading.split_once(' ').unwrap_or((heading, ""));
    let tag = tag.trim_matches(['[', ']', ':']);
    let (prefix, version) =
        tag.split_at(run(tag.as_bytes(), |byte| byte.is_ascii_alphabetic() || b"-_".contains(&byte)));
    // A build's number.
    if prefix == "b" && version.len() > 3 && is_number(version) && rest.is_empty() {
        return Some(ReleaseHeading {
            version: Some(tag.into()),
            needs_markup: true,
            ..ReleaseHeading::default()
        });
    }
    let name = prefix.trim_end_matches(['-', '_']);
    let is_joined = name.len() == prefix.len();
    let is_tag = match at(version, digits(version)) {
        // One letter is the `v` of a plain version.
        b'.' => is_joined && name.len() > 1 && !name.ends_with("-v") && !name.ends_with("_v"),
        b'_' | b'+' => !is_joined || name == "v",
        _ => false,
    };
    if !is_tag || digits(version) == 0 || !at(version, digits(version) + 1).is_ascii_digit() {
        return None;
    }
    let date = find_date(rest).map(|date| date.written);
    let package = RELEASE_WORDS.lookup(name).is_none().then(|| name.into());
    (rest.is_empty() || date.is_some()).then(|| ReleaseHeading {
        version: Some(version.into()),
        certainty: if date.is_some() || package.is_none() { Certainty::Sure } else { Certainty::Plausible },
        needs_markup: date.is_none(),
        announced: true,
        package,
        date,
        ..ReleaseHeading::default()
    })
}
