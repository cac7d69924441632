//! `widget (1:2.0-1) unstable; urgency=medium`. The date is in the signature that ends the release.

use super::heading::ReleaseHeading;
use crate::text::scan::{digits, has_word};

pub(super) fn recognise(heading: &str) -> Option<ReleaseHeading> {
    let (package, rest) = heading.split_at(heading.find(" (")?);
    let (version, rest) = rest[2..].split_once(')')?;
    let is_debian = !package.contains(' ')
        && digits(version) > 0
        && ["urgency=", "priority="].iter().any(|field| has_word(rest, field));
    is_debian.then(|| ReleaseHeading {
        version: Some(version.into()),
        package: Some(package.into()),
        announced: true,
        ..ReleaseHeading::default()
    })
}
