//! Infers a note's kind: multinomial logistic regression over hashed features. See `docs/model.md`.

pub(super) mod features;
mod language;
pub(super) mod opening;
pub(super) mod table;

use alloc::{string::String, vec::Vec};
use core::array;

use super::Findings;
use super::reading::Reading;
use super::vocabulary::{Sense::*, set_of};
use crate::types::Kind;
use features::{FULL, Feature, MAX_WORDS};
use table::{KINDS, LANES, Table, WEIGHT_SCALE};

pub(super) static WEIGHTS: Table = Table(*include_bytes!("weights.bin"));

/// Only maintainers are certain.
const MAX_CONFIDENCE: f32 = 0.99;
const MAX_EVIDENCE: usize = 3;
/// A word is evidence if it weighs at least this fraction of the weightiest one.
const EVIDENCE_DIVISOR: i16 = 6;

/// Words that would explain nothing to a reader, whatever they weigh.
static UNTELLING: [bool; 256] = set_of(&[Article, This, Is, Be, And, Or, To, Of, For, With, In, By, Url]);

pub(super) struct Inference {
    pub(super) kind: Kind,
    pub(super) confidence: f32,
    pub(super) evidence: Vec<String>,
}

/// `features` is a buffer.
pub(super) fn infer(
    table: &Table,
    reading: &Reading<'_>,
    findings: &Findings,
    features: &mut Vec<Feature>,
) -> Inference {
    let ceiling = language::confidence_ceiling(table, reading);
    if let Some((kind, word)) = ceiling.and_then(|_| language::foreign_verb(reading)) {
        return Inference {
            kind,
            confidence: language::GUESS,
            evidence: alloc::vec![reading.quote(word..word + 1)],
        };
    }
    features::extract(reading, findings, features);
    // One sum for each word, and a last one for the features of the whole note.
    let mut sums = [[0i16; LANES]; MAX_WORDS + 1];
    for feature in features {
        add_row(
            &mut sums[usize::from(feature.word).min(MAX_WORDS)],
            table.row(feature.key),
            feature.strength,
        );
    }
    let add = |total: [i16; LANES], sum: &[i16; LANES]| {
        array::from_fn(|lane| total[lane].saturating_add(sum[lane]))
    };
    let scores = sums.iter().fold([0; LANES], add).map(f32::from);
    let best = (0..KINDS.len()).fold(0, |best, kind| if scores[kind] > scores[best] { kind } else { best });
    let odds: [f32; KINDS.len()] =
        array::from_fn(|kind| exp((scores[kind] - scores[best]) / (WEIGHT_SCALE * f32::from(FULL))));
    let chance = 1.0 / odds.iter().sum::<f32>();

    Inference {
        kind: KINDS[best],
        confidence: ((chance.min(ceiling.unwrap_or(MAX_CONFIDENCE)) * 100.0 + 0.5) as u8) as f32 / 100.0,
        evidence: evidence(reading, &sums, best),
    }
}

/// Cannot overflow: one word's features have strengths that sum to less than 256.
#[inline]
fn add_row(sum: &mut [i16; LANES], row: &[u8; LANES], strength: u8) {
    let (before, row) = (*sum, *row);
    *sum = array::from_fn(|lane| before[lane] + i16::from(row[lane] as i8) * i16::from(strength));
}

/// The words that did most for `kind`, weightiest first.
fn evidence(reading: &Reading<'_>, sums: &[[i16; LANES]], kind: usize) -> Vec<String> {
    let mut weights = [0; MAX_WORDS];
    for ((weight, sum), sense) in weights.iter_mut().zip(sums).zip(reading.senses) {
        *weight = sum[kind] * i16::from(!UNTELLING[*sense as usize]);
    }
    let (mut words, mut floor) = (Vec::<String>::with_capacity(MAX_EVIDENCE), 0);
    for _ in 0..MAX_EVIDENCE {
        let weight = weights.iter().fold(0, |most, &weight| weight.max(most));
        let Some(best) = weights.iter().position(|&other| other == weight).filter(|_| weight > floor) else {
            break;
        };
        weights[best] = 0;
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
