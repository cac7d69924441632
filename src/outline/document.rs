//! What the caller and the file's title say of the whole text.

use alloc::string::String;

use super::conventions::guide::names_guide;
use super::conventions::{Certainty, ReleaseHeading};
use super::draft::Form;
use super::meaning::Meaning;
use super::release::{OpenRelease, Setting};
use super::sections::Sections;
use super::words::words;
use crate::text::scan::{at, digits, has_digit};
use crate::version::find::without_v;
use crate::version::order::split_tag;
use crate::vocabulary::releases::{PLATFORMS, RELEASE_WORDS, TITLE_WORDS};

#[derive(Default)]
pub(super) struct Document<'a> {
    /// The version that the caller gave the text.
    pub(super) version: Option<&'a str>,
    /// The title calls it a guide to upgrading.
    pub(super) is_guide: bool,
    /// The package that the last title names.
    pub(super) package: Option<String>,
    /// The last title, if it is "Breaking changes" or the like.
    pub(super) breaking: Option<String>,
}

impl<'a> Document<'a> {
    /// Reads the file's first heading, or a later one that stands above its releases.
    pub(super) fn read_title(&mut self, title: &str, meaning: Meaning, is_first: bool) {
        let is_common = |word| {
            RELEASE_WORDS.lookup(word).is_some() || TITLE_WORDS.lookup(word).is_some() || has_digit(word)
        };
        let tokens = title.split(' ').map(|token| token.trim_matches([':', ',', '\'', '"']));
        let mut names = tokens.filter(|token| !words(token).all(is_common) && digits(without_v(token)) == 0);
        let name = names.next().filter(|_| names.next().is_none() && !meaning.is_category);
        // Midway, a lone "Archive" is no name.
        let name =
            name.filter(|name| is_first || name.len() < title.len() || !at(name, 0).is_ascii_uppercase());
        if let Some(name) = name.filter(|name| name.is_ascii()) {
            self.package = Some(name.into());
        }
        self.is_guide |= is_first && names_guide(title);
        self.breaking = meaning.breaking.then(|| title.into());
    }

    /// The caller's version, if `heading` names it in full or in part.
    pub(super) fn given_version(&self, heading: &ReleaseHeading) -> Option<&'a str> {
        let given = split_tag(self.version?).1;
        let rest = given.strip_prefix(heading.version.as_deref()?)?;
        (digits(rest) == 0).then_some(given)
    }

    /// Whether `heading` may be a release of this text at all. In a guide or in one release's notes, most
    /// versions are those of other things.
    pub(super) fn admits(
        &self,
        heading: &ReleaseHeading,
        setting: Setting,
        open: &OpenRelease,
        sections: &Sections,
    ) -> bool {
        let level = if let Setting::Marked { level } = setting { level } else { u8::MAX };
        let is_given = self.given_version(heading).is_some();
        let is_at_top = open.is_preface() && sections.is_empty();
        let is_in_guide = self.is_guide || open.is_guide();
        let is_nested =
            sections.any(|rank, meaning| rank < level && (meaning.is_category || !open.is_empty()));
        let is_same_package = heading.package.is_some() && heading.package == open.draft.release.package;
        let is_in_tag = self.version.is_some_and(|given| {
            open.setting.is_none() || open.draft.release.version.as_deref() == Some(split_tag(given).1)
        });
        let is_unversioned = self.version.is_none();
        // "Upgrading to 2.0" is about this project, where "Upgrading to Toolkit 2.0" may not be.
        let is_own = is_given || heading.free_words <= open.free_words;
        match heading.certainty {
            Certainty::Guide if is_at_top => {
                let is_title = level == 1 || self.is_guide;
                is_given || is_own && is_title || is_unversioned && (is_own || is_title)
            }
            Certainty::Guide => match open.setting {
                Some(_) => is_in_guide && is_own && open.level().is_some_and(|own| level <= own),
                None if self.is_guide => !is_nested && (is_own || is_unversioned),
                None => {
                    is_own
                        && is_unversioned
                        && open.draft.notes.iter().rev().take(8).all(|note| note.form != Form::Item)
                }
            },
            // The notes of one tag may have a heading for each package or day that they cover.
            _ if is_in_tag
                && !is_given
                && !is_same_package
                && (heading.package.is_some() || heading.version.is_none()) =>
            {
                is_at_top && heading.package_recurs && !self.names_platform(heading)
            }
            _ if heading.date.is_some() || is_same_package => true,
            Certainty::Sure => !is_in_guide || !is_nested && (level < u8::MAX || open.level().is_none()),
            Certainty::Plausible if is_given => true,
            Certainty::Plausible if self.names_platform(heading) && !heading.announced => {
                is_at_top && !is_in_guide && (heading.package_recurs || is_unversioned)
            }
            Certainty::Plausible if is_in_guide => {
                !is_nested
                    && !open.is_guide()
                    && (heading.package_recurs || heading.package.is_none() && heading.free_words == 0)
            }
            Certainty::Plausible => {
                is_unversioned
                    || heading.package_recurs
                    || open.setting.is_some() && heading.package.is_none()
            }
            Certainty::IfFirst => true,
        }
    }

    fn names_platform(&self, heading: &ReleaseHeading) -> bool {
        heading.package.as_deref().is_some_and(|name| {
            PLATFORMS.lookup(name).is_some()
                && !self.package.as_deref().is_some_and(|own| own.eq_ignore_ascii_case(name))
        })
    }
}
