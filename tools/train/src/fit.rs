//! Fits the weights, keeps the features that matter most, and quantises them.
//!
//! Nothing here is random, and the arithmetic is IEEE 754's exact operations in a fixed order, so every
//! machine gets the same bytes.

use std::array;
use std::collections::{BTreeMap, BTreeSet};

use changelens::training::{BUCKETS, FULL, KINDS, ROWS, Table, WEIGHT_SCALE, bucket_of, exp};

use crate::corpus::Source;
use crate::examples::Example;

/// The L2 penalty on every weight.
const PENALTY: f32 = 2.0;
/// A further penalty, divided by the number of projects that use the feature.
const JARGON_PENALTY: f32 = 20.0;
/// Holds all but the commonest features still while the model settles on the overall mix of kinds.
const SETTLING_PENALTY: f32 = 2000.0;
/// Scales the weights down, since a model is surer of its own projects than it should be of others.
const CALIBRATION: f32 = 0.9;

type Row = [f32; KINDS.len()];

/// An example whose features are indices into the list of keys.
struct Indexed {
    features: Vec<(u32, f32)>,
    allowed: [bool; KINDS.len()],
    weight: f32,
}

pub fn train(examples: &[Example<'_>]) -> Table {
    let breadths = breadths(examples);
    let candidates: Vec<u32> = breadths.keys().copied().collect();
    let rough = fit_apart_from_habits(examples, &candidates, &breadths, 40);
    let keys = select(&candidates, &index(examples, &candidates), &rough);
    let rows = fit_apart_from_habits(examples, &keys, &breadths, 120);

    // Commits have another mix of kinds than changelogs do.
    let notes = examples.iter().filter(|example| example.source != Source::Commits);
    let rows = minimise(&index(notes, &keys), &rows, &vec![SETTLING_PENALTY; keys.len()], 40);

    let quantise = |weight: f32| (weight * CALIBRATION * WEIGHT_SCALE).round() as i8;
    Table::new(keys.into_iter().zip(rows).map(|(key, row)| (key, row.map(quantise))))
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
        features: (example.features.iter())
            .filter_map(|feature| {
                let index = keys.binary_search(&feature.key).ok()?;
                Some((index as u32, f32::from(feature.strength) / f32::from(FULL)))
            })
            .collect(),
        allowed: KINDS.map(|kind| example.kinds.contains(kind)),
        weight: example.weight,
    };
    examples.into_iter().map(index).collect()
}

/// The keys that move the scores most and have room in the table, in order.
fn select(keys: &[u32], examples: &[Indexed], rows: &[Row]) -> Vec<u32> {
    let mut worth = vec![0.0f32; keys.len()];
    for example in examples {
        for &(feature, value) in &example.features {
            worth[feature as usize] += example.weight * value * value;
        }
    }
    for (worth, row) in worth.iter_mut().zip(rows) {
        *worth = worth.sqrt() * row.iter().map(|weight| weight * weight).sum::<f32>();
    }
    let mut ranked: Vec<usize> = (0..keys.len()).collect();
    ranked.sort_by(|&a, &b| worth[b].total_cmp(&worth[a]));
    let mut filled = [0; BUCKETS];
    let has_room = |key: &u32| {
        filled[bucket_of(*key)] += 1;
        filled[bucket_of(*key)] <= ROWS
    };
    let mut kept: Vec<u32> = ranked.into_iter().map(|index| keys[index]).filter(has_room).collect();
    kept.sort_unstable();
    kept
}

/// Minimises the log loss, plus a penalty on the squared distance from `start`, by full-batch Adam.
fn minimise(examples: &[Indexed], start: &[Row], penalties: &[f32], steps: i32) -> Vec<Row> {
    let mut rows = start.to_vec();
    let mut mean = vec![Row::default(); rows.len()];
    let mut variance = mean.clone();
    let (mut mean_bias, mut variance_bias) = (1.0, 1.0);
    for step in 0..steps {
        let mut gradient: Vec<Row> = rows
            .iter()
            .zip(start)
            .zip(penalties)
            .map(|((row, start), penalty)| array::from_fn(|kind| (row[kind] - start[kind]) * penalty))
            .collect();
        for example in examples {
            add_gradient(example, &rows, &mut gradient);
        }
        (mean_bias, variance_bias) = (mean_bias * 0.8, variance_bias * 0.95);
        let rate = 0.1 * (steps - step) as f32 / steps as f32;
        let [rows, mean, variance] =
            [&mut rows, &mut mean, &mut variance].map(|rows| rows.as_flattened_mut());
        for (index, &slope) in gradient.as_flattened().iter().enumerate() {
            mean[index] = 0.8 * mean[index] + 0.2 * slope;
            variance[index] = 0.95 * variance[index] + 0.05 * slope * slope;
            let spread = (variance[index] / (1.0 - variance_bias)).sqrt() + 1e-3;
            rows[index] -= rate * mean[index] / (1.0 - mean_bias) / spread;
        }
    }
    rows
}

/// The loss is minus the log of the chance of any allowed kind.
fn add_gradient(example: &Indexed, rows: &[Row], gradient: &mut [Row]) {
    let mut scores = Row::default();
    for &(feature, value) in &example.features {
        add_scaled(&mut scores, &rows[feature as usize], value);
    }
    let top = scores.into_iter().fold(f32::MIN, f32::max);
    let odds = scores.map(|score| exp(score - top));
    let allowed: Row = array::from_fn(|kind| if example.allowed[kind] { odds[kind] } else { 0.0 });
    let (total, allowed_total) = (odds.iter().sum::<f32>(), allowed.iter().sum::<f32>());
    let slope: Row = array::from_fn(|kind| odds[kind] / total - allowed[kind] / allowed_total);
    for &(feature, value) in &example.features {
        add_scaled(&mut gradient[feature as usize], &slope, value * example.weight);
    }
}

fn add_scaled(sum: &mut Row, row: &Row, factor: f32) {
    for (sum, value) in sum.iter_mut().zip(row) {
        *sum += value * factor;
    }
}
