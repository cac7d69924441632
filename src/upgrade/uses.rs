//! Says which names each change touches. Files touch the names of their places. A plain text also touches every
//! subject that it holds, whatever the note says of it.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::{format, string::String, vec::Vec};
use core::ops::Bound;

use super::types::UpgradeEntry;
use crate::types::{Subject, SubjectType};
use crate::usage::SERIES_SUFFIXES;

/// A name is followed over this many words and signs, which keeps the search linear.
const MAX_STEPS: usize = 32;

/// How a name must stand to count.
#[derive(Clone, Copy)]
enum Setting {
    /// With no letter, digit, `_` or `-` next to it.
    Word,
    /// After one or two dashes, and not as the start of a dotted flag.
    Flag,
    /// As a key in YAML or JSON.
    Key,
    /// Not as the end of a longer API group.
    Group,
}

/// For each spelling, whether the text holds it in each setting.
type Found = BTreeMap<String, [bool; 4]>;

pub(super) fn set_touches(entries: &mut [UpgradeEntry], text: &str) {
    let subjects =
        entries.iter().flat_map(|change| &change.entry.classification.subjects).filter(|_| !text.is_empty());
    let mut found = Found::new();
    found.extend(subjects.flat_map(spellings).map(|(name, _)| (name, [false; 4])));
    let mut position = 0;
    while position < text.len() && !found.is_empty() {
        look_at(text, position, &mut found);
        position = step(text, position);
    }
    let is_held = |subject: &&Subject| {
        !text.is_empty() && spellings(subject).iter().any(|(name, setting)| found[name][*setting as usize])
    };
    for change in entries {
        let held = change.entry.classification.subjects.iter().filter(is_held).map(|subject| &subject.name);
        let mut seen = BTreeSet::new();
        let names = held.chain(change.places.iter().map(|place| &place.name));
        change.touches = names.filter(|name| seen.insert(name.as_str())).cloned().collect();
    }
}

fn spellings(subject: &Subject) -> Vec<(String, Setting)> {
    let name = subject.name.as_str();
    let (whole, setting) = match subject.subject_type {
        SubjectType::Flag => (name.trim_start_matches('-'), Setting::Flag),
        SubjectType::Api => (name, Setting::Group),
        _ => (name, Setting::Word),
    };
    let mut all = Vec::from([(whole.into(), setting)]);
    let field = name.rsplit('.').next().unwrap_or(name);
    match subject.subject_type {
        // kubeadm's `extraArgs` and Helm's values hold flags without their dashes.
        SubjectType::Flag if whole.contains('-') => all.push((whole.into(), Setting::Key)),
        SubjectType::Flag | SubjectType::Api => {}
        SubjectType::Metric => {
            all.extend(SERIES_SUFFIXES.map(|suffix| (format!("{name}{suffix}"), Setting::Word)))
        }
        // A manifest spells the field `spec.trafficPolicy` as nested keys.
        _ if field.starts_with(|c: char| c.is_ascii_lowercase())
            && field.contains(|c: char| c.is_ascii_uppercase()) =>
        {
            all.push((field.into(), Setting::Key));
        }
        _ => {}
    }
    all
}

/// Past the word, or the one character, at `position`.
fn step(text: &str, position: usize) -> usize {
    let rest = &text[position..];
    let word =
        rest.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-')).count();
    position + word.max(rest.chars().next().map_or(0, char::len_utf8))
}

/// Marks each spelling that starts at `position`.
fn look_at(text: &str, position: usize, found: &mut Found) {
    let dashes = text[position..].bytes().take_while(|&byte| byte == b'-').count();
    let (start, mut end) = (position + dashes, position);
    for _ in 0..MAX_STEPS {
        if text.as_bytes().get(end).is_none_or(|&byte| byte <= b' ') {
            return;
        }
        end = step(text, end);
        let (name, after) = (&text[start..end], &text[end..]);
        let next = found.range_mut::<str, _>((Bound::Included(name), Bound::Unbounded)).next();
        let Some((spelling, settings)) =
            next.filter(|(spelling, _)| !name.is_empty() && spelling.starts_with(name))
        else {
            return;
        };
        if spelling == name {
            let is_dotted = matches!(after.as_bytes(), [b'.', next, ..] if next.is_ascii_alphanumeric());
            settings[Setting::Word as usize] |= dashes == 0;
            settings[Setting::Flag as usize] |= matches!(dashes, 1 | 2) && !is_dotted;
            settings[Setting::Key as usize] |=
                dashes == 0 && after.strip_prefix(['"', '\'']).unwrap_or(after).starts_with(':');
            settings[Setting::Group as usize] |= dashes == 0 && !text[..start].ends_with('.');
        }
    }
}
