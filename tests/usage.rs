//! The lines of the user's files that notes affect.
//!
//! In `tests/usage/*.txt`, a case starts with `=== title | dependency` and a release's notes. `--> path` starts a
//! file, and `«` marks each line that must be found. No other line may be.

use std::collections::BTreeSet;

use changelens::{Options, RequirementType, SourceFile, Upgrade, UpgradeOptions, Urgency, upgrade};

fn check(notes: &str, dependency: &str, files: &[(&str, &str)]) -> Upgrade {
    let files: Vec<_> = files.iter().map(|&(path, text)| SourceFile { path, text }).collect();
    let options = UpgradeOptions::new().dependency(dependency).files(&files);
    upgrade(&[(&format!("## 2.0.0\n{notes}"), &Options::new())], &options).unwrap()
}

fn lines(result: &Upgrade) -> BTreeSet<String> {
    let places = result.entries.iter().flat_map(|change| &change.places);
    places.map(|place| format!("{}:{}", place.path, place.line)).collect()
}

struct Case<'a> {
    title: &'a str,
    dependency: &'a str,
    notes: &'a str,
    files: Vec<(&'a str, &'a str)>,
}

fn cases() -> impl Iterator<Item = Case<'static>> {
    let texts = [
        include_str!("usage/code.txt"),
        include_str!("usage/settings.txt"),
        include_str!("usage/wording.txt"),
    ];
    texts.into_iter().flat_map(|text| text.split("=== ").skip(1)).map(|case| {
        let mut parts = case.split("--> ").map(|part| part.split_once('\n').unwrap());
        let (heading, notes) = parts.next().unwrap();
        let (title, dependency) = heading.split_once('|').unwrap();
        Case { title, dependency, notes, files: parts.collect() }
    })
}

