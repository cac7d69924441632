//! Reads the examples in `tests/specs/`, and writes results in their notation.

use std::fmt::Write;
use std::path::PathBuf;

use changelens::{Basis, Breaking, Changelog, Entry, Release};

pub const FENCE: &str = "``````";

pub fn spec_files() -> Vec<(PathBuf, String)> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/specs")).unwrap();
    let mut paths: Vec<_> = folder.map(|file| file.unwrap().path()).collect();
    paths.sort();
    paths.into_iter().map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

/// The contents of each fence marked `label`.
pub fn fenced<'a>(spec: &'a str, label: &str) -> Vec<&'a str> {
    let opened = spec.split(&format!("{FENCE}{label}\n")).skip(1).collect::<Vec<_>>();
    opened.into_iter().map(|rest| rest.split(FENCE).next().unwrap()).collect()
}

/// Shows what the text states and nothing that is inferred, so that retraining the model changes no spec.
pub fn describe(changelog: &Changelog, text: &str) -> String {
    let mut out = describe_releases(changelog);
    for skipped in &changelog.skipped {
        let start: String = text[skipped.span.range()].chars().take(40).collect();
        writeln!(out, "skipped {} {start:?}", lower(skipped.content)).unwrap();
    }
    for diagnostic in &changelog.diagnostics {
        writeln!(out, "diagnostic {}", diagnostic.code).unwrap();
    }
    out
}

pub fn describe_releases(changelog: &Changelog) -> String {
    changelog.releases.iter().map(describe_release).collect()
}

fn lower(value: impl std::fmt::Debug) -> String {
    format!("{value:?}").to_lowercase()
}

fn describe_release(release: &Release) -> String {
    let mut facts = vec![format!("release {}", release.version.as_deref().unwrap_or("(none)"))];
    facts.extend(release.other_versions.iter().map(|version| format!("also={version}")));
    facts.extend(release.package.iter().map(|package| format!("package={package}")));
    facts.extend(release.date.map(|date| date.to_string()));
    facts.extend(release.prerelease.then(|| "prerelease".into()));
    facts.extend(release.yanked.then(|| "yanked".into()));
    facts.extend(release.url.clone());
    let mut out = facts.join(" ") + "\n";
    if !release.intro.is_empty() {
        writeln!(out, "  intro {:?}", release.intro).unwrap();
    }
    out.extend(release.entries.iter().map(describe_entry));
    for row in &release.dependencies {
        let (from, to) = (row.from.as_deref().unwrap_or("-"), row.to.as_deref().unwrap_or("-"));
        writeln!(out, "  dependency {} {from} {to}", row.name).unwrap();
    }
    for row in &release.downloads {
        let details = [row.url.as_deref(), row.algorithm, row.checksum.as_deref()];
        writeln!(out, "  download {} {}", row.name, details.map(|detail| detail.unwrap_or("-")).join(" "))
            .unwrap();
    }
    out
}

fn describe_entry(entry: &Entry) -> String {
    let class = &entry.classification;
    let mut facts = Vec::new();
    facts.extend((!entry.section.is_empty()).then(|| format!("[{}]", entry.section.join(" > "))));
    facts.extend(
        (class.basis != Basis::Wording).then(|| lower(format_args!("{:?}/{:?}", class.kind, class.basis))),
    );
    facts.extend((class.breaking == Some(Breaking::Declared)).then(|| "breaking".into()));
    facts.extend(entry.scope.iter().map(|scope| format!("scope={scope}")));
    for reference in &entry.refs {
        facts.push(format!(
            "{}{}:{}",
            if reference.own { "own-" } else { "" },
            lower(reference.ref_type),
            reference.id
        ));
    }
    facts.extend(entry.authors.iter().map(|author| format!("@{author}")));
    facts.extend(entry.sigs.iter().map(|sig| format!("sig={sig}")));
    facts.extend(entry.advisory.iter().map(|advisory| format!("{advisory:?}")));
    let facts = if facts.is_empty() { String::new() } else { format!("      {}\n", facts.join(" ")) };
    format!("  - {:?}\n{facts}", entry.text)
}
