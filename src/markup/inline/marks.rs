//! The stars, tildes and brackets of a paragraph that may be markup, and CommonMark's way of pairing them.

use alloc::vec::Vec;
use core::ops::Range;

/// A run of `*`, `_` or `~`, or an opening bracket or tag, as it stands in the plain text.
#[derive(Default)]
pub(super) struct Mark {
    pub(super) range: Range<usize>,
    pub(super) symbol: u8,
    pub(super) opens: bool,
    pub(super) closes: bool,
    /// How many of its bytes have closed emphasis, from its start, and opened it, from its end.
    closed: usize,
    opened: usize,
    /// All text from it up to here is struck through.
    struck_until: usize,
}

impl Mark {
    pub(super) fn new(range: Range<usize>, symbol: u8, opens: bool, closes: bool) -> Self {
        Self { range, symbol, opens, closes, ..Self::default() }
    }

    fn unused(&self) -> usize {
        self.range.len() - self.closed - self.opened
    }

    /// CommonMark's rule of three, which lets `*a**b**c*` nest.
    fn pairs_with(&self, closer: &Self) -> bool {
        let (own, other) = (self.range.len(), closer.range.len());
        self.symbol == closer.symbol
            && (!self.closes && !closer.opens || (own + other) % 3 != 0 || own % 3 == 0)
    }
}

/// Buffers that are reused from paragraph to paragraph.
#[derive(Default)]
pub(crate) struct Marks {
    /// In the order of the text.
    all: Vec<Mark>,
    /// The runs that are not yet paired, as indices in `all`.
    pending: Vec<usize>,
    /// The opening brackets that are not yet closed: each one's index in `all`, and its place in the source.
    pub(super) brackets: Vec<(usize, usize)>,
    cuts: Vec<Range<usize>>,
}

impl Marks {
    pub(super) fn push(&mut self, mark: Mark) -> usize {
        if mark.opens || mark.closes {
            self.pending.push(self.all.len());
        }
        self.all.push(mark);
        self.all.len() - 1
    }

    pub(super) fn range(&self, index: usize) -> Range<usize> {
        self.all[index].range.clone()
    }

    /// Where the last mark ends.
    pub(super) fn end(&self) -> usize {
        self.all.last().map_or(0, |mark| mark.range.end)
    }

    /// Whether the last run may open emphasis with `symbol`.
    pub(super) fn has_opener(&self, symbol: u8) -> bool {
        self.pending.last().is_some_and(|&last| self.all[last].symbol == symbol && self.all[last].opens)
    }

    /// A bracket turns out to open a link.
    pub(super) fn cut(&mut self, index: usize) {
        self.all[index].opened = self.all[index].range.len();
    }

    pub(super) fn strike(&mut self, index: usize, until: usize) {
        self.all[index].struck_until = until;
    }

    /// Pairs the runs from the mark `first` on, and adds what they enclose to `emphasis`.
    pub(super) fn pair(&mut self, first: usize, emphasis: &mut Vec<Range<usize>>) {
        let bottom = self.pending.partition_point(|&index| index < first);
        // The openers lie in `pending[bottom..top]`. For each sort of closer, there is none below its floor.
        let (mut top, mut floors) = (bottom, [bottom; 18]);
        for position in bottom..self.pending.len() {
            let index = self.pending[position];
            while self.all[index].closes && self.all[index].unused() > 0 {
                let closer = &self.all[index];
                let symbol = b"*_".iter().position(|&symbol| symbol == closer.symbol).unwrap_or(2);
                let sort = symbol * 6 + usize::from(closer.opens) * 3 + closer.range.len() % 3;
                let Some(found) =
                    (floors[sort]..top).rfind(|&open| self.all[self.pending[open]].pairs_with(closer))
                else {
                    floors[sort] = top;
                    break;
                };
                let opener = self.pending[found];
                let width = self.all[opener].unused().min(closer.unused());
                let content = self.all[opener].range.end..closer.range.start;
                if closer.symbol == b'~' {
                    self.strike(opener, closer.range.end);
                } else {
                    emphasis.push(content);
                }
                self.all[opener].opened += width;
                self.all[index].closed += width;
                top = found + usize::from(self.all[opener].unused() > 0);
                floors.iter_mut().for_each(|floor| *floor = top.min(*floor));
            }
            if self.all[index].opens && self.all[index].unused() > 0 {
                self.pending[top] = index;
                top += 1;
            }
        }
        self.pending.truncate(bottom);
    }

    /// What is to be cut out of `text`, in order. It leaves no marks.
    pub(super) fn take_cuts(&mut self, text: &str) -> &[Range<usize>] {
        self.brackets.clear();
        self.cuts.clear();
        let mut struck_until = 0;
        for Mark { range, closed, opened, struck_until: until, .. } in self.all.drain(..) {
            if range.start < struck_until {
                continue;
            }
            if until > range.start {
                // Of the spaces around struck text, one is enough.
                let is_spaced = text[until..].starts_with(' ')
                    && text[..range.start].chars().next_back().is_none_or(char::is_whitespace);
                struck_until = until + usize::from(is_spaced);
                self.cuts.push(range.start..struck_until);
            } else {
                let ends = [range.start..range.start + closed, range.end - opened..range.end];
                self.cuts.extend(ends.into_iter().filter(|cut| !cut.is_empty()));
            }
        }
        &self.cuts
    }
}
