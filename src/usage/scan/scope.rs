//! What each name in a file stands for. Blocks are not told apart: the latest meaning of a name holds.

use hashbrown::HashMap;

use super::shared::{Fact, Shared};
use super::tokens::Token;
use super::uses::{DEFAULT_EXPORT, Id, Role, Uses};
use crate::usage::family::Family;
use crate::usage::package::{Package, Tie};
use crate::usage::spelling::is_capitalised;

/// What JavaScript and Java provide without an import.
const GLOBALS: [&str; 7] = ["System", "console", "process", "window", "document", "navigator", "globalThis"];

/// Methods that give one of the language's own values.
const CONVERSIONS: [&str; 10] =
    ["toArray", "toString", "toJSON", "to_string", "to_vec", "collect", "tolist", "to_a", "to_s", "to_h"];

pub(super) struct Scope<'a, 's> {
    pub(super) family: Family,
    pub(super) package: &'s Package,
    pub(super) shared: &'s mut Shared<'a>,
    pub(super) uses: Uses<'a>,
    /// The file may use imported names that it does not list.
    pub(super) has_glob: bool,
    /// What the enclosing class extends, if that is the package's.
    pub(super) base: Option<Id>,
    bindings: HashMap<&'a str, Id>,
}

impl<'a, 's> Scope<'a, 's> {
    pub(super) fn new(family: Family, package: &'s Package, shared: &'s mut Shared<'a>) -> Self {
        let has_glob = family == Family::Ruby || !package.is_given;
        Self {
            family,
            package,
            shared,
            uses: Uses::default(),
            has_glob,
            base: None,
            bindings: HashMap::new(),
        }
    }

    pub(super) fn lookup(&self, name: &'a str) -> Option<Id> {
        self.bindings.get(name).copied()
    }

    pub(super) fn bind(&mut self, name: &'a str, id: Id) {
        self.bindings.insert(name, id);
    }

    /// A default import from one of the user's modules is known by the name that it is given.
    pub(super) fn bind_import(&mut self, name: &'a str, id: Id) {
        let is_whole = self.uses[id].name == DEFAULT_EXPORT || !self.uses[id].value.is_empty();
        if self.uses[id].tie == Tie::Local && is_whole && self.shared.ask(Fact::Tied, name) {
            (self.uses[id].role, self.uses[id].tie) = (Role::Variable, Tie::Dependency);
        }
        self.bind(name, id);
    }

    /// Makes the variable `id` stand for `value`.
    pub(super) fn assign(&mut self, id: Id, value: Option<Id>) {
        let name = self.uses[id].name;
        if let Some(module) = value
            .filter(|&value| self.uses[value].role == Role::Import && self.uses[value].arguments.is_none())
        {
            return self.bind_import(name, module);
        }
        self.uses[id].via = value;
        let is_converted = value.is_some_and(|value| CONVERSIONS.contains(&self.uses[value].name));
        match value.map(|value| self.uses[value].tie) {
            _ if is_converted => self.uses[id].tie = Tie::Other,
            Some(Tie::Dependency) => self.tie(id),
            Some(Tie::Other) => self.uses[id].tie = Tie::Other,
            _ => {}
        }
        self.bind(name, id);
    }

    /// Ties one of the file's own names to the package, for the other files too.
    pub(super) fn tie(&mut self, id: Id) {
        self.uses[id].tie = Tie::Dependency;
        self.shared.learn(Fact::Tied, self.uses[id].name);
    }

    pub(super) fn is_local_module(&self, root: &str) -> bool {
        matches!(root, "crate" | "super" | "self")
            || self.shared.modules.contains(root) && !self.package.is_called(root)
    }

