//! Sums a note's weights, word by word, and says which words weighed most.

use alloc::{string::String, vec::Vec};

use wide::i16x8;

use super::features::{Feature, MAX_WORDS};
use super::table::{LANES, Table};
use crate::classify::reading::Reading;
use crate::classify::vocabulary::{Sense::*, set_of};

const MAX_EVIDENCE: usize = 3;
/// A word is evidence if it weighs at least this fraction of the weightiest one.
const EVIDENCE_DIVISOR: i16 = 6;

/// Words that would explain nothing to a reader, whatever they weigh.
static UNTELLING: [bool; 256] = set_of(&[Article, This, Is, Be, And, Or, To, Of, For, With, In, By, Url]);

/// A sum for each of a row's outputs: the even ones, and then the odd ones.
#[derive(Clone, Copy)]
struct Sum([i16x8; 2]);

impl Sum {
    const ZERO: Self = Self([i16x8::ZERO; 2]);

    /// Cannot overflow: one word's features have strengths that sum to less than 256.
    #[inline(always)]
    fn add_row(&mut self, row: &[u8; LANES], strength: u8) {
        let pair = |index: usize| i16::from_le_bytes([row[2 * index], row[2 * index + 1]]);
        let pairs = i16x8::new([pair(0), pair(1), pair(2), pair(3), pair(4), pair(5), pair(6), pair(7)]);
        let strength = i16x8::splat(strength.into());
        self.0[0] += ((pairs << 8_u32) >> 8_u32) * strength;
        self.0[1] += (pairs >> 8_u32) * strength;
    }

    #[inline(always)]
    fn plus(self, other: &Self) -> Self {
        Self([self.0[0].saturating_add(other.0[0]), self.0[1].saturating_add(other.0[1])])
    }

    #[inline(always)]
    fn get(&self, output: usize) -> i16 {
        self.0[output % 2].as_array_ref()[output / 2]
    }
}

pub(super) struct Scores {
    /// One sum for each word, and a last one for the features of the whole note.
    words: [Sum; MAX_WORDS + 1],
    total: Sum,
}

impl Scores {
    #[inline(always)]
    pub(super) fn new(table: &Table, reading: &Reading<'_>, features: &[Feature]) -> Self {
        let mut words = [Sum::ZERO; MAX_WORDS + 1];
        for feature in features {
            words[usize::from(feature.word).min(MAX_WORDS)].add_row(table.row(feature.key), feature.strength);
        }
        let total = words[..reading.senses.len().min(MAX_WORDS)].iter().fold(words[MAX_WORDS], Sum::plus);
        Self { words, total }
    }

    #[inline(always)]
    pub(super) fn total(&self, output: usize) -> i16 {
        self.total.get(output)
    }

    /// The words that did most for `output`, weightiest first.
    pub(super) fn evidence(&self, reading: &Reading<'_>, output: usize) -> Vec<String> {
        let weights = &mut [0; MAX_WORDS][..reading.senses.len().min(MAX_WORDS)];
        for ((weight, sum), sense) in weights.iter_mut().zip(self.by_word(output)).zip(reading.senses) {
            *weight = sum * i16::from(!UNTELLING[*sense as usize]);
        }
        let (mut words, mut floor) = (Vec::<String>::with_capacity(MAX_EVIDENCE), 0);
        for _ in 0..MAX_EVIDENCE {
            let weight = weights.iter().fold(0, |most, &weight| weight.max(most));
            let Some(best) = weights.iter().position(|&other| other == weight).filter(|_| weight > floor)
            else {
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

    /// What each word did for `output`.
    pub(super) fn by_word(&self, output: usize) -> impl Iterator<Item = i16> {
        self.words[..MAX_WORDS].iter().map(move |sum| sum.get(output))
    }
}
