//! The words that follow a version's numbers.

/// Suffixes of a build that comes before even the alphas.
pub(super) const DEVELOPMENT_WORDS: &[&str] = &["dev", "snapshot", "nightly", "canary"];
/// Suffixes of a version that comes after the bare one, even behind a hyphen.
pub(super) const POST_WORDS: &[&str] = &["post", "p", "pl", "patch", "hotfix", "fix", "r", "rev", "sp"];
/// Suffixes that mean the bare version.
pub(super) const FINAL_WORDS: &[&str] = &["final", "release", "ga", "stable"];
/// Short forms of a pre-release's label.
pub(super) const ABBREVIATIONS: &[(&str, &str)] = &[("a", "alpha"), ("b", "beta"), ("c", "rc"), ("cr", "rc")];
