//! Turns a note into the model's input. The trainer runs this same code.

use alloc::vec::Vec;

use crate::language::{Reading, Sense, Statement, When, Words};
use crate::rules::{Findings, Verdict};
use crate::text::lexicon::{HASH_SEED, hash_step};
use crate::text::words::{Note, Word, gap, shape};

/// The strength of a feature that counts in full.
pub const FULL: u8 = 16;
/// The feature that every note has.
pub const BIAS_KEY: u32 = key(Template::Bias, 0, 0);
/// Words further on cost time and add little. The rules' findings still cover the whole note.
pub(super) const MAX_WORDS: usize = 32;
const MAX_STATEMENTS: usize = 8;
const MAX_SUBJECTS: usize = 8;
/// So many of the first words are also read in pairs.
const PAIRED_WORDS: usize = 10;
/// How much a word counts, by its distance from the lead word. Later ones count as the last.
const STRENGTHS: [u8; 17] = [12, 10, 9, 8, 8, 7, 7, 6, 6, 6, 5, 5, 5, 5, 4, 4, 3];
/// A component's name before a colon has at most so many words.
const MAX_SCOPE: usize = 3;
const STEM_LENGTH: usize = 5;

/// One fact about a note.
#[derive(Clone, Copy)]
pub struct Feature {
    /// A hash of the fact.
    pub key: u32,
    /// How much it counts, out of [`FULL`].
    pub strength: u8,
}

/// The sort of a fact, which keeps apart the different facts about one word or statement.
#[derive(Clone, Copy)]
enum Template {
    Bias = 1,
    Length,
    Scope,
    Lead,
    LeadSense,
    LeadForm,
    LaterLeadSense,
    LeadAndSense,
    Stem,
    Sense,
    Pair,
    Opening,
    Action,
    ActionAndTopic,
    VerbAndNames,
    ActionAndNoun,
    Verdict,
    BreakingAction,
    Fate,
    StatedKind,
    Vulnerability,
    NameShape,
}

