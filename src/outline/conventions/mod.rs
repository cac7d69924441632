//! The ways in which a heading names a release. Each heading is put to every recogniser in turn, since long
//! changelogs change convention midway.

pub(super) mod dated;
mod debian;
mod range;
mod unreleased;
mod versioned;

use alloc::{string::String, vec::Vec};

use super::date::{Written, find_date};
use crate::house_style::HouseStyle;
use crate::text::scan::{at, before, has_digit};
use crate::text::words::is_foreign_letter;
use crate::version::find::without_v;

/// A recogniser gets a heading's plain text. The first that answers wins.
const CONVENTIONS: &[fn(&str) -> Option<ReleaseHeading>] =
    &[debian::recognise, range::recognise, versioned::recognise, unreleased::recognise, dated::recognise];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Certainty {
    /// It is a release wherever it stands.
    #[default]
    Sure,
    /// It might be a topic that names a version ("Python 3.12"), so its place decides.
    Plausible,
    /// It is a release only above all others ("main").
    IfFirst,
}

#[derive(Default)]
pub(super) struct ReleaseHeading {
    pub(super) version: Option<String>,
    pub(super) other_versions: Vec<String>,
    pub(super) package: Option<String>,
    pub(super) date: Option<Written>,
    pub(super) yanked: bool,
    pub(super) certainty: Certainty,
    /// Words such as "Version" or "Release Notes" stand beside the version.
    pub(super) announced: bool,
    /// How many words of free text it has: a code name, or a whole note.
    pub(super) remark_words: usize,
    /// It reads like a sentence, so only heading syntax makes it a heading.
    pub(super) needs_markup: bool,
    /// It is a bare line, and a list follows.
    pub(super) heads_list: bool,
}

pub(super) fn recognise(heading: &str, house_style: &HouseStyle) -> Option<ReleaseHeading> {
    if let Some(found) = house_style.release(heading) {
        return Some(ReleaseHeading {
            version: Some(without_v(found.version).into()),
            package: found.package.map(String::from),
            date: find_date(found.date.unwrap_or(heading)).map(|date| date.written),
            announced: true,
            ..ReleaseHeading::default()
        });
    }
    if has_digit(heading) {
        CONVENTIONS.iter().find_map(|recognise| recognise(heading))
    } else {
        unreleased::recognise(heading)
    }
}

/// The words of `text`, less punctuation, emoji and their shortcodes.
pub(super) fn words(text: &str) -> Words<'_> {
    Words(text)
}

pub(super) struct Words<'a>(&'a str);

impl<'a> Iterator for Words<'a> {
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
#[inline(always)]
fn letter_length(text: &str, index: usize) -> usize {
    match at(text, index) {
        0xc0.. => {
            text[index..].chars().next().filter(|&letter| is_foreign_letter(letter)).map_or(0, char::len_utf8)
        }
        byte => usize::from(byte.is_ascii_alphanumeric()),
    }
}
