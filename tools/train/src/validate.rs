//! Reports how the whole classifier does on left-out projects.

use std::fs;
use std::path::Path;

use changelens::training::{Calibration, KINDS, Model, classify_with};
use changelens::{Classification, Kind};

use crate::Result;
use crate::corpus::Source;
use crate::folds::Trial;

struct Outcome<'a> {
    trial: &'a Trial<'a>,
    got: Classification,
}

impl Outcome<'_> {
    fn is_right(&self) -> bool {
        self.trial.note.kinds.contains(&self.got.kind)
    }
}

/// Outcomes, each with its weight.
struct Sample<'a>(Vec<(&'a Outcome<'a>, f32)>);

impl<'a> Sample<'a> {
    fn among(&self, test: impl Fn(&Outcome<'a>) -> bool) -> Self {
        Self(self.0.iter().copied().filter(|&(outcome, weight)| weight > 0.0 && test(outcome)).collect())
    }

    fn share(&self, test: impl Fn(&Outcome<'a>) -> bool) -> f32 {
        let total = |sample: &Self| sample.0.iter().fold(0.0, |total, (_, weight)| total + weight);
        total(&self.among(test)) / total(self).max(f32::EPSILON)
    }
}

pub fn report(trials: &[Trial<'_>], calibration: &Calibration, predictions: Option<&Path>) -> Result<()> {
    let classify =
        |trial: &Trial<'_>| classify_with(Model { table: trial.table, calibration }, &trial.note.text);
    let outcomes: Vec<_> = trials.iter().map(|trial| Outcome { trial, got: classify(trial) }).collect();
    for source in [Source::Wide, Source::Projects, Source::Kubernetes] {
        println!("\n{source:?}");
        let from = || outcomes.iter().filter(|outcome| outcome.trial.note.source == source);
        report_kinds(&Sample(from().map(|it| (it, it.trial.kind_weight)).collect()));
        report_breaking(&Sample(from().map(|it| (it, it.trial.breaking_weight)).collect()));
    }
    if let Some(path) = predictions {
        fs::write(path, outcomes.iter().map(json_line).collect::<String>())?;
    }
    Ok(())
}

fn report_kinds(sample: &Sample<'_>) {
    /// A kind with fewer notes is left out of macro-F1.
    const FEWEST: usize = 20;
    let mut f1s = Vec::new();
    for kind in KINDS {
        let filed = sample.among(|it| it.trial.note.kinds == [kind]);
        if filed.0.len() >= FEWEST {
            let precision = sample.among(|it| it.got.kind == kind).share(Outcome::is_right);
            let recall = filed.share(Outcome::is_right);
            println!(
                "  {:12} {:5} notes, precision {precision:.2}, recall {recall:.2}",
                format!("{kind:?}"),
                filed.0.len()
            );
            f1s.push(2.0 * precision * recall / (precision + recall).max(f32::EPSILON));
        }
    }
    let is_sure = |it: &Outcome<'_>| it.got.confidence >= 0.8;
    println!(
        "  kind: right {:.3}, macro-F1 {:.3}, sure {:.3}, right when sure {:.3}",
        sample.share(Outcome::is_right),
        f1s.iter().sum::<f32>() / f1s.len() as f32,
        sample.share(is_sure),
        sample.among(is_sure).share(Outcome::is_right),
    );
    report_calibration(sample, |it| it.got.confidence, Outcome::is_right);
}

fn report_breaking(sample: &Sample<'_>) {
    let is_breaking = |it: &Outcome<'_>| it.trial.note.breaking == Some(true);
    let breaking = sample.among(is_breaking);
    // Removals that nobody filed as breaking count neither way.
    let others = sample.among(|it| !is_breaking(it) && it.trial.note.kinds != [Kind::Removal]);
    let report = |name: &str, flags: fn(&Outcome<'_>) -> bool| {
        println!(
            "  {name}: found {:.3}, others unflagged {:.3}",
            breaking.share(flags),
            1.0 - others.share(flags)
        );
    };
    report("breaking", |it| it.got.breaking.is_some());
    report("by rules alone", |it| it.trial.note.input.is_ruled_breaking());
    report_calibration(sample, |it| it.got.breaking_confidence, is_breaking);
}

fn report_calibration<'a>(
    sample: &Sample<'a>,
    chance: fn(&Outcome<'a>) -> f32,
    is_so: fn(&Outcome<'a>) -> bool,
) {
    let fifth = |fifth| sample.among(|it| (chance(it) * 5.0) as u8 == fifth).share(is_so);
    println!("    true, for each fifth of the scale of confidence: {:.2?}", [0, 1, 2, 3, 4].map(fifth));
}

fn json_line(Outcome { trial: Trial { note, scores, breaking_weight, .. }, got }: &Outcome<'_>) -> String {
    let line = serde_json::json!({
        "source": format!("{:?}", note.source),
        "project": note.project,
        "text": note.text,
        "kinds": note.kinds,
        "breaking": note.breaking,
        "weight": breaking_weight,
        "rules": note.input.is_ruled_breaking(),
        "score": scores.breaking,
        "got": got,
    });
    format!("{line}\n")
}
