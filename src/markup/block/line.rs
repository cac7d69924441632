//! What one line shows by itself.

use crate::text::scan::{at, digits, has_digit, next_byte, run};
use crate::vocabulary::prose::{PROSE_WORDS, ProseWord};
use crate::vocabulary::sections::{SECTION_WORDS, SectionWord};

#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    /// The line less the white space around it.
    pub(crate) text: &'a str,
    /// Where `text` starts.
    pub(crate) start: usize,
    /// In columns, with tab stops of four.
    pub(crate) indent: usize,
    /// Where the next line starts.
    pub(crate) next: usize,
}

impl<'a> Line<'a> {
    /// The line of `source` that starts at `position`.
    #[inline]
    pub(crate) fn at(source: &'a str, position: usize) -> Option<Self> {
        let rest = source.get(position..).filter(|rest| !rest.is_empty())?;
        let raw = &rest[..next_byte(source, position, b'\n') - position];
        let margin = run(raw.as_bytes(), |byte| byte.is_ascii_whitespace());
        let indent = raw.as_bytes()[..margin].iter().fold(0, |column, byte| match byte {
            b'\t' => column / 4 * 4 + 4,
            b' ' => column + 1,
            _ => column,
        });
        Some(Self {
            text: raw[margin..].trim_ascii_end(),
            start: position + margin,
            indent,
            next: position + raw.len() + 1,
        })
    }

    pub(crate) fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.text.is_empty()
    }
}

/// The lines of `source` from `position` on.
pub(crate) fn lines(source: &str, mut position: usize) -> impl Iterator<Item = Line<'_>> {
    core::iter::from_fn(move || Line::at(source, position).inspect(|line| position = line.next))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Marker {
    Symbol,
    Number,
    /// A ticket or tag in the margin: `#12  Fix a leak`, `[123] Fix a leak`, `[core] Fix a leak`. It is part of the note.
    Ticket,
}

#[derive(Clone, Copy)]
pub(crate) struct Bullet {
    pub(crate) marker: Marker,
    /// The bytes of the marker and of the white space after it.
    pub(crate) width: usize,
}

/// Reads a list marker at the start of `text`.
#[inline]
pub(crate) fn scan_bullet(text: &str) -> Option<Bullet> {
    let (marker, length) = match text.as_bytes() {
        [b'*', b')', ..] => (Marker::Symbol, 2),
        // Org's headings and AsciiDoc's nested bullets look alike; a sentence is taken for a bullet.
        [b'*', b'*', b' ', .., last] if *last == b'.' || text.len() > 50 && *last != b'*' => {
            (Marker::Symbol, 2)
        }
        [b'-' | b'*' | b'+', ..] | [b'!' | b'.', b' ', ..] => (Marker::Symbol, 1),
        [b'[', b'0'..=b'9', ..] => {
            let length = digits(&text[1..]);
            let is_ticket = length > 2 && text[1 + length..].starts_with("] ") && !text.ends_with(':');
            return (is_ticket && at(text, length + 3).is_ascii_alphabetic())
                .then_some(Bullet { marker: Marker::Ticket, width: 0 });
        }
        [b'[', tag @ ..] => {
            let length = run(tag, |byte| byte.is_ascii_alphabetic());
            let is_tag = (2..=12).contains(&length) && matches!(tag[length..], [b']', b' ', b'A'..=b'Z', ..]);
            return is_tag.then_some(Bullet { marker: Marker::Ticket, width: 0 });
        }
        [b'o', b' ', ..] => (Marker::Symbol, 1),
        [b'a'..=b'z', b'.' | b')', b' ', b'A'..=b'Z' | b'`', ..] => (Marker::Number, 2),
        [one @ b'a'..=b'z', other, b'.', b' ', b'A'..=b'Z', ..] if one == other => (Marker::Number, 3),
        [b'0'..=b'9', ..] => {
            let length = digits(text);
            (length <= 3 && matches!(at(text, length), b'.' | b')'))
                .then_some((Marker::Number, length + 1))?
        }
        [b'#', b'0'..=b'9', ..] => {
            return starts_with_tickets(text).then_some(Bullet { marker: Marker::Ticket, width: 0 });
        }
        [0xc2..=0xff, ..] => match text.chars().next()? {
            // Text copied from a page may have no space after these.
            dot @ ('•' | '◦' | '▪' | '‣' | '●' | '○' | '■' | '・') => {
                let width = text.len() - text[dot.len_utf8()..].trim_start_matches([' ', '\t']).len();
                return Some(Bullet { marker: Marker::Symbol, width });
            }
            dash @ ('–' | '—' | '·') => (Marker::Symbol, dash.len_utf8()),
            _ => return None,
        },
        _ => return None,
    };
    let space = run(&text.as_bytes()[length..], |byte| matches!(byte, b' ' | b'\t'));
    let is_empty = length == text.len() && marker == Marker::Symbol;
    (space > 0 || is_empty).then_some(Bullet { marker, width: length + space })
}

/// In the margin, "o" is a word in some languages, and then goes on in lower case.
pub(super) fn is_word_not_bullet(line: &Line<'_>) -> bool {
    line.indent == 0 && line.text.starts_with("o ") && !matches!(at(line.text, 2), b' ' | b'A'..=b'Z')
}

