//! Turns the sums of weights into chances that hold on projects which the model never saw.

use libm::{expf, logf};

use super::table::{BREAKING, KINDS, OUTPUTS};

/// What the weights say of one note, before calibration.
#[derive(Clone, Copy)]
pub struct Scores {
    /// The likeliest kind, in `KINDS`.
    pub kind: usize,
    /// Its log-odds against the other kinds.
    pub lead: f32,
    /// The log-odds that the change is breaking.
    #[cfg_attr(
        not(feature = "unstable-training"),
        expect(dead_code, reason = "only the trainer reads it here")
    )]
    pub breaking: f32,
}

impl Scores {
    /// Chooses among the kinds that are `allowed`, of which there must be one.
    pub fn new(sums: [f32; OUTPUTS], allowed: [bool; KINDS.len()]) -> Self {
        let kinds = 0..KINDS.len();
        let best = kinds.clone().filter(|&kind| allowed[kind]).max_by(|&a, &b| sums[a].total_cmp(&sums[b]));
        let kind = best.unwrap_or_default();
        let others = kinds.filter(|&other| other != kind).map(|other| expf(sums[other] - sums[kind]));
        Self { kind, lead: -logf(others.sum()), breaking: sums[BREAKING] }
    }
}

/// What the trainer learns by leaving projects out.
#[derive(Debug)]
pub struct Calibration {
    /// The log-odds that the kind is right are its lead times this, plus its offset.
    pub kind_slope: f32,
    /// In the order of `KINDS`.
    pub kind_offsets: [f32; KINDS.len()],
    /// The log-odds of breaking are the score times this, plus the offset.
    pub breaking_slope: f32,
    /// See `breaking_slope`.
    pub breaking_offset: f32,
    /// From this chance of breaking, a note is flagged.
    pub threshold: f32,
    /// The same, for a note in which a rule finds breakage.
    pub rule_threshold: f32,
}

impl Calibration {
    /// The chance that the likeliest kind is right.
    pub fn kind_chance(&self, scores: Scores) -> f32 {
        chance(self.kind_slope * scores.lead + self.kind_offsets[scores.kind])
    }

    /// The chance of breaking, where the note's surroundings add `shift` to the log-odds.
    pub fn breaking_chance(&self, score: f32, shift: f32) -> f32 {
        chance(self.breaking_slope * score + self.breaking_offset + shift)
    }
}

fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + expf(-log_odds))
}
