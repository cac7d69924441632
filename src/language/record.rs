//! Turns complete clauses into statements, and gives each name its role.

use alloc::vec::Vec;
use core::ops::Range;

use super::clause::{Clause, Phrase};
use super::meaning::action_of;
use super::parser::Parser;
use super::spelling::version_stage;
use super::statement::{Action, Form, Name, Noun, Role, Statement, Topic, When};
use super::vocabulary::Sense::{self, *};
use super::words::Words;
use crate::text::scan::at;
use crate::text::words::gap;

/// How many words of a clause are quoted on each side of its verb.
const QUOTED: usize = 9;
/// How many recent lists of names "the flag" may refer to.
const MEMORY: usize = 4;

pub(super) struct Record<'a> {
    statements: &'a mut Vec<Statement>,
    /// The lists of names that the last clauses were about, newest first.
    topics: [Range<usize>; MEMORY],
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
        Self {
            statements,
            topics: [const { 0..0 }; MEMORY],
            retired: None,
            budget: 8 * names + 64,
            is_housekeeping: false,
        }
    }

    /// Records what `clause` says, if anything.
    pub(super) fn clause(
        &mut self,
        parser: &mut Parser<'_>,
        clause: &mut Clause,
        conditional: bool,
    ) -> Option<Action> {
        let (words, names) = (parser.words, &mut *parser.names);
        let (sense, verb) = clause.verb?;
        let is_passive = clause.is_passive() || sense == Is;
        self.refer_back(
            names,
            if is_passive || clause.object.head != It { &mut clause.subject } else { &mut clause.object },
            clause.owner.is_empty(),
        );
        let clause = &*clause;
        let is_active = !is_passive && clause.is_by_project();
        let found = action_of(clause, if is_active { &clause.object } else { &clause.subject });
        // "The server no longer supports `x`" removes `x`, and "No more `x`" too.
        let takes_object = is_active
            || !is_passive && matches!(found, Some((Action::Remove | Action::Advise | Action::Demand, _)));
        let target = if sense == Is && (clause.subject.is_empty() || clause.subject.head == There) {
            &clause.result
        } else if takes_object {
            &clause.object
        } else {
            &clause.subject
        };
        let mut targets = targets_of(names, clause, target);
        if !conditional
            && !targets.is_empty()
            && targets != self.topics[0]
            && !matches!(found, Some((Action::Advise | Action::Demand, _)))
        {
            self.topics.rotate_right(1);
            self.topics[0] = targets.clone();
        }
        self.advise(names, clause, found);
        let (mut action, negated) = found?;

        let mut replacements = clause.favoured.clone();
        let mut owner = if takes_object && clause.owner.is_empty() {
            clause.subject.names.clone()
        } else {
            clause.owner.clone()
        };
        match action {
            Action::Replace if is_active && clause.subject.is_named() && clause.means.is_empty() => {
                (replacements, owner) = (clause.subject.names.clone(), 0..0);
            }
            Action::Rename | Action::Replace | Action::Move | Action::Deprecate | Action::Remove
                if replacements.is_empty() =>
            {
                if matches!(action, Action::Rename | Action::Replace)
                    && clause.source.is_named()
                    && clause.result.is_named()
                    && (targets.is_empty()
                        || clause.subject.names == targets
                            && !clause.subject.has(Name)
                            && !clause.subject.has(Flag))
                {
                    (targets, owner) = (clause.source.names.clone(), 0..0);
                }
                let is_successor = !matches!(action, Action::Deprecate | Action::Remove);
                replacements = if clause.result.is_named() && (is_successor || clause.says(Into)) {
                    clause.result.names.clone()
                } else if clause.means.is_named()
                    && (action == Action::Replace || action == Action::Deprecate && is_passive)
                {
                    clause.means.names.clone()
                } else if is_successor && is_passive {
                    clause.object.names.clone()
                } else {
                    0..0
                };
            }
            Action::Change if sense == Regroup => replacements = clause.result.names.clone(),
            Action::Behave if sense == Promote => {
                // "Promoted to `batch/v1`".
                let api = names[clause.result.names.clone()].first().filter(|name| name.form == Form::Api);
                if let Some(stage) =
                    api.and_then(|api| version_stage(words.note.text[api.text.clone()].rsplit('/').next()?))
                {
                    (action, targets) = (stage, clause.result.names.clone());
                }
            }
            Action::Advise | Action::Demand | Action::Break => targets = 0..0,
            _ => {}
        }
        if targets.len() > self.budget {
            targets = 0..0;
        }
        self.budget -= targets.len();

        let is_deferred =
            clause.mentions(&[Future]) && !clause.subject.has(Future) && !clause.object.has(Future)
                || clause.says(May) && action != Action::Break && action != Action::Demand;
        let version = if action == Action::RaiseMinimum {
            clause.result.version.or(clause.object.version).or(clause.subject.version).or(clause.version)
        } else {
            clause.version.filter(|&word| is_release(words, word))
        };
        // With nothing about when, "will no longer be served" and "will throw" speak of this release.
        let follows_deprecation =
            self.retired.is_some_and(|last| self.statements[last].action == Action::Deprecate);
        let is_promised = clause.says(Will)
            && !clause.says(Now)
            && (version.is_some()
                || follows_deprecation
                || !clause.says(NoLonger)
                    && !matches!(
                        action,
                        Action::Tighten
                            | Action::Behave
                            | Action::Break
                            | Action::Change
                            | Action::Demand
                            | Action::Fix
                            | Action::Keep
                    ));
        let when = if is_promised || is_deferred && !clause.says(Now) {
            When::Future
        } else if clause.says(Previously)
            || clause.rest.has(Since) && action != Action::Remove && !clause.says(Now) && is_passive
        {
            When::Earlier
        } else {
            When::Now
        };
        let topic = match target.topic() {
            _ if self.is_housekeeping
                || clause.source.any(&[Docs, Test, Tooling]) && !clause.source.has(Public) =>
            {
                Topic::Internal
            }
            _ if clause.source.has(Public) || !targets.is_empty() && !target.is_named() => Topic::Interface,
            Topic::Nuisance if target.has(Wrong) && !owner.is_empty() && !target.is_aspect() => {
                Topic::Interface
            }
            topic => topic,
        };
        let span = clause.words.start.max(verb.saturating_sub(QUOTED))
            ..clause.words.end.min(verb + QUOTED + 1).max(verb + 1);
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
        self.push(names, statement, target.noun, owner);
        Some(action)
    }

    fn push(&mut self, names: &mut [Name], statement: Statement, noun: Option<Noun>, owner: Range<usize>) {
        let (targets, replacements) = (statement.targets.clone(), statement.replacements.clone());
        let has_owner = !owner.is_empty() && owner != targets && owner != replacements;
        let graduates = matches!(statement.action, Action::Alpha | Action::Beta | Action::Stable);
        for name in &mut names[targets.clone()] {
            name.role = Role::Target;
            name.owner = name.owner.or(has_owner.then_some(owner.start));
            name.noun = name.noun.or(noun.filter(|&noun| !graduates || noun != Noun::Api));
        }
        if has_owner {
            names[owner.start].role = names[owner.start].role.max(Role::Owner);
        }
        if statement.action.retires() && !statement.negated && !targets.is_empty() {
            self.retired = Some(self.statements.len());
        }
        self.statements.push(statement);
        offer(names, targets, replacements);
    }

    /// A clause with no verb may still offer a replacement: "(in favor of `b`)".
    pub(super) fn fragment(&mut self, parser: &mut Parser<'_>, clause: &Clause) {
        self.advise(parser.names, clause, None);
        if clause.subject.is_named() && clause.subject.names != self.topics[0] && self.retired.is_none() {
            self.topics.rotate_right(1);
            self.topics[0] = clause.subject.names.clone();
        }
    }

    /// Gives the last retired names the replacement of "use `b`", "call `b` instead" or "migrate to `b`".
    fn advise(&mut self, names: &mut [Name], clause: &Clause, found: Option<(Action, bool)>) {
        let Some(retired) = self.retired.map(|index| &mut self.statements[index]) else { return };
        let is_advice = matches!(clause.sense(), Use | Switch)
            && matches!(found, Some((Action::Advise | Action::Demand, false)));
        let lists = [&clause.favoured, &clause.result.names, &clause.object.names, &clause.subject.names];
        let order = if clause.sense() == Switch { [0, 1, 2, 3] } else { [0, 2, 3, 1] };
        let Some(new) = order.iter().map(|&index| lists[index]).find(|list| !list.is_empty()) else { return };
        let sort = |name: &Name| match name.form {
            Form::Flag | Form::ShortFlag => 0,
            Form::Api | Form::Version => 1,
            _ => 2,
        };
        let is_alike = sort(&names[new.start]) == sort(&names[retired.targets.start]);
        let is_offered = clause.says(Instead)
            || is_advice && is_alike
            || clause.verb.is_none() && !clause.favoured.is_empty();
        if is_offered && retired.replacements.is_empty() && *new != retired.targets {
            retired.replacements = new.clone();
            offer(names, retired.targets.clone(), new.clone());
        }
    }

    /// Gives "it" or "this flag" the names that it refers to.
    fn refer_back(&self, names: &[Name], phrase: &mut Phrase, stands_alone: bool) {
        if phrase.is_named() {
            return;
        }
        let is_pronoun = phrase.length == 1 && matches!(phrase.head, It | This);
        let is_definite = matches!(phrase.head, Interface | Gate)
            && (phrase.any(&[Article, This]) && phrase.length <= 4 || phrase.length <= 2)
            && !phrase.any(&[Following, New, Plain, Name, Adjective])
            && stands_alone;
        let fits = |list: &&Range<usize>| {
            let Some(name) = names[(*list).clone()].first() else { return false };
            let is_gate = matches!(name.noun, Some(Noun::Gate | Noun::Feature));
            match phrase.noun {
                _ if is_pronoun || name.noun == phrase.noun => true,
                Some(Noun::Gate | Noun::Feature) => {
                    is_gate || name.noun.is_none() && name.form == Form::UpperCamel
                }
                Some(Noun::Flag) => is_gate || name.form == Form::Flag,
                Some(Noun::Api) if name.form == Form::Api => true,
                _ => name.noun.is_none() && name.is_code && name.form != Form::Api,
            }
        };
        if let Some(list) = self.topics.iter().find(fits).filter(|_| is_pronoun || is_definite) {
            phrase.names = list.clone();
        }
    }
}

