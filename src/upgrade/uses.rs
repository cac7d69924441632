//! Finds names in the user's own manifests, command lines and code.

use alloc::{vec, vec::Vec};

use super::order::Keys;
use super::vocabulary::SERIES_SUFFIXES;
use crate::text::scan::{at, before, run, skip};
use crate::types::{Subject, SubjectType};

/// A name is followed over this many words and signs, which keeps the search linear.
const MAX_STEPS: usize = 32;

/// How a name must stand to count. It is the last byte of the name's key.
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

/// Whether `uses` holds each of `subjects`.
pub(super) fn find_used(subjects: &[&Subject], uses: &str) -> Vec<bool> {
    let (mut keys, mut owners) = (Keys::default(), Vec::new());
    for (index, subject) in subjects.iter().enumerate().filter(|_| !uses.is_empty()) {
        each_spelling(subject, &mut |name, suffix, setting| {
            keys.push(name.as_bytes()).push(suffix.as_bytes()).push(&[setting as u8]).close();
            owners.push(index);
        });
    }
    let mut names = Names { order: keys.sorted(), found: vec![false; owners.len()], keys: &keys };
    let mut position = 0;
    while position < uses.len() && !owners.is_empty() {
        if at(uses, position) > b' ' {
            names.look_at(uses, position);
        }
        position = step(uses, position);
    }
    let mut used = vec![false; subjects.len()];
    keys.each_group(&mut |group| {
        group.iter().for_each(|&index| used[owners[index]] |= names.found[group[0]]);
    });
    used
}

fn each_spelling(subject: &Subject, add: &mut dyn FnMut(&str, &str, Setting)) {
    let name = subject.name.as_str();
    match subject.subject_type {
        SubjectType::Flag => {
            let bare = skip(name, b"-");
            add(bare, "", Setting::Flag);
            // kubeadm's `extraArgs` and Helm's values hold flags without their dashes.
            if bare.bytes().any(|byte| byte == b'-') {
                add(bare, "", Setting::Key);
            }
        }
        SubjectType::Api => add(name, "", Setting::Group),
        SubjectType::Metric => {
            add(name, "", Setting::Word);
            SERIES_SUFFIXES.iter().for_each(|suffix| add(name, suffix, Setting::Word));
        }
        _ => {
            add(name, "", Setting::Word);
            // A manifest spells the field `spec.trafficPolicy` as nested keys.
            let field = &name[name.bytes().rposition(|byte| byte == b'.').map_or(0, |dot| dot + 1)..];
            if at(field, 0).is_ascii_lowercase() && field.bytes().any(|byte| byte.is_ascii_uppercase()) {
                add(field, "", Setting::Key);
            }
        }
    }
}

/// Past the word, or the one character, at `position`.
fn step(text: &str, position: usize) -> usize {
    let rest = &text.as_bytes()[position..];
    let word = run(rest, |byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-'));
    position + if word > 0 { word } else { 1 + run(&rest[1..], |byte| byte & 0xc0 == 0x80) }
}

struct Names<'a> {
    keys: &'a Keys,
    order: Vec<usize>,
    /// Set for the first of equal keys.
    found: Vec<bool>,
}

impl Names<'_> {
    /// Marks each name that starts at `position`.
    fn look_at(&mut self, uses: &str, position: usize) {
        let dashes = run(&uses.as_bytes()[position..], |byte| byte == b'-');
        let (start, mut end) = (position + dashes, position);
        for _ in 0..MAX_STEPS {
            end = step(uses, end);
            let name = &uses.as_bytes()[start..end];
            if name.is_empty() || self.first_with(name, None).is_none() {
                return;
            }
            let is_quoted = matches!(at(uses, end), b'"' | b'\'');
            let is_dotted = at(uses, end) == b'.' && at(uses, end + 1).is_ascii_alphanumeric();
            for (setting, applies) in [
                (Setting::Word, dashes == 0),
                (Setting::Flag, matches!(dashes, 1 | 2) && !is_dotted),
                (Setting::Key, dashes == 0 && at(uses, end + usize::from(is_quoted)) == b':'),
                (Setting::Group, dashes == 0 && before(uses, start) != b'.'),
            ] {
                if applies && let Some(index) = self.first_with(name, Some(setting as u8)) {
                    self.found[index] = true;
                }
            }
            if at(uses, end) <= b' ' {
                return;
            }
        }
    }

    /// The first key that starts with `name`, and goes on with `next` if that is given.
    fn first_with(&self, name: &[u8], next: Option<u8>) -> Option<usize> {
        let split = |index: usize| {
            let key = self.keys.get(index);
            (&key[..name.len().min(key.len())], next.and(key.get(name.len()).copied()))
        };
        let first = self.order.partition_point(|&index| split(index) < (name, next));
        self.order.get(first).copied().filter(|&index| split(index) == (name, next))
    }
}
