//! Edits a text, and remembers where each part of the result came from.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

/// Where each edit ends, in the new text and in the old.
#[derive(Default)]
pub(crate) struct Origins(Vec<(u32, u32)>);

impl Origins {
    /// The position in the old text of `position` in the new one.
    pub(crate) fn of(&self, position: usize) -> usize {
        let passed = self.0.partition_point(|&(new, _)| new as usize <= position);
        let (new, old) = self.0[..passed].last().copied().unwrap_or_default();
        let moved = position - new as usize + old as usize;
        // Inserted text has no place of its own.
        self.0.get(passed).map_or(moved, |&(_, next)| moved.min(next as usize))
    }
}

pub(crate) struct Rewrite<'a> {
    old: &'a str,
    new: String,
    copied: usize,
    origins: Origins,
}

impl<'a> Rewrite<'a> {
    pub(crate) fn new(old: &'a str) -> Self {
        Self { old, new: String::new(), copied: 0, origins: Origins::default() }
    }

    /// Edits must come in order.
    pub(crate) fn replace(&mut self, range: Range<usize>, with: &str) {
        self.new.reserve(self.old.len() - self.copied);
        self.new.push_str(&self.old[self.copied..range.start]);
        self.new.push_str(with);
        self.copied = range.end;
        if range.len() != with.len() {
            self.origins.0.push((self.new.len() as u32, range.end as u32));
        }
    }

    pub(crate) fn insert(&mut self, position: usize, text: &str) {
        self.replace(position..position, text);
    }

    /// The new text, unless nothing was edited.
    pub(crate) fn finish(mut self) -> Option<(String, Origins)> {
        (self.copied > 0).then(|| {
            self.new.push_str(&self.old[self.copied..]);
            (self.new, self.origins)
        })
    }
}
