//! Collects an upgrade's diagnostics.

use alloc::{format, string::String, vec::Vec};

use super::types::UpgradeDiagnostic;
use crate::types::{Diagnostic, Span};

/// A message names this many versions or packages, so that it stays one line.
const MAX_LISTED: usize = 6;

#[derive(Default)]
pub(super) struct Warnings(pub(super) Vec<UpgradeDiagnostic>);

impl Warnings {
    pub(super) fn add(&mut self, code: &'static str, message: impl Into<String>) {
        self.0.push(UpgradeDiagnostic { diagnostic: Diagnostic::new(code, message, None), source: None });
    }

    pub(super) fn add_at(&mut self, code: &'static str, message: String, source: usize, span: Option<Span>) {
        self.0.push(UpgradeDiagnostic {
            diagnostic: Diagnostic::new(code, message, span),
            source: Some(source),
        });
    }

    /// Warns of `items`, if there are any, between the two halves of a sentence.
    pub(super) fn add_list(&mut self, code: &'static str, opening: &str, items: &[&str], closing: &str) {
        if !items.is_empty() {
            self.add(code, format!("{opening}{}{closing}", list(items)));
        }
    }
}

/// `a, b and c`, or `a, b and 7 more`.
pub(super) fn list(items: &[&str]) -> String {
    match items {
        _ if items.len() > MAX_LISTED => {
            format!("{} and {} more", items[..MAX_LISTED].join(", "), items.len() - MAX_LISTED)
        }
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}
