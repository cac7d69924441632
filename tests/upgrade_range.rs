//! Versions, bounds, and what a result says that it cannot vouch for.

mod upgrade;

use changelens::{Error, MAX_INPUT_BYTES, Options, Upgrade, UpgradeOptions, compare_versions};
use upgrade::{attempt, between, listed};

/// A changelog with one note under each version.
fn releases(versions: &str) -> String {
    versions.split(' ').map(|version| format!("## {version}\n- Polish dial {version}\n\n")).collect()
}

fn warnings(result: &Upgrade) -> Vec<String> {
    let diagnostics = result.diagnostics.iter().map(|warning| &warning.diagnostic);
    diagnostics.map(|diagnostic| format!("{}: {}", diagnostic.code, diagnostic.message)).collect()
}

#[track_caller]
fn assert_warns(result: &Upgrade, beginnings: &[&str]) {
    let found = warnings(result);
    let is_match = found.iter().zip(beginnings).all(|(warning, beginning)| warning.starts_with(beginning));
    assert!(is_match && found.len() == beginnings.len(), "{found:#?}");
}

#[test]
fn orders_each_scheme() {
    for ascending in [
        "nonsense 0.9 1.2.1 1.2.2 1.2.10 1.10.0 2 99999999999999999999.0 Unreleased",
        "1.0.0-0 1.0.0-alpha 1.0.0-alpha.1 1.0.0-alpha.beta 1.0.0-beta.2 1.0.0-beta.11 1.0.0-rc.1 1.0.0 1.0.0+1",
        "1.0.dev1 1.0a1.dev1 1.0a1 1.0a1.post1 1.0a2 1.0b1 1.0rc1 1.0 1.0.post1 1.0.1 1!0.1",
        "3.7a1 3.7-rc 3.7 3.7a 3.7b 3.8",
        "1.0.2 1.0.2a 1.0.2z 1.0.2za 1.1.0",
        "1.0~rc1-1 1.0-1 1.0-1ubuntu1 1.0-2 1.0-10 1.0.0+dfsg-1 1.0.1~rc1-1 1.0.1-1 9.0-1 1:0.1-1 2:0.1-1",
        "23.10 24.04 24.10 2024.1.2 2024.03.14 2024-10-01 2024-11-01 20240314",
        "2.0.0-SNAPSHOT 2.0.0-M1 2.0.0.pre1 2.0.0.rc1 2.0.0 2.0.0-hotfix.1 2.0.0.1",
        "r9 r10",
    ] {
        let versions: Vec<_> = ascending.split(' ').collect();
        for (index, a) in versions.iter().enumerate() {
            for (other, b) in versions.iter().enumerate() {
                assert_eq!(compare_versions(a, b), index.cmp(&other), "{a} against {b}");
            }
        }
    }
}

#[test]
fn reads_a_version_however_it_is_typed() {
    for typed in
        ["v1.2", " V1.2.0 ", "1.02", "1.2.x", "widget-v1.2.0", "@acme/ui2@1.2.0", "go1.2", "1.2.0.Final"]
    {
        assert!(compare_versions(typed, "1.2.0").is_eq(), "{typed}");
    }
    assert!(compare_versions("1.2.0-RC1", "1.2rc.1").is_eq());
}

#[test]
fn takes_files_in_any_order_after_from_up_to_to() {
    let (old, new) = (releases("1.2.10 1.2.2 1.2.1 1.2.0"), releases("1.3.0 1.3.1"));
    for texts in [[&*old, &*new], [&*new, &*old]] {
        let result = between(&texts, "v1.2.1", "1.3.0");
        assert_eq!(result.versions, ["1.2.2", "1.2.10", "1.3.0"]);
        assert_eq!(listed(&result)[2], "Polish dial 1.3.0 [1.3.0]");
        assert_warns(&result, &[]);
        for change in &result.entries {
            assert!(texts[change.source][change.entry.span.range()].ends_with(&change.entry.text));
        }
    }
}

#[test]
fn a_series_is_its_first_release_as_from_and_its_latest_as_to() {
    let text = releases("1.31.0 1.30.2-rc.1 1.30.1 1.30.0 1.29.1 1.29.0 1.29.0-rc.1");
    let result = between(&[&text], "1.29", "v1.30");
    assert_eq!((result.from.as_deref(), result.to.as_deref()), (Some("1.29.0"), Some("1.30.1")));
    assert_eq!(result.versions, ["1.29.1", "1.30.0", "1.30.1"]);
    assert_eq!(between(&[&text], "1.29.1", "1.29").versions, [""; 0]);
    assert_eq!(between(&[&text], "1.30.1", "1").to.as_deref(), Some("1.31.0"));
    assert_eq!(between(&[&releases("3.7b 3.7a 3.7 3.6")], "3.7", "3.7").versions, ["3.7a", "3.7b"]);
}

