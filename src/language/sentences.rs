//! Reads a note clause by clause, and supplies what each leaves out: the subject of "and is removed", the
//! verb of a list's item, and what "it" or "this flag" refers to.

use alloc::vec::Vec;
use core::mem::take;

use super::clause::{Clause, HOUSEKEEPING, Phrase};
use super::parser::Parser;
use super::record::Record;
use super::statement::Action;
use super::tokens::BULLET;
use super::vocabulary::Sense::{self, *};
use super::words::BOUNDARY;
use crate::text::words::gap;

/// A lead line says at most so many things of its items.
const MAX_LEAD: usize = 3;

/// How a clause is joined to the one before it.
#[derive(Clone, Copy, PartialEq)]
enum Joint {
    /// It opens a sentence, or follows a colon.
    Start,
    And,
    Comma,
    Bracket,
    /// "Which", "that".
    Relative,
    /// "When", "if".
    Condition,
    Nothing,
}

/// What the sentence has said so far.
#[derive(Clone, Default)]
struct Sentence {
    previous: Clause,
    /// A subject that an aside parts from its verb: "`x`, deprecated long ago, is removed".
    waiting: Option<Clause>,
    is_conditional: bool,
    /// It tells of a fault that is fixed, or of how things were.
    is_tale: bool,
    /// It is in a "which" or "that" clause.
    is_relative: bool,
}

pub(super) struct Sentences<'a> {
    parser: Parser<'a>,
    record: Record<'a>,
    sentence: Sentence,
    /// The sentence that brackets interrupt.
    outer: Option<Sentence>,
    /// The clauses that speak of names still to come: "The following flags are removed:".
    lead: &'a mut Vec<Clause>,
    /// The items under `lead` have begun.
    is_in_list: bool,
    /// The verb that the heading gives to a note that has none.
    heading: Option<Sense>,
}

impl<'a> Sentences<'a> {
    pub(super) fn read(
        parser: Parser<'a>,
        record: Record<'a>,
        lead: &'a mut Vec<Clause>,
        heading: Option<Sense>,
    ) {
        lead.clear();
        let sentence = Sentence::default();
        let mut this = Self { parser, record, sentence, outer: None, lead, is_in_list: false, heading };
        while this.parser.at + 1 < this.parser.tokens.len() {
            let pause = this.parser.token(this.parser.at).pause;
            let joint = this.joint(pause);
            let mut clause = Clause::default();
            this.parser.clause(&mut clause);
            this.complete(clause, joint, pause);
        }
    }

    /// Reads the punctuation and the small words before a clause.
    fn joint(&mut self, pause: u16) -> Joint {
        let mut joint = Joint::Nothing;
        if pause & gap::CLOSE != 0 {
            match self.outer.take() {
                Some(outer) => self.sentence = outer,
                // After the "[CHANGE]" that opens a note.
                None if self.parser.at < 4 => joint = Joint::Start,
                None => {}
            }
        }
        let says_following = self.lead.first().is_some_and(|lead| lead.mentions(&[Following]));
        if pause & (BOUNDARY | gap::COLON) != 0 || joint == Joint::Start {
            let is_item = pause & (BULLET | gap::COLON) != 0
                || pause & gap::LINE != 0 && self.parser.token(self.parser.at).is_name;
            if is_item && (pause & gap::COLON != 0 || says_following || pause & gap::LINE != 0) {
                self.is_in_list |= !self.lead.is_empty();
            } else if pause & gap::LINE != 0 || !self.is_in_list && !says_following {
                self.lead.clear();
                self.is_in_list = false;
            }
            let previous = take(&mut self.sentence).previous;
            if pause & BOUNDARY == 0 {
                self.sentence.previous = previous;
            }
            (self.outer, joint) = (None, Joint::Start);
        } else if pause & gap::OPEN != 0 {
            self.outer.get_or_insert_with(|| self.sentence.clone());
            joint = Joint::Bracket;
        } else if pause & gap::COMMA != 0 {
            (self.sentence.is_conditional, self.sentence.is_relative, joint) = (false, false, Joint::Comma);
        }
        loop {
            match self.parser.token(self.parser.at).sense {
                And | Or if joint == Joint::Start => {}
                And | Or => joint = Joint::And,
                Which => (self.sentence.is_relative, joint) = (true, Joint::Relative),
                When | If | Before => (self.sentence.is_conditional, joint) = (true, Joint::Condition),
                Previously
                    if joint == Joint::Start && self.parser.token(self.parser.at + 1).sense != Deprecate =>
                {
                    self.sentence.is_tale = true;
                }
                _ => return joint,
            }
            if self.parser.token(self.parser.at + 1).pause & BOUNDARY != 0 {
                return joint;
            }
            self.parser.at += 1;
        }
    }

