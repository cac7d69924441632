//! What `tools/train` needs from the runtime. It is not part of the public API, and may change in any
//! release.

use alloc::vec::Vec;

pub use super::model::exp;
pub use super::model::features::{BIAS_KEY, FULL, Feature};
pub use super::model::table::{BREAKING, BUCKETS, KINDS, ROWS, Table, WEIGHT_SCALE, bucket_of};
use super::reading::Reading;
use super::{Classifier, Declared, Findings, model};
use crate::markup::definitions::Definitions;
use crate::note::NoteReader;
use crate::options::Options;
use crate::text::words::Note;
use crate::types::{Classification, Kind};

/// The model's input for a note in Markdown, and the kind that the note states outright.
pub fn read(text: &str) -> (Vec<Feature>, Option<Kind>) {
    with_note(text, |note| {
        let (mut senses, mut features) = (Vec::new(), Vec::new());
        let reading = Reading::new(note, &mut senses);
        let findings = Findings::new(&reading, &Declared::default());
        model::features::extract(&reading, &findings, &mut features);
        (features, model::opening::stated_kind(&reading, &findings))
    })
}

/// What the wording says if `weights` were the embedded ones.
pub fn classify_with(weights: &Table, text: &str) -> Classification {
    with_note(text, |note| Classifier::default().classify_with(weights, note, &Declared::default(), true))
}

/// Reads `text` as `classify` does. Markers are left as words, so the model judges every note.
fn with_note<T>(text: &str, read: impl FnOnce(Note<'_>) -> T) -> T {
    read(NoteReader::default().read(text.trim_ascii(), 0, &Definitions::default(), &Options::new()).note)
}
