//! Finds the wanted names that a use may be, and the files that can hold any.

use alloc::{vec, vec::Vec};

use super::package::Tie;
use super::query::{Shape, Wanted};
use super::scan::{Role, Use};
use super::spelling::{is_api_version, key_of, words};
use crate::groups::sort_by_key;
use crate::text::lexicon::{HASH_SEED, hash, hash_step};
use crate::text::scan::{after_either, at};

const FILTER_SIZE: usize = 1 << 16;

/// So many words of a path are looked up, which keeps a long one cheap.
const MAX_WORDS: usize = 16;

/// The keys of what is found by its form and not by its name.
const ANY_IMPORT: u32 = 1;
const ANY_API: u32 = 2;

/// Every use is checked against this many of the notes that share its name.
const FREE_CHECKS: usize = 100;

/// How many checks past those a whole search may make.
const EXTRA_CHECKS: usize = 1_000_000;

/// Keeps time linear where very many notes share a name that the files use very often.
#[derive(Default)]
pub(super) struct Allowance {
    /// The checks past the free ones that were asked for.
    asked: usize,
}

impl Allowance {
    /// Those of `checks` that may be made.
    pub(super) fn grant<'c, T>(&mut self, checks: &'c [T]) -> &'c [T] {
        self.asked = self.asked.saturating_add(checks.len().saturating_sub(FREE_CHECKS));
        if self.is_spent() { &checks[..checks.len().min(FREE_CHECKS)] } else { checks }
    }

    pub(super) fn is_spent(&self) -> bool {
        self.asked > EXTRA_CHECKS
    }
}

pub(super) struct Index<'a> {
    /// Each name's key, its note and the name, sorted by key.
    names: Vec<(u32, usize, &'a Wanted)>,
    /// Set for each key, which spares most uses a search.
    keys: Vec<bool>,
    /// Set for the hash of a word in each name.
    words: Vec<bool>,
}

impl<'a> Index<'a> {
    pub(super) fn new(all: impl Iterator<Item = (usize, &'a Wanted)>) -> Self {
        let mut index =
            Self { names: Vec::new(), keys: vec![false; FILTER_SIZE], words: vec![false; FILTER_SIZE] };
        for (note, wanted) in all {
            let (key, word) = match wanted.shape {
                Shape::DefaultExport | Shape::Subpath => (ANY_IMPORT, ""),
                Shape::ApiStage => (ANY_API, "apiVersion"),
                Shape::Prefix => (prefix_key(&wanted.name), wanted.name.as_str()),
                _ => (key_of(last_part(&wanted.name)), wanted.name.as_str()),
            };
            let longest = words(word).max_by_key(|word| word.len());
            index.words[hash(longest.unwrap_or_default()) as usize % FILTER_SIZE] = true;
            index.keys[key as usize % FILTER_SIZE] = true;
            index.names.push((key, note, wanted));
        }
        sort_by_key(&mut index.names, |&(key, ..)| key);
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
            ended != HASH_SEED && self.words[ended as usize % FILTER_SIZE]
        })
    }

    /// Gives `visit` each name that `this` may be a use of, with its note, as far as `allowance` goes.
    pub(super) fn for_candidates(
        &self,
        this: &Use<'_>,
        allowance: &mut Allowance,
        mut visit: impl FnMut(usize, &'a Wanted),
    ) {
        if matches!(this.role, Role::Variable | Role::Group | Role::Command) {
            return;
        }
        let mut look_up = |key: u32| {
            if self.keys[key as usize % FILTER_SIZE] {
                let from_key = &self.names[self.names.partition_point(|name| name.0 < key)..];
                let of_key = &from_key[..from_key.partition_point(|name| name.0 == key)];
                allowance.grant(of_key).iter().for_each(|&(_, note, wanted)| visit(note, wanted));
            }
        };
        let last = last_part(this.name);
        look_up(key_of(last));
        if this.tie == Tie::Dependency {
            look_up(prefix_key(this.name));
            match this.role {
                Role::Import | Role::Name => look_up(ANY_IMPORT),
                Role::Word if is_api_version(last) => look_up(ANY_API),
                _ => {}
            }
        }
        // An annotation may be named by a word of its prefix, and a module by one above it.
        let path = match this.role {
            Role::Key => this.name,
            Role::Import => this.value,
            _ => "",
        };
        if !path.is_empty() && path.contains('/') {
            path.split(['.', '/']).take(MAX_WORDS).for_each(|word| look_up(key_of(word)));
        }
    }
}

fn prefix_key(name: &str) -> u32 {
    // Its first word, in one pass, since every use that is tied to the package may ask.
    let (mut key, mut length) = (HASH_SEED, 0);
    while at(name, length).is_ascii_alphanumeric() {
        key = hash_step(key, at(name, length));
        length += 1;
        if at(name, length).is_ascii_uppercase() && !at(name, length - 1).is_ascii_uppercase() {
            break;
        }
    }
    !key
}

fn last_part(name: &str) -> &str {
    after_either(name, *b"/.")
}
