//! The caller's own patterns. Without any, no regular expression is compiled or run.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use crate::types::Kind;

#[cfg(feature = "patterns")]
use regex_lite::Regex;

/// Without the `patterns` feature there can be none, and the code that asks for them compiles away.
#[cfg(not(feature = "patterns"))]
#[derive(Clone, Debug)]
enum Regex {}

#[derive(Clone, Debug, Default)]
pub(crate) struct HouseStyle {
    release: Option<Regex>,
    refs: Vec<(Regex, String)>,
    sections: Vec<(Regex, SectionRule)>,
}

#[derive(Clone, Debug, Copy)]
pub(crate) struct SectionRule {
    pub(crate) kind: Option<Kind>,
    pub(crate) breaking: bool,
}

/// What a release pattern captured.
pub(crate) struct ReleaseMatch<'a> {
    pub(crate) version: &'a str,
    pub(crate) date: Option<&'a str>,
    pub(crate) package: Option<&'a str>,
}

impl HouseStyle {
    pub(crate) fn has_refs(&self) -> bool {
        !self.refs.is_empty()
    }

    pub(crate) fn has_titles(&self) -> bool {
        self.release.is_some() || !self.sections.is_empty()
    }
}

#[cfg(not(feature = "patterns"))]
impl HouseStyle {
    pub(crate) fn release<'a>(&self, _: &'a str) -> Option<ReleaseMatch<'a>> {
        self.release.as_ref().map(|never| match *never {})
    }

    pub(crate) fn section(&self, _: &str) -> Option<SectionRule> {
        self.sections.first().map(|(never, _)| match *never {})
    }

    pub(crate) fn refs(&self, _: &str) -> Vec<(Range<usize>, String)> {
        self.refs.iter().map(|(never, _)| match *never {}).collect()
    }
}

#[cfg(feature = "patterns")]
mod with_patterns {
    use alloc::{format, string::ToString};

    use super::*;
    use crate::error::Error;
    use crate::options::{MAX_OPTION_BYTES, Options};
    use crate::text::scan::is_http;

    impl HouseStyle {
        pub(crate) fn release<'a>(&self, heading: &'a str) -> Option<ReleaseMatch<'a>> {
            let captures = self.release.as_ref()?.captures(heading)?;
            let named = |name| captures.name(name).map(|found| found.as_str());
            let version = captures.name("version").or_else(|| captures.get(1))?.as_str();
            (!version.is_empty()).then(|| ReleaseMatch {
                version,
                date: named("date"),
                package: named("package"),
            })
        }

        pub(crate) fn section(&self, title: &str) -> Option<SectionRule> {
            self.sections.iter().find(|(pattern, _)| pattern.is_match(title)).map(|&(_, rule)| rule)
        }

        /// Each match in `text`, with its URL.
        pub(crate) fn refs(&self, text: &str) -> Vec<(Range<usize>, String)> {
            let mut found = Vec::new();
            for (pattern, template) in &self.refs {
                for captures in pattern.captures_iter(text) {
                    let Some(whole) = captures.get(0).filter(|whole| !whole.is_empty()) else { continue };
                    let mut url = String::new();
                    captures.expand(template, &mut url);
                    found.push((whole.range(), url.split(' ').collect::<Vec<_>>().join("%20")));
                }
            }
            found
        }
    }

    fn compile(option: &'static str, pattern: &str) -> Result<Regex, Error> {
        Regex::new(pattern)
            .map_err(|cause| Error::invalid(option, format!("bad pattern /{pattern}/: {cause}")))
    }

    /// House styles, in the syntax of [`regex_lite`]. Needs the `patterns` feature.
    impl Options {
        /// Recognises more release headings. It is tried first, on each heading's plain text and on each
        /// line that stands alone. The group `version`, or else the first group, is the version; the groups
        /// `date` and `package` are optional.
        ///
        /// # Errors
        /// If the pattern is not valid or has no group.
        pub fn release_pattern(mut self, pattern: &str) -> Result<Self, Error> {
            let pattern = compile("releasePattern", pattern)?;
            if pattern.captures_len() < 2 {
                return Err(Error::invalid("releasePattern", "the pattern needs a group around the version"));
            }
            self.house_style.release = Some(pattern);
            Ok(self)
        }

        /// Recognises one more sort of reference. In `url`, `$0` is the match and `$1` or `${name}` a group.
        ///
        /// # Errors
        /// If the pattern is not valid, or `url` is not an http(s) URL of at most 300 bytes.
        pub fn ref_pattern(mut self, pattern: &str, url: &str) -> Result<Self, Error> {
            if !is_http(url) || url.len() > MAX_OPTION_BYTES {
                return Err(Error::invalid("refPatterns", "url must be an http(s) URL of at most 300 bytes"));
            }
            self.house_style.refs.push((compile("refPatterns", pattern)?, url.to_string()));
            Ok(self)
        }

        /// Gives a kind, or a breaking mark, to the sections whose whole name matches, in any letter case.
        ///
        /// # Errors
        /// If the pattern is not valid.
        pub fn section_pattern(
            mut self,
            pattern: &str,
            kind: Option<Kind>,
            breaking: bool,
        ) -> Result<Self, Error> {
            compile("sectionPatterns", pattern)?;
            let whole = compile("sectionPatterns", &format!("(?i)^(?:{pattern})$"))?;
            self.house_style.sections.push((whole, SectionRule { kind, breaking }));
            Ok(self)
        }
    }
}
