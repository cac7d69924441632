//! A version, and the order of versions.

use alloc::{string::String, vec::Vec};
use core::{cmp::Ordering, fmt, hash, str::FromStr};

use super::key::{Key, is_digit};
use super::labels::TAG_WORDS;
use super::scheme::{Parts, Scheme};
use crate::error::Error;
use crate::text::scan::{at, before, is_any};

/// The key of `Unreleased`.
const LAST: [u8; 1] = [u8::MAX];
/// A first number from here on is a year, a date or a build's number.
pub(crate) const YEAR: usize = 1000;

/// Orders two versions, written as in a changelog or a tag. `Unreleased` is after all others, and text with
/// no number before them.
///
/// ```
/// assert!(changelens::compare_versions("v1.2.0-rc.1", "1.2").is_lt());
/// assert!(changelens::compare_versions("1.2.10", "1.2.9").is_gt());
/// ```
pub fn compare_versions(a: &str, b: &str) -> Ordering {
    Version::new(a).cmp(&Version::new(b))
}

/// A version of any ecosystem, ordered as [`compare_versions`] does. `1.2` equals `v1.2.0`.
///
/// ```
/// use changelens::Version;
///
/// let candidate: Version = "widget-v2.0.0-rc.1".parse()?;
/// assert!(candidate.is_prerelease() && candidate < "2.0".parse()?);
/// assert_eq!(candidate.to_string(), "2.0.0-rc.1");
/// # Ok::<(), changelens::Error>(())
/// ```
#[derive(Clone)]
pub struct Version {
    /// Less what stood before it; empty for notes that have no version.
    pub(crate) text: String,
    /// Keys compare as their versions do. It is empty where there is no number.
    pub(crate) key: Vec<u8>,
    /// Major, minor and patch.
    pub(crate) numbers: [usize; 3],
    /// How many numbers were written.
    pub(crate) parts: usize,
    /// A key of the numbers alone.
    bare: Vec<u8>,
    pub(crate) has_suffix: bool,
    pub(crate) is_prerelease: bool,
    /// It is not the first release of its series, or a pre-release of that, so later series need not have it.
    pub(crate) is_patch: bool,
}

/// Splits a tag such as `@acme/ui@2.0.0`, `widget-v2` or `go1.22` into the package's name and the version.
pub(crate) fn split_tag(tag: &str) -> (&str, &str) {
    let tag = tag.trim_ascii();
    let tag = tag.strip_prefix("refs/tags/").unwrap_or(tag);
    let first = tag.rfind('@').unwrap_or(0);
    let starts = (first..tag.len()).filter(|&index| at(tag, index).is_ascii_digit()).filter_map(|index| {
        // A letter that stands for "revision" or "build" is a part of the version, where `v` is not.
        let is_lettered = matches!(before(tag, index), b'v' | b'V' | b'r' | b'b');
        let start = index - usize::from(is_lettered);
        let is_in_number = before(tag, start) == b'.' && before(tag, start - 1).is_ascii_digit();
        let is_kept = matches!(at(tag, start), b'r' | b'b');
        (!before(tag, start).is_ascii_alphanumeric() && !is_in_number)
            .then_some((start, if is_kept { start } else { index }))
    });
    // In `go1.22-2`, the version is the dotted number that the name runs into.
    let joined = tag[first..].find(is_digit).map(|index| first + index);
    let is_dotted = |&index: &usize| {
        let rest = tag[index..].trim_start_matches(is_digit);
        matches!(rest.as_bytes(), [b'.', b'0'..=b'9', ..])
    };
    let (end, start) = match (starts.min(), joined) {
        (Some(found), _) if joined.filter(is_dotted).is_none_or(|joined| found.0 <= joined) => found,
        (_, Some(joined)) => (joined, joined),
        _ => (0, 0),
    };
    let name = tag[..end].trim_end_matches(['@', '-', '_', '/', '.', ' ']);
    (if is_any(name, TAG_WORDS) { "" } else { name }, &tag[start..])
}

