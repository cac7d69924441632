//! What one of the user's files tells about the others.

use alloc::{collections::BTreeSet, vec::Vec};

use crate::text::lexicon::hash;

/// A name after its hash, so that a search compares numbers.
pub(super) type Hashed<'a> = (u32, &'a str);

pub(super) fn hashed(name: &str) -> Hashed<'_> {
    (hash(name), name)
}

/// A variable, field, function or class, or with a position from 1, a function's parameter.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Holder<'a>(Hashed<'a>, u8);

#[derive(Default)]
pub(crate) struct Shared<'a> {
    /// The folders and files that an import may name.
    pub(crate) modules: BTreeSet<&'a str>,
    /// What was asked about and is not tied so far. If one is tied later, its file has to be read again.
    pub(crate) doubts: Vec<Holder<'a>>,
    /// What holds, returns or extends something of the package's.
    tied: BTreeSet<Holder<'a>>,
    /// The functions, types and parameters that the user defines.
    own: BTreeSet<Hashed<'a>>,
}

impl<'a> Shared<'a> {
    pub(super) fn tie(&mut self, name: &'a str, position: u8) {
        self.tied.insert(Holder(hashed(name), position));
    }

    pub(super) fn is_tied(&mut self, name: &'a str, position: u8) -> bool {
        let holder = Holder(hashed(name), position);
        let is_tied = self.tied.contains(&holder);
        self.doubts.extend((!is_tied).then_some(holder));
        is_tied
    }

    pub(crate) fn settles_any(&self, doubts: &[Holder<'a>]) -> bool {
        doubts.iter().any(|holder| self.tied.contains(holder))
    }

    pub(super) fn define(&mut self, name: &'a str) {
        self.own.insert(hashed(name));
    }

    pub(crate) fn is_defined(&self, name: &'a str) -> bool {
        self.own.contains(&hashed(name))
    }
}
