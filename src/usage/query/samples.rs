//! Compares a note's code from before the change with its code from after.

use alloc::{string::String, vec::Vec};

use super::wanted::{Effect, Shape, Wanted};
use crate::groups::set_of;
use crate::language::{Noun, Reader, Sense};
use crate::markup::block::raw::scan_fence;
use crate::text::words::{Note, split_words};
use crate::usage::family::Family;
use crate::usage::package::{Package, Tie};
use crate::usage::scan::{DEFAULT_EXPORT, Id, Role, Shared, Use, Uses, scan};
use crate::usage::spelling::{is_capitalised, is_distinctive};

/// A longer line is an explanation, and no caption.
const MAX_CAPTION_WORDS: usize = 8;

const MAX_CALLS: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Before,
    After,
}

#[derive(Default)]
pub(super) struct Samples {
    before: String,
    after: String,
    /// Code with no caption, which is from before if "becomes:" or the like follows.
    unsorted: String,
    family: Option<Family>,
    /// The version in the first caption that has one: `# 2.x`, before `# 3.x`.
    old_version: String,
}

impl Samples {
    /// Gathers the code in a note's source. Diffs, and captions above or within a block, tell the sides apart.
    pub(super) fn read(source: &str, reader: &mut Reader) -> Self {
        let mut samples = Self::default();
        if !["```", "~~~", "::\n", "::\r", ":: "].iter().any(|mark| source.contains(mark)) {
            return samples;
        }
        let (mut side, mut fence, mut directive_indent, mut is_diff) = (None, None, None, false);
        for line in source.lines().filter(|line| !line.trim_ascii().is_empty()) {
            let (text, indent) = (line.trim_ascii(), line.len() - line.trim_ascii_start().len());
            directive_indent = directive_indent.filter(|&directive| indent > directive);
            let mut language = None;
            if fence.is_some() && scan_fence(text).is_some() {
                (fence, side) = (None, None);
            } else if fence.is_some() || directive_indent.is_some() {
                if text.starts_with('#') || text.starts_with("//") {
                    side = samples.caption(text, reader).or(side);
                }
                samples.push(line.get(fence.unwrap_or(0).min(indent)..).unwrap_or(text), side, is_diff);
            } else if let Some(opening) = scan_fence(text) {
                (fence, language) = (Some(indent), Some(opening.info));
            } else if text.starts_with(".. code") {
                (directive_indent, language) = (Some(indent), text.rsplit(' ').next());
            } else {
                side = samples.caption(text, reader);
                directive_indent = text.ends_with("::").then_some(indent);
            }
            if let Some(language) = language {
                (is_diff, samples.family) = (language == "diff", samples.family.or(Family::named(language)));
            }
        }
        samples
    }

    fn push(&mut self, line: &str, side: Option<Side>, is_diff: bool) {
        let (line, side) = match line.split_at_checked(1) {
            Some(("-", rest)) if is_diff => (rest, Some(Side::Before)),
            Some(("+", rest)) if is_diff => (rest, Some(Side::After)),
            _ => (line, side),
        };
        if side.is_none() {
            self.unsorted.extend([line, "\n"]);
        } else if side == Some(Side::After) && self.before.is_empty() && self.after.is_empty() && !is_diff {
            self.before = core::mem::take(&mut self.unsorted);
        }
        for (own, code) in [(Side::Before, &mut self.before), (Side::After, &mut self.after)] {
            if side == Some(own) || side.is_none() && is_diff {
                code.extend([line, "\n"]);
            }
        }
    }

    pub(super) fn caption(&mut self, text: &str, reader: &mut Reader) -> Option<Side> {
        let mut words = Vec::new();
        split_words(text, &[], &mut words);
        let words = reader
            .read(Note { text, words: Some(&words).filter(|words| words.len() <= MAX_CAPTION_WORDS)? }, None)
            .words;
        let indexes = 0..words.senses.len();
        let by_word = indexes.clone().find_map(|word| match words.sense(word) {
            Sense::Before | Sense::Legacy | Sense::Previously | Sense::Deprecate => Some(Side::Before),
            Sense::Instead if words.sense(word + 1) == Sense::Of => Some(Side::Before),
            Sense::New | Sense::Now | Sense::Instead | Sense::Become => Some(Side::After),
            // "to this:", "Change it to"
            Sense::To | Sense::Into | Sense::With
                if word + 1 == indexes.end || words.sense(word + 1) == Sense::This =>
            {
                Some(Side::After)
            }
            _ => words.spelling(word).eq_ignore_ascii_case("after").then_some(Side::After),
        });
        by_word.or_else(|| {
            indexes.clone().find(|&word| words.sense(word) == Sense::Version && indexes.len() <= 3)?;
            if self.old_version.is_empty() {
                self.old_version = text.into();
            }
            Some(if self.old_version == text { Side::Before } else { Side::After })
        })
    }