fn starts_with_tickets(text: &str) -> bool {
    let tickets = &text[..run(text.as_bytes(), |byte| matches!(byte, b'#' | b' ' | b'.' | b'0'..=b'9'))];
    tickets.contains("  ") || tickets.len() == text.len() && tickets.contains(" #") && !tickets.ends_with('.')
}

/// `---`, `* * *`, or any row of one punctuation mark.
pub(crate) fn is_rule(text: &str) -> bool {
    let mark = at(text, 0);
    let is_mark = mark == b'~' && text.len() >= 8
        || matches!(mark, b'-' | b'*' | b'_' | b'=' | b'+' | b'^' | b'#' | b'"' | b'\'' | b'.' | b'!');
    is_mark
        && text.len() >= 3
        && text.bytes().all(|byte| byte == mark || byte == b' ')
        && text.bytes().filter(|&byte| byte == mark).nth(2).is_some()
}

/// The row of dashes under a table's header.
pub(crate) fn is_table_rule(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b'-' | b'|' | b':' | b' ' | b'\t'))
        && text.contains('|')
        && text.contains('-')
}

/// The `+---+---+` around the rows of a table in reStructuredText.
pub(crate) fn is_grid_border(text: &str) -> bool {
    matches!(text.as_bytes(), [b'+', b'-' | b'=', .., b'+'])
        && text.bytes().all(|byte| b"+-=".contains(&byte))
}

/// The line ends with a pull number and an author, as generated notes do.
pub(crate) fn ends_with_credit(text: &str) -> bool {
    /// Two links and a list of SIGs fit in this.
    const CREDIT_BYTES: usize = 500;
    let (mut sign, mut next) = (None, text.len().saturating_sub(CREDIT_BYTES));
    while let found = next_byte(text, next, b'@')
        && found < text.len()
    {
        (sign, next) = (Some(found), found + 1);
    }
    sign.is_some_and(|sign| {
        let front = text[..sign].trim_end_matches(['[', ' ']);
        let follows_pull = matches!(front.as_bytes(), [.., b')' | b'0'..=b'9', b',']);
        let has_number = || next_byte(front, front.len().saturating_sub(CREDIT_BYTES), b'#') < front.len();
        follows_pull && (text.ends_with([')', ']']) || text[sign..].contains("[SIG ")) && has_number()
    })
}

pub(crate) fn ends_sentence(text: &str) -> bool {
    let text = text.trim_end_matches(['*', '_', ')', '"', '\'', ' ']);
    text.ends_with(['.', '!', '?', ':']) || text.ends_with('。') || text.ends_with('：')
}

/// The line stops where no sentence could.
pub(crate) fn breaks_off(text: &str) -> bool {
    let last_word = text.rsplit(' ').next().unwrap_or_default();
    text.ends_with(',') || PROSE_WORDS.lookup(last_word) == Some(ProseWord::Connective)
}

/// Whether `next`, which is set like a new note, is really the rest of the sentence in `previous`.
pub(crate) fn continues_sentence(previous: &str, next: &str) -> bool {
    /// Text is rarely wrapped narrower than this.
    const WRAPPED_WIDTH: usize = 55;
    let goes_on = !at(next, 0).is_ascii_uppercase() && !starts_with_change_word(next);
    breaks_off(previous) || !ends_sentence(previous) && previous.len() >= WRAPPED_WIDTH && goes_on
}

/// The line that ends a release in debian/changelog: `-- A. Author <a@example.com>  date`.
pub(crate) fn is_signature(text: &str) -> bool {
    text.starts_with("-- ") && text.contains(" <") && text.contains('@')
}

pub(super) fn bare(token: &str) -> &str {
    token.trim_matches(['*', '_', '[', ']', '(', ')', '"', '\'', '.', ',', ';', ':', '!', '?'])
}

/// "Fix …", or "kubelet: fix …".
pub(crate) fn starts_with_change_word(text: &str) -> bool {
    let mut words =
        text.split_ascii_whitespace().filter(|token| token.bytes().any(|byte| byte.is_ascii_alphabetic()));
    let is_change = |token: &str| {
        let word = bare(token);
        // In `feat(parser):`, the type.
        let word =
            if token.ends_with(':') { &word[..run(word.as_bytes(), |byte| byte != b'(')] } else { word };
        let is_type = || {
            token.ends_with(':')
                && at(word, 0).is_ascii_lowercase()
                && matches!(SECTION_WORDS.lookup(word), Some(SectionWord::Names(_)))
        };
        matches!(PROSE_WORDS.lookup(word), Some(ProseWord::Imperative | ProseWord::Change)) || is_type()
    };
    let Some(first) = words.next() else { return false };
    let second = words.next();
    let is_assigned = at(text.trim_ascii_start(), first.len() + 1) == b'=';
    is_change(first) && !is_assigned
        || (first.ends_with([':', ']']) || first.ends_with(":**")) && second.is_some_and(is_change)
}

/// A line of `git log --oneline`.
pub(crate) fn starts_with_commit(text: &str) -> bool {
    let length = run(text.as_bytes(), |byte| byte.is_ascii_hexdigit());
    (7..=12).contains(&length)
        && at(text, length) == b' '
        && has_digit(&text[..length])
        && digits(text) < length
}

/// The line is a pull number and an author, and nothing else.
pub(crate) fn is_only_credit(text: &str) -> bool {
    text.starts_with("([#") && ends_with_credit(text) && text.split_ascii_whitespace().nth(6).is_none()
}
