//! Text to blocks, and a block's inline markup to plain text: Markdown, reStructuredText, HTML and plain text.

pub(crate) mod block;
pub(crate) mod convert;
pub(crate) mod definitions;
mod html;
pub(crate) mod inline;
pub(crate) mod plain;
mod roles;
