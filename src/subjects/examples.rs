//! Lets each rule's examples be written as a note and one line of expected subjects.

use std::{format, string::String, vec::Vec};

use super::find_subjects_filed_as;
use crate::markup::definitions::Definitions;
use crate::markup::inline::render_inline;
use crate::markup::plain::Plain;
use crate::text::words::{Note, split_words};
use crate::types::{Kind, Subject};

pub(super) fn subjects_of(markdown: &str, kind: Option<Kind>) -> Vec<Subject> {
    let (mut plain, mut words) = (Plain::default(), Vec::new());
    for line in markdown.lines() {
        plain.push_line();
        render_inline(line, &Definitions::new(&[], 0), &mut plain);
    }
    split_words(&plain.text, &plain.code, &mut words);
    find_subjects_filed_as(Note { text: &plain.text, words: &words }, kind)
}

/// `Type name Fate >replacement @removal-version`, less what is not set.
fn describe(subject: &Subject) -> String {
    let mut line = format!("{:?} {}", subject.subject_type, subject.name);
    line.extend(subject.fate.map(|fate| format!(" {fate:?}")));
    line.extend(subject.replacement.iter().map(|name| format!(" >{name}")));
    line.extend(subject.removal_version.iter().map(|version| format!(" @{version}")));
    line
}

/// Each row is a note and its subjects, joined by commas.
#[track_caller]
pub(super) fn check(rows: &[(&str, &str)]) {
    check_filed_as(None, rows);
}

#[track_caller]
pub(super) fn check_filed_as(kind: Option<Kind>, rows: &[(&str, &str)]) {
    let mut faults = String::new();
    for (note, expected) in rows {
        let found = subjects_of(note, kind).iter().map(describe).collect::<Vec<_>>().join(", ");
        if found != *expected {
            faults += &format!("\n{note}\n  expected: {expected}\n     found: {found}");
        }
    }
    assert!(faults.is_empty(), "{faults}");
}
