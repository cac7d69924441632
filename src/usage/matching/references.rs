//! Matches imports, names and members in programs.

use super::candidate::{Candidate, Verdict};
use crate::language::Noun;
use crate::usage::family::Family;
use crate::usage::package::Tie;
use crate::usage::query::Effect;
use crate::usage::scan::{DEFAULT_EXPORT, Role, Use};
use crate::usage::spelling::{is_built_in, is_capitalised, is_distinctive};

pub(super) fn reference(candidate: &Candidate<'_>) -> Verdict {
    let Candidate { file, this, wanted, .. } = *candidate;
    if !is_concerned(candidate) {
        return Verdict::No;
    }
    let (is_distinctive, has_owner) = (is_distinctive(this.name), candidate.comes_from_owner());
    // A trait's methods are called on other types, but the trait has to be imported.
    let imports_owner = candidate.names_owner();
    let is_in_module = (imports_owner || wanted.label.contains("::"))
        && file.family != Family::Go
        && !is_distinctive
        && wanted.owners.first().is_some_and(|owner| !is_capitalised(owner));
    let may_be_method = this.role != Role::Import && this.arguments.is_some() && !is_built_in(this.name);
    let is_retired = wanted.effect == Effect::Retired && !wanted.is_prose;
    match this.tie {
        Tie::Dependency if has_owner || wanted.owners.is_empty() => Verdict::Yes,
        _ if wanted.effect == Effect::Moved && !has_owner && !wanted.owners.is_empty() => Verdict::No,
        _ if !has_owner && !imports_owner && has_other_owner(candidate) => Verdict::No,
        // A module's function is no method of a value: `key.sign()`, for `crypto.sign`.
        _ if is_in_module && !has_owner && this.role == Role::Member && !is_static(candidate) => Verdict::No,
        Tie::Dependency if is_static(candidate) => is_exported_too(candidate, imports_owner).into(),
        Tie::Dependency => is_member_too(candidate).into(),
        Tie::Unknown if is_distinctive || has_owner && file.uses_package => Verdict::UnlessOwn,
        Tie::Unknown
            if this.role == Role::Name
                && !wanted.is_prose
                && (wanted.owners.is_empty() || imports_owner)
                && file.imports.contains("*")
                && !is_built_in(this.name) =>
        {
            Verdict::UnlessOwn
        }
        Tie::Unknown if may_be_method && (imports_owner || is_retired && file.uses_package) => {
            Verdict::UnlessOwn
        }
        _ => Verdict::No,
    }
}

/// It is a call that may pass the changed parameter without naming it.
pub(super) fn is_positional(candidate: &Candidate<'_>) -> bool {
    let Candidate { file, this, wanted, query, .. } = *candidate;
    let has_position = || ["positional", "second", "third", "last"].iter().any(|word| query.mentions(word));
    this.name == wanted.name
        && matches!(this.role, Role::Name | Role::Member)
        && this.arguments.is_some()
        && (matches!(file.family, Family::Go | Family::Rust | Family::Java | Family::Php) || has_position())
}

fn receiver<'a>(candidate: &Candidate<'a>) -> Option<&'a Use<'a>> {
    candidate.receivers().next()
}

/// `Owner::name` or `module.name`, as against a member of some value.
fn is_static(candidate: &Candidate<'_>) -> bool {
    candidate.this.role != Role::Member
        || receiver(candidate).is_some_and(|of| of.role != Role::Variable && of.arguments.is_none())
}

