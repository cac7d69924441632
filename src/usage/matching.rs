//! Decides whether one use in a file is a use of what a note names.

use alloc::{collections::BTreeSet, string::String};

use super::package::Package;
use super::query::{Effect, Shape, Wanted};
use super::scan::{DEFAULT_EXPORT, Family, Id, Role, Tie, Use, Uses, file_name};
use super::spelling::{is_api_version, is_built_in, is_capitalised, is_distinctive, is_same, parts};
use crate::language::Noun;

/// An option is looked for among this many uses to either side of its owner, which keeps matching linear.
const MAX_NEARBY: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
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
pub(super) struct File<'a> {
    pub(super) uses: &'a Uses<'a>,
    pub(super) family: Family,
    pub(super) package: &'a Package,
    /// Something in it is the package's.
    pub(super) uses_package: bool,
    /// What it imports from the package.
    pub(super) imports: BTreeSet<&'a str>,
    /// What any of the notes names as an owner.
    pub(super) owners: &'a BTreeSet<&'a str>,
}

/// One use, one wanted name, and the text of the note that names it.
pub(super) struct Candidate<'a> {
    pub(super) file: &'a File<'a>,
    pub(super) id: Id,
    pub(super) wanted: &'a Wanted,
    pub(super) note: &'a str,
}

impl<'a> Candidate<'a> {
    pub(super) fn judge(&self) -> Verdict {
        let (this, wanted) = (self.this(), self.wanted);
        let has_value = wanted.value.is_empty()
            || this.value.eq_ignore_ascii_case(&wanted.value)
            || wanted.shape == Shape::Flag && this.value.is_empty();
        match wanted.shape {
            _ if !has_value => Verdict::No,
            Shape::Symbol if self.sets_option() => Verdict::No,
            Shape::Symbol => self.symbol(),
            Shape::Prefix => self.has_prefix().into(),
            Shape::Flag => self.is_flag().into(),
            Shape::Api | Shape::ApiStage => self.is_api().into(),
            Shape::Literal => self.is_literal().into(),
            Shape::DefaultExport => (this.tie == Tie::Dependency && self.is_default_export()).into(),
            Shape::Subpath => {
                let below =
                    this.value.trim_start_matches('@').matches('/').count() > this.value.matches('@').count();
                (this.tie == Tie::Dependency && this.role == Role::Import && below).into()
            }
        }
    }

    fn this(&self) -> &'a Use<'a> {
        &self.file.uses[self.id]
    }

    fn ancestors(&self) -> impl Iterator<Item = &'a Use<'a>> {
        self.file.uses.ancestors(self.id).map(|id| &self.file.uses[id])
    }

