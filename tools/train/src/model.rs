//! Joins the two fits, and quantises them into the runtime's table.

use std::array;

use changelens::training::{BIAS_KEY, BREAKING, KINDS, Table, WEIGHT_SCALE};

use crate::corpus::Note;
use crate::{breaking, examples, fit};

/// Scales the kinds' weights down, since a model is surer of its own projects than it should be of others.
const SHRINKAGE: f32 = 0.9;
const KIND_SCALE: f32 = SHRINKAGE * WEIGHT_SCALE;
/// A stored weight of this much adds 1 to the log-odds of breaking. The runtime reads only their sign.
const BREAKING_SCALE: f32 = 16.0;
/// Weights of less than this many steps are noise. As zeros, they compress well.
const DEAD_ZONE: f32 = 0.7;

pub struct Model {
    keys: Vec<u32>,
    kinds: Vec<[f32; KINDS.len()]>,
    breaking: Vec<f32>,
}

impl Model {
    pub fn train(notes: &[&Note]) -> Self {
        let (keys, kinds) = fit::train(&examples::weigh(notes), |weight| {
            f32::from(quantise(weight * KIND_SCALE)) / KIND_SCALE
        });
        Self { breaking: breaking::fit(notes, &keys), keys, kinds }
    }

    /// The table that flags a note whose log-odds of breaking pass `threshold`.
    pub fn table(&self, threshold: f32) -> Table {
        let rows = self.keys.iter().zip(&self.kinds).zip(&self.breaking).map(|((&key, kinds), breaking)| {
            let steps = |output| match output {
                BREAKING if key == BIAS_KEY => (breaking - threshold) * BREAKING_SCALE,
                BREAKING => breaking * BREAKING_SCALE,
                kind => kinds[kind] * KIND_SCALE,
            };
            (key, array::from_fn(|output| quantise(steps(output))))
        });
        Table::new(rows.filter(|(_, row)| row.iter().any(|&weight| weight != 0)))
    }
}

fn quantise(steps: f32) -> i8 {
    if steps.abs() < DEAD_ZONE { 0 } else { steps.round() as i8 }
}
