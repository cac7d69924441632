//! The ways in which a heading names a release. Each heading is put to every recogniser in turn, since long
//! changelogs change convention midway.

pub(super) mod dated;
mod debian;
pub(super) mod guide;
mod heading;
mod range;
mod tag;
mod unreleased;
mod versioned;

use alloc::string::String;

use super::date::find_date;
use crate::house_style::HouseStyle;
use crate::text::scan::has_digit;
use crate::version::find::without_v;
pub(super) use heading::{Certainty, ReleaseHeading};

/// A recogniser gets a heading's plain text. The first that answers wins.
const CONVENTIONS: &[fn(&str) -> Option<ReleaseHeading>] = &[
    debian::recognise,
    guide::recognise,
    range::recognise,
    tag::recognise,
    versioned::recognise,
    unreleased::recognise,
    dated::recognise,
];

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
