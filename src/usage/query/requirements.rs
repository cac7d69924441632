//! Finds the changes that affect everyone: a higher minimum runtime, and ESM only.

use alloc::{string::String, vec::Vec};

use super::wording::sentence_of;
use crate::language::{Action, Reading, Sense, Statement, Topic};
use crate::types::{Requirement, RequirementType};
use crate::version::find::without_v;

/// The usual names of runtimes that notes spell in several ways.
const NAMES: [(&str, &str); 9] = [
    ("Node.js", "node nodejs node.js"),
    ("Rust", "rust rustc msrv"),
    ("Go", "go golang"),
    ("Python", "python cpython"),
    ("Java", "java jdk"),
    ("Kubernetes", "kubernetes k8s"),
    ("PHP", "php"),
    ("TypeScript", "typescript"),
    ("Ruby", "ruby"),
];

/// Adds the demands of one note to those of earlier notes, and keeps the latest for each runtime.
pub(super) fn add_requirements(reading: Reading<'_>, version: Option<&str>, all: &mut Vec<Requirement>) {
    for statement in reading.statements.iter().filter(|statement| statement.holds()) {
        let Some(new) = requirement(reading, statement, version) else { continue };
        match all.iter_mut().find(|old| old.name.eq_ignore_ascii_case(&new.name)) {
            // "Requires 18" says more than "Drops 16".
            Some(old) if old.version == new.version && new.minimum.is_none() => {}
            Some(old) => *old = new,
            None => all.push(new),
        }
    }
}

fn requirement(reading: Reading<'_>, statement: &Statement, version: Option<&str>) -> Option<Requirement> {
    let (words, verb) = (reading.words, statement.verb);
    let requirement_type = match (statement.action, statement.topic) {
        (Action::EsmOnly, _) => RequirementType::EsmOnly,
        (Action::RaiseMinimum, _) | (Action::Remove, Topic::Platform) => RequirementType::Runtime,
        _ => return None,
    };
    let sentence = sentence_of(words, verb);
    let minimum = statement.version.filter(|_| statement.action == Action::RaiseMinimum);
    let name = match requirement_type {
        RequirementType::EsmOnly => "ESM",
        RequirementType::Runtime => {
            let runtimes =
                sentence.clone().filter(|&word| matches!(words.sense(word), Sense::Platform | Sense::Msrv));
            let word = words.spelling(runtimes.min_by_key(|word| word.abs_diff(minimum.unwrap_or(verb)))?);
            let usual = NAMES
                .iter()
                .find(|(_, spellings)| spellings.split(' ').any(|own| own.eq_ignore_ascii_case(word)));
            usual.map_or(word, |(name, _)| name)
        }
    };
    let note = words.note;
    let text = &note.text[note.words.get(sentence.start)?.start as usize
        ..note.words.get(sentence.end).map_or(note.text.len(), |word| word.start as usize)];
    Some(Requirement {
        requirement_type,
        name: name.into(),
        minimum: minimum.map(|word| without_v(words.spelling(word)).into()),
        version: version.map(String::from),
        text: text.lines().next().unwrap_or_default().trim_ascii().into(),
    })
}