    fn complete(&mut self, mut clause: Clause, joint: Joint, pause: u16) {
        let next = self.parser.token(self.parser.at);
        if clause.verb.is_none() {
            return self.without_verb(clause, joint, pause);
        }
        self.heading = None;
        let sentence = &mut self.sentence;
        let previous = &sentence.previous;
        let is_finite = clause.helpers.any(&[Is, Was, Have, Will, Now, NoLonger, Can, Cannot, May, Must, Do]);
        let lacks_subject = clause.subject.is_empty()
            && (is_finite
                || joint == Joint::Relative
                || clause.object.is_empty()
                || clause.is_habit && previous.is_habit);
        let mut is_aside = sentence.is_relative || joint == Joint::Bracket;
        if lacks_subject
            && is_finite
            && matches!(joint, Joint::Nothing | Joint::Comma)
            && sentence.waiting.is_some()
        {
            let waiting = sentence.waiting.take().unwrap_or_default();
            clause.words.start = waiting.words.start;
            (clause.subject, clause.owner) = (waiting.subject, waiting.owner);
            clause.rest.join(waiting.rest);
            (sentence.is_relative, sentence.is_conditional, is_aside) = (false, false, false);
        } else if lacks_subject
            && (joint != Joint::Start || pause & BOUNDARY == 0 && previous.verb.is_none() && clause.is_past)
        {
            let is_shared = joint == Joint::And && !previous.subject.is_empty();
            clause.subject =
                if is_shared || previous.object.is_empty() { &previous.subject } else { &previous.object }
                    .clone();
            if is_shared && !is_finite && clause.is_past {
                clause.helpers.join(previous.helpers);
            }
            is_aside |= sentence.waiting.is_some() && joint == Joint::Comma;
        } else if joint == Joint::And
            && clause.subject.is_empty()
            && !clause.is_past
            && previous.verb.is_some()
        {
            // "You must stop it and remove `x`", "to list and remove rows".
            if !previous.is_by_project() {
                clause.subject = previous.subject.clone();
                clause.helpers.join(previous.helpers);
            }
            sentence.is_conditional |=
                previous.result.senses.any(&[Add, Remove, Use, Allow, Prevent]) && !clause.object.is_named();
        }
        if joint == Joint::Comma && previous.verb.is_none() && previous.subject.is_empty() {
            // "In 2.0, …".
            clause.version = clause.version.or(previous.version);
            clause.rest.join(previous.rest);
        }
        if matches!(joint, Joint::And | Joint::Comma)
            && clause.subject.is_empty()
            && clause.is_by_project()
            && (clause.is_past == previous.is_past || !sentence.is_conditional)
        {
            sentence.is_tale &= !matches!(clause.sense(), Remove | Add | Rename | Deprecate | Drop);
        }
        // "Its files are deleted when the job ends" is what the program does, not what the release did.
        let is_habit = clause.says(Is)
            && matches!(clause.sense(), Remove | Drop | Move | Replace | Rename | Change)
            && matches!(next.sense, When | If | Before)
            && next.pause == 0
            && !clause.subject.any(&[Deprecate, Gate, Flag])
            && !clause.says(NoLonger);
        let is_unreal = sentence.is_conditional
            || sentence.is_tale
            || sentence.is_relative && !clause.subject.is_named() && clause.sense() != Break;
        let is_conditional = is_habit || is_unreal && !clause.says(Now);
        if is_aside && (clause.says(Was) || sentence.waiting.is_some() && clause.is_past && !clause.says(Is))
        {
            clause.helpers.add(Previously);
        }
        let action = self.record.clause(&mut self.parser, &mut clause, is_conditional);
        let sentence = &mut self.sentence;
        sentence.is_tale |= action == Some(Action::Fix) && clause.is_by_project();
        if !is_conditional && !is_aside {
            self.note_lead(&clause, action);
        }
        self.sentence.previous = clause;
    }

    /// Keeps a clause that names nothing for the items that may follow.
    fn note_lead(&mut self, clause: &Clause, action: Option<Action>) {
        let target = if clause.is_passive() { &clause.subject } else { &clause.object };
        let says_following = self.lead.first().is_some_and(|lead| lead.mentions(&[Following]));
        if self.is_in_list && (target.is_named() || self.parser.token(self.parser.at).pause & gap::COLON == 0)
        {
            return;
        }
        let continues = self.sentence.previous.verb.is_some() && !self.is_in_list;
        if !says_following && !(continues && action != Some(Action::Advise)) || self.is_in_list {
            self.lead.clear();
            self.is_in_list = false;
        }
        if !target.is_named()
            && self.lead.len() < MAX_LEAD
            && action.is_some_and(|action| action != Action::Advise && action != Action::Fix)
        {
            self.lead.push(clause.clone());
        }
    }

