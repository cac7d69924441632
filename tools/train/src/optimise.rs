//! Logistic regression over `N` classes.
//!
//! The shuffle is seeded, and the arithmetic is IEEE 754's exact operations in a fixed order, so every
//! machine gets the same bytes.

use std::array;

use libm::expf;

const SEED: u64 = 1;
/// The size of the first steps. It falls with each pass.
const RATE: f32 = 0.12;

pub struct Example<const N: usize> {
    /// The index and value of each feature.
    pub features: Vec<(usize, f32)>,
    /// Log-odds that are given, to which the features add.
    pub base: [f32; N],
    /// The classes that count as right.
    pub right: [bool; N],
    pub weight: f32,
}

/// The weights that minimise the log loss plus an L2 penalty for each feature, by AdaGrad.
pub fn minimise<const N: usize>(examples: &[Example<N>], penalties: &[f32], passes: usize) -> Vec<[f32; N]> {
    // A feature pays its penalty in equal parts, each time that it is used.
    let mut uses = vec![0.0; penalties.len()];
    for &(feature, _) in examples.iter().flat_map(|example| &example.features) {
        uses[feature] += 1.0;
    }
    let decays: Vec<f32> = penalties.iter().zip(uses).map(|(penalty, uses)| penalty / uses).collect();
    let mut rows = vec![[0.0; N]; penalties.len()];
    let mut squares = vec![[0.1; N]; penalties.len()];
    let (mut order, mut random) = (examples.iter().collect::<Vec<_>>(), fastrand::Rng::with_seed(SEED));
    for pass in 0..passes {
        let rate = RATE * (passes - pass) as f32 / passes as f32;
        random.shuffle(&mut order);
        for example in &order {
            let errors = errors(example, &rows);
            for &(feature, value) in &example.features {
                let (row, squares) = (&mut rows[feature], &mut squares[feature]);
                let slopes: [f32; N] =
                    array::from_fn(|class| errors[class] * value + row[class] * decays[feature]);
                *squares = array::from_fn(|class| squares[class] + slopes[class] * slopes[class]);
                *row = array::from_fn(|class| row[class] - rate * slopes[class] / squares[class].sqrt());
            }
        }
    }
    rows
}

/// The example's log-odds for each class.
fn predict<const N: usize>(example: &Example<N>, rows: &[[f32; N]]) -> [f32; N] {
    example.features.iter().fold(example.base, |sums, &(feature, value)| {
        let row = &rows[feature];
        array::from_fn(|class| sums[class] + row[class] * value)
    })
}

/// The slope of the example's loss, which is minus the log of the chance of any right class.
fn errors<const N: usize>(example: &Example<N>, rows: &[[f32; N]]) -> [f32; N] {
    let sums = predict(example, rows);
    let top = sums.into_iter().fold(f32::MIN, f32::max);
    let odds = sums.map(|sum| expf(sum - top));
    let right: [f32; N] = array::from_fn(|class| if example.right[class] { odds[class] } else { 0.0 });
    let (total, right_total) = (odds.iter().sum::<f32>(), right.iter().sum::<f32>());
    array::from_fn(|class| (odds[class] / total - right[class] / right_total) * example.weight)
}

/// One case of a yes-or-no regression.
pub fn binary(features: Vec<(usize, f32)>, given: f32, is_yes: bool, weight: f32) -> Example<2> {
    Example { features, base: [0.0, given], right: [!is_yes, is_yes], weight }
}

/// What each feature adds to the log-odds of "yes".
pub fn minimise_binary(examples: &[Example<2>], penalties: &[f32], passes: usize) -> Vec<f32> {
    minimise(examples, penalties, passes).into_iter().map(|[no, yes]| yes - no).collect()
}
