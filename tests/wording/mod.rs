//! Assertions on what the wording alone says of breakage.

use changelens::{Breaking, classify};

/// Each note is `likely` breaking, with the given evidence.
#[track_caller]
pub fn assert_flagged(notes: &[(&str, &str)]) {
    let wrong = notes.iter().filter_map(|&(note, evidence)| {
        let got = classify(note).unwrap().0;
        let is_right =
            got.breaking == Some(Breaking::Likely) && got.breaking_evidence.as_deref() == Some(evidence);
        (!is_right).then(|| format!("{note} gave {:?} {:?}\n", got.breaking, got.breaking_evidence))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[track_caller]
pub fn assert_unflagged(notes: &[&str]) {
    let evidence =
        |note: &&str| Some(format!("{note} gave {:?}\n", classify(note).unwrap().0.breaking_evidence?));
    let wrong: String = notes.iter().filter_map(evidence).collect();
    assert!(wrong.is_empty(), "{wrong}");
}
