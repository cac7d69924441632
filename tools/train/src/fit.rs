//! Fits the weights, keeps the features that matter most, and rounds them into the runtime's table.

use std::array;
use std::collections::{BTreeMap, HashMap};

use changelens::Kind;
use changelens::training::{
    BIAS_KEY, BREAKING, BUCKETS, FULL, KINDS, OUTPUTS, ROWS, Table, WEIGHT_SCALE, bucket_of,
};

use crate::corpus::Note;
use crate::labels::{Label, breaking_labels, kind_labels};
use crate::optimise::{Example, binary, minimise, minimise_binary};

/// One project's jargon says little about another, so a feature must have this many users.
const MIN_PROJECTS: usize = 3;
/// The L2 penalty on a weight, and a further one that is divided by the number of projects that use it.
const KIND_PENALTY: [f32; 2] = [4.0, 12.0];
const BREAKING_PENALTY: [f32; 2] = [12.0, 60.0];
/// In choosing features, the weight for breaking counts as this many kinds' weights.
const BREAKING_WORTH: f32 = 4.0;
/// Passes over the notes, to choose the features and then to fit them.
const PASSES: [usize; 2] = [2, 5];
/// Weights of less than this many steps are noise. As zeros, they compress well.
const DEAD_ZONE: f32 = 1.0;

type Row = [f32; OUTPUTS];

/// A feature that may get a row in the table.
#[derive(Clone, Copy, Default)]
struct Candidate {
    key: u32,
    /// How many projects use it.
    breadth: usize,
    /// The sum of its squared values over all notes.
    usage: f32,
}

pub fn train(notes: &[&Note]) -> Table {
    let labels = (kind_labels(notes), breaking_labels(notes));
    let fit = |candidates: &[Candidate], passes| -> Vec<Row> {
        let columns = Columns::new(candidates);
        let (kinds, breaking) =
            (fit_kinds(&labels.0, &columns, passes), fit_breaking(&labels.1, &columns, passes));
        let join = |(kinds, breaking): ([f32; KINDS.len()], f32)| {
            array::from_fn(|output| if output == BREAKING { breaking } else { kinds[output] })
        };
        kinds.into_iter().zip(breaking).map(join).collect()
    };
    let candidates = candidates(notes);
    let chosen = choose(&candidates, &fit(&candidates, PASSES[0]));
    let round = |weight: f32| {
        if (weight * WEIGHT_SCALE).abs() < DEAD_ZONE { 0 } else { (weight * WEIGHT_SCALE).round() as i8 }
    };
    let rows = fit(&chosen, PASSES[1]);
    Table::new(chosen.iter().zip(rows).map(|(candidate, row)| (candidate.key, row.map(round))))
}

/// In the order of their keys.
fn candidates(notes: &[&Note]) -> Vec<Candidate> {
    let mut projects = BTreeMap::<&str, Vec<&Note>>::new();
    for note in notes {
        projects.entry(&note.project).or_default().push(note);
    }
    let mut found = HashMap::<u32, (Candidate, &str)>::new();
    for (project, notes) in projects {
        for feature in notes.iter().flat_map(|note| &note.input.features) {
            let (candidate, last_user) = found.entry(feature.key).or_default();
            candidate.key = feature.key;
            candidate.breadth += usize::from(std::mem::replace(last_user, project) != project);
            candidate.usage += (f32::from(feature.strength) / f32::from(FULL)).powi(2);
        }
    }
    let mut candidates: Vec<_> =
        found.into_values().map(|(it, _)| it).filter(|it| it.breadth >= MIN_PROJECTS).collect();
    candidates.sort_by_key(|candidate| candidate.key);
    candidates
}

/// The candidates that move the scores most and have room in the table.
fn choose(candidates: &[Candidate], rows: &[Row]) -> Vec<Candidate> {
    let worth = |(candidate, row): (&Candidate, &Row)| {
        let size = row[..BREAKING].iter().map(|weight| weight * weight).sum::<f32>()
            + BREAKING_WORTH * row[BREAKING] * row[BREAKING];
        (*candidate, if candidate.key == BIAS_KEY { f32::MAX } else { size * candidate.usage.sqrt() })
    };
    let mut ranked: Vec<_> = candidates.iter().zip(rows).map(worth).collect();
    ranked.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    let mut filled = [0; BUCKETS];
    let has_room = |candidate: &Candidate| {
        filled[bucket_of(candidate.key)] += 1;
        filled[bucket_of(candidate.key)] <= ROWS
    };
    ranked.into_iter().map(|(candidate, _)| candidate).filter(has_room).collect()
}

/// The features of one fit, and the index of each key among them.
struct Columns<'a> {
    candidates: &'a [Candidate],
    indices: HashMap<u32, usize>,
}

impl<'a> Columns<'a> {
    fn new(candidates: &'a [Candidate]) -> Self {
        Self { candidates, indices: candidates.iter().map(|candidate| candidate.key).zip(0..).collect() }
    }

    fn values(&self, note: &Note) -> Vec<(usize, f32)> {
        let values = note.input.features.iter().filter_map(|feature| {
            Some((*self.indices.get(&feature.key)?, f32::from(feature.strength) / f32::from(FULL)))
        });
        values.collect()
    }

    fn penalties(&self, [plain, jargon]: [f32; 2]) -> Vec<f32> {
        self.candidates.iter().map(|candidate| plain + jargon / candidate.breadth as f32).collect()
    }
}

fn fit_kinds(
    labels: &[Label<'_, Vec<Kind>>],
    columns: &Columns<'_>,
    passes: usize,
) -> Vec<[f32; KINDS.len()]> {
    let example = |Label { note, value, weight }: &Label<'_, Vec<Kind>>| Example {
        features: columns.values(note),
        base: [0.0; KINDS.len()],
        right: KINDS.map(|kind| value.contains(&kind)),
        weight: *weight,
    };
    let examples: Vec<_> = labels.iter().map(example).collect();
    let mut rows = minimise(&examples, &columns.penalties(KIND_PENALTY), passes);
    let bias = &mut rows[columns.indices[&BIAS_KEY]];
    *bias = array::from_fn(|kind| bias[kind] + lean(KINDS[kind]));
    rows
}

/// Few projects have a heading for these kinds, so the labels make them look rarer than they are.
fn lean(kind: Kind) -> f32 {
    match kind {
        Kind::Security => 2.0,
        Kind::Performance => 1.2,
        _ => 0.0,
    }
}

fn fit_breaking(labels: &[Label<'_, bool>], columns: &Columns<'_>, passes: usize) -> Vec<f32> {
    let examples: Vec<_> = labels
        .iter()
        .map(|label| binary(columns.values(label.note), 0.0, label.value, label.weight))
        .collect();
    minimise_binary(&examples, &columns.penalties(BREAKING_PENALTY), passes)
}
