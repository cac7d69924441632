//! Reference links that have no definition, and so show as brackets.

use alloc::{string::String, vec::Vec};

use crate::groups::set_of;
use crate::markup::definitions::scan_definition;
use crate::text::scan::{at, before, offset_of};
use crate::types::{Release, Span};

const MAX_LABEL_BYTES: usize = 100;

fn normalise(label: &str) -> String {
    label.trim_matches(['`', ' ']).to_ascii_lowercase()
}

/// Each undefined label, with its place.
pub(super) fn undefined_links<'a>(text: &'a str, releases: &[Release]) -> Vec<(Span, &'a str)> {
    let label_of = |line: &'a str| {
        let label = || Some(line.strip_prefix('[')?.split_once("]:")?.0);
        scan_definition(line).map(|definition| definition.label).or_else(label)
    };
    let defined =
        set_of(text.split(['\n', '\r']).filter_map(|line| label_of(line.trim_ascii())).map(normalise));
    let is_defined = |label: &str| defined.contains(&normalise(label));

    // Keep a Changelog brackets its versions as links, but many files only bracket them.
    let headings: Vec<_> =
        releases.iter().filter_map(|release| bracketed_heading(&text[release.heading?.range()])).collect();
    let links_headings = headings.iter().filter(|label| is_defined(label)).count() * 2 >= headings.len();
    let mut labels = if links_headings { headings } else { Vec::new() };

    for entry in
        releases.iter().flat_map(|release| &release.entries).filter(|entry| entry.code_lines.is_empty())
    {
        let outside_code = text[entry.span.range()].split('`').step_by(2);
        labels.extend(outside_code.flat_map(references));
    }
    let undefined = labels.into_iter().filter(|label| !is_defined(label));
    undefined
        .map(|label| {
            (Span { start: offset_of(text, label), end: offset_of(text, label) + label.len() }, label)
        })
        .collect()
}

/// The `1.2.0` of `## [1.2.0] - 2024-03-14`.
fn bracketed_heading(heading: &str) -> Option<&str> {
    let (label, rest) = heading.trim_start_matches(['#', ' ']).strip_prefix('[')?.split_once(']')?;
    (!rest.starts_with(['(', '['])).then_some(label)
}

/// The labels of `[text][label]` and `[label][]`, but not of `rows[0][1]` or of the tags in `[UI][Fix] text`.
fn references(text: &str) -> impl Iterator<Item = &str> {
    text.match_indices("][").filter_map(move |(joint, _)| {
        let shown = text.as_bytes()[..joint]
            .iter()
            .rev()
            .take(MAX_LABEL_BYTES)
            .position(|byte| matches!(byte, b'[' | b']'))?;
        let named =
            text[joint + 2..].bytes().take(MAX_LABEL_BYTES).position(|byte| matches!(byte, b'[' | b']'))?;
        let (open, close) = (joint - shown - 1, joint + 2 + named);
        let is_tag =
            open <= MAX_LABEL_BYTES && !text[..open].contains(|c: char| c.is_ascii_alphabetic()) && named > 0;
        let stands_alone =
            matches!(before(text, open), b' ' | b'\n' | b'(') && !matches!(at(text, close + 1), b'(' | b'[');
        let label = if named == 0 { &text[open + 1..joint] } else { &text[joint + 2..close] };
        let is_link =
            at(text, open) == b'[' && at(text, close) == b']' && shown > 0 && stands_alone && !is_tag;
        is_link.then_some(label)
    })
}
