//! One release's notes as Markdown that stands alone.

use alloc::{string::String, vec, vec::Vec};

use super::catalogue::{Catalogue, Slot};
use super::packages::Packages;
use super::range::latest;
use super::sources::{SourceRelease, Sources};
use crate::error::Error;
use crate::groups::groups_of;
use crate::markup::block::line::lines;
use crate::markup::block::{Block, Shape, scan_blocks};
use crate::markup::definitions::scan_definition;
use crate::options::Options;
use crate::source::Source;
use crate::text::scan::{at, has_word};
use crate::types::{Entry, Span};
use crate::version::order::{Version, split_tag};

/// One release's notes as Markdown, without its heading and download tables, and with the link definitions
/// that it needs. `version` may be a tag such as `v1.2.0` or `@acme/ui@1.2.0`; the default is the latest.
///
/// ```
/// let text = "## 1.1.0\n- Add a [dial]\n## 1.0.0\n- Add a knob\n\n[dial]: https://example.com/dial";
/// let notes = changelens::release_notes(text, Some("v1.1.0"))?;
/// assert_eq!(notes.as_deref(), Some("- Add a [dial]\n\n[dial]: https://example.com/dial\n"));
/// # Ok::<(), changelens::Error>(())
/// ```
///
/// # Errors
/// Only if the text is over a limit. A version that it lacks gives `None`.
pub fn release_notes(text: &str, version: Option<&str>) -> Result<Option<String>, Error> {
    let source = Source::new(text)?;
    let (text, tag) = (&*source.text, version.unwrap_or_default().trim_ascii());
    let sources = Sources::parse(&[(text, &Options::new())])?;
    let (packages, package) = (Packages::survey(&sources), split_tag(tag).0);
    let is_known = packages.knows(&sources, package);
    if !is_known && !package.is_empty() && !packages.rivals().is_empty() {
        return Ok(None);
    }
    let catalogue = Catalogue::new(&sources, &packages, if is_known { package } else { "" })?;
    let Some(slot) = choose(&catalogue, tag) else { return Ok(None) };
    let held = &catalogue.releases[slot.release];
    let Span { start, end } = held.release.span;
    let start = held.release.heading.map_or(start, |heading| heading.end);
    let blocks = scan_blocks(&text[..end.max(start)], start, &mut |_| None).blocks;
    let mut markdown = write(text, &blocks, &without_downloads(text, &blocks, held, &sources.notes), start);
    add_definitions(&mut markdown, text);
    Ok(Some(markdown))
}

fn choose<'a>(catalogue: &'a Catalogue<'_>, tag: &str) -> Option<&'a Slot> {
    let slots = &catalogue.slots;
    if !tag.is_empty() && !tag.eq_ignore_ascii_case("latest") {
        let wanted = catalogue.numbering.read(tag);
        let is_spelt_so = |slot: &&Slot| slot.version.text.eq_ignore_ascii_case(&wanted.text);
        let mut equal = slots.iter().filter(|slot| slot.version == wanted);
        return equal.clone().find(is_spelt_so).or_else(|| equal.next().filter(|_| !wanted.key.is_empty()));
    }
    let highest = latest(catalogue, &Version::new("")).or(slots.first())?;
    // A patch of an older series may be what came out last.
    let date = |slot: &Slot| catalogue.release(slot).date;
    let is_later = |slot: &&Slot| {
        date(highest).is_some() && date(slot) > date(highest) && !catalogue.release(slot).yanked
    };
    let later = slots.iter().filter(|slot| slot.version.is_numbered()).filter(is_later);
    later.min_by_key(|slot| slot.release).filter(|slot| slot.release < highest.release).or(Some(highest))
}

