//! Finds a version in a heading: SemVer, PEP 440, CalVer, RubyGems' and the like.

use core::ops::Range;

use crate::text::scan::{at, before, digits, run};
use crate::vocabulary::releases::PRERELEASE_WORDS;

/// A date and a full commit hash fit. An upgrade copies the version into each note.
const MAX_VERSION_BYTES: usize = 100;

/// The length of the version that starts `text`: two or more numbers, and any suffix.
pub(crate) fn scan_version(text: &str) -> Option<usize> {
    let (mut end, mut parts) = (digits(text), 1);
    while end > 0 && at(text, end) == b'.' && at(text, end + 1).is_ascii_digit() {
        end += 1 + digits(&text[end + 1..]);
        parts += 1;
    }
    let rest = &text[end..];
    let suffix = rest
        [..run(rest.as_bytes(), |byte| byte.is_ascii_alphanumeric() || b".-+~_".contains(&byte))]
        .trim_end_matches(['.', '-', '+', '~', '_']);
    // `1.2.x` is a series, `1.2-1.4` a range, and `2.5%` no version at all.
    let is_series = suffix.eq_ignore_ascii_case(".x") || rest.starts_with(".*");
    let is_range = suffix.strip_prefix('-').is_some_and(|next| {
        let next = next.strip_prefix('v').unwrap_or(next);
        digits(next) > 0
            && next.split('.').count() == parts
            && next.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit())
    });
    let length = if is_range { end } else { end + suffix.len() };
    (parts > 1 && !is_series && !rest.starts_with('%') && length <= MAX_VERSION_BYTES).then_some(length)
}

pub(crate) struct FoundVersion {
    /// Where it starts, with its `v`.
    pub(crate) start: usize,
    pub(crate) number: Range<usize>,
}

/// The first version in `text` that starts a word or follows a package's name and `@`, `-`, `_` or `/`.
pub(crate) fn find_version(text: &str) -> Option<FoundVersion> {
    (0..text.len())
        .filter(|&index| at(text, index).is_ascii_digit() && !before(text, index).is_ascii_digit())
        .find_map(|index| {
            let front = &text.as_bytes()[..index];
            let start = match front {
                [.., b'v' | b'V', b'.'] => index - 2,
                [.., b'v' | b'V'] => index - 1,
                _ => index,
            };
            let previous = before(text, start);
            if previous.is_ascii_alphanumeric() || previous == b'.' || previous == b'#' {
                return None;
            }
            Some(FoundVersion { start, number: index..index + scan_version(&text[index..])? })
        })
}

pub(crate) fn is_prerelease(version: &str) -> bool {
    let public = &version[..run(version.as_bytes(), |byte| byte != b'+')];
    let suffix = public.trim_start_matches(['0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '.']);
    let numbered_letter = matches!(
        suffix.as_bytes(),
        [b'a' | b'b' | b'c', b'0'..=b'9', ..] | [b'-', b'a' | b'b' | b'M', b'.' | b'0'..=b'9', ..]
    );
    // In RubyGems and Maven, a word after a dot makes a pre-release: `1.0.0.a`, `5.0.0.M1`.
    let is_dotted =
        public[..public.len() - suffix.len()].ends_with('.') && super::labels::is_early_label(suffix);
    numbered_letter && suffix.len() < public.len()
        || is_dotted
        || suffix
            .split(['0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '.', '-', '_', '~', ' '])
            .any(|word| PRERELEASE_WORDS.lookup(word).is_some())
}

/// `version` as a caller or a pattern gave it, less its `v`.
pub(crate) fn without_v(version: &str) -> &str {
    let version = version.trim_ascii();
    version.strip_prefix(['v', 'V']).filter(|rest| digits(rest) > 0).unwrap_or(version)
}
