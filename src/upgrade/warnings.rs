//! Collects diagnostics, and words them without the bulk of `format!`.

use alloc::{string::String, vec::Vec};

use super::types::UpgradeDiagnostic;
use crate::types::Diagnostic;

/// A message names this many versions or packages, so that it stays one line.
const MAX_LISTED: usize = 6;

#[derive(Default)]
pub(super) struct Warnings(pub(super) Vec<UpgradeDiagnostic>);

impl Warnings {
    pub(super) fn pass_on(&mut self, diagnostic: Diagnostic, source: Option<usize>) {
        self.0.push(UpgradeDiagnostic { diagnostic, source });
    }

    pub(super) fn add(&mut self, code: &'static str, parts: &[&str]) {
        self.pass_on(Diagnostic::new(code, join(parts), None), None);
    }

    /// Warns of `items`, if there are any, between the two halves of a sentence.
    pub(super) fn add_list(&mut self, code: &'static str, opening: &str, items: &[&str], closing: &str) {
        if !items.is_empty() {
            self.add(code, &[opening, &list(items), closing]);
        }
    }
}

pub(super) fn join(parts: &[&str]) -> String {
    parts.concat()
}

pub(super) fn number(number: usize) -> String {
    alloc::format!("{number}")
}

/// `a, b and c`, or `a, b and 7 more`.
pub(super) fn list(items: &[&str]) -> String {
    let mut text = String::new();
    for (index, item) in items.iter().enumerate() {
        if index == MAX_LISTED {
            return join(&[&text, " and ", &number(items.len() - index), " more"]);
        }
        let joint = if index + 1 == items.len() { " and " } else { ", " };
        text = join(&[&text, if index == 0 { "" } else { joint }, item]);
    }
    text
}
