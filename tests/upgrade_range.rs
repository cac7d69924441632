//! Bounds, and what a result says that it cannot vouch for.

mod upgrade;

use changelens::{Error, MAX_INPUT_BYTES, Options, UpgradeOptions};
use upgrade::{assert_warns, attempt, between, listed, releases};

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
    let broken = "## 1.2.0\n\nA small release, mostly of polish.\n\n- Oil it\n\n```\nx";
    let result = between(&["## 1.1.0\n## 1.0.0\n- Start", broken], "1.0", "");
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

#[test]
fn passes_on_trouble_only_where_it_lies_in_the_range() {
    let text = "## 1.2.0\n- Oil it\n## 1.1.0\n- Add a dial\n## 1.0.0\n- Start\n\n```\nx";
    assert_warns(&between(&[text], "1.0", ""), &[]);
    assert_warns(&between(&[text], "", ""), &["unclosed-fence"]);
}

#[test]
fn a_heading_that_was_copied_with_its_old_version_is_reported() {
    let twice = releases("1.1.0 1.1.0 1.0.0");
    assert_warns(&between(&[&twice], "1.1.0", ""), &["misplaced-release: 1.1.0 has two headings"]);
    assert_warns(&between(&[&twice], "1.0.0", ""), &[]);
    let older = releases("1.0.1 1.1.0 1.0.1 1.0.0");
    assert_warns(&between(&[&older], "1.1.0", ""), &["misplaced-release: 1.0.1 is listed as newer"]);
    let mistyped = releases("2.3.0 2.0.0 2.1.0 1.9.0");
    assert_warns(&between(&[&mistyped], "2.1.0", ""), &["misplaced-release: 2.0.0", "version-gap"]);
}

#[test]
fn a_backport_above_a_newer_series_is_no_slip() {
    let text = releases("2.0.1 1.10.0 1.9.1 2.0.0 1.9.0");
    let result = between(&[&text], "2.0.0", "");
    assert_eq!(result.versions, ["2.0.1"]);
    assert_warns(&result, &[]);
}

#[test]
fn the_newest_release_is_in_the_range_though_its_number_is_lower() {
    for (versions, from, expected) in [
        ("1.0.0 2023.2", "2023.2", "1.0.0"),
        ("1.1.0 1.0.0 2023.2 2023.1 0.9.0", "2023.1", "2023.2 1.0.0 1.1.0"),
        ("1.2 1.19", "1.19", "1.2"),
        ("1.21 1.2 1.19 1.18", "1.18", "1.19 1.2 1.21"),
        ("1.9 1.10", "1.9", "1.10"),
    ] {
        let result = between(&[&releases(versions)], from, "");
        assert_eq!(result.versions.join(" "), expected, "{versions}");
        assert_warns(&result, &[]);
    }
}

#[test]
fn the_files_order_decides_where_ecosystems_disagree() {
    for ascending in
        ["1.0.0 1.0.0-1 1.0.0-2", "1.0.0-patch.1 1.0.0", "1.0.0+1 1.0.0+2", "1.0.0-dev.1 1.0.0-alpha.1 1.0.0"]
    {
        let versions: Vec<_> = ascending.split(' ').collect();
        let newest_first: Vec<_> =
            ["1.2.0", "1.1.0"].into_iter().chain(versions.iter().rev().copied()).collect();
        let result = between(&[&releases(&newest_first.join(" "))], versions[0], "1.1.0");
        assert_eq!(result.versions, [&versions[1..], &["1.1.0"]].concat());
    }
}

#[test]
fn tags_that_are_not_plain_versions_are_bounds() {
    for tags in [
        ["go1.21.9", "go1.22.0", "go1.22.1"],
        ["widget-8_4_0", "widget-8_5_0", "widget-8_6_0"],
        ["REL_16_0", "REL_16_1", "REL_16_2"],
        ["jdk-21+9", "jdk-21+35", "jdk-21.0.1+2"],
        ["b999", "b4599", "b4610"],
        ["2025-01-20", "2025-02-01", "2025-11-01"],
        ["RELEASE.2025-02-28T08-00-59Z", "RELEASE.2025-02-28T09-55-16Z", "RELEASE.2025-03-01T00-00-00Z"],
    ] {
        let options = tags.map(|tag| Options::new().version(tag).unwrap());
        let sources = [("- Third", &options[2]), ("- Second", &options[1]), ("", &options[0])];
        let result = changelens::upgrade(&sources, &UpgradeOptions::new().from(tags[0]).to(tags[1])).unwrap();
        assert_eq!(
            result.entries.iter().map(|change| &*change.entry.text).collect::<Vec<_>>(),
            ["Second"],
            "{tags:?}"
        );
        assert_warns(&result, &[]);
    }
}

#[test]
fn a_fresh_start_at_a_low_number_needs_dates_or_else_is_reported() {
    let dated = "## 0.1.0 - 2024-03-14\n- New\n## 4.1.0 - 2020-01-02\n- Old";
    assert_eq!(listed(&between(&[dated], "4.1.0", "")), ["New [0.1.0]"]);
    let undated = releases("0.2.0 0.1.0 4.1.0 4.0.0");
    assert_warns(&between(&[&undated], "4.1.0", ""), &["misplaced-release: 0.1.0"]);
}

#[test]
fn a_notice_at_the_end_is_listed_in_every_range() {
    let text = releases("3.0.0 2.0.0 1.0.0") + "## Upgrade Notice\n\nYou must move your settings first.";
    let result = between(&[&text], "2.0.0", "");
    assert!(
        listed(&result).contains(&"Upgrade Notice\nYou must move your settings first. []".into()),
        "{:?}",
        listed(&result)
    );
    assert_warns(&result, &["unversioned-notes"]);
}
