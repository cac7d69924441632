//! What stands between words.

use super::scan::{at, before, is_foreign_letter};

/// Bits of a word's `gap`: the punctuation between the word and the one before it.
pub(crate) mod gap {
    /// `.`, `!` or `?`, then white space; or the start of a line or of the note.
    pub(crate) const SENTENCE: u16 = 1;
    /// The word starts a paragraph, a sub-bullet or a line of code.
    pub(crate) const LINE: u16 = 1 << 1;
    pub(crate) const COMMA: u16 = 1 << 2;
    pub(crate) const COLON: u16 = 1 << 3;
    pub(crate) const SEMICOLON: u16 = 1 << 4;
    /// `(`, `[` or `{`.
    pub(crate) const OPEN: u16 = 1 << 5;
    pub(crate) const CLOSE: u16 = 1 << 6;
    pub(crate) const QUOTE: u16 = 1 << 7;
    /// `#`, `@` or `!`, as in front of a reference or a handle.
    pub(crate) const SIGIL: u16 = 1 << 8;
    /// Any other punctuation.
    pub(crate) const OTHER: u16 = 1 << 9;
}

/// The length and [`gap`] bits of the punctuation at `index`; length 0 where a word starts there.
#[inline(always)]
pub(super) fn punctuation_at(text: &str, index: usize) -> (usize, u16) {
    match PUNCTUATION[usize::from(at(text, index))] {
        DEPENDS => scan_punctuation(text, index),
        mark => (1, mark),
    }
}

/// Marks the bytes whose meaning [`scan_punctuation`] has to work out.
const DEPENDS: u16 = u16::MAX;

/// The gap bits of each byte that starts no word.
static PUNCTUATION: [u16; 256] = {
    let mut table = [DEPENDS; 256];
    let mut byte = 0u8;
    while byte < 128 {
        table[byte as usize] = match byte {
            b' ' => 0,
            b'\n' => gap::SENTENCE | gap::LINE,
            b',' => gap::COMMA,
            b':' => gap::COLON,
            b';' => gap::SEMICOLON,
            b'(' | b'[' | b'{' => gap::OPEN,
            b')' | b']' | b'}' => gap::CLOSE,
            b'"' | b'\'' | b'`' => gap::QUOTE,
            b'#' | b'@' => gap::SIGIL,
            b'.' | b'!' | b'?' | b'-' => DEPENDS,
            _ => gap::OTHER,
        };
        byte += 1;
    }
    table
};

fn scan_punctuation(text: &str, index: usize) -> (usize, u16) {
    let next = at(text, index + 1);
    let mark = match at(text, index) {
        b'.' if matches!(next, b' ' | b'\n') && !ends_abbreviation(&text[..index]) => gap::SENTENCE,
        b'!' | b'?' if next == b' ' => gap::SENTENCE,
        b'!' => gap::SIGIL,
        b'-' if starts_flag(text, index) => return (0, 0),
        0x80.. => {
            let character = text[index..].chars().next().unwrap_or_default();
            let mark = match character {
                _ if is_foreign_letter(character) => return (0, 0),
                '。' | '！' | '？' => gap::SENTENCE,
                '，' | '、' => gap::COMMA,
                '：' => gap::COLON,
                '（' | '【' => gap::OPEN,
                '）' | '】' => gap::CLOSE,
                '‘' | '’' | '“' | '”' => gap::QUOTE,
                _ => gap::OTHER,
            };
            return (character.len_utf8(), mark);
        }
        _ => gap::OTHER,
    };
    (1, mark)
}

fn ends_abbreviation(text: &str) -> bool {
    matches!(text.as_bytes(), [.., b'e', b'.', b'g'] | [.., b'i', b'.', b'e'] | [.., b' ', b'v', b's'])
}

fn starts_flag(text: &str, index: usize) -> bool {
    let name = index + 1 + usize::from(at(text, index + 1) == b'-');
    let previous = before(text, index);
    at(text, name).is_ascii_alphabetic()
        && !previous.is_ascii_alphanumeric()
        && !matches!(previous, b'_' | b'-' | b')' | b'>')
}
