//! A version with anything usual around it: `[1.2.0] - 2024-03-14`, `Widget v1.2 "Otter"`, `@acme/ui@2.0.0`.

use alloc::{string::String, vec::Vec};

use super::heading::{Certainty, ReleaseHeading};
use crate::outline::date::{FoundDate, Written, find_date};
use crate::outline::words::words;
use crate::text::scan::{
    at, before, digits, find_byte, has_word, is_any, is_number, offset_of, run, strip_word,
};
use crate::version::find::{FoundVersion, find_version, is_prerelease, scan_version};
use crate::vocabulary::calendar::DATE_WORDS;
use crate::vocabulary::releases::{RELEASE_WORDS, ReleaseWord};

/// "Twisted Core" and "Mbed TLS" are names; more words than this are a sentence, unless set in title case.
const MAX_NAME_WORDS: usize = 3;
const MAX_TITLE_CASE_WORDS: usize = 6;

pub(super) fn recognise(heading: &str) -> Option<ReleaseHeading> {
    let (text, date) = without_date(heading);
    let dotted = find_version(&text);
    let is_dotted = dotted.is_some();
    let found = dotted.or_else(|| find_whole_number(&text, date.is_some()))?;
    let lead = read_lead(&text[..found.start], date.is_some())?;
    let end = found.number.end + spaced_prerelease(&text[found.number.end..]);
    let version = &text[found.number.start..end];
    let (other_versions, rest) = more_versions(&text[end..]);
    let remark = if lead.package.is_some() { after_second_package(rest) } else { rest };
    // `widget-1.2: A. Author` and `1.2 A. Author <a@example.com>` name who made the release.
    let is_signed = remark.ends_with('>') && remark.contains('@')
        || before(&text, found.start) == b'-' && remark.starts_with(':') && words(remark).all(is_capitalised);
    let remark = if is_signed && words(remark).count() <= 8 { "" } else { remark };
    let mut only_mentions = false;

    let mut release = ReleaseHeading {
        version: Some(version.into()),
        other_versions,
        package: lead.package.map(String::from),
        date,
        announced: lead.announced,
        ..ReleaseHeading::default()
    };
    for word in words(remark) {
        match RELEASE_WORDS.lookup(word) {
            Some(ReleaseWord::Yanked) => release.yanked = true,
            Some(ReleaseWord::Announces | ReleaseWord::Filler) => release.announced = true,
            Some(ReleaseWord::Unreleased | ReleaseWord::Tip) => {}
            _ if DATE_WORDS.lookup(word).is_some()
                || is_number(word)
                || word.bytes().all(|byte| byte | 0x20 == b'x') => {}
            word => {
                release.free_words += 1;
                only_mentions |= word == Some(ReleaseWord::Mentions)
                    && !remark.trim_ascii_start().starts_with(['(', '-', ':']);
            }
        }
    }
    let first = at(remark.trim_start_matches([']', ' ']), 0);
    let runs_on = release.free_words > 0 && first.is_ascii_alphanumeric();
    let is_full =
        version.bytes().filter(|&byte| byte == b'.').count() > 1 || found.start < found.number.start;
    let is_named = lead.package.is_some() && before(&text, found.start) != b'@';
    // "kmod 30" may be a release, but "Part 2" is not.
    let is_short_number = !is_dotted && (version.len() < 2 && !lead.announced || !remark.is_empty());
    if is_named && date.is_none() && (runs_on || only_mentions || is_short_number) {
        return None;
    }
    release.is_sentence = runs_on && first.is_ascii_lowercase() && date.is_none();
    let is_sure =
        date.is_some() || is_dotted && !is_named && !runs_on && (is_full || release.free_words == 0);
    release.certainty = if is_sure { Certainty::Sure } else { Certainty::Plausible };
    let is_sentence = runs_on && (first.is_ascii_lowercase() || release.free_words > 3)
        || first == b',' && release.free_words > 1 && date.is_none();
    let has_remark = release.free_words > 0
        && (date.is_none() && (is_named || !is_full && !heading.ends_with(')'))
            || is_named && heading.ends_with('.'));
    // A footer may list the candidates of the release above it.
    let is_aside =
        heading.starts_with('(') && (release.free_words > 0 || lead.announced || is_prerelease(version));
    let has_long_name = lead.package.is_some_and(|name| name.split(' ').nth(MAX_NAME_WORDS).is_some());
    let is_bare_number = !is_dotted && !release.announced && !is_date_stamp(heading);
    release.needs_markup =
        is_sentence || has_remark || is_aside || (has_long_name || is_bare_number) && date.is_none();
    Some(release)
}

