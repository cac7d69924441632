//! What one of the user's files tells about the others.

use alloc::collections::BTreeSet;

use hashbrown::HashSet;

/// What may be known of a name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Fact {
    /// The user defines a function, type or parameter by this name.
    Defined,
    /// The variable, field, function or class holds, returns or extends something of the package's.
    Tied,
    /// The function is given something of the package's at this position.
    Given(u8),
}

/// Facts, each with the name that it is about.
pub(crate) type FactSet<'a> = HashSet<(Fact, &'a str)>;

#[derive(Default)]
pub(crate) struct Shared<'a> {
    /// The folders and files that an import may name.
    pub(crate) modules: BTreeSet<&'a str>,
    /// What was asked and is not known so far. If it is learnt later, the file that asked is read again.
    pub(crate) doubts: FactSet<'a>,
    facts: FactSet<'a>,
}

impl<'a> Shared<'a> {
    pub(super) fn learn(&mut self, fact: Fact, name: &'a str) {
        self.facts.insert((fact, name));
    }

    pub(crate) fn knows(&self, fact: Fact, name: &'a str) -> bool {
        self.facts.contains(&(fact, name))
    }

    pub(super) fn ask(&mut self, fact: Fact, name: &'a str) -> bool {
        let is_known = self.knows(fact, name);
        if !is_known {
            self.doubts.insert((fact, name));
        }
        is_known
    }

    pub(crate) fn settles_any(&self, doubts: &FactSet<'a>) -> bool {
        !self.facts.is_disjoint(doubts)
    }
}
