//! Finds the wanted names that a use may be, and the files that can hold any.

use alloc::{vec, vec::Vec};

use super::query::{Shape, Wanted};
use super::scan::{Role, Tie, Use};
use super::spelling::{is_api_version, parts};
use crate::text::lexicon::{HASH_SEED, hash, hash_step};

const FILTER_BITS: usize = 1 << 16;

/// The keys of what is found by its form and not by its name.
const ANY_IMPORT: &str = "any import";
const ANY_API: &str = "any API version";

pub(super) struct Index<'a> {
    /// The hash of each name's last part, its note and the name, sorted by hash.
    names: Vec<(u32, usize, &'a Wanted)>,
    /// Set for the hash of a word in each name.
    words: Vec<bool>,
}

impl<'a> Index<'a> {
    pub(super) fn new(notes: impl Iterator<Item = &'a [Wanted]>) -> Self {
        let mut index = Self { names: Vec::new(), words: vec![false; FILTER_BITS] };
        for (note, names) in notes.enumerate() {
            for wanted in names {
                let (key, word) = match wanted.shape {
                    Shape::DefaultExport | Shape::Subpath => (ANY_IMPORT, ""),
                    Shape::ApiStage => (ANY_API, "apiVersion"),
                    Shape::Prefix => (first_part(&wanted.name), ""),
                    _ => (last_part(&wanted.name), wanted.name.as_str()),
                };
                let longest = word.split(|c: char| !c.is_ascii_alphanumeric()).max_by_key(|word| word.len());
                index.words[hash(longest.unwrap_or_default()) as usize % FILTER_BITS] = true;
                index.names.push((key_of(key), note, wanted));
            }
        }
        index.names.sort_unstable_by_key(|&(key, note, _)| (key, note));
        index
    }

    /// Whether `text` is worth scanning.
    pub(super) fn may_be_in(&self, text: &str) -> bool {
        let mut word = HASH_SEED;
        text.bytes().chain([b' ']).any(|byte| {
            if byte.is_ascii_alphanumeric() {
                word = hash_step(word, byte);
                return false;
            }
            let ended = core::mem::replace(&mut word, HASH_SEED);
            ended != HASH_SEED && self.words[ended as usize % FILTER_BITS]
        })
    }

    /// The names that `this` may be a use of, each with its note.
    pub(super) fn candidates(&self, this: &Use<'_>) -> impl Iterator<Item = (usize, &'a Wanted)> {
        let last = last_part(this.name);
        let other = match this.role {
            Role::Import | Role::Name if this.tie == Tie::Dependency => ANY_IMPORT,
            Role::Word if is_api_version(last) => ANY_API,
            _ => "",
        };
        let first = Some(first_part(this.name)).filter(|first| first.len() < this.name.len());
        // An annotation may be named by its prefix alone, or by a word of that.
        let prefix =
            this.name.split_once('/').filter(|_| this.role == Role::Key).map_or("", |(prefix, _)| prefix);
        [last, other, first.unwrap_or_default()]
            .into_iter()
            .chain(prefix.split('.'))
            .filter(|key| !key.is_empty())
            .flat_map(|key| {
                let key = key_of(key);
                let same = self.names[self.names.partition_point(|name| name.0 < key)..].iter();
                same.take_while(move |name| name.0 == key).map(|&(_, note, wanted)| (note, wanted))
            })
    }
}

/// The same for `max-size`, `max_size` and `maxSize`.
fn key_of(name: &str) -> u32 {
    name.bytes().filter(|byte| !matches!(byte, b'-' | b'_')).fold(HASH_SEED, hash_step)
}

fn first_part(name: &str) -> &str {
    parts(name).next().unwrap_or_default()
}

fn last_part(name: &str) -> &str {
    &name[name.bytes().rposition(|byte| matches!(byte, b'/' | b'.')).map_or(0, |mark| mark + 1)..]
}
