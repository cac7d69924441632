//! The words that follow a version's numbers, and those that stand before them in a tag.

use crate::text::scan::is_any;

/// A version that comes after the bare one, even behind a hyphen.
pub(super) const POST_WORDS: &[&str] = &["post", "p", "pl", "patch", "hotfix", "fix", "r", "rev", "sp", "sr"];
/// The same as the bare version.
pub(super) const FINAL_WORDS: &[&str] = &["final", "release", "ga", "stable"];
/// Short forms of a pre-release's label.
pub(super) const ABBREVIATIONS: &[(&str, &str)] =
    &[("a", "alpha"), ("b", "beta"), ("c", "rc"), ("cr", "rc"), ("m", "milestone")];
/// What follows a `+` in Debian's versions, where it counts. In SemVer it is build metadata, and does not.
pub(super) const DEBIAN_MARKS: &[&str] =
    &["deb", "dfsg", "ds", "nmu", "really", "repack", "ubuntu", "bpo", "rpt", "rpi", "esm"];
/// What a tag may start with that is no package's name.
pub(super) const TAG_WORDS: &[&str] = &["rel", "release", "releases", "version", "ver", "v", "tag", "build"];

/// Whether a label that follows a dot puts its version before the bare one.
pub(super) fn is_early_label(label: &str) -> bool {
    let word = label.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
    ![POST_WORDS, FINAL_WORDS, DEBIAN_MARKS, &["", "x", "v"]].iter().any(|words| is_any(word, words))
}
