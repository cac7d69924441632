//! What "it" or "this flag" refers to.

use core::ops::Range;

use super::phrase::Phrase;
use super::senses::set;
use super::statement::{Form, Name, Noun};
use super::vocabulary::Sense::*;

/// The lists of names that the last few clauses were about, newest first.
#[derive(Default)]
pub(super) struct Recent([Range<usize>; 4]);

impl Recent {
    pub(super) fn remember(&mut self, names: &Range<usize>) {
        if !names.is_empty() && *names != self.0[0] {
            self.0.rotate_right(1);
            self.0[0] = names.clone();
        }
    }

    /// Gives `phrase` the names that it refers to, if any. "The flag of `x`" has an owner, and so no need.
    pub(super) fn resolve(&self, names: &[Name], phrase: &mut Phrase, has_owner: bool) {
        let is_pronoun = phrase.length == 1 && matches!(phrase.head, It | This);
        let is_definite = matches!(phrase.head, Interface | Gate)
            && phrase.length <= if phrase.any(set![Article, This]) { 4 } else { 2 }
            && !phrase.any(set![Following, New, Plain, Name, Flag, Adjective]);
        if !phrase.is_named() && (is_pronoun || is_definite && !has_owner) {
            let fits = |list: &&Range<usize>| {
                !list.is_empty() && (is_pronoun || may_call(&names[list.start], phrase.noun))
            };
            phrase.names = self.0.iter().find(fits).cloned().unwrap_or_default();
        }
    }
}

fn may_call(name: &Name, noun: Option<Noun>) -> bool {
    let is_gate = matches!(name.noun, Some(Noun::Gate | Noun::Feature));
    let is_bare_type = name.noun.is_none() && name.form == Form::UpperCamel;
    match noun {
        _ if name.noun == noun => true,
        Some(Noun::Gate) => is_gate || is_bare_type,
        Some(Noun::Feature) => is_gate || is_bare_type && name.is_code,
        Some(Noun::Flag) => is_gate || name.form == Form::Flag,
        _ if name.form == Form::Api => noun == Some(Noun::Api),
        _ => name.noun.is_none() && name.is_code,
    }
}
