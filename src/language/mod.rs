//! Reads a note's English, once, into the statements that every rule and the model work from.
#![allow(dead_code, unused_imports)]

mod inflection;
mod statement;
mod vocabulary;
mod words;

use alloc::vec::Vec;

use crate::text::words::Note;
use crate::types::Kind;
pub(crate) use statement::{Action, Form, Name, Noun, Role, Statement, Topic, When};
pub(crate) use vocabulary::Sense;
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
    pub(crate) fn targets(&self, statement: &Statement) -> &'a [Name] {
        &self.names[statement.targets.clone()]
    }

    pub(crate) fn spelling(&self, name: &Name) -> &'a str {
        &self.words.note.text[name.text.clone()]
    }
}

/// Holds the buffers that are reused from note to note.
#[derive(Default)]
pub(crate) struct Reader {
    senses: Vec<Sense>,
    names: Vec<Name>,
    statements: Vec<Statement>,
}

impl Reader {
    /// `kind` is what the maintainers declared: under "Removed", a note may be no more than a name.
    pub(crate) fn read<'a>(&'a mut self, note: Note<'a>, _kind: Option<Kind>) -> Reading<'a> {
        let words = Words::new(note, &mut self.senses);
        Reading { words, names: &self.names, statements: &self.statements }
    }
}
