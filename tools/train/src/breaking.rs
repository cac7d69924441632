//! Fits the score that finds breaking changes which no rule words.

use std::collections::BTreeMap;

use changelens::Kind::{Change, Removal};

use crate::corpus::{Note, Source};
use crate::kinds::Kinds;
use crate::optimise::{Indexed, index_features, minimise};

/// The log-odds from which a note is flagged: the lowest of those that `--validate` compares at which under a
/// tenth of ordinary left-out notes are, in a mix of one Kubernetes note to five others.
pub const THRESHOLD: f32 = -0.5;
/// The L2 penalty on a feature's weights. It is high, as there are under a thousand breaking notes.
const PENALTY: f32 = 16.0;
const PROJECT_PENALTY: f32 = 2.0;
/// How many ordinary notes a breaking one counts as.
const BREAKING_WEIGHT: f32 = 4.0;
/// Past so many ordinary and breaking notes, a project's say grows only with the square root of the number.
const LARGE_PROJECT: [f32; 2] = [400.0, 50.0];
/// Where a project never marks a note as breaking, this share of its plain changes is taken to be.
const UNMARKED_SHARE: f32 = 0.3;

/// Each key's addition to the log-odds that a note is breaking.
pub fn fit(notes: &[&Note], keys: &[u32]) -> Vec<f32> {
    // Removals that nobody filed as breaking count neither way.
    let notes = notes.iter().filter(|note| {
        matches!(note.source, Source::Projects | Source::Kubernetes)
            && (note.breaking || note.kinds != Some(Kinds::of(&[Removal])))
    });
    // How readily a project calls a change breaking is fitted as a bias of its own, and thrown away.
    let mut projects = BTreeMap::new();
    for note in notes.clone() {
        let bias = keys.len() + projects.len();
        projects.entry(project(note)).or_insert((bias, [0.0f32; 2])).1[usize::from(note.breaking)] += 1.0;
    }
    let mut examples = Vec::new();
    for note in notes {
        let ((bias, counts), class) = (projects[project(note)], usize::from(note.breaking));
        let weight = (LARGE_PROJECT[class] / counts[class]).sqrt().min(1.0);
        let shares = if note.breaking {
            [0.0, BREAKING_WEIGHT]
        } else if counts[1] == 0.0 && note.kinds == Some(Kinds::of(&[Change])) {
            [1.0 - UNMARKED_SHARE, UNMARKED_SHARE]
        } else {
            [1.0, 0.0]
        };
        for (class, share) in shares.into_iter().enumerate().filter(|&(_, share)| share > 0.0) {
            let mut features = index_features(&note.features, keys);
            features.push((bias as u32, 1.0));
            examples.push(Indexed { features, allowed: [class == 0, class == 1], weight: weight * share });
        }
    }
    let mut penalties = vec![PENALTY; keys.len()];
    penalties.resize(keys.len() + projects.len(), PROJECT_PENALTY);
    let rows = minimise(&examples, &vec![[0.0; 2]; penalties.len()], &penalties, 80);
    rows[..keys.len()].iter().map(|[ordinary, breaking]| breaking - ordinary).collect()
}

fn project(note: &Note) -> &str {
    if note.source == Source::Kubernetes { "kubernetes" } else { &note.origin }
}
