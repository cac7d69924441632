//! Finds the lines of the user's own files that each note affects:
//! note → wanted names (`query`); file → uses (`scan`); both → places (`search`).

mod family;
mod index;
mod matching;
mod package;
mod query;
mod scan;
mod search;
mod spelling;

pub(crate) use package::Package;
pub(crate) use query::{Query, QueryReader, SERIES_SUFFIXES};
pub(crate) use search::{Found, MAX_PLACES, search};
