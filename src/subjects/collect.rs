//! Keeps the mentions that a user would search for, each name once.

use alloc::{string::String, vec, vec::Vec};

use super::clauses::Reading;
use super::facts::{Facts, said};
use super::forms::Form;
use super::mentions::Mention;
use super::nouns::subject_type;
use super::tokens::Tokens;
use super::vocabulary::{CUES, Cue, Noun};
use crate::text::lexicon::{HASH_SEED, hash_step};
use crate::text::scan::{at, skip};
use crate::types::{Subject, SubjectType};

pub(super) fn collect(tokens: &Tokens<'_>, mentions: &[Mention], reading: &Reading) -> Vec<Subject> {
    let mut found = Found::new(mentions.len());
    for (number, mention) in mentions.iter().enumerate() {
        let list = &reading.lists[mention.list];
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
            facts.said |= reading.stage;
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
    let is_retired = facts.said & said::RETIRED & !said::REPLACED != 0;
    let has_fate = facts.said & !said::REPLACED != 0;
    let cue = || CUES.lookup(name);
    match mention.form {
        // A bare `v1beta1` stands in too many files to be reported for less than its removal.
        Form::Version => is_retired && name.len() > 3,
        Form::ShortFlag => has_fate || mention.noun.is_some(),
        Form::Plain | Form::Kebab if subject_type == SubjectType::Flag => {
            (mention.is_code || has_fate) && (mention.form == Form::Plain || cue().is_none())
        }
        Form::Call | Form::LowerCamel => cue() != Some(Cue::Generic),
        _ if mention.is_evident() => true,
        _ if cue().is_some() => false,
        _ if subject_type != SubjectType::Symbol => true,
        Form::UpperCamel => has_fate || matches!(mention.noun, Some(Noun::Callable | Noun::Member)),
        Form::Kebab => mention.is_code && (has_fate || mention.noun == Some(Noun::Member)),
        _ => mention.is_code && name.len() > 2 && (has_fate || mention.noun == Some(Noun::Callable)),
    }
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
    whole
}

/// The subjects so far, in the note's order, with a hash table over their names.
struct Found {
    subjects: Vec<Subject>,
    facts: Vec<Facts>,
    /// One more than an index into `subjects`, or 0.
    slots: Vec<u32>,
    capacity: usize,
}

impl Found {
    fn new(capacity: usize) -> Self {
        Self { subjects: Vec::new(), facts: Vec::new(), slots: Vec::new(), capacity }
    }

    fn entry(&mut self, name: String, subject_type: SubjectType) -> (&mut Subject, &mut Facts) {
        if self.slots.is_empty() {
            self.slots = vec![0; (self.capacity * 2).next_power_of_two()];
        }
        let mask = self.slots.len() - 1;
        // The lexicon's hash folds letter case, so names that differ only in it would all collide.
        let hash =
            name.bytes().fold(HASH_SEED, |hash, byte| hash_step(hash.rotate_left(5) ^ u32::from(byte), 0));
        let mut slot = (hash ^ hash >> 15) as usize & mask;
        while self.slots[slot] != 0 && self.subjects[self.slots[slot] as usize - 1].name != name {
            slot = (slot + 1) & mask;
        }
        if self.slots[slot] == 0 {
            self.subjects.push(Subject {
                subject_type,
                name,
                fate: None,
                replacement: None,
                removal_version: None,
            });
            self.facts.push(Facts::default());
            self.slots[slot] = self.subjects.len() as u32;
        }
        let index = self.slots[slot] as usize - 1;
        let subject = &mut self.subjects[index];
        if subject.subject_type == SubjectType::Symbol {
            subject.subject_type = subject_type;
        }
        (subject, &mut self.facts[index])
    }
}
