//! Tables: files with their checksums, notes set as rows, or data.

use super::meaning::Purpose;
use super::{Form, Last, Walker};
use crate::markup::block::Block;
use crate::markup::block::line::{Line, lines};
use crate::text::scan::{
    contains, find, find_word, is_any, is_hex, is_http, next_byte, next_of, pieces, skip, starts_with_any,
    trim,
};
use crate::types::{Content, Download, Span};

impl Walker<'_> {
    pub(super) fn table(&mut self, block: Block) -> usize {
        let mut rows = lines(&self.source[..block.span.end], block.span.start);
        let header = rows.next().map_or("", |header| header.text);
        let rows = rows.skip(1);
        let lists_files = self.sections.purpose() == Purpose::Downloads
            || ["sha1", "sha2", "sha5", "sha-", "md5", "checksum"]
                .iter()
                .any(|cue| find_word(header, cue).is_some());
        if lists_files {
            self.open.draft.release.downloads.extend(rows.map(download));
            self.last = Last::Other;
            return 0;
        }
        let section = self.sections.current();
        let is_declared = section.kind.is_some() || section.breaking.is_some();
        let lists_changes = self.open.setting.is_some() && lists_changes(header);
        if !lists_changes && (!is_declared || self.last_note().is_some_and(|note| note.form != Form::Item)) {
            return self.stray(block, Content::Data);
        }
        for row in rows {
            self.add_note(Span { start: row.start, end: row.end() }, Form::Prose);
        }
        self.last = Last::Other;
        0
    }

    /// A paragraph among downloads or contributors. A table copied from a page is such a paragraph.
    pub(super) fn listing(&mut self, span: Span) {
        let rows = lines(&self.source[..span.end], span.start)
            .map(download)
            .filter(|row| row.checksum.is_some() && contains(&row.name, "."));
        let downloads = &mut self.open.draft.release.downloads;
        let known = downloads.len();
        downloads.extend(rows);
        if downloads.len() == known {
            self.skip(span, Content::Prose);
        }
    }
}

/// One column tells of something, and another says that it is a change: `| Commit | Type | Description |`.
fn lists_changes(header: &str) -> bool {
    let has = |names| pieces(header, b"|").any(|cell| is_any(trim(cell, b" *"), names));
    let is_keyed = has(&["commit", "pr", "pull request", "issue", "ticket", "category", "kind"])
        || starts_with_any(skip(header, b"| *"), &["type"]);
    has(&["change", "changes"]) || is_keyed && has(&["description", "summary", "title", "message"])
}

fn download(row: Line<'_>) -> Download {
    let text = trim(row.text, b"| ");
    let cell_end = next_of(text, 0, *b"|\t");
    let name_end = if cell_end < text.len() { cell_end } else { next_byte(text, 0, b' ') };
    let (first, rest) = text.split_at(name_end);
    let first = trim(first, b" `");
    let link = first
        .strip_prefix('[')
        .and_then(|link| link.strip_suffix(')'))
        .and_then(|link| Some(link.split_at(find(link, "](")?)));
    let (name, url) = link.map_or((first, None), |(name, url)| (trim(name, b"`"), Some(&url[2..])));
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
        let cell = trim(&cells[..end], b" `");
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