/// Marks `replacements` as such. They are the same sort of thing as the `targets` that they look like.
fn offer(names: &mut [Name], targets: Range<usize>, replacements: Range<usize>) {
    let old = names[targets].first().map(|old| (old.form, old.noun));
    for name in &mut names[replacements] {
        name.role = name.role.max(Role::Replacement);
        name.noun = name.noun.or(old.filter(|&(form, _)| form == name.form).and_then(|(_, noun)| noun));
    }
}

/// The names that `clause` is about, where `phrase` is its subject or object.
fn targets_of(names: &[Name], clause: &Clause, phrase: &Phrase) -> Range<usize> {
    let first = names[phrase.names.clone()].first();
    let beside = names[clause.owner.clone()].first().map(|name| name.form);
    // What goes in "CronJob in `batch/v1beta1` is removed" is the version.
    let is_kind = first.is_none_or(|name| matches!(name.form, Form::UpperCamel | Form::Plain))
        && matches!(phrase.noun, None | Some(Noun::Api | Noun::Type))
        && !clause.source.is_named();
    // "Logging in via the `--x` flag is removed."
    let is_means = first.is_none() && beside == Some(Form::Flag) && clause.rest.has(Via);
    if phrase.is_aspect() && !(clause.sense() == Deprecate && matches!(phrase.head, Code | Use)) {
        return 0..0;
    }
    if beside == Some(Form::Api) && is_kind && !phrase.is_empty() || is_means {
        return clause.owner.clone();
    }
    // In "add WidgetCloud discovery" and "support for WidgetCloud", the name may be a product's.
    let is_modifier = first
        .is_some_and(|name| !name.is_evident() && name.noun.is_none() && name.form != Form::Version)
        && matches!(clause.sense(), Add | Expose | Remove | Drop)
        && (matches!(phrase.head, Sense::Plain | Common | Product)
            || phrase.head == Support && !first.is_some_and(|name| name.is_code));
    if is_modifier { 0..0 } else { phrase.names.clone() }
}

/// The word is the number of a release, and no count or reference: "in 3 releases", "#12".
fn is_release(words: Words<'_>, word: usize) -> bool {
    const MAX_VERSION: usize = 16;
    let number = words.spelling(word).trim_start_matches(['v', 'V']);
    let is_counted = words.follows(word, gap::SIGIL)
        || number.len() > 3
        || !words.follows(word + 1, !0) && matches!(words.sense(word + 1), Sense::Plain | Release);
    at(number, 0).is_ascii_digit()
        && number.len() <= MAX_VERSION
        && number.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'x'))
        && (words.sense(word) == Version || !is_counted)
}
