//! Decides how much each note counts, and for which kinds.

use std::collections::BTreeMap;

use changelens::Kind::*;
use changelens::training::Feature;

use crate::corpus::{Note, Source};
use crate::kinds::Kinds;

/// Past this many notes, a project's say grows only with the square root of its size.
const LARGE_PROJECT: f32 = 400.0;
/// The part of a note's weight that goes to the kind that it states, where it was filed more loosely.
const STATED_SHARE: f32 = 0.25;

pub struct Example<'a> {
    pub features: &'a [Feature],
    pub source: Source,
    pub origin: &'a str,
    pub kinds: Kinds,
    pub weight: f32,
}

pub fn weigh<'a>(notes: &[&'a Note]) -> Vec<Example<'a>> {
    let mut sizes = BTreeMap::new();
    for note in notes {
        *sizes.entry((note.source, &note.origin)).or_insert(0.0f32) += 1.0;
    }
    let mut examples = Vec::new();
    for note in notes {
        let damping = (LARGE_PROJECT / sizes[&(note.source, &note.origin)]).sqrt().min(1.0);
        let weight = match note.source {
            Source::Projects => damping,
            // Commit subjects are terser than notes, and far more often chores.
            Source::Commits => 0.3 * damping,
            Source::Kubernetes | Source::Written => 2.0,
        };
        let (features, source, origin) = (&note.features, note.source, &note.origin);
        let example = |(kinds, share): (Kinds, f32)| Example {
            features,
            source,
            origin,
            kinds,
            weight: weight * share,
        };
        examples.extend(labels(note).into_iter().map(example));
    }
    examples
}

/// The note's labels, each with its share of the weight.
fn labels(note: &Note) -> Vec<(Kinds, f32)> {
    match (note.kinds, note.stated) {
        (Some(filed), Some(stated)) if note.source != Source::Written => {
            // Few projects have a heading for these two, so theirs are filed under any other.
            let is_loose =
                filed.contains(Change) || filed.contains(Chore) || matches!(stated, Dependency | Performance);
            let share = if is_loose { STATED_SHARE } else { 0.0 };
            vec![(filed, 1.0 - share), (Kinds::of(&[stated]), share)]
        }
        (Some(filed), _) => vec![(filed, 1.0)],
        // Filed under "Breaking changes" and nothing else.
        (None, Some(stated)) if note.breaking => vec![(Kinds::of(&[stated]), 0.5)],
        (None, None) if note.breaking => vec![(Kinds::of(&[Change, Removal, Deprecation, Dependency]), 0.5)],
        (None, _) => Vec::new(),
    }
}
