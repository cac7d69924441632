//! Turns complete clauses into statements, gives each name its role, and finds what "it" refers to.

use alloc::vec::Vec;
use core::ops::Range;

use super::arguments::{Arguments, topic_of};
use super::clause::Clause;
use super::meaning::action_of;
use super::parser::Parser;
use super::phrase::Phrase;
use super::senses::set;
use super::statement::{Action, Form, Name, Noun, Role, Statement, Topic, When};
use super::time::{version_of, when_of};
use super::vocabulary::Sense::*;

/// How many words of a clause are quoted on each side of its verb.
const QUOTED: usize = 9;
/// How many recent lists of names "the flag" may refer to.
const MEMORY: usize = 4;

/// Many clauses may offer one long list, and to mark all of it each time would take quadratic time.
const MAX_REPLACEMENTS: usize = 64;

pub(super) struct Record<'a> {
    statements: &'a mut Vec<Statement>,
    /// The lists of names that the last clauses were about, newest first.
    recent: [Range<usize>; MEMORY],
    /// The last statement that retires a name.
    retired: Option<usize>,
    /// How many more targets may be given. Without a limit, a long list and many pronouns would take
    /// quadratic time.
    budget: usize,
    /// The note's scope is "tests", "ci" or the like.
    pub(super) is_housekeeping: bool,
}

impl<'a> Record<'a> {
    pub(super) fn new(statements: &'a mut Vec<Statement>, names: usize) -> Self {
        statements.clear();
        let (recent, budget) = ([const { 0..0 }; MEMORY], 8 * names + 64);
        Self { statements, recent, retired: None, budget, is_housekeeping: false }
    }

    /// Records what `clause` says, if anything.
    pub(super) fn clause(
        &mut self,
        parser: &mut Parser<'_>,
        clause: &mut Clause,
        conditional: bool,
    ) -> Option<Action> {
        let (words, names) = (parser.ahead.words, &mut *parser.names);
        let (_, verb) = clause.verb?;
        let pronoun = if clause.object.head == It && clause.subject.is_empty() {
            &mut clause.object
        } else {
            &mut clause.subject
        };
        self.refer_back(names, pronoun, clause.owner.is_empty());
        let found = action_of(clause);
        let (action, negated) = found.unzip();
        let is_advice = matches!(action, Some(Action::Advise | Action::Demand));
        let Arguments { phrase, mut targets, replacements, owner } = Arguments::of(clause, action, names);
        if !conditional && !is_advice {
            self.remember(&targets);
        }
        if !conditional && negated != Some(true) {
            self.advise(names, clause, is_advice);
            if !is_advice && !action.is_some_and(|action| action == Action::Add || action.retires()) {
                self.note_new(names, clause);
            }
        }
        let (action, negated) = found?;
        if targets.len() > self.budget || is_advice || action == Action::Break {
            targets = 0..0;
        }
        self.budget -= targets.len();
        let version = version_of(clause, action, words);
        let is_deprecated =
            self.retired.is_some_and(|last| self.statements[last].action == Action::Deprecate);
        let when = when_of(clause, action, version.is_some() || is_deprecated);
        // "Rows could be dropped" is a possibility, unless the note says when.
        let conditional = conditional
            || clause.says(May)
                && when == When::Now
                && !clause.says(Now)
                && !matches!(action, Action::Break | Action::Demand);
        let topic = if self.is_housekeeping {
            Topic::Internal
        } else {
            topic_of(clause, action, phrase, !targets.is_empty())
        };
        let end = clause.words.end.clamp(verb + 1, verb + 1 + QUOTED);
        let span = clause.words.start.clamp(verb.saturating_sub(QUOTED), verb)..end;
        let statement = Statement {
            action,
            topic,
            targets,
            replacements,
            when,
            negated,
            conditional,
            version,
            verb,
            span,
        };
        self.push(names, statement, phrase.noun, owner);
        Some(action)
    }

    /// A clause with no verb may still offer a replacement, "(in favor of `b`)", or name something new.
    pub(super) fn fragment(&mut self, parser: &mut Parser<'_>, clause: &Clause) {
        self.advise(parser.names, clause, false);
        if self.retired.is_none() {
            self.remember(&clause.subject.names);
        }
    }

    fn push(&mut self, names: &mut [Name], statement: Statement, noun: Option<Noun>, owner: Option<usize>) {
        let (targets, replacements) = (statement.targets.clone(), statement.replacements.clone());
        let owner = owner.filter(|owner| !targets.contains(owner) && !replacements.contains(owner));
        // In "the `Rows` API graduates to beta", `Rows` may well be a gate.
        let noun = noun.filter(|&noun| !statement.action.is_stage() || noun != Noun::Api);
        for name in &mut names[targets.clone()] {
            (name.role, name.owner, name.noun) = (Role::Target, name.owner.or(owner), name.noun.or(noun));
        }
        if let Some(owner) = owner {
            names[owner].role = names[owner].role.max(Role::Owner);
        }
        let last = self.retired.map(|last| &mut self.statements[last]);
        if let Some(last) = last.filter(|last| last.action == Action::Remove && last.targets == targets) {
            last.when = match (statement.action, statement.when) {
                // What "will no longer be supported, and will be removed in 2.0" is still there.
                (Action::Remove, When::Future) => When::Future,
                (Action::Restore, When::Now) => When::Earlier,
                _ => last.when,
            };
        }
        if statement.action.retires() && !statement.negated && !targets.is_empty() {
            self.retired = Some(self.statements.len());
        }
        self.statements.push(statement);
        offer(names, targets, replacements);
    }

