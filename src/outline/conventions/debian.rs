//! `widget (1:2.0-1) unstable; urgency=medium`. The date is in the signature that ends the release.

use super::ReleaseHeading;
use crate::text::scan::{contains, digits, find, find_word, split_at_byte};

pub(super) fn recognise(heading: &str) -> Option<ReleaseHeading> {
    let (package, rest) = heading.split_at(find(heading, " (")?);
    let (version, rest) = split_at_byte(&rest[2..], b')')?;
    let is_debian = !contains(package, " ") && digits(version) > 0 && find_word(rest, "urgency=").is_some();
    is_debian.then(|| ReleaseHeading {
        version: Some(version.into()),
        package: Some(package.into()),
        announced: true,
        ..ReleaseHeading::default()
    })
}
