//! A lead line speaks of names that are still to come: "The following flags are removed:".

use alloc::vec::Vec;

use super::clause::Clause;
use super::senses::set;
use super::statement::Action;
use super::tokens::{BULLET, Token};
use super::vocabulary::Sense::*;
use crate::text::words::gap;

/// A lead line says at most so many things of its items.
const MAX_CLAUSES: usize = 3;

#[derive(Default)]
pub(super) struct Lead {
    pub(super) clauses: Vec<Clause>,
    /// Its items have begun.
    pub(super) is_in_list: bool,
}

impl Lead {
    pub(super) fn clear(&mut self) {
        self.clauses.clear();
        self.is_in_list = false;
    }

    /// It says "the following", so its items need no bullets.
    pub(super) fn is_announced(&self) -> bool {
        self.clauses.first().is_some_and(|clause| clause.mentions(set![Following]))
    }

    /// A sentence or an item starts at `token`, which begins the list, continues it or ends it.
    pub(super) fn meet(&mut self, token: Token) {
        let follows = |pause| token.pause & pause != 0;
        let is_item = follows(gap::COLON)
            || follows(gap::LINE) && token.is_name
            || follows(BULLET) && (follows(gap::LINE) || self.is_announced());
        if is_item {
            self.is_in_list = !self.clauses.is_empty();
        } else if follows(gap::LINE) || !self.is_in_list && !self.is_announced() {
            self.clear();
        }
    }

    /// Keeps a clause that names nothing. `continues` says that it shares a sentence with the last one.
    pub(super) fn consider(&mut self, clause: &Clause, action: Option<Action>, continues: bool, next: Token) {
        let is_named = clause.target().is_named();
        if self.is_in_list && (is_named || next.pause & gap::COLON == 0) {
            return;
        }
        if self.is_in_list || !self.is_announced() && (!continues || action == Some(Action::Advise)) {
            self.clear();
        }
        let is_telling = !matches!(action, None | Some(Action::Advise | Action::Fix));
        if is_telling && !is_named && self.clauses.len() < MAX_CLAUSES {
            self.clauses.push(clause.clone());
        }
    }
}