#[test]
fn refuses_a_backward_range_a_non_version_and_too_much_text() {
    let text = releases("2.0.0 1.0.0");
    let refusal =
        |from, to| attempt(&[&text], UpgradeOptions::new().from(from).to(to)).unwrap_err().to_string();
    assert!(refusal("2.0", "1.0.0").contains("2.0.0 is after 1.0.0"));
    assert!(refusal("3.1", "3.0").contains("3.1 is after 3.0"));
    assert!(refusal("1.0", "banana").starts_with("option \"to\""));
    let half = " ".repeat(MAX_INPUT_BYTES / 2 + 1);
    assert_eq!(attempt(&[&half, &half], UpgradeOptions::new()), Err(Error::TooLarge));
}

#[test]
fn takes_a_vendors_build_for_its_release_and_says_so() {
    let text = releases("1.29.4 1.29.3 1.29.2");
    for build in ["v1.29.3-gke.1200", "v1.29.3+k3s1"] {
        let result = between(&[&text], build, "");
        assert_eq!(result.versions, ["1.29.4"]);
        assert_warns(&result, &["approximate-version"]);
    }
    let result = between(&[&text], "1.29.3-rc.1", "");
    assert_eq!(result.versions, ["1.29.3", "1.29.4"]);
    assert_warns(&result, &["unknown-version"]);
}

#[test]
fn finds_debian_versions_without_their_epoch_or_revision() {
    let entry = |version| format!("widget ({version}) unstable; urgency=low\n\n  * Polish {version}\n\n");
    let text = ["1:2.0.1-2", "1:2.0.1-1", "1:2.0.0-1", "9.0-1"].map(entry).concat();
    assert_eq!(between(&[&text], "1:2.0.0-1", "2.0.1").versions, ["1:2.0.1-1", "1:2.0.1-2"]);
    assert_eq!(between(&[&text], "9.0-1", "2.0.0-1").versions, ["1:2.0.0-1"]);
}

#[test]
fn names_the_nearest_versions_to_a_bound_that_is_absent() {
    let text = releases("1.2.0 1.1.0 1.0.0");
    assert_warns(
        &between(&[&text], "1.0.5", "1.3"),
        &[
            "unknown-version: The sources have no 1.0.5 (nearest: 1.0.0 and 1.1.0)",
            "unknown-version: The sources have no 1.3 (nearest: 1.2.0)",
        ],
    );
    assert_warns(&between(&[], "", ""), &["no-notes"]);
}

#[test]
fn names_what_is_missing_between_files() {
    for (old, new, missing) in [
        ("1.27.1 1.27.0", "1.29.0", "1.28."),
        ("1.27.0", "1.31.0", "1.28 to 1.30."),
        ("1.27.0", "1.28.2", "1.28.0 to 1.28.1."),
        ("1.27.1 1.27.0", "1.27.3", "1.27.2."),
        ("1.27.0", "3.0.0", "2."),
        ("1.27.0", "2.1.0", "2.0."),
    ] {
        let result = between(&[&releases(old), &releases(new)], "1.27", "");
        assert_warns(&result, &[&format!("version-gap: The sources have no notes for {missing} ")]);
    }
}

#[test]
fn months_without_a_release_are_no_gap() {
    for versions in [
        "2025.2.0 2024.10.1 2024.3.0 0.9.0",
        "25.04 24.10 24.04",
        "25.1.0 24.10.0 24.4.2",
        "20240314 20230101",
    ] {
        assert_warns(&between(&[&releases(versions)], "", ""), &[]);
    }
}

#[test]
fn warns_of_a_file_that_stops_before_its_final_release() {
    let (cut, next) = (releases("1.30.0-rc.1 1.30.0-alpha.1 1.29.0"), releases("1.31.0 1.31.0-rc.1"));
    let unfinished = "no-final-release: The sources have no final release after 1.30.0-rc.1.";
    assert_warns(&between(&[&cut], "1.29", "1.30"), &[unfinished]);
    assert_warns(&between(&[&cut, &next], "1.29", "1.31"), &[unfinished]);
    assert_warns(&between(&[&cut], "1.29", "1.30.0"), &["unknown-version", unfinished]);
    assert_warns(&between(&[&next], "", "1.31.0-rc.1"), &[]);
}

