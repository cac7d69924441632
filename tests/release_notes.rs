//! One release's notes as Markdown that stands alone.

fn notes(text: &str, version: &str) -> Option<String> {
    changelens::release_notes(text, Some(version).filter(|version| !version.is_empty())).unwrap()
}

const CHANGELOG: &str = "\
# Changelog

## [Unreleased]
- Soon

## [1.2.10] - 2024-03-14

### Added

- A [dial][Dial docs] for [#7]
  - with a `stop`

```sh
## not a heading
```

## [1.2.1] - 2024-01-02
- A knob ([#3])

[1.2.10]: https://example.com/compare
[dial docs]: https://example.com/dial \"Dial\"
[#7]: https://example.com/pull/7
[#3]: https://example.com/pull/3
";

const LATEST: &str = "\
### Added

- A [dial][Dial docs] for [#7]
  - with a `stop`

```sh
## not a heading
```

[dial docs]: https://example.com/dial \"Dial\"
[#7]: https://example.com/pull/7
";

#[test]
fn gives_the_body_with_the_definitions_that_it_uses() {
    assert_eq!(notes(CHANGELOG, "1.2.10").as_deref(), Some(LATEST));
    assert_eq!(
        notes(CHANGELOG, "1.2.1").as_deref(),
        Some("- A knob ([#3])\n\n[#3]: https://example.com/pull/3\n")
    );
    let inside = "## 1.1.0\n- A [dial]\n\n[dial]: https://example.com/d\n\n- More\n## 1.0.0\n- A knob";
    assert_eq!(notes(inside, "1.1").unwrap().matches("example.com").count(), 1);
}

#[test]
fn takes_the_tag_as_typed_and_nothing_near_it() {
    for tag in ["v1.2.10", " V1.2.10\n", "widget-1.2.10", "refs/tags/v1.2.10", "latest", ""] {
        assert_eq!(notes(CHANGELOG, tag).as_deref(), Some(LATEST), "{tag}");
    }
    for tag in ["1.2", "1.2.100", "1.2.10-rc.1", "1.2.10-fork", "banana"] {
        assert_eq!(notes(CHANGELOG, tag), None, "{tag}");
    }
    assert_eq!(notes(CHANGELOG, "unreleased").as_deref(), Some("- Soon\n"));
}

#[test]
fn is_the_same_however_the_file_was_saved() {
    assert_eq!(notes(&format!("\u{feff}{}", CHANGELOG.replace('\n', "\r\n")), "").as_deref(), Some(LATEST));
}

#[test]
fn the_latest_is_the_highest_unless_a_backport_came_out_since() {
    assert_eq!(notes("## 1.0.0\n- Old\n## 1.1.0\n- New", "").as_deref(), Some("- New\n"));
    let backport = "## 1.0.1 (2024-05-01)\n- Patch\n## 2.0.0 (2024-04-01)\n- New";
    assert_eq!(notes(backport, "").as_deref(), Some("- Patch\n"));
    assert_eq!(notes("- Loose\n- Notes", "").as_deref(), Some("- Loose\n- Notes\n"));
    assert_eq!(notes("", ""), None);
    assert_eq!(notes("## 1.1.0\n## 1.0.0\n- Old", "").as_deref(), Some(""));
}

#[test]
fn tells_packages_apart_and_finds_a_second_version() {
    let text = "## @acme/ui@1.0.0\n- Ui\n## @acme/db@1.0.0\n- Db\n## @acme/db@0.9.1, 0.8.1\n- Both";
    assert_eq!(notes(text, "@acme/db@1.0.0").as_deref(), Some("- Db\n"));
    assert_eq!(notes(text, "@acme/cli@1.0.0"), None);
    assert_eq!(notes(text, "0.8.1").as_deref(), Some("- Both\n"));
}

#[test]
fn leaves_out_download_tables_but_no_other() {
    let table = format!(
        "filename | sha256 hash\n--- | ---\n[w.tar.gz](https://example.com/w.tar.gz) | {}\n",
        "ab".repeat(32)
    );
    let rest = "## Changes\n\n- A dial\n\nOld | New\n--- | ---\nknob | dial\n";
    let text = format!(
        "# v1.1.0\n\n## Downloads for v1.1.0\n\n### Source\n\n{table}\n### Images\n\nPull them by name.\n\n{table}\n{rest}"
    );
    assert_eq!(notes(&text, "").as_deref(), Some(rest));
    assert_eq!(notes(&format!("# v1.1.0\n\n{rest}\n## Files\n\n{table}"), "").as_deref(), Some(rest));
}

#[test]
fn turns_underlines_and_margins_into_markdown() {
    let rst = "1.1.0\n-----\n\nBug fixes\n~~~~~~~~~\n\n- Oil the dial\n\n1.0.0\n-----\n\n- Start";
    assert_eq!(notes(rst, "1.1.0").as_deref(), Some("### Bug fixes\n\n- Oil the dial\n"));
    let indented =
        "Version 1.1.0\n\n      * Oil the dial\n        and the knob\n\nVersion 1.0.0\n\n      * Start";
    assert_eq!(notes(indented, "1.1.0").as_deref(), Some("* Oil the dial\n  and the knob\n"));
}
