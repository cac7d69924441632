//! The chance that a note is breaking, and the `likely` notes that only the model's score finds.

use changelens::{Breaking, Classification, classify, parse};

const UNWORDED: &[(&str, &str)] = &[
    ("`Dial.size` is now always a string. Previously it was a number.", "is now always a string"),
    ("The `--root` path will now be relative to the config file", "will now be relative"),
];

fn judge(note: &str) -> Classification {
    classify(note).unwrap().0
}

fn placed(version: &str, heading: &str, note: &str) -> Classification {
    let mut changelog = parse(&format!("## {version}\n\n### {heading}\n\n- {note}\n")).unwrap();
    changelog.releases.remove(0).entries.remove(0).classification
}

fn under(heading: &str, note: &str) -> Classification {
    placed("1.0.0", heading, note)
}

#[test]
fn a_change_of_behaviour_is_flagged_with_a_phrase_from_the_note() {
    for (note, phrase) in UNWORDED {
        let got = under("Changed", note);
        assert_eq!(got.breaking, Some(Breaking::Likely), "{note}");
        assert!(got.breaking_evidence.as_ref().unwrap().contains(phrase), "{:?}", got.breaking_evidence);
    }
}

#[test]
fn a_flag_that_no_phrase_explains_quotes_nothing() {
    let got = under("Changed", "`Dial.turn` and `Dial.spin` signatures, and the `KnobOptions` type");
    assert_eq!((got.breaking, got.breaking_evidence), (Some(Breaking::Likely), None));
}

#[test]
fn the_score_is_not_heeded_under_a_benign_heading() {
    for heading in ["Fixed", "Added", "Documentation", "Dependencies", "Performance", "Deprecated"] {
        assert_eq!(under(heading, UNWORDED[1].0).breaking, None, "{heading}");
    }
}

#[test]
fn a_denial_clears_the_note() {
    for (note, _) in UNWORDED {
        assert_eq!(under("Changed", &format!("{note}. This is not a breaking change.")).breaking, None);
    }
}

#[test]
fn good_news_is_left_alone() {
    for note in [
        "Python 3.13 is now officially supported.",
        "The `name` argument is now optional.",
        "Users may now set `--root` in the config file",
        "`Dial.turn` will no longer throw on an empty list",
        "`Dial.spin` is now deprecated, and will be removed in a future release",
    ] {
        assert_eq!(under("Changed", note).breaking, None, "{note}");
    }
}

#[test]
fn only_maintainers_are_certain() {
    assert_eq!(judge("BREAKING: dials turn left").breaking_confidence, 1.0);
    for note in ["Removed the deprecated `Dial.spin` method; use `Dial.turn` instead", "Fix a typo", ""] {
        let chance = judge(note).breaking_confidence;
        assert!(
            0.0 < chance && chance < 1.0 && chance == (chance * 100.0).round() / 100.0,
            "{note}: {chance}"
        );
    }
}

#[test]
fn plainer_wording_gives_a_greater_chance() {
    let chances = [
        "Fix a typo in the README",
        "Use a heap for the queue of dials",
        "Remove the dial check",
        "The deprecated `Dial.spin` method has been removed. Use `Dial.turn` instead.",
    ]
    .map(|note| judge(note).breaking_confidence);
    assert!(chances.is_sorted() && chances[0] < 0.05 && chances[3] > 0.8, "{chances:?}");
}

#[test]
fn the_release_and_the_section_move_the_chance() {
    let chance = |version, heading| placed(version, heading, "Dials are sorted by name").breaking_confidence;
    let by_version = ["2.1.3", "2024.3.0", "0.4.0", "2.0.0"].map(|version| chance(version, "Changed"));
    assert!(by_version.is_sorted_by(|a, b| a < b), "{by_version:?}");
    assert_eq!(chance("2.0.0-rc.1", "Changed"), chance("2.0.0", "Changed"));
    let by_section = ["Fixed", "Changed", "Removed"].map(|heading| chance("2.0.0", heading));
    assert!(by_section.is_sorted_by(|a, b| a < b), "{by_section:?}");
}

#[test]
fn a_patch_release_hides_no_stated_break() {
    for note in ["Removed the `--spin` flag", "Require Node.js 22", "Changed the default of `size` to 4"] {
        assert_eq!(placed("2.1.3", "Fixed", note).breaking, Some(Breaking::Likely), "{note}");
    }
}

#[test]
fn a_heading_that_hints_at_breakage_makes_its_notes_likely() {
    for heading in ["Upgrade notes", "Changes in behaviour", "Backwards-compatibility notes", "Upgrading"] {
        assert_eq!(under(heading, "Dials turn left").breaking_evidence.as_deref(), Some(heading));
        assert_eq!(under(heading, "No trouble should arise").breaking, None);
    }
    for heading in ["Compatibility", "Migrations", "No behaviour changes", "Dependency upgrade notes"] {
        assert_eq!(under(heading, "Dials turn left").breaking, None, "{heading}");
    }
}

#[test]
fn an_introduction_is_a_note_too_if_it_draws_a_contrast() {
    let count = |prose: &str| {
        parse(&format!("## 1.0.0\n\n{prose}\n\n- Add a dial\n")).unwrap().releases[0].entries.len()
    };
    assert_eq!(count(UNWORDED[0].0), 2);
    assert_eq!(count("This release is the first to work on Python 3.15, though not all of it does yet."), 1);
}
