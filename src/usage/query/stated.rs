//! What a note's statements retire or change.

use alloc::{format, vec::Vec};

use super::arguments::{condition_of, given_a_type, required};
use super::names::add_name;
use super::wanted::{Effect, Shape, Wanted};
use super::wording::{
    advice_for, is_aside, is_code, is_in_block, listed_from, listed_with, names_in, sentence_of,
};
use crate::language::{Action, Name, NameRole, Noun, Reading, Sense, Statement, Topic, When};
use crate::text::words::gap;
use crate::types::{Basis, Breaking, Classification, Kind};

pub(super) fn wanted(reading: Reading<'_>, note: &Classification) -> Vec<Wanted> {
    let mut wanted = Vec::new();
    let graduates = reading.statements.iter().any(|it| matches!(it.action, Action::Alpha | Action::Beta));
    for statement in reading.statements.iter().filter(|it| !is_code(reading.words, it.verb)) {
        let targets = reading.targets(statement);
        if let Some(new) = targets.last().filter(|name| is_preferred(reading, name) && is_change(note)) {
            for old in names_in(reading, new.words.end..new.words.end + 3) {
                add_name(reading, old, None, Effect::Altered, &mut wanted);
            }
        }
        let Some(effect) = effect_of(reading, statement, note) else { continue };
        // After the first, such sentences tend to explain the change and not to add to it.
        if statement.action == Action::Behave && !wanted.is_empty() {
            continue;
        }
        if let Some(option) = required(reading, statement) {
            let function = targets.first().filter(|name| name.words != option.words);
            let owner = function.or(option.owner.map(|owner| &reading.names[owner]));
            add_name(reading, option, owner, Effect::Default, &mut wanted);
            continue;
        }
        if let Some(function) = given_a_type(reading, statement) {
            let function = Name { noun: Some(Noun::Function), ..function.clone() };
            add_name(reading, &function, None, Effect::Altered, &mut wanted);
            continue;
        }
        if let Some(option) = condition_of(reading, statement) {
            add_name(reading, option, targets.first(), effect, &mut wanted);
            continue;
        }
        let holder = holder_among(targets);
        // The reading may have missed the start of a list.
        let listed = targets.first().map_or(targets, |first| listed_with(reading, first));
        let missed = listed.iter().take_while(|name| name.role == NameRole::Context);
        for name in missed.chain(targets).filter(|name| holder.is_none() || name.noun != Some(Noun::Type)) {
            let counts = match statement.action {
                Action::Stable | Action::Lock => name.noun == Some(Noun::Gate),
                // A feature that graduates is switched on as a matter of course.
                Action::ChangeDefault if graduates => false,
                _ if is_in_block(reading.words, name.words.start) => false,
                _ if effect == Effect::Retired => true,
                _ => {
                    advice_for(reading.words, name.words.start).is_none_or(|verb| verb == statement.verb)
                        && !is_preferred(reading, name)
                }
            };
            if counts {
                let owner = name
                    .owner
                    .map(|owner| &reading.names[owner])
                    .filter(|owner| !listed.iter().any(|it| it.words == owner.words));
                let owner = holder.or(owner);
                add_name(reading, name, owner, effect, &mut wanted);
                if let Some(alias) = alias_of(reading, name) {
                    add_name(reading, &Name { noun: name.noun, ..alias.clone() }, None, effect, &mut wanted);
                }
            }
        }
        if statement.action.retires() || statement.action == Action::Stop {
            for name in included(reading, statement) {
                add_name(reading, name, None, Effect::Retired, &mut wanted);
            }
        }
        if statement.action.retires() {
            let sentence = sentence_of(reading.words, statement.verb);
            wanted.extend(sentence.filter_map(|word| unnamed(reading, statement, word)));
        }
    }
    wanted
}

/// "Remove previously deprecated code", with no word on which.
pub(super) fn is_sweeping(reading: Reading<'_>) -> bool {
    let words = reading.words;
    let is_general = |word: usize| {
        !matches!(words.sense(word), Sense::Plain | Sense::Name | Sense::Flag | Sense::Alpha | Sense::Beta)
            || words.spelling(word) == "functionality"
    };
    reading.opening().is_some_and(|opening| {
        // What follows "in" is the release that deprecated it.
        let mut head = sentence_of(words, opening.verb)
            .take_while(|&word| word <= opening.verb || !is_aside(words, word));
        opening.action == Action::Remove
            && head.clone().any(|word| words.sense(word) == Sense::Deprecate)
            && head.all(is_general)
    })
}