/// `20240314`, and nothing else.
fn is_date_stamp(heading: &str) -> bool {
    heading.len() == 8 && heading.starts_with("20") && is_number(heading)
}

/// `heading` with its date blanked, and the date. `2024.03.14` is the version unless there is another.
fn without_date(heading: &str) -> (String, Option<Written>) {
    let mut text = String::from(heading);
    // RPM's `Thu Mar 14 2024 A. Author <a@example.com> - 1.2-1` names its packager first.
    let packager_end = find_byte(heading, b'>')
        .filter(|&close| find_version(&heading[close..]).is_some() && heading[..close].contains('@'));
    let Some(FoundDate { written, range, dotted }) = find_date(heading) else { return (text, None) };
    let blank = range.start..packager_end.map_or(range.end, |close| range.end.max(close + 1));
    let time = run(&heading.as_bytes()[blank.end..], |byte| {
        matches!(byte, b'T' | b'Z' | b':' | b'.' | b'+' | b'0'..=b'9')
    });
    let blank = blank.start..blank.end + if at(heading, blank.end) == b'T' { time } else { 0 };
    text.replace_range(blank, " ");
    let year_first = digits(&heading[range.start..]) == 4;
    if dotted && (written == Written::Impossible || year_first && find_version(&text).is_none()) {
        return (heading.into(), None);
    }
    (text, Some(written))
}

/// `v12`, `Release 12`, a dated `Release 2024b`, `Version 43.beta`, `20240314`, or any number that has a date beside it.
fn find_whole_number(text: &str, dated: bool) -> Option<FoundVersion> {
    let mut announced = false;
    for token in text.split_ascii_whitespace().map(|token| token.trim_matches(['[', ']', '(', ')', ':', ',']))
    {
        let number = token.strip_prefix(['v', 'V', 'r']).unwrap_or(token);
        let is_alone = || words(text).count() == 1;
        let follows_name = || {
            let mut names =
                words(text).filter(|word| !matches!(RELEASE_WORDS.lookup(word), Some(ReleaseWord::Filler)));
            text.ends_with(token) && number.len() <= 3 && names.nth(1) == Some(token)
        };
        let is_lettered = announced && dated && digits(number) > 0 && digits(number) + 1 == number.len();
        let is_early =
            announced && digits(number) > 0 && at(number, digits(number)) == b'.' && is_prerelease(number);
        if (is_number(number) || is_lettered || is_early)
            && (announced || number != token || follows_name() || is_alone() && (dated || number.len() >= 6))
        {
            let start = offset_of(text, token);
            let number_start = start + usize::from(b"vV".contains(&at(token, 0)));
            return Some(FoundVersion { start, number: number_start..start + token.len() });
        }
        announced =
            RELEASE_WORDS.lookup(token) == Some(ReleaseWord::Announces) || is_any(token, &["with", "in"]);
    }
    None
}

struct Opening<'a> {
    package: Option<&'a str>,
    announced: bool,
}

