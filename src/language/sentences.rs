//! Reads a note clause by clause, and supplies what each leaves out: the subject of "and is removed", or
//! the verb of a list's item.

use core::mem::take;

use super::clause::Clause;
use super::lead::Lead;
use super::lookahead::Tense;
use super::parser::Parser;
use super::phrase::HOUSEKEEPING;
use super::record::Record;
use super::senses::{Senses, set};
use super::statement::Action;
use super::tokens::Token;
use super::vocabulary::Sense::{self, *};
use super::words::BOUNDARY;
use crate::text::words::gap;

/// The scope that opens a note, such as "cli:" or "[CHANGE]", has at most so many tokens.
const MAX_SCOPE: usize = 3;
/// The helpers that need a subject.
const FINITE: Senses = set![Is, Was, Have, Will, Now, NoLonger, Can, Cannot, May, Must, Do];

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
    /// It opened with "Now".
    is_news: bool,
}

pub(super) struct Sentences<'a> {
    parser: Parser<'a>,
    record: Record<'a>,
    lead: &'a mut Lead,
    sentence: Sentence,
    /// The sentence that brackets interrupt.
    outer: Option<Sentence>,
    /// The verb that the heading gives to a note that has none.
    heading: Option<Sense>,
}

impl<'a> Sentences<'a> {
    pub(super) fn read(parser: Parser<'a>, record: Record<'a>, lead: &'a mut Lead, heading: Option<Sense>) {
        lead.clear();
        let mut this = Self { parser, record, lead, sentence: Sentence::default(), outer: None, heading };
        while !this.parser.is_done() {
            let joint = this.pass_punctuation();
            let joint = this.pass_conjunctions(joint);
            let mut clause = Clause::default();
            let antecedent = (joint == Joint::Relative).then(|| take(&mut this.parser.antecedent));
            this.parser.clause(&mut clause, antecedent.is_some());
            let is_tag =
                clause.words == (0..1) && matches!(clause.sense(), Change | Improve | Update | Refactor);
            if clause.verb.is_none() || is_tag && !this.parser.is_done() {
                this.without_verb(&mut clause, joint);
            } else {
                if let Some(antecedent) = antecedent.filter(|_| clause.subject.is_empty()) {
                    clause.subject = antecedent;
                }
                this.with_verb(&mut clause, joint);
            }
        }
    }

    fn pass_punctuation(&mut self) -> Joint {
        let next = self.parser.next();
        let follows = |pause| next.pause & pause != 0;
        let ends_scope = follows(gap::CLOSE) && self.outer.is_none() && self.parser.at <= MAX_SCOPE;
        if let Some(outer) = self.outer.take_if(|_| follows(gap::CLOSE)) {
            self.sentence = outer;
        }
        if self.parser.at == 0 {
            Joint::Start
        } else if follows(BOUNDARY | gap::COLON) || ends_scope {
            self.lead.meet(next);
            let label = &self.sentence.previous;
            let subject = (!follows(BOUNDARY) && label.verb.is_none()).then(|| label.subject.clone());
            self.sentence = Sentence::default();
            if let Some(subject) = subject {
                self.sentence.previous.subject = subject;
            }
            self.outer = None;
            Joint::Start
        } else if follows(gap::OPEN) {
            self.outer.get_or_insert_with(|| self.sentence.clone());
            Joint::Bracket
        } else if follows(gap::COMMA) {
            (self.sentence.is_conditional, self.sentence.is_relative) = (false, false);
            Joint::Comma
        } else {
            Joint::Nothing
        }
    }

    fn pass_conjunctions(&mut self, mut joint: Joint) -> Joint {
        let sentence = &mut self.sentence;
        loop {
            let second = self.parser.ahead.token(self.parser.at + 1);
            match self.parser.next().sense {
                _ if second.pause & BOUNDARY != 0 => return joint,
                And | Or if joint == Joint::Start => {}
                And | Or => joint = Joint::And,
                // "Note that …", "This means that …".
                Which if sentence.previous.is_bare_verb() && joint == Joint::Nothing => joint = Joint::Start,
                Which => (sentence.is_relative, joint) = (true, Joint::Relative),
                When | If | Because | Before => (sentence.is_conditional, joint) = (true, Joint::Condition),
                Previously if joint == Joint::Start && second.sense != Deprecate => sentence.is_tale = true,
                Now if second.pause != 0 || matches!(second.sense, Article | Name | Flag | It | We | You) => {
                    sentence.is_news = true;
                }
                _ => return joint,
            }
            self.parser.at += 1;
        }
    }

