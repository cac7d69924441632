//! Assertions on what the wording alone says of breakage.

use changelens::{Breaking, classify};

/// Each note is `likely` breaking, and the clause that is quoted for it holds the given words.
#[track_caller]
pub fn assert_flagged(notes: &[(&str, &str)]) {
    let wrong = notes.iter().filter_map(|&(note, words)| {
        let got = classify(note).unwrap().0;
        let is_right = got.breaking == Some(Breaking::Likely)
            && got.breaking_evidence.as_ref().is_some_and(|it| it.contains(words));
        (!is_right).then(|| format!("{note} gave {:?} {:?}\n", got.breaking, got.breaking_evidence))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[track_caller]
pub fn assert_unflagged(notes: &[&str]) {
    let wrong = notes.iter().filter_map(|note| {
        let got = classify(note).unwrap().0;
        got.breaking.map(|_| format!("{note} gave {:?}\n", got.breaking_evidence))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}
