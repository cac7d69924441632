//! Infers a note's kind: multinomial logistic regression over hashed features. See `docs/model.md`.

pub(super) mod features;
mod language;
pub(super) mod opening;
pub(super) mod table;

use alloc::{string::String, vec::Vec};

use super::Findings;
use super::reading::Reading;
use super::vocabulary::Sense;
use crate::types::Kind;
use features::{FULL, MAX_WORDS};
use table::{KINDS, LANES, Table, WEIGHT_SCALE};

pub(super) static WEIGHTS: Table = Table(*include_bytes!("weights.bin"));

/// Only maintainers are certain.
const MAX_CONFIDENCE: f32 = 0.99;
const MAX_EVIDENCE: usize = 3;
/// A word is evidence if it weighs at least this fraction of the weightiest one.
const EVIDENCE_DIVISOR: i16 = 6;

pub(super) struct Inference {
    pub(super) kind: Kind,
    pub(super) confidence: f32,
    pub(super) evidence: Vec<String>,
}

pub(super) fn infer(table: &Table, reading: &Reading<'_>, findings: &Findings) -> Inference {
    // One sum for each word, and a last one for the features of the whole note.
    let mut sums = [[0i16; LANES]; MAX_WORDS + 1];
    features::extract(reading, findings, |feature| {
        if let Some(row) = table.row(feature.key) {
            let sum = &mut sums[usize::from(feature.word).min(MAX_WORDS)];
            for (sum, &weight) in sum.iter_mut().zip(row) {
                *sum = sum.wrapping_add(i16::from(weight as i8) * i16::from(feature.strength));
            }
        }
    });
    let mut scores = [0i32; LANES];
    for sum in &sums {
        for (score, &part) in scores.iter_mut().zip(sum) {
            *score += i32::from(part);
        }
    }
    let scores = &scores[..KINDS.len()];
    let best = (0..KINDS.len()).fold(0, |best, kind| if scores[kind] > scores[best] { kind } else { best });
    let odds = |&score: &i32| exp((score - scores[best]) as f32 / (WEIGHT_SCALE * f32::from(FULL)));
    let chance = 1.0 / scores.iter().map(odds).sum::<f32>();
    let ceiling = language::confidence_ceiling(table, reading).unwrap_or(MAX_CONFIDENCE);
    Inference {
        kind: KINDS[best],
        confidence: ((chance.min(ceiling) * 100.0 + 0.5) as u8) as f32 / 100.0,
        evidence: evidence(reading, &sums, best),
    }
}

/// The words that did most for `kind`, weightiest first.
fn evidence(reading: &Reading<'_>, sums: &[[i16; LANES]], kind: usize) -> Vec<String> {
    use Sense::*;
    let mut weights = [0; MAX_WORDS];
    for ((weight, sum), sense) in weights.iter_mut().zip(sums).zip(reading.senses) {
        if !matches!(sense, Article | This | Is | Be | And | Or | To | Of | For | With | In | By | Url) {
            *weight = sum[kind];
        }
    }
    let (mut words, mut floor) = (Vec::<String>::new(), 0);
    for _ in 0..MAX_EVIDENCE {
        let best =
            (0..MAX_WORDS).fold(0, |best, word| if weights[word] > weights[best] { word } else { best });
        let weight = core::mem::take(&mut weights[best]);
        if weight <= floor {
            break;
        }
        floor = floor.max(weight / EVIDENCE_DIVISOR);
        let word = reading.quote(best..best + 1);
        if !words.iter().any(|earlier| earlier.eq_ignore_ascii_case(&word)) {
            words.push(word);
        }
    }
    words
}

/// e to the power `x`, for `x <= 0`, to about three digits. `core` has none, and this one gives the same
/// bits on every machine, which keeps training reproducible.
pub fn exp(x: f32) -> f32 {
    let small = x.max(-30.0) / 64.0;
    (0..6).fold(1.0 + small * (1.0 + small * (0.5 + small / 6.0)), |power, _| power * power)
}
