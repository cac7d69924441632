//! Subjects through the public API, with the parser's own handling of Markdown in front.

use changelens::{Fate, Subject, SubjectType};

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
