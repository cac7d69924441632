//! The sentences that lead into lists, read once for all the notes under them.

use alloc::rc::Rc;

use crate::classify::Classifier;
use crate::markup::definitions::Definitions;
use crate::note::NoteReader;
use crate::options::Options;
use crate::outline::sections::Section;
use crate::types::Kind;

/// The kind that a sentence gives the notes under it, and the sentence's place in their section's path.
pub(crate) type LeadKind = (Kind, usize);

#[derive(Default)]
pub(crate) struct LeadReader {
    notes: NoteReader,
    last: Option<(Rc<Section>, Option<LeadKind>)>,
}

impl LeadReader {
    /// The innermost sentence that tells what becomes of the notes in `section`.
    pub(crate) fn read(&mut self, section: &Rc<Section>, classifier: &mut Classifier) -> Option<LeadKind> {
        if let Some((_, lead)) = self.last.as_ref().filter(|(last, _)| Rc::ptr_eq(last, section)) {
            return *lead;
        }
        let lead = section.sentences.iter().rev().find_map(|&index| {
            let facts = self.notes.read(&section.path[index], 0, &Definitions::default(), &Options::new());
            Some((classifier.kind_of_items(facts.note)?, index))
        });
        self.last = Some((section.clone(), lead));
        lead
    }
}
