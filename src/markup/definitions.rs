//! Link definitions (`[label]: url`), which reference-style links resolve against.

use alloc::vec::Vec;
use core::cell::Cell;

use crate::text::lexicon::hash;
use crate::text::scan::{find, find_byte, run, trim};

/// Longer labels are not looked up, which keeps brackets linear.
const MAX_LABEL: usize = 200;

#[derive(Clone, Copy)]
pub(crate) struct Definition<'a> {
    pub(crate) label: &'a str,
    pub(crate) url: &'a str,
}

/// Reads `[label]: url "title"`, or reStructuredText's `.. _label: url`.
pub(crate) fn scan_definition(line: &str) -> Option<Definition<'_>> {
    let (label, rest) = match line.strip_prefix(".. _") {
        Some(target) => target.split_at(find(target, ": ")?),
        None => {
            let inner = line.strip_prefix('[')?;
            let (label, rest) = inner.split_at(find_byte(inner, b']')?);
            (label, &rest[1..])
        }
    };
    let rest = rest.strip_prefix(':')?.trim_ascii_start();
    let (url, title) = rest.split_at(run(rest.as_bytes(), |byte| byte != b' '));
    let titled =
        matches!(title.trim_ascii_start().as_bytes(), [] | [b'"' | b'\'' | b'(', .., b'"' | b'\'' | b')']);
    // `[scope]: word` is a note, where `[label]: ./file.md` is a link.
    let addressed = url.bytes().any(|byte| matches!(byte, b'/' | b'#' | b'<')) || url.ends_with(".md");
    (titled && addressed && !label.is_empty())
        .then(|| Definition { label: trim(label, b"` "), url: trim(url, b"<>") })
}

/// A hash table in which a label's first definition wins.
#[derive(Default)]
pub(crate) struct Definitions<'a> {
    slots: Vec<Option<Definition<'a>>>,
    /// How many more bytes of URL may be handed out. Without it, one long URL used everywhere is quadratic.
    budget: Cell<usize>,
    overspent: Cell<bool>,
}

impl<'a> Definitions<'a> {
    /// Labels crafted to collide lose their links after this many tries, and not our linear time.
    const MAX_PROBES: usize = 64;

    pub(crate) fn new(found: &[Definition<'a>], text_length: usize) -> Self {
        let mut table = Self {
            slots: alloc::vec![None; found.len() * 4],
            budget: Cell::new(text_length.saturating_mul(4).max(1 << 20)),
            overspent: Cell::new(false),
        };
        for definition in found {
            if let Some(slot) = table.slot(definition.label) {
                table.slots[slot].get_or_insert(*definition);
            }
        }
        table
    }

    fn slot(&self, label: &str) -> Option<usize> {
        if self.slots.is_empty() || label.len() > MAX_LABEL {
            return None;
        }
        let first = hash(label) as usize % self.slots.len();
        (first..first + Self::MAX_PROBES)
            .map(|slot| slot % self.slots.len())
            .find(|&slot| self.slots[slot].is_none_or(|known| known.label.eq_ignore_ascii_case(label)))
    }

    /// The label's URL; an empty one once the budget is spent.
    pub(crate) fn resolve(&self, label: &str) -> Option<&'a str> {
        if label.len() > MAX_LABEL {
            return None;
        }
        let url = self.slots[self.slot(trim(label, b"` "))?]?.url;
        let Some(left) = self.budget.get().checked_sub(url.len()) else {
            self.overspent.set(true);
            return Some("");
        };
        self.budget.set(left);
        Some(url)
    }

    pub(crate) fn overspent(&self) -> bool {
        self.overspent.get()
    }
}
