//! Keeps the mentions that a user would search for, each name once.

use alloc::{string::String, vec, vec::Vec};

use super::clauses::Reading;
use super::facts::{Facts, List, said};
use super::forms::Form;
use super::mentions::Mention;
use super::nouns::subject_type;
use super::tokens::Tokens;
use super::vocabulary::{Act, CUES, Cue, Noun};
use crate::text::lexicon::{HASH_SEED, hash_step};
use crate::text::scan::{at, skip};
use crate::types::{Subject, SubjectType};

pub(super) fn collect(tokens: &Tokens<'_>, mentions: &[Mention], reading: &Reading) -> Vec<Subject> {
    let mut found = Found::new(mentions.len());
    for (number, mention) in mentions.iter().enumerate() {
        let alone = List { first: number, ..List::default() };
        let list = reading.lists.get(mention.list).unwrap_or(&alone);
        let mut facts = list.all_facts();
        let subject_type = type_in_list(tokens, mention, &mentions[list.first]);
        // "`batch/v1beta1` CronJob is removed" does not remove CronJob.
        if list.has_api
            && subject_type == SubjectType::Symbol
            && matches!(mention.form, Form::UpperCamel | Form::Plain)
        {
            facts = Facts::default();
        }
        if !is_searchable(tokens, mention, subject_type, facts) {
            continue;
        }
        let (subject, known) = found.entry(name_of(tokens, mention, subject_type), subject_type);
        known.add(facts);
        if let Some(new) =
            list.replacement.filter(|_| subject.replacement.is_none() && facts.said & said::RETIRED != 0)
        {
            let new = &reading.lists[new];
            // Lists of one length pair up.
            let paired = if new.length == list.length { new.first + number - list.first } else { new.first };
            let other = mentions
                .get(paired)
                .filter(|other| other.list == mentions[new.first].list)
                .unwrap_or(&mentions[new.first]);
            let name = name_of(tokens, other, type_in_list(tokens, other, &mentions[new.first]));
            subject.replacement = (name != subject.name).then_some(name);
        }
    }
    for (subject, facts) in found.subjects.iter_mut().zip(&mut found.facts) {
        if subject.subject_type == SubjectType::FeatureGate
            && facts.said & said::STAGED == 0
            && !reading.is_fix
        {
            facts.said |= if facts.said & said::WILL_GO != 0 && reading.stage == 0 {
                reading.graduation
            } else {
                reading.stage
            };
        }
        subject.fate = facts.fate(subject.subject_type);
        subject.removal_version =
            facts.removal_version.map(|word| skip(tokens.spelling(word as usize), b"vV").into());
    }
    found.subjects
}

/// A name with no noun of its own is what the first of its list is, if they look alike.
fn type_in_list(tokens: &Tokens<'_>, mention: &Mention, first: &Mention) -> SubjectType {
    subject_type(
        tokens,
        if mention.noun.is_none() && first.noun.is_some() && mention.form == first.form {
            first
        } else {
            mention
        },
    )
}

fn is_searchable(tokens: &Tokens<'_>, mention: &Mention, subject_type: SubjectType, facts: Facts) -> bool {
    let name = &tokens.note.text[mention.name.clone()];

    let has_fate = facts.said & !said::REPLACED != 0 || facts.said != 0 && mention.noun.is_some();
    let cue = || {
        if mention.words.len() == 1 { CUES.get(tokens.note.words[mention.words.start].hash) } else { None }
    };
    match mention.form {
        // A bare `v1beta1` stands in too many files to be reported for less than its removal.
        Form::Version => {
            facts.said & (said::REMOVED | said::DEPRECATED | said::WILL_GO) != 0 && name.len() > 3
        }
        Form::ShortFlag => has_fate || mention.noun.is_some(),
        Form::Plain | Form::Kebab if subject_type == SubjectType::Flag => {
            (mention.is_code || has_fate) && (mention.form == Form::Plain || cue().is_none())
        }
        Form::Flag | Form::Api => true,
        _ if cue() == Some(Cue::Generic) => false,
        _ if mention.is_evident() => true,
        _ if cue().is_some() && !(mention.noun.is_some() && has_fate) => false,
        _ if subject_type != SubjectType::Symbol => true,
        Form::UpperCamel => {
            has_fate
                || matches!(mention.noun, Some(Noun::Callable | Noun::Member))
                || is_distinctive(name)
                || is_switched_on(tokens, mention)
        }
        Form::Kebab => mention.is_code && (has_fate || mention.noun == Some(Noun::Member)),
        _ => mention.is_code && name.len() > 2 && (has_fate || mention.noun == Some(Noun::Callable)),
    }
}

