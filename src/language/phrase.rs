//! Noun phrases, and what sort of thing each is about.

use core::ops::Range;

use super::senses::{Senses, set};
use super::statement::{Action, Noun, Topic};
use super::vocabulary::Sense::{self, *};

/// A noun phrase: "the old `--a` and `--b` flags", "support for Node 16".
#[derive(Clone, Default)]
pub(super) struct Phrase {
    pub(super) names: Range<usize>,
    /// The `Dial` of "the `Dial` class `turn` method".
    pub(super) owner: Option<usize>,
    pub(super) senses: Senses,
    /// The sense of its first word.
    pub(super) first: Sense,
    /// How many tokens it has.
    pub(super) length: usize,
    /// The sense of its last word, or of the one before "of": the "signature" of "the signature of `x`".
    pub(super) head: Sense,
    pub(super) noun: Option<Noun>,
    /// The word that gives a version in it.
    pub(super) version: Option<usize>,
    /// The stage of the API version that it names.
    pub(super) api_stage: Option<Action>,
}

/// What users are glad to lose.
pub(super) const NUISANCES: Senses =
    set![Limit, Need, Message, Use, Cost, Crash, Leak, Bug, Error, Vulnerability, Check, Rely, Code];
/// What the project keeps for itself.
pub(super) const HOUSEKEEPING: Senses = set![Test, Tooling, Docs, Prose, Internal];

impl Phrase {
    #[inline(always)]
    pub(super) fn has(&self, sense: Sense) -> bool {
        self.senses.has(sense)
    }

    #[inline(always)]
    pub(super) fn any(&self, senses: Senses) -> bool {
        self.senses.any(senses)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.length == 0
    }

    pub(super) fn is_named(&self) -> bool {
        !self.names.is_empty()
    }

    /// It is little more than names: "the `a` and `b` flags".
    pub(super) fn is_list(&self) -> bool {
        self.is_named()
            && self.length <= self.names.len() * 2 + 3
            && (self.first.is_modifier()
                || matches!(self.first, Name | Flag | Version | Interface | Gate | Contract))
    }

    /// Its names only say whose warning, test or check is meant: "the `x` warning".
    pub(super) fn is_aspect(&self) -> bool {
        (NUISANCES.has(self.head) || HOUSEKEEPING.has(self.head) || self.head == Dependency)
            && !self.any(set![Default, Deprecation, Support])
            && !(self.has(Deprecate) && matches!(self.head, Code | Use))
    }

    pub(super) fn topic(&self) -> Topic {
        // A flag that is unused or internal still stops a program that is given it.
        let is_private = self.any(set![Internal, Closed, Test]) && !self.any(set![Flag, Deprecate]);
        let is_exposed = self.any(set![Flag, Interface, Gate, Support, Deprecate, Ability]);
        if is_private && !self.has(Support) || HOUSEKEEPING.has(self.head) && !self.has(Support) {
            Topic::Internal
        } else if self.head == Dependency {
            Topic::Dependency
        } else if self.has(Default) {
            Topic::Default
        } else if self.is_aspect() {
            Topic::Nuisance
        } else if self.has(Platform)
            && !self.is_named()
            && (self.any(set![Version, Number, Release]) || matches!(self.head, Platform | Support))
        {
            Topic::Platform
        } else if self.head == Contract && self.noun.is_none() || self.any(set![Contract]) && self.has(Return)
        {
            Topic::Contract
        } else if is_exposed || self.is_named() || self.has(Deprecation) && self.has(Article) {
            Topic::Interface
        } else if self.any(set![Needless, Wrong, Deprecation, Dependency]) || self.any(NUISANCES) {
            Topic::Nuisance
        } else if self.any(HOUSEKEEPING) {
            Topic::Internal
        } else {
            Topic::Other
        }
    }
}
