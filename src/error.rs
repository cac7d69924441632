use alloc::string::String;
use core::fmt;

/// The largest text that is read, in bytes of UTF-8: 32 MiB.
pub const MAX_INPUT_BYTES: usize = 32 << 20;

/// The most of the user's own files that an upgrade searches, in bytes of UTF-8: 512 MiB.
pub const MAX_FILES_BYTES: usize = 512 << 20;

/// The most notes and releases in one text. A note of four bytes gives a result of several
/// hundred, so bytes alone do not bound memory.
pub(crate) const MAX_NOTES: usize = 2_000_000;

/// Why a call was refused. Odd text is never an error; it gives [`Diagnostic`](crate::Diagnostic)s.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The text is longer than [`MAX_INPUT_BYTES`].
    TooLarge,
    /// The user's files together are longer than [`MAX_FILES_BYTES`].
    FilesTooLarge,
    /// The text has more than two million notes and releases.
    TooManyNotes,
    /// An option has a value that cannot be used.
    #[non_exhaustive]
    InvalidOption {
        /// The option's name, as the npm package spells it.
        option: &'static str,
        /// What is wrong with it.
        cause: String,
    },
}

impl Error {
    /// A kebab-case name that stays the same in later releases, as the message may not.
    pub fn code(&self) -> &'static str {
        match self {
            Self::TooLarge | Self::FilesTooLarge => "too-large",
            Self::TooManyNotes => "too-many-notes",
            Self::InvalidOption { .. } => "invalid-option",
        }
    }

    pub(crate) fn invalid(option: &'static str, cause: impl Into<String>) -> Self {
        Self::InvalidOption { option, cause: cause.into() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => f.write_str("the text is over the limit of 32 MiB"),
            Self::FilesTooLarge => f.write_str("the files to search are over the limit of 512 MiB together"),
            Self::TooManyNotes => f.write_str("the text is over the limit of 2,000,000 notes and releases"),
            Self::InvalidOption { option, cause } => write!(f, "option \"{option}\": {cause}"),
        }
    }
}

impl core::error::Error for Error {}