#[inline]
const fn key(template: Template, first: u32, second: u32) -> u32 {
    let joined =
        ((first as u64) << 32 | second as u64) ^ (template as u64).wrapping_mul(0xd6e8_feb8_6659_fd93);
    ((joined ^ joined >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32
}

/// A note's features, in a buffer that is reused from note to note.
#[derive(Default)]
pub(crate) struct Features(Vec<Feature>);

impl Features {
    pub(crate) fn extract(&mut self, reading: Reading<'_>, findings: &Findings) -> &[Feature] {
        self.0.clear();
        self.0.push(Feature { key: BIAS_KEY, strength: FULL });
        self.add_words(reading.words);
        self.add_statements(reading);
        self.add_findings(reading, findings);
        &self.0
    }

    #[inline]
    fn add(&mut self, template: Template, [first, second]: [u32; 2], strength: u8) {
        self.0.push(Feature { key: key(template, first, second), strength });
    }

    fn add_words(&mut self, words: Words<'_>) {
        self.add(Template::Length, [(words.senses.len().min(MAX_WORDS) + 1).ilog2(), 0], FULL / 2);
        let (lead, mut read) = (lead(words), words.note.words.iter().zip(words.senses).take(MAX_WORDS));
        for (word, &sense) in read.by_ref().take(lead) {
            self.add(Template::Scope, [stem(words.note, word, sense), 0], FULL / 2);
        }
        let lead_sense = words.sense(lead).key();
        let (mut seen, mut previous, mut name_shape) = ([false; 256], 0, 0);
        for (distance, (word, &sense)) in read.enumerate() {
            let (stem, sense_key) = (stem(words.note, word, sense), sense.key());
            let strength = STRENGTHS[distance.min(STRENGTHS.len() - 1)];
            if distance == 0 {
                self.add(Template::Lead, [stem, 0], FULL);
                self.add(Template::LeadSense, [lead_sense, 0], FULL);
                self.add(
                    Template::LeadForm,
                    [word.has(shape::CAPITALISED).into(), (lead > 0).into()],
                    FULL / 2,
                );
            } else if word.follows(gap::SENTENCE) {
                previous = 0;
                self.add(Template::LaterLeadSense, [sense_key, 0], FULL / 2);
            }
            self.add(Template::Stem, [stem, 0], strength);
            if (1..PAIRED_WORDS).contains(&distance) {
                self.add(Template::Pair, [previous, stem], strength);
            }
            if sense == Sense::Name && word.shape != name_shape {
                name_shape = word.shape;
                self.add(Template::NameShape, [name_shape.into(), 0], strength);
            }
            if !core::mem::replace(&mut seen[sense as usize], true) {
                self.add(Template::Sense, [sense_key, 0], strength + FULL / 4);
                self.add(Template::LeadAndSense, [lead_sense, sense_key], strength);
            }
            previous = stem;
        }
    }

    fn add_statements(&mut self, reading: Reading<'_>) {
        let opening = reading.opening().map_or([u32::MAX; 2], |it| [it.action as u32, it.topic as u32]);
        self.add(Template::Opening, opening, FULL);
        for (index, statement) in reading.statements.iter().take(MAX_STATEMENTS).enumerate() {
            let (action, strength) = (statement.action as u32, FULL / (index as u8 + 2) * 2);
            self.add(Template::Action, [action, mood(statement)], strength);
            if statement.holds() {
                let (verb, target) =
                    (reading.words.sense(statement.verb), reading.targets(statement).first());
                let names = u32::from(target.is_some()) + 2 * u32::from(!statement.replacements.is_empty());
                self.add(Template::ActionAndTopic, [action, statement.topic as u32], strength);
                self.add(Template::VerbAndNames, [verb.key(), names], strength);
                if let Some(noun) = target.and_then(|name| name.noun) {
                    self.add(Template::ActionAndNoun, [action, noun as u32], strength / 2);
                }
            }
        }
    }

    fn add_findings(&mut self, reading: Reading<'_>, findings: &Findings) {
        match findings.breakage {
            Verdict::Breaks(index) => {
                let Statement { action, topic, .. } = reading.statements[index];
                self.add(Template::Verdict, [0, 0], 2 * FULL);
                self.add(Template::BreakingAction, [action as u32, topic as u32], FULL);
            }
            Verdict::Harmless => self.add(Template::Verdict, [1, 0], 2 * FULL),
            Verdict::Silent => {}
        }
        let mut fates = 0u32;
        for fate in findings.subjects.iter().take(MAX_SUBJECTS).filter_map(|subject| subject.fate) {
            if fates & 1 << fate as u32 == 0 {
                fates |= 1 << fate as u32;
                self.add(Template::Fate, [fate as u32, 0], FULL);
            }
        }
        if let Some(kind) = findings.stated_kind {
            self.add(Template::StatedKind, [kind as u32, 0], 2 * FULL);
        }
        if findings.vulnerability.is_some() {
            self.add(Template::Vulnerability, [0, 0], 2 * FULL);
        }
    }
}

/// Tells "is removed" from "is not removed", "if it is removed", "was removed" and "will be removed".
fn mood(statement: &Statement) -> u32 {
    match statement.when {
        _ if statement.negated => 1,
        _ if statement.conditional => 2,
        When::Earlier => 3,
        When::Future => 4,
        When::Now => 0,
    }
}

/// The first word after any "component:", "[component]" or "(component)".
pub(super) fn lead(words: Words<'_>) -> usize {
    use Sense::*;
    if matches!(words.sense(0), Add | Fix | Remove | Deprecate | Bump | Update) {
        return 0;
    }
    let ends_scope = if words.follows(0, gap::OPEN) { gap::COLON | gap::CLOSE } else { gap::COLON };
    let scope = words.note.words.iter().skip(1).take(MAX_SCOPE).position(|word| word.follows(ends_scope));
    scope.map_or(0, |scope| scope + 1)
}

/// The key of the word by itself.
pub(super) fn word_key(note: Note<'_>, word: &Word, sense: Sense) -> u32 {
    key(Template::Stem, stem(note, word, sense), 0)
}

/// The key that all words of one sense share.
pub(super) fn sense_key(sense: Sense) -> u32 {
    key(Template::Sense, sense.key(), 0)
}

/// An unlisted word's first letters stand for all its forms. Names and numbers are one token each, since
/// they mean nothing in another project.
#[inline]
fn stem(note: Note<'_>, word: &Word, sense: Sense) -> u32 {
    use Sense::*;
    match sense {
        Name | Flag | Version | Number | Url | Advisory => sense.key(),
        Plain => (note.text.as_bytes()[word.range()].first_chunk::<STEM_LENGTH>())
            .map_or(word.hash, |letters| letters.iter().fold(HASH_SEED, |hash, &byte| hash_step(hash, byte))),
        _ => word.hash,
    }
}
