use alloc::string::String;

use crate::error::Error;
use crate::house_style::HouseStyle;
use crate::text::scan::is_http;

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
