//! Puts versions in order: SemVer, PEP 440, CalVer, Debian's, RubyGems' and lettered ones such as `3.7a`.

use alloc::{string::String, vec::Vec};
use core::cmp::Ordering;

use super::labels::{ABBREVIATIONS, DEVELOPMENT_WORDS, FINAL_WORDS, POST_WORDS};
use crate::text::scan::{at, before, digits, is_any, run, skip, skip_end};
use crate::version::find::is_prerelease;

// What a key's next token is, in the order of precedence.
const TILDE: u8 = 1;
const DEVELOPMENT: u8 = 2;
const PRE: u8 = 3;
const END: u8 = 4;
const SUFFIX_NUMBER: u8 = 5;
const WORD: u8 = 6;
const NUMBER: u8 = 7;
const LAST: u8 = 255;

/// Orders two versions, written as in a changelog or a tag. `Unreleased` is after all others, and text with
/// no number before them.
///
/// ```
/// assert!(changelens::compare_versions("v1.2.0-rc.1", "1.2").is_lt());
/// assert!(changelens::compare_versions("1.2.10", "1.2.9").is_gt());
/// ```
pub fn compare_versions(a: &str, b: &str) -> Ordering {
    Version::new(a).key.cmp(&Version::new(b).key)
}

#[derive(Default)]
pub(crate) struct Version {
    /// Less what stood before it; empty for notes that have no version.
    pub(crate) text: String,
    /// Keys compare as their versions do. It is empty where there is no number.
    pub(crate) key: Vec<u8>,
    /// Major, minor and patch.
    pub(crate) numbers: [usize; 3],
    /// How many numbers were written.
    parts: usize,
    /// The length of the key's epoch and numbers.
    numbers_end: usize,
    pub(crate) has_suffix: bool,
    pub(crate) is_prerelease: bool,
    /// It is not the first release of its series, or a pre-release of that, so later series need not have it.
    pub(crate) is_patch: bool,
}

/// Splits a tag such as `@acme/ui@2.0.0` or `widget-v2` into the package's name and the version.
pub(crate) fn split_tag(tag: &str) -> (&str, &str) {
    let tag = tag.trim_ascii();
    let first = tag.bytes().rposition(|byte| byte == b'@').unwrap_or(0);
    for index in (first..tag.len()).filter(|&index| at(tag, index).is_ascii_digit()) {
        let start = index - usize::from(matches!(before(tag, index), b'v' | b'V' | b'r'));
        if !before(tag, start).is_ascii_alphanumeric() && before(tag, start) != b'.' {
            return (skip_end(&tag[..start], b"@-_/ "), &tag[index - usize::from(at(tag, start) == b'r')..]);
        }
    }
    // `go1.22`
    tag.split_at(run(tag.as_bytes(), |byte| !byte.is_ascii_digit()) % tag.len().max(1))
}

impl Version {
    pub(crate) fn new(tag: &str) -> Self {
        let text = split_tag(tag).1;
        let mut version = Self { text: text.into(), ..Self::default() };
        let rest = skip(text, b"r");
        if text.eq_ignore_ascii_case("unreleased") {
            version.key.push(LAST);
            version.numbers[0] = usize::MAX;
            version.parts = 3;
        } else if digits(rest) > 0 {
            let suffix = version.read_numbers(rest);
            version.read_suffix(suffix);
            version.key.push(END);
        }
        version
    }

    /// The version as a result gives it.
    pub(crate) fn name(&self) -> Option<String> {
        (!self.text.is_empty()).then(|| self.text.clone())
    }

    pub(crate) fn is_unreleased(&self) -> bool {
        self.key == [LAST]
    }

    pub(crate) fn is_numbered(&self) -> bool {
        self.key.len() > 1
    }

    /// Someone's build of a release, such as `2.0-1` or `1.29.3+k3s1`. `3.7a` is a release of its own.
    pub(crate) fn is_build(&self) -> bool {
        self.has_suffix && !self.is_prerelease && self.text.bytes().any(|byte| matches!(byte, b'-' | b'+'))
    }

    /// `1.29` and `1.29.x` name a series as well as its first release.
    pub(crate) fn is_partial(&self) -> bool {
        self.parts < 3 && !self.has_suffix
    }

