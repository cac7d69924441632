//! A declared break never gives an all-clear: it is flagged, or else reported.

#[expect(dead_code, reason = "only the examples are needed here")]
mod common;
mod random;
mod upgrade;

use changelens::{Breaking, parse};
use random::Random;
use upgrade::between;

const OLDER: &str = "\n\n## 1.0.0\n\n- Add a knob\n";

#[test]
fn an_upgrade_lists_the_note_however_it_is_marked() {
    for newer in [
        "## 2.0.0\n<details><summary>BREAKING: Round dial</summary>\n\nMore.\n</details>",
        "## 2.0.0\n<details><summary>BREAKING: Round dial</summary>More.</details>",
        "## 2.0.0\n| Area | What |\n|---|---|\n| ui | **BREAKING:** Round dial |",
        "## 2.0.0\n### Breaking changes\n<table><tr><td>Round dial</td></tr></table>",
        "## 2.0.0\n### Breaking changes\nhttps://example.com/dial",
        "## 2.0.0\n<!-- to do\n- BREAKING: Round dial\n- Oil the lid <!-- done -->",
        "## 2.0.0 (BREAKING)\n- Round dial",
        "# Breaking changes\n## 2.0.0\n- Round dial",
        "## 2.0.0\n**Breaking changes**\n\n**Server**\n- Round dial",
        "## 2.0.0\n| Change | Breaking |\n|---|---|\n| Round dial | Yes |\n| Oil the lid | No |",
        "## 2.0.0\n- ![breaking](https://example.com/b.svg) Round dial",
        "## 1.0.0 to 2.0.0\n- BREAKING: Round dial",
        "## 2.0.0\n- Oil the lid\n## Node 0.12\n- BREAKING: Round dial",
        "## 2.0.0\n- Oil the lid\n\n# v0.2.0 of the schema\n\n- BREAKING: Round dial",
        "## 2.0.0\n```\n- BREAKING: Round dial",
        "## 2.0.0\n| Area | What |\n|---|---|\n| ui | 💥 Round dial |\n| lid | Oiled |",
        "## 2.0.0\n- Rework the face\n  - feat(ui)!: round dial",
        "## 2.0.0\n- Oil the lid\n\n<p>Backwards incompatible: round dial</p>",
        "## 2.0.0\n- Oil the lid\n### :boom: A round dial for all models",
        "## 2.0.0\n- The dial is not square (breaking change)",
        "## 2.0.0\n- Oil the lid\n\n ### Breaking changes\n- Round dial",
        "## 2.0.0\n### Breaks from 1.0.0\n- Round dial",
        "## 2.0.0\n- 破坏性变更：dial 改为圆形",
    ] {
        let result = between(&[&format!("{newer}{OLDER}")], "1.0.0", "2.0.0");
        let entries = result.entries.iter().map(|change| &change.entry);
        let declared: Vec<_> =
            entries.filter(|entry| entry.classification.breaking == Some(Breaking::Declared)).collect();
        assert!(matches!(declared[..], [only] if only.text.contains("dial")), "{newer}\n{declared:?}");
    }
}

fn is_reported(text: &str) -> bool {
    parse(text).unwrap().diagnostics.iter().any(|diagnostic| diagnostic.code == "unread-breaking")
}

#[test]
fn a_mark_in_skipped_text_is_reported_only_in_its_range() {
    let text = format!("## 3.0.0\n- Oil the lid\n## 2.0.0\n```text\nBREAKING CHANGE: round dial\n```{OLDER}");
    let warns = |from| {
        let warnings = between(&[&text], from, "3.0.0").diagnostics;
        warnings.iter().any(|warning| warning.diagnostic.code == "unread-breaking")
    };
    assert_eq!([warns("1.0.0"), warns("2.0.0")], [true, false]);
}

