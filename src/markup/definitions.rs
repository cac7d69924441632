//! Link definitions (`[label]: url`) and footnotes (`[^1]: text`), which references resolve against.

use alloc::vec::Vec;
use core::cell::Cell;
use core::cmp::Ordering;

use crate::groups::sort_by;
use crate::text::scan::offset_of;

/// Longer labels are not looked up, which keeps brackets linear.
const MAX_LABEL: usize = 200;

#[derive(Clone, Copy)]
pub(crate) struct Definition<'a> {
    /// A footnote's starts with `^`.
    pub(crate) label: &'a str,
    /// A link's address, or a footnote's text.
    pub(crate) url: &'a str,
}

/// Reads `[label]: url "title"`, `[^label]: text`, or reStructuredText's `.. _label: url`.
pub(crate) fn scan_definition(line: &str) -> Option<Definition<'_>> {
    let (label, rest) = match line.strip_prefix(".. _") {
        Some(target) => target.split_once(": ")?,
        None => {
            let (label, rest) = line.strip_prefix('[')?.split_once(']')?;
            (label, rest.strip_prefix(':')?)
        }
    };
    let rest = rest.trim_ascii_start();
    if label.starts_with('^') {
        return Some(Definition { label, url: rest });
    }
    let (url, title) = rest.split_once(' ').unwrap_or((rest, ""));
    let titled =
        matches!(title.trim_ascii_start().as_bytes(), [] | [b'"' | b'\'' | b'(', .., b'"' | b'\'' | b')']);
    // `[scope]: word` is a note, where `[label]: ./file.md` is a link.
    let addressed = url.contains(['/', '#', '<']) || url.ends_with(".md") || url.contains("::");
    (titled && addressed && !label.is_empty())
        .then(|| Definition { label: label.trim_matches(['`', ' ']), url: url.trim_matches(['<', '>']) })
}

#[derive(Default)]
pub(crate) struct Definitions<'a> {
    /// By label, and then by their place in the text.
    sorted: Vec<(Definition<'a>, usize)>,
    /// Where the release that is being read starts.
    release_start: Cell<usize>,
    /// How many more bytes of URL may be handed out. Without it, one long URL used everywhere is quadratic.
    budget: Cell<usize>,
    overspent: Cell<bool>,
}

fn compare_labels(one: &str, other: &str) -> Ordering {
    let lower = |byte: u8| byte.to_ascii_lowercase();
    one.len().cmp(&other.len()).then_with(|| one.bytes().map(lower).cmp(other.bytes().map(lower)))
}

impl<'a> Definitions<'a> {
    /// `found` are slices of `source`.
    pub(crate) fn new(found: Vec<Definition<'a>>, source: &str) -> Self {
        let placed = found.into_iter().map(|found| (found, offset_of(source, found.label)));
        let mut sorted: Vec<_> = placed.filter(|(found, _)| found.label.len() <= MAX_LABEL).collect();
        sort_by(&mut sorted, |one, other| {
            compare_labels(one.0.label, other.0.label).then(one.1.cmp(&other.1))
        });
        Self { sorted, budget: Cell::new(source.len().saturating_mul(4).max(1 << 20)), ..Self::default() }
    }

    /// Releases often reuse a label such as `[1]`, so from here on those that follow `start` come first.
    pub(crate) fn enter_release(&self, start: usize) {
        self.release_start.set(start);
    }

    /// The label's URL; an empty one once the budget is spent.
    pub(crate) fn resolve(&self, label: &str) -> Option<&'a str> {
        if label.len() > MAX_LABEL {
            return None;
        }
        let label = label.trim_matches(['`', ' ']);
        let first_from = |start: usize| {
            let index = self.sorted.partition_point(|(known, place)| {
                compare_labels(known.label, label).then(place.cmp(&start)).is_lt()
            });
            self.sorted.get(index).filter(|(known, _)| known.label.eq_ignore_ascii_case(label))
        };
        let url = first_from(self.release_start.get()).or_else(|| first_from(0))?.0.url;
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
