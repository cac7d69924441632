//! The subjects of notes. Each example is a note and one line of expected subjects.

mod fates;
mod names;
mod sentences;

use changelens::{Fate, Subject, SubjectType};

/// `Type name Fate >replacement @removal-version`, less what is not set.
fn describe(subject: &Subject) -> String {
    let mut line = format!("{:?} {}", subject.subject_type, subject.name);
    line.extend(subject.fate.map(|fate| format!(" {fate:?}")));
    line.extend(subject.replacement.iter().map(|name| format!(" >{name}")));
    line.extend(subject.removal_version.iter().map(|version| format!(" @{version}")));
    line
}

#[track_caller]
fn check_with(rows: &[(&str, &str)], subjects_of: impl Fn(&str) -> Vec<Subject>) {
    let faults = rows.iter().filter_map(|(note, expected)| {
        let found = subjects_of(note).iter().map(describe).collect::<Vec<_>>().join(", ");
        (found != *expected).then(|| format!("\n{note}\n  expected: {expected}\n     found: {found}"))
    });
    let faults: String = faults.collect();
    assert!(faults.is_empty(), "{faults}");
}

#[track_caller]
fn check(rows: &[(&str, &str)]) {
    check_with(rows, |note| changelens::classify(note).unwrap().0.subjects);
}

#[track_caller]
fn check_under(heading: &str, rows: &[(&str, &str)]) {
    check_with(rows, |note| subjects_of_first_entry(&format!("## 1.0.0\n\n### {heading}\n\n- {note}\n")));
}

fn subjects_of_first_entry(markdown: &str) -> Vec<Subject> {
    changelens::parse(markdown).unwrap().releases[0].entries[0].classification.subjects.clone()
}

#[test]
fn a_subject_has_a_fate_a_replacement_and_a_removal_version() {
    let note = "Deprecated `--old-port` in favor of `--port`. It will be removed in v2.0.";
    let subjects = changelens::classify(note).unwrap().0.subjects;
    let [old, new] = &subjects[..] else { panic!("{subjects:?}") };
    assert_eq!(
        (old.subject_type, &*old.name, old.fate),
        (SubjectType::Flag, "--old-port", Some(Fate::Deprecated))
    );
    assert_eq!((old.replacement.as_deref(), old.removal_version.as_deref()), (Some("--port"), Some("2.0")));
    assert_eq!((&*new.name, new.fate), ("--port", None));
}

#[test]
fn sub_bullets_follow_their_lead_line_and_credits_name_nothing() {
    let markdown = "## 1.2.0\n\n- The following feature gates\n  are removed:\n  - `FastPath`\n  * SlowPath\n  1. `RowCache` \
        ([#12](https://example.com/pull/12), [@user_a](https://example.com/user_a))\n";
    for markdown in [markdown.to_owned(), markdown.replace('\n', "\r\n")] {
        let subjects = subjects_of_first_entry(&markdown);
        let found: Vec<_> = subjects.iter().map(|gate| (gate.subject_type, &*gate.name, gate.fate)).collect();
        let removed = |name| (SubjectType::FeatureGate, name, Some(Fate::Removed));
        assert_eq!(found, ["FastPath", "SlowPath", "RowCache"].map(removed));
    }
}

#[test]
fn a_long_list_keeps_every_name_once() {
    let flags: String = (0..40_000).map(|number| format!("`--flag-{}`, ", number % 20_000)).collect();
    let subjects = changelens::classify(&format!("Removed {flags}")).unwrap().0.subjects;
    assert_eq!(subjects.len(), 20_000);
    assert!(subjects.iter().all(|subject| subject.fate == Some(Fate::Removed)));
}
