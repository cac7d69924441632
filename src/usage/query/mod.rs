//! Reads a note again, for the names that its readers should look for in their own files.

mod arguments;
mod mentioned;
mod names;
mod requirements;
mod samples;
mod stated;
mod tables;
mod unlisted;
mod wanted;
mod wording;

use alloc::{string::String, vec::Vec};

use super::package::Package;
use crate::groups::{set_of, sort_by_key};
use crate::language::{Noun, Reader};
use crate::markup::definitions::Definitions;
use crate::note::NoteReader;
use crate::options::Options;
use crate::types::{Basis, Breaking, Classification, Kind, Requirement, Span};
use crate::usage::spelling::{is_capitalised, key_of};
pub(crate) use names::SERIES_SUFFIXES;
use samples::Samples;
pub(super) use wanted::{Effect, Shape, Wanted};

/// The wording of one change, and what to look for on its behalf.
#[derive(Default)]
pub(crate) struct Query {
    /// The key of each word of the wording, in the singular, sorted.
    words: Vec<u32>,
    pub(super) wanted: Vec<Wanted>,
    /// It removes what was deprecated before, and does not say what that is.
    pub(crate) is_sweeping: bool,
    /// It opens with a name and a colon, which say what the rest is about.
    pub(super) has_section: bool,
    /// Its maintainers say that it breaks something, so a looser match will do.
    pub(super) is_declared: bool,
}

impl Query {
    /// The change names nothing that can be searched for.
    pub(crate) fn is_empty(&self) -> bool {
        self.wanted.iter().all(|wanted| wanted.is_prose)
    }

    /// The names that the change retires or moves, sorted.
    pub(crate) fn retired(&self) -> Vec<&str> {
        Vec::from_iter(set_of(
            self.wanted.iter().filter(|wanted| wanted.is_surely_retired()).map(|wanted| wanted.name.as_str()),
        ))
    }

    pub(super) fn mentions(&self, word: &str) -> bool {
        !word.is_empty() && self.words.binary_search(&singular_key(word)).is_ok()
    }

    /// Takes in the query of another note about the same change.
    pub(crate) fn absorb(&mut self, other: Self) {
        self.words.extend(other.words);
        sort_by_key(&mut self.words, |&key| key);
        self.wanted.extend(other.wanted);
        self.is_sweeping |= other.is_sweeping;
        self.has_section |= other.has_section;
        self.is_declared |= other.is_declared;
    }

    /// Takes in the names that an earlier note deprecates.
    pub(crate) fn inherit(&mut self, deprecation: Self) {
        self.wanted.extend(deprecation.wanted.into_iter().filter(Wanted::is_surely_retired));
    }
}

/// Reads notes, oldest first, and gathers their requirements on the way.
pub(crate) struct QueryReader<'a> {
    package: &'a Package,
    notes: NoteReader,
    language: Reader,
    pub(crate) requirements: Vec<Requirement>,
}

impl<'a> QueryReader<'a> {
    pub(crate) fn new(package: &'a Package) -> Self {
        Self { package, notes: NoteReader::default(), language: Reader::default(), requirements: Vec::new() }
    }

    /// Reads the note at `span` of `text`, which belongs to the release `version`.
    pub(crate) fn read(
        &mut self,
        text: &str,
        span: Span,
        note: &Classification,
        version: Option<&str>,
    ) -> Query {
        let (before, source) = (&text[..span.start], &text[span.range()]);
        let samples = Samples::read(source, &mut self.language);
        let listed = tables::old_names(source, &mut self.language);
        let indent = before.len() - before.trim_end_matches(' ').len();
        let facts = self.notes.read(source, indent, &Definitions::default(), &Options::new());
        let declared = Some(note.kind).filter(|_| note.basis != Basis::Wording);
        let reading = self.language.read(facts.note, declared);
        requirements::add_requirements(reading, note, version, &mut self.requirements);

        let prose = (0..facts.note.words.len())
            .take_while(|&word| !wording::is_in_block(reading.words, word))
            .count();
        if note.kind == Kind::Docs && note.breaking.is_none() {
            return Query::default();
        }
        let mut wanted = stated::wanted(reading, note);
        wanted.extend(listed);
        let opens_vaguely = reading.opening().is_some_and(|opening| {
            opening.targets.is_empty()
                || wording::listed_from(reading, 0).len() > 1
                    && reading.targets(opening)[0].words.start > opening.verb
        });
        if wanted.iter().all(|wanted| wanted.is_prose || opens_vaguely && wanted.effect == Effect::Altered) {
            wanted.extend(mentioned::wanted(reading, note, prose));
        }
        mentioned::add_later(reading, note, &mut wanted);
        samples.compare(
            self.package,
            wording::names_in(reading, 0..prose).iter().map(|name| reading.spelling(name)),
            &mut wanted,
        );
        let is_declared = note.breaking == Some(Breaking::Declared);
        if is_declared && wanted.iter().all(|wanted| wanted.is_prose) {
            wanted.extend(samples.calls(self.package));
        }
        let wanted = specific(&wanted, self.package);
        let is_sweeping = stated::is_sweeping(reading) && !wanted.iter().any(Wanted::is_surely_retired);
        let text = if wanted.is_empty() { "" } else { reading.words.note.text };
        let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_');
        let mut words: Vec<_> = words.map(singular_key).collect();
        sort_by_key(&mut words, |&key| key);
        Query { words, wanted, is_sweeping, is_declared, has_section: wording::has_section(reading.words) }
    }
}

fn singular_key(word: &str) -> u32 {
    key_of(word.trim_end_matches('s'))
}

/// Drops repeats, and the names that only say where the change is: the package's own, the `Dial` beside
/// `Dial.turn`, and the `on` beside `on("stuck")`.
fn specific(all: &[Wanted], package: &Package) -> Vec<Wanted> {
    let owners = set_of(all.iter().flat_map(|wanted| wanted.owners.iter().map(String::as_str)));
    let narrowed =
        set_of(all.iter().filter(|wanted| !wanted.value.is_empty()).map(|wanted| wanted.name.as_str()));
    let is_general = |wanted: &Wanted| {
        let (name, is_altered) = (wanted.name.as_str(), wanted.effect == Effect::Altered);
        let is_package = wanted.owners.is_empty() && package.is_called(name);
        let is_type = is_altered
            && is_capitalised(name)
            && wanted.unset.is_empty()
            && !wanted.is_called()
            && wanted.shape != Shape::Callee;
        let is_whole = wanted.shape == Shape::Literal && matches!(wanted.noun, None | Some(Noun::Module));
        is_package && !((wanted.is_called() || is_whole) && wanted.is_surely_retired())
            || is_altered && wanted.noun == Some(Noun::Module)
            || owners.contains(name) && (is_type || wanted.is_prose && wanted.noun.is_none())
            || narrowed.contains(name) && wanted.effect != Effect::Retired
    };
    let mut kept: Vec<_> =
        all.iter().filter(|wanted| !wanted.value.is_empty() || !is_general(wanted)).collect();
    sort_by_key(&mut kept, |wanted| (&wanted.label, &wanted.name, wanted.effect as u8));
    kept.dedup();
    kept.into_iter().cloned().collect()
}
