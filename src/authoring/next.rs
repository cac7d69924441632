//! The version that the unreleased notes call for, by Semantic Versioning.

use alloc::{format, string::String, vec::Vec};

use super::check::oldest_first;
use super::types::{Bump, NextVersion};
use crate::error::Error;
use crate::options::Options;
use crate::parse::parse_with;
use crate::types::{Basis, Breaking, Classification, Entry, Kind, Release};
use crate::version::order::{Version, YEAR};

/// Works out the next version from the notes under `Unreleased`, or above the first release. Before 1.0, each
/// number moves one place to the right, as npm and Cargo read them: a break raises 0.3.1 to 0.4.0.
///
/// ```
/// let next = changelens::next_version("## Unreleased\n### Added\n- A dial\n## 1.4.2\n- Oil", &Default::default())?;
/// assert_eq!(next.version.as_deref(), Some("1.5.0"));
/// # Ok::<(), changelens::Error>(())
/// ```
///
/// # Errors
/// Only if the text is over a limit; see [`Error`].
pub fn next_version(text: &str, options: &Options) -> Result<NextVersion, Error> {
    let releases = parse_with(text, options)?.releases;
    let is_unreleased = |release: &&Release| {
        release.version.as_deref().map_or(release.heading.is_none(), |version| version == "Unreleased")
    };
    let notes: Vec<_> = releases.iter().filter(is_unreleased).flat_map(|release| &release.entries).collect();
    let history = oldest_first(releases.iter());
    let current = history.iter().map(|(version, _)| version).max();
    let mut next = NextVersion {
        current: current.and_then(Version::name),
        version: None,
        bump: None,
        reason: String::new(),
        declared_version: None,
        entries: Vec::new(),
    };
    let mut packages = history.iter().filter_map(|(_, release)| release.package.as_deref());
    let is_mixed =
        packages.next().is_some_and(|first| packages.any(|other| !other.eq_ignore_ascii_case(first)));
    match (notes.iter().map(|note| impact(&note.classification, true)).max(), current) {
        (None, _) => next.reason = "There are no unreleased notes.".into(),
        _ if is_mixed => {
            next.reason = "The headings name several packages, each with its own versions.".into()
        }
        (_, Some(current)) if current.numbers[0] >= YEAR => {
            next.reason = format!("{current} is a calendar version, which the notes do not decide.")
        }
        (Some(_), None) => {
            (next.version, next.reason) = (Some("0.1.0".into()), "This is the first release.".into())
        }
        (Some(gravest), Some(current)) => explain(&mut next, current, gravest, &notes),
    }
    Ok(next)
}

fn explain(next: &mut NextVersion, current: &Version, gravest: Bump, notes: &[&Entry]) {
    let declared = notes.iter().map(|note| impact(&note.classification, false)).max().unwrap_or(Bump::Patch);
    let (bump, version) = raise(current, gravest);
    next.declared_version = Some(raise(current, declared).1).filter(|other| *other != version);
    let is_guess = declared < gravest;
    next.entries = notes
        .iter()
        .filter(|note| impact(&note.classification, is_guess) == gravest)
        .map(|&note| note.clone())
        .collect();
    let what = match gravest {
        Bump::Major => "breaks something",
        Bump::Minor => "adds, changes or deprecates something",
        Bump::Patch => "",
    };
    let mut reason = match (gravest, is_guess) {
        (Bump::Patch, _) => "No unreleased note adds or breaks anything".into(),
        (_, true) => format!("Judging by its wording, an unreleased note {what}"),
        (_, false) => format!("An unreleased note {what}"),
    };
    if current.is_prerelease {
        reason += &format!(", and {current} is a pre-release");
    } else if bump < gravest {
        reason += "; before 1.0, that raises a lower number";
    }
    (next.version, next.bump, next.reason) = (Some(version), Some(bump), reason + ".");
}

/// The number that a note raises from 1.0 on. Filing a note under "Removed" declares a break.
fn impact(note: &Classification, trusts_wording: bool) -> Bump {
    let knows_kind = trusts_wording || note.basis != Basis::Wording;
    match (note.breaking, note.kind) {
        (Some(Breaking::Declared), _) => Bump::Major,
        (Some(Breaking::Likely), kind) if trusts_wording || knows_kind && kind == Kind::Removal => {
            Bump::Major
        }
        (_, Kind::Feature | Kind::Deprecation) if knows_kind => Bump::Minor,
        (_, Kind::Change) if note.basis != Basis::Wording => Bump::Minor,
        _ => Bump::Patch,
    }
}

fn raise(current: &Version, impact: Bump) -> (Bump, String) {
    let [major, minor, patch] = current.numbers;
    let bump = match impact {
        _ if major > 0 => impact,
        Bump::Major if minor > 0 => Bump::Minor,
        _ => Bump::Patch,
    };
    let numbers = match bump {
        // A pre-release has raised its number already.
        _ if current.is_prerelease
            && (bump == Bump::Patch || patch == 0 && (bump == Bump::Minor || minor == 0)) =>
        {
            [major, minor, patch]
        }
        Bump::Major => [major.saturating_add(1), 0, 0],
        Bump::Minor => [major, minor.saturating_add(1), 0],
        Bump::Patch => [major, minor, patch.saturating_add(1)],
    };
    (bump, format!("{}.{}.{}", numbers[0], numbers[1], numbers[2]))
}
