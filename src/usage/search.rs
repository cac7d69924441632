//! Searches the user's files for what the notes name.

use alloc::{borrow::Cow, collections::BTreeSet, string::String, vec, vec::Vec};

use super::family::{Family, file_name};
use super::index::{Allowance, Index};
use super::matching::{Candidate, File, Verdict, judge};
use super::package::{Package, Tie};
use super::query::{Effect, Query, Shape, Wanted};
use super::scan::{Fact, FactSet, Role, Shared, Use, Uses, scan};
use super::spelling::{is_capitalised, parts};
use crate::groups::{set_of, sort_by_key};
use crate::language::Noun;
use crate::text::scan::has_word;
use crate::types::{Place, SourceFile};

/// The most lines that are listed for one note.
pub(crate) const MAX_PLACES: usize = 1000;

/// A larger file is data or a bundle. It is searched as plain text, this much at a time, which bounds memory.
const MAX_SCANNED_BYTES: usize = 4 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Finding {
    Use(Verdict),
    /// The user sets the option whose default changes, and so is not affected.
    Overrides,
    /// The user sets an option that goes with the one whose default changes.
    Neighbour,
}

struct Hit<'a> {
    wanted: &'a Wanted,
    finding: Finding,
    path: &'a str,
    line: usize,
}

struct Search<'a> {
    queries: &'a [Query],
    index: Index<'a>,
    allowance: Allowance,
    package: &'a Package,
    /// The options whose default changes, each with its note.
    defaults: Vec<(usize, &'a Wanted)>,
    /// What any of the notes names as an owner.
    owners: BTreeSet<&'a str>,
    hits: Vec<Vec<Hit<'a>>>,
    shared: Shared<'a>,
    is_package_used: bool,
}

pub(crate) struct Found {
    /// The places of each query, by path and line.
    pub(crate) places: Vec<Vec<Place>>,
    /// How many files were in no known language.
    pub(crate) plain_files: usize,
    /// Some uses were not checked against all the notes that share their name.
    pub(crate) is_partial: bool,
}

pub(crate) fn search(queries: &[Query], files: &[SourceFile<'_>], package: &Package) -> Found {
    let all = queries
        .iter()
        .enumerate()
        .flat_map(|(note, query)| query.wanted.iter().map(move |wanted| (note, wanted)));
    let texts: Vec<_> = files.iter().map(|file| tidy(file.text)).collect();
    let mut search = Search {
        queries,
        index: Index::new(all.clone()),
        allowance: Allowance::default(),
        package,
        owners: set_of(all.clone().flat_map(|(_, wanted)| wanted.owners.iter().map(String::as_str))),
        defaults: all
            .filter(|(_, wanted)| wanted.effect == Effect::Default && wanted.shape == Shape::Symbol)
            .collect(),
        hits: queries.iter().map(|_| Vec::new()).collect(),
        shared: Shared::default(),
        is_package_used: !package.is_given,
    };
    let files: Vec<_> =
        files.iter().zip(&texts).map(|(file, text)| Input::new(file.path, text, package)).collect();
    let plain_files = files.iter().filter(|file| file.family == Family::Plain).count();
    if queries.iter().all(|query| query.wanted.is_empty()) {
        return Found { places: vec![Vec::new(); queries.len()], plain_files, is_partial: false };
    }
    for file in files.iter().filter(|file| file.family.is_code()) {
        let modules = file.path.split('/').filter_map(|name| file_name(name).split('.').next());
        search.shared.modules.extend(modules);
    }
    // The files that import the package come first, for what they pass on to the others and to each other.
    let first: Vec<_> =
        files.iter().filter(|file| file.names_package).map(|file| (file.path, search.read(file))).collect();
    let stale = set_of(
        first.into_iter().filter(|(_, doubts)| search.shared.settles_any(doubts)).map(|(path, _)| path),
    );
    search.hits.iter_mut().for_each(|hits| hits.retain(|hit| !stale.contains(hit.path)));
    for file in files.iter().filter(|file| !file.names_package || stale.contains(file.path)) {
        search.read(file);
    }
    let places = search.hits.iter().map(|hits| search.places(hits)).collect();
    Found { places, plain_files, is_partial: search.allowance.is_spent() }
}

struct Input<'a> {
    path: &'a str,
    text: &'a str,
    family: Family,
    /// It is a program or HCL, and may import the package.
    names_package: bool,
}

impl<'a> Input<'a> {
    fn new(path: &'a str, text: &'a str, package: &Package) -> Self {
        let family = if text.len() > MAX_SCANNED_BYTES { Family::Plain } else { Family::of(path, text) };
        let name = package.short_name();
        let names_package =
            (family.is_code() || family == Family::Hcl) && !name.is_empty() && has_word(text, name);
        Self { path, text, family, names_package }
    }
}

/// `text` without a byte order mark, and with line feeds if its lines end in carriage returns alone.
fn tidy(text: &str) -> Cow<'_, str> {
    let text = text.trim_start_matches('\u{feff}');
    if text.contains('\n') { text.into() } else { text.replace('\r', "\n").into() }
}

