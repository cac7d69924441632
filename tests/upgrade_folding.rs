//! Each change once, and different changes never together.

mod upgrade;

use changelens::{Breaking, Kind, UpgradeEntry, Urgency};
use upgrade::{between, listed};

const FIX: &str = "Fixed the dial sticking at zero";

fn ref_ids(change: &UpgradeEntry) -> Vec<&str> {
    change.entry.refs.iter().map(|reference| reference.id.as_str()).collect()
}

/// How many changes two notes under two versions are.
fn changes(older: (&str, &str), newer: (&str, &str)) -> usize {
    let text = format!("## {}\n{}\n\n## {}\n{}\n", newer.0, newer.1, older.0, older.1);
    between(&[&text], "", "").entries.len()
}

#[test]
fn folds_a_prerelease_note_into_the_final_one() {
    let text = "## 2.0.0\n- Fixed the dial sticking at zero. (#7)\n- Add dark mode\n\
                ## 2.0.0-rc.1\n- fix the `dial` sticking at zero (#7)\n- Add dark mode\n- Add a light";
    assert_eq!(
        {
            let mut found = listed(&between(&[text], "", ""));
            found.sort();
            found
        },
        [
            "Add a light [2.0.0-rc.1]",
            "Add dark mode [2.0.0-rc.1 2.0.0]",
            "Fixed the dial sticking at zero. [2.0.0-rc.1 2.0.0]"
        ]
    );
}

#[test]
fn folds_an_edited_note_of_the_same_pull() {
    let edited = ("2.0.0", "- The dial no longer sticks when it reaches zero (#7)");
    assert_eq!(changes(("2.0.0-rc.1", "- Dial sticks at zero (#7)"), edited), 1);
    assert_eq!(changes(("2.0.0-rc.1", "- Speed up parsing of long files (#7)"), edited), 2);
    assert_eq!(
        changes(
            ("2.0.0-rc.1", "- Removed the `--knob` flag (#7)"),
            ("2.0.0", "- Kept the `--knob` flag (#7)")
        ),
        2
    );
}

#[test]
fn folds_a_cherry_pick_and_keeps_all_its_refs_and_versions() {
    let note = |version, pull, author| format!("## {version}\n- {FIX} (#{pull}, @{author})\n");
    let texts = [note("1.3.0", 10, "user-a"), note("1.1.4", 12, "user-b"), note("1.2.1", 11, "user-b")];
    let result = between(&texts.each_ref().map(String::as_str), "", "");
    assert_eq!(listed(&result), [format!("{FIX} [1.1.4 1.2.1 1.3.0]")]);
    let change = &result.entries[0];
    assert_eq!((change.version.as_deref(), change.source), (Some("1.3.0"), 0));
    assert_eq!(ref_ids(change), ["10", "12", "11"]);
    assert_eq!(change.entry.authors, ["user-a", "user-b"]);
}

#[test]
fn one_wording_twice_along_a_line_of_descent_is_two_changes() {
    let (first, second) = (format!("- {FIX} (#1)"), format!("- {FIX} (#2)"));
    for (older, newer) in [
        ("1.1.1", "1.1.2"),
        ("1.1.0", "1.2.0"),
        ("1.1.0", "1.2.1"),
        ("1.2.0-rc.1", "1.2.0"),
        ("1.1.1 (2021-01-05)", "1.4.0 (2023-06-01)"),
    ] {
        assert_eq!(changes((older, &first), (newer, &second)), 2, "{older} and {newer}");
    }
    assert_eq!(changes(("1.1.1 (2023-05-05)", &first), ("1.4.0 (2023-06-01)", &second)), 1);
}

#[test]
fn stock_and_routine_wordings_never_fold_without_a_shared_pull() {
    for note in ["- Update dependencies", "- Various minor bug fixes and improvements", "- Fix a memory leak"]
    {
        assert_eq!(changes(("1.1.1", note), ("1.2.0", note)), 2, "{note}");
        assert_eq!(changes(("1.2.0-rc.1", note), ("1.2.0", note)), 2, "{note}");
    }
    let upkeep = "- Upgrade the coverage action";
    assert_eq!(changes(("1.1.1", upkeep), ("1.2.0", upkeep)), 2);
    assert_eq!(changes(("1.1.1", "- NONE (#1)"), ("1.2.0", "- NONE (#2)")), 2);
    assert_eq!(
        changes(("1.2.0-rc.1", "- Update dependencies (#1)"), ("1.2.0", "- Update dependencies (#1)")),
        1
    );
    let routine =
        ["1.2.0", "1.1.2", "1.1.1"].map(|version| format!("## {version}\n- Refresh the bundled zone data\n"));
    assert_eq!(between(&[&routine.concat()], "", "").entries.len(), 3);
}

#[test]
fn one_pull_may_have_several_notes() {
    let notes = "- Added the dial metric to the server (#7)\n- Added the knob metric to the server (#7)";
    assert_eq!(changes(("2.0.0-rc.1", notes), ("2.0.0", notes)), 2);
    assert_eq!(changes(("1.1.0", "- Deprecated `--knob` (#7)"), ("2.0.0", "- Removed `--knob` (#7)")), 2);
}

