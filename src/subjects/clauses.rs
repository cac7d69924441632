//! The state of reading a note, and the place that each name takes in its clause.

use alloc::vec::Vec;

use super::facts::{Facts, List, said};
use super::forms::{Form, version_stage};
use super::mentions::Mention;
use super::nouns::subject_type;
use super::tokens::Tokens;
use super::vocabulary::{Act, Cue, Noun};
use crate::text::words::gap;
use crate::types::SubjectType;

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
    pub(super) is_fix: bool,
}

pub(super) struct Reader<'a> {
    pub(super) tokens: &'a Tokens<'a>,
    pub(super) mentions: &'a mut [Mention],
    pub(super) reading: Reading,
    pub(super) clause: Clause,
    /// What "it" refers to.
    pub(super) topic: Option<usize>,
    /// What "the flag" or "the gate" refers to, for each [`SubjectType`].
    pub(super) topic_by_type: [Option<usize>; 6],
    /// The last list that is deprecated, removed or renamed.
    pub(super) retired: Option<usize>,
    /// What this line has said without naming anything.
    pub(super) unclaimed: Lead,
    pub(super) lead: Lead,
    pub(super) sentence_start: usize,
}

/// How many words a verb or "use" may stand before its name.
const REACH: usize = 9;

impl Reader<'_> {
    pub(super) fn name(&mut self, number: usize, starts_item: bool) {
        let (tokens, words) = (self.tokens, self.mentions[number].words.clone());
        let start = words.start;
        if tokens.follows_arrow(start) && number > 0 && start - self.mentions[number - 1].words.end < 3 {
            let old = self.mentions[number - 1].list;
            self.tell(old, Facts { said: said::REPLACED, removal_version: None });
            (self.clause.open_list, self.clause.offer) = (None, Some((Offer::Certain, start)));
        }
        let (after, has_own_verb) = self.after_nouns(words.end);
        // In "removed `a`, and `b` is new" the list ends before `b`.
        let starts_clause = has_own_verb
            && self.clause.has_verb
            && self.clause.act != Some(Act::Deprecate)
            && self.clause.pending.is_none_or(|verb| verb.act != Act::Deprecate)
            && (tokens.follows(start, gap::COMMA) || self.clause.open_list.is_some());
        if starts_clause {
            self.clause = Clause::default();
        }
        let is_api = matches!(self.mentions[number].form, Form::Api | Form::Version);
        if let Some(list) = self.clause.open_list {
            let first = self.reading.lists[list].first;
            self.mentions[number].list = list;
            if self.mentions[number].noun.is_none() && self.mentions[number].form == self.mentions[first].form
            {
                self.mentions[number].noun = self.mentions[first].noun;
            }
            self.reading.lists[list].length += 1;
            self.reading.lists[list].has_api |= is_api;
            return;
        }
        let list = self.reading.lists.len();
        self.reading.lists.push(List { first: number, length: 1, has_api: is_api, ..List::default() });
        self.mentions[number].list = list;
        self.clause.open_list = Some(list);
        if starts_item
            && (self.lead.says_following || after.is_none_or(|cue| matches!(cue, Cue::And | Cue::Name)))
        {
            self.reading.lists[list].lead = self.lead.facts;
            self.mentions[number].noun = self.mentions[number].noun.or(self.lead.noun);
            if self.lead.facts.said & said::RETIRED != 0 {
                self.retired = Some(list);
            }
        }
        let subject_type = subject_type(tokens, &self.mentions[number]);
        if subject_type == SubjectType::FeatureGate {
            self.topic_by_type[subject_type as usize] = Some(list);
        }
        if !self.take_as_replacement(list, subject_type, start) {
            self.take_as_focus(list, subject_type, after);
        }
    }

    /// What follows a name and its nouns, and whether that is "is" or "will".
    fn after_nouns(&self, end: usize) -> (Option<Cue>, bool) {
        let mut cues = (end - 1..end + 4).map(|index| self.tokens.next(index));
        let after = cues.find(|cue| !matches!(cue, Some(Cue::Noun(_) | Cue::Code))).flatten();
        (after, matches!(after, Some(Cue::Be | Cue::Will | Cue::Modal | Cue::Now)))
    }

    fn take_as_replacement(&mut self, list: usize, new_type: SubjectType, start: usize) -> bool {
        let (Some((offer, word)), Some(old)) = (self.clause.offer.take(), self.retired) else {
            return false;
        };
        let old_first = self.reading.lists[old].first;
        let fits = offer == Offer::Certain
            || subject_type(self.tokens, &self.mentions[old_first]) == new_type
            || (start..start + REACH).any(|index| self.tokens.cue(index) == Cue::Instead);
        if !fits || start - word > REACH {
            return false;
        }
        self.reading.lists[old].replacement.get_or_insert(list);
        let (noun, form) = (self.mentions[old_first].noun, self.mentions[old_first].form);
        let new = &mut self.mentions[self.reading.lists[list].first];
        if new.form == form {
            new.noun = new.noun.or(noun);
        }
        (self.clause.pending, self.clause.has_verb) = (None, true);
        true
    }

    fn take_as_focus(&mut self, list: usize, subject_type: SubjectType, after: Option<Cue>) {
        let mention = &self.mentions[self.reading.lists[list].first];
        let (start, end) = (mention.words.start, mention.words.end);
        let clause = &mut self.clause;
        let adjectives = core::mem::take(&mut clause.adjectives);
        // In "add OpenStack discovery" and "the `x` warning", the name only describes another word.
        let is_modifier = match after {
            Some(Cue::Aspect) => self.tokens.cue(end) == Cue::Aspect,
            Some(Cue::Unknown | Cue::Generic | Cue::Product | Cue::Support) => {
                !mention.is_evident()
                    && mention.noun.is_none()
                    && mention.form != Form::Version
                    && clause.pending.is_some_and(|verb| verb.act != Act::Promote)
            }
            _ => false,
        };
        if is_modifier || clause.after_aspect {
            clause.pending = None;
            return;
        }
        if mention.form == Form::Api
            && clause.act == Some(Act::Promote)
            && self.tokens.previous(start) == Cue::To
        {
            let version =
                self.tokens.note.text[mention.name.clone()].rsplit('/').next().and_then(version_stage);
            self.reading.lists[list].facts.said |= version.map_or(0, |stage| stage.said());
        }
        let mut facts = Facts { said: adjectives, removal_version: None };
        if let Some(verb) = clause.pending.take().filter(|verb| start - verb.word <= REACH) {
            let is_supported_product = self.tokens.previous(start) == Cue::Of
                && !mention.is_code
                && !mention.is_evident()
                && mention.noun.is_none()
                && mention.form != Form::Version;
            if is_supported_product {
                return;
            }
            facts.add(verb.facts);
            self.unclaimed.facts = Facts::default();
            clause.act = Some(verb.act);
            if clause.says_default && verb.act == Act::Change {
                facts.said |= said::NEW_DEFAULT;
            }
        } else {
            // What goes in "CronJob in `batch/v1beta1` is removed" is the version.
            let holds_focus = subject_type == SubjectType::Api
                && clause.noun != Some(Noun::Member)
                && match clause.focus {
                    Focus::Names(other) => {
                        self.mentions[self.reading.lists[other].first].form == Form::UpperCamel
                    }
                    _ => true,
                };
            let is_subject = !clause.after_preposition && !matches!(clause.focus, Focus::Names(_));
            if clause.has_verb || !is_subject && !holds_focus {
                return self.tell(list, facts);
            }
        }
        (clause.focus, clause.strays, clause.after_preposition) = (Focus::Names(list), 0, false);
        if !clause.is_unreal {
            self.topic = Some(list);
            self.topic_by_type[subject_type as usize] = Some(list);
        }
        self.tell(list, facts);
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
            let mention = &self.mentions[self.reading.lists[list].first];
            mention.noun.is_none() || mention.noun == self.clause.noun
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
