//! The flags, gates, APIs, metrics, variables and symbols that a note names, each with its fate.
//!
//! `mentions` finds what could be a name, `nouns` says what sort of thing each is, `clauses` reads what
//! the note says of them, and `collect` keeps those that a user would search for.

mod api_versions;
mod clauses;
mod collect;
#[cfg(test)]
mod examples;
mod facts;
mod forms;
mod mentions;
mod nouns;
mod sentences;
mod stages;
mod tokens;
mod verbs;
mod vocabulary;

use alloc::vec::Vec;

use crate::text::words::Note;
use crate::types::Subject;

pub(crate) fn find_subjects(note: Note<'_>) -> Vec<Subject> {
    let mut mentions = mentions::find_mentions(note);
    if mentions.is_empty() {
        return Vec::new();
    }
    let tokens = tokens::Tokens::new(note, &mentions);
    nouns::attach_nouns(&tokens, &mut mentions);
    let reading = sentences::read(&tokens, &mut mentions);
    collect::collect(&tokens, &mentions, &reading)
}