    /// Whether `other` starts with the numbers that were written here.
    pub(crate) fn covers(&self, other: &Self) -> bool {
        let parts = self.parts.min(3);
        self.numbers[..parts] == other.numbers[..parts]
    }

    pub(crate) fn shares_series(&self, other: &Self) -> bool {
        self.numbers[..2] == other.numbers[..2]
    }

    /// The key's epoch and numbers.
    pub(crate) fn bare(&self) -> &[u8] {
        &self.key[..self.numbers_end]
    }

    /// What a final release and its pre-releases have in common.
    pub(crate) fn base(&self) -> &[u8] {
        if self.is_prerelease { self.bare() } else { &self.key[..self.key.len().saturating_sub(1)] }
    }

    fn read_numbers<'a>(&mut self, text: &'a str) -> &'a str {
        let epoch = digits(text);
        let has_epoch = matches!(at(text, epoch), b':' | b'!');
        self.push_number(NUMBER, if has_epoch { &text[..epoch] } else { "" });
        let mut rest = if has_epoch { &text[epoch + 1..] } else { text };
        let is_date = digits(rest) == 4 && at(rest, 4) == b'-' && at(rest, 7) == b'-';
        self.numbers_end = self.key.len();
        loop {
            let (number, after) = rest.split_at(digits(rest));
            self.push_number(NUMBER, number);
            let value = number
                .bytes()
                .fold(0u32, |value, digit| value.saturating_mul(10).saturating_add(u32::from(digit - b'0')));
            if let Some(slot) = self.numbers.get_mut(self.parts) {
                *slot = value as usize;
            }
            self.parts += 1;
            // Zeros at the end do not count: 1.2 is 1.2.0.
            if value > 0 {
                self.numbers_end = self.key.len();
                self.is_patch = self.parts > 2;
            }
            let goes_on = at(after, 0) == b'.' || is_date && self.parts < 3 && at(after, 0) == b'-';
            if !goes_on || !at(after, 1).is_ascii_digit() {
                self.key.truncate(self.numbers_end);
                return after;
            }
            rest = &after[1..];
        }
    }

    fn read_suffix(&mut self, mut suffix: &str) {
        let label = skip(suffix, b".-_ ");
        if label.is_empty() || is_any(label, &["x", "*", "x.x"]) || is_any(label, FINAL_WORDS) {
            return;
        }
        self.has_suffix = true;
        let word = &label[..run(label.as_bytes(), |byte| byte.is_ascii_alphabetic())];
        // SemVer's `1.2.0-1` is before 1.2.0, where the revision `1.2-1` is after 1.2.
        let is_semver = at(suffix, 0) == b'-' && self.parts == 3;
        let is_post = is_any(word, POST_WORDS) || at(suffix, 0) == b'+';
        self.is_prerelease = !is_post && (at(suffix, 0) == b'~' || is_prerelease(&self.text));
        if !self.is_prerelease && (is_post || !is_semver) {
            self.is_patch = true;
        } else if at(suffix, 0) != b'~' && !is_any(word, DEVELOPMENT_WORDS) {
            self.key.push(PRE);
        }
        while let Some(&first) = suffix.as_bytes().first() {
            let letters = run(suffix.as_bytes(), |byte| byte.is_ascii_alphabetic() || !byte.is_ascii());
            let (token, rest) = suffix.split_at(letters.max(digits(suffix)).max(1));
            if letters > 0 {
                self.push_word(token);
            } else if first.is_ascii_digit() {
                self.push_number(SUFFIX_NUMBER, token);
            } else if first == b'~' {
                self.key.push(TILDE);
            }
            suffix = rest;
        }
    }

    /// With its length first, a number of any size compares as bytes.
    fn push_number(&mut self, tag: u8, number: &str) {
        let number = skip(number, b"0");
        self.key.extend_from_slice(&[tag, number.len().min(255) as u8]);
        self.key.extend_from_slice(number.as_bytes());
    }

    fn push_word(&mut self, mut word: &str) {
        for (short, long) in ABBREVIATIONS {
            if self.is_prerelease && word.eq_ignore_ascii_case(short) {
                word = long;
            }
        }
        self.key.push(if is_any(word, DEVELOPMENT_WORDS) { DEVELOPMENT } else { WORD });
        let start = self.key.len();
        self.key.extend_from_slice(word.as_bytes());
        self.key[start..].make_ascii_lowercase();
    }
}