    fn scan<'a>(&self, code: &'a str, package: &Package) -> Uses<'a> {
        let family = self.family.unwrap_or_else(|| Family::of("", &self.before));
        scan("", code, family, package, &mut Shared::default())
    }

    /// What the code from before calls, for a note that names nothing else. In a longer sample, most calls
    /// only set the scene.
    pub(super) fn calls(&self, package: &Package) -> Vec<Wanted> {
        let uses = self.scan(&self.before, package).list;
        let mut all = Vec::<Wanted>::new();
        for this in uses.iter().filter(|this| this.arguments.is_some() || this.is_generic) {
            if is_distinctive(this.name)
                && all.len() <= MAX_CALLS
                && all.iter().all(|it| it.name != this.name)
            {
                let mut wanted = Wanted::new(this.name, Shape::Symbol, Effect::Altered);
                (wanted.is_prose, wanted.noun) = (true, Some(Noun::Function));
                all.push(wanted);
            }
        }
        if all.len() > MAX_CALLS { Vec::new() } else { all }
    }

    /// Adds the names that only the code from before uses, and drops the types that the code from after still
    /// uses. `told` are the names in the note's prose. With one side missing, there is no telling.
    pub(super) fn compare<'a>(
        &self,
        package: &Package,
        told: impl Iterator<Item = &'a str>,
        all: &mut Vec<Wanted>,
    ) {
        if self.before.is_empty() || self.after.is_empty() {
            return;
        }
        let (before, after) = (self.scan(&self.before, package), self.scan(&self.after, package));
        let kept = set_of(after.list.iter().map(spelling));
        let is_gone = |this: &Use<'_>| !this.name.is_empty() && !kept.contains(spelling(this));
        let told = set_of(told.flat_map(|name| name.split(['.', ':', '#'])));
        let gone = (0..before.list.len()).filter(|&id| is_gone(&before[id]) && before[id].tie != Tie::Other);
        // The code from after is often shorter, so a plain word that it lacks may still be in use.
        let is_sure = |wanted: &Wanted| {
            !wanted.is_prose || is_distinctive(&wanted.name) || told.contains(wanted.name.as_str())
        };
        all.retain(|wanted| {
            !(wanted.effect == Effect::Altered
                && is_capitalised(&wanted.name)
                && kept.contains(wanted.name.as_str()))
        });
        all.extend(gone.filter_map(|id| retired(&before, id, &is_gone)).filter(is_sure));
    }
}

/// What the use `id` stands for, given that the code from after lacks it.
fn retired(before: &Uses<'_>, id: Id, is_gone: &dyn Fn(&Use<'_>) -> bool) -> Option<Wanted> {
    let this = &before[id];
    let mut keys_around =
        before.ancestors(id).map(|outer| &before[outer]).filter(|outer| outer.role == Role::Key);
    let (name, shape) = match this.role {
        Role::Import if this.tie != Tie::Dependency => return None,
        Role::Import if this.name == DEFAULT_EXPORT && before.sources(id).any(is_gone) => return None,
        Role::Import if this.name == DEFAULT_EXPORT => ("default export", Shape::DefaultExport),
        Role::Import if !this.value.is_empty() => (this.value, Shape::Literal),
        Role::Flag => (this.name, Shape::Flag),
        // The keys within a setting that is gone are the example's own.
        Role::Key if keys_around.any(is_gone) => return None,
        Role::Key if this.name.contains('-') => (this.name, Shape::Literal),
        Role::Import | Role::Name | Role::Member | Role::Key => (this.name, Shape::Symbol),
        _ => return None,
    };
    let noun = (this.role == Role::Key).then_some(Noun::Parameter);
    Some(Wanted { noun, is_prose: shape == Shape::Symbol, ..Wanted::new(name, shape, Effect::Retired) })
}

/// A module is known by its whole path.
fn spelling<'a>(this: &Use<'a>) -> &'a str {
    if this.role == Role::Import && !this.value.is_empty() { this.value } else { this.name }
}
