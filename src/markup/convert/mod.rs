//! A changelog in another notation to Markdown, so that the later stages know only that.

mod html;
mod mdx;
mod sphinx;
mod wrapped;
mod yaml;

use alloc::string::String;

use super::block::heading::scan_prefixed;
use super::block::line::{Line, lines, scan_bullet};
use super::block::raw::front_matter_end;
use crate::text::rewrite::{Origins, Rewrite};
use crate::text::scan::at;

/// None where `text` is to be read as it is. The notation shows before the first heading or bullet, so an
/// ordinary changelog is not searched.
pub(crate) fn to_markdown(text: &str) -> Option<(String, Origins)> {
    /// A preface is no longer than this.
    const MAX_LINES: usize = 50;
    let start = front_matter_end(text).map_or(0, |last| last.next);
    let mut out = Rewrite::new(text);
    let opening = || lines(text, start).take(MAX_LINES).take_while(|line| !is_outline(line));
    let is_marked =
        |line: &Line<'_>| line.text.starts_with(['<', '>', '`', '~']) && !line.text.starts_with("<!--");
    if yaml::is_release_notes(text, start) {
        yaml::convert(text, start, &mut out);
    } else if let Some(first) = opening().find(|line| line.text.starts_with(mdx::TAG)) {
        mdx::convert(text, first.start, &mut out);
    } else if opening().any(|line| sphinx::is_directive(&line)) {
        sphinx::convert(text, start, &mut out);
    } else {
        let first = opening().find(is_marked)?;
        match at(first.text, 0) {
            b'<' => html::convert(text, first.start, &mut out),
            b'>' => wrapped::unquote(text, first, &mut out),
            _ => wrapped::unfence(text, first, &mut out),
        }
    }
    out.finish()
}

/// A heading below the title, or a bullet.
fn is_outline(line: &Line<'_>) -> bool {
    scan_prefixed(line.text).is_some_and(|(level, _)| level > 1) || scan_bullet(line.text).is_some()
}
