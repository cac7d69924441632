//! Matches flags, keys and the words within strings.

use super::candidate::{Candidate, Verdict};
use super::manifests;
use crate::language::Noun;
use crate::usage::family::{Family, file_name};
use crate::usage::package::Tie;
use crate::usage::query::{Effect, Shape};
use crate::usage::scan::Role;
use crate::usage::spelling::{is_capitalised, is_distinctive, is_same, parts};

/// An option is looked for among this many uses to either side of its owner, which keeps matching linear.
const MAX_NEARBY: usize = 256;

/// How the names end of types that users fill in without spelling them out.
const OPTION_TYPES: [&str; 3] = ["Options", "Config", "Props"];

pub(super) fn is_flag(candidate: &Candidate<'_>) -> bool {
    let Candidate { file, this, wanted, .. } = *candidate;
    // Many programs take `--max-size`, `--maxSize` and `maxSize` alike.
    let is_alike = this.tie == Tie::Dependency
        && is_distinctive(&wanted.name)
        && is_same(this.name, &wanted.name)
        && (this.role == Role::Flag || candidate.kind().is_none() && !file.family.is_code());
    if wanted.effect == Effect::Default || this.name != wanted.name && !is_alike && !is_respelled(candidate) {
        return false;
    }
    let command = candidate.ancestors().find(|command| command.role == Role::Command);
    let program = command.map_or("", |command| file_name(command.value));
    let is_tied = this.tie == Tie::Dependency || candidate.query.mentions(program);
    let is_possible = is_tied || this.tie == Tie::Unknown;
    let is_plain = !wanted.name.contains(['-', '.']) && !is_distinctive(&wanted.name);
    let runs_other = file.package.is_given && !program.is_empty();
    // kubeadm's `extraArgs` and Helm's values hold flags without their dashes.
    let is_among_arguments = || candidate.ancestors().any(|key| key.name.ends_with("rgs"));
    let is_listed_name = || candidate.ancestors().next().is_some_and(|key| key.name == "name");
    (!is_plain || is_for_subcommand(candidate))
        && match this.role {
            Role::Flag if this.name.len() == 1 || is_plain && (runs_other || file.family.is_code()) => {
                is_tied
            }
            Role::Flag => is_possible,
            Role::Key => is_possible && (is_alike || this.name.contains(['-', '_']) || is_among_arguments()),
            Role::Word => is_possible && is_listed_name() && is_among_arguments(),
            _ => false,
        }
}

/// The command line has the subcommand that the note writes before the flag, if it writes one.
fn is_for_subcommand(candidate: &Candidate<'_>) -> bool {
    let Candidate { file, id, this, wanted, .. } = *candidate;
    let earlier =
        file.uses.list[id.saturating_sub(MAX_NEARBY)..id].iter().filter(|word| word.parent == this.parent);
    wanted.owners.iter().all(|owner| earlier.clone().any(|word| file_name(word.name) == owner))
}

/// It is what a flag or key is set to, and the note names a part of that: "the userspace mode".
fn is_named_value(candidate: &Candidate<'_>) -> bool {
    let Candidate { file, id, this, wanted, .. } = *candidate;
    let setting = &file.uses[id.saturating_sub(1)];
    wanted.is_surely_retired()
        && this.tie != Tie::Other
        && matches!(setting.role, Role::Flag | Role::Key)
        && setting.value == this.name
        && parts(setting.name).last().is_some_and(|part| part != "name" && candidate.query.mentions(part))
        && (this.tie == Tie::Dependency || setting.role == Role::Flag)
}

/// A file of settings may spell `max-size` as `max_size`, and a program as `maxSize`.
fn is_respelled(candidate: &Candidate<'_>) -> bool {
    let Candidate { file, this, wanted, .. } = *candidate;
    let is_possible = match file.family.is_code() {
        true => {
            this.tie == Tie::Dependency
                && matches!(this.role, Role::Key | Role::Member)
                && wanted.shape != Shape::Flag
        }
        false => this.role == Role::Key && this.name.contains('_'),
    };
    is_possible && !wanted.is_prose && wanted.name.contains('-') && is_same(this.name, &wanted.name)
}

