//! Mintlify's changelogs, where `<Update label="v1.2.0" description="2024-03-14">` starts each release.

use super::is_outline;
use crate::groups::sort_by_key;
use crate::markup::block::line::lines;
use crate::markup::html::attribute;
use crate::text::rewrite::Rewrite;
use crate::text::scan::{has_digit, offset_of};

pub(super) const TAG: &str = "<Update";
const CLOSING_TAG: &str = "</Update>";

pub(super) fn convert(text: &str, start: usize, out: &mut Rewrite<'_>) {
    for open in text[start..].match_indices('<').map(|(index, _)| start + index) {
        if text[open..].starts_with(CLOSING_TAG) {
            out.replace(open..open + CLOSING_TAG.len(), "\n");
        }
        if !text[open..].starts_with(TAG) {
            continue;
        }
        let rest = &text[open + 1..];
        let Some(length) = rest.find(['<', '>']).filter(|&end| rest[end..].starts_with('>')) else {
            continue;
        };
        // A tag that is never closed must not take the notes under it for attributes.
        if lines(&rest[..length], 0).any(|line| is_outline(&line)) {
            continue;
        }
        let mut values = ["label", "description"].map(|name| attribute(&rest[..length], name));
        if values[0].is_empty() {
            continue;
        }
        sort_by_key(&mut values, |value| value.as_ptr());
        let mut done = open;
        for value in values.into_iter().filter(|value| !value.is_empty()) {
            // Either may be the version or the date; any other description introduces the release.
            let joint = match (done == open, has_digit(value)) {
                (true, _) => "# ",
                (_, true) => " - ",
                (_, false) => "\n\n",
            };
            out.replace(done..offset_of(text, value), joint);
            done = offset_of(text, value) + value.len();
        }
        out.replace(done..open + length + 2, "\n");
    }
}
