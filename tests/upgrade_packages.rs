//! One package's versions are never read as another's.

mod upgrade;

use changelens::{Options, UpgradeOptions};
use upgrade::{assert_warns, attempt, between, listed, releases};

#[test]
fn a_name_in_some_headings_or_in_two_spellings_is_one_project() {
    let text = "## Widget 3.0.0\n- C\n## wid.get 2.0.0\n- B\n## 1.1.0\n- A\n## 1.0.0\n- Start";
    let result = between(&[text], "1.0.0", "");
    assert_eq!(listed(&result), ["A [1.1.0]", "B [2.0.0]", "C [3.0.0]"]);
    assert_warns(&result, &[]);
}

#[test]
fn another_projects_release_at_the_end_is_not_the_target() {
    let text = releases("0.3.0 0.2.0 0.1.0") + "## [Cog 0.12.0] - 2014-10-09\n- Born inside Cog";
    let result = between(&[&text], "0.2.0", "");
    assert_eq!((result.to.as_deref(), result.entries.len()), (Some("0.3.0"), 1));
    assert_warns(&result, &[]);
}

#[test]
fn a_package_among_the_projects_own_releases_is_kept_apart() {
    let text = releases("3.1.0 cli@0.9.0 3.0.0 cli@0.8.0 2.0.0");
    let mixed = between(&[&text], "3.0.0", "");
    assert_eq!((mixed.to.as_deref(), mixed.entries.len()), (Some("3.1.0"), 2));
    assert_warns(&mixed, &["several-packages: Releases of cli stand among these"]);

    let follow = |options: UpgradeOptions<'_>| listed(&attempt(&[&text], options).unwrap());
    assert_eq!(follow(UpgradeOptions::new().package("cli").from("0.8.0")), ["Polish dial cli@0.9.0 [0.9.0]"]);
    assert_eq!(
        follow(UpgradeOptions::new().dependency("widget").from("3.0.0")),
        ["Polish dial 3.1.0 [3.1.0]"]
    );
}

#[test]
fn a_tag_names_the_package_and_the_dependency_chooses_it() {
    let options = ["ui-v1.1.0", "db-v1.1.0", "ui-v1.0.0"].map(|tag| Options::new().version(tag).unwrap());
    let sources = [("- Paint it", &options[0]), ("- Index it", &options[1]), ("", &options[2])];
    let from = UpgradeOptions::new().from("1.0.0");
    let mixed = changelens::upgrade(&sources, &from).unwrap();
    assert_eq!(mixed.packages, ["db", "ui"]);
    assert_warns(&mixed, &["several-packages: The versions of db and ui"]);
    let chosen = changelens::upgrade(&sources, &from.dependency("@acme/ui")).unwrap();
    assert_eq!(listed(&chosen), ["Paint it [1.1.0]"]);
}

#[test]
fn two_unrelated_changelogs_are_reported_but_a_copy_or_a_guide_is_not() {
    let own = "# Changelog\n## 1.1.0\n- Oil the dial\n## 1.0.0\n- Add a dial";
    let other = "## 1.1.0\n- Index the table\n## 1.0.0\n- Add a table";
    assert_warns(&between(&[own, other], "1.0.0", ""), &["unrelated-sources"]);
    assert_warns(&between(&[own, own], "1.0.0", ""), &[]);
    assert_warns(&between(&[own, &format!("# Upgrading\n{other}")], "1.0.0", ""), &[]);
}

#[test]
fn says_where_each_folded_note_stands() {
    let (old, new) = ("## 1.0.0\n- Start\n## 1.1.0\n- Oil the dial", "## 1.1.0\n- Oil the dial");
    let result = between(&[old, new], "1.0.0", "");
    let copies: Vec<_> = result.entries[0].copies.iter().map(|copy| (copy.source, copy.span.start)).collect();
    assert_eq!(copies, [(0, 26), (1, 9)]);
}

#[test]
fn a_named_tag_among_plain_ones_is_another_package() {
    let options = ["v2.0.0", "chart-v9.0.0", "v1.0.0"].map(|tag| Options::new().version(tag).unwrap());
    let sources = [("- Oil it", &options[0]), ("- Chart it", &options[1]), ("```\ncode\n```", &options[2])];
    let result = changelens::upgrade(&sources, &UpgradeOptions::new().from("1.0.0")).unwrap();
    assert_eq!((result.to.as_deref(), result.entries.len()), (Some("2.0.0"), 2));
    assert_warns(&result, &["several-packages: Releases of chart"]);
}
