//! What comes first, what touches the user's files, and the history of each subject.

mod upgrade;

use changelens::{Fate, SubjectType, Upgrade, UpgradeOptions, Urgency};

fn using(text: &str, uses: &str) -> Upgrade {
    upgrade::attempt(&[text], UpgradeOptions::new().uses(uses)).unwrap()
}

#[test]
fn puts_the_most_urgent_first() {
    let text = "## 2.0.0\n- Add a dial\n- Deprecated the `--old` flag\n- Removed the `--gone` flag\n\
                - Fix CVE-2024-0001 in the parser\n- feat!: turn the dial the other way\n- Add a `--mine` flag";
    let result = using(text, "run --mine");
    let order: Vec<_> =
        result.entries.iter().map(|change| (change.urgency, change.entry.span.start)).collect();
    let expected = [
        (Urgency::Touches, "- Add a `--mine"),
        (Urgency::Breaking, "- feat!"),
        (Urgency::Security, "- Fix CVE"),
        (Urgency::LikelyBreaking, "- Removed"),
        (Urgency::Deprecation, "- Deprecated"),
        (Urgency::Other, "- Add a dial"),
    ];
    assert_eq!(order, expected.map(|(urgency, note)| (urgency, text.find(note).unwrap())));
}

#[test]
fn among_touching_notes_the_removal_of_what_is_used_comes_first() {
    let text = "## 1.1.0\n- feat!: the `--a` flag takes a list\n- Deprecated the `--b` flag\n\
                - Removed the `--unused` flag; use `--c` instead\n## 1.2.0\n- Removed the `--d` flag";
    let result = using(text, "--a --b --c --d");
    let touches: Vec<_> = result.entries.iter().map(|change| change.touches.join(" ")).collect();
    assert_eq!(touches, ["--d", "--a", "--c", "--b"]);
    let text = "## 2.0.0\n- feat!: the `--a` flag takes a list\n### Removed\n- The `--b` flag";
    assert_eq!(using(text, "--a --b").entries[0].touches, ["--b"]);
}

#[test]
fn matches_whole_names_as_files_spell_them() {
    let cases: [(&str, &[&str], &[&str]); 8] = [
        (
            "the `--port` flag",
            &["--port", "run --port=80", "[\"--port\", \"80\"]", "-port 80", "Pass --port.", "é --port\r\n"],
            &["--port-range", "--export", "--web--port", "--port.tls", "port: 80", "--Port", "--port_2"],
        ),
        (
            "the `--max-pods` flag",
            &["max-pods: \"10\"", "{\"max-pods\": 1}"],
            &["max-pods", "my-max-pods: 1"],
        ),
        (
            "the `--web.listen` flag",
            &["--web.listen=:80"],
            &["--web", "--web.listen-address", "--web.listen.tls"],
        ),
        (
            "the `FastPath` feature gate",
            &["--feature-gates=A=true,FastPath=false", "FastPath: true"],
            &["FastPathV2", "NoFastPath", "fastpath"],
        ),
        (
            "the `storage.example.io/v1beta1` API",
            &["apiVersion: storage.example.io/v1beta1", "/apis/storage.example.io/v1beta1/disks"],
            &["storage.example.io/v1", "storage.example.io/v1beta10", "cold.storage.example.io/v1beta1"],
        ),
        (
            "the `dial_seconds` metric",
            &["rate(dial_seconds_bucket[5m])", "dial_seconds{a=\"b\"}"],
            &["dial_seconds_total", "old_dial_seconds"],
        ),
        ("the `WIDGET_HOME` environment variable", &["${WIDGET_HOME}/bin"], &["WIDGET_HOME_DIR"]),
        (
            "the `spec.dialPolicy` field",
            &["spec:\n  dialPolicy: Local", "x.spec.dialPolicy"],
            &["dialPolicy2: a"],
        ),
    ];
    for (subject, holding, lacking) in cases {
        let text = format!("## 2.0.0\n- Removed {subject}");
        for uses in holding.iter().chain(lacking) {
            let is_touched = !using(&text, uses).entries[0].touches.is_empty();
            assert_eq!(is_touched, holding.contains(uses), "{subject} in {uses:?}");
        }
    }
}

#[test]
fn sums_up_each_subject_over_the_range() {
    let text = "## 1.32.0\n- Removed the `--knob` flag (#9)\n## 1.32.0-alpha.1\n- Removed the `--knob` flag (#9)\n\
                ## 1.31.0\n- The `--knob` flag is deprecated\n- The `FastPath` feature gate graduates to beta\n\
                - Fixed a crash when `--quiet` or `--loud` is set\n\
                ## 1.30.0\n- Deprecated the `--knob` flag in favor of `--dial`. It will be removed in v1.32.";
    let result = using(text, "--quiet");
    let names: Vec<_> = result.subjects.iter().map(|subject| (subject.name.as_str(), subject.used)).collect();
    assert_eq!(names, [("--quiet", true), ("--knob", false), ("FastPath", false)]);
    let knob = &result.subjects[1];
    let history: Vec<_> =
        knob.history.iter().map(|step| (step.version.as_deref().unwrap(), step.fate)).collect();
    assert_eq!(history, [("1.30.0", Fate::Deprecated), ("1.32.0", Fate::Removed)]);
    assert_eq!(
        (knob.replacement.as_deref(), knob.removal_version.as_deref()),
        (Some("--dial"), Some("1.32"))
    );
    assert_eq!(result.subjects[2].subject_type, SubjectType::FeatureGate);
}