#[test]
fn a_denial_or_a_mention_is_not_reported() {
    for line in [
        "No BREAKING changes.",
        "Breaking changes: none",
        "~~BREAKING~~ Round dial",
        "Parse the `BREAKING CHANGE` footer",
        "Read BREAKING_CHANGES.md",
        "See [Breaking changes](#breaking-changes)",
        "Stop breaking lines: they wrap",
        "NON-BREAKING: round dial",
        "Warn of incompatible types: they are slow",
        "This is not a breaking change.",
        "vec!: takes a length",
        "It is out 💥",
    ] {
        assert!(!is_reported(&format!("## 2.0.0\n```text\n{line}\n```")), "{line}");
    }
    assert!(!is_reported("## 2.0.0\n### 💥 New features\n- Oil the lid"));
    assert!(!is_reported("Breaks are marked **BREAKING**.\n\n## 2.0.0\n- Oil the lid"));
    assert!(!is_reported("## 2.0.0\n<!-- BREAKING: describe it here -->\n- Oil the lid"));
}

#[test]
fn a_sign_that_may_be_an_ornament_or_an_example_declares_nothing() {
    for (body, expected) in [
        ("- A round dial 💥", Some(Breaking::Likely)),
        ("- A new face\n  - ⚠️ Its dial is round", Some(Breaking::Likely)),
        ("### 💥 Changes\n- A round dial", Some(Breaking::Likely)),
        ("### ⚠️ Changed\n- A round dial", Some(Breaking::Likely)),
        ("- Oil the lid; no (breaking) changes", None),
        ("### 💥 New features\n- A round dial", None),
        ("- Add more types\n  - `feat!:` is one", None),
    ] {
        let changelog = parse(&format!("## 2.0.0\n{body}")).unwrap();
        assert_eq!(changelog.releases[0].entries[0].classification.breaking, expected, "{body}");
    }
}

#[test]
fn a_mark_put_anywhere_in_a_release_is_flagged_or_reported() {
    const WORDS: &str = "zither is gone";
    const MARKS: &[&str] = &[
        "BREAKING:",
        "**Breaking change:**",
        "[breaking]",
        "(breaking)",
        "ACTION REQUIRED:",
        "Backwards incompatible:",
        "[BC break]",
        "(SEMVER-MAJOR)",
        "💥",
        ":boom:",
        "feat(ui)!:",
        "破坏性变更：",
        "This is a breaking change, as the",
    ];
    const SETTINGS: &[&str] = &[
        "{}",
        "- {}",
        "    - {}",
        "\t{}",
        "> {}",
        "| a | {} |",
        "<p>{}</p>",
        "### {}",
        "<summary>{}</summary>",
    ];
    let specs = common::spec_files();
    let examples = specs.iter().flat_map(|(_, spec)| common::fenced(spec, "changelog"));
    // A comment or a definition is not shown to readers either.
    let is_shown = |line: &&str| !line.contains("<!--") && !line.starts_with("..") && !line.starts_with("[^");
    let lines: Vec<_> = examples.flat_map(str::lines).filter(is_shown).collect();
    let mut random = Random(5);
    for _ in 0..3000 {
        let start = random.below(lines.len() - 12);
        let mut body: Vec<_> = lines[start..start + random.below(12)].into();
        let note = random.pick(SETTINGS).replace("{}", &format!("{} {WORDS}", random.pick(MARKS)));
        body.insert(random.below(body.len() + 1), &note);
        let text = format!("## 99.0.0\n\n- Oil the lid\n\n{}\n", body.join("\n"));

        let (changelog, place) = (parse(&text).unwrap(), text.find(WORDS).unwrap());
        let is_flagged = changelog.releases.iter().any(|release| {
            let is_in_title = release.heading.is_some_and(|heading| heading.range().contains(&place));
            release.entries.iter().filter(|entry| entry.classification.breaking.is_some()).any(|entry| {
                let is_under_it = is_in_title || entry.section.iter().any(|title| title.contains(WORDS));
                is_under_it || entry.span.range().contains(&place)
            })
        });
        assert!(is_flagged || is_reported(&text), "{text}");
    }
}