/// It is the sort of use that the change bears on, whoever's the name is.
fn is_concerned(candidate: &Candidate<'_>) -> bool {
    let Candidate { file, id, this, wanted, .. } = *candidate;
    let is_bare_type = is_capitalised(this.name) && this.arguments.is_none() && is_static(candidate);
    let is_variant = wanted.noun == Some(Noun::Field)
        || wanted.owners.iter().any(|owner| is_capitalised(owner)) && file.family != Family::Ruby;
    let is_constructed = || {
        let next = file.uses.list.get(id + 1);
        next.is_some_and(|next| next.via == Some(id) && next.arguments.is_some())
            && (!wanted.unset.is_empty() && candidate.query.is_declared
                || candidate.query.mentions("constructor"))
    };
    let is_retyped = || {
        this.is_generic && ["type", "lifetime", "generic"].iter().any(|word| candidate.query.mentions(word))
    };
    let is_only_subject = || {
        candidate.query.is_declared
            && !wanted.is_prose
            && candidate.query.wanted.len() < 8
            && candidate.query.wanted.iter().filter(|other| !other.is_prose).count() <= 2
    };
    let has_effect = match wanted.effect {
        Effect::Retired => true,
        Effect::Moved if is_static(candidate) => this.role != Role::Name,
        // A method that leaves its type.
        Effect::Moved => this.arguments.is_some() && candidate.comes_from_owner(),
        Effect::Altered | Effect::Default if this.role == Role::Import => false,
        Effect::Altered | Effect::Default => {
            !is_bare_type || is_variant || is_constructed() || is_retyped() || is_only_subject()
        }
    };
    let (fewest, most) = wanted.arguments;
    let is_call = this.arguments.is_some() || this.role == Role::Import;
    let is_other_sort = wanted.label.contains('!') && !is_static(candidate)
        || wanted.label.starts_with("#[")
            && (this.role != Role::Name || !candidate.stands_in_owner() || is_call && this.via.is_some())
        || wanted.is_called()
            && this.via.is_none()
            && this.arguments.is_none()
            && file.package.is_called(this.name)
        || wanted.noun == Some(Noun::Setting)
            && (is_call || this.role == Role::Name)
            && !is_distinctive(this.name);
    has_effect && !is_other_sort && this.arguments.is_none_or(|count| (fewest..=most).contains(&count.into()))
}

/// The receiver is something that another note names as an owner: `req.param`, for `app.param`.
fn has_other_owner(candidate: &Candidate<'_>) -> bool {
    let is_module = |source: &Use<'_>| source.role != Role::Variable && !is_capitalised(source.name);
    let mut receivers = candidate.receivers().take_while(|source| source.name != "self");
    !candidate.wanted.owners.is_empty()
        && !is_distinctive(candidate.this.name)
        && receivers.any(|source| !is_module(source) && candidate.file.owners.contains(source.name))
}

/// The package may offer a name under another path than the note gives.
fn is_exported_too(candidate: &Candidate<'_>, imports_owner: bool) -> bool {
    let Candidate { file, this, wanted, .. } = *candidate;
    let receiver = receiver(candidate).map_or("", |of| of.name);
    if wanted.owners.iter().any(|owner| is_capitalised(owner)) {
        return is_distinctive(this.name)
            && (imports_owner || file.family != Family::Rust && !is_capitalised(receiver));
    }
    let is_top_level = this.role == Role::Member && file.package.is_called(receiver);
    file.family != Family::Go
        && (is_distinctive(this.name) || wanted.effect == Effect::Altered || is_top_level)
}

/// One of the package's values, of some type or other, may be the owner.
fn is_member_too(candidate: &Candidate<'_>) -> bool {
    let Candidate { file, this, wanted, .. } = *candidate;
    let is_top_level = wanted.owners.iter().any(|owner| file.package.is_called(owner));
    // What a method returns may well be a list or a string.
    let is_made_by_package =
        candidate.receivers().any(|source| matches!(source.role, Role::Name | Role::Import));
    is_distinctive(this.name)
        || !is_top_level && (!is_built_in(this.name) || is_made_by_package && file.family != Family::Rust)
}

pub(super) fn is_default_export(candidate: &Candidate<'_>) -> bool {
    let Candidate { file, this, .. } = *candidate;
    let is_root = |module: &Use<'_>| module.via.is_none_or(|scope| file.uses[scope].name.starts_with('@'));
    this.tie == Tie::Dependency
        && match this.role {
            Role::Import => {
                this.name == DEFAULT_EXPORT && this.via.is_some_and(|module| is_root(&file.uses[module]))
            }
            Role::Name => is_root(this) && file.package.is_called(this.name) && this.arguments.is_some(),
            _ => false,
        }
}

pub(super) fn is_subpath(this: &Use<'_>) -> bool {
    let is_below = this.value.matches('/').count() > usize::from(this.value.starts_with('@'));
    this.tie == Tie::Dependency && this.role == Role::Import && is_below
}
