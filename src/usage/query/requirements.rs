//! Finds the changes that affect everyone: a higher minimum runtime, and ESM only.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use super::wording::sentence_of;
use crate::language::{Action, Reading, Sense, Statement, Topic, Words};
use crate::types::{Classification, Requirement, RequirementType};
use crate::version::find::without_v;

/// A runtime that stands more words than this from its version is not the one that is required.
const MAX_DISTANCE: usize = 8;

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
pub(super) fn add_requirements(
    reading: Reading<'_>,
    note: &Classification,
    version: Option<&str>,
    all: &mut Vec<Requirement>,
) {
    // Further down a note that breaks nothing, a demand is on those who use some new feature.
    let end = if note.breaking.is_some() { usize::MAX } else { sentence_of(reading.words, 0).end };
    for statement in reading.statements.iter().filter(|statement| statement.holds() && statement.verb < end) {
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
    let (words, sentence) = (reading.words, sentence_of(reading.words, statement.verb));
    let (requirement_type, name, minimum) = match (statement.action, statement.topic) {
        // Nobody gets an alpha feature without asking for it.
        _ if sentence.clone().any(|word| words.sense(word) == Sense::Alpha) => return None,
        (Action::EsmOnly, _) => (RequirementType::EsmOnly, "ESM", None),
        (Action::RaiseMinimum, _) | (Action::Remove, Topic::Platform) => {
            let minimum = statement.version.filter(|_| statement.action == Action::RaiseMinimum);
            (
                RequirementType::Runtime,
                runtime(words, sentence.clone(), minimum.unwrap_or(statement.verb))?,
                minimum,
            )
        }
        _ => return None,
    };
    let note = words.note;
    let text = &note.text[note.words.get(sentence.start)?.start as usize
        ..note.words.get(sentence.end).map_or(note.text.len(), |word| word.start as usize)];
    Some(Requirement {
        requirement_type,
        name: name.into(),
        minimum: minimum.map(|word| without_v(words.spelling(word)).into()),
        version: version.map(String::from),
        text: text.split(" ([").next()?.lines().next()?.trim_end_matches([' ', '(']).into(),
    })
}

/// The runtime that the sentence names nearest to the word `near`.
fn runtime(words: Words<'_>, sentence: Range<usize>, near: usize) -> Option<&str> {
    let usual = |word: usize| {
        let is_spelled = |own: &str| own.eq_ignore_ascii_case(words.spelling(word));
        NAMES.iter().find(|(_, spellings)| spellings.split(' ').any(is_spelled)).map(|&(name, _)| name)
    };
    let runtimes = sentence.filter(|&word| words.sense(word) == Sense::Platform || usual(word).is_some());
    let word =
        runtimes.min_by_key(|word| word.abs_diff(near)).filter(|word| word.abs_diff(near) <= MAX_DISTANCE)?;
    Some(usual(word).unwrap_or(words.spelling(word)))
}
