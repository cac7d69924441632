//! Shorthand for the tests of `upgrade`.

use changelens::{Error, Options, Upgrade, UpgradeOptions, upgrade};

pub fn attempt(texts: &[&str], options: UpgradeOptions<'_>) -> Result<Upgrade, Error> {
    let defaults = Options::new();
    let sources: Vec<_> = texts.iter().map(|&text| (text, &defaults)).collect();
    upgrade(&sources, &options)
}

/// A blank bound is none.
pub fn between(texts: &[&str], from: &str, to: &str) -> Upgrade {
    attempt(texts, UpgradeOptions::new().from(from).to(to)).unwrap()
}

/// Each entry as `text [versions]`.
pub fn listed(result: &Upgrade) -> Vec<String> {
    result
        .entries
        .iter()
        .map(|change| format!("{} [{}]", change.entry.text, change.versions.join(" ")))
        .collect()
}
