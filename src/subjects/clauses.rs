//! The state of reading a note, and what its present clause is about.

use alloc::vec::Vec;

use super::facts::{Facts, List, said};
use super::mentions::Mention;
use super::tokens::Tokens;
use super::vocabulary::{Act, Noun};
use crate::types::SubjectType;

/// How many words a verb or "use" may stand before its name.
pub(super) const REACH: usize = 9;

/// What a clause is about.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Focus {
    #[default]
    Open,
    Names(usize),
    /// The last clause's names, unless this clause brings a subject of its own.
    Carried(usize),
    /// Something that has no name.
    Other,
}

/// A verb that waits for its object.
#[derive(Clone, Copy)]
pub(super) struct Pending {
    pub(super) act: Act,
    pub(super) facts: Facts,
    pub(super) word: usize,
}

/// Who expects the next name to be a replacement.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Offer {
    /// "in favor of", "renamed to", an arrow.
    Certain,
    /// "use", which also gives all sorts of other advice.
    Advice,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Clause {
    pub(super) focus: Focus,
    pub(super) pending: Option<Pending>,
    /// The last verb, once it has its object or subject.
    pub(super) act: Option<Act>,
    pub(super) offer: Option<(Offer, usize)>,
    /// The list that the next name joins.
    pub(super) open_list: Option<usize>,
    /// The list whose replacement was the last name.
    pub(super) replaced: Option<usize>,
    /// The subject of "replaces".
    pub(super) successor: Option<usize>,
    /// What adjectives say of the next name.
    pub(super) adjectives: u16,
    /// The noun that stands in for a name: "the flag is removed".
    pub(super) noun: Option<Noun>,
    /// Words since the focus that we cannot place.
    pub(super) strays: u8,
    pub(super) has_verb: bool,
    pub(super) after_preposition: bool,
    pub(super) after_aspect: bool,
    pub(super) after_be: bool,
    pub(super) is_future: bool,
    pub(super) is_negated: bool,
    pub(super) no_longer: bool,
    pub(super) says_now: bool,
    pub(super) says_default: bool,
    /// A condition, advice or the tale of a bug: nothing in it happens in this release.
    pub(super) is_unreal: bool,
}

impl Clause {
    pub(super) fn has_subject(&self) -> bool {
        matches!(self.focus, Focus::Names(_))
    }
}

/// What a line says of the list that follows it.
#[derive(Clone, Copy, Default)]
pub(super) struct Lead {
    pub(super) facts: Facts,
    pub(super) noun: Option<Noun>,
    pub(super) says_following: bool,
}

#[derive(Default)]
pub(super) struct Reading {
    pub(super) lists: Vec<List>,
    /// The stage that the note gives to a feature whose gate it names elsewhere.
    pub(super) stage: u16,
    /// The stage of a name that only this stage marks as a gate.
    pub(super) graduation: u16,
    pub(super) is_fix: bool,
}

pub(super) struct Reader<'a> {
    pub(super) tokens: &'a Tokens<'a>,
    pub(super) mentions: &'a mut [Mention],
    pub(super) reading: Reading,
    pub(super) clause: Clause,
    /// The clause whose verb comes after the present "that" or "which" clause.
    pub(super) suspended: Option<Clause>,
    pub(super) next_mention: usize,
    /// What "it" refers to.
    pub(super) topic: Option<usize>,
    /// What "the flag" or "the gate" refers to, for each [`SubjectType`].
    pub(super) topic_by_type: [Option<usize>; 6],
    /// The last list that is deprecated, removed or renamed.
    pub(super) retired: Option<usize>,
    /// What this line has said without naming anything.
    pub(super) unclaimed: Lead,
    pub(super) lead: Lead,
    /// What the heading says of the names that open the note, until a name has taken it.
    pub(super) heading: u16,
    /// The present line has named no API version yet.
    pub(super) item_lacks_api: bool,
    pub(super) sentence_start: usize,
}

impl Reader<'_> {
    pub(super) fn first_of(&self, list: usize) -> &Mention {
        &self.mentions[self.reading.lists[list].first]
    }

    pub(super) fn tell(&mut self, list: usize, facts: Facts) {
        self.reading.lists[list].facts.add(facts);
        if facts.said & said::RETIRED != 0 {
            self.retired = Some(list);
        }
    }

    /// The names that the clause is about, be it through "the flag".
    pub(super) fn focus(&self) -> Option<usize> {
        if let Focus::Names(list) | Focus::Carried(list) = self.clause.focus {
            return Some(list);
        }
        let by_type = |subject_type: SubjectType| self.topic_by_type[subject_type as usize];
        let bare_topic = self.topic.filter(|&list| {
            let mention = self.first_of(list);
            let is_name = mention.is_code || self.reading.lists[list].facts.said != 0;
            mention.noun.is_none() && is_name || mention.noun == self.clause.noun
        });
        match self.clause.noun.filter(|_| !self.unclaimed.says_following)? {
            Noun::Gate | Noun::Feature => by_type(SubjectType::FeatureGate).or(bare_topic),
            Noun::Flag => by_type(SubjectType::Flag).or(by_type(SubjectType::FeatureGate)).or(bare_topic),
            Noun::Metric => by_type(SubjectType::Metric),
            Noun::Env | Noun::Variable => by_type(SubjectType::Env),
            Noun::Api | Noun::Group => by_type(SubjectType::Api).or(bare_topic),
            Noun::Callable | Noun::Member | Noun::Part => bare_topic,
        }
    }

    /// Says `facts` of the clause's subject, or keeps them for a list that may follow.
    pub(super) fn tell_focus(&mut self, facts: Facts) {
        match self.focus() {
            _ if self.clause.is_unreal || self.clause.is_negated => {}
            Some(list) => self.tell(list, facts),
            None => self.unclaimed.facts.add(facts),
        }
    }
}