/// Reads what stands before the version; none where the heading only mentions it.
fn read_lead(text: &str, dated: bool) -> Option<Opening<'_>> {
    // A comparison ("Node < 18"), an assignment, an address or a keyword of version control ("$Id:") is no name.
    if text.contains(['<', '≤', '≥', '$', '{'])
        || text.trim_ascii_end().ends_with(" >")
        || [" >=", " = ", "://"].iter().any(|sign| has_word(text, sign))
    {
        return None;
    }
    let text = strip_word(text, "what is ").or_else(|| strip_word(text, "user-visible ")).unwrap_or(text);
    let (mut name, mut name_words, mut announced) = (0..0, 0, false);
    for token in text.split_ascii_whitespace() {
        let is_attached =
            offset_of(text, token) + token.len() == text.len() && token.ends_with(['@', '-', '/', '_']);
        let word = token
            .trim_matches(['[', ']', '(', ')', ':', ',', '-', '/', '_', '\'', '"'])
            .trim_end_matches('@');
        let mut meanings = words(token).map(|word| RELEASE_WORDS.lookup(word));
        match meanings.next() {
            None => continue,
            Some(Some(ReleaseWord::Announces)) if word.len() <= 7 || !is_attached => announced = true,
            // "Acme Widget for Android 1.2".
            _ if name_words > 1 && word == "for" && offset_of(text, word) + 4 < text.len() => {}
            // "dial and libdial 1.2".
            _ if name_words == 1 && word == "and" && offset_of(text, word) + 4 < text.len() => {}
            Some(Some(ReleaseWord::Mentions)) if !is_attached && meanings.next().is_none() => return None,
            Some(Some(_)) if !is_attached && meanings.all(|meaning| meaning.is_some()) => {
                // "Improvements in 2.0" is a topic, where "What's new in Widget 2.0" is a release.
                if name_words > 0 && !dated && is_any(word, &["in", "for", "with", "of", "on"]) {
                    return None;
                }
                announced = true;
            }
            _ if dated && words(token).all(|word| DATE_WORDS.lookup(word).is_some() || is_number(word)) => {}
            _ if word.is_empty() => {}
            _ => {
                let start = offset_of(text, word);
                name = if name_words == 0 { start } else { name.start }..start + word.len();
                name_words += 1;
            }
        }
    }
    let name = &text[name];
    let is_title_case = || name.split(' ').all(|word| word == "for" || is_capitalised(word));
    let is_name = name_words <= MAX_NAME_WORDS && !name.contains(" for ")
        || name_words <= MAX_TITLE_CASE_WORDS && is_title_case();
    is_name.then(|| Opening { package: (name_words > 0).then_some(name), announced })
}

fn is_capitalised(word: &str) -> bool {
    !at(word, 0).is_ascii_lowercase() || at(word, 1).is_ascii_uppercase()
}

/// What follows ` / dial-core 1.2` or ` and dial-core@1.2`, where a heading names two packages.
fn after_second_package(rest: &str) -> &str {
    let joined = rest.trim_start_matches([']', ',', ' ']);
    let name = ["and ", "/", "&", "+"]
        .iter()
        .find_map(|joint| joined.strip_prefix(joint))
        .or(rest.strip_prefix(','));
    let found = name.and_then(|name| Some((name, find_version(name)?)));
    found
        .filter(|(name, found)| name[..found.start].split_ascii_whitespace().count() == 1)
        .map_or(rest, |(name, found)| &name[found.number.end..])
}

/// The length of ` beta 2` or ` RC1` after a version. With no number, "Beta" describes the product.
fn spaced_prerelease(rest: &str) -> usize {
    let Some(label) = rest.strip_prefix(' ') else { return 0 };
    let is_candidate = strip_word(label, "release candidate").is_some();
    let letters = if is_candidate {
        "release candidate".len()
    } else {
        run(label.as_bytes(), |byte| byte.is_ascii_alphabetic())
    };
    let number = letters + usize::from(at(label, letters) == b' ');
    let length = digits(&label[number..]);
    if letters > 1 && (1..=2).contains(&length) && is_prerelease(&label[..letters]) {
        1 + number + length
    } else {
        0
    }
}

/// The versions in `, 1.8.9 and 1.7.11` or `/v0.67.0`, and the text after them.
fn more_versions(mut rest: &str) -> (Vec<String>, &str) {
    let mut versions = Vec::new();
    loop {
        let joined = rest.trim_start_matches([']', ',', ' ', '/', '&', '+', '-']);
        let joined = strip_word(joined, "and ").unwrap_or(joined);
        let number = joined.trim_start_matches(['[', 'v', 'V']);
        let Some(length) = scan_version(number).filter(|_| joined.len() < rest.len()) else {
            return (versions, rest);
        };
        versions.push(number[..length].into());
        rest = &number[length..];
    }
}
