//! Fits the kinds' weights, and keeps the features that matter most.

use std::collections::{BTreeMap, BTreeSet};

use changelens::training::{BUCKETS, KINDS, ROWS, bucket_of};

use crate::corpus::Source;
use crate::examples::Example;
use crate::optimise::{self, index_features, minimise};

/// The L2 penalty on every weight.
const PENALTY: f32 = 2.0;
/// A further penalty, divided by the number of projects that use the feature.
const JARGON_PENALTY: f32 = 20.0;
/// Holds all but the commonest features still while the model settles on the overall mix of kinds.
const SETTLING_PENALTY: f32 = 2000.0;
/// Holds a feature still altogether.
const HOLDING_PENALTY: f32 = 1e7;

type Row = [f32; KINDS.len()];
type Indexed = optimise::Indexed<{ KINDS.len() }>;

/// The chosen keys, in order, and their weights. `round` gives the nearest weight that can be stored.
pub fn train(examples: &[Example<'_>], round: fn(f32) -> f32) -> (Vec<u32>, Vec<Row>) {
    let breadths = breadths(examples);
    let candidates: Vec<u32> = breadths.keys().copied().collect();
    let rough = fit_apart_from_habits(examples, &candidates, &breadths, 40);
    let keys = select(&candidates, &index(examples, &candidates), &rough);
    let rows = fit_apart_from_habits(examples, &keys, &breadths, 120);

    // Commits have another mix of kinds than changelogs do.
    let notes = examples.iter().filter(|example| example.source != Source::Commits);
    let rows = settle(&index(notes, &keys), rows, round);
    (keys, rows)
}

/// Rounding a feature that most notes have would shift every confidence. So the commonest are rounded in
/// batches and held there, while the rest make up for the error.
fn settle(examples: &[Indexed], mut start: Vec<Row>, round: fn(f32) -> f32) -> Vec<Row> {
    let usage = usage(examples, start.len());
    let commonest = ranked(&usage);
    let mut penalties = vec![SETTLING_PENALTY; start.len()];
    let mut rows = minimise(examples, &start, &penalties, 40);
    for held in [2, 8, 32, 128] {
        for &feature in commonest.iter().take(held) {
            (start[feature], penalties[feature]) = (rows[feature].map(round), HOLDING_PENALTY);
        }
        rows = minimise(examples, &start, &penalties, 40);
    }
    rows
}

/// How much of the examples' input each feature makes up.
fn usage(examples: &[Indexed], features: usize) -> Vec<f32> {
    let mut usage = vec![0.0; features];
    for example in examples {
        for &(feature, value) in &example.features {
            usage[feature as usize] += example.weight * value * value;
        }
    }
    usage
}

/// The indices of `values`, that of the greatest first.
fn ranked(values: &[f32]) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..values.len()).collect();
    indices.sort_by(|&a, &b| values[b].total_cmp(&values[a]));
    indices
}

/// Each project gets a bias of its own, which is then thrown away. It soaks up the project's filing
/// habits, such as having no heading for documentation, which its words would otherwise be blamed for.
fn fit_apart_from_habits(
    examples: &[Example<'_>],
    keys: &[u32],
    breadths: &BTreeMap<u32, usize>,
    steps: i32,
) -> Vec<Row> {
    let mut indexed = index(examples, keys);
    let mut biases = BTreeMap::new();
    for (example, indexed) in examples.iter().zip(&mut indexed) {
        if !matches!(example.source, Source::Kubernetes | Source::Written) {
            let next = keys.len() + biases.len();
            let bias = *biases.entry((example.source, example.origin)).or_insert(next);
            indexed.features.push((bias as u32, 2.0));
        }
    }

    let mut penalties: Vec<f32> =
        keys.iter().map(|key| PENALTY + JARGON_PENALTY / breadths[key] as f32).collect();
    penalties.resize(keys.len() + biases.len(), PENALTY);
    let mut rows = minimise(&indexed, &vec![Row::default(); penalties.len()], &penalties, steps);
    rows.truncate(keys.len());
    rows
}

/// How many projects use each feature that is not too rare. One project's jargon says little about another.
fn breadths(examples: &[Example<'_>]) -> BTreeMap<u32, usize> {
    let mut users = BTreeMap::<u32, (usize, BTreeSet<&str>)>::new();
    for example in examples {
        let project = if example.source == Source::Kubernetes { "kubernetes" } else { example.origin };
        for feature in example.features {
            let (uses, projects) = users.entry(feature.key).or_default();
            *uses += 1;
            projects.insert(project);
        }
    }
    let common = users.into_iter().filter(|(_, (uses, projects))| {
        *uses >= 4 && (projects.len() >= 3 || projects.contains("kubernetes") && *uses >= 12)
    });
    common.map(|(key, (_, projects))| (key, projects.len())).collect()
}

fn index<'a>(examples: impl IntoIterator<Item = &'a Example<'a>>, keys: &[u32]) -> Vec<Indexed> {
    let index = |example: &Example<'_>| Indexed {
        features: index_features(example.features, keys),
        allowed: KINDS.map(|kind| example.kinds.contains(kind)),
        weight: example.weight,
    };
    examples.into_iter().map(index).collect()
}

/// The keys that move the scores most and have room in the table, in order.
fn select(keys: &[u32], examples: &[Indexed], rows: &[Row]) -> Vec<u32> {
    let mut worth = usage(examples, keys.len());
    for (worth, row) in worth.iter_mut().zip(rows) {
        *worth = worth.sqrt() * row.iter().map(|weight| weight * weight).sum::<f32>();
    }
    let mut filled = [0; BUCKETS];
    let has_room = |key: &u32| {
        filled[bucket_of(*key)] += 1;
        filled[bucket_of(*key)] <= ROWS
    };
    let mut kept: Vec<u32> = ranked(&worth).into_iter().map(|index| keys[index]).filter(has_room).collect();
    kept.sort_unstable();
    kept
}
