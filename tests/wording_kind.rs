//! The kind that the model infers. None of these notes is in its training data.

use changelens::Kind::{self, *};
use changelens::{Basis, Classification, classify, parse};

fn judge(note: &str) -> Classification {
    classify(note).unwrap().0
}

const PLAIN_NOTES: &[(Kind, &str)] = &[
    (Feature, "Add a `--quiet` switch to the importer"),
    (Feature, "Added support for AVIF thumbnails"),
    (Feature, "Playlists can now be shared by link"),
    (Feature, "Promoted the `Dials` feature gate to beta."),
    (Fix, "Fixed a crash when a node is removed"),
    (Fix, "The importer no longer hangs on empty files"),
    (Fix, "Prevent a deadlock during shutdown"),
    (Change, "Rename `Dial.spin` to `Dial.turn`"),
    (Change, "Changed the default colour to blue"),
    (Deprecation, "Deprecate the `spin` command"),
    (Deprecation, "`Dial.spin` is deprecated; use `Dial.turn`."),
    (Deprecation, "The `--tick` flag will be removed in a future release"),
    (Removal, "Remove the `spin` command"),
    (Removal, "Removed `--a`; use `--b`"),
    (Removal, "Drop support for Debian 10"),
    (Removal, "The `dials/v1beta1` API is no longer served."),
    (Security, "Fix stored XSS in comments"),
    (Security, "Fixed CVE-2031-12345, a path traversal in the importer"),
    (Performance, "Speed up thumbnail generation"),
    (Performance, "Improve performance of the importer when files are small"),
    (Performance, "Reduce memory use of the thumbnail cache"),
    (Docs, "Document the importer's exit codes"),
    (Docs, "Fix a typo in the README"),
    (Dependency, "Bump x from 1 to 2"),
    (Dependency, "Updated cni-widgets to v1.4.0."),
    (Dependency, "Upgrade `zstd` to 1.5.5"),
    (Chore, "Refactor the importer's tests"),
    (Chore, "Run the linter in CI"),
];

#[test]
fn plain_notes_get_the_kind_that_a_reader_expects() {
    let wrong = PLAIN_NOTES.iter().filter_map(|&(kind, note)| {
        let got = judge(note);
        (got.kind != kind || got.confidence < 0.4)
            .then(|| format!("{note} gave {:?} {}\n", got.kind, got.confidence))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn confidence_is_in_hundredths_and_short_of_certainty() {
    for (_, note) in PLAIN_NOTES {
        let Classification { basis, confidence, .. } = judge(note);
        assert_eq!(basis, Basis::Wording, "{note}");
        assert!(
            confidence < 1.0 && confidence == (confidence * 100.0).round() / 100.0,
            "{note}: {confidence}"
        );
    }
    assert!(judge("Fixed a bug where the importer crashed on empty files").confidence >= 0.9);
}

#[test]
fn evidence_is_up_to_three_quotations_from_the_note() {
    for (_, note) in PLAIN_NOTES {
        let evidence = judge(note).evidence;
        assert!((1..=3).contains(&evidence.len()), "{note}: {evidence:?}");
        assert!(evidence.iter().all(|words| note.replace('`', "").contains(words)), "{note}: {evidence:?}");
    }
    assert_eq!(judge("FIXED the dial").evidence[0], "FIXED");
    assert_eq!(judge("The old dial is deprecated").evidence[0], "deprecated");
}

#[test]
fn words_that_explain_nothing_are_not_evidence() {
    assert_eq!(judge("Fix the importer when the file is empty").evidence, ["Fix"]);
    assert!(judge("Dials in the sidebar").evidence.is_empty());
}

#[test]
fn confidence_is_low_where_the_model_cannot_read() {
    for note in [
        "修复表格在窄屏下的滚动问题",
        "Table: 新增 `sticky` 属性",
        "起動時にクラッシュする問題を修正しました",
        "Исправлена ошибка при загрузке больших файлов",
        "Absturz beim Öffnen leerer Dateien behoben",
        "Fix für den Absturz beim Start",
        "Neue Option zum Sortieren der Tabelle",
        "Correction d'un plantage lors de l'ouverture des fichiers vides",
        "Ajout du support des images animées",
        "Se corrigió un error al abrir archivos vacíos",
        "Añadido soporte para imágenes animadas",
        "qwfp zxcv arst neio",
        "12345 67890",
        "???",
        "",
    ] {
        let confidence = judge(note).confidence;
        assert!(confidence <= 0.3, "{note}: {confidence}");
    }
}

#[test]
fn a_common_foreign_verb_gives_a_guess() {
    for (note, kind, evidence) in [
        ("Table: 新增 `sticky` API", Feature, "新增"),
        ("Добавлена сортировка по дате", Feature, "Добавлена"),
        ("Die Option `tick` wurde entfernt", Removal, "entfernt"),
        ("Correction du tri dans la table", Fix, "Correction"),
    ] {
        let got = judge(note);
        assert_eq!(
            (got.kind, got.confidence, got.evidence),
            (kind, 0.3, vec![evidence.to_owned()]),
            "{note}"
        );
    }
}

#[test]
fn a_foreign_name_does_not_make_a_note_foreign() {
    for note in [
        "Fixed a crash reported by José Müller",
        "Fix the spelling of 東京 in the city list",
        "Fix de locale",
    ] {
        assert!(judge(note).confidence > 0.3, "{note}");
    }
}

#[test]
fn what_maintainers_declared_wins() {
    let changelog = parse("## 1.0.0\n### Added\n- Fixed a crash on empty files\n").unwrap();
    let got = &changelog.releases[0].entries[0].classification;
    assert_eq!((got.kind, got.basis, got.confidence), (Feature, Basis::Heading, 1.0));
    let marked = judge("docs: remove the `spin` command");
    assert_eq!((marked.kind, marked.basis, marked.confidence), (Docs, Basis::Marker, 1.0));
}

/// The rules index around their trigger words, so try those words at every edge and in every order.
#[test]
fn any_mix_of_rule_words_gives_short_evidence_from_the_note() {
    let words: Vec<_> = "remove removed removal of drop no longer not anymore stop support renamed to moved default \
        by now is has been changed from minimum version require you must if were update your before upgrading rely \
        breaking may break compatible and , . ; : ( ) `x` --a 1.2 security fix leak token bypass auth service denial \
        deprecated bump é 修复"
        .split_whitespace()
        .collect();
    let mut seed = 1u32;
    let mut below = |limit: usize| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (seed >> 8) as usize % limit
    };
    for _ in 0..20_000 {
        let note = (0..=below(9)).map(|_| words[below(words.len())]).collect::<Vec<_>>().join(" ");
        let got = judge(&note);
        for phrase in got.evidence.iter().chain(&got.breaking_evidence).chain(&got.security_evidence) {
            let first = phrase.split(' ').next().unwrap();
            assert!(!phrase.is_empty() && note.contains(first), "{note}: {phrase:?}");
        }
    }
}
