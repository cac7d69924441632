//! Tells the packages in the sources apart, so that one's versions are never read as another's.

use alloc::{format, string::String, vec, vec::Vec};

use super::sources::Sources;
use super::warnings::list;
use crate::error::Error;
use crate::groups::groups_of;
use crate::types::Release;
use crate::version::find::{scan_version, without_v};
use crate::version::numbering::is_oldest_first;
use crate::version::order::Version;

pub(super) struct Package {
    pub(super) name: String,
    /// Its releases stand among unnamed ones and do not follow their numbers, so it is not the changelog's
    /// own project.
    pub(super) is_guest: bool,
}

pub(super) struct Packages {
    /// By name.
    pub(super) named: Vec<Package>,
    /// For each release, its index in `named`.
    of_release: Vec<Option<usize>>,
}

/// What a release is to the package that is followed.
pub(super) enum Relation<'a> {
    Followed,
    /// Its heading gives the followed package this version, beside another's.
    Shared(&'a str),
    /// It is a guest's, so its version says nothing of the range; its place in the file does.
    Guest,
    Ignored,
}

/// `Py.Test` and `pytest` are one name.
fn simplify(name: &str) -> String {
    let kept = name.chars().filter(|c| !c.is_ascii() || c.is_ascii_alphanumeric() || *c == '/');
    kept.map(|c| c.to_ascii_lowercase()).collect()
}

impl Packages {
    pub(super) fn survey(sources: &Sources<'_>) -> Self {
        let name_of = |index: usize| sources.releases[index].release.package.as_deref();
        let names: Vec<_> = (0..sources.releases.len()).map(|index| name_of(index).map(simplify)).collect();
        let mut packages = Self { named: Vec::new(), of_release: vec![None; names.len()] };
        for group in groups_of(&names) {
            let Some(name) = name_of(group[0]) else { continue };
            group.iter().for_each(|&index| packages.of_release[index] = Some(packages.named.len()));
            packages.named.push(Package { name: name.into(), is_guest: false });
        }
        if !packages.named.is_empty() {
            packages.find_guests(sources);
        }
        packages
    }

    fn find_guests(&mut self, sources: &Sources<'_>) {
        // For each package, how much more often it breaks the order of its unnamed neighbours than keeps it.
        let mut misfits = vec![None; self.named.len()];
        for releases in sources.lists() {
            let numbered: Vec<_> = releases
                .map(|index| (&sources.releases[index].release, self.of_release[index]))
                .map(|(release, package)| {
                    (Version::new(release.version.as_deref().unwrap_or_default()), release.date, package)
                })
                .filter(|(version, ..)| version.is_numbered())
                .collect();
            let unnamed = numbered.iter().filter(|(.., package)| package.is_none());
            let ascends = is_oldest_first(
                &unnamed.map(|(version, date, _)| (version.clone(), *date)).collect::<Vec<_>>(),
            );
            for pair in numbered.windows(2) {
                if let (Some(package), None) | (None, Some(package)) = (pair[0].2, pair[1].2) {
                    let fits = if ascends { pair[0].0 < pair[1].0 } else { pair[0].0 > pair[1].0 };
                    *misfits[package].get_or_insert(0) += if fits { -1 } else { 2 };
                }
            }
        }
        for (package, misfit) in self.named.iter_mut().zip(misfits) {
            package.is_guest = misfit.is_some_and(|misfit: isize| misfit > 0);
        }
    }

    /// The packages whose versions would be taken as one sequence; a lone one is the project itself.
    pub(super) fn rivals(&self) -> Vec<&str> {
        let hosts = self.named.iter().filter(|package| !package.is_guest);
        Some(hosts.map(|package| package.name.as_str()).collect::<Vec<_>>())
            .filter(|hosts| hosts.len() > 1)
            .unwrap_or_default()
    }

    pub(super) fn has_hosts(&self) -> bool {
        self.named.iter().any(|package| !package.is_guest)
    }

    /// The package of this name, or else the only one that it names with or without a scope.
    fn find(&self, name: &str) -> Option<usize> {
        let name = simplify(name);
        let names: Vec<_> = self.named.iter().map(|package| simplify(&package.name)).collect();
        let mut unscoped = (0..names.len()).filter(|&index| name.rsplit('/').next() == Some(&names[index]));
        names.iter().position(|own| *own == name).or_else(|| unscoped.next_back())
    }

    pub(super) fn knows(&self, sources: &Sources<'_>, name: &str) -> bool {
        !name.is_empty()
            && (self.find(name).is_some()
                || sources.releases.iter().any(|held| version_beside(&held.release, name).is_some()))
    }

    /// A number that releases share if they are of one package.
    pub(super) fn identities(&self) -> Vec<usize> {
        let has_rivals = !self.rivals().is_empty();
        let is_apart = |&package: &usize| has_rivals || self.named[package].is_guest;
        self.of_release
            .iter()
            .map(|package| package.filter(is_apart).map_or(0, |package| 1 + package))
            .collect()
    }

    /// Each release's relation where the package `name` is followed; where all packages are guests, any
    /// other name is the project's own.
    pub(super) fn relations<'a>(
        &self,
        sources: &'a Sources<'_>,
        name: &str,
    ) -> Result<Vec<Relation<'a>>, Error> {
        let is_chosen = self.knows(sources, name);
        if !is_chosen && !name.is_empty() && self.has_hosts() {
            let known: Vec<_> = self.named.iter().map(|package| package.name.as_str()).collect();
            return Err(Error::invalid(
                "package",
                format!("the sources have no {name}, only {}", list(&known)),
            ));
        }
        let chosen = self.find(name);
        let is_guest = |package: Option<usize>| package.is_some_and(|package| self.named[package].is_guest);
        let relations = sources.releases.iter().zip(&self.of_release).map(|(held, &package)| match package {
            _ if !is_chosen && is_guest(package) => {
                if name.is_empty() {
                    Relation::Guest
                } else {
                    Relation::Ignored
                }
            }
            _ if !is_chosen || package.is_some() && package == chosen => Relation::Followed,
            None if !is_guest(chosen) || held.release.heading.is_none() => Relation::Followed,
            _ => version_beside(&held.release, name).map_or(Relation::Ignored, Relation::Shared),
        });
        Ok(relations.collect())
    }
}

/// The version of `package` in a heading that names it second: `dial 1.8.1 / dial-core 1.12.1`.
fn version_beside<'a>(release: &'a Release, package: &str) -> Option<&'a str> {
    let mut words = release.title.as_deref()?.split([' ', ',', '(']).filter(|word| !word.is_empty());
    let joined = |word: &'a str| word.rsplit_once('@').filter(|(name, _)| name.eq_ignore_ascii_case(package));
    let word = words.find(|word| word.eq_ignore_ascii_case(package) || joined(word).is_some())?;
    let version = without_v(joined(word).map(|(_, version)| version).or_else(|| words.next())?);
    Some(&version[..scan_version(version)?])
}
