//! Where the notes are, before any is read.

use alloc::{rc::Rc, string::String, vec::Vec};

use super::sections::Section;
use crate::types::{Release, Span};

/// How a note is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Item,
    /// A paragraph, a line or a table row.
    Prose,
    /// A heading with its prose.
    Topic,
    /// A heading that names a CVE, with all that is under it.
    Advisory,
    /// Part of the release's introduction, or an entry if it warns of something.
    Intro,
    /// Prose around a list; an entry only if it warns of something or tells of a change.
    Aside,
    /// A sentence that serves as a heading; also an entry if it warns of something.
    LeadIn,
}

pub(crate) struct NoteSource {
    pub(crate) span: Span,
    pub(crate) section: Rc<Section>,
    pub(crate) form: Form,
}

/// A release whose notes are placed but not yet read.
#[derive(Default)]
pub(crate) struct Draft {
    pub(crate) release: Release,
    pub(crate) notes: Vec<NoteSource>,
    /// Its heading or the file's title, where that declares the whole release breaking.
    pub(crate) breaking: Option<String>,
}