/// Three words run together are seldom a product or an everyday kind.
fn is_distinctive(name: &str) -> bool {
    name.as_bytes()
        .windows(2)
        .filter(|pair| pair[0].is_ascii_uppercase() && pair[1].is_ascii_lowercase())
        .count()
        > 2
}

/// "when FastPath is enabled"
fn is_switched_on(tokens: &Tokens<'_>, mention: &Mention) -> bool {
    tokens.cue(mention.words.end) == Cue::Be
        && tokens.cue(mention.words.end + 1) == Cue::Participle(Act::Enable)
}

fn name_of(tokens: &Tokens<'_>, mention: &Mention, subject_type: SubjectType) -> String {
    let text = tokens.note.text;
    let (group, name) = (&text[mention.api_group.clone()], &text[mention.name.clone()]);
    let joint = match subject_type {
        SubjectType::Flag if at(name, 0) != b'-' => "--",
        _ if group.is_empty() => "",
        _ => "/",
    };
    let mut whole = String::with_capacity(group.len() + joint.len() + name.len());
    for part in [group, joint, name] {
        whole.push_str(part);
    }
    if subject_type == SubjectType::Api {
        // A group is capitalised only because it opens a sentence.
        whole.make_ascii_lowercase();
    }
    whole
}

/// Up to here, comparing names is quicker than hashing them.
const FEW_NAMES: usize = 16;

/// The subjects so far, in the note's order, with a hash table over their names.
struct Found {
    subjects: Vec<Subject>,
    facts: Vec<Facts>,
    /// One more than an index into `subjects`, or 0. Empty for few names.
    slots: Vec<u32>,
}

impl Found {
    fn new(capacity: usize) -> Self {
        let slots =
            if capacity > FEW_NAMES { vec![0; (capacity * 2).next_power_of_two()] } else { Vec::new() };
        Self { subjects: Vec::new(), facts: Vec::new(), slots }
    }

    /// Where `name` stands among the subjects, or will once it is pushed.
    fn position(&mut self, name: &str) -> usize {
        let next = self.subjects.len();
        if self.slots.is_empty() {
            return self.subjects.iter().position(|subject| subject.name == name).unwrap_or(next);
        }
        // The lexicon's hash folds letter case, so names that differ only in it would all collide.
        let hash =
            name.bytes().fold(HASH_SEED, |hash, byte| hash_step(hash.rotate_left(5) ^ u32::from(byte), 0));
        let mask = self.slots.len() - 1;
        let mut slot = (hash ^ hash >> 15) as usize & mask;
        while self.slots[slot] != 0 && self.subjects[self.slots[slot] as usize - 1].name != name {
            slot = (slot + 1) & mask;
        }
        if self.slots[slot] == 0 {
            self.slots[slot] = next as u32 + 1;
        }
        self.slots[slot] as usize - 1
    }

    fn entry(&mut self, name: String, subject_type: SubjectType) -> (&mut Subject, &mut Facts) {
        let index = self.position(&name);
        if index == self.subjects.len() {
            self.subjects.push(Subject {
                subject_type,
                name,
                fate: None,
                replacement: None,
                removal_version: None,
            });
            self.facts.push(Facts::default());
        }
        let subject = &mut self.subjects[index];
        if subject.subject_type == SubjectType::Symbol {
            subject.subject_type = subject_type;
        }
        (subject, &mut self.facts[index])
    }
}

#[cfg(test)]
mod tests {
    use crate::subjects::examples::check;

    #[test]
    fn common_words_are_not_subjects() {
        check(&[
            ("Removed `name`, `true`, `nil` and `1.2.3`.", ""),
            ("Fixed `kubectl` on a `ConfigMap` with `retries`.", ""),
            ("Fixed a leak in StatefulSet and WidgetStore.", ""),
        ]);
    }

    #[test]
    fn context_vouches_for_a_doubtful_name() {
        check(&[
            ("Removed the `retries` option.", "Symbol retries Removed"),
            ("Fixed RowCacheReader when FastPath is enabled.", "Symbol RowCacheReader, Symbol FastPath"),
            ("MaxRows is a new field.", "Symbol MaxRows Added"),
            ("Deprecate WidgetStore.", "Symbol WidgetStore Deprecated"),
            ("Removed `-x`.", "Flag -x Removed"),
            ("Add WidgetCloud discovery and support for OtherCloud.", ""),
        ]);
    }

    #[test]
    fn each_name_comes_once() {
        check(&[(
            "`FastPath` is quicker. The `FastPath` feature gate is removed.",
            "FeatureGate FastPath Removed",
        )]);
    }
}