fn parts_of(text: &str) -> Option<Parts<'_>> {
    let text = text.strip_prefix(['r', 'b']).unwrap_or(text);
    text.starts_with(is_digit).then(|| Parts::new(text))
}

impl Version {
    /// Any text; one with no number gives an empty key.
    pub(crate) fn new(tag: &str) -> Self {
        let text = split_tag(tag).1;
        let mut version = Self {
            text: text.into(),
            key: Vec::new(),
            numbers: [0; 3],
            parts: 0,
            bare: Vec::new(),
            has_suffix: false,
            is_prerelease: false,
            is_patch: false,
        };
        if text.eq_ignore_ascii_case("unreleased") {
            (version.key, version.numbers[0], version.parts) = (LAST.into(), usize::MAX, 3);
        } else if let Some(parts) = parts_of(text) {
            for (slot, number) in version.numbers.iter_mut().zip(&parts.numbers) {
                *slot = number.parse().unwrap_or(u32::MAX) as usize;
            }
            version.parts = parts.numbers.len();
            version.bare = core::mem::take(&mut Key::default().numbers(&parts.numbers).0);
            version.has_suffix = parts.label().is_some();
            version.is_prerelease = parts.is_prerelease();
            let is_semver_label = version.parts == 3 && parts.suffix.starts_with('-') && !parts.is_post();
            version.is_patch = parts.numbers.iter().skip(2).any(|number| !super::key::is_zero(number))
                || version.has_suffix && !version.is_prerelease && !is_semver_label;
            version.order_by(Scheme::Usual, 0);
        }
        version
    }

    /// Gives it its key in `scheme`. A later `era` comes after all of an earlier one.
    pub(super) fn order_by(&mut self, scheme: Scheme, era: u8) {
        if let Some(parts) = parts_of(&self.text) {
            let mut key = Key(alloc::vec![era]);
            scheme.push_key(&parts, &mut key);
            self.key = key.0;
        }
    }

    /// Whether only Debian would spell it so.
    pub(super) fn is_debian(&self) -> bool {
        parts_of(&self.text)
            .is_some_and(|parts| parts.is_debian() || !parts.epoch.is_empty() && self.text.contains(':'))
    }

    /// Whether it is an alpha, beta, release candidate or the like.
    pub fn is_prerelease(&self) -> bool {
        self.is_prerelease
    }

    /// The version as a result gives it.
    pub(crate) fn name(&self) -> Option<String> {
        (!self.text.is_empty()).then(|| self.text.clone())
    }

    pub(crate) fn is_unreleased(&self) -> bool {
        self.key == LAST
    }

    pub(crate) fn is_numbered(&self) -> bool {
        self.key.len() > 1
    }

    /// Someone's build of a release, such as `2.0-1` or `1.29.3+k3s1`. `3.7a` is a release of its own.
    pub(crate) fn is_build(&self) -> bool {
        self.has_suffix && !self.is_prerelease && self.text.contains(['-', '+'])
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

    /// The same for versions that differ only in their epoch or suffix.
    pub(crate) fn bare(&self) -> &[u8] {
        &self.bare
    }

    /// What a final release and its pre-releases have in common.
    pub(crate) fn base(&self) -> &[u8] {
        if self.is_prerelease || self.is_numbered() && !self.has_suffix { &self.bare } else { &self.key }
    }

    pub(crate) fn without_epoch(&self) -> &str {
        self.text.split_once([':', '!']).map_or(&self.text, |(_, rest)| rest)
    }
}

impl FromStr for Version {
    type Err = Error;

    /// Takes a version or a tag, or `Unreleased`.
    fn from_str(tag: &str) -> Result<Self, Error> {
        let version = Self::new(tag);
        if version.key.is_empty() {
            return Err(Error::invalid("version", "expected a version such as 1.2.0"));
        }
        Ok(version)
    }
}

/// As it was written, less a leading `v` or product name.
impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl fmt::Debug for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Version").field(&self.text).finish()
    }
}

impl PartialEq for Version {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Version {}

impl PartialOrd for Version {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Version {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key.cmp(&other.key)
    }
}

impl hash::Hash for Version {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}