    /// A name that starts an expression. `next` is the token after it.
    pub(super) fn add_name(&mut self, token: Token<'a>, parent: Option<Id>, next: Token<'a>) -> Id {
        let (name, id) = (token.text, self.uses.add(token.text, Role::Name, token.line, parent));
        if let Some(mut bound) = self.lookup(name) {
            if self.uses[bound].name == DEFAULT_EXPORT && self.uses[bound].role == Role::Import {
                self.uses[id].value = DEFAULT_EXPORT;
                bound = self.uses[bound].via.unwrap_or(bound);
            }
            let (meaning, new) = (self.uses[bound], &mut self.uses[id]);
            new.tie = meaning.tie;
            if meaning.role == Role::Import {
                (new.name, new.via) = (meaning.name, meaning.via);
            } else {
                (new.role, new.via) = (Role::Variable, Some(bound));
            }
            return id;
        }
        let sees_other_files = matches!(self.family, Family::Go | Family::Ruby | Family::Java);
        let is_bare_call = self.family == Family::Ruby && !is_capitalised(name) && self.base.is_some();
        let (role, tie) = match name {
            "self" | "this" | "$this" | "cls" | "super" | "Self" => {
                self.uses[id].via = self.base;
                (Role::Variable, if self.base.is_some() { Tie::Dependency } else { Tie::Local })
            }
            _ if (self.family == Family::Hcl || name.contains('-'))
                && self.package.without_prefix(name).is_some() =>
            {
                (Role::Name, Tie::Dependency)
            }
            _ if self.family == Family::Hcl => {
                (Role::Variable, if name == "module" { Tie::Local } else { Tie::Other })
            }
            _ if next.is("::") && self.family == Family::Rust && !is_capitalised(name) => {
                match self.is_local_module(name) {
                    true => (Role::Variable, Tie::Local),
                    false => (Role::Name, self.package.tie_of_module(&[name], self.family)),
                }
            }
            _ if matches!(self.family, Family::Ruby | Family::Php)
                && is_capitalised(name)
                && self.package.is_namespace(name) =>
            {
                (Role::Name, Tie::Dependency)
            }
            _ if self.package.is_called(name) => (Role::Name, Tie::Dependency),
            _ if sees_other_files && self.shared.ask(Fact::Tied, name) => (Role::Variable, Tie::Dependency),
            _ if is_bare_call => (Role::Member, Tie::Dependency),
            _ if GLOBALS.contains(&name) => (Role::Name, Tie::Other),
            // A macro or a tag needs no import.
            _ if self.has_glob || self.family == Family::Rust && next.is("!") || name.contains('-') => {
                (Role::Name, Tie::Unknown)
            }
            _ => (Role::Variable, if is_capitalised(name) { Tie::Other } else { Tie::Unknown }),
        };
        (self.uses[id].role, self.uses[id].tie) = (role, tie);
        id
    }

    pub(super) fn add_member(&mut self, token: Token<'a>, receiver: Id, role: Role) -> Id {
        let (of, id) =
            (self.uses[receiver], self.uses.add(token.text, role, token.line, self.uses[receiver].parent));
        let is_self = matches!(of.name, "self" | "this" | "$this");
        let field = self.lookup(token.text).filter(|&field| {
            let field = &self.uses[field];
            field.role != Role::Import
                && (is_self || of.tie != Tie::Dependency && field.tie == Tie::Dependency)
        });
        let is_ours = of.tie == Tie::Local || self.family == Family::Go && of.tie == Tie::Unknown;
        let is_shared = is_ours && self.shared.ask(Fact::Tied, token.text);
        let (role, tie, via) = match field {
            Some(field) if of.tie != Tie::Other || is_self => (Role::Variable, self.uses[field].tie, field),
            _ if of.arguments.is_some() && CONVERSIONS.contains(&of.name) => (role, Tie::Other, receiver),
            // A macro may have given the user's own type this function.
            _ if self.family == Family::Rust
                && of.role == Role::Variable
                && of.tie == Tie::Other
                && is_capitalised(of.name)
                && !is_capitalised(token.text) =>
            {
                (role, Tie::Unknown, receiver)
            }
            _ if is_shared => (Role::Variable, Tie::Dependency, receiver),
            // A host's settings for the package: `config.widget.speed`.
            _ if role == Role::Member
                && of.tie != Tie::Dependency
                && self.family != Family::Hcl
                && self.package.is_called(token.text) =>
            {
                (Role::Variable, Tie::Dependency, receiver)
            }
            _ if self.family == Family::Hcl
                && of.name == "data"
                && self.package.without_prefix(token.text).is_some() =>
            {
                (role, Tie::Dependency, receiver)
            }
            _ if of.tie == Tie::Local && self.family == Family::Hcl => (Role::Variable, Tie::Other, receiver),
            // What the user's own module, function or field gives may be anything.
            _ if of.tie == Tie::Local && of.role != Role::Import && role != Role::Import => (
                if is_self || of.arguments.is_none() && of.via.is_some() { Role::Variable } else { role },
                Tie::Unknown,
                receiver,
            ),
            _ => (role, of.tie, receiver),
        };
        (self.uses[id].role, self.uses[id].tie, self.uses[id].via) = (role, tie, Some(via));
        id
    }
}
