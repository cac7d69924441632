//! Each `changelog` fence in `tests/specs/` must give the `result` fence after it, however the file is saved.
//! `UPDATE_SPECS=1 cargo test --test specs` rewrites the results, for review with `git diff`.

mod common;

use changelens::parse;
use common::{FENCE, describe, describe_releases, fenced, spec_files};

#[test]
fn examples_give_their_results() {
    for (path, spec) in spec_files() {
        let (inputs, results) = (fenced(&spec, "changelog"), fenced(&spec, "result"));
        assert!(
            !inputs.is_empty() && inputs.len() == results.len(),
            "{} needs a result for each example",
            path.display()
        );
        let actual: Vec<_> = inputs.iter().map(|input| describe(&parse(input).unwrap(), input)).collect();
        if std::env::var_os("UPDATE_SPECS").is_some() {
            std::fs::write(&path, with_results(&spec, &actual)).unwrap();
            continue;
        }
        for (actual, expected) in actual.iter().zip(results) {
            assert!(actual == expected, "{}\n--- expected\n{expected}--- actual\n{actual}", path.display());
        }
    }
}

fn with_results(spec: &str, results: &[String]) -> String {
    let opener = format!("{FENCE}result\n");
    let mut parts = spec.split(&opener);
    let start = parts.next().unwrap().to_owned();
    parts
        .zip(results)
        .fold(start, |spec, (part, result)| spec + &opener + result + &part[part.find(FENCE).unwrap()..])
}

#[test]
fn examples_read_the_same_however_they_are_saved() {
    type Save = fn(&str) -> String;
    let ways: [(&str, Save); 11] = [
        ("CRLF", |text| text.replace('\n', "\r\n")),
        ("CR", |text| text.replace('\n', "\r")),
        ("BOM", |text| format!("\u{feff}{text}")),
        ("no-break spaces", |text| text.replace(' ', "\u{a0}")),
        ("zero-width spaces", |text| text.replace('#', "#\u{200b}").replace('@', "@\u{200b}")),
        ("colour codes", |text| text.replace("\n#", "\n\u{1b}[1;32m#")),
        ("no final newline", |text| text.trim_end().into()),
        ("trailing spaces", |text| text.replace('\n', "  \n")),
        ("blank lines on top", |text| format!("\n\n{text}")),
        ("front matter", |text| format!("---\ntitle: Notes\ntags:\n  - dial\n---\n\n{text}")),
        ("tabs after markers", |text| text.replace("\n- ", "\n-\t").replace("\n## ", "\n##\t")),
    ];
    for (path, spec) in spec_files() {
        for input in fenced(&spec, "changelog") {
            let clean = describe_releases(&parse(input).unwrap());
            for (name, save) in
                ways.iter().filter(|(name, _)| *name != "front matter" || !input.starts_with("---"))
            {
                let saved = describe_releases(&parse(&save(input)).unwrap());
                assert!(
                    saved == clean,
                    "{} with {name}\n--- clean\n{clean}--- saved\n{saved}",
                    path.display()
                );
            }
        }
    }
}
