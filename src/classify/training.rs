//! What `tools/train` needs from the runtime. It is not part of the public API, and may change in any
//! release.

use alloc::vec::Vec;

pub use super::model::exp;
pub use super::model::features::{FULL, Feature};
pub use super::model::table::{BUCKETS, KINDS, ROWS, Table, WEIGHT_SCALE, bucket_of};
use super::reading::Reading;
use super::{Classifier, Declared, Findings, model};
use crate::text::definitions::Definitions;
use crate::text::inline::render_inline;
use crate::text::plain::Plain;
use crate::text::words::{Note, split_words};
use crate::types::{Classification, Kind};

/// The model's input for a note in Markdown, and the kind that the note states outright.
pub fn read(text: &str) -> (Vec<Feature>, Option<Kind>) {
    with_note(text, |note, _| {
        let (mut senses, mut features) = (Vec::new(), Vec::new());
        let reading = Reading::new(note, &mut senses);
        let findings = Findings::new(&reading, &Declared::default());
        model::features::extract(&reading, &findings, |feature| features.push(feature));
        (features, model::opening::stated_kind(&reading, &findings))
    })
}

/// What `classify` would say if `weights` were the embedded ones.
pub fn classify_with(weights: &Table, text: &str) -> Classification {
    with_note(text, |note, declared| Classifier::default().classify_with(weights, note, declared))
}

fn with_note<T>(text: &str, read: impl FnOnce(Note<'_>, &Declared<'_>) -> T) -> T {
    let (mut plain, mut words) = (Plain::default(), Vec::new());
    render_inline(text, &Definitions::default(), &mut plain);
    split_words(&plain.text, &plain.code, &mut words);
    read(Note { text: &plain.text, words: &words }, &Declared::default())
}
