//! The words that changelogs use, apart from the code that reads them.

pub(crate) mod calendar;
pub(crate) mod markers;
pub(crate) mod prose;
pub(crate) mod releases;
pub(crate) mod sections;
