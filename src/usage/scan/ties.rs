//! Says whose each key, word and flag is, by what it stands in.

use super::uses::{Id, Role, Uses};
use crate::text::scan::find_byte;
use crate::usage::family::{Family, file_name};
use crate::usage::package::{Package, Tie};

/// Keys whose value says which package the keys beside them are for.
const IDENTITY_KEYS: [&str; 6] = ["source", "loader", "uses", "chart", "repo", "plugin"];

/// Programs that most scripts run, whose flags are their own.
const COMMON_PROGRAMS: [&str; 24] = [
    "git",
    "docker",
    "curl",
    "wget",
    "npm",
    "yarn",
    "pnpm",
    "pip",
    "apt-get",
    "apk",
    "tar",
    "grep",
    "sed",
    "rsync",
    "helm",
    "aws",
    "gcloud",
    "az",
    "gh",
    "cargo",
    "make",
    "echo",
    "systemctl",
    "jq",
];

pub(super) fn settle(uses: &mut Uses<'_>, path: &str, family: Family, package: &Package) {
    for id in 0..uses.list.len() {
        claim(uses, id, family, package);
    }
    let name = file_name(path);
    let is_settings = !family.is_code() || name.starts_with('.') || name.contains("conf");
    let file_tie = if is_settings && package.is_named_in(name) { Tie::Dependency } else { Tie::Unknown };
    for id in 0..uses.list.len() {
        let this = uses[id];
        if this.tie != Tie::Unknown || !matches!(this.role, Role::Key | Role::Word | Role::Flag) {
            continue;
        }
        let tie = uses.ancestors(id).find_map(|ancestor| match &uses[ancestor] {
            // A container's program owns its flags, but not the keys of its manifest.
            command if command.role == Role::Command && command.tie != Tie::Dependency => {
                (this.role == Role::Flag).then_some(command.tie)
            }
            // What a call of unknown origin is given is as unknown as the call.
            call if call.arguments.is_some() && call.tie == Tie::Unknown => {
                let gives_settings = uses
                    .sources(ancestor)
                    .any(|result| result.role == Role::Group && result.tie == Tie::Dependency);
                Some(if gives_settings { Tie::Dependency } else { Tie::Unknown })
            }
            other => Some(other.tie).filter(|tie| matches!(tie, Tie::Dependency | Tie::Other)),
        });
        uses[id].tie = tie.unwrap_or(file_tie);
    }
}

/// Lets a key or word that names a package decide the tie of what it stands in.
fn claim(uses: &mut Uses<'_>, id: Id, family: Family, package: &Package) {
    let this = uses[id];
    let tie_of = |text| if package.is_named_in(text) { Tie::Dependency } else { package.tie_of_stranger() };
    if this.role == Role::Command && (COMMON_PROGRAMS.contains(&this.value) || this.value.ends_with(".sh")) {
        uses[id].tie = package.tie_of_stranger();
    }
    if !matches!(this.role, Role::Key | Role::Word) {
        return;
    }
    let Some(parent) = this.parent else { return };
    let is_group = matches!(uses[parent].role, Role::Group | Role::Command);
    // `widget/no-knobs`, `plugin:widget/recommended`
    let has_prefix = find_byte(this.name, b'/').is_some_and(|slash| package.is_called(&this.name[..slash]));
    if has_prefix
        || this.role == Role::Key
            && (!family.is_code() || this.name.contains('-'))
            && package.is_called(this.name)
    {
        uses[id].tie = Tie::Dependency;
    }
    match (this.role, this.name) {
        (Role::Word, word) if is_group && !family.is_code() | (uses[parent].role == Role::Group) => {
            let is_program = uses[parent].role == Role::Command && package.may_ship(file_name(word));
            if is_program
                || package.is_named_in(word) && (uses[parent].role == Role::Command || id == parent + 1)
            {
                uses[parent].tie = Tie::Dependency;
            }
        }
        (Role::Key, key) if uses[parent].name.ends_with("ependencies") && !package.is_called(key) => {
            uses[id].tie = package.tie_of_stranger();
        }
        (Role::Key, _) if this.value.is_empty() => {}
        (Role::Key, "apiVersion") if is_group => uses[parent].tie = package.tie_of_api(this.value),
        (Role::Key, "kind") if is_group => uses[parent].value = this.value,
        (Role::Key, "image") if is_group && uses[parent].parent.is_some() => {
            let program = file_name(this.value).split([':', '@']).next().unwrap_or_default();
            // A template does not say which image it will be.
            let tie = if this.value.contains(['{', '$']) { Tie::Unknown } else { tie_of(this.value) };
            uses[parent].tie = if package.may_ship(program) { Tie::Dependency } else { tie };
            (uses[parent].role, uses[parent].value) = (Role::Command, program);
        }
        (Role::Key, key) if IDENTITY_KEYS.contains(&key) && uses[parent].tie == Tie::Unknown => {
            let is_identity = key != "source" || family == Family::Hcl;
            if is_identity && uses[parent].arguments.is_none() {
                uses[parent].tie = tie_of(this.value);
            }
        }
        _ => {}
    }
}
