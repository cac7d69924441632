//! What the maintainers say of a note outside its own wording.

use crate::model::surroundings::Step;
use crate::types::{Basis, Kind};

/// What the headings above a note and the markers in it say.
#[derive(Clone, Copy, Default)]
pub(crate) struct Declared<'a> {
    pub(crate) kind: Option<(Kind, Claim<'a>)>,
    pub(crate) breaking: Option<Claim<'a>>,
    /// A heading or marker that only hints at breakage.
    pub(crate) caution: Option<&'a str>,
    pub(crate) security: Option<Claim<'a>>,
    /// What the release's number says.
    pub(crate) step: Option<Step>,
}

/// The heading or marker that declares something.
#[derive(Clone, Copy)]
pub(crate) struct Claim<'a> {
    pub(crate) basis: Basis,
    pub(crate) text: &'a str,
}

impl<'a> Declared<'a> {
    pub(super) fn filed_as(&self) -> Option<Kind> {
        self.kind.map(|(kind, _)| kind)
    }

    /// The heading or marker, if it declares the note to be of `kind`.
    pub(super) fn claim_of(&self, kind: Kind) -> Option<Claim<'a>> {
        self.kind.filter(|&(declared, _)| declared == kind).map(|(_, claim)| claim)
    }
}