    /// The kind of the manifest that it stands in.
    fn kind(&self) -> Option<&'a str> {
        self.ancestors()
            .find(|group| group.role == Role::Group && is_capitalised(group.value))
            .map(|group| group.value)
    }

    /// The note has `word`, in the singular or the plural.
    fn note_has(&self, word: &str) -> bool {
        let word = word.trim_end_matches('s');
        let mut words = self.note.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_');
        words.any(|own| is_same(own.trim_end_matches('s'), word))
    }

    /// The use sets the option whose default changes.
    fn sets_option(&self) -> bool {
        let (uses, option) = (self.file.uses, &self.wanted.unset);
        let mut nearby = self.id.saturating_sub(MAX_NEARBY)..uses.list.len().min(self.id + MAX_NEARBY);
        !option.is_empty()
            && nearby.any(|id| uses[id].name == option && uses.ancestors(id).any(|outer| outer == self.id))
    }

    fn has_prefix(&self) -> bool {
        let (this, prefix) = (self.this(), self.wanted.name.as_str());
        let is_possible = match this.role {
            Role::Word => return this.name == prefix && self.is_subcommand(),
            _ if self.wanted.noun == Some(Noun::Command) => false,
            Role::Key => true,
            Role::Import | Role::Name | Role::Member => !self.wanted.is_prose,
            _ => false,
        };
        let is_longer = this.name.strip_prefix(prefix).is_some_and(|rest| !rest.is_empty());
        is_possible && is_longer && this.tie == Tie::Dependency && self.kind().is_none()
    }

    fn is_flag(&self) -> bool {
        let (this, name) = (self.this(), self.wanted.name.as_str());
        let program = self.ancestors().find(|command| command.role == Role::Command);
        let is_tied = this.tie == Tie::Dependency
            || program.is_some_and(|program| self.note_has(file_name(program.value)));
        // kubeadm's `extraArgs` and Helm's values hold flags without their dashes.
        let is_among_arguments =
            || self.ancestors().any(|key| key.name.ends_with("Args") || key.name.ends_with("args"));
        let is_possible = is_tied || this.tie == Tie::Unknown;
        this.name == name
            && self.wanted.effect != Effect::Default
            && match this.role {
                Role::Flag if name.len() == 1 || self.file.family.is_code() && !name.contains('-') => is_tied,
                Role::Flag => is_possible,
                Role::Key => is_possible && (name.contains('-') || is_among_arguments()),
                Role::Word => {
                    is_possible
                        && self.ancestors().next().is_some_and(|key| key.name == "name")
                        && is_among_arguments()
                }
                _ => false,
            }
    }

    fn is_api(&self) -> bool {
        let this = self.this();
        let path = if this.role == Role::Import { this.value } else { this.name };
        let (group, version) = path.rsplit_once('/').unwrap_or(("", path));
        let group = file_name(group);
        if self.wanted.shape == Shape::ApiStage {
            // A program's settings file has a version too, but no server serves it.
            let is_served = self.kind().is_some_and(|kind| !kind.ends_with("Configuration"));
            return this.tie == Tie::Dependency
                && is_served
                && is_api_version(version)
                && version.contains(&self.wanted.name);
        }
        let (wanted_group, wanted_version) =
            self.wanted.name.rsplit_once('/').unwrap_or(("", &self.wanted.name));
        let first_label = group.split('.').next().unwrap_or_default();
        let has_kind = self.kind().map(|kind| self.note_has(kind));
        let is_group = match wanted_group {
            "" => this.tie == Tie::Dependency && (has_kind == Some(true) || self.note_has(first_label)),
            _ => group == wanted_group || first_label == wanted_group && this.tie != Tie::Other,
        };
        // The owners are the kinds to which the note confines the change.
        version == wanted_version && is_group && (has_kind != Some(false) || self.wanted.owners.is_empty())
    }

    fn is_literal(&self) -> bool {
        let (this, name) = (self.this(), self.wanted.name.as_str());
        let is_below =
            |text: &str| text.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'));
        let ends_in_name =
            |text: &str| text.strip_suffix(name).is_some_and(|rest| rest.is_empty() || rest.ends_with('/'));
        let has_domain = name.split('/').next().is_some_and(|host| host.contains('.')) && name.len() > 12;
        match (this.role, this.tie) {
            (Role::Import, Tie::Dependency | Tie::Unknown) => {
                self.wanted.effect != Effect::Altered && (is_below(this.value) || ends_in_name(this.value))
            }
            // An image's name is no annotation.
            (Role::Key | Role::Word, _)
                if has_domain && Family::named(name.rsplit('.').next().unwrap_or("")).is_none() =>
            {
                this.name == name || !name.contains('/') && this.role == Role::Key && is_below(this.name)
            }
            (Role::Key, Tie::Dependency) => ends_in_name(this.name),
            (Role::Word, Tie::Dependency | Tie::Unknown)
                if matches!(self.wanted.noun, Some(Noun::Gate | Noun::Flag | Noun::Feature)) =>
            {
                this.name == name && (this.tie == Tie::Dependency || !self.file.family.is_code())
            }
            (Role::Word, Tie::Dependency) => {
                ends_in_name(this.name)
                    && !self.wanted.is_prose
                    && (self.kind().is_none() || self.is_subcommand())
            }
            // A tag.
            (Role::Name, Tie::Dependency | Tie::Unknown) => this.name == name && !self.wanted.is_prose,
            (Role::Key, Tie::Unknown) => {
                this.name == name
                    && (!self.file.family.is_code() || this.parent.is_some())
                    && !self.wanted.is_prose
            }
            (Role::Flag, Tie::Dependency) => this.name == name,
            _ => false,
        }
    }

    fn is_default_export(&self) -> bool {
        let this = self.this();
        let is_package = |module: &Use<'_>| {
            module.via.is_none()
                || module.via.is_some_and(|scope| self.file.uses[scope].name.starts_with('@'))
        };
        match this.role {
            Role::Import => {
                this.name == DEFAULT_EXPORT
                    && this.via.is_some_and(|module| is_package(&self.file.uses[module]))
            }
            Role::Name => {
                is_package(this) && self.file.package.is_called(this.name) && this.arguments.is_some()
            }
            _ => false,
        }
    }

    fn symbol(&self) -> Verdict {
        let (this, wanted) = (self.this(), self.wanted);
        if let Some((prefix, _)) = this.name.split_once('/').filter(|_| wanted.noun == Some(Noun::Label)) {
            let is_labelled = prefix.split('.').any(|word| word.eq_ignore_ascii_case(&wanted.name));
            return (this.role == Role::Key && this.tie != Tie::Other && is_labelled).into();
        }
        // Settings may be written as one dotted key.
        let is_dotted = wanted.label.contains('.') && this.name.ends_with(wanted.label.as_str());
        let is_loose = wanted.is_prose && !self.file.family.is_code() || wanted.noun == Some(Noun::Part);
        if this.name != wanted.name
            && !is_dotted
            && !(is_loose && this.name.eq_ignore_ascii_case(&wanted.name))
        {
            return Verdict::No;
        }
        let is_option = matches!(wanted.noun, Some(Noun::Parameter | Noun::Gate | Noun::Label))
            || wanted.noun == Some(Noun::Feature) && !is_distinctive(&wanted.name);
        let is_code = matches!(wanted.noun, Some(Noun::Function | Noun::Method | Noun::Type | Noun::Module));
        // With nothing to show that a word of prose is a name, only a call or a type of the package's counts.
        if wanted.is_prose && wanted.noun.is_none() && !is_distinctive(&wanted.name) {
            let is_named = this.arguments.is_some() || is_capitalised(this.name);
            let is_possible = this.tie == Tie::Dependency && is_named && !is_built_in(this.name);
            return if is_possible && this.role != Role::Key && this.role != Role::Word {
                self.reference()
            } else {
                Verdict::No
            };
        }
        match this.role {
            Role::Key | Role::Word if is_dotted => (this.tie != Tie::Other).into(),
            Role::Key if is_code => Verdict::No,
            Role::Key => self.key(),
            Role::Word => (!is_code && self.is_word()).into(),
            Role::Member if wanted.noun == Some(Noun::Env) => Verdict::Yes,
            Role::Import | Role::Name | Role::Member if !is_option => self.reference(),
            Role::Definition if !is_option => {
                (this.tie == Tie::Dependency && (self.comes_from_owner() || is_distinctive(this.name))).into()
            }
            _ => Verdict::No,
        }
    }

    fn key(&self) -> Verdict {
        let (this, wanted) = (self.this(), self.wanted);
        let is_distinctive = is_distinctive(&wanted.name);
        let stands_in_owner = self.file.uses.ancestors(self.id).any(|id| {
            let ancestor = &self.file.uses[id];
            self.is_owner(ancestor.name)
                || self.is_owner(ancestor.value)
                || self.file.uses.sources(id).any(|source| self.is_owner(source.name))
        });
        // A manifest is full of common words, so the note must also name what the key stands in.
        let is_in_context = || {
            let mut around =
                self.ancestors().map(|outer| if outer.name.is_empty() { outer.value } else { outer.name });
            let nearest = around.find(|name| !name.is_empty() && !matches!(*name, "spec" | "metadata"));
            nearest.is_some_and(|name| {
                self.note_has(name) && !is_same(name.trim_end_matches('s'), &wanted.name)
                    || name.ends_with("Volume") && self.note_has("volume")
            })
        };
        match this.tie {
            Tie::Other => Verdict::No,
            _ if wanted.noun == Some(Noun::Feature) && !is_distinctive => Verdict::No,
            Tie::Dependency if self.kind().is_some() => (is_distinctive
                && (wanted.owners.is_empty() || stands_in_owner || !self.names_a_kind())
                || is_in_context())
            .into(),
            Tie::Dependency => {
                // A type of options is seldom spelled out where they are given.
                let is_unspoken =
                    |owner: &String| ["Options", "Config", "Props"].iter().any(|end| owner.ends_with(end));
                (is_distinctive || stands_in_owner || wanted.owners.iter().all(is_unspoken)).into()
            }
            _ if stands_in_owner
                && (self.file.uses_package
                    || !self.file.family.is_code()
                    || wanted.owners.iter().any(|owner| super::spelling::is_distinctive(owner))) =>
            {
                Verdict::Yes
            }
            _ if is_distinctive && !self.file.family.is_code() => Verdict::Yes,
            _ if is_distinctive && this.parent.is_some() => Verdict::UnlessOwn,
            _ => Verdict::No,
        }
    }

    fn names_a_kind(&self) -> bool {
        self.wanted.owners.iter().all(|owner| is_capitalised(owner) && !owner.ends_with("Spec"))
    }

    /// A word in a string or a setting's value.
    fn is_word(&self) -> bool {
        let (this, wanted) = (self.this(), self.wanted);
        let is_constant =
            wanted.name.contains('_') && !wanted.name.contains(|c: char| c.is_ascii_lowercase());
        let is_distinctive = is_distinctive(&wanted.name);
        match wanted.noun {
            Some(Noun::Env | Noun::Metric | Noun::Gate) if is_distinctive || is_constant => true,
            Some(Noun::Feature) => {
                this.tie == Tie::Dependency && self.ancestors().any(|key| key.name.contains("eature"))
            }
            Some(Noun::Parameter | Noun::Field) => false,
            _ if self.file.family.is_code() => {
                is_constant || this.tie == Tie::Dependency && is_distinctive && wanted.owners.is_empty()
            }
            _ if is_distinctive => {
                wanted.owners.is_empty() && (this.tie != Tie::Other || wanted.name.contains('_'))
            }
            Some(Noun::Command) => self.is_subcommand(),
            _ => false,
        }
    }

    /// A word on the command line of one of the package's programs.
    fn is_subcommand(&self) -> bool {
        self.this().tie == Tie::Dependency
            && self.ancestors().any(|outer| outer.role == Role::Command)
            && self.ancestors().all(|key| key.name != "name")
    }

    /// An import, a name or a member in a program.
    fn reference(&self) -> Verdict {
        let (this, wanted) = (self.this(), self.wanted);
        let receiver = self.file.uses.sources(self.id).next();
        // `Owner::name` or `module.name`, as against a member of some value.
        let is_static = this.role != Role::Member
            || receiver.is_some_and(|of| of.role != Role::Variable && of.arguments.is_none());
        let next = self.file.uses.list.get(self.id + 1);
        let is_constructed = next.is_some_and(|next| {
            next.via == Some(self.id) && next.role == Role::Member && next.arguments.is_some()
        });
        let matters = match wanted.effect {
            Effect::Retired => true,
            Effect::Moved => this.role == Role::Import || this.role == Role::Member && is_static,
            Effect::Altered | Effect::Default => {
                this.role != Role::Import
                    && (this.arguments.is_some()
                        || !is_capitalised(this.name)
                        || !wanted.owners.is_empty()
                        || is_constructed && self.note_has("constructor"))
            }
        };
        let is_call = this.arguments.is_some() || this.role == Role::Import;
        if !matters
            || wanted.label.contains('!') && !is_static
            || wanted.noun == Some(Noun::Setting) && is_call && !is_distinctive(this.name)
            || this.arguments.is_some_and(|count| !wanted.arguments.contains(&count.into()))
        {
            return Verdict::No;
        }
        let is_distinctive = is_distinctive(this.name);
        let has_owner = self.comes_from_owner();
        // A trait's methods are called on other types, but the trait has to be imported.
        let imports_owner = wanted.owners.iter().any(|owner| self.file.imports.contains(owner.as_str()));
        match this.tie {
            _ if wanted.effect == Effect::Moved && !has_owner && !wanted.owners.is_empty() => Verdict::No,
            Tie::Dependency if has_owner || wanted.owners.is_empty() => Verdict::Yes,
            _ if !has_owner && !imports_owner && self.has_other_owner() => Verdict::No,
            Tie::Dependency if is_static => {
                let is_exported = this.role == Role::Member
                    && receiver.is_some_and(|of| self.file.package.is_called(of.name));
                let is_of_type = wanted.owners.iter().any(|owner| is_capitalised(owner));
                ((is_distinctive || !is_of_type && (wanted.effect == Effect::Altered || is_exported))
                    && (imports_owner
                        || !is_of_type
                        || self.file.family != Family::Rust
                            && !receiver.is_some_and(|of| is_capitalised(of.name))))
                .into()
            }
            Tie::Dependency => {
                let is_top_level = wanted.owners.iter().any(|owner| self.file.package.is_called(owner));
                (is_distinctive || !is_built_in(this.name) && !is_top_level).into()
            }
            Tie::Unknown if has_owner && (self.file.uses_package || is_distinctive) => Verdict::UnlessOwn,
            Tie::Unknown if is_distinctive => Verdict::UnlessOwn,
            Tie::Unknown if this.role != Role::Import && is_call && !is_built_in(this.name) => {
                let is_retired_method =
                    wanted.effect == Effect::Retired && !wanted.is_prose && self.file.uses_package;
                if imports_owner || is_retired_method { Verdict::UnlessOwn } else { Verdict::No }
            }
            _ => Verdict::No,
        }
    }

    /// The receiver is something that another note names as an owner: `req.param`, for `app.param`.
    fn has_other_owner(&self) -> bool {
        let is_module = |source: &Use<'_>| source.role != Role::Variable && !is_capitalised(source.name);
        !self.wanted.owners.is_empty()
            && !is_distinctive(self.this().name)
            && self
                .receivers()
                .take_while(|source| source.name != "self")
                .any(|source| !is_module(source) && self.file.owners.contains(source.name))
    }

    /// What it comes from, as far as the first call, whose result may be of any type.
    fn receivers(&self) -> impl Iterator<Item = &'a Use<'a>> {
        self.file.uses.sources(self.id).scan(false, |is_past, source| {
            let was_past = core::mem::replace(is_past, source.arguments.is_some() && source.name != "new");
            (!was_past).then_some(source)
        })
    }

    fn comes_from_owner(&self) -> bool {
        // Everything that is tied comes from the package in the end, so that counts only if it is near.
        let is_far = |source: &Use<'_>| self.file.package.is_called(source.name);
        self.receivers().any(|source| self.is_owner(source.name))
            || self.file.uses.sources(self.id).any(|source| self.is_owner(source.name) && !is_far(source))
    }

    /// `name` is an owner's, or is named after one: `userSchema` for `Schema`.
    fn is_owner(&self, name: &str) -> bool {
        self.wanted.owners.iter().any(|owner| {
            let last = parts(name).last().unwrap_or_default();
            is_same(name, owner) || is_same(last.trim_end_matches('s'), owner) && owner.len() > 3
        })
    }
}
