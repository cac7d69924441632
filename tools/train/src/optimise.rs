//! Logistic regression over `N` classes.
//!
//! Nothing here is random, and the arithmetic is IEEE 754's exact operations in a fixed order, so every
//! machine gets the same bytes.

use std::array;

use changelens::training::{FULL, Feature, exp};

/// An example whose features are indices into the list of keys.
pub struct Indexed<const N: usize> {
    pub features: Vec<(u32, f32)>,
    pub allowed: [bool; N],
    pub weight: f32,
}

/// The index and value of each feature that is among the sorted `keys`.
pub fn index_features(features: &[Feature], keys: &[u32]) -> Vec<(u32, f32)> {
    let index = |feature: &Feature| {
        let index = keys.binary_search(&feature.key).ok()?;
        Some((index as u32, f32::from(feature.strength) / f32::from(FULL)))
    };
    features.iter().filter_map(index).collect()
}

/// Minimises the log loss, plus a penalty on the squared distance from `start`, by full-batch Adam.
pub fn minimise<const N: usize>(
    examples: &[Indexed<N>],
    start: &[[f32; N]],
    penalties: &[f32],
    steps: i32,
) -> Vec<[f32; N]> {
    let mut rows = start.to_vec();
    let mut mean = vec![[0.0; N]; rows.len()];
    let mut variance = mean.clone();
    let (mut mean_bias, mut variance_bias) = (1.0, 1.0);
    for step in 0..steps {
        let mut gradient: Vec<[f32; N]> = rows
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

/// The loss is minus the log of the chance of any allowed class.
fn add_gradient<const N: usize>(example: &Indexed<N>, rows: &[[f32; N]], gradient: &mut [[f32; N]]) {
    let mut scores = [0.0; N];
    for &(feature, value) in &example.features {
        add_scaled(&mut scores, &rows[feature as usize], value);
    }
    let top = scores.into_iter().fold(f32::MIN, f32::max);
    let odds = scores.map(|score| exp(score - top));
    let allowed: [f32; N] = array::from_fn(|kind| if example.allowed[kind] { odds[kind] } else { 0.0 });
    let (total, allowed_total) = (odds.iter().sum::<f32>(), allowed.iter().sum::<f32>());
    let slope: [f32; N] = array::from_fn(|kind| odds[kind] / total - allowed[kind] / allowed_total);
    for &(feature, value) in &example.features {
        add_scaled(&mut gradient[feature as usize], &slope, value * example.weight);
    }
}

fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], factor: f32) {
    for (sum, value) in sum.iter_mut().zip(row) {
        *sum += value * factor;
    }
}
