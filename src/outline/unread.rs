//! Lines that look like a release and are not read as one, which the user is told of.

use alloc::format;

use super::builder::Builder;
use super::conventions::{Certainty, ReleaseHeading};
use super::words::words;
use crate::markup::block::heading::scan_prefixed;
use crate::markup::block::line::lines;
use crate::markup::block::{Block, Title};
use crate::text::scan::{digits, has_digit};
use crate::types::Span;
use crate::vocabulary::releases::{PLATFORMS, RELEASE_WORDS, ReleaseWord};

/// Reports the heading last read.
pub(super) fn report(out: &mut Builder<'_>, span: Span) {
    let title = out.titles.text();
    let message = || format!("\"{title}\" looks like a release, but was read as part of the one above it.");
    out.diagnostics.report("unread-release", Some(span), &message);
}

/// The heading last read is a version with a slip in it, or with words around it that no convention has.
pub(super) fn resembles_release(out: &Builder<'_>) -> bool {
    let title = out.titles.text();
    let is_number = |token: &str| {
        let number = token.trim_start_matches(['v', 'V', '[', '(']);
        digits(number) > 0
            && number[digits(number)..].starts_with(['.', ',', '_'])
            && has_digit(&number[digits(number)..])
            && !number.ends_with(['x', '*'])
    };
    let mentions =
        |word| RELEASE_WORDS.lookup(word) == Some(ReleaseWord::Mentions) || PLATFORMS.lookup(word).is_some();
    let own = out.open.draft.release.version.as_deref().unwrap_or_default();
    !out.is_guide()
        && title.split(' ').take(4).any(is_number)
        && words(title).nth(7).is_none()
        && !words(title).any(mentions)
        && !title.contains(own)
}

/// Two stray fences pair up, and hide the releases between them. A sample is told by the name of its language.
pub(super) fn report_fenced_release(out: &mut Builder<'_>, block: Block) {
    let mut lines = lines(&out.source[..block.span.end], block.span.start);
    if lines.next().is_none_or(|opener| opener.text != "```") {
        return;
    }
    for line in lines.filter(|line| line.indent == 0 && line.text.starts_with("##")) {
        let title = scan_prefixed(line.text).filter(|&(level, _)| out.open.level() == Some(level));
        if title.is_some_and(|(_, title)| out.titles.test(title) == Some(Title::Release)) {
            report(out, Span { start: line.start, end: line.end() });
        }
    }
}

/// Whether to say so if `release` is refused: it names neither the open release nor a platform.
pub(super) fn may_be_lost_release(out: &Builder<'_>, release: &ReleaseHeading) -> bool {
    let numbers =
        |version: &'_ str| version.bytes().take_while(|byte| matches!(byte, b'0'..=b'9' | b'.')).count();
    let (Some(own), Some(version)) = (&out.open.draft.release.version, &release.version) else {
        return false;
    };
    !out.is_guide()
        && out.document.version.is_none()
        && matches!(release.certainty, Certainty::Sure | Certainty::Plausible)
        && !own.starts_with(version[..numbers(version)].trim_end_matches('.'))
        && release.package.as_deref().is_none_or(|name| PLATFORMS.lookup(name).is_none())
}
