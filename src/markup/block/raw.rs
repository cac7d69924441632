//! Blocks whose lines are not structure: fences, comments, `<pre>` and front matter.

use super::heading::scan_prefixed;
use super::line::{Line, ends_with_credit, lines, scan_bullet};
use crate::text::scan::{at, find_word, has_digit, run, strip_word};
use crate::types::Content;

/// Longer fences count as this long, so that each line is searched a bounded number of times.
const MAX_FENCE: usize = 8;

#[derive(Clone, Copy)]
pub(crate) struct Fence<'a> {
    mark: u8,
    length: usize,
    pub(crate) info: &'a str,
}

#[inline]
pub(crate) fn scan_fence(text: &str) -> Option<Fence<'_>> {
    let mark = at(text, 0);
    let length = if matches!(mark, b'`' | b'~') { run(text.as_bytes(), |byte| byte == mark) } else { 0 };
    let info = text[length..].trim_ascii();
    // Plain-text files draw lines with tildes, and compilers point at code with them.
    let is_line = mark == b'~' && (length >= MAX_FENCE && info.is_empty() || info.starts_with('^'));
    (length >= 3 && !is_line && !info.as_bytes().contains(&mark)).then_some(Fence {
        mark,
        length: length.min(MAX_FENCE),
        info,
    })
}

impl Fence<'_> {
    fn matches(&self, other: &Fence<'_>) -> bool {
        self.mark == other.mark && other.length >= self.length
    }

    /// A generator appends the credit to a note's last line, be that the closing fence.
    pub(crate) fn is_closed_by(&self, text: &str) -> bool {
        scan_fence(text).is_some_and(|other| {
            self.matches(&other) && (other.info.is_empty() || other.info.starts_with("([#"))
        }) || text.ends_with([')', ']']) && text.contains("```") && ends_with_credit(text)
    }

    /// The line that closes the fence. `ends_container` spots a line that cannot be its content.
    pub(super) fn find_close<'a>(
        &self,
        source: &'a str,
        from: usize,
        mut ends_container: impl FnMut(&Line<'_>) -> bool,
    ) -> Option<Line<'a>> {
        let (mut holds_heading, mut holds_release, mut previous) = (false, false, "");
        for line in lines(source, from) {
            if self.is_closed_by(line.text) {
                // With headings before it and text right after it, this is the start of some later fence.
                let is_followed =
                    Line::at(source, line.next).is_some_and(|next| !next.is_blank() && !is_structure(&next));
                let opens = is_followed && (previous.is_empty() || previous.ends_with(':') || holds_release)
                    || holds_release && line.indent > 0;
                return (!(holds_heading && opens)).then_some(line);
            }
            if scan_fence(line.text).is_some_and(|other| self.matches(&other)) || ends_container(&line) {
                return None;
            }
            holds_heading |= line.indent == 0 && scan_prefixed(line.text).is_some();
            holds_release |= line.indent == 0 && line.text.starts_with("## ") && has_digit(line.text);
            previous = line.text;
        }
        None
    }
}

/// A heading or a bullet in the first column.
pub(crate) fn is_structure(line: &Line<'_>) -> bool {
    line.indent == 0 && (scan_prefixed(line.text).is_some() || scan_bullet(line.text).is_some())
}

/// What opens each kind of raw HTML, and what closes it.
const RAW_HTML: [(&str, &str); 4] =
    [("<!--", "-->"), ("<pre", "</pre>"), ("<script", "</script>"), ("<style", "</style>")];

/// Remembers which closers are missing, so that the search for each fails once.
#[derive(Default)]
pub(super) struct RawHtml {
    missing: [bool; RAW_HTML.len()],
}

pub(super) enum RawEnd {
    At(usize, Content),
    Unclosed,
}

impl RawHtml {
    /// Where the raw HTML that starts `line` ends.
    pub(super) fn scan(&mut self, source: &str, line: &Line<'_>) -> Option<RawEnd> {
        if !line.text.starts_with('<') {
            return None;
        }
        let opens = |&(opener, _): &(&str, &str)| {
            strip_word(line.text, opener)
                .is_some_and(|rest| opener == "<!--" || matches!(at(rest, 0), b'>' | b' '))
        };
        let which = RAW_HTML.iter().position(opens)?;
        let (rest, closer) = (&source[line.start..], RAW_HTML[which].1);
        let found = if which == 0 {
            // An end that stands after the start of another comment is that one's.
            find_word(&rest[..find_word(&rest[1..], "<!--").map_or(rest.len(), |next| next + 1)], closer)
        } else {
            let found = if self.missing[which] { None } else { find_word(rest, closer) };
            self.missing[which] = found.is_none();
            found
        };
        Some(
            found.map_or(RawEnd::Unclosed, |close| {
                RawEnd::At(line.start + close + closer.len(), Content::Markup)
            }),
        )
    }
}

/// The closing line of YAML or TOML front matter at the top of `source`.
pub(crate) fn front_matter_end(source: &str) -> Option<Line<'_>> {
    let mut lines = lines(source, 0).skip_while(Line::is_blank);
    let opener = lines.next().filter(|line| matches!(line.text, "---" | "+++"))?;
    let is_setting = |line: &Line<'_>| {
        let key =
            run(line.text.as_bytes(), |byte| byte.is_ascii_alphanumeric() || b"_-\"'@/.".contains(&byte));
        key > 0 && (at(line.text, key) == b':' || line.text[key..].starts_with(" ="))
    };
    lines.next().filter(is_setting)?;
    lines.take_while(|line| !line.text.starts_with("##")).find(|line| line.text == opener.text)
}
