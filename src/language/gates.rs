//! Feature gates and their stages, which notes often state apart: "Rows are now beta. Their gate is `Rows`."

use alloc::{vec, vec::Vec};

use super::senses::set;
use super::statement::{Action, Form, Name, Noun, Statement};
use super::vocabulary::Sense::*;
use super::words::Words;

/// Gives each gate that has no stage of its own the one that the note states of its feature.
pub(super) fn find_stages(words: Words<'_>, names: &mut [Name], statements: &mut Vec<Statement>) {
    if !words.present.any(set![Alpha, Beta, Stable, Stabilize, Available]) {
        return;
    }
    let has_gate_list = names.iter().any(|name| name.is_gate() && words.sense(name.words.start) == Flag);
    let (mut stated, mut is_staged) = (None, vec![false; names.len()]);
    for statement in statements.iter().filter(|statement| statement.action.is_stage()) {
        let targets = &mut names[statement.targets.clone()];
        is_staged[statement.targets.clone()].fill(true);
        if statement.holds() {
            call_features(words, statement, targets);
            if has_gate_list || !targets.iter().any(Name::is_gate) {
                stated = Some(statement.clone());
            }
        }
    }
    let is_fix = statements.first().is_some_and(|first| first.action == Action::Fix);
    let Some(stage) = stated.or_else(|| described(words, statements)).filter(|_| !is_fix) else { return };
    for index in (0..names.len()).filter(|&index| names[index].is_gate() && !is_staged[index]) {
        statements.push(Statement { targets: index..index + 1, ..stage.clone() });
    }
}

/// Little but a feature is called by a bare CamelCase name and moves through stages. A type of a library
/// may become "stable" too, but it does not graduate or go GA.
fn call_features(words: Words<'_>, statement: &Statement, targets: &mut [Name]) {
    let says_ga = |word| {
        words.sense(word) == Available || words.sense(word) == Stable && words.spelling(word) != "stable"
    };
    let graduates = statement.action != Action::Stable
        || words.sense(statement.verb) == Promote
        || statement.span.clone().any(says_ga);
    if graduates && !targets.iter().any(|name| matches!(name.form, Form::Api | Form::Version)) {
        let is_bare = |name: &Name| !matches!(words.sense(name.words.end), Support | Cluster);
        for name in targets.iter_mut().filter(|name| name.form == Form::UpperCamel && is_bare(name)) {
            name.noun.get_or_insert(Noun::Feature);
        }
    }
}

/// A stage that is no verb's result: "Added alpha support for rows".
fn described(words: Words<'_>, statements: &[Statement]) -> Option<Statement> {
    let (word, action) = words.senses.iter().enumerate().find_map(|(word, sense)| {
        let action = match sense {
            Alpha => Action::Alpha,
            Beta => Action::Beta,
            Stable if words.after(word, 1, &[Article]) => Action::Stable,
            _ => return None,
        };
        (!words.after(word, 1, &[From]) && !words.after(word, 5, &[Will, Not])).then_some((word, action))
    })?;
    let is_taken = statements.iter().any(|it| it.action.is_stage() && it.span.contains(&word));
    (!is_taken).then(|| Statement::new(action, word, word..word + 1))
}
