//! The "Before" and "After" that stand between a note and its code.

use super::builder::Builder;
use super::draft::Form;
use super::words::words;
use crate::markup::block::{Block, Shape};
use crate::text::scan::{has_digit, head, is_any};
use crate::vocabulary::sections::EXAMPLE_WORDS;

/// A label has no more words than "Before (version 1.2)".
const MAX_WORDS: usize = 5;

pub(super) fn is_example_label(text: &str) -> bool {
    let text = head(text, 100);
    words(text).next().is_some_and(|first| is_any(first, EXAMPLE_WORDS))
        && words(text).nth(MAX_WORDS).is_none()
}

/// Adds `block`, a heading or paragraph that reads `text`, to the last note if it leads into that note's code.
pub(super) fn try_example(out: &mut Builder<'_>, block: Block, text: &str, next: Option<&Block>) -> bool {
    let Some(note) = out.last_note() else { return false };
    let leads_code = next.is_some_and(|next| next.shape == Shape::Code);
    let is_in_topic = note.form == Form::Topic && out.is_guide();
    let is_example = match block.shape {
        // A guide may label its code with versions alone: "v4", "5.x".
        Shape::Heading { .. } => {
            is_example_label(text) && (leads_code || is_in_topic)
                || is_in_topic && leads_code && words(text).all(|word| has_digit(word) || word == "x")
        }
        _ => leads_code && (is_example_label(text) || out.is_guide() && words(text).nth(MAX_WORDS).is_none()),
    };
    if is_example {
        // The code comes along, since the label may not end in a colon.
        out.extend_note(next.filter(|_| leads_code).map_or(block.span, |code| code.span));
    }
    is_example
}
