//! What a scanner finds: each name in a file, how it is used, and whose it is.

use alloc::vec::Vec;
use core::iter::successors;
use core::ops::{Index, IndexMut};

use crate::usage::package::Tie;

/// The name of the use that stands for a JavaScript module's default export.
pub(crate) const DEFAULT_EXPORT: &str = "default";

/// Receivers and enclosing keys are followed this far, which keeps matching linear.
const MAX_LINKS: usize = 24;

/// The index of a [`Use`] within its file.
pub(crate) type Id = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// A module, or a name that is taken from one, in the statement that imports it.
    Import,
    /// A name that stands alone. An alias is given as the name that it stands for.
    Name,
    /// A method, field or item after `.` or `::`.
    Member,
    /// An object's key, a keyword argument or a setting.
    Key,
    /// A word within a string, a setting's value or a command line.
    Word,
    /// Less its dashes.
    Flag,
    /// A function or type that the file defines. One that is tied to the dependency overrides one of its own.
    Definition,
    /// One of the file's own variables, functions or types where it is used.
    Variable,
    /// An object, list, block or document, which has no name.
    Group,
    /// A command line or container. Its value names the program.
    Command,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Use<'a> {
    pub(crate) name: &'a str,
    pub(crate) role: Role,
    pub(crate) tie: Tie,
    pub(crate) line: u32,
    /// Where it comes from: a member's receiver, an import's module, a variable's value.
    pub(crate) via: Option<Id>,
    /// What it stands in: a call, key, group or command.
    pub(crate) parent: Option<Id>,
    /// The literal that a key or flag is set to, a call's first string, or a manifest's kind.
    pub(crate) value: &'a str,
    /// How many arguments it is called with, if it is called.
    pub(crate) arguments: Option<u8>,
    /// Type arguments follow it.
    pub(crate) is_generic: bool,
}

#[derive(Default)]
pub(crate) struct Uses<'a> {
    pub(crate) list: Vec<Use<'a>>,
}

impl<'a> Uses<'a> {
    pub(super) fn add(&mut self, name: &'a str, role: Role, line: u32, parent: Option<Id>) -> Id {
        self.list.push(Use {
            name,
            role,
            tie: Tie::Unknown,
            line,
            via: None,
            parent,
            value: "",
            arguments: None,
            is_generic: false,
        });
        self.list.len() - 1
    }

    pub(crate) fn is_tied(&self, id: Option<Id>) -> bool {
        id.is_some_and(|id| self[id].tie == Tie::Dependency)
    }

    /// What `id` comes from, nearest first.
    pub(crate) fn sources(&self, id: Id) -> impl Iterator<Item = &Use<'a>> {
        successors(self[id].via, |&id| self[id].via).take(MAX_LINKS).map(|id| &self[id])
    }

    /// What `id` stands in, innermost first.
    pub(crate) fn ancestors(&self, id: Id) -> impl Iterator<Item = Id> {
        successors(self[id].parent, |&id| self[id].parent).take(MAX_LINKS)
    }
}

impl<'a> Index<Id> for Uses<'a> {
    type Output = Use<'a>;

    fn index(&self, id: Id) -> &Use<'a> {
        &self.list.as_slice()[id]
    }
}

impl IndexMut<Id> for Uses<'_> {
    fn index_mut(&mut self, id: Id) -> &mut Self::Output {
        &mut self.list.as_mut_slice()[id]
    }
}
