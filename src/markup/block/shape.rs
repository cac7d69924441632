//! What the scanner finds.

use crate::types::{Content, Span};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Heading {
        level: u8,
        title: Span,
    },
    /// A line with no heading syntax that reads like a release or a category.
    Title,
    Item,
    Paragraph,
    /// A block quote, a callout or a reStructuredText admonition.
    Quote,
    Table,
    Code,
    /// Comments, link definitions and front matter.
    Hidden(Content),
}

#[derive(Clone, Copy)]
pub(crate) struct Block {
    pub(crate) shape: Shape,
    pub(crate) span: Span,
    pub(crate) indent: usize,
}

/// What a line is taken for by a later stage's vocabulary.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Title {
    Release,
    Section,
}

pub(crate) type TitleTest<'t> = &'t mut dyn FnMut(&str) -> Option<Title>;
