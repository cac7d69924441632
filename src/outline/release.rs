//! The release that is being read, and which headings start the next.

use alloc::string::String;

use super::conventions::{Certainty, ReleaseHeading};
use super::date::Written;
use super::draft::{Draft, Form};
use super::sections::Sections;
use crate::text::scan::{has_digit, is_number};
use crate::types::{Release, Span};
use crate::version::find::is_prerelease;
use crate::version::order::compare_versions;

/// How a release's heading is set.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    Marked { level: u8 },
    Line { indent: usize },
    Bullet,
}

/// The default holds the notes that stand under no release heading.
#[derive(Default)]
pub(super) struct OpenRelease {
    pub(super) draft: Draft,
    /// None for notes that stand under no release heading.
    pub(super) setting: Option<Setting>,
    pub(super) date: Option<Written>,
    pub(super) free_words: usize,
    /// The package that the file's title names.
    pub(super) titled_package: Option<String>,
    /// A heading such as "Upgrade notice" at the release's own level, and how many notes stand before it.
    pub(super) notice: Option<(Span, usize)>,
    announced: bool,
    certainty: Certainty,
}

impl OpenRelease {
    pub(super) fn new(
        heading: ReleaseHeading,
        setting: Setting,
        span: Span,
        title: String,
        url: Option<String>,
    ) -> Self {
        let release = Release {
            prerelease: heading.version.as_deref().is_some_and(is_prerelease),
            version: heading.version,
            other_versions: heading.other_versions,
            package: heading.package,
            yanked: heading.yanked,
            title: Some(title),
            url,
            span,
            heading: Some(span),
            ..Release::default()
        };
        let ReleaseHeading { date, free_words, announced, certainty, .. } = heading;
        let draft = Draft { release, ..Draft::default() };
        Self { draft, setting: Some(setting), date, free_words, announced, certainty, ..Self::default() }
    }

    pub(super) fn is_empty(&self) -> bool {
        let release = &self.draft.release;
        self.draft.notes.is_empty() && release.dependencies.is_empty() && release.downloads.is_empty()
    }

    /// Neither a release's heading nor a note has been read.
    pub(super) fn is_preface(&self) -> bool {
        self.setting.is_none() && self.is_empty()
    }

    /// It has no notes, and no heading or one such as "v1 changelog" that only points to them.
    pub(super) fn is_blank(&self) -> bool {
        let is_series = self.certainty == Certainty::Plausible
            && self.draft.release.version.as_deref().is_some_and(is_number);
        self.is_empty() && (self.setting.is_none() || is_series)
    }

    pub(super) fn is_certain(&self) -> bool {
        self.setting.is_some() && self.certainty == Certainty::Sure
    }

    pub(super) fn is_guide(&self) -> bool {
        self.certainty == Certainty::Guide
    }

    /// The level of its heading, if that is marked as one.
    pub(super) fn level(&self) -> Option<u8> {
        if let Some(Setting::Marked { level }) = self.setting { Some(level) } else { None }
    }

    pub(super) fn has_only_intro(&self) -> bool {
        self.draft.notes.iter().all(|note| note.form == Form::Intro)
    }

    pub(super) fn extend_heading(&mut self, line: Span) {
        if let Some(heading) = &mut self.draft.release.heading {
            heading.end = line.end;
        }
    }

    /// Whether `heading`, right under this release's, is its date: `2024-03-14` or `2024-03-14 (Toolkit 15.0)`.
    pub(super) fn is_dated_by(&self, heading: &ReleaseHeading, level: u8) -> bool {
        let release = &self.draft.release;
        let is_other_product =
            release.package.is_some() && heading.package.is_some() && heading.package != release.package;
        self.level().is_some_and(|own| own < level)
            && self.date.is_none()
            && heading.date.is_some()
            && release.version.as_deref().is_some_and(has_digit)
            && (heading.version.is_none() || is_other_product && self.level() != Some(1))
    }

