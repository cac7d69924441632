//! Reads the results' `&'static str` fields back in. Known names cost nothing; one from a later release is
//! kept for the life of the program.

use alloc::string::String;

use serde::{Deserialize, Deserializer};

/// Diagnostics' codes, checksums' algorithms and CVSS ratings.
const KNOWN: &str = "ambiguous-date approximate-version binary-text breaking-in-compatible-release \
    date-order duplicate-version empty-release invalid-date later-backports many-notes many-places \
    misplaced-release mistyped-version no-final-release no-notes several-packages too-many-links \
    unclosed-html unclosed-fence undefined-link unknown-version unread-breaking unread-release \
    unrelated-sources unreleased-notes unversioned-notes version-gap version-order yanked-release md5 sha1 \
    sha256 sha512 low medium high critical";

fn keep(name: String) -> &'static str {
    KNOWN.split(' ').find(|known| *known == name).unwrap_or_else(|| name.leak())
}

pub(super) fn name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<&'static str, D::Error> {
    String::deserialize(deserializer).map(keep)
}

pub(super) fn optional_name<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<&'static str>, D::Error> {
    Ok(Option::deserialize(deserializer)?.map(keep))
}