    fn with_verb(&mut self, clause: &mut Clause, joint: Joint) {
        self.heading = None;
        let is_aside = self.supply_subject(clause, joint);
        let (sentence, next) = (&mut self.sentence, self.parser.next());
        if take(&mut sentence.is_news) {
            clause.helpers.add(Now);
        }
        if joint == Joint::Comma && sentence.previous.verb.is_none() && sentence.previous.subject.is_empty() {
            // "In 2.0, …".
            clause.version = clause.version.or(sentence.previous.version);
            clause.rest.join(sentence.previous.rest);
        }
        // "Fixed a crash and removed `x`".
        let is_further = matches!(joint, Joint::And | Joint::Comma) && clause.subject.is_empty();
        sentence.is_tale &= !(is_further && clause.sense().is_deed() && clause.is_by_project());
        let describes = sentence.is_relative && !clause.subject.is_named() && clause.sense() != Break;
        let is_unreal = sentence.is_conditional || sentence.is_tale || describes;
        let is_conditional = (is_unreal || is_habit(clause, joint, next)) && !clause.says(Now);
        // "`x`, deprecated in 1.2, is gone", "restore `x` (removed in 2.0)".
        let is_participle = clause.is_past() && !clause.helpers.any(set![Is, Will, May, Must]);
        let is_history =
            clause.says(Was) || is_participle && (sentence.waiting.is_some() || joint == Joint::Bracket);
        if is_aside && is_history && clause.sense() != Replace {
            clause.helpers.add(Previously);
        }
        let continues = sentence.previous.verb.is_some();
        let action = self.record.clause(&mut self.parser, clause, is_conditional);
        sentence.is_tale |= action == Some(Action::Fix) && clause.is_by_project() && !clause.says(NoLonger);
        if !is_conditional && !is_aside {
            self.lead.consider(clause, action, continues, next);
        }
        sentence.previous.clone_from(clause);
    }

    /// Gives the clause the subject that it shares with an earlier one, and says whether it is an aside.
    fn supply_subject(&mut self, clause: &mut Clause, joint: Joint) -> bool {
        let sentence = &mut self.sentence;
        let is_aside = sentence.is_relative || joint == Joint::Bracket;
        // "`x`: removed".
        let is_label = || {
            clause.is_past()
                && clause.sense().is_deed()
                && clause.object.is_empty()
                && sentence.previous.subject.is_list()
        };
        if !clause.subject.is_empty() || joint == Joint::Start && !is_label() {
            return is_aside;
        }
        let is_finite = clause.helpers.any(FINITE);
        let resumes = is_finite && matches!(joint, Joint::Nothing | Joint::Comma);
        if let Some(waiting) = sentence.waiting.take_if(|_| resumes) {
            clause.words.start = waiting.words.start;
            (clause.subject, clause.owner) = (waiting.subject, waiting.owner);
            clause.rest.join(waiting.rest);
            (sentence.is_relative, sentence.is_conditional) = (false, false);
            return false;
        }
        let previous = &sentence.previous;
        let are_habits = clause.tense == Tense::Present && previous.tense == Tense::Present;
        if is_finite || are_habits || clause.object.is_empty() {
            let is_shared =
                (joint == Joint::And || joint == Joint::Comma && is_finite) && !previous.subject.is_empty();
            let source =
                if is_shared || previous.object.is_empty() { &previous.subject } else { &previous.object };
            clause.subject = source.clone();
            if is_shared && !is_finite && clause.is_past() {
                clause.helpers.join(previous.helpers);
            }
            return is_aside || sentence.waiting.is_some() && joint == Joint::Comma;
        }
        if joint == Joint::And && previous.verb.is_some() && !(clause.is_past() && clause.sense().is_deed()) {
            // "You must stop it and remove `x`".
            if !previous.is_by_project() {
                clause.subject = previous.subject.clone();
                clause.helpers.join(previous.helpers);
            }
            // "A command to list and remove rows".
            sentence.is_conditional |= previous.result.first.action().is_some() && !clause.object.is_named();
        }
        is_aside
    }

