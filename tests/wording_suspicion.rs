//! `likely` breaking changes that no rule words, which the model's score finds.

use changelens::{Breaking, classify, parse};

const UNWORDED: &[(&str, &str)] = &[
    ("`Dial.size` is now always a string. Previously it was a number.", "Previously"),
    ("The `--root` path will now be relative to the config file", "will now"),
];

fn evidence_under(heading: &str, note: &str) -> Option<String> {
    let changelog = parse(&format!("## 1.0.0\n\n### {heading}\n\n- {note}\n")).unwrap();
    changelog.releases[0].entries[0].classification.breaking_evidence.clone()
}

#[test]
fn a_change_of_behaviour_is_flagged_with_a_phrase_from_the_note() {
    for (note, phrase) in UNWORDED {
        let got = classify(note).unwrap().0;
        assert_eq!(got.breaking, Some(Breaking::Likely), "{note}");
        assert!(got.breaking_evidence.as_ref().unwrap().contains(phrase), "{:?}", got.breaking_evidence);
        assert_eq!(evidence_under("Changed", note), got.breaking_evidence, "{note}");
    }
}

#[test]
fn the_score_is_not_heeded_under_a_benign_heading() {
    for heading in ["Fixed", "Added", "Documentation", "Dependencies", "Performance", "Deprecated"] {
        for (note, _) in UNWORDED {
            assert_eq!(evidence_under(heading, note), None, "{heading}: {note}");
        }
    }
}

#[test]
fn a_denial_clears_the_note() {
    for (note, _) in UNWORDED {
        assert_eq!(evidence_under("Changed", &format!("{note}. This is not a breaking change.")), None);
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
        assert_eq!(evidence_under("Changed", note), None, "{note}");
    }
}

#[test]
fn a_heading_that_hints_at_breakage_makes_its_notes_likely() {
    for heading in ["Upgrade notes", "Changes in behaviour", "Backwards-compatibility notes", "Upgrading"] {
        assert_eq!(evidence_under(heading, "Dials turn left").as_deref(), Some(heading));
        assert_eq!(evidence_under(heading, "No trouble should arise"), None);
    }
    for heading in ["Compatibility", "Migrations", "No behaviour changes", "Dependency upgrade notes"] {
        assert_eq!(evidence_under(heading, "Dials turn left"), None, "{heading}");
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
