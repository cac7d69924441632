use alloc::string::String;

use crate::error::Error;
use crate::house_style::HouseStyle;
use crate::text::scan::is_http;
#[cfg(feature = "patterns")]
use {crate::house_style::SectionRule, crate::types::Kind, alloc::format, regex_lite::Regex};

/// Settings for [`parse_with`](crate::parse_with). None is needed for the usual formats.
///
/// ```
/// let options = changelens::Options::new().version("v2.1.0")?.repository("acme/widget")?;
/// let changelog = changelens::parse_with("- Fix the dial (#7)", &options)?;
/// let release = &changelog.releases[0];
/// assert_eq!(release.version.as_deref(), Some("2.1.0"));
/// assert_eq!(release.entries[0].refs[0].url.as_deref(), Some("https://github.com/acme/widget/pull/7"));
/// # Ok::<(), changelens::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub(crate) version: Option<String>,
    /// An http(s) URL with no slash at its end.
    pub(crate) repository: Option<String>,
    pub(crate) house_style: HouseStyle,
}

/// An option is copied into each link that it makes, so its length bounds the result's.
pub(crate) const MAX_OPTION_BYTES: usize = 300;

impl Options {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// The version of notes that have no release heading, such as a GitHub release's body.
    ///
    /// # Errors
    /// If it is blank or longer than 300 bytes.
    pub fn version(mut self, version: &str) -> Result<Self, Error> {
        let version = crate::version::find::without_v(version);
        if version.is_empty() || version.len() > MAX_OPTION_BYTES {
            return Err(Error::invalid("version", "expected a version such as 1.2.0"));
        }
        self.version = Some(version.into());
        Ok(self)
    }

    /// `owner/name` on GitHub, or a repository's http(s) URL, to give a bare `#123` its address.
    ///
    /// # Errors
    /// If it is neither, or longer than 300 bytes.
    pub fn repository(mut self, repository: &str) -> Result<Self, Error> {
        let repository = repository.trim_ascii().trim_end_matches('/');
        let repository = repository.strip_prefix("git+").unwrap_or(repository);
        let repository = repository.strip_suffix(".git").unwrap_or(repository);
        let is_name = |part: &str| {
            !part.is_empty()
                && part.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte))
        };
        let host = match repository.split_once('/') {
            _ if repository.len() > MAX_OPTION_BYTES => None,
            _ if is_http(repository) && !repository.contains(' ') => Some(""),
            Some((owner, name)) if is_name(owner) && is_name(name) => Some("https://github.com/"),
            _ => None,
        };
        let host =
            host.ok_or_else(|| Error::invalid("repository", "expected owner/name or an http(s) URL"))?;
        self.repository = Some([host, repository].concat());
        Ok(self)
    }
}

/// House styles, in the syntax of [`regex_lite`]. Needs the `patterns` feature.
#[cfg(feature = "patterns")]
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
        self.house_style.refs.push((compile("refPatterns", pattern)?, url.into()));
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

#[cfg(feature = "patterns")]
fn compile(option: &'static str, pattern: &str) -> Result<Regex, Error> {
    Regex::new(pattern).map_err(|cause| Error::invalid(option, format!("bad pattern /{pattern}/: {cause}")))
}
