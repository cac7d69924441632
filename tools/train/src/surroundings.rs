//! Measures what a note's release and section say about breakage, beyond its wording.

use std::collections::BTreeMap;
use std::path::Path;

use changelens::training::{self, Calibration, Step, shift};
use changelens::{Basis, Breaking, Kind};

use crate::Result;
use crate::corpus::read;
use crate::folds::{Fold, score, table_without};
use crate::optimise::{binary, minimise_binary};

/// A file with fewer marked notes may not mark them all.
const FEWEST_MARKED: usize = 10;
/// A file counts as at most so many notes.
const FILE_SIZE: f32 = 400.0;

/// A note in its changelog, with the log-odds of breaking that its wording gives.
#[derive(Clone, Copy)]
struct Placed {
    wording: f32,
    step: Option<Step>,
    kind: Option<Kind>,
    is_breaking: bool,
    weight: f32,
}

pub fn report(corpus: &Path, folds: &[Fold<'_>], calibration: &Calibration) -> Result<()> {
    let files = read_files(corpus, folds, calibration)?;
    let all = marked(&files, |_| true);
    // A "Breaking changes" heading names no kind, so kinds show only in files that mark notes one by one.
    let filed = marked(&files, |note| note.kind.is_some());
    println!("\nSurroundings");
    report_shifts(&all, |note| format!("{:?}", note.step));
    report_shifts(&filed, |note| format!("{:?}", note.kind));
    println!(
        "  found with 95% of the others unflagged, of {} notes: {:.3} by wording, {:.3} with the version",
        all.len(),
        found(&all, |note| note.wording),
        found(&all, |note| note.wording + shift(note.step, None)),
    );
    println!(
        "  the same, of {} with a declared kind: {:.3} by wording, {:.3} with the kind",
        filed.len(),
        found(&filed, |note| note.wording),
        found(&filed, |note| note.wording + shift(None, note.kind)),
    );
    Ok(())
}

fn read_files(corpus: &Path, folds: &[Fold<'_>], calibration: &Calibration) -> Result<Vec<Vec<Placed>>> {
    let mut files = Vec::new();
    for line in read(&corpus.join("wide/SOURCES.tsv"))?.lines() {
        let [file, "train", project, ..] = line.split('\t').collect::<Vec<_>>()[..] else { continue };
        let Some(table) = table_without(folds, project) else { continue };
        let mut notes = Vec::new();
        for release in changelens::parse(&read(&corpus.join(file))?)?.releases {
            let step = release.version.as_deref().and_then(Step::of);
            notes.extend(release.entries.iter().map(|entry| {
                let (filed, scores) = (&entry.classification, score(table, &training::read(&entry.text)));
                let is_breaking = filed.breaking == Some(Breaking::Declared);
                let under_breaking =
                    entry.section.iter().any(|title| filed.breaking_evidence.as_ref() == Some(title));
                Placed {
                    wording: calibration.breaking_slope * scores.breaking + calibration.breaking_offset,
                    step,
                    kind: (filed.basis != Basis::Wording && !(is_breaking && under_breaking))
                        .then_some(filed.kind),
                    is_breaking,
                    weight: 1.0,
                }
            }));
        }
        files.push(notes);
    }
    Ok(files)
}

/// The notes that pass `test`, from the files in which enough of those are marked as breaking.
fn marked(files: &[Vec<Placed>], test: fn(&&Placed) -> bool) -> Vec<Placed> {
    let mut notes = Vec::new();
    for file in files.iter().map(|file| file.iter().filter(test)) {
        if file.clone().filter(|note| note.is_breaking).count() >= FEWEST_MARKED {
            let weight = (FILE_SIZE / file.clone().count() as f32).min(1.0);
            notes.extend(file.map(|&note| Placed { weight, ..note }));
        }
    }
    notes
}

/// Prints what each group adds to the log-odds, against all the notes.
fn report_shifts(notes: &[Placed], group: fn(&Placed) -> String) {
    let offset = |notes: &[Placed]| {
        let example = |note: &Placed| binary(vec![(0, 1.0)], note.wording, note.is_breaking, note.weight);
        minimise_binary(&notes.iter().map(example).collect::<Vec<_>>(), &[0.0], 20)[0]
    };
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for &note in notes {
        groups.entry(group(&note)).or_default().push(note);
    }
    let overall = offset(notes);
    for (name, group) in groups {
        println!("  {name:18} {:5} notes, shift {:.1}", group.len(), offset(&group) - overall);
    }
}

/// The share of breaking notes that `score` puts above all but a twentieth of the others.
fn found(notes: &[Placed], score: fn(&Placed) -> f32) -> f32 {
    let total = |is_breaking| {
        notes.iter().filter(|it| it.is_breaking == is_breaking).map(|it| it.weight).sum::<f32>()
    };
    let mut ranked = notes.to_vec();
    ranked.sort_by(|a, b| score(b).total_cmp(&score(a)));
    let (mut allowance, mut found) = (total(false) / 20.0, 0.0);
    for note in ranked {
        if !note.is_breaking {
            allowance -= note.weight;
        } else if allowance >= 0.0 {
            found += note.weight;
        }
    }
    found / total(true)
}