    /// Whether `heading` names this release again, in full or as `1.9` for `1.9.0`.
    pub(super) fn is_named_by(&self, heading: &ReleaseHeading) -> bool {
        let release = &self.draft.release;
        let (Some(own), Some(named)) = (&release.version, &heading.version) else { return false };
        let same_package =
            heading.package == release.package || heading.date.is_none() && release.package.is_none();
        same_package
            && own.strip_prefix(named.as_str()).is_some_and(|rest| {
                rest.is_empty()
                    || rest == ".0"
                        && (heading.announced || heading.package.is_some())
                        && heading.date.is_none()
            })
    }

    /// Whether `heading` starts the next release, as against a section of this one.
    pub(super) fn is_ended_by(
        &self,
        heading: &ReleaseHeading,
        setting: Setting,
        sections: &Sections,
    ) -> bool {
        let Some(own_setting) = self.setting else { return self.admits_first(heading, setting, sections) };
        // "Widget 2.0 Changelog" with nothing under it yet may be the title of the file.
        let may_be_title = self.is_empty() && self.certainty != Certainty::Sure;
        match heading.certainty {
            Certainty::IfFirst => return may_be_title,
            Certainty::Guide => return !self.is_named_by(heading),
            _ => {}
        }
        let release = &self.draft.release;
        let (is_dated, is_sure) = (heading.date.is_some(), heading.certainty == Certainty::Sure);
        let same_package = heading.package.is_some() && heading.package == release.package;
        let is_alike = heading.package == release.package
            && (heading.version.is_some() == release.version.is_some()
                || release.version.as_deref() == Some("Unreleased"));
        let is_repeat = self.is_named_by(heading);
        let is_bare = heading.free_words == 0;
        let versions = heading.version.as_deref().zip(release.version.as_deref());
        match (own_setting, setting) {
            _ if self.only_mentions_version(heading, setting) => false,
            (Setting::Marked { level: own }, Setting::Marked { level }) if level > own => {
                let is_buried = sections.any(|rank, _| rank > own && rank < level);
                let is_slip = is_bare
                    && is_alike
                    && dots(&heading.version) == 2
                    && self.comes_just_after(heading)
                    && versions.is_some_and(|(next, own)| {
                        !is_prerelease(next) && compare_versions(next, own).is_lt()
                    });
                let has_code_name =
                    level == own + 1 && is_alike && !heading.announced && heading.free_words == 1;
                !is_repeat
                    && (may_be_title
                        || same_package
                        || has_code_name
                        || is_sure && (is_dated || !is_buried || is_slip))
            }
            (Setting::Marked { .. }, Setting::Marked { .. }) => true,
            (Setting::Marked { .. }, Setting::Line { indent }) => {
                // Among marked headings, a bare line has to be unmistakable.
                let is_plain = is_bare && (heading.package.is_none() || same_package);
                // A footer may list the candidates that led up to this release.
                let is_candidate = versions.is_some_and(|(next, own)| {
                    next.starts_with(own) && is_prerelease(next) && !heading.heads_list
                });
                indent == 0
                    && !is_candidate
                    && (is_sure || same_package && heading.announced)
                    && !is_repeat
                    && (may_be_title
                        || is_plain
                            && (is_dated || heading.announced || heading.heads_list && sections.is_empty()))
            }
            (Setting::Line { .. }, Setting::Marked { .. }) => {
                may_be_title || !is_repeat && (is_sure || is_alike || heading.announced)
            }
            (Setting::Line { indent: own }, Setting::Line { indent }) => {
                let are_centred = own.max(indent) >= 8 && heading.announced && heading.free_words == 0;
                (indent <= own + 1 || are_centred)
                    && (is_sure
                        || is_alike
                        || is_bare
                            && heading.package_recurs
                            && (heading.heads_list || dots(&heading.version) > 1))
            }
            (Setting::Bullet, Setting::Marked { .. }) => is_sure,
            (Setting::Bullet, _) => {
                is_sure || heading.version.is_some() && is_bare && (heading.announced || heading.heads_list)
            }
            (_, Setting::Bullet) => may_be_title,
        }
    }

