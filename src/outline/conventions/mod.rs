//! The ways in which a heading names a release. Each heading is put to every recogniser in turn, since long
//! changelogs change convention midway.

pub(super) mod dated;
mod debian;
mod range;
mod unreleased;
mod versioned;

use alloc::{string::String, vec::Vec};

use super::date::{Written, find_date};
use super::version::without_v;
use crate::house_style::HouseStyle;
use crate::text::scan::{at, before, has_digit};
use crate::text::words::is_foreign_letter;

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

    #[inline(never)]
    fn next(&mut self) -> Option<&'a str> {
        let (text, mut start) = (self.0, None);
        for (index, character) in text.char_indices().chain([(text.len(), ' ')]) {
            if character.is_ascii_alphanumeric()
                || is_foreign_letter(character)
                || character == '_' && start.is_some_and(|start| before(text, start) == b':')
            {
                start = start.or(Some(index));
            } else if let Some(start) = start.take().filter(|&start| {
                before(text, start) != b':' || character != ':' || at(text, start).is_ascii_uppercase()
            }) {
                self.0 = &text[index..];
                return Some(&text[start..index]);
            }
        }
        None
    }
}
