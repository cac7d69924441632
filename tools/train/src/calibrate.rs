//! Fits the chances and chooses the thresholds, on left-out projects.

use std::array;
use std::collections::HashSet;

use changelens::training::{Calibration, KINDS, Standing};

use crate::corpus::Source;
use crate::folds::Trial;
use crate::optimise::{binary, minimise_binary};

/// The share of ordinary notes that may be flagged.
const FALSE_ALARMS: f32 = 0.06;
/// The score may overrule the rules on this share of the breaking notes that they find and leave in doubt.
const OVERRULED: f32 = 0.01;
const PASSES: usize = 20;

pub fn calibrate(trials: &[Trial<'_>]) -> Calibration {
    let (kind_slope, kind_offsets) = fit_kind_chance(trials);
    // Only there does "not breaking" mean that the maintainers would have said so.
    let known: Vec<_> =
        trials.iter().filter(|it| it.note.source == Source::Wide && it.note.breaking.is_some()).collect();
    let example = |it: &&Trial<'_>| {
        binary(
            vec![(0, it.scores.breaking), (1, 1.0)],
            0.0,
            it.note.breaking == Some(true),
            it.breaking_weight,
        )
    };
    let fitted = minimise_binary(&known.iter().map(example).collect::<Vec<_>>(), &[0.0; 2], PASSES);
    let mut calibration = Calibration {
        kind_slope,
        kind_offsets,
        breaking_slope: rounded(fitted[0]),
        breaking_offset: rounded(fitted[1]),
        threshold: 0.0,
        rule_threshold: 0.0,
    };
    choose_thresholds(&known, &mut calibration);
    calibration
}

fn fit_kind_chance(trials: &[Trial<'_>]) -> (f32, [f32; KINDS.len()]) {
    const SLOPE: usize = KINDS.len();
    // A project with no heading for a kind files such notes elsewhere, which says less against the model.
    let headings: HashSet<_> = trials
        .iter()
        .flat_map(|it| it.note.kinds.iter().map(|&kind| (&it.note.project, kind as u8)))
        .collect();
    let filed = trials.iter().filter(|it| it.note.source != Source::Kubernetes && !it.note.kinds.is_empty());
    let example = |Trial { note, scores, kind_weight, .. }: &Trial<'_>| {
        let is_right = note.kinds.contains(&KINDS[scores.kind]);
        let has_heading = headings.contains(&(&note.project, KINDS[scores.kind] as u8));
        let weight = if has_heading { *kind_weight } else { kind_weight / 2.0 };
        binary(vec![(SLOPE, scores.lead), (scores.kind, 1.0)], 0.0, is_right, weight)
    };
    let fitted = minimise_binary(&filed.map(example).collect::<Vec<_>>(), &[1.0; SLOPE + 1], PASSES);
    (rounded(fitted[SLOPE]), array::from_fn(|kind| rounded(fitted[kind])))
}

/// The rules spend the false alarms first, and the score alone gets the rest.
fn choose_thresholds(trials: &[&Trial<'_>], calibration: &mut Calibration) {
    let chances = |is_breaking: bool, standing: Standing| -> Vec<(f32, f32)> {
        let alike = trials
            .iter()
            .filter(|it| it.note.breaking == Some(is_breaking) && it.note.input.standing == standing);
        alike.map(|it| (calibration.breaking_chance(it.scores.breaking, 0.0), it.breaking_weight)).collect()
    };
    let weight_from = |chances: &[(f32, f32)], floor: f32| -> f32 {
        chances.iter().filter(|&&(chance, _)| chance >= floor).map(|&(_, weight)| weight).sum()
    };
    let thresholds = || (0..=100u8).map(|hundredths| f32::from(hundredths) / 100.0);

    let found = chances(true, Standing::Ruled);
    let kept = (1.0 - OVERRULED) * weight_from(&found, 0.0);
    let rule_threshold = thresholds().rfind(|&floor| weight_from(&found, floor) >= kept).unwrap_or(0.0);

    let ordinary: f32 =
        trials.iter().filter(|it| it.note.breaking == Some(false)).map(|it| it.breaking_weight).sum();
    let left = FALSE_ALARMS * ordinary
        - weight_from(&chances(false, Standing::BeyondDoubt), 0.0)
        - weight_from(&chances(false, Standing::Ruled), rule_threshold);
    let open = chances(false, Standing::Open);
    let threshold = thresholds().find(|&floor| weight_from(&open, floor) <= left).unwrap_or(1.0);
    (calibration.threshold, calibration.rule_threshold) = (threshold, rule_threshold);
}

fn rounded(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}
