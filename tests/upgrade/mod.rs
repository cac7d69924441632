//! Shorthand for the tests of `upgrade`.

#![allow(dead_code, reason = "each test file uses a part")]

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

/// A changelog with one note under each version.
pub fn releases(versions: &str) -> String {
    versions.split(' ').map(|version| format!("## {version}\n- Polish dial {version}\n\n")).collect()
}

fn warnings(result: &Upgrade) -> Vec<String> {
    let diagnostics = result.diagnostics.iter().map(|warning| &warning.diagnostic);
    diagnostics.map(|diagnostic| format!("{}: {}", diagnostic.code, diagnostic.message)).collect()
}

#[track_caller]
pub fn assert_warns(result: &Upgrade, beginnings: &[&str]) {
    let found = warnings(result);
    let is_match = found.iter().zip(beginnings).all(|(warning, beginning)| warning.starts_with(beginning));
    assert!(is_match && found.len() == beginnings.len(), "{found:#?}");
}
