//! Decides whether one use in a file is a use of what a note names.

mod candidate;
mod manifests;
mod references;
mod settings;

use super::family::Family;
use super::package::Tie;
use super::query::{Effect, Shape};
use super::scan::Role;
use super::spelling::{is_built_in, is_capitalised, is_distinctive, is_same};
use crate::language::Noun;
use crate::text::scan::next_byte;
pub(super) use candidate::{Candidate, File, Verdict};

pub(super) fn judge(candidate: &Candidate<'_>) -> Verdict {
    let Candidate { this, wanted, .. } = *candidate;
    let has_value = wanted.value.is_empty()
        || this.value.eq_ignore_ascii_case(&wanted.value)
        || wanted.shape == Shape::Flag && this.value.is_empty();
    match wanted.shape {
        _ if !has_value || settings::is_in_other_section(candidate) => Verdict::No,
        Shape::Symbol => symbol(candidate),
        Shape::Callee if references::is_positional(candidate) => references::reference(candidate),
        Shape::Callee => Verdict::No,
        Shape::Prefix => has_prefix(candidate).into(),
        Shape::Subcommand => (this.name == wanted.name && candidate.is_subcommand()).into(),
        Shape::Flag => settings::is_flag(candidate).into(),
        Shape::Literal => settings::is_literal(candidate).into(),
        Shape::Api => manifests::is_api(candidate).into(),
        Shape::ApiStage => manifests::is_of_stage(candidate).into(),
        Shape::DefaultExport => references::is_default_export(candidate).into(),
        Shape::Subpath => references::is_subpath(this).into(),
    }
}

fn symbol(candidate: &Candidate<'_>) -> Verdict {
    let Candidate { file, this, wanted, .. } = *candidate;
    if wanted.noun == Some(Noun::Label) && this.name.contains('/') {
        return manifests::is_label(candidate).into();
    }
    // Settings may be written as one dotted key.
    if wanted.label.contains('.') && this.name.ends_with(wanted.label.as_str()) {
        return (matches!(this.role, Role::Key | Role::Word)
            && (this.tie != Tie::Other
                || file.package.is_called(&this.name[..next_byte(this.name, 0, b'.')])))
        .into();
    }
    let ignores_case = wanted.is_prose && (!file.family.is_code() || this.role == Role::Key)
        || wanted.noun == Some(Noun::Part);
    // A tag's attribute may spell `maxSize` as `max-size`.
    let is_attribute = this.role == Role::Key && file.family.is_code() && this.name.contains('-');
    let is_named = (is_attribute || this.role == Role::Flag) && is_same(this.name, &wanted.name)
        || this.name == wanted.name
        || ignores_case && this.name.eq_ignore_ascii_case(&wanted.name);
    let is_distinctive = is_distinctive(&wanted.name);
    // With nothing to show that a word of prose is a name, only a call or a type of the package's counts.
    let is_doubtful = wanted.is_prose && wanted.noun.is_none() && !is_distinctive;
    let is_block_key = candidate.query.is_declared
        && this.role == Role::Key
        && file.family == Family::Hcl
        && this.name == wanted.name;
    let is_telling = this.tie == Tie::Dependency
        && (this.arguments.is_some() || is_capitalised(this.name) || is_block_key)
        && !is_built_in(this.name);
    if !is_named || is_doubtful && !is_telling || settings::is_option_set(candidate) {
        return Verdict::No;
    }
    let may_be_setting = (!is_doubtful || is_block_key)
        && !matches!(wanted.noun, Some(Noun::Function | Noun::Method | Noun::Type | Noun::Module));
    let may_be_code = match wanted.noun {
        Some(Noun::Parameter | Noun::Gate | Noun::Label) => false,
        Some(Noun::Feature) => is_distinctive,
        _ => true,
    };
    match this.role {
        Role::Key if may_be_setting => settings::key(candidate),
        // A hook that the package is given.
        Role::Key if wanted.is_called() && is_distinctive && file.family == Family::JavaScript => {
            (this.tie == Tie::Dependency).into()
        }
        // A program's options are often its flags too.
        Role::Flag => (this.tie == Tie::Dependency
            && wanted.noun == Some(Noun::Setting)
            && wanted.effect == Effect::Retired)
            .into(),
        Role::Word if may_be_setting => settings::is_word(candidate).into(),
        Role::Member if wanted.noun == Some(Noun::Env) => Verdict::Yes,
        Role::Import | Role::Name | Role::Member if may_be_code => references::reference(candidate),
        Role::Definition if may_be_code && this.tie == Tie::Dependency => (is_distinctive
            || candidate.comes_from_owner()
            || candidate.names_owner()
            || wanted.owners.is_empty() && !wanted.is_prose)
            .into(),
        _ => Verdict::No,
    }
}

fn has_prefix(candidate: &Candidate<'_>) -> bool {
    let Candidate { this, wanted, .. } = *candidate;
    let is_possible = match this.role {
        Role::Flag => wanted.noun == Some(Noun::Flag),
        _ if wanted.label.starts_with('-') => false,
        Role::Key => candidate.kind().is_none(),
        Role::Import | Role::Name | Role::Member => !wanted.is_prose,
        _ => false,
    };
    // "The tls options" go, while `tls` itself stays.
    let fits = this.name.strip_prefix(&wanted.name).is_some_and(|rest| !rest.is_empty() || !wanted.is_prose);
    is_possible && fits && this.tie == Tie::Dependency
}
