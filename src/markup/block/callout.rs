//! The boxes that documentation sites draw around a warning or a tip.

use super::heading::scan_prefixed;
use super::line::{Line, lines};
use super::raw::Fence;
use crate::text::scan::{at, has_word, is_any, run, starts_with_any};
use crate::vocabulary::markers::ALARM_WORDS;

/// The names of boxes that do not warn.
const CALM_NAMES: &[&str] = &["note", "info", "tip", "details"];
const MAX_OPENER: usize = 200;

pub(crate) struct Callout<'a> {
    pub(crate) name: &'a str,
    pub(crate) title: &'a str,
}

/// Reads `:::warning Title` (Docusaurus, VitePress), `!!! warning "Title"` (MkDocs), or a tag that names a
/// warning: `<Warning>` (MDX), `{{< warning >}}` (Hugo), `{% hint style="warning" %}` (GitBook).
pub(crate) fn scan_callout(text: &str) -> Option<Callout<'_>> {
    match text.as_bytes() {
        [b':', b':', b':', ..] | [b'!', b'!', b'!', ..] | [b'?', b'?', b'?', ..] => {
            let rest = text.trim_start_matches([':', '!', '?', '+', '{', ' ']);
            let (name, title) = rest.split_at(run(rest.as_bytes(), |byte| byte.is_ascii_alphabetic()));
            let is_known = is_any(name, ALARM_WORDS) || is_any(name, CALM_NAMES);
            is_known.then(|| Callout { name, title: title.trim_matches(['[', ']', '}', '"', ':', '!', ' ']) })
        }
        [b'<', b'A'..=b'Z', ..] | [b'{', b'{', b'<' | b'%', ..] | [b'{', b'%', ..]
            if text.len() < MAX_OPENER && is_lone_tag(text) && !closes_callout(text) =>
        {
            let name = ALARM_WORDS.iter().find(|name| has_word(text, name))?;
            Some(Callout { name, title: "" })
        }
        _ => None,
    }
}

/// MyST sets a box in a fence, with its name in braces where a language would stand.
pub(crate) fn fenced_callout<'a>(fence: &Fence<'a>) -> Option<Callout<'a>> {
    let (name, title) = fence.info.strip_prefix('{')?.split_once('}')?;
    let is_prose = is_any(name, ALARM_WORDS)
        || is_any(name, CALM_NAMES)
        || starts_with_any(name, &["admonition", "deprecated", "version"]);
    is_prose.then(|| Callout { name, title: title.trim_ascii() })
}

fn is_lone_tag(text: &str) -> bool {
    text.ends_with(['>', '}']) && !text.trim_start_matches(['{', '<']).contains('<')
}

pub(crate) fn closes_callout(text: &str) -> bool {
    text.starts_with(":::") && text.trim_start_matches(':').is_empty()
        || text.starts_with("</") && at(text, 2).is_ascii_uppercase()
        || starts_with_any(text, &["{{< /", "{{% /", "{% end"])
}

impl Callout<'_> {
    /// Any other box may hold a whole list of changes, each a note of its own.
    pub(super) fn is_one_note(&self) -> bool {
        is_any(self.name, ALARM_WORDS) || has_word(self.title, "breaking")
    }
}

/// The line that closes the box. The search ends at the next box or heading, which keeps it linear.
pub(super) fn find_close<'a>(source: &'a str, opener: &Line<'_>) -> Option<Line<'a>> {
    // MkDocs shows the end by indentation alone.
    if matches!(at(opener.text, 0), b'!' | b'?') {
        return None;
    }
    lines(source, opener.next)
        .find(|line| {
            closes_callout(line.text)
                || scan_callout(line.text).is_some()
                || scan_prefixed(line.text).is_some()
        })
        .filter(|line| closes_callout(line.text))
}
