//! Rows of a generated module list: `example.com/dial: v1.0.0 → v1.1.0`.

use super::sections::ModuleList;
use crate::text::scan::{find_byte, has_digit, is_hex};
use crate::types::Dependency;

pub(super) fn scan_dependency(row: &str, list: ModuleList) -> Option<Dependency> {
    let colon = row.find(": ")?;
    let (name, versions) = (&row[..colon], row[colon + 2..].trim_ascii());
    let versions = match versions.strip_prefix('[') {
        Some(link) => &link[..find_byte(link, b']').filter(|_| link.ends_with(')'))?],
        None => versions,
    };
    let mut parts = versions.split_ascii_whitespace();
    let (from, to) = match (parts.next()?, parts.next(), parts.next(), list) {
        (from, Some("→" | "->" | "=>"), Some(to), _) if parts.next().is_none() => (Some(from), Some(to)),
        (only, None, _, ModuleList::Added | ModuleList::Changed) => (None, Some(only)),
        (only, None, _, ModuleList::Removed) => (Some(only), None),
        (only, None, _, ModuleList::Unchanged) => (Some(only), Some(only)),
        _ => return None,
    };
    // A commit hash may be all letters.
    let is_version = |version: &str| has_digit(version) || is_hex(version);
    (!name.contains(' ') && from.is_none_or(is_version) && to.is_none_or(is_version)).then(|| Dependency {
        name: name.trim_matches('`').into(),
        from: from.map(Into::into),
        to: to.map(Into::into),
    })
}
