//! Headings that are marked as such: Markdown's, reStructuredText's, RDoc's, AsciiDoc's, POD's and Org's.

use super::line::Line;
use crate::text::scan::{at, run};

/// The level and text of `## Text`, `== Text ==`, `=head2 Text` or `** Text`.
pub(crate) fn scan_prefixed(text: &str) -> Option<(u8, &str)> {
    let mark = at(text, 0);
    if !matches!(mark, b'#' | b'=' | b'*') {
        return None;
    }
    if let [b'=', b'h', b'e', b'a', b'd', level @ b'1'..=b'4', b' ', ..] = text.as_bytes() {
        return Some((level - b'0', text[7..].trim_ascii()));
    }
    let level = run(text.as_bytes(), |byte| byte == mark);
    let rest = &text[level..];
    let spaced = matches!(at(rest, 0), b' ' | b'\t');
    let is_heading = match mark {
        // `##1.2.0` once rendered as a heading, but `#12` and `#include` never did.
        b'#' => {
            spaced || rest.is_empty() || level > 1 || rest.starts_with('v') && at(rest, 1).is_ascii_digit()
        }
        b'=' => spaced,
        _ => spaced && level > 1 && !rest.ends_with('*'),
    };
    let closed = rest.trim_end_matches(char::from(mark));
    let title = if closed.ends_with(' ') { closed } else { rest };
    // A banner: `========== Text ==========`.
    let level = if level > 6 && mark == b'=' && closed.len() < rest.len() { 1 } else { level };
    (is_heading && level <= 6).then(|| (level as u8, title.trim_ascii()))
}

/// The character of a line that could underline `title`.
pub(crate) fn scan_underline(title: &str, line: &str) -> Option<u8> {
    let mark = at(line, 0);
    let long_enough = match mark {
        b'=' | b'-' => line.len() >= 2,
        // These open a fence too, so three must fit their title exactly.
        b'~' if line.len() == 3 => {
            title.len() == 3 && !at(title, 0).is_ascii_lowercase() && !title.ends_with(':')
        }
        b'~' | b'`' => line.len() >= 4 && line.len() + 2 >= title.len() && !title.ends_with(':'),
        b'^' | b'+' | b'*' | b'#' | b'"' | b'\'' | b'.' | b'_' => {
            line.len() >= 3 && line.len() * 2 >= title.len()
        }
        _ => false,
    };
    (long_enough && line.bytes().all(|byte| byte == mark)).then_some(mark)
}

/// A sentence with a rule under it is a note, whatever Markdown makes of it.
pub(super) fn is_note_over_rule(title: &Line<'_>, underline: &Line<'_>) -> bool {
    underline.text.len() * 2 < title.text.len() && (title.text.ends_with('.') || title.text.len() > 70)
}

/// reStructuredText ranks underlines by first use. `=` and `-` keep the ranks that Markdown gives them.
#[derive(Default)]
pub(super) struct UnderlineRanks {
    others: [u8; 3],
}

impl UnderlineRanks {
    pub(super) fn level(&mut self, mark: u8) -> u8 {
        match mark {
            b'=' => 1,
            b'-' => 2,
            _ => self.others.iter().position(|&known| known == mark || known == 0).map_or(6, |rank| {
                self.others[rank] = mark;
                3 + rank as u8
            }),
        }
    }
}
