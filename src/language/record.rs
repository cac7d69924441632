//! Turns complete clauses into statements, and gives each name its role.

use alloc::vec::Vec;
use core::ops::Range;

use super::arguments::{Arguments, topic_of};
use super::clause::Clause;
use super::meaning::action_of;
use super::parser::Parser;
use super::phrase::Phrase;
use super::pronouns::Recent;
use super::senses::set;
use super::statement::{Action, Form, Name, NameRole, Noun, Statement, Topic, When};
use super::time::{is_possibility, version_of, when_of};
use super::vocabulary::Sense::*;

/// How many words of a clause are quoted on each side of its verb.
const QUOTED: usize = 9;
/// Many clauses may offer one long list, and to mark all of it each time would take quadratic time.
const MAX_REPLACEMENTS: usize = 64;

pub(super) struct Record<'a> {
    statements: &'a mut Vec<Statement>,
    recent: Recent,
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
        let (recent, budget) = (Recent::default(), 8 * names + 64);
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
        let takes_it = clause.object.head == It && clause.subject.is_empty();
        let pronoun = if takes_it { &mut clause.object } else { &mut clause.subject };
        self.recent.resolve(names, pronoun, !clause.owner.is_empty());
        let (action, negated) = action_of(clause).unzip();
        let is_advice = matches!(action, Some(Action::Advise | Action::Demand));
        let Arguments { phrase, targets, replacements, owner } = Arguments::of(clause, action, names);
        if !conditional && !is_advice {
            self.recent.remember(&targets);
        }
        if !conditional && negated != Some(true) {
            self.advise(names, clause, is_advice);
            if !is_advice && !action.is_some_and(|action| action == Action::Add || action.retires()) {
                self.note_new(names, clause);
            }
        }
        let action = action?;
        let end = clause.words.end.clamp(verb + 1, verb + 1 + QUOTED);
        let mut new =
            Statement::new(action, verb, clause.words.start.clamp(verb.saturating_sub(QUOTED), verb)..end);
        if targets.len() <= self.budget && !is_advice && action != Action::Break {
            self.budget -= targets.len();
            new.targets = targets;
        }
        let is_deprecated =
            self.retired.is_some_and(|last| self.statements[last].action == Action::Deprecate);
        (new.replacements, new.negated) = (replacements, negated?);
        new.version = version_of(clause, action, words);
        new.when = when_of(clause, action, new.version.is_some() || is_deprecated);
        new.conditional = conditional || new.when == When::Now && is_possibility(clause, action);
        new.topic = topic_of(clause, action, phrase, !new.targets.is_empty());
        if self.is_housekeeping {
            new.topic = Topic::Internal;
        }
        self.push(names, new, phrase.noun, owner);
        Some(action)
    }

    /// A clause with no verb may still offer a replacement: "(in favor of `b`)".
    pub(super) fn fragment(&mut self, parser: &mut Parser<'_>, clause: &Clause) {
        self.advise(parser.names, clause, false);
        if self.retired.is_none() {
            self.recent.remember(&clause.subject.names);
        }
    }

    fn push(&mut self, names: &mut [Name], statement: Statement, noun: Option<Noun>, owner: Option<usize>) {
        let (targets, replacements) = (statement.targets.clone(), statement.replacements.clone());
        let owner = owner.filter(|owner| !targets.contains(owner) && !replacements.contains(owner));
        // In "the `Rows` API graduates to beta", `Rows` may well be a gate.
        let noun = noun.filter(|&noun| !statement.action.is_stage() || noun != Noun::Api);
        for name in &mut names[targets.clone()] {
            (name.role, name.owner, name.noun) = (NameRole::Target, name.owner.or(owner), name.noun.or(noun));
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
            let mut statement = Statement::new(Action::Add, first, first..first + 1);
            (statement.topic, statement.targets) = (Topic::Interface, phrase.names.clone());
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
}

/// Marks `replacements` as such. They are the same sort of thing as the `targets` that they look like.
fn offer(names: &mut [Name], targets: Range<usize>, replacements: Range<usize>) {
    let old = names[targets].first().map(|old| (old.form, old.noun));
    for name in names[replacements].iter_mut().take(MAX_REPLACEMENTS) {
        name.role = name.role.max(NameRole::Replacement);
        name.noun = name.noun.or(old.filter(|&(form, _)| form == name.form).and_then(|(_, noun)| noun));
    }
}
