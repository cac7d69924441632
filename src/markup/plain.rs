//! Plain text, with what its markup said about it.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

/// What a Sphinx role says that its text refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Pull,
    Issue,
}

#[derive(Clone, Debug)]
pub(crate) struct Link {
    /// In [`Plain::text`].
    pub(crate) label: Range<usize>,
    url: Range<usize>,
    pub(crate) role: Option<Role>,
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
    pub(crate) links: Vec<Link>,
    urls: String,
}

impl Plain {
    pub(crate) fn clear(&mut self) {
        self.text.clear();
        self.code.clear();
        self.emphasis.clear();
        self.links.clear();
        self.urls.clear();
    }

    pub(crate) fn url(&self, link: &Link) -> &str {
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
        self.remove(end..self.text.len());
    }

    /// Makes the text from `start` on a link.
    pub(super) fn end_link(&mut self, start: usize, url: &str, role: Option<Role>) {
        let url_start = self.urls.len();
        self.urls.push_str(url);
        self.links.push(Link { label: start..self.text.len(), url: url_start..self.urls.len(), role });
    }

    /// Cuts `cut` out of the text, in time that depends only on what follows it.
    pub(crate) fn remove(&mut self, cut: Range<usize>) {
        if cut.is_empty() {
            return;
        }
        self.text.drain(cut.clone());
        let shift = |range: &mut Range<usize>| {
            let affected = range.end > cut.start;
            if affected {
                *range = after_cut(range.start, &cut)..after_cut(range.end, &cut);
            }
            affected
        };
        self.code.iter_mut().rev().all(shift);
        self.emphasis.iter_mut().rev().all(shift);
        self.links.iter_mut().rev().all(|link| shift(&mut link.label));
    }
}

/// Where `position` lies once `cut` is gone.
pub(super) fn after_cut(position: usize, cut: &Range<usize>) -> usize {
    if position <= cut.start { position } else { position.max(cut.end) - cut.len() }
}
