//! Cross-validation: each project and Kubernetes release is scored by weights that never saw it.

use std::collections::BTreeSet;
use std::thread;

use changelens::training::{Input, Scores, Table};

use crate::corpus::{Note, Source, group_sizes};
use crate::fit;

const FOLDS: usize = 5;
/// A project's ordinary and breaking notes count as at most so many, so that figures are a typical project's.
const PROJECT_SIZE: [f32; 2] = [200.0, 60.0];

pub struct Fold<'a> {
    pub table: Table,
    /// Projects, and Kubernetes releases.
    left_out: BTreeSet<&'a str>,
}

/// A note, and what the fold that left it out makes of it.
pub struct Trial<'a> {
    pub note: &'a Note,
    pub table: &'a Table,
    pub scores: Scores,
    /// How much it counts towards figures about kinds, and about breaking.
    pub kind_weight: f32,
    pub breaking_weight: f32,
}

fn origin(note: &Note) -> &str {
    if note.source == Source::Kubernetes { &note.release } else { &note.project }
}

fn is_judged(note: &&Note) -> bool {
    !matches!(note.source, Source::Commits | Source::Written)
}

pub fn train(notes: &[Note]) -> Vec<Fold<'_>> {
    let origins: BTreeSet<_> =
        notes.iter().filter(is_judged).map(|note| (note.source, origin(note))).collect();
    let fold = |index| {
        let left_out: BTreeSet<_> =
            origins.iter().skip(index).step_by(FOLDS).map(|&(_, origin)| origin).collect();
        let kept: Vec<_> = notes.iter().filter(|note| !left_out.contains(origin(note))).collect();
        Fold { table: fit::train(&kept), left_out }
    };
    thread::scope(|scope| {
        let threads: Vec<_> = (0..FOLDS).map(|index| scope.spawn(move || fold(index))).collect();
        threads.into_iter().map(|thread| thread.join().expect("a fold failed")).collect()
    })
}

/// The weights that never saw this project or Kubernetes release.
pub fn table_without<'a>(folds: &'a [Fold<'_>], origin: &str) -> Option<&'a Table> {
    folds.iter().find(|fold| fold.left_out.contains(origin)).map(|fold| &fold.table)
}

pub fn score(table: &Table, input: &Input) -> Scores {
    Scores::new(table.sum(&input.features), input.allowed)
}

pub fn trials<'a>(notes: &'a [Note], folds: &'a [Fold<'_>]) -> Vec<Trial<'a>> {
    let notes: Vec<_> = notes.iter().filter(is_judged).collect();
    let with_kind = group_sizes(&notes, |note| (origin(note), note.kinds.is_empty()));
    let alike = group_sizes(&notes, |note| (origin(note), note.breaking));
    let trial = |(index, note): (usize, &'a Note)| {
        let table = table_without(folds, origin(note))?;
        let weight = |size: f32, is_breaking| (PROJECT_SIZE[usize::from(is_breaking)] / size).min(1.0);
        Some(Trial {
            note,
            table,
            scores: score(table, &note.input),
            kind_weight: if note.kinds.is_empty() { 0.0 } else { weight(with_kind[index], false) },
            breaking_weight: note.breaking.map_or(0.0, |is_breaking| weight(alike[index], is_breaking)),
        })
    };
    notes.into_iter().enumerate().filter_map(trial).collect()
}