#[test]
fn lists_unreleased_notes_only_on_request() {
    let text = releases("Unreleased 1.1.0 1.0.0");
    let result = between(&[&text], "1.0", "");
    assert_eq!(result.versions, ["1.1.0"]);
    assert_warns(&result, &["unreleased-notes"]);
    assert_eq!(between(&[&text], "1.0", "unreleased").versions, ["1.1.0", "Unreleased"]);
}

#[test]
fn passes_through_a_yanked_release_but_does_not_aim_at_it() {
    let text = "## 1.0.3 [YANKED]\n- C\n## 1.0.2\n- B\n## 1.0.1 [YANKED]\n- A\n## 1.0.0\n- Start";
    assert_eq!(listed(&between(&[text], "1.0", "1.0")), ["A [1.0.1]", "B [1.0.2]"]);
    assert_warns(&between(&[text], "1.0", "1.0.3"), &["yanked-release"]);
}

#[test]
fn a_heading_with_two_versions_counts_under_each() {
    let text = "## 1.9.1, 1.8.1\n- Oil it\n## 1.9.0\n- Add a dial\n## 1.8.0\n- Start";
    assert_eq!(listed(&between(&[text], "1.8.0", "1.8.1")), ["Oil it [1.8.1]"]);
    assert!(listed(&between(&[text], "1.8.0", "1.9.1")).contains(&"Oil it [1.8.1 1.9.1]".into()));
}

#[test]
fn follows_one_package_of_several() {
    let text = releases("@acme/ui@1.1.0 @acme/db@1.1.0 @acme/ui@1.0.0 @acme/db@1.0.0");
    let mixed = between(&[&text], "1.0", "");
    assert_eq!(mixed.entries.len(), 2);
    assert_warns(&mixed, &["several-packages: The versions of @acme/db and @acme/ui"]);
    for options in
        [UpgradeOptions::new().package("@acme/db").from("1.0"), UpgradeOptions::new().from("@acme/db@1.0.0")]
    {
        let result = attempt(&[&text], options).unwrap();
        assert_eq!(listed(&result), ["Polish dial @acme/db@1.1.0 [1.1.0]"]);
        assert_warns(&result, &[]);
    }
    let refusal = attempt(&[&text], UpgradeOptions::new().package("ui")).unwrap_err();
    assert!(refusal.to_string().contains("only @acme/db and @acme/ui"));
}

#[test]
fn keeps_notes_with_no_version_unless_the_caller_names_it() {
    let (text, loose) = (releases("1.1.0 1.0.0"), "- Oil the hinge");
    let result = between(&[&text, loose], "1.0", "1.1");
    assert!(listed(&result).contains(&"Oil the hinge []".into()));
    assert_warns(&result, &["unversioned-notes: 1 note has no version"]);

    let (plain, named) = (Options::new(), Options::new().version("v1.2.0").unwrap());
    let sources = [(loose, &named), (&*text, &plain)];
    let result = changelens::upgrade(&sources, &UpgradeOptions::new().from("1.1")).unwrap();
    assert_eq!(listed(&result), ["Oil the hinge [1.2.0]"]);
}

#[test]
fn places_dated_releases_by_their_neighbours_or_their_dates() {
    let text = "## 1.1.0\n- New\n## 1.0.0\n- First\n## 2019-03-01\n- Ancient";
    assert_eq!(listed(&between(&[text], "1.0", "")), ["New [1.1.0]"]);
    let dated = "## 2024-03-01\n- New\n## 2024-01-15\n- Old";
    let result = between(&[dated], "2024-01-15", "");
    assert_eq!(listed(&result), ["New [2024-03-01]"]);
    assert_warns(&result, &[]);
}

#[test]
fn passes_on_intros_empty_releases_and_parse_trouble() {
    let broken =
        "## 1.2.0\n\nA small release, mostly of polish.\n\n- Oil it\n## 1.1.0\n## 1.0.0\n- Start\n\n```\nx";
    let result = between(&["## 0.9.0\n- Try", broken], "1.0", "");
    assert_eq!(result.intros[0].text, "A small release, mostly of polish.");
    assert_warns(&result, &["unclosed-fence", "empty-release: No changes are listed under 1.1.0."]);
    assert_eq!(result.diagnostics[0].source, Some(1));
}

#[test]
fn follows_a_package_that_a_heading_names_second() {
    let text = "# dial 1.8.1 / dial-core 1.12.1 (2024-01-17)\n- Oil the spring\n# dial-core 1.11.1 (2023-01-20)\n- Start";
    let result = attempt(&[text], UpgradeOptions::new().package("dial-core").from("1.11.1")).unwrap();
    assert_eq!(listed(&result), ["Oil the spring [1.12.1]"]);
}