/// `text` in pieces of whole lines, or of whole words if a line is too long.
fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    core::iter::from_fn(move || {
        let head = text.as_bytes().get(..MAX_SCANNED_BYTES).filter(|head| head.len() < text.len());
        let cut = head.and_then(|head| {
            let last = |is_end: fn(&u8) -> bool| head.iter().rposition(is_end);
            last(|&byte| byte == b'\n').or_else(|| last(|byte| b" ,;".contains(byte)))
        });
        let (piece, rest) = text.split_at(cut.map_or(text.len(), |cut| cut + 1));
        text = rest;
        Some(piece).filter(|piece| !piece.is_empty())
    })
}

impl<'a> Search<'a> {
    /// Searches one file, and gives its doubts.
    fn read(&mut self, file: &Input<'a>) -> FactSet<'a> {
        let mut first_line = 0;
        for piece in pieces(file.text) {
            if file.names_package || self.index.may_be_in(piece) {
                let uses = scan(file.path, piece, file.family, self.package, &mut self.shared);
                self.look_through(&uses, file, first_line);
            }
            if piece.len() < file.text.len() {
                first_line += piece.matches('\n').count();
            }
        }
        core::mem::take(&mut self.shared.doubts)
    }

    fn look_through(&mut self, uses: &Uses<'a>, input: &Input<'a>, first_line: usize) {
        let tied = uses.list.iter().filter(|this| this.tie == Tie::Dependency);
        let imports = set_of(
            tied.clone()
                .filter(|this| {
                    this.role == Role::Import || this.role == Role::Member && is_capitalised(this.name)
                })
                .map(|this| this.name),
        );
        let uses_package = tied.count() > 0;
        let file = File {
            uses,
            family: input.family,
            package: self.package,
            uses_package,
            holds_settings: ["conf", "settings"].iter().any(|start| file_name(input.path).starts_with(start)),
            imports,
            owners: &self.owners,
        };
        // A Terraform module's options lie side by side, and only their names group them.
        let defaults = if input.family == Family::Hcl { &self.defaults[..] } else { &[] };
        self.is_package_used |= uses_package;
        for (id, this) in uses.list.iter().enumerate() {
            let mut record = |note: usize, wanted: &'a Wanted, finding| {
                let (hits, line) = (&mut self.hits[note], first_line + this.line as usize);
                let is_repeat = hits.last().is_some_and(|last| {
                    last.line == line && last.path == input.path && core::ptr::eq(last.wanted, wanted)
                });
                if !is_repeat && hits.len() < 4 * MAX_PLACES {
                    hits.push(Hit { wanted, finding, path: input.path, line });
                }
            };
            let bare = if input.family.is_code() { None } else { without_prefix(this, self.package) };
            for this in [Some(this), bare.as_ref()] {
                let Some(this) = this else { break };
                self.index.for_candidates(this, &mut self.allowance, |note, wanted| {
                    match judge(&Candidate { file: &file, id, this, wanted, query: &self.queries[note] }) {
                        Verdict::No => {}
                        _ if wanted.effect == Effect::Default
                            && this.arguments.is_none()
                            && wanted.noun != Some(Noun::Command) =>
                        {
                            record(note, wanted, Finding::Overrides)
                        }
                        verdict => record(note, wanted, Finding::Use(verdict)),
                    }
                });
            }
            if !defaults.is_empty() && is_option(this) {
                let defaults = self.allowance.grant(defaults).iter();
                for &(note, wanted) in defaults.filter(|(_, wanted)| is_neighbour(this, wanted)) {
                    record(note, wanted, Finding::Neighbour);
                }
            }
        }
    }

    fn places(&self, hits: &[Hit<'a>]) -> Vec<Place> {
        let is_overridden = hits.iter().any(|hit| hit.finding == Finding::Overrides);
        let counts = |hit: &&Hit<'a>| match hit.finding {
            Finding::Use(Verdict::UnlessOwn) => {
                self.is_package_used && !self.shared.knows(Fact::Defined, &hit.wanted.name)
            }
            Finding::Use(_) => true,
            Finding::Overrides => false,
            Finding::Neighbour => !is_overridden,
        };
        let mut found: Vec<_> =
            hits.iter().filter(counts).map(|hit| (hit.path, hit.line, &hit.wanted.label)).collect();
        sort_by_key(&mut found, |&place| place);
        found.dedup();
        found.truncate(MAX_PLACES);
        found
            .into_iter()
            .map(|(path, line, name)| Place { name: name.clone(), path: path.into(), line })
            .collect()
    }
}

/// Notes call the variable `WIDGET_MAX_SIZE` by its flag, and the resource `widget_dial` just `dial`.
fn without_prefix<'a>(this: &Use<'a>, package: &Package) -> Option<Use<'a>> {
    let is_variable = is_capitalised(this.name);
    let name = (is_variable || this.role == Role::Key && this.parent.is_none())
        .then(|| package.without_prefix(this.name))??;
    Some(Use { name, role: if is_variable { Role::Flag } else { this.role }, tie: Tie::Dependency, ..*this })
}

fn is_option(this: &Use<'_>) -> bool {
    this.tie == Tie::Dependency && matches!(this.role, Role::Key | Role::Member) && this.arguments.is_none()
}

/// `create_disk_key` goes with `disk_key_policy`: they share two words in a row.
fn is_neighbour(this: &Use<'_>, option: &Wanted) -> bool {
    let pairs = |name| parts(name).zip(parts(name).skip(1));
    pairs(this.name).any(|(a, b)| {
        pairs(&option.name).any(|(c, d)| a.eq_ignore_ascii_case(c) && b.eq_ignore_ascii_case(d))
    })
}
