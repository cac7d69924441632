//! One paragraph of Markdown or reStructuredText to plain text, in linear time.
//!
//! Stars and brackets are written out like any text, and marked. Those that turn out to be markup are cut at
//! the end, in one pass.

mod emphasis;
mod link_syntax;
pub(super) mod marks;
mod plain_run;
mod renderer;

use crate::markup::definitions::Definitions;
use crate::markup::plain::Plain;
use renderer::Renderer;

/// Appends `source`, less its markup, to `plain`.
pub(crate) fn render_inline(source: &str, definitions: &Definitions<'_>, plain: &mut Plain) {
    Renderer::new(source, definitions, plain).render();
}