    /// "The new `--x` flag limits …" adds the flag, whatever its verb.
    fn note_new(&mut self, names: &mut [Name], clause: &Clause) {
        let is_new = |it: &&Phrase| it.has(New) && it.is_named() && !it.any(set![Default, Of, For]);
        let Some(phrase) = [&clause.subject, &clause.object].into_iter().find(is_new) else { return };
        let first = names[phrase.names.start].words.start;
        if clause.words.contains(&first) {
            let (action, topic, targets) = (Action::Add, Topic::Interface, phrase.names.clone());
            let statement = Statement {
                action,
                topic,
                targets,
                verb: first,
                span: first..first + 1,
                ..Statement::default()
            };
            self.push(names, statement, phrase.noun, None);
        }
    }

    /// Gives the last retired names the replacement of "use `b`", "call `b` instead" or "migrate to `b`".
    fn advise(&mut self, names: &mut [Name], clause: &Clause, is_advice: bool) {
        let Some(retired) = self.retired.map(|index| &mut self.statements[index]) else { return };
        let Clause { favoured, result, object, subject, owner, .. } = clause;
        // "Update your scripts to use `b`".
        let is_purpose = result.first == Use && matches!(clause.sense(), Update | Change);
        let preferred = if clause.sense() == Switch || is_purpose { &result.names } else { &object.names };
        let lists = [favoured, preferred, &object.names, &subject.names, &result.names, owner];
        let Some(new) = lists.into_iter().find(|list| !list.is_empty()) else { return };
        let sort = |index: usize| match names[index].form {
            Form::ShortFlag | Form::Flag => Form::Flag,
            Form::Version | Form::Api => Form::Api,
            _ => Form::Plain,
        };
        let is_alike = sort(new.start) == sort(retired.targets.start) && new != owner;
        let is_offered = clause.says(Instead)
            || (is_purpose || is_advice && matches!(clause.sense(), Use | Switch)) && is_alike
            || !favoured.is_empty() && !clause.sense().action().is_some_and(Action::retires);
        if is_offered && retired.replacements.is_empty() && *new != retired.targets {
            retired.replacements = new.clone();
            offer(names, retired.targets.clone(), new.clone());
        }
    }

    fn remember(&mut self, names: &Range<usize>) {
        if !names.is_empty() && *names != self.recent[0] {
            self.recent.rotate_right(1);
            self.recent[0] = names.clone();
        }
    }

    /// Gives "it" or "this flag" the names that it refers to.
    fn refer_back(&self, names: &[Name], phrase: &mut Phrase, stands_alone: bool) {
        let is_pronoun = phrase.length == 1 && matches!(phrase.head, It | This);
        let is_definite = matches!(phrase.head, Interface | Gate)
            && (phrase.any(set![Article, This]) && phrase.length <= 4 || phrase.length <= 2)
            && !phrase.any(set![Following, New, Plain, Name, Flag, Adjective])
            && stands_alone;
        if !is_pronoun && !is_definite || phrase.is_named() {
            return;
        }
        let fits = |list: &&Range<usize>| {
            let Some(name) = names[(*list).clone()].first() else { return false };
            let is_gate = matches!(name.noun, Some(Noun::Gate | Noun::Feature));
            match phrase.noun {
                _ if is_pronoun || name.noun == phrase.noun => true,
                Some(Noun::Gate | Noun::Feature) => {
                    is_gate
                        || name.noun.is_none()
                            && name.form == Form::UpperCamel
                            && (name.is_code || phrase.noun == Some(Noun::Gate))
                }
                Some(Noun::Flag) => is_gate || name.form == Form::Flag,
                Some(Noun::Api) if name.form == Form::Api => true,
                _ => name.noun.is_none() && name.is_code && name.form != Form::Api,
            }
        };
        phrase.names = self.recent.iter().find(fits).cloned().unwrap_or_default();
    }
}

/// Marks `replacements` as such. They are the same sort of thing as the `targets` that they look like.
fn offer(names: &mut [Name], targets: Range<usize>, replacements: Range<usize>) {
    let old = names[targets].first().map(|old| (old.form, old.noun));
    for name in names[replacements].iter_mut().take(MAX_REPLACEMENTS) {
        name.role = name.role.max(Role::Replacement);
        name.noun = name.noun.or(old.filter(|&(form, _)| form == name.form).and_then(|(_, noun)| noun));
    }
}
