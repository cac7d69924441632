//! The parts of a clause, as the parser finds them.

use core::ops::Range;

use super::statement::{Noun, Topic};
use super::vocabulary::Sense::{self, *};

/// A set of senses.
#[derive(Clone, Copy, Default)]
pub(super) struct Senses([u32; 8]);

impl Senses {
    pub(super) fn add(&mut self, sense: Sense) {
        self.0[sense as usize / 32] |= 1 << (sense as usize % 32);
    }

    pub(super) fn join(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own |= other);
    }

    pub(super) fn has(&self, sense: Sense) -> bool {
        self.0[sense as usize / 32] & 1 << (sense as usize % 32) != 0
    }

    pub(super) fn any(&self, senses: &[Sense]) -> bool {
        senses.iter().any(|&sense| self.has(sense))
    }
}

/// A noun phrase: "the old `--a` and `--b` flags", "support for Node 16".
#[derive(Clone, Default)]
pub(super) struct Phrase {
    pub(super) names: Range<usize>,
    pub(super) senses: Senses,
    /// How many tokens it has.
    pub(super) length: usize,
    /// The sense of its last word, or of the one before "of": the "signature" of "the signature of `x`".
    pub(super) head: Sense,
    pub(super) noun: Option<Noun>,
    /// The word that gives a version in it.
    pub(super) version: Option<usize>,
}

/// What users are glad to lose.
pub(super) const NUISANCES: &[Sense] =
    &[Limit, Need, Message, Use, Cost, Crash, Leak, Bug, Error, Vulnerability, Check, Rely, Code];
/// What the project keeps for itself.
pub(super) const HOUSEKEEPING: &[Sense] = &[Test, Tooling, Docs, Prose, Internal];

impl Phrase {
    pub(super) fn has(&self, sense: Sense) -> bool {
        self.senses.has(sense)
    }

    pub(super) fn any(&self, senses: &[Sense]) -> bool {
        self.senses.any(senses)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.length == 0
    }

    pub(super) fn is_named(&self) -> bool {
        !self.names.is_empty()
    }

    /// Its names only say whose warning, test or check is meant: "the `x` warning".
    pub(super) fn is_aspect(&self) -> bool {
        (NUISANCES.contains(&self.head) || HOUSEKEEPING.contains(&self.head) || self.head == Dependency)
            && !self.any(&[Default, Deprecation])
    }

    pub(super) fn topic(&self) -> Topic {
        // A flag that is unused or internal still stops a program that is given it.
        let is_private = self.any(&[Internal, Closed, Test]) && !self.any(&[Flag, Deprecate]);
        let is_exposed = self.any(&[Flag, Interface, Gate, Support, Deprecate, Ability]);
        if is_private || HOUSEKEEPING.contains(&self.head) && !self.has(Support) {
            Topic::Internal
        } else if self.head == Dependency {
            Topic::Dependency
        } else if self.has(Default) {
            Topic::Default
        } else if self.is_aspect() && !self.has(Support) {
            Topic::Nuisance
        } else if self.has(Platform)
            && !self.is_named()
            && (self.any(&[Version, Number, Release]) || matches!(self.head, Platform | Support))
        {
            Topic::Platform
        } else if self.head == Contract && self.noun.is_none() || self.any(&[Contract]) && self.has(Return) {
            Topic::Contract
        } else if is_exposed || self.is_named() || self.has(Deprecation) && self.has(Article) {
            Topic::Interface
        } else if self.any(&[Needless, Wrong, Deprecation, Dependency]) || self.any(NUISANCES) {
            Topic::Nuisance
        } else if self.any(HOUSEKEEPING) {
            Topic::Internal
        } else {
            Topic::Other
        }
    }
}

/// "The `--a` flag of `serve` | has now been | renamed | to `--b`".
#[derive(Clone, Default)]
pub(super) struct Clause {
    pub(super) words: Range<usize>,
    pub(super) subject: Phrase,
    /// The small words of the verb group, such as `Is`, `Will`, `Not` and `Now`, and those that qualify
    /// it from elsewhere, such as `ByDefault`.
    pub(super) helpers: Senses,
    /// The main verb and its word. It is `Is` where the clause says what its subject is.
    pub(super) verb: Option<(Sense, usize)>,
    /// The verb ends in "-ed", or the like.
    pub(super) is_past: bool,
    /// The verb ends in "-s".
    pub(super) is_habit: bool,
    pub(super) object: Phrase,
    /// What something is or becomes: after "is", "to", "into", "as" or an arrow, or "make `x`".
    pub(super) result: Phrase,
    /// After "with" or "by".
    pub(super) means: Phrase,
    /// After "from".
    pub(super) source: Phrase,
    /// The names after "in favor of".
    pub(super) favoured: Range<usize>,
    /// After "instead of".
    pub(super) contrast: Phrase,
    /// The first names after "of", "in", "for", "from" or "via".
    pub(super) owner: Range<usize>,
    /// The senses of all its prepositions and their phrases.
    pub(super) rest: Senses,
    /// The word that gives the version of "in 2.0".
    pub(super) version: Option<usize>,
}

impl Clause {
    pub(super) fn sense(&self) -> Sense {
        self.verb.map_or(Plain, |(sense, _)| sense)
    }

    pub(super) fn says(&self, helper: Sense) -> bool {
        self.helpers.has(helper)
    }

    /// The verb is done to the subject: "`x` is removed", "`x` removed", "`x` graduates".
    pub(super) fn is_passive(&self) -> bool {
        self.helpers.any(&[Is, Was, Be]) && (self.is_past || self.object.is_empty())
            || self.object.is_empty() && !self.subject.is_empty() && !self.is_by_project()
    }

    /// The project does it, and not the program as it runs: "Remove `x`", "This release removes `x`".
    pub(super) fn is_by_project(&self) -> bool {
        let subject = &self.subject;
        subject.is_empty() && !self.helpers.any(&[Now, Can, Must, Should])
            || matches!(subject.head, We | Release | Version) && !self.object.is_empty()
            || !self.object.is_empty()
                && !subject.has(You)
                && !self.helpers.any(&[Now, Will, Can, May, Must, Should, Is, Was, Not, NoLonger])
                && (!self.is_habit || subject.has(This) || matches!(self.sense(), Add | Deprecate | Replace))
    }

    /// One of `senses` stands anywhere but in the verb group.
    pub(super) fn mentions(&self, senses: &[Sense]) -> bool {
        self.subject.any(senses)
            || self.object.any(senses)
            || self.result.any(senses)
            || self.rest.any(senses)
    }
}
