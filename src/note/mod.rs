//! A note's source to its plain text and what it states outright: references, credits, SIGs and markers.

mod advisory;
mod body;
mod credits;
mod markers;
mod mentions;
mod refs;
mod remarks;
mod sigs;

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use crate::markup::definitions::Definitions;
use crate::markup::plain::Plain;
use crate::options::Options;
use crate::text::scan::{
    after_last, at, before, find, has_any, offset_of, pieces, skip, starts_with_any, tokens,
};
use crate::text::words::{Note, Word, gap, split_words};
use crate::types::{Ref, RefType};
pub(crate) use advisory::read_advisory;
use body::BodyRenderer;
pub(crate) use markers::{Markers, normalise_scope};
use mentions::{Mention, Target};
pub(crate) use remarks::{find_alarm, is_only_addresses, is_placeholder, says_yanked};
pub(crate) use sigs::heading_sigs;

pub(crate) struct Facts<'a> {
    /// The text and words, less the credits.
    pub(crate) note: Note<'a>,
    pub(crate) markers: Markers<'a>,
    pub(crate) refs: Vec<Ref>,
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
    kept: String,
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
                    .map(|name| skip(name.trim_ascii(), b"@"))
                    .filter(|name| !name.is_empty())
                    .map(String::from),
            );
        }

        let (credit_cuts, sig_cuts) = self.cuts.split_at(credit_cuts);
        let cuts = merge(credit_cuts, sig_cuts).chain(signed.map(|start| start..whole.text.len()));
        let lead = self.cuts.first().filter(|cut| cut.start == 0).map_or(0, |cut| cut.end);
        cut_out(&self.plain.text, cuts, &mut self.words, &mut self.kept);
        for run in self.plain.emphasis.iter_mut().take(4) {
            *run = run.start.wrapping_sub(lead)..run.end.wrapping_sub(lead);
        }
        let note = Note { text: &self.kept, words: &self.words };
        Facts { note, markers: markers::find_markers(note, &self.plain.emphasis), refs, authors, sigs }
    }
}

/// Where a last line of italic names starts, as in Rails' changelogs: `*A. Author*, *B. Author*`.
fn signature(plain: &Plain) -> Option<usize> {
    let last = plain.emphasis.last().filter(|last| last.end == plain.text.len())?;
    let start = last.start - after_last(&plain.text[..last.start], b'\n').len();
    let names = &plain.text[start..];
    let is_name = |name: &str| tokens(name).count() <= 4 && !has_any(name, b":#!");
    let is_set_off = plain.emphasis.iter().rev().take(16).any(|run| run.start == start);
    (start > 0
        && is_set_off
        && !names.ends_with('.')
        && signed_names(names).all(is_name)
        && !starts_with_any(names, &["breaking", "security"]))
    .then_some(start)
}

fn signed_names(line: &str) -> impl Iterator<Item = &str> {
    pieces(line, b",&").flat_map(|names| match find(names, " and ") {
        Some(joint) => [&names[..joint], &names[joint + 5..]],
        None => [names, ""],
    })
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

/// Writes `text` less `cuts` to `kept`, and moves `words` to match.
fn cut_out(text: &str, cuts: impl Iterator<Item = Range<usize>>, words: &mut Vec<Word>, kept: &mut String) {
    kept.clear();
    let (mut from, mut read, mut written) = (0, 0, 0);
    for cut in cuts.chain(core::iter::once(text.len()..text.len())) {
        let mut piece = text[from.min(cut.start)..cut.start].trim_ascii_end();
        if piece.is_empty() {
            from = from.max(cut.end);
            continue;
        }
        // Where a credit stood before a full stop, the sentence may have one already.
        if from > 0
            && piece.starts_with('.')
            && matches!(before(kept, kept.len()), b'.' | 0)
            && matches!(at(piece, 1), 0 | b' ' | b'\n')
        {
            piece = &piece[1..];
        }
        let piece = if kept.is_empty() { piece.trim_ascii_start() } else { piece };
        let start = offset_of(text, piece);
        read += words[read..].iter().take_while(|word| (word.start as usize) < start).count();
        let count = words[read..].partition_point(|word| word.end as usize <= start + piece.len());
        if start != kept.len() || read != written {
            words.copy_within(read..read + count, written);
            for word in &mut words[written..written + count] {
                let moved = |position: u32| (position as usize - start + kept.len()) as u32;
                (word.start, word.end) = (moved(word.start), moved(word.end));
            }
        }
        (read, written) = (read + count, written + count);
        kept.push_str(piece);
        from = from.max(cut.end);
    }
    words.truncate(written);
    if let Some(first) = words.first_mut() {
        first.gap |= gap::SENTENCE | gap::LINE;
    }
}