    /// A scope, an item, a further object of the last verb, or a subject whose verb is still to come.
    fn without_verb(&mut self, mut clause: Clause, joint: Joint, pause: u16) {
        let next = self.parser.token(self.parser.at);
        let is_scope = next.pause & (gap::COLON | gap::CLOSE) != 0
            && clause.words.start == 0
            && self.parser.at < 4
            && self.parser.at + 1 < self.parser.tokens.len();
        if is_scope && clause.subject.any(HOUSEKEEPING) && !clause.subject.is_named() {
            self.record.is_housekeeping = true;
        }
        let previous = &self.sentence.previous;
        let subject = &clause.subject;
        let is_listed =
            matches!(joint, Joint::And | Joint::Comma) || joint == Joint::Start && pause & BOUNDARY == 0;
        let is_announced = self.lead.first().is_some_and(|lead| lead.mentions(&[Following]));
        let is_named = subject.is_named() || !clause.owner.is_empty() && self.is_in_list;
        let is_bare = subject.length <= subject.names.len() * 2 + 3;
        let noun_verb = match subject.head {
            Removal if !subject.has(Future) => Some(Remove),
            Deprecation => Some(Deprecate),
            Promote => Some(Promote),
            _ if subject.has(New) && joint == Joint::Start => {
                Some(if subject.has(Default) { Change } else { Add })
            }
            _ => None,
        };
        if is_named
            && (self.is_in_list
                && (is_announced || is_bare)
                && (joint == Joint::Start || is_listed && previous.verb.is_none())
                || is_announced && is_listed)
        {
            for index in 0..self.lead.len() {
                let mut item = self.lead[index].with_item(&clause);
                self.record.clause(&mut self.parser, &mut item, false);
            }
        } else if matches!(joint, Joint::And | Joint::Comma)
            && subject.is_named()
            && !previous.object.is_empty()
            && previous.is_by_project()
            && is_bare
            && next.sense != Is
        {
            let mut item = previous.with_item(&clause);
            let is_conditional = self.sentence.is_conditional;
            self.record.clause(&mut self.parser, &mut item, is_conditional);
            self.sentence.previous = item;
            return;
        } else if let Some(verb) = noun_verb
            .or(self.heading.filter(|_| !is_scope || subject.has(Flag)))
            .or(clause.says(Into).then_some(Replace))
        {
            self.heading = None;
            let verb = Some((verb, clause.words.start));
            let mut item =
                Clause { verb, words: clause.words.clone(), ..Clause::default() }.with_item(&clause);
            let is_conditional = self.sentence.is_conditional || self.sentence.is_tale;
            let action = self.record.clause(&mut self.parser, &mut item, is_conditional);
            self.note_lead(&item, action);
            if joint == Joint::Start {
                self.sentence.waiting = Some(clause);
            }
            self.sentence.previous = item;
            return;
        } else {
            self.record.fragment(&mut self.parser, &clause);
            if joint == Joint::Start && !self.is_in_list && !is_announced && pause & BOUNDARY != 0 {
                self.lead.clear();
            }
        }
        if !clause.subject.is_empty()
            && (joint == Joint::Start
                || self.sentence.waiting.is_none()
                    && joint != Joint::Bracket
                    && !self.sentence.is_conditional
                    && !self.sentence.is_tale)
        {
            self.sentence.waiting = Some(clause.clone());
        }
        if clause.subject.is_empty() && joint != Joint::Start {
            clause.subject = take(&mut self.sentence.previous.subject);
        }
        self.sentence.previous = clause;
    }
}

impl Clause {
    /// This clause's verb, said of the subject of `item`, which has none.
    fn with_item(&self, item: &Clause) -> Clause {
        let own = if self.is_passive() { &self.subject } else { &self.object };
        let mut object = Phrase { noun: item.subject.noun.or(own.noun), ..item.subject.clone() };
        if !own.is_named() {
            object.senses.join(own.senses);
            if own.is_aspect() || own.head == Contract {
                object.head = own.head;
            }
        }
        let mut clause =
            Clause { verb: self.verb, is_past: self.is_past, words: self.words.clone(), ..item.clone() };
        clause.helpers.join(self.helpers);
        clause.version = self.version.or(item.version);
        if clause.result.is_empty() && !self.result.is_named() {
            clause.result = self.result.clone();
        }
        (clause.subject, clause.object) =
            if self.is_passive() { (object, Phrase::default()) } else { (Phrase::default(), object) };
        clause
    }

    pub(super) fn is_past_participle(&self) -> bool {
        self.helpers.any(&[Is, Was, Be])
    }
}
