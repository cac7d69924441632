//! What one of the user's files tells about the others.

use alloc::collections::BTreeSet;

use super::table::{Hashed, Table};
use crate::text::lexicon::hash;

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
    pub(crate) doubts: Table<'a>,
    facts: Table<'a>,
}

impl<'a> Shared<'a> {
    pub(super) fn learn(&mut self, fact: Fact, name: &'a str) {
        self.facts.insert(fact.about(name), 0);
    }

    pub(crate) fn knows(&self, fact: Fact, name: &'a str) -> bool {
        self.facts.get(fact.about(name)).is_some()
    }

    pub(super) fn ask(&mut self, fact: Fact, name: &'a str) -> bool {
        let question = fact.about(name);
        let is_known = self.facts.get(question).is_some();
        if !is_known {
            self.doubts.insert(question, 0);
        }
        is_known
    }

    pub(crate) fn settles_any(&self, doubts: &Table<'a>) -> bool {
        self.facts.shares_any(doubts)
    }
}
