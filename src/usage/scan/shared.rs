//! What one of the user's files tells about the others.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use crate::text::lexicon::hash;

/// A name after a hash, so that a search compares numbers.
pub(crate) type Hashed<'a> = (u32, &'a str);

pub(super) fn hashed(name: &str) -> Hashed<'_> {
    (hash(name), name)
}

/// What may be known of a name.
#[derive(Clone, Copy)]
pub(crate) enum Fact {
    /// The user defines a function, type or parameter by this name.
    Defined,
    /// The variable, field, function or class holds, returns or extends something of the package's.
    Tied,
    /// The function is given something of the package's at this position.
    Given(u8),
}

impl Fact {
    fn about(self, name: &str) -> Hashed<'_> {
        let number = match self {
            Self::Defined => 0,
            Self::Tied => 1,
            Self::Given(position) => 2 + u32::from(position),
        };
        (hash(name) ^ number, name)
    }
}

#[derive(Default)]
pub(crate) struct Shared<'a> {
    /// The folders and files that an import may name.
    pub(crate) modules: BTreeSet<&'a str>,
    /// What was asked and is not known so far. If it is learnt later, the file that asked is read again.
    pub(crate) doubts: Vec<Hashed<'a>>,
    /// A set, but of the same type as a scope's bindings, since each type of tree adds to the binary.
    facts: BTreeMap<Hashed<'a>, usize>,
}

impl<'a> Shared<'a> {
    pub(super) fn learn(&mut self, fact: Fact, name: &'a str) {
        self.facts.insert(fact.about(name), 0);
    }

    pub(crate) fn knows(&self, fact: Fact, name: &'a str) -> bool {
        self.settles_any(&[fact.about(name)])
    }

    pub(super) fn ask(&mut self, fact: Fact, name: &'a str) -> bool {
        let is_known = self.knows(fact, name);
        self.doubts.extend((!is_known).then(|| fact.about(name)));
        is_known
    }

    pub(crate) fn settles_any(&self, doubts: &[Hashed<'a>]) -> bool {
        doubts.iter().any(|doubt| self.facts.contains_key(doubt))
    }
}