    /// A scope, an item, a further object of the last verb, or a subject whose verb is still to come.
    fn without_verb(&mut self, clause: &mut Clause, joint: Joint) {
        let (next, subject, sentence) = (self.parser.next(), &clause.subject, &self.sentence);
        let is_scope = next.pause & (gap::COLON | gap::CLOSE) != 0
            && clause.words.start == 0
            && self.parser.at <= MAX_SCOPE
            && !self.parser.is_done();
        self.record.is_housekeeping |= is_scope && subject.any(HOUSEKEEPING) && !subject.is_named();
        let is_conditional = sentence.is_conditional || sentence.is_tale;
        let previous = &sentence.previous;
        let is_further_object = matches!(joint, Joint::And | Joint::Comma)
            && subject.is_list()
            && (previous.is_active() && !previous.object.is_empty()
                || previous.result.is_named() && clause.result.is_named());
        let heading =
            self.heading.filter(|_| !is_scope || subject.has(Flag) || matches!(next.sense, Use | Should));
        let verb = implied_verb(clause, joint, heading);
        if self.is_item(clause, joint) {
            for lead in &self.lead.clauses {
                self.record.clause(&mut self.parser, &mut lead.with_item(clause), false);
            }
        } else if is_further_object {
            self.sentence.previous = previous.with_item(clause);
            self.record.clause(&mut self.parser, &mut self.sentence.previous, is_conditional);
            return;
        } else if let Some(verb) = verb {
            let (verb, words) = (Some((verb, clause.words.start)), clause.words.clone());
            let mut item = Clause { verb, words, ..Clause::default() }.with_item(clause);
            let action = self.record.clause(&mut self.parser, &mut item, is_conditional);
            self.lead.consider(&item, action, false, next);
            (self.heading, self.sentence.previous) = (None, item);
            self.sentence.waiting = (joint == Joint::Start).then(|| clause.clone());
            return;
        } else {
            self.record.fragment(&mut self.parser, clause);
        }
        let sentence = &mut self.sentence;
        let is_open = sentence.waiting.is_none() && joint != Joint::Bracket && !is_conditional;
        if clause.subject.is_empty() {
            clause.subject = take(&mut sentence.previous.subject);
        } else if is_open {
            sentence.waiting = Some(clause.clone());
        }
        sentence.previous.clone_from(clause);
    }

    /// The lead line's verbs apply to this clause, which has none.
    fn is_item(&self, clause: &Clause, joint: Joint) -> bool {
        let names = &clause.subject.names;
        let is_named = !names.is_empty() || !clause.owner.is_empty() && self.lead.is_in_list;
        let is_listed = matches!(joint, Joint::And | Joint::Comma) || clause.says(Into);
        if self.lead.is_announced() {
            return is_named && (is_listed || joint == Joint::Start && self.lead.is_in_list);
        }
        self.lead.is_in_list
            && is_named
            && (clause.subject.is_list() || names.is_empty() && clause.subject.length == 1)
            && (joint == Joint::Start || is_listed && self.sentence.previous.verb.is_none())
    }
}

/// The verb of a clause that has none: "Removal of `x`", "New `x` option", "`a` -> `b`".
fn implied_verb(clause: &Clause, joint: Joint, heading: Option<Sense>) -> Option<Sense> {
    let subject = &clause.subject;
    let is_new = subject.has(New) && joint == Joint::Start;
    Some(match subject.head {
        Removal if !subject.has(Future) => Remove,
        Deprecation => Deprecate,
        Promote => Promote,
        // "New default for `x`", "New behavior of `x`".
        head if is_new && (subject.has(Default) || head == Contract && subject.noun.is_none()) => Change,
        _ if is_new => Add,
        _ if heading.is_some() => heading?,
        _ if clause.says(Into) => Replace,
        _ if subject.first == Support && joint == Joint::Start => Support,
        _ if subject.first == Minimum
            && subject.any(set![Platform, Release])
            && subject.version.is_some() =>
        {
            Raise
        }
        _ => return None,
    })
}

/// The clause tells what the program or its user does, and not what the release did.
fn is_habit(clause: &Clause, joint: Joint, next: Token) -> bool {
    let has_occasion = matches!(next.sense, When | If | Before) && next.pause == 0;
    match clause.sense() {
        // A later sentence that opens with "Moving a file …".
        _ if clause.tense == Tense::Gerund && clause.subject.is_empty() => {
            joint == Joint::Start && clause.words.start > MAX_SCOPE
        }
        _ if !has_occasion || clause.target().any(set![Deprecate, Gate, Flag, Support]) => false,
        // "Remove the lock when the job ends".
        Remove | Drop if clause.is_active() => !clause.object.is_named(),
        // "Its files are deleted when the job ends".
        Remove | Drop | Move | Replace | Rename | Change => clause.says(Is),
        _ => false,
    }
}
