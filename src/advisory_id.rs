//! The ids of security advisories, for headings, references and the security flag alike.

use alloc::{format, string::String};

use crate::text::scan::{at, digits, strip_word};
use crate::types::RefType;

/// The databases whose ids are `NAME-YEAR-NUMBER`. All but the first are mirrored by osv.dev.
const DATABASES: [&str; 8] = ["CVE-", "RUSTSEC-", "PYSEC-", "GO-", "OSV-", "HSEC-", "PSF-", "RSEC-"];
const GHSA_LENGTH: usize = "GHSA-aaaa-bbbb-cccc".len();

/// The advisory id that `text` starts with, in any letter case, and its type of reference.
pub(crate) fn scan_advisory_id(text: &str) -> Option<(RefType, &str)> {
    if strip_word(text, "GHSA-").is_some() {
        let is_in_place = |(index, byte): (usize, u8)| {
            if index % 5 == 4 { byte == b'-' } else { byte.is_ascii_alphanumeric() }
        };
        return text
            .get(..GHSA_LENGTH)
            .filter(|id| id.bytes().enumerate().all(is_in_place))
            .map(|id| (RefType::Ghsa, id));
    }
    let (index, rest) =
        DATABASES.iter().enumerate().find_map(|(index, name)| Some((index, strip_word(text, name)?)))?;
    let number = rest.get(5..).filter(|_| digits(rest) == 4 && at(rest, 4) == b'-')?;
    let id = &text[..text.len() - number.len() + digits(number)];
    (digits(number) > 0).then_some((if index == 0 { RefType::Cve } else { RefType::Other }, id))
}

/// Where the advisory of this id is published, if it is an advisory's id.
pub(crate) fn advisory_url(id: &str) -> Option<String> {
    Some(match scan_advisory_id(id)?.0 {
        RefType::Cve => format!("https://www.cve.org/CVERecord?id={id}"),
        RefType::Ghsa => format!("https://github.com/advisories/{id}"),
        _ => format!("https://osv.dev/vulnerability/{id}"),
    })
}
