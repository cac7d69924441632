//! `check` and `next_version`.

use changelens::{Options, Severity, check, next_version};

/// Each problem as `line severity code`.
fn problems(text: &str) -> Vec<String> {
    let found = check(text, &Options::new()).unwrap();
    let describe = |problem: &changelens::Problem| {
        let line = text[..problem.diagnostic.span.map_or(0, |span| span.start)].matches('\n').count() + 1;
        let severity = if problem.severity == Severity::Error { "error" } else { "warning" };
        format!("{line} {severity} {}", problem.diagnostic.code)
    };
    found.iter().map(describe).collect()
}

fn releases(versions: &str) -> String {
    versions.split(' ').map(|version| format!("## {version}\n- Oil the dial\n")).collect()
}

#[test]
fn reports_each_fault_on_its_line() {
    for (text, expected) in [
        (&*releases("1.1.0 1.1.0 1.0.0"), "3 error duplicate-version"),
        (&releases("1.3.0 1.1.0 1.2.0 1.0.0"), "3 error version-order"),
        (&releases("1.2.0 1.1.O 1.0.2l 1.0.2"), "3 warning mistyped-version"),
        ("## 1.1.0 - 2024-02-30\n- Oil\n## 1.0.0\n- Start", "1 error invalid-date"),
        (
            "## 1.0.2 - 2024-03-01\n- Oil\n## 1.0.1 - 2023-01-05\n- Oil\n## 1.0.0 - 2023-12-20\n- Oil\n## 0.9.0 - 2023-01-01\n- Oil",
            "3 warning date-order",
        ),
        ("## 1.2.0\n- Oil\n## 1.1.0\n### Added\n## 1.0.0\n- Start", "3 error empty-release"),
        ("## 1.0.0\n- Oil\n- Read [the guide][guide]", "3 error undefined-link"),
        (
            "## [1.1.0]\n- Oil\n## [1.0.0]\n- Start\n\n[1.0.0]: https://example.com/1",
            "1 error undefined-link",
        ),
        (
            "## 1.1.0\n- Oil\n- **Breaking:** no knob\n## 1.0.0\n- Start",
            "3 error breaking-in-compatible-release",
        ),
        (
            "## 1.1.1\n- Oil\n## 1.1.0\n- BREAKING: no knob\n## 1.0.0\n- Start",
            "4 warning breaking-in-compatible-release",
        ),
        ("## 0.3.1\n- BREAKING: no knob\n## 0.3.0\n- Start", "2 error breaking-in-compatible-release"),
        (
            "## 1.0.1\n- Drop support for Node 18\n## 1.0.0\n- Start",
            "2 warning breaking-in-compatible-release",
        ),
    ] {
        assert_eq!(problems(text), [expected], "{text}");
    }
}

#[test]
fn leaves_conventions_alone() {
    let breaks_each_minor: String =
        (0..5).rev().map(|minor| format!("## 1.{minor}.0\n- BREAKING: cog {minor}\n")).collect();
    for text in [
        &*releases("2.0.1 1.10.0 1.9.1 2.0.0 1.9.0"),
        &releases("1.0.0 1.1.0 2.0.0"),
        &releases("[1.1.0] [1.0.0]"),
        &breaks_each_minor,
        "## Unreleased\n## 2.0.0\n## 2.0.0-rc.1\n- BREAKING: no knob\n## 1.0.0",
        "## 0.4.0\n- BREAKING: no knob\n## 0.3.0\n- Start",
        "## 1.1.0\n### Urgent upgrade notes\n- Oil the dial first\n## 1.0.0\n- Start",
        "## 2.0.0 - 2023-01-01\n- Oil\n## 1.9.0 - 2024-01-01\n- Oil\n## 1.8.0 - 2022-01-01\n- Oil",
        "## 2024.2\n- BREAKING: no knob\n## 2024.1\n- Start",
        "## 1.0.0\n- [UI][Fix] Read rows[0][1] and `[a][b]`, see [the guide][Guide]\n\n[guide]: https://example.com",
    ] {
        assert_eq!(problems(text), [""; 0], "{text}");
    }
}

#[test]
fn the_gravest_unreleased_note_decides_the_next_version() {
    let (fix, feature, breaking) = ("### Fixed\n- Oil", "### Added\n- A dial", "- BREAKING: no knob");
    for (current, notes, expected) in [
        ("1.4.2", fix, "1.4.3"),
        ("1.4.2", feature, "1.5.0"),
        ("1.4.2", &format!("{breaking}\n{fix}"), "2.0.0"),
        ("1.4.2", "### Removed\n- The `--knob` flag", "2.0.0"),
        ("0.3.1", breaking, "0.4.0"),
        ("0.3.1", feature, "0.3.2"),
        ("0.0.7", breaking, "0.0.8"),
        ("2.0.0-rc.1", breaking, "2.0.0"),
        ("1.5.0-rc.1", breaking, "2.0.0"),
    ] {
        let next =
            next_version(&format!("## Unreleased\n{notes}\n## {current}\n- Start"), &Options::new()).unwrap();
        assert_eq!(
            (next.version.as_deref(), next.declared_version),
            (Some(expected), None),
            "{current} {notes}"
        );
        assert_eq!(next.entries.len(), 1);
    }
}

#[test]
fn an_inferred_version_comes_with_the_declared_one() {
    let text = "## Unreleased\n- Drop support for Node 18\n## 1.4.2\n- Start";
    let next = next_version(text, &Options::new()).unwrap();
    assert_eq!((next.version.as_deref(), next.declared_version.as_deref()), (Some("2.0.0"), Some("1.4.3")));
    assert!(next.reason.starts_with("Judging by its wording"));
}

#[test]
fn says_why_there_is_no_next_version() {
    for (text, reason) in [
        ("## Unreleased\n## 1.0.0\n- Start", "no unreleased notes"),
        ("## Unreleased\n- Oil\n## 2024.1\n- Start", "calendar version"),
        ("## Unreleased\n- Oil\n## ui@1.0.0\n- A\n## db@2.0.0\n- B", "several packages"),
    ] {
        let next = next_version(text, &Options::new()).unwrap();
        assert!(next.version.is_none() && next.reason.contains(reason), "{next:?}");
    }
}
