//! Tables: files with their checksums, notes set as rows, or data.

use super::breaks::declares_break;
use super::builder::{Builder, Last};
use super::draft::Form;
use super::meaning::Purpose;
use super::sections::rank;
use crate::markup::block::Block;
use crate::markup::block::line::{Line, lines};
use crate::text::scan::{find_word, has_word, is_any, is_hex, is_http, next_byte, next_of, starts_with_any};
use crate::types::{Content, Download, Span};
use crate::vocabulary::markers::{DENIALS, EMPTY_CELLS};

/// The section of a row that a "Breaking" column marks.
const COLUMN_SECTION: &str = "Breaking";

pub(super) fn table(out: &mut Builder<'_>, block: Block) -> usize {
    let mut rows = lines(&out.source[..block.span.end], block.span.start);
    let header = rows.next().map_or("", |header| header.text);
    let rows = rows.skip(1);
    let lists_files = out.sections.purpose() == Purpose::Downloads
        || ["sha1", "sha2", "sha5", "sha-", "md5", "checksum"].iter().any(|cue| has_word(header, cue));
    if lists_files {
        out.open.draft.release.downloads.extend(rows.map(download));
        out.last = Last::Other;
        return 0;
    }
    let section = out.sections.current();
    let is_declared = section.kind.is_some() || section.breaking.is_some();
    let breaking_column = cells(header).position(|cell| {
        let meaning = out.titles.read(cell).meaning();
        meaning.breaking && meaning.is_category
    });
    let lists_changes = (out.open.setting.is_some() || out.document.version.is_some())
        && lists_changes(header)
        || breaking_column.is_some()
        || out.last_note().is_none_or(|note| note.section.breaking.is_none())
            && declares_break(out.text(block.span));
    if !lists_changes && (!is_declared || out.last_note().is_some_and(|note| note.form != Form::Item)) {
        return out.stray(block, Content::Data);
    }
    for row in rows {
        let span = Span { start: row.start, end: row.end() };
        let cell = breaking_column.and_then(|column| cells(row.text).nth(column));
        if cell.is_some_and(is_filled) {
            let meaning = out.titles.read(COLUMN_SECTION).meaning();
            out.sections.push(rank::ROW, COLUMN_SECTION.into(), meaning, span);
        }
        out.add_note(span, Form::Prose);
        out.sections.close(rank::ROW);
    }
    out.accounted
        .extend(breaking_column.map(|_| Span { end: block.span.start + header.len(), ..block.span }));
    out.last = Last::Other;
    0
}

fn cells(row: &str) -> impl Iterator<Item = &str> {
    row.strip_prefix('|').unwrap_or(row).split('|').map(|cell| cell.trim_matches([' ', '*']))
}

/// The cell says yes, or tells what breaks.
fn is_filled(cell: &str) -> bool {
    let answer = cell.split([' ', ',', '.']).next().unwrap_or_default();
    !is_any(answer, DENIALS) && !is_any(answer, EMPTY_CELLS)
}

/// A paragraph among downloads or contributors. A table copied from a page is such a paragraph.
pub(super) fn listing(out: &mut Builder<'_>, span: Span) {
    let rows = lines(&out.source[..span.end], span.start)
        .map(download)
        .filter(|row| row.checksum.is_some() && row.name.contains('.'));
    let downloads = &mut out.open.draft.release.downloads;
    let known = downloads.len();
    downloads.extend(rows);
    if downloads.len() == known {
        out.skip(span, Content::Prose);
    }
}

/// One column tells of something, and another says that it is a change: `| Commit | Type | Description |`.
fn lists_changes(header: &str) -> bool {
    let has = |names| cells(header).any(|cell| is_any(cell, names));
    let is_keyed = has(&["commit", "pr", "pull request", "issue", "ticket", "category", "kind"])
        || starts_with_any(header.trim_start_matches(['|', ' ', '*']), &["type"]);
    has(&["change", "changes"]) || is_keyed && has(&["description", "summary", "title", "message"])
}

fn download(row: Line<'_>) -> Download {
    let text = row.text.trim_matches(['|', ' ']);
    let cell_end = next_of(text, 0, *b"|\t");
    let name_end = if cell_end < text.len() { cell_end } else { next_byte(text, 0, b' ') };
    let (first, rest) = text.split_at(name_end);
    let first = first.trim_matches([' ', '`']);
    let link = first
        .strip_prefix('[')
        .and_then(|link| link.strip_suffix(')'))
        .and_then(|link| Some(link.split_at(find_word(link, "](")?)));
    let (name, url) = link.map_or((first, None), |(name, url)| (name.trim_matches('`'), Some(&url[2..])));
    let (checksum, algorithm) = strongest_checksum(rest).unzip();
    Download {
        name: name.into(),
        url: url.filter(|url| is_http(url)).map(Into::into),
        checksum: checksum.map(Into::into),
        algorithm: algorithm.flatten(),
        span: Span { start: row.start, end: row.end() },
    }
}

/// The longest cell that is all hexadecimal, and the algorithm that gives that length.
fn strongest_checksum(mut cells: &str) -> Option<(&str, Option<&'static str>)> {
    let mut best = "";
    while !cells.is_empty() {
        let end = next_of(cells, 0, *b"|\t");
        let cell = cells[..end].trim_matches([' ', '`']);
        if cell.len() > best.len().max(3) && is_hex(cell) {
            best = cell;
        }
        cells = cells.get(end + 1..).unwrap_or_default();
    }
    let algorithm = match best.len() {
        0 => return None,
        32 => Some("md5"),
        40 => Some("sha1"),
        64 => Some("sha256"),
        96 => Some("sha384"),
        128 => Some("sha512"),
        _ => None,
    };
    Some((best, algorithm))
}
