//! Seeded texts, made by shuffling and damaging the specs' examples.

#[expect(dead_code, reason = "only the examples are needed here")]
mod common;
mod invariants;
mod random;

use changelens::parse;
use random::Random;

const SPLINTERS: &[&str] = &[
    "`",
    "```",
    "*",
    "**",
    "_",
    "[",
    "]",
    "](",
    "(",
    ")",
    "<!--",
    "-->",
    "<",
    "#",
    "@",
    ":",
    "|",
    "\\",
    "\t",
    "\n",
    "\n\n",
    "    ",
    "- ",
    "é",
    "変更",
    "🎉",
    "\u{a0}",
    "\u{200b}",
    "\u{feff}",
    "\r",
    "\0",
    "1.2.3",
    "2024-01-02",
    "&#39;",
];

fn damaged_texts(count: usize) -> Vec<String> {
    let specs = common::spec_files();
    let examples = specs.iter().flat_map(|(_, spec)| common::fenced(spec, "changelog"));
    let lines: Vec<&str> = examples.flat_map(str::lines).collect();
    let mut random = Random(7);
    let mut text = || {
        let mut text = String::new();
        for _ in 0..=random.below(6) {
            let start = random.below(lines.len());
            text += &(lines[start..lines.len().min(start + 1 + random.below(8))].join("\n") + "\n");
        }
        for _ in 0..random.below(6) {
            let at = random.below(text.len() + 1);
            if text.is_char_boundary(at) {
                text.insert_str(at, random.pick(SPLINTERS));
            }
        }
        text
    };
    (0..count).map(|_| text()).collect()
}

/// Runs `check` on each text, and shows the one that fails.
fn for_each(texts: Vec<String>, check: fn(&str)) {
    for text in texts {
        assert!(std::panic::catch_unwind(|| check(&text)).is_ok(), "failed on {text:?}");
    }
}

#[test]
fn spans_are_ordered_in_bounds_and_on_character_boundaries() {
    for_each(damaged_texts(3000), |text| drop(invariants::check(text)));
}

#[test]
fn texts_that_the_fuzzer_found() {
    let texts = ["- dial#1-b turns"];
    for_each(texts.map(String::from).into(), |text| {
        invariants::check(text);
        invariants::check_line_ends(text);
    });
}

#[test]
fn line_ends_change_nothing() {
    for_each(damaged_texts(600), invariants::check_line_ends);
}

#[test]
fn every_bullet_is_in_an_entry_or_listed_as_skipped() {
    const NOTE: &str = "- Oiled the spring of the dial";
    let mut random = Random(11);
    let with_notes = |text: String| {
        let lines = text
            .lines()
            .map(|line| if random.below(3) == 0 { format!("{line}\n{NOTE}\n") } else { format!("{line}\n") });
        lines.collect()
    };
    for_each(damaged_texts(2000).into_iter().map(with_notes).collect(), |text| {
        let changelog = parse(text).unwrap();
        for (start, _) in text.match_indices(NOTE) {
            let mut entries =
                changelog.releases.iter().flat_map(|release| &release.entries).map(|entry| entry.span);
            let is_skipped = changelog.skipped.iter().any(|skipped| skipped.span.range().contains(&start));
            let in_intro = changelog
                .releases
                .iter()
                .any(|release| release.span.range().contains(&start) && release.intro.contains(&NOTE[2..]));
            assert!(
                entries.any(|span| span.range().contains(&start)) || is_skipped || in_intro,
                "lost the bullet at {start}"
            );
        }
    });
}
