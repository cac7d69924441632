//! A note's source to its plain text and what it states outright: references, credits, SIGs and markers.

mod advisory;
mod body;
mod credits;
mod kept;
mod links;
mod markers;
mod mentions;
mod notices;
mod refs;
mod sigs;

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use crate::markup::definitions::Definitions;
use crate::markup::plain::Plain;
use crate::options::Options;
use crate::text::scan::starts_with_any;
use crate::text::words::{Note, Word, mark_code_blocks, split_words};
use crate::types::{Link, Ref, RefType};
pub(crate) use advisory::read_advisory;
use body::BodyRenderer;
use kept::Kept;
pub(crate) use markers::{Markers, normalise_scope};
use mentions::{Mention, Target};
pub(crate) use notices::{find_alarm, is_only_addresses, is_placeholder, says_yanked};
pub(crate) use sigs::heading_sigs;

pub(crate) struct Facts<'a> {
    /// The text and words, less the credits.
    pub(crate) note: Note<'a>,
    pub(crate) markers: Markers<'a>,
    pub(crate) refs: Vec<Ref>,
    pub(crate) links: Vec<Link>,
    pub(crate) code_lines: Vec<usize>,
    pub(crate) authors: Vec<String>,
    pub(crate) sigs: Vec<String>,
}

/// Holds the buffers that are reused from note to note.
#[derive(Default)]
pub(crate) struct NoteReader {
    body: BodyRenderer,
    plain: Plain,
    words: Vec<Word>,
    mentions: Vec<Mention>,
    cuts: Vec<Range<usize>>,
    kept: Kept,
}

impl NoteReader {
    /// `indent` is the column at which `source` starts.
    pub(crate) fn read(
        &mut self,
        source: &str,
        indent: usize,
        definitions: &Definitions<'_>,
        options: &Options,
    ) -> Facts<'_> {
        self.body.render(source, indent, definitions, &mut self.plain);
        split_words(&self.plain.text, &self.plain.code, &mut self.words);
        mark_code_blocks(&self.plain.text, &self.plain.code_lines, &mut self.words);
        let whole = Note { text: &self.plain.text, words: &self.words };

        self.cuts.clear();
        mentions::find_mentions(&self.plain, whole.words, &mut self.mentions);
        credits::find_credits(whole, &mut self.mentions, &mut self.cuts);
        let credit_cuts = self.cuts.len();
        let sigs = sigs::find_sigs(whole, &mut self.cuts);
        let signed = signature(&self.plain);
        if options.house_style.has_refs() {
            for (range, url) in options.house_style.refs(whole.text) {
                self.mentions.push(Mention::new(
                    range.clone(),
                    Target::Ref(RefType::Other),
                    &whole.text[range],
                    &url,
                ));
            }
        }
        let (refs, mut authors) = refs::collect_refs(&mut self.mentions, options.repository.as_deref());
        if let Some(start) = signed {
            let names = signed_names(&whole.text[start..]);
            authors.extend(
                names
                    .map(|name| name.trim_ascii().trim_start_matches('@'))
                    .filter(|name| !name.is_empty())
                    .map(String::from),
            );
        }

        let (credit_cuts, sig_cuts) = self.cuts.split_at(credit_cuts);
        let cuts = merge(credit_cuts, sig_cuts).chain(signed.map(|start| start..whole.text.len()));
        self.kept.cut_out(&self.plain.text, cuts, &mut self.words);
        self.plain.emphasis.iter_mut().for_each(|run| *run = self.kept.moved(run.clone()));
        let note = Note { text: &self.kept.text, words: &self.words };
        Facts {
            note,
            markers: markers::find_markers(note, &self.plain.emphasis),
            refs,
            links: links::find_links(note, &self.plain, &self.kept),
            code_lines: self.kept.line_numbers(&self.plain.code_lines),
            authors,
            sigs,
        }
    }
}

/// Where a last line of italic names starts, as in Rails' changelogs: `*A. Author*, *B. Author*`.
fn signature(plain: &Plain) -> Option<usize> {
    let last = plain.emphasis.last().filter(|last| last.end == plain.text.len())?;
    let start = plain.text[..last.start].rfind('\n')? + 1;
    let names = &plain.text[start..];
    let is_name = |name: &str| name.split_ascii_whitespace().count() <= 4 && !name.contains([':', '#', '!']);
    let is_set_off = plain.emphasis.iter().rev().take(16).any(|run| run.start == start);
    (is_set_off
        && !names.ends_with('.')
        && signed_names(names).all(is_name)
        && !starts_with_any(names, &["breaking", "security"]))
    .then_some(start)
}

fn signed_names(line: &str) -> impl Iterator<Item = &str> {
    line.split([',', '&']).flat_map(|names| names.split(" and "))
}

/// Two ordered lists of ranges as one.
fn merge<'a>(
    mut one: &'a [Range<usize>],
    mut other: &'a [Range<usize>],
) -> impl Iterator<Item = Range<usize>> + 'a {
    core::iter::from_fn(move || {
        let is_first =
            one.first().is_some_and(|first| other.first().is_none_or(|other| first.start <= other.start));
        if is_first { &mut one } else { &mut other }.split_off_first().cloned()
    })
}
