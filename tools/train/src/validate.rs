//! Cross-validation: each project and Kubernetes release is judged by a model that never saw it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use changelens::training::{KINDS, classify_with};
use changelens::{Classification, Kind};

use crate::corpus::{Note, Source};
use crate::kinds::{Kinds, name};
use crate::model::Model;
use crate::{Result, breaking};

const FOLDS: usize = 5;
/// A larger project counts as this many notes, so that the figures are those of a typical project.
const PROJECT_SIZE: f32 = 300.0;
/// The thresholds to compare. At the first, the breaking score flags next to nothing, which leaves the rules.
const THRESHOLDS: [f32; 6] = [6.0, 0.0, -0.25, -0.375, -0.5, -0.75];

struct Outcome<'a> {
    note: &'a Note,
    got: Classification,
    /// Whether the note is flagged at each of `THRESHOLDS`.
    flagged: [bool; THRESHOLDS.len()],
    weight: f32,
}

impl Outcome<'_> {
    fn is_right(&self) -> bool {
        self.note.kinds.is_some_and(|kinds| kinds.contains(self.got.kind))
    }

    fn filed_as(&self, kind: Kind) -> bool {
        self.note.kinds.and_then(Kinds::only) == Some(kind)
    }
}

pub fn report(notes: &[Note], predictions: Option<&Path>) -> Result<()> {
    let outcomes = cross_validate(notes);
    let from = |source| outcomes.iter().filter(move |outcome| outcome.note.source == source);
    let labelled = |source| from(source).filter(|outcome| outcome.note.kinds.is_some()).collect::<Vec<_>>();
    report_kinds(&labelled(Source::Projects));
    println!(
        "Kubernetes fix/feature/other {:.3}",
        share(&labelled(Source::Kubernetes), |_| true, Outcome::is_right)
    );
    println!("threshold  flagged in projects: breaking, others  in Kubernetes: breaking, others");
    for (index, threshold) in THRESHOLDS.into_iter().enumerate() {
        print!("{threshold:9.2}");
        for source in [Source::Projects, Source::Kubernetes] {
            // Removals that nobody filed as breaking count neither way.
            let judged: Vec<_> = from(source).filter(|outcome| !outcome.filed_as(Kind::Removal)).collect();
            let flagged =
                |breaking| share(&judged, |it| it.note.breaking == breaking, |it| it.flagged[index]);
            print!("{:31.3}{:8.3}", flagged(true), flagged(false));
        }
        println!("{}", if threshold == breaking::THRESHOLD { "  in use" } else { "" });
    }
    if let Some(path) = predictions {
        fs::write(path, outcomes.iter().map(json_line).collect::<String>())?;
    }
    Ok(())
}

fn cross_validate(notes: &[Note]) -> Vec<Outcome<'_>> {
    let is_judged = |note: &&Note| matches!(note.source, Source::Projects | Source::Kubernetes);
    let mut sizes = BTreeMap::new();
    for note in notes.iter().filter(is_judged) {
        *sizes.entry(note.origin.as_str()).or_insert(0.0f32) += 1.0;
    }
    let folds: BTreeMap<&str, usize> = sizes.keys().copied().zip((0..FOLDS).cycle()).collect();
    let mut outcomes = Vec::new();
    for fold in 0..FOLDS {
        let (left_out, kept): (Vec<_>, Vec<_>) =
            notes.iter().partition(|note| folds.get(note.origin.as_str()) == Some(&fold));
        let model = Model::train(&kept);
        let weights = model.table(breaking::THRESHOLD);
        let others = THRESHOLDS.map(|threshold| model.table(threshold));
        outcomes.extend(left_out.into_iter().filter(is_judged).map(|note| Outcome {
            note,
            got: classify_with(&weights, &note.text),
            flagged: others.each_ref().map(|table| classify_with(table, &note.text).breaking.is_some()),
            weight: (PROJECT_SIZE / sizes[note.origin.as_str()]).min(1.0),
        }));
    }
    outcomes
}

fn report_kinds(outcomes: &[&Outcome<'_>]) {
    println!("kind         notes  precision  recall  F1    confidence");
    let mut f1_sum = 0.0;
    for kind in KINDS {
        let precision = share(outcomes, |it| it.got.kind == kind, Outcome::is_right);
        let recall = share(outcomes, |it| it.filed_as(kind), Outcome::is_right);
        let f1 = 2.0 * precision * recall / (precision + recall).max(f32::EPSILON);
        let count = outcomes.iter().filter(|it| it.filed_as(kind)).count();
        let claimed = || outcomes.iter().filter(|it| it.got.kind == kind);
        let confidence = claimed().map(|it| it.weight * it.got.confidence).sum::<f32>()
            / claimed().map(|it| it.weight).sum::<f32>();
        println!("{:12} {count:5}  {precision:9.2}  {recall:6.2}  {f1:.2}  {confidence:10.2}", name(kind));
        f1_sum += f1;
    }
    println!("confidence  share  right");
    for (low, high) in [(0, 40), (40, 60), (60, 80), (80, 90), (90, 100), (80, 100)] {
        let within = |it: &Outcome<'_>| (low..high).contains(&((it.got.confidence * 100.0).round() as u32));
        let (part, right) = (share(outcomes, |_| true, within), share(outcomes, within, Outcome::is_right));
        println!("{low:3} to {high:3}  {part:5.3}  {right:5.3}");
    }
    let accuracy = share(outcomes, |_| true, Outcome::is_right);
    println!("accuracy {accuracy:.3}, macro-F1 {:.3}", f1_sum / KINDS.len() as f32);
}

/// The weighted share of the outcomes that are `among` some, which also pass `test`.
fn share<'a>(
    outcomes: &[&Outcome<'a>],
    among: impl Fn(&Outcome<'a>) -> bool,
    test: impl Fn(&Outcome<'a>) -> bool,
) -> f32 {
    let among = || outcomes.iter().filter(|outcome| among(outcome));
    let passed: f32 = among().filter(|outcome| test(outcome)).map(|outcome| outcome.weight).sum();
    passed / among().map(|outcome| outcome.weight).sum::<f32>().max(f32::EPSILON)
}

fn json_line(Outcome { note, got, .. }: &Outcome<'_>) -> String {
    let filed = KINDS.into_iter().filter(|&kind| note.kinds.is_some_and(|kinds| kinds.contains(kind)));
    let line = serde_json::json!({
        "origin": note.origin,
        "text": note.text,
        "filed": filed.map(name).collect::<Vec<_>>(),
        "filedBreaking": note.breaking,
        "kind": name(got.kind),
        "confidence": got.confidence,
        "evidence": got.evidence,
        "breakingEvidence": got.breaking_evidence,
        "securityEvidence": got.security_evidence,
    });
    format!("{line}\n")
}