pub(super) fn is_literal(candidate: &Candidate<'_>) -> bool {
    let Candidate { file, this, wanted, .. } = *candidate;
    let name = wanted.name.as_str();
    let is_below =
        |text: &str| text.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'));
    let ends_in_name =
        |text: &str| text.strip_suffix(name).is_some_and(|rest| rest.is_empty() || rest.ends_with('/'));
    if this.role != Role::Import && !ends_in_name(this.name) && !is_below(this.name) {
        return is_respelled(candidate) && matches!(this.tie, Tie::Dependency | Tie::Unknown);
    }
    let is_file = Family::named(name.rsplit('.').next().unwrap_or_default()).is_some();
    let has_domain =
        name.split('/').next().is_some_and(|host| host.contains('.')) && name.len() > 12 && !is_file;
    let is_switch = matches!(wanted.noun, Some(Noun::Gate | Noun::Flag | Noun::Feature));
    let is_exact = this.name == name && !wanted.is_prose;
    match (this.role, this.tie) {
        // A module may go while those below it stay, if the note names one of them as its replacement.
        (Role::Import, Tie::Dependency | Tie::Unknown) => {
            let is_within = is_below(this.value) && !candidate.query.mentions(file_name(this.value));
            wanted.effect != Effect::Altered && (is_within || ends_in_name(this.value))
        }
        // A companion, such as `widget-testing`, goes with the package.
        (Role::Import, Tie::Other) => {
            wanted.is_surely_retired()
                && is_below(this.value)
                && (file.package.is_named_in(name)
                    || name.split_once('-').is_some_and(|(first, _)| file.package.is_namespace(first)))
        }
        // An annotation may be named by its prefix, which for a mere word would be an image's host.
        (Role::Key, _) if has_domain => this.name == name || !name.contains('/') && is_below(this.name),
        (Role::Word, _) if has_domain => this.name == name,
        (_, Tie::Other | Tie::Local) => false,
        (Role::Key, Tie::Dependency) => ends_in_name(this.name),
        (Role::Key, Tie::Unknown) => is_exact && (!file.family.is_code() || this.parent.is_some()),
        (Role::Word, tie) if is_switch => {
            this.name == name && (tie == Tie::Dependency || !file.family.is_code())
        }
        (Role::Word, Tie::Dependency) => {
            ends_in_name(this.name)
                && !wanted.is_prose
                && (candidate.kind().is_none() || candidate.is_subcommand())
        }
        (Role::Flag, Tie::Dependency) => this.name == name,
        // A tag.
        (Role::Name, _) => is_exact,
        _ => false,
    }
}

/// The note opens with the section that it is about, and the key stands in another: `speed` under `frontDial`,
/// for "`rear-dial`: `speed` must be a number". A section of one word may be a short name for the note's.
pub(super) fn is_in_other_section(candidate: &Candidate<'_>) -> bool {
    let Candidate { file, this, wanted, query, .. } = *candidate;
    let sections = || candidate.ancestors().filter(|outer| outer.role == Role::Key).map(|key| key.name);
    if file.family == Family::Hcl {
        // A provider's notes open with the resource that they are about.
        let resource = sections().last().or(file.uses.sources(candidate.id).last().map(|root| root.name));
        let is_other = |name| {
            file.package
                .without_prefix(name)
                .is_some_and(|bare| !query.mentions(bare) && !query.mentions(name))
        };
        return query.has_section && resource.is_some_and(is_other);
    }
    query.has_section
        && wanted.effect == Effect::Altered
        && this.role == Role::Key
        && file.family.is_code()
        && sections().next().is_some_and(|name| is_distinctive(name) && !is_for_options(name))
        && !sections().any(|name| query.mentions(name))
}

fn is_for_options(name: &str) -> bool {
    OPTION_TYPES.iter().any(|end| name.ends_with(end))
}

/// The use sets the option whose default changes.
pub(super) fn is_option_set(candidate: &Candidate<'_>) -> bool {
    let (uses, owner, option) = (candidate.file.uses, candidate.id, &candidate.wanted.unset);
    let mut nearby = owner.saturating_sub(MAX_NEARBY)..uses.list.len().min(owner + MAX_NEARBY);
    !option.is_empty()
        && nearby.any(|id| {
            uses[id].name == option
                && (uses.ancestors(id).any(|outer| outer == owner)
                    || uses.sources(id).any(|source| core::ptr::eq(source, &uses[owner])))
        })
}

