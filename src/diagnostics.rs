//! Collects diagnostics, and keeps a text with a fault on every line from giving one for each.

use alloc::{format, string::String, vec::Vec};

use crate::types::{Diagnostic, Span};

const MAX_OF_ONE_CODE: usize = 100;

#[derive(Default)]
pub(crate) struct Diagnostics {
    listed: Vec<Diagnostic>,
    counts: Vec<(&'static str, usize)>,
}

impl Diagnostics {
    pub(crate) fn report(&mut self, code: &'static str, span: Option<Span>, message: &dyn Fn() -> String) {
        let index = self.counts.iter().position(|&(known, _)| known == code).unwrap_or_else(|| {
            self.counts.push((code, 0));
            self.counts.len() - 1
        });
        self.counts[index].1 += 1;
        if self.counts[index].1 <= MAX_OF_ONE_CODE {
            self.listed.push(Diagnostic::new(code, message(), span));
        }
    }

    pub(crate) fn finish(mut self) -> Vec<Diagnostic> {
        for (code, count) in self.counts.into_iter().filter(|&(_, count)| count > MAX_OF_ONE_CODE) {
            let message = format!("{} more of these are not listed.", count - MAX_OF_ONE_CODE);
            self.listed.push(Diagnostic::new(code, message, None));
        }
        self.listed
    }
}