/// The `a` and `b` of "remove the old helpers, including `a` and `b`".
fn included<'a>(reading: Reading<'a>, statement: &Statement) -> &'a [Name] {
    let (words, end) = (reading.words, sentence_of(reading.words, statement.verb).end);
    let start =
        (statement.verb..end).find(|&word| matches!(words.spelling(word), "including" | "i.e" | "namely"));
    start
        .filter(|&start| advice_for(words, start).is_none())
        .map_or(&[], |start| listed_from(reading, start + 1))
}

/// The `b` of "the A plugin (`b`)".
fn alias_of<'a>(reading: Reading<'a>, name: &Name) -> Option<&'a Name> {
    let words = reading.words;
    let alias = names_in(reading, name.words.end..name.words.end + 3).first()?;
    let is_alone =
        words.gap_before(alias.words.start).contains('(') && words.follows(alias.words.end, gap::CLOSE);
    (!name.is_code && alias.is_code && is_alone).then_some(alias)
}

/// The `a` of "`a` instead of `b`".
fn is_preferred(reading: Reading<'_>, name: &Name) -> bool {
    reading.words.sense(name.words.end) == Sense::Instead
}

/// The `Dial` of "the `Dial` type `size` and `speed` fields".
fn holder_among(targets: &[Name]) -> Option<&Name> {
    let is_member = |name: &Name| matches!(name.noun, Some(Noun::Field | Noun::Method | Noun::Parameter));
    targets.iter().find(|name| name.noun == Some(Noun::Type)).filter(|_| targets.iter().any(is_member))
}

pub(super) fn is_private(statement: &Statement) -> bool {
    match statement.topic {
        Topic::Nuisance => statement.action != Action::Deprecate,
        topic => matches!(topic, Topic::Internal | Topic::Platform | Topic::Dependency),
    }
}

pub(super) fn is_change(note: &Classification) -> bool {
    note.breaking.is_some() || matches!(note.kind, Kind::Change | Kind::Removal | Kind::Deprecation)
}

/// What a statement does to those who use its targets; none if they need not care.
pub(super) fn effect_of(
    reading: Reading<'_>,
    statement: &Statement,
    note: &Classification,
) -> Option<Effect> {
    let is_announced = statement.when == When::Future
        && statement.action.retires()
        && !statement.conditional
        && !statement.negated;
    // Maintainers do not declare a break over what nobody would miss.
    let is_missed = statement.topic == Topic::Nuisance && note.breaking == Some(Breaking::Declared);
    if is_private(statement) && !is_missed || !statement.holds() && !is_announced {
        return None;
    }
    match statement.action {
        Action::Move => Some(Effect::Moved),
        Action::Change if reading.words.sense(statement.verb) == Sense::Regroup => Some(Effect::Moved),
        Action::Remove | Action::Deprecate | Action::Rename | Action::Stable | Action::Lock => {
            Some(Effect::Retired)
        }
        Action::Replace | Action::Ignore
            if note.breaking.is_some() || note.kind != Kind::Fix || note.basis == Basis::Wording =>
        {
            Some(Effect::Retired)
        }
        Action::Stop if reading.says(statement, &[Sense::Public]) => Some(Effect::Retired),
        Action::ChangeDefault => Some(Effect::Default),
        Action::Change | Action::Tighten | Action::Stop if is_change(note) => Some(Effect::Altered),
        Action::Behave | Action::Demand | Action::Break if note.breaking.is_some() => Some(Effect::Altered),
        _ => None,
    }
}

/// What `word` retires without naming it: "the default export", "deep imports", "beta APIs", `old_*`.
fn unnamed(reading: Reading<'_>, statement: &Statement, word: usize) -> Option<Wanted> {
    let words = reading.words;
    let (this, next) = (words.spelling(word), words.spelling(word + 1));
    if is_code(words, word) {
        let is_advised = advice_for(words, word).is_some() || words.after(word, 2, &[Sense::To, Sense::With]);
        let mut wanted =
            Wanted::read(&words.note.text[words.note.words[word].start as usize..], Effect::Retired, None);
        return wanted
            .pop()
            .filter(|wanted| matches!(wanted.shape, Shape::Prefix | Shape::Subcommand) && !is_advised);
    }
    let shape = match words.sense(word) {
        Sense::Default if next.starts_with("export") => Shape::DefaultExport,
        Sense::Alpha | Sense::Beta if next == "APIs" && statement.targets.is_empty() => Shape::ApiStage,
        _ if this.eq_ignore_ascii_case("deep")
            && (next.starts_with("import") || next.starts_with("requir")) =>
        {
            Shape::Subpath
        }
        _ => return None,
    };
    let name = this.to_ascii_lowercase();
    Some(Wanted { label: format!("{name} {next}"), ..Wanted::new(&name, shape, Effect::Retired) })
}