fn assert_cases(save: impl Fn(&str) -> String) {
    let mut faults = Vec::new();
    for Case { title, dependency, notes, files } in cases() {
        let mut expected = BTreeSet::new();
        for (path, text) in &files {
            let marked = (1..).zip(text.lines()).filter(|(_, line)| line.ends_with('«'));
            expected.extend(marked.map(|(line, _)| format!("{path}:{line}")));
        }
        let texts: Vec<_> = files.iter().map(|(_, text)| save(&text.replace(" «", ""))).collect();
        let files: Vec<_> =
            files.iter().zip(&texts).map(|((path, _), text)| (*path, text.as_str())).collect();
        let found = lines(&check(&save(notes).replace('\u{feff}', ""), dependency, &files));
        if found != expected {
            let (missed, extra) = (expected.difference(&found), found.difference(&expected));
            faults.push(format!(
                "{title}: missed {:?}, extra {:?}",
                Vec::from_iter(missed),
                Vec::from_iter(extra)
            ));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn finds_the_marked_lines() {
    assert_cases(str::to_owned);
}

#[test]
fn finds_them_in_files_that_were_saved_on_windows() {
    assert_cases(|text| format!("\u{feff}{}", text.replace('\n', "\r\n")));
}

#[test]
fn a_removal_of_deprecated_code_takes_the_names_of_earlier_deprecations() {
    let files = [SourceFile { path: "a.py", text: "import widget\nwidget.old_turn()" }];
    let options = UpgradeOptions::new().from("1.1.0").dependency("widget").files(&files);
    for (note, count) in
        [("Remove previously deprecated code", 1), ("Remove the deprecated cache options", 0)]
    {
        let notes = format!("## 2.0.0\n- {note}\n## 1.1.0\n- Deprecate `old_turn()`");
        assert_eq!(lines(&upgrade(&[(&notes, &Options::new())], &options).unwrap()).len(), count, "{note}");
    }
}

#[test]
fn counts_lines_that_end_in_carriage_returns() {
    let result = check("- Removed `--knob`", "widget", &[("a.sh", "set -e\rwidget --knob\r")]);
    assert_eq!(Vec::from_iter(lines(&result)), ["a.sh:2"]);
}

#[test]
fn reads_any_piece_of_any_file_as_any_language() {
    let paths =
        ["a.js", "a.py", "a.rs", "a.go", "a.rb", "a.java", "a.php", "a.tf", "a.json", "a.yml", "a.toml", "a"];
    for Case { dependency, notes, files, .. } in cases() {
        let text = files[0].1;
        let cuts = text.char_indices().step_by(23).map(|(cut, _)| text.split_at(cut));
        let pieces: Vec<_> = cuts.flat_map(<[&str; 2]>::from).collect();
        let files: Vec<_> = pieces.iter().flat_map(|piece| paths.map(|path| (path, *piece))).collect();
        let result = check(notes, dependency, &files);
        let mut places = result.entries.iter().flat_map(|change| &change.places);
        assert!(places.all(|place| (1..=text.lines().count()).contains(&place.line)));
    }
}

#[test]
fn deep_nesting_hides_nothing_after_it() {
    for (open, close) in
        [("(", ")"), ("[", "]"), ("f({a:", "})"), ("`${", "}`"), ("a=", ""), ("function f(){", "}")]
    {
        let nest = open.repeat(20_000) + "1" + &close.repeat(20_000);
        let text = format!("import w from 'widget';\n{nest};\nw.turnAll();");
        assert_eq!(
            Vec::from_iter(lines(&check("- Removed `turnAll()`", "widget", &[("a.js", &text)]))),
            ["a.js:3"],
            "{open}"
        );
    }
}

#[test]
fn with_files_only_places_touch_and_rank_first() {
    let notes = "- Added the `--dial` flag\n- feat!: think differently\n- Removed the `--knob` flag";
    let result = check(notes, "", &[("b.sh", "run --dial\nrun --knob"), ("a.txt", "--knob")]);
    let first = &result.entries[0];
    let places: Vec<_> = first.places.iter().map(|place| (&*place.name, &*place.path, place.line)).collect();
    assert_eq!(places, [("--knob", "a.txt", 1), ("--knob", "b.sh", 2)]);
    assert_eq!((first.urgency, &first.touches[..]), (Urgency::Touches, &["--knob".to_owned()][..]));
    assert!(result.entries[1..].iter().all(|change| change.touches.is_empty()));
    let used: Vec<_> =
        result.subjects.iter().filter(|subject| subject.used).map(|subject| &subject.name).collect();
    assert_eq!(used, ["--knob"]);
    let checked = result.checked.unwrap();
    assert_eq!((checked.files, checked.plain_files, checked.unchecked_notes), (2, 1, 1));
    assert_eq!(check(notes, "", &[]).checked, None);
}

#[test]
fn a_plain_text_gives_places_with_no_path() {
    let options = UpgradeOptions::new().uses("# --knob\nrun --knob");
    let result = upgrade(&[("## 2.0.0\n- Removed the `--knob` flag", &Options::new())], &options).unwrap();
    assert_eq!(Vec::from_iter(lines(&result)), [":2"]);
}

#[test]
fn says_when_it_lists_only_some_lines() {
    let result = check("- Removed the `--knob` flag", "", &[("a.sh", &"run --knob\n".repeat(1500))]);
    assert_eq!(result.entries[0].places.len(), 1000);
    assert!(result.diagnostics.iter().any(|warning| warning.diagnostic.code == "many-places"));
}

#[test]
fn says_when_too_many_notes_share_a_name() {
    let notes: String = (0..600).map(|note| format!("- Removed `Dial{note}.turnAll()`\n")).collect();
    let is_partial = |uses: usize| {
        let result = check(&notes, "widget", &[("a.js", &"console.turnAll();\n".repeat(uses))]);
        result.diagnostics.iter().any(|warning| warning.diagnostic.code == "many-notes")
    };
    assert!(!is_partial(10));
    assert!(is_partial(2100));
}

#[test]
fn searches_a_very_large_file_as_plain_text() {
    let text = format!("{}\n", "-".repeat(999)).repeat(5000) + "run --knob";
    let result = check("- Removed the `--knob` flag", "", &[("a.sh", &text)]);
    assert_eq!(Vec::from_iter(lines(&result)), ["a.sh:5001"]);
    assert_eq!(result.checked.unwrap().plain_files, 1);
}

#[test]
fn lists_the_latest_demand_for_each_runtime() {
    let notes = "- Faster dials. Node.js 20 or later is now required.\n- Drop support for Node 18\n\
                 - This package is now ESM only\n- Add support for Python 3.13\n\
                 - The alpha turbo mode now requires kernel 5.13 or later\n\
                 ## 1.5.0\n- Require Node.js 18\n- Drop support for Python 3.8\n- Bump the MSRV to 1.70";
    let mut requirements = check(notes, "", &[]).requirements;
    requirements.sort_by(|a, b| a.name.cmp(&b.name));
    let found: Vec<_> = requirements
        .iter()
        .map(|one| (&*one.name, one.minimum.as_deref(), one.version.as_deref().unwrap()))
        .collect();
    let expected = [
        ("ESM", None, "2.0.0"),
        ("Node.js", Some("20"), "2.0.0"),
        ("Python", None, "1.5.0"),
        ("Rust", Some("1.70"), "1.5.0"),
    ];
    assert_eq!(found, expected);
    assert_eq!(requirements[0].requirement_type, RequirementType::EsmOnly);
    assert_eq!(requirements[1].text, "Node.js 20 or later is now required.");
}

#[test]
fn folds_a_guide_with_the_note_of_the_same_change() {
    let changelog = "## 2.0.0\n- Removed `Dial.oldTurn()` (#7)\n- Removed `Dial.oldRead()`";
    let guide = "- `Dial.oldTurn()` has been removed, because it jammed. Use `Dial.turn()` instead.\n- `Knob` has been removed.";
    let sources = [(changelog, &Options::new()), (guide, &Options::new().version("2.0.0").unwrap())];
    let result = upgrade(&sources, &UpgradeOptions::new()).unwrap();
    assert_eq!(result.entries.len(), 3);
    let folded = result.entries.iter().find(|change| change.entry.text.contains("oldTurn")).unwrap();
    assert_eq!((folded.source, &*folded.entry.refs[0].id), (1, "7"));
}
