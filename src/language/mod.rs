//! Reads a note's English, once, into the statements that every rule and the model work from.
//!
//! 1. `words` gives each word a sense from the `vocabulary`.
//! 2. `names` and `nouns` find what the note names, and what it calls each.
//! 3. `tokens` joins set phrases, and the `parser` cuts the result into clauses.
//! 4. `sentences` supplies what each clause leaves out.
//! 5. `record` makes a statement of it, from its `meaning`, `arguments` and `time`.
//! 6. `gates` and `alerts` add what no one clause says.

mod alerts;
mod arguments;
mod clause;
mod columns;
mod gates;
mod inflection;
mod lead;
mod lookahead;
mod meaning;
mod names;
mod nouns;
mod parser;
mod phrase;
mod phrase_reader;
mod pronouns;
mod record;
mod senses;
mod sentences;
mod spelling;
mod statement;
mod states;
mod time;
mod tokens;
mod verbs;
mod vocabulary;
mod weaknesses;
mod words;

use alloc::vec::Vec;

use crate::text::words::Note;
use crate::types::Kind;
use lead::Lead;
use lookahead::Lookahead;
use parser::Parser;
use record::Record;
pub(crate) use senses::{Senses, set};
use sentences::Sentences;
pub(crate) use statement::{Action, Form, Name, NameRole, Noun, Statement, Topic, When};
use tokens::Token;
pub(crate) use vocabulary::Sense;
pub(crate) use weaknesses::advisory_in;
pub(crate) use words::{BOUNDARY, Words};

/// What a note says.
#[derive(Clone, Copy)]
pub(crate) struct Reading<'a> {
    pub(crate) words: Words<'a>,
    /// In the note's order.
    pub(crate) names: &'a [Name],
    pub(crate) statements: &'a [Statement],
}

impl<'a> Reading<'a> {
    /// What the first sentence says first, asides apart.
    pub(crate) fn opening(&self) -> Option<&'a Statement> {
        let first = self.statements.iter().find(|it| !it.conditional && it.when != When::Earlier)?;
        let is_later = self.words.note.words[1..=first.verb].iter().any(|word| word.follows(BOUNDARY));
        (!is_later && !first.negated).then_some(first)
    }

    pub(crate) fn targets(&self, statement: &Statement) -> &'a [Name] {
        &self.names[statement.targets.clone()]
    }

    /// One of `senses` stands in the statement's clause.
    pub(crate) fn says(&self, statement: &Statement, senses: &[Sense]) -> bool {
        self.words.senses[statement.span.clone()].iter().any(|sense| senses.contains(sense))
    }

    pub(crate) fn spelling(&self, name: &Name) -> &'a str {
        &self.words.note.text[name.text.clone()]
    }
}

/// Holds the buffers that are reused from note to note.
#[derive(Default)]
pub(crate) struct Reader {
    senses: Vec<Sense>,
    present: Senses,
    names: Vec<Name>,
    tokens: Vec<Token>,
    lead: Lead,
    statements: Vec<Statement>,
}

impl Reader {
    /// `kind` is what the maintainers declared: under "Removed", a note may be no more than a name.
    pub(crate) fn read<'a>(&'a mut self, note: Note<'a>, kind: Option<Kind>) -> Reading<'a> {
        let Self { senses, present, names, tokens, lead, statements } = self;
        let words = Words::new(note, senses, present);
        names::find_names(words, names);
        nouns::attach_nouns(words, names);
        tokens::find_tokens(words, names, tokens);
        let heading = match kind {
            Some(Kind::Removal) => Some(Sense::Remove),
            Some(Kind::Deprecation) => Some(Sense::Deprecate),
            _ => None,
        };
        let record = Record::new(statements, names.len());
        let parser =
            Parser { ahead: Lookahead { words, tokens }, names, at: 0, antecedent: Default::default() };
        Sentences::read(parser, record, lead, heading);
        gates::find_stages(words, names, statements);
        alerts::find_alerts(words, statements);
        Reading { words, names, statements }
    }
}