pub(super) fn key(candidate: &Candidate<'_>) -> Verdict {
    let Candidate { file, this, wanted, .. } = *candidate;
    let is_distinctive_owner = wanted.owners.iter().any(|owner| is_distinctive(owner));
    let is_anywhere = wanted.owners.iter().all(|owner| is_for_options(owner));
    let is_distinctive = is_distinctive(&wanted.name);
    let is_for_own_code =
        candidate.ancestors().any(|call| call.tie == Tie::Local && call.arguments.is_some());
    // Settings that no call of the package's is given do not show their type.
    let is_untyped = || {
        wanted.owners.iter().all(|owner| is_capitalised(owner))
            && !candidate.ancestors().any(|outer| {
                outer.tie == Tie::Dependency
                    && matches!(outer.role, Role::Name | Role::Member | Role::Variable)
            })
    };
    match this.tie {
        Tie::Other => Verdict::No,
        _ if wanted.noun == Some(Noun::Feature) && !is_distinctive => Verdict::No,
        _ if is_for_other_function(candidate) || is_on_other_path(candidate) => Verdict::No,
        Tie::Dependency if candidate.kind().is_some() => manifests::is_key(candidate).into(),
        Tie::Dependency => {
            (is_distinctive || is_anywhere || is_untyped() || candidate.stands_in_owner()).into()
        }
        _ if !file.family.is_code() => (is_distinctive || candidate.stands_in_owner()).into(),
        _ if is_in_named_call(candidate) => Verdict::Yes,
        _ if (file.uses_package || is_distinctive_owner) && candidate.stands_in_owner() => Verdict::Yes,
        _ if is_distinctive
            && (this.parent.is_some() || file.holds_settings)
            && (is_anywhere || !is_for_own_code) =>
        {
            Verdict::UnlessOwn
        }
        _ => Verdict::No,
    }
}

/// The note gives a setting's path, and the key has another: `speed` under `front`, for `rear.speed`. Notes skip
/// parts of paths, so for a distinctive name only a section that some note knows tells against it.
fn is_on_other_path(candidate: &Candidate<'_>) -> bool {
    let Candidate { file, wanted, .. } = *candidate;
    let sections = candidate.ancestors().filter(|outer| outer.role == Role::Key).map(|key| key.name);
    let mut pairs = sections.zip(wanted.label.rsplit('.').skip(1));
    matches!(file.family, Family::Yaml | Family::Json | Family::Toml)
        && candidate.kind().is_none()
        && pairs.find(|(section, part)| !is_same(section, part)).is_some_and(|(section, part)| {
            !is_capitalised(part)
                && !file.package.is_called(section)
                && (!is_distinctive(&wanted.name)
                    || file.owners.contains(section) && !candidate.stands_in_owner())
        })
}

/// It is given to a tag or function that the note names.
fn is_in_named_call(candidate: &Candidate<'_>) -> bool {
    candidate.ancestors().next().is_some_and(|call| {
        call.arguments.is_some() && is_distinctive(call.name) && candidate.query.mentions(call.name)
    })
}

/// The note names the functions whose parameter it is, and this call is none of them.
fn is_for_other_function(candidate: &Candidate<'_>) -> bool {
    let Candidate { wanted, query, .. } = *candidate;
    let call =
        candidate.ancestors().next().filter(|call| call.role == Role::Member && call.arguments.is_some());
    wanted.noun == Some(Noun::Parameter)
        && wanted.owners.iter().any(|owner| !is_capitalised(owner))
        && call.is_some_and(|call| !query.mentions(call.name) && !is_capitalised(call.name))
}

/// A word in a string or a setting's value.
pub(super) fn is_word(candidate: &Candidate<'_>) -> bool {
    let Candidate { file, this, wanted, .. } = *candidate;
    let is_capitals = !wanted.name.contains(|c: char| c.is_ascii_lowercase());
    let is_distinctive = is_distinctive(&wanted.name);
    let is_tied = this.tie == Tie::Dependency;
    match wanted.noun {
        Some(Noun::Env) if is_capitals => true,
        Some(Noun::Env | Noun::Metric | Noun::Gate) if is_distinctive => true,
        Some(Noun::Feature) => is_tied && candidate.ancestors().any(|key| key.name.contains("eature")),
        Some(Noun::Event) => {
            is_tied && candidate.ancestors().next().is_some_and(|call| call.value == this.name)
        }
        Some(Noun::Command) if !is_distinctive => candidate.is_subcommand(),
        _ if is_named_value(candidate) => true,
        Some(Noun::Parameter | Noun::Field) => false,
        _ if wanted.effect != Effect::Retired && candidate.kind() == Some(this.name) => false,
        _ if !is_distinctive => false,
        _ if file.family.is_code() => is_capitals || is_tied && wanted.owners.is_empty(),
        _ => wanted.owners.is_empty() && (this.tie != Tie::Other || wanted.name.contains('_')),
    }
}
