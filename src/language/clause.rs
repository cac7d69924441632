//! The parts of a clause, as the parser finds them.

use core::ops::Range;

use super::lookahead::Tense;
use super::phrase::Phrase;
use super::senses::{Senses, set};
use super::statement::Noun;
use super::vocabulary::Sense::{self, *};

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
    pub(super) tense: Tense,
    pub(super) object: Phrase,
    /// What something is or becomes: after "is", "to", "into", "as" or an arrow, or "make `x`".
    pub(super) result: Phrase,
    /// The names after "with" or "by".
    pub(super) means: Range<usize>,
    /// After "from".
    pub(super) source: Phrase,
    /// The names after "in favor of".
    pub(super) favoured: Range<usize>,
    /// The senses after "instead of".
    pub(super) contrast: Option<Senses>,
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

    #[inline(always)]
    pub(super) fn says(&self, helper: Sense) -> bool {
        self.helpers.has(helper)
    }

    pub(super) fn says_only(&self) -> bool {
        self.says(Only) || self.mentions(set![Only])
    }

    pub(super) fn is_past(&self) -> bool {
        self.tense == Tense::Past
    }

    /// "Note that", "This means that".
    pub(super) fn is_bare_verb(&self) -> bool {
        self.verb.is_some()
            && !self.is_past()
            && self.object.is_empty()
            && self.result.is_empty()
            && self.owner.is_empty()
    }

    /// The project does it to the object.
    pub(super) fn is_active(&self) -> bool {
        self.sense() != Is && !self.is_passive() && self.is_by_project()
    }

    /// What the verb is done to.
    pub(super) fn target(&self) -> &Phrase {
        if self.is_active() { &self.object } else { &self.subject }
    }

    /// This clause's verb, said of the subject of `item`, which has none.
    pub(super) fn with_item(&self, item: &Self) -> Self {
        let own = self.target();
        // The items under "these features" need not be gates.
        let noun = item.subject.noun.or(own.noun.filter(|&noun| noun != Noun::Feature));
        let mut target = Phrase { noun, ..item.subject.clone() };
        if !own.is_named() {
            target.senses.join(own.senses);
            if own.is_aspect() || own.head == Contract {
                target.head = own.head;
            }
        }
        let mut clause =
            Self { verb: self.verb, tense: self.tense, words: self.words.clone(), ..item.clone() };
        clause.helpers.join(self.helpers);
        clause.version = self.version.or(item.version);
        if clause.result.is_empty() && !self.result.is_named() {
            clause.result = self.result.clone();
        }
        (clause.subject, clause.object) =
            if self.is_active() { (Phrase::default(), target) } else { (target, self.object.clone()) };
        clause.contrast = self.contrast;
        clause
    }

    /// The verb is done to the subject: "`x` is removed", "`x` removed", "`x` graduates".
    pub(super) fn is_passive(&self) -> bool {
        self.helpers.any(set![Is, Was, Be]) && (self.is_past() || self.object.is_empty())
            || self.object.is_empty() && !self.subject.is_empty() && !self.is_by_project()
    }

    /// The project does it, and not the program as it runs: "Remove `x`", "This release removes `x`".
    pub(super) fn is_by_project(&self) -> bool {
        let subject = &self.subject;
        subject.is_empty() && !self.helpers.any(set![Now, Can, Must, Should])
            || matches!(subject.head, We | Release | Version) && !self.object.is_empty()
            || !self.object.is_empty()
                && !subject.has(You)
                && !self.helpers.any(set![Now, Will, Can, May, Must, Should, Is, Was, Not, NoLonger])
                && (self.tense != Tense::Present
                    || subject.has(This)
                    || matches!(self.sense(), Add | Deprecate | Replace))
    }

    /// One of `senses` stands anywhere but in the verb group.
    #[inline(always)]
    pub(super) fn mentions(&self, senses: Senses) -> bool {
        self.subject.any(senses)
            || self.object.any(senses)
            || self.result.any(senses)
            || self.rest.any(senses)
    }
}
