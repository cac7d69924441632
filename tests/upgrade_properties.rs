//! Seeded changelogs and odd bounds: nothing panics, and no note in the range is lost.

mod upgrade;

use changelens::{UpgradeOptions, compare_versions, parse, release_notes};

struct Random(u64);

impl Random {
    fn pick<'a>(&mut self, items: &[&'a str]) -> &'a str {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        items[(self.0 >> 33) as usize % items.len()]
    }

    fn joined(&mut self, items: &[&str], count: usize) -> String {
        (0..count).map(|_| self.pick(items)).collect()
    }
}

const VERSIONS: &[&str] =
    &["1.0.0", "1.0.1", "1.1.0-rc.1", "1.1.0", "1.1.1", "1.1.2, 1.0.2", "2.0.0", "2.0.1"];
const NOTES: &[&str] = &[
    "Fixed the dial sticking at zero",
    "Update dependencies",
    "Removed the `--knob` flag",
    "Bump a from 1.0 to 1.1",
];
const SPLINTERS: &[&str] = &[
    "",
    "0",
    "1",
    "2024",
    "99999999999",
    ".",
    ".",
    "-",
    ":",
    "!",
    "~",
    "+",
    "@",
    " ",
    "v",
    "r",
    "rc",
    "a",
    "x",
    "é",
    "変",
    "unreleased",
    "--",
    "\n",
    "\n## ",
    "\n- ",
    "[",
    "]",
    "]: /",
    "\t",
    "\r",
    "```",
    "\n===\n",
    "|",
];

#[test]
fn every_note_in_the_range_is_in_an_entry_under_its_version() {
    let mut random = Random(5);
    for _ in 0..150 {
        let mut text = String::new();
        for _ in 0..6 {
            text += &format!("## {}\n", random.pick(VERSIONS));
            for _ in 0..3 {
                text +=
                    &format!("- {}{}\n", random.pick(NOTES), random.pick(&["", " (#1)", " (#2)", " (#3)"]));
            }
        }
        let from = random.pick(&["1.0.0", "1.0.1", "1.1.0-rc.1", "1.1.1"]);
        let result = upgrade::attempt(&[&text], UpgradeOptions::new().from(from).uses("--knob")).unwrap();
        assert!(result.entries.is_sorted_by_key(|change| change.urgency));
        for release in parse(&text).unwrap().releases {
            let version = release.version.unwrap();
            for entry in release.entries.iter().filter(|_| compare_versions(&version, from).is_gt()) {
                let is_listed = result.entries.iter().any(|change| {
                    let has_refs = entry.refs.iter().all(|own| change.entry.refs.contains(own));
                    change.entry.text == entry.text && change.versions.contains(&version) && has_refs
                });
                assert!(is_listed, "{} of {version} from {from} in\n{text}", entry.text);
            }
        }
    }
}

#[test]
fn odd_versions_bounds_and_files_are_ordered_or_refused() {
    let mut random = Random(7);
    for _ in 0..1000 {
        let [a, b, c] = [4, 5, 6].map(|count| random.joined(SPLINTERS, count));
        assert_eq!(compare_versions(&a, &b), compare_versions(&b, &a).reverse());
        let text = format!("## 1.{a}\n- Removed `--{b}`\n## {b}\n{}", random.joined(SPLINTERS, 30));
        let from = random.pick(&["", "1", &a, &c]).to_owned();
        match upgrade::attempt(
            &[&text],
            UpgradeOptions::new().from(&from).to(random.pick(&["", &b])).uses(&text),
        ) {
            Ok(result) => {
                assert!(result.versions.windows(2).all(|pair| pair[0] != pair[1]), "{text:?}")
            }
            Err(error) => assert!(error.to_string().starts_with("option "), "{error}"),
        }
        release_notes(&text, Some(&from)).unwrap();
    }
}
