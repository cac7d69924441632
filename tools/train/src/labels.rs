//! Decides what each note teaches, and how much it counts.

use changelens::Kind::{self, *};

use crate::corpus::{Note, Source, group_sizes};

/// Past this many notes, a project's say grows only with the square root of its size.
const LARGE_PROJECT: f32 = 400.0;
/// The same, for its breaking notes.
const MANY_BREAKING: f32 = 60.0;
/// The part of a note's weight that goes to the kind that it states, where it was filed more loosely.
const STATED_SHARE: f32 = 0.25;

pub struct Label<'a, T> {
    pub note: &'a Note,
    pub value: T,
    pub weight: f32,
}

fn damping(size: f32, large: f32) -> f32 {
    (large / size).sqrt().min(1.0)
}

pub fn kind_labels<'a>(notes: &[&'a Note]) -> Vec<Label<'a, Vec<Kind>>> {
    let sizes = group_sizes(notes, |note| (note.source, &note.project));
    let mut labels = Vec::new();
    for (&note, size) in notes.iter().zip(sizes) {
        let weight = match note.source {
            Source::Wide | Source::Projects => damping(size, LARGE_PROJECT),
            // Commit subjects are terser than notes, and far more often chores.
            Source::Commits => 0.3 * damping(size, LARGE_PROJECT),
            Source::Kubernetes => 1.5,
            Source::Written => 2.0,
        };
        let label = |(value, share): (_, f32)| Label { note, value, weight: weight * share };
        labels.extend(kind_shares(note).into_iter().map(label));
    }
    labels
}

/// The sets of kinds that the note teaches, each with its share of the weight.
fn kind_shares(note: &Note) -> Vec<(Vec<Kind>, f32)> {
    let filed = note.kinds.clone();
    match note.input.stated {
        // Filed under "Breaking changes" and nothing else.
        stated if filed.is_empty() && note.breaking == Some(true) => {
            vec![(stated.map_or(vec![Change, Removal, Deprecation, Dependency], |kind| vec![kind]), 0.3)]
        }
        _ if filed.is_empty() => Vec::new(),
        Some(stated)
            if note.source != Source::Written && (filed.contains(&Change) || filed.contains(&Chore)) =>
        {
            vec![(filed, 1.0 - STATED_SHARE), (vec![stated], STATED_SHARE)]
        }
        _ => vec![(filed, 1.0)],
    }
}

pub fn breaking_labels<'a>(notes: &[&'a Note]) -> Vec<Label<'a, bool>> {
    let sizes = group_sizes(notes, |note| (note.source, &note.project, note.breaking));
    let label = |(&note, size): (&&'a Note, f32)| {
        let value = note.breaking == Some(true);
        let is_benign =
            matches!(note.kinds[..], [Fix | Feature | Docs | Performance | Deprecation | Security]);
        let trust = match (note.source, note.breaking) {
            (_, Some(true)) => 2.0,
            (Source::Wide, Some(false)) => 1.0,
            (Source::Kubernetes, _) => 1.5,
            // Where breaks go unmarked, a change or a removal may well be one, but a fix seldom is.
            (Source::Wide, None) if is_benign && !note.input.is_ruled_breaking() => 0.4,
            (Source::Projects, _) if is_benign || note.kinds == [Chore] => 0.6,
            (Source::Commits, _) => 0.2,
            _ => return None,
        };
        let weight = trust * damping(size, if value { MANY_BREAKING } else { LARGE_PROJECT });
        Some(Label { note, value, weight })
    };
    notes.iter().zip(sizes).filter_map(label).collect()
}
