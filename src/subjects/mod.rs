//! The flags, gates, APIs, metrics, variables and symbols that a note names, each with its fate.

use alloc::vec::Vec;

use crate::text::words::Note;
use crate::types::Subject;

pub(crate) fn find_subjects(_note: Note<'_>) -> Vec<Subject> {
    Vec::new()
}
