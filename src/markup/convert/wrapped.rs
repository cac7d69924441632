//! A whole changelog inside a block quote or a fence, as it is pasted from a chat or an e-mail.

use crate::markup::block::heading::scan_prefixed;
use crate::markup::block::line::{Line, lines};
use crate::markup::block::raw::{is_structure, scan_fence};
use crate::text::rewrite::Rewrite;
use crate::text::scan::{has_digit, is_any};

/// Takes the marks off the quote that `first` starts, if it has a release and nothing outside it could be one.
pub(super) fn unquote(text: &str, first: Line<'_>, out: &mut Rewrite<'_>) {
    let rest = || lines(text, first.start);
    if rest().any(|line| is_structure(&line))
        || !rest().any(|line| is_numbered_heading(line.text.trim_start_matches(['>', ' '])))
    {
        return;
    }
    for line in rest() {
        if let Some(quoted) = line.text.strip_prefix('>') {
            out.replace(line.start..line.start + 1 + usize::from(quoted.starts_with(' ')), "");
        }
    }
}

/// Takes off the fence that `opener` starts and the last in the text, if they hold all of its structure.
pub(super) fn unfence(text: &str, opener: Line<'_>, out: &mut Rewrite<'_>) {
    let Some(fence) = scan_fence(opener.text) else { return };
    let rest = || lines(text, opener.next);
    let is_markdown = is_any(fence.info, &["md", "markdown", "changelog"]);
    let has_release = is_any(fence.info, &["", "text", "txt"])
        && rest()
            .take_while(|line| scan_fence(line.text).is_none())
            .any(|line| line.text.starts_with("##") && is_numbered_heading(line.text));
    let closer = rest().filter(|line| fence.is_closed_by(line.text)).last();
    if let Some(closer) = closer.filter(|_| is_markdown || has_release)
        && !lines(text, closer.next).any(|line| is_structure(&line))
    {
        out.replace(opener.start..opener.end(), "");
        out.replace(closer.start..closer.end(), "");
    }
}

fn is_numbered_heading(line: &str) -> bool {
    scan_prefixed(line).is_some_and(|(_, title)| has_digit(title))
}
