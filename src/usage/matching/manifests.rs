//! Matches API versions, annotations and keys in manifests.

use super::candidate::Candidate;
use crate::usage::family::file_name;
use crate::usage::package::Tie;
use crate::usage::scan::{Role, Use};
use crate::usage::spelling::{is_api_version, is_capitalised, is_distinctive, is_same};

/// Keys that every manifest has.
const STRUCTURE: [&str; 4] = ["apiVersion", "kind", "metadata", "spec"];

/// Of an `apiVersion`, or of the path by which Go imports it.
fn group_and_version<'a>(this: &Use<'a>) -> (&'a str, &'a str) {
    let path = if this.role == Role::Import { this.value } else { this.name };
    let (group, version) = path.rsplit_once('/').unwrap_or(("", path));
    (file_name(group), version)
}

pub(super) fn is_api(candidate: &Candidate<'_>) -> bool {
    let Candidate { this, wanted, .. } = *candidate;
    let (group, version) = group_and_version(this);
    let (wanted_group, wanted_version) = wanted.name.rsplit_once('/').unwrap_or(("", &wanted.name));
    let first_label = group.split('.').next().unwrap_or_default();
    let has_kind = candidate.kind().map(|kind| candidate.query.mentions(kind));
    let is_group = match wanted_group {
        "" => {
            this.tie == Tie::Dependency && (has_kind == Some(true) || candidate.query.mentions(first_label))
        }
        _ => group == wanted_group || first_label == wanted_group && this.tie != Tie::Other,
    };
    // The owners are the kinds to which the note confines the change.
    version == wanted_version && is_group && (has_kind != Some(false) || wanted.owners.is_empty())
}

pub(super) fn is_of_stage(candidate: &Candidate<'_>) -> bool {
    let Candidate { this, wanted, .. } = *candidate;
    let (_, version) = group_and_version(this);
    // A program's settings file has a version too, but no server serves it.
    let is_served = candidate.kind().is_some_and(|kind| !kind.ends_with("Configuration"));
    this.tie == Tie::Dependency && is_served && is_api_version(version) && version.contains(&wanted.name)
}

/// "The seccomp annotations" are those with that word in their prefix.
pub(super) fn is_label(candidate: &Candidate<'_>) -> bool {
    let Candidate { this, wanted, .. } = *candidate;
    let prefix = this.name.split('/').next().unwrap_or_default();
    this.role == Role::Key
        && this.tie != Tie::Other
        && prefix.split('.').any(|word| word.eq_ignore_ascii_case(&wanted.name))
}

/// A manifest is full of common words, so for those the note must also name what the key stands in.
pub(super) fn is_key(candidate: &Candidate<'_>) -> bool {
    let wanted = candidate.wanted;
    if STRUCTURE.contains(&wanted.name.as_str()) {
        return false;
    }
    let is_kind = |owner: &str| is_capitalised(owner) && !owner.ends_with("Spec");
    let is_confined = !wanted.owners.is_empty() && wanted.owners.iter().all(|owner| is_kind(owner));
    if is_distinctive(&wanted.name) && (!is_confined || candidate.stands_in_owner()) {
        return true;
    }
    let mut around =
        candidate.ancestors().map(|outer| if outer.name.is_empty() { outer.value } else { outer.name });
    around.find(|name| !name.is_empty() && !STRUCTURE.contains(name)).is_some_and(|name| {
        candidate.query.mentions(name) && !is_same(name.trim_end_matches('s'), &wanted.name)
            || name.ends_with("Volume") && candidate.query.mentions("volume")
    })
}
