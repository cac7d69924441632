//! Feature gates and their stages, which notes often state apart: "Rows are now beta. Their gate is `Rows`."

use alloc::vec::Vec;

use super::senses::set;
use super::statement::{Action, Form, Name, Noun, Statement};
use super::vocabulary::Sense::*;
use super::words::Words;

pub(super) fn find_stages(words: Words<'_>, names: &mut [Name], statements: &mut Vec<Statement>) {
    if !words.present.any(set![Alpha, Beta, Stable, Stabilize, Available]) {
        return;
    }
    let is_stage = |statement: &&Statement| statement.action.is_stage();
    let is_gate = |name: &Name| {
        name.noun == Some(Noun::Gate) || name.form == Form::UpperCamel && name.noun == Some(Noun::Feature)
    };
    let has_gate_list = names.iter().any(|name| is_gate(name) && words.sense(name.words.start) == Flag);
    let mut stated = None;
    for statement in statements.iter().filter(is_stage).filter(|statement| statement.holds()) {
        // Little but a feature is called by a bare CamelCase name and moves through stages.
        let graduates = statement.action != Action::Stable
            || words.sense(statement.verb) == Promote
            || statement
                .span
                .clone()
                .any(|word| words.sense(word) == Stable && words.spelling(word) != "stable")
            || words.before(statement.verb, 2, &[Available]);
        let targets = &mut names[statement.targets.clone()];
        let has_api = targets.iter().any(|name| matches!(name.form, Form::Api | Form::Version));
        for name in targets.iter_mut().filter(|name| name.form == Form::UpperCamel && graduates && !has_api) {
            if !matches!(words.sense(name.words.end), Support | Cluster) {
                name.noun.get_or_insert(Noun::Feature);
            }
        }
        if !targets.iter().any(is_gate) || has_gate_list {
            stated = Some(statement.clone());
        }
    }
    if !names.iter().any(is_gate) || statements.first().is_some_and(|first| first.action == Action::Fix) {
        return;
    }
    // "Added alpha support for rows".
    let described = || {
        let (word, action) = words.senses.iter().enumerate().find_map(|(word, sense)| match sense {
            _ if words.after(word, 1, &[From]) || words.after(word, 5, &[Will, Not]) => None,
            Alpha => Some((word, Action::Alpha)),
            Beta => Some((word, Action::Beta)),
            Stable if words.after(word, 1, &[Article]) => Some((word, Action::Stable)),
            _ => None,
        })?;
        let is_own = statements.iter().filter(is_stage).any(|statement| statement.span.contains(&word));
        (!is_own).then(|| Statement { action, verb: word, span: word..word + 1, ..Statement::default() })
    };
    let Some(stage) = stated.or_else(described) else { return };
    let mut is_staged = alloc::vec![false; names.len()];
    statements.iter().filter(is_stage).for_each(|statement| is_staged[statement.targets.clone()].fill(true));
    for (index, _) in names.iter().enumerate().filter(|&(index, name)| is_gate(name) && !is_staged[index]) {
        statements.push(Statement { targets: index..index + 1, ..stage.clone() });
    }
}
