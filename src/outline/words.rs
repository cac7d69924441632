//! The words of a heading.

use crate::text::scan::{at, before, is_foreign_letter};

pub(super) struct HeadingWords<'a>(&'a str);

/// The words of `text`, less punctuation, emoji and their shortcodes.
pub(super) fn words(text: &str) -> HeadingWords<'_> {
    HeadingWords(text)
}

impl<'a> Iterator for HeadingWords<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        loop {
            let text = self.0;
            let mut start = 0;
            while start < text.len() && letter_length(text, start) == 0 {
                start += 1;
            }
            let may_be_shortcode = before(text, start) == b':';
            let mut end = start;
            while let length @ 1.. =
                letter_length(text, end).max(usize::from(may_be_shortcode && at(text, end) == b'_'))
            {
                end += length;
            }
            let (front, rest) = text.split_at(end);
            self.0 = rest;
            if !may_be_shortcode || at(text, end) != b':' || at(text, start).is_ascii_uppercase() {
                return (start < end).then(|| &front[start..]);
            }
        }
    }
}

/// The bytes of the letter or digit that starts at `index`; 0 if none does.
fn letter_length(text: &str, index: usize) -> usize {
    match at(text, index) {
        0xc0.. => {
            text[index..].chars().next().filter(|&letter| is_foreign_letter(letter)).map_or(0, char::len_utf8)
        }
        byte => usize::from(byte.is_ascii_alphanumeric()),
    }
}
