//! The caller's own patterns. Without any, no regular expression is compiled or run.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use crate::types::Kind;

#[cfg(feature = "patterns")]
use regex_lite::Regex;

/// Without the `patterns` feature there can be none, and the code that asks for them compiles away.
#[cfg(not(feature = "patterns"))]
#[derive(Clone, Debug)]
pub(crate) enum Regex {}

#[derive(Clone, Debug, Default)]
pub(crate) struct HouseStyle {
    pub(crate) release: Option<Regex>,
    pub(crate) refs: Vec<(Regex, String)>,
    pub(crate) sections: Vec<(Regex, SectionRule)>,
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
