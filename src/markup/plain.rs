//! Plain text, with what its markup said about it.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use super::inline::marks::Marks;
use crate::text::scan::has_either;

/// What a Sphinx role says that its text refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SphinxRole {
    Pull,
    Issue,
}

#[derive(Clone, Debug)]
pub(crate) struct PlainLink {
    /// In [`Plain::text`].
    pub(crate) label: Range<usize>,
    url: Range<usize>,
    pub(crate) role: Option<SphinxRole>,
}

/// A buffer that is reused from note to note.
#[derive(Default)]
pub(crate) struct Plain {
    pub(crate) text: String,
    /// Code spans and lines of code, in order.
    pub(crate) code: Vec<Range<usize>>,
    /// Bold and italic runs, in the order in which they end.
    pub(crate) emphasis: Vec<Range<usize>>,
    /// In the order in which they end.
    pub(crate) links: Vec<PlainLink>,
    /// Where each line of a code block starts.
    pub(crate) code_lines: Vec<usize>,
    urls: String,
    pub(super) marks: Marks,
    /// For [`Plain::cut_since`]: the text before the cuts, and how much is cut before each.
    uncut: String,
    cut_before: Vec<usize>,
}

/// How much a [`Plain`] held at some time.
#[derive(Clone, Copy)]
pub(super) struct Checkpoint {
    code: usize,
    emphasis: usize,
    links: usize,
}

impl Plain {
    pub(crate) fn clear(&mut self) {
        self.text.clear();
        self.code.clear();
        self.emphasis.clear();
        self.links.clear();
        self.code_lines.clear();
        self.urls.clear();
    }

    pub(crate) fn url(&self, link: &PlainLink) -> &str {
        &self.urls[link.url.clone()]
    }

    pub(crate) fn push_code(&mut self, code: &str) {
        let start = self.text.len();
        self.text.push_str(code);
        self.code.push(start..self.text.len());
    }

    /// Appends a space, unless it would be doubled or start a line.
    pub(crate) fn push_space(&mut self) {
        if !matches!(self.text.as_bytes().last(), None | Some(b' ' | b'\n')) {
            self.text.push(' ');
        }
    }

    /// Starts a line, unless one was just started.
    pub(crate) fn push_line(&mut self) {
        self.trim_end();
        if !self.text.is_empty() {
            self.text.push('\n');
        }
    }

    pub(crate) fn trim_end(&mut self) {
        let end = self.text.trim_ascii_end().len();
        self.text.truncate(end);
        let labels = self.links.iter_mut().rev().map(|link| &mut link.label);
        clip(labels, end);
        clip(self.code.iter_mut().rev(), end);
        clip(self.emphasis.iter_mut().rev(), end);
    }

    /// Makes the text from `start` on a link.
    pub(super) fn end_link(&mut self, start: usize, url: &str, role: Option<SphinxRole>) {
        let url_start = self.urls.len();
        if has_either(url, *b"&\\") {
            self.urls.push_str(&url.replace("&amp;", "&").replace('\\', ""));
        } else {
            self.urls.push_str(url);
        }
        self.links.push(PlainLink { label: start..self.text.len(), url: url_start..self.urls.len(), role });
    }

    pub(super) fn checkpoint(&self) -> Checkpoint {
        Checkpoint { code: self.code.len(), emphasis: self.emphasis.len(), links: self.links.len() }
    }

    /// Cuts `cuts`, which are in order, out of what was written after `since`.
    pub(super) fn cut_since(&mut self, since: Checkpoint, cuts: &[Range<usize>]) {
        let Some(base) = cuts.first().map(|first| first.start) else { return };
        self.uncut.clear();
        self.uncut.push_str(&self.text[base..]);
        self.text.truncate(base);
        self.cut_before.clear();
        for (index, cut) in cuts.iter().enumerate() {
            self.cut_before.push(cut.start - self.text.len());
            let end = cuts.get(index + 1).map_or(self.uncut.len(), |next| next.start - base);
            self.text.push_str(&self.uncut[cut.end - base..end]);
        }
        let moved = |position: usize| match cuts.partition_point(|cut| cut.start < position).checked_sub(1) {
            Some(last) => position.max(cuts[last].end) - cuts[last].len() - self.cut_before[last],
            None => position,
        };
        let labels = self.links[since.links..].iter_mut().map(|link| &mut link.label);
        for range in labels.chain(&mut self.code[since.code..]).chain(&mut self.emphasis[since.emphasis..]) {
            *range = moved(range.start)..moved(range.end);
        }
    }
}

/// Ends each of the last `ranges` at `end`.
fn clip<'a>(ranges: impl Iterator<Item = &'a mut Range<usize>>, end: usize) {
    ranges.take_while(|range| range.end > end).for_each(|range| *range = range.start.min(end)..end);
}