#[test]
fn what_stands_around_a_note_can_tell_it_apart() {
    let under = |heading| format!("### {heading}\n- The `--knob` flag of the server");
    assert_eq!(changes(("1.1.1", &under("Deprecated")), ("2.0.0", &under("Removed"))), 2);
    let scoped = |scope| format!("- fix({scope}): stop the dial sticking at zero");
    assert_eq!(changes(("1.1.1", &scoped("cli")), ("1.2.0", &scoped("server"))), 2);
    let note = format!("- {FIX}");
    assert_eq!(changes(("@acme/ui@1.1.1", &note), ("@acme/db@1.2.0", &note)), 2);
    assert_eq!(changes(("1.1.1", "- Allow a dial size < 10"), ("1.2.0", "- Allow a dial size > 10")), 2);
}

#[test]
fn a_file_given_twice_adds_nothing() {
    let text = "## 1.1.0\n- Update dependencies\n- Add a dial (#3)\n## 1.0.0\n- Update dependencies";
    assert_eq!(listed(&between(&[text, text], "", "")), listed(&between(&[text], "", "")));
}

#[test]
fn a_fold_keeps_the_gravest_marks_of_its_copies() {
    let text = "## 2.0.0\n### Features\n- Turn the dial the other way (#7)\n\
                ## 2.0.0-rc.2\n### Security\n- Turn the dial the other way (#7)\n\
                ## 2.0.0-rc.1\n### Breaking changes\n- Turn the dial the other way (#7)";
    let [change] = &between(&[text], "", "").entries[..] else { panic!("not folded") };
    let marks = &change.entry.classification;
    assert_eq!(
        (marks.breaking, marks.security, marks.kind),
        (Some(Breaking::Declared), true, Kind::Security)
    );
    assert_eq!(change.urgency, Urgency::Breaking);
}

#[test]
fn marks_a_fix_that_from_already_has() {
    let text = format!(
        "## 1.2.0\n- {FIX} (#1)\n## 1.1.2\n- {FIX} (#2)\n## 1.1.1\n- A\n## 1.1.0\n- B\n## 1.0.9\n- {FIX} (#3)"
    );
    let already_in = |from| {
        let result = between(&[&text], from, "");
        result.entries.iter().find(|change| change.entry.text == FIX).unwrap().already_in.clone()
    };
    assert_eq!(already_in("1.1.2").as_deref(), Some("1.1.2"));
    // 1.0.9 is lower than 1.1.1, but on another branch.
    assert_eq!(already_in("1.1.1"), None);
}

#[test]
fn marks_a_backport_that_to_lacks() {
    let text =
        format!("## 1.2.1\n- {FIX} (#2)\n## 1.2.0\n- Oil it\n## 1.1.1\n- {FIX} (#3)\n## 1.1.0\n- Start");
    let result = between(&[&text], "1.1.0", "1.2.0");
    let change = result.entries.last().unwrap();
    assert_eq!((change.entry.text.as_str(), change.not_until.as_deref()), (FIX, Some("1.2.1")));
    assert_eq!(result.diagnostics[0].diagnostic.code, "later-backports");
    let reached = between(&[&text], "1.1.0", "1.2.1");
    assert!(
        reached.diagnostics.is_empty() && reached.entries.iter().all(|change| change.not_until.is_none())
    );

    let dated = "## 1.1.1 (2024-05-01)\n- Late\n## 1.2.0 (2024-04-01)\n- New\n## 1.1.0 (2024-01-01)\n- Start";
    assert!(between(&[dated], "1.1.0", "").diagnostics[0].diagnostic.message.contains("from 1.1.1 on"));
}

#[test]
fn an_advisory_is_listed_without_the_sentence_that_introduces_it() {
    let text = "# v1.1.1\n## Important Security Information\n\nThis release fixes these vulnerabilities:\n\n\
                ### CVE-2024-0001: Dial overflow\n\nA long turn overflows the dial.";
    let [change] = &between(&[text], "", "").entries[..] else { panic!("not one entry") };
    assert!(change.entry.text.starts_with("CVE-2024-0001"));
}

fn netted(text: &str, from: &str) -> Vec<String> {
    let side = |version: &Option<String>| version.clone().unwrap_or("none".into());
    let rows = between(&[text], from, "").dependencies;
    rows.iter().map(|row| format!("{} {} {}", row.name, side(&row.from), side(&row.to))).collect()
}

#[test]
fn nets_out_module_lists() {
    let text = "# v1.2.0\n## Dependencies\n### Changed\n- example.com/a: v2.0.0 → v3.0.0\n- example.com/b: v2.0.0 → v1.0.0\n\
                ### Removed\n- example.com/c: v1.0.0\n\
                # v1.1.0\n## Dependencies\n### Added\n- example.com/c: v1.0.0\n- example.com/d: v1.0.0\n\
                ### Changed\n- example.com/a: v1.0.0 → v2.0.0\n- example.com/b: v1.0.0 → v2.0.0\n# v1.0.0\n- Start";
    assert_eq!(netted(text, "1.0"), ["example.com/a v1.0.0 v3.0.0", "example.com/d none v1.0.0"]);
}

#[test]
fn nets_out_bumps_along_the_branch_that_leads_to_the_target() {
    let linear = "## 1.2.0\n- Bump dial from 1.1 to 1.2\n## 1.1.1\n- Bump dial from 1.0 to 1.1\n\
                  - Bump knob from 4 to 5 (#3)\n- Update timeout from 5 to 10\n## 1.1.0\n- Start";
    assert_eq!(netted(linear, "1.1.0"), ["dial 1.0 1.2", "knob 4 5"]);
    let branched = linear.replace("from 1.1 to 1.2", "from 1.0 to 1.2");
    assert_eq!(netted(&branched, "1.1.0"), ["dial 1.0 1.2"]);
    assert_eq!(netted(&branched, "1.1.1"), ["dial 1.1 1.2"]);
}