/// Whether to keep each block: all but download tables, and the sections that are there only for them.
fn without_downloads(text: &str, blocks: &[Block], held: &SourceRelease, notes: &[Entry]) -> Vec<bool> {
    let (rows, notes) = (&held.release.downloads, &notes[held.notes.clone()]);
    let has_rows = |Span { start, end }| {
        rows.get(rows.partition_point(|row| row.span.end <= start)).is_some_and(|row| row.span.start < end)
    };
    let has_notes = |Span { start, end }| {
        notes
            .get(notes.partition_point(|note| note.span.end <= start))
            .is_some_and(|note| note.span.start < end)
    };
    let mut kept = vec![true; blocks.len()];
    for (index, block) in blocks.iter().enumerate().rev() {
        let Shape::Heading { level, title } = block.shape else {
            kept[index] = !has_rows(block.span) || has_notes(block.span);
            continue;
        };
        let is_next = |next: &Block| matches!(next.shape, Shape::Heading { level: own, .. } if own <= level);
        let last = index + blocks[index + 1..].iter().take_while(|next| !is_next(next)).count();
        let section = Span { start: block.span.start, end: blocks[last].span.end };
        let is_emptied = || !kept[index + 1..=last].contains(&true);
        if has_rows(section)
            && !has_notes(section)
            && (has_word(&text[title.range()], "download") || is_emptied())
        {
            kept[index..=last].fill(false);
        }
    }
    kept
}

/// The kept blocks as they were written, but for a common indent and headings that Markdown lacks.
fn write(text: &str, blocks: &[Block], kept: &[bool], mut previous_end: usize) -> String {
    let margin = blocks.iter().map(|block| block.indent).min().unwrap_or(0);
    let mut markdown = String::new();
    for (block, &is_kept) in blocks.iter().zip(kept) {
        let between = &text.as_bytes()[previous_end.min(block.span.start)..block.span.start];
        let is_set_apart = between.iter().filter(|&&byte| byte == b'\n').count() > 1;
        if !is_kept {
            continue;
        }
        previous_end = block.span.end;
        if is_set_apart && !markdown.is_empty() {
            markdown.push('\n');
        }
        match block.shape {
            // An underline of tildes would open a code fence.
            Shape::Heading { level, title } if at(text, block.span.start) != b'#' => {
                markdown.push_str(&"###### "[6 - usize::from(level.min(6))..]);
                markdown.push_str(&text[title.range()]);
                markdown.push('\n');
            }
            _ => {
                let mut start = text[..block.span.start].trim_end_matches([' ', '\t']).len();
                for line in lines(&text[..block.span.end], start) {
                    let raw = &text[start..(line.next - 1).min(block.span.end)];
                    let mut column = 0;
                    let cut = raw.bytes().take_while(|&byte| {
                        column += if byte == b'\t' { 4 } else { 1 };
                        matches!(byte, b' ' | b'\t') && column <= margin
                    });
                    markdown.push_str(&raw[cut.count()..]);
                    markdown.push('\n');
                    start = line.next;
                }
            }
        }
    }
    markdown
}

/// Appends the definitions in `text` of the labels that `markdown` uses and does not define.
fn add_definitions(markdown: &mut String, text: &str) {
    // First the labels that are defined already, then those that could be, and then those that are used.
    let (mut labels, mut found) = (Vec::new(), Vec::new());
    let mut defined = 0;
    for source in [markdown.as_str(), text] {
        defined = found.len();
        for block in scan_blocks(source, 0, &mut |_| None).blocks {
            let is_code = block.shape == Shape::Code;
            for line in lines(&source[..block.span.end], block.span.start).filter(|_| !is_code) {
                if let Some(definition) = scan_definition(line.text).filter(|_| at(line.text, 0) == b'[') {
                    labels.push(definition.label.to_ascii_lowercase());
                    found.push(line.start..line.end());
                }
            }
        }
    }
    let mut start = 0;
    for (index, bracket) in markdown.match_indices(['[', ']']) {
        if bracket == "]" && at(markdown, index + 1) != b'(' {
            labels.push(markdown[start..index].trim_matches(['`', ' ']).to_ascii_lowercase());
        }
        start = index + 1;
    }
    let mut is_wanted = vec![false; found.len()];
    for group in groups_of(&labels) {
        if (defined..found.len()).contains(&group[0]) {
            is_wanted[group[0]] = group[group.len() - 1] >= found.len();
        }
    }
    let mut joint = "\n";
    for (slot, _) in found.into_iter().zip(is_wanted).filter(|(_, is_wanted)| *is_wanted) {
        for part in [core::mem::take(&mut joint), &text[slot], "\n"] {
            markdown.push_str(part);
        }
    }
}
