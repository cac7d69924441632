//! Mentions to the references and authors of an entry.

use alloc::{string::String, vec::Vec};

use super::mentions::{Mention, Target};
use crate::advisory_id::advisory_url;
use crate::text::scan::find_byte;
use crate::types::{Ref, RefType};

/// A repeat is looked for among this many references before it, which keeps a long list linear.
const REPEAT_WINDOW: usize = 32;

pub(super) fn collect_refs(mentions: &mut Vec<Mention>, repository: Option<&str>) -> (Vec<Ref>, Vec<String>) {
    let handles = mentions.iter().filter(|mention| mention.target == Target::Handle).count();
    let (mut refs, mut authors) =
        (Vec::<Ref>::with_capacity(mentions.len() - handles), Vec::with_capacity(handles));
    for Mention { target, mut id, url, own, credited, .. } in mentions.drain(..) {
        let ref_type = match target {
            Target::Ref(ref_type) => ref_type,
            Target::Number | Target::ForeignNumber if own => RefType::Pull,
            Target::Number | Target::ForeignNumber => RefType::Issue,
            Target::Handle
                if credited && !authors.iter().rev().take(REPEAT_WINDOW).any(|known| *known == id) =>
            {
                authors.push(id);
                continue;
            }
            Target::Handle | Target::Label => continue,
        };
        if ref_type == RefType::Cve || ref_type == RefType::Other && advisory_url(&id).is_some() {
            id.make_ascii_uppercase();
        }
        let is_numbered = |ref_type| matches!(ref_type, RefType::Pull | RefType::Issue);
        let is_repeat = |known: &&mut Ref| {
            known.id == id
                && (known.ref_type == ref_type || is_numbered(known.ref_type) && is_numbered(ref_type))
        };
        match refs.iter_mut().rev().take(REPEAT_WINDOW).find(is_repeat) {
            Some(known) if own && !known.own => {
                *known = Ref { ref_type, url: url.or(known.url.take()), id, own }
            }
            Some(_) => {}
            None => {
                refs.push(Ref { url: url.or_else(|| address(ref_type, &id, repository)), ref_type, id, own })
            }
        }
    }
    (refs, authors)
}

/// The address of a reference that the text does not link.
fn address(ref_type: RefType, id: &str, repository: Option<&str>) -> Option<String> {
    let is_gitlab = repository.is_some_and(|repository| repository.contains("gitlab"));
    let collection = match ref_type {
        RefType::Cve | RefType::Ghsa | RefType::Other => return advisory_url(id),
        RefType::Kep => return Some(["https://kep.k8s.io/", id].concat()),
        RefType::Pull if is_gitlab => "/-/merge_requests/",
        RefType::Pull => "/pull/",
        RefType::Issue => "/issues/",
        RefType::Commit => "/commit/",
    };
    let Some((foreign, number)) = id.split_once('#') else {
        return Some([repository?, collection, id].concat());
    };
    let host = repository
        .and_then(|url| url.get(..8 + find_byte(url.get(8..)?, b'/')?))
        .unwrap_or("https://github.com");
    Some([host, "/", foreign, collection, number].concat())
}
