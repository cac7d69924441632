//! Kind, subjects, breaking and security come from one reading of a note, and never contradict each other.

mod random;

use changelens::{Basis, Breaking, Classification, Fate, Kind, SubjectType, classify};
use random::Random;

/// One of the `choices`, which are parted by bars.
fn pick<'a>(random: &mut Random, choices: &'a str) -> &'a str {
    random.pick(&Vec::from_iter(choices.split('|')))
}

const THINGS: &str = "`--dial`|the `--knob` flag|`turn_by()`|the `app` option|the no-knobs rule|`dials/v1beta1`|\
    the `FastPath` feature gate|the `DIAL_HOME` environment variable|the `turns_total` metric";
const REMOVALS: &str = "Removed @|Drop @|Withdraw @|Retire @|@ was withdrawn|@ is now unavailable|@ is gone|\
    @ is no longer supported|@ has been removed|Drop support for @|@, deprecated in 1.2, is removed";
const DEPRECATIONS: &str =
    "Deprecate @|@ is obsolete|@ is now deprecated|@ will be removed in 3.0|Mark @ as deprecated";
const ADDITIONS: &str = "Add @|Introduce @|Add back @|Restore @|@ was added|@, removed in 2.0, is restored";
const MENTIONS: &str = "Fixed a crash when @ is removed|@ is not deprecated|Fix a typo in the help of @";
/// No piece denies breakage, since a maintainer's denial may stand beside a removal.
const PIECES: &str = "`|`|(|)|[|]|,|.|:|;| - |\n|\n- |->|=|::|#|$|@|/|*|é|修|--a|-x|--feature-gates|--feature-gates=|\
    FastPath|a_b_total|batch/v1|v1beta1|a.io|GOGC|max-size|`turn()`|1.2|true|removed|remove|deprecated|renamed|replaces|\
    add|back|restore|fix|to|from|use|instead|in favor of|and|the|it|which|when|is|was|not|now|will be|no longer|following|\
    feature gate|flag|API group|beta|default|of|new|update|tests|internal|CVE-2031-12345|security|you must|make|support";

#[track_caller]
fn judge(note: &str) -> Classification {
    let got = classify(note).unwrap().0;
    assert_eq!(got.security, got.security_evidence.is_some(), "{note}");
    assert!(got.kind != Kind::Security || got.security, "{note}");
    let letters = |text: &str| text.replace(|it: char| !it.is_ascii_alphanumeric(), "").to_ascii_lowercase();
    for (index, subject) in got.subjects.iter().enumerate() {
        let is_retired = matches!(subject.fate, Some(Fate::Removed | Fate::Renamed | Fate::Deprecated));
        let is_removed = subject.fate == Some(Fate::Removed);
        // Only a symbol can be private.
        let is_public = subject.subject_type != SubjectType::Symbol;
        assert!(!(is_removed && is_public) || got.breaking.is_some(), "{note}");
        assert!(subject.replacement.as_ref().is_none_or(|new| is_retired && *new != subject.name), "{note}");
        assert!(subject.removal_version.is_none() || subject.fate.is_some() && !is_removed, "{note}");
        assert!(subject.name.split('/').all(|part| letters(note).contains(&letters(part))), "{note}");
        assert!(!subject.name.is_empty() && !subject.name.contains(' '), "{note}");
        assert!(got.subjects[..index].iter().all(|other| other.name != subject.name), "{note}");
    }
    got
}

#[test]
fn a_plain_statement_gives_one_story_whatever_its_words() {
    let stories = [
        (REMOVALS, Some(Fate::Removed), Some(Breaking::Likely), &[Kind::Removal][..]),
        (DEPRECATIONS, Some(Fate::Deprecated), None, &[Kind::Deprecation]),
        (ADDITIONS, Some(Fate::Added), None, &[Kind::Feature, Kind::Fix, Kind::Change]),
        (MENTIONS, None, None, &[Kind::Fix, Kind::Docs, Kind::Change, Kind::Chore, Kind::Feature]),
    ];
    for (sentences, fate, breaking, kinds) in stories {
        for note in sentences.split('|').flat_map(|it| THINGS.split('|').map(|thing| it.replace('@', thing)))
        {
            let got = judge(&note);
            assert_eq!(
                (got.subjects.first().and_then(|it| it.fate), got.breaking),
                (fate, breaking),
                "{note}"
            );
            assert!(kinds.contains(&got.kind), "{note}: {:?}", got.kind);
        }
    }
}

#[test]
fn no_jumble_of_words_gives_a_contradiction() {
    let mut random = Random(1);
    let mut removals = 0;
    for _ in 0..6_000 {
        let mut note = String::new();
        for _ in 0..random.below(12) {
            let (thing, choices) = (pick(&mut random, THINGS), [REMOVALS, DEPRECATIONS, ADDITIONS, MENTIONS]);
            match choices.get(random.below(24)) {
                Some(sentences) => note += &pick(&mut random, sentences).replace('@', thing),
                None => note += pick(&mut random, PIECES),
            }
            note += pick(&mut random, "| | | ");
        }
        removals += usize::from(judge(&note).subjects.iter().any(|it| it.fate == Some(Fate::Removed)));
    }
    assert!(removals > 150, "{removals}");
}

#[test]
fn an_update_is_about_security_only_if_it_says_so() {
    for note in [
        "Update Dial Autoscaler to version 1.3.7",
        "Upgrade the knob proxy to v2.4.1",
        "Bump dials from 1.2.0 to 1.2.1",
        "Updated Go to 1.22.3",
        "Dial Autoscaler version updated to 1.3.7",
    ] {
        let got = judge(note);
        assert_eq!((got.kind, got.security, got.breaking), (Kind::Dependency, false, None), "{note}");
    }
    let got = judge("Update Dial Autoscaler to version 1.3.7 to fix CVE-2031-12345");
    assert_eq!((got.security, got.security_basis), (true, Some(Basis::Wording)));
}
