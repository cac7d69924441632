//! What `tools/train` needs from the runtime. It is not part of the public API, and may change in any
//! release.

use alloc::vec::Vec;

pub use super::breakage::Standing;
use super::breakage::standing;
use super::{Classifier, Declared};
use crate::markup::definitions::Definitions;
pub use crate::model::Model;
use crate::model::allowed_kinds;
pub use crate::model::calibration::{Calibration, Scores};
pub use crate::model::features::{BIAS_KEY, FULL, Feature};
pub use crate::model::surroundings::{Step, shift};
pub use crate::model::table::{BREAKING, BUCKETS, KINDS, OUTPUTS, ROWS, Table, WEIGHT_SCALE, bucket_of};
use crate::note::NoteReader;
use crate::options::Options;
use crate::rules::Findings;
use crate::text::words::Note;
use crate::types::{Classification, Kind};

/// A note as the model gets it.
pub struct Input {
    /// The facts that have weights.
    pub features: Vec<Feature>,
    /// Which of `KINDS` the rules allow.
    pub allowed: [bool; KINDS.len()],
    /// The kind that the note states outright.
    pub stated: Option<Kind>,
    /// How much say the score has in whether it is flagged.
    pub standing: Standing,
}

impl Input {
    /// A rule finds breakage.
    pub fn is_ruled_breaking(&self) -> bool {
        matches!(self.standing, Standing::BeyondDoubt | Standing::Ruled)
    }
}

/// The model's input for a note in Markdown.
pub fn read(text: &str) -> Input {
    with_note(text, |note| {
        let Classifier { mut reader, mut features } = Classifier::default();
        let reading = reader.read(note, None);
        let findings = Findings::new(reading, None);
        Input {
            features: features.extract(reading, &findings).to_vec(),
            allowed: allowed_kinds(&findings),
            standing: standing(reading, &findings),
            stated: findings.stated_kind,
        }
    })
}

/// What the wording says if `model` were the embedded one.
pub fn classify_with(model: Model<'_>, text: &str) -> Classification {
    with_note(text, |note| Classifier::default().classify_with(model, note, &Declared::default()))
}

/// Reads `text` as `classify` does, but heeds no marker, so that the model judges every note.
fn with_note<T>(text: &str, read: impl FnOnce(Note<'_>) -> T) -> T {
    read(NoteReader::default().read(text.trim_ascii(), 0, &Definitions::default(), &Options::new()).note)
}
