//! A use that may be a wanted name, and what stands around the two.

use alloc::collections::BTreeSet;

use crate::usage::family::Family;
use crate::usage::package::{Package, Tie};
use crate::usage::query::{Query, Wanted};
use crate::usage::scan::{Id, Role, Use, Uses};
use crate::usage::spelling::{is_capitalised, is_same, parts};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    No,
    /// Nothing shows whose the name is, so it counts only if the user defines no such name.
    UnlessOwn,
    Yes,
}

impl From<bool> for Verdict {
    fn from(is_match: bool) -> Self {
        if is_match { Self::Yes } else { Self::No }
    }
}

/// A scanned file.
pub(crate) struct File<'a> {
    pub(crate) uses: &'a Uses<'a>,
    pub(crate) family: Family,
    pub(crate) package: &'a Package,
    /// Something in it is the package's.
    pub(crate) uses_package: bool,
    /// It is a program's module of settings, such as `conf.py`.
    pub(crate) holds_settings: bool,
    /// What it imports from the package, and the package's types that it names.
    pub(crate) imports: BTreeSet<&'a str>,
    /// What any of the notes names as an owner.
    pub(crate) owners: &'a BTreeSet<&'a str>,
}

pub(crate) struct Candidate<'a> {
    pub(crate) file: &'a File<'a>,
    pub(crate) id: Id,
    /// The use at `id`.
    pub(crate) this: &'a Use<'a>,
    pub(crate) wanted: &'a Wanted,
    pub(crate) query: &'a Query,
}

impl<'a> Candidate<'a> {
    pub(super) fn ancestors(&self) -> impl Iterator<Item = &'a Use<'a>> {
        self.file.uses.ancestors(self.id).map(|id| &self.file.uses[id])
    }

    /// The kind of the manifest that it stands in.
    pub(super) fn kind(&self) -> Option<&'a str> {
        let manifest =
            self.ancestors().find(|group| group.role == Role::Group && is_capitalised(group.value));
        manifest.map(|group| group.value)
    }

    /// It is a word on the command line of one of the package's programs.
    pub(super) fn is_subcommand(&self) -> bool {
        // In `pip install widget`, it is another program's.
        let mut later = self.file.uses.list[self.id + 1..self.file.uses.list.len().min(self.id + 5)].iter();
        self.this.role == Role::Word
            && !later.any(|word| {
                word.parent == self.this.parent
                    && word.line == self.this.line
                    && self.file.package.is_called(word.name)
            })
            && self.this.tie == Tie::Dependency
            && self.ancestors().any(|outer| outer.role == Role::Command)
            && self.ancestors().all(|key| key.name != "name")
    }

    /// What it comes from, as far as the first call, whose result may be of any type.
    pub(super) fn receivers(&self) -> impl Iterator<Item = &'a Use<'a>> {
        self.file.uses.sources(self.id).scan(false, |is_past, source| {
            let was_past = core::mem::replace(is_past, source.arguments.is_some() && source.name != "new");
            (!was_past).then_some(source)
        })
    }

    pub(super) fn comes_from_owner(&self) -> bool {
        // Everything that is tied comes from the package in the end, so that counts only if it is near.
        let is_root = |source: &Use<'_>| self.file.package.is_called(source.name);
        self.receivers().any(|source| self.is_owner(source.name))
            || self.file.uses.sources(self.id).any(|source| self.is_owner(source.name) && !is_root(source))
    }

    pub(super) fn names_owner(&self) -> bool {
        self.wanted.owners.iter().any(|owner| self.file.imports.contains(owner.as_str()))
    }

    pub(super) fn stands_in_owner(&self) -> bool {
        let uses = self.file.uses;
        uses.ancestors(self.id).any(|id| {
            self.is_owner(uses[id].name)
                || self.is_owner(uses[id].value)
                || uses.sources(id).any(|source| self.is_owner(source.name))
        })
    }

    /// `name` is an owner's, or is named after one: `userSchema` for `Schema`.
    fn is_owner(&self, name: &str) -> bool {
        self.wanted.owners.iter().any(|owner| {
            let last = parts(name).last().unwrap_or_default();
            is_same(name, owner) || is_same(last.trim_end_matches('s'), owner) && owner.len() > 3
        })
    }
}