    /// Whether `heading` repeats this release's version, or has the number of some other thing.
    fn only_mentions_version(&self, heading: &ReleaseHeading, setting: Setting) -> bool {
        let release = &self.draft.release;
        let is_sure = heading.certainty == Certainty::Sure;
        // "1.2 Release Notes" under "1.2" is a subtitle, where a second "Version 1.2" is a duplicate.
        let is_titled_alike = release.version == heading.version
            && release.package == heading.package
            && self.announced == heading.announced;
        let is_subtitle = self.is_named_by(heading)
            && heading.date.is_none()
            && (heading.announced || !is_sure)
            && !is_titled_alike;
        // A comment in pasted code: `# v2.0.0 of the schema`.
        let is_comment = heading.is_sentence && self.is_certain() && Some(setting) != self.setting;
        // "Toolkit 7.1" among the project's own numbers.
        let is_other_product = self.level().is_some()
            && self.is_certain()
            && heading.package.is_some()
            && heading.package != release.package
            && !(is_sure || heading.announced || heading.package_recurs)
            && dots(&heading.version) < 2
            && !self.comes_just_after(heading);
        // A ticket's number with a date, among dotted versions.
        let is_ticket = matches!(setting, Setting::Line { .. })
            && dots(&release.version) > 0
            && !heading.announced
            && heading
                .version
                .as_deref()
                .is_some_and(|number| is_number(number) && (4..8).contains(&number.len()));
        is_subtitle || is_comment || is_other_product || is_ticket
    }

    /// Whether `heading` starts a file's first release. Under "Highlights", "Python 3.12" is a topic.
    fn admits_first(&self, heading: &ReleaseHeading, setting: Setting, sections: &Sections) -> bool {
        let is_nested = matches!(setting, Setting::Marked { level } if sections.any(|rank, meaning| rank < level && meaning.is_category));
        match heading.certainty {
            Certainty::Sure | Certainty::Guide => true,
            Certainty::Plausible => {
                !is_nested
                    && (!heading.is_sentence
                        || self.is_empty()
                        || heading.announced && heading.free_words > 1)
            }
            Certainty::IfFirst => {
                !is_nested
                    && self
                        .draft
                        .notes
                        .last()
                        .is_none_or(|note| note.form != Form::Item || note.section.path.is_empty())
            }
        }
    }

    /// Whether `heading`'s first number is this release's, or one less.
    fn comes_just_after(&self, heading: &ReleaseHeading) -> bool {
        let major = |version: &Option<String>| version.as_deref()?.split('.').next()?.parse::<u32>().ok();
        major(&self.draft.release.version)
            .zip(major(&heading.version))
            .is_none_or(|(own, next)| own.wrapping_sub(next) <= 1)
    }

    /// A heading such as "Widget 2.0 Changelog" that turns out to be the title of the releases under it.
    pub(super) fn is_title_of(&self, next: &Self) -> bool {
        let is_above = self.level().is_some_and(|own| next.level().is_none_or(|level| own < level));
        let versions = self.draft.release.version.as_deref().zip(next.draft.release.version.as_deref());
        let is_series = self.date.is_none()
            && versions
                .and_then(|(own, next)| next.strip_prefix(own))
                .is_some_and(|rest| rest.starts_with('.'));
        // A sentence on what the file is may follow its title.
        let is_bare = self.is_empty()
            || self.level() == Some(1)
                && self.announced
                && self.draft.notes.len() == 1
                && self.has_only_intro();
        let is_vague = self.certainty != Certainty::Sure || is_series;
        is_above && is_vague && is_bare || is_series && self.is_empty() && self.setting == next.setting
    }
}

fn dots(version: &Option<String>) -> usize {
    version.as_deref().map_or(0, |version| version.matches('.').count())
}
