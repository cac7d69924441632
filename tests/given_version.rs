//! Text whose version the caller gives: the notes of one tag, or a migration guide.

use changelens::{Options, Release, parse_with};

fn read(version: &str, text: &str) -> Vec<Release> {
    parse_with(text, &Options::new().version(version).unwrap()).unwrap().releases
}

fn outline(releases: &[Release]) -> Vec<(&str, usize)> {
    releases.iter().map(|release| (release.version.as_deref().unwrap(), release.entries.len())).collect()
}

#[test]
fn it_covers_headings_that_name_other_things() {
    for heading in
        ["Python 3.8", "@acme/cli 0.9.0", "@acme/cli@0.9.0", "Toolkit 7.1.0 (2024-03-14)", "2024-03-14"]
    {
        for top in ["", "## What's changed\n- Oil the lid\n", "## v2.0.0\n- Oil the lid\n"] {
            let releases = read("v2.0.0", &format!("{top}## {heading}\n- BREAKING: Round dial\n"));
            assert_eq!(outline(&releases), [("2.0.0", 1 + usize::from(!top.is_empty()))], "{top}{heading}");
        }
    }
}

#[test]
fn a_whole_changelog_keeps_its_releases() {
    for name in ["", "Widget "] {
        let text = format!("## {name}1.1.0\n- Oil the lid\n## {name}1.0.0\n- Add a lid\n");
        for given in ["1.1.0", "2.0.0"] {
            assert_eq!(outline(&read(given, &text)), [("1.1.0", 1), ("1.0.0", 1)], "{name}{given}");
        }
    }
}

#[test]
fn a_guide_takes_it_and_gives_each_section_with_its_code() {
    let sections = "## `spin()` takes an object\n\nBefore:\n\n```js\nspin(1)\n```\n\nAfter:\n\n```js\nspin({ by: 1 })\n```\n\n\
                    ## Node 18 is required\n\nOlder ones have no `fetch`.\n";
    for title in ["", "# Upgrade guide\n\n", "# Upgrade from v19.x to v20.x\n\n"] {
        let releases = read("20.0.0", &format!("{title}{sections}"));
        assert_eq!(outline(&releases), [("20.0.0", 2)], "{title}");
        assert_eq!(
            releases[0].entries[0].text,
            "spin() takes an object\nBefore:\nspin(1)\nAfter:\nspin({ by: 1 })"
        );
    }
}
