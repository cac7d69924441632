//! Says what the changes mean for the user: their places, what they require, and how far they were checked.

use alloc::{collections::BTreeSet, format, vec::Vec};

use super::guides::fold_guides;
use super::types::{Origin, Upgrade, UpgradeEntry, UpgradeOptions};
use super::warnings::Warnings;
use crate::groups::groups_of;
use crate::types::{Checked, Entry, Kind, SourceFile};
use crate::usage::{Found, MAX_PLACES, Package, Query, QueryReader, search};

/// Fills in `places`, `requirements` and `checked`. The entries are oldest first. `earlier` are the notes from
/// before the range, each with its source.
pub(super) fn check<'a>(
    result: &mut Upgrade,
    texts: &[&str],
    earlier: impl Iterator<Item = (usize, &'a Entry)>,
    options: &UpgradeOptions<'_>,
    warnings: &mut Warnings,
) {
    let package = match options.dependency {
        "" => Package::new(repository_name(&result.entries), false),
        name => Package::new(name, true),
    };
    let mut reader = QueryReader::new(&package);
    let read = |change: &UpgradeEntry| {
        // The copies of a change may be worded differently, and only one of them may name what changed.
        let (mut query, mut seen) = (Query::default(), BTreeSet::new());
        for Origin { source, span } in &change.copies {
            if seen.insert(&texts[*source][span.range()]) {
                let (note, version) = (&change.entry.classification, change.version.as_deref());
                query.absorb(reader.read(texts[*source], *span, note, version));
            }
        }
        query
    };
    let mut queries: Vec<_> = result.entries.iter().map(read).collect();
    result.requirements = core::mem::take(&mut reader.requirements);
    // What was deprecated before the range most likely goes at the first chance.
    if let Some(sweeping) = queries.iter_mut().find(|query| query.is_sweeping) {
        for (source, entry) in earlier.filter(|(_, entry)| entry.classification.kind == Kind::Deprecation) {
            sweeping.inherit(reader.read(texts[source], entry.span, &entry.classification, None));
        }
    }
    if texts.len() > 1 {
        fold_guides(&mut result.entries, &mut queries);
    }

    let text =
        Some(SourceFile { path: "", text: options.uses }).filter(|file| !file.text.trim_ascii().is_empty());
    let files: Vec<_> = options.files.iter().copied().chain(text).collect();
    if files.is_empty() {
        return;
    }
    let Found { places, plain_files, is_partial } = search(&queries, &files, &package);
    if is_partial {
        let message = "So many notes share a name that some were not checked against every line. \
                       Give a shorter range or fewer files.";
        warnings.add("many-notes", message);
    }
    if places.iter().any(|places| places.len() == MAX_PLACES) {
        warnings.add("many-places", format!("Only the first {MAX_PLACES} lines are listed for each change."));
    }
    result.entries.iter_mut().zip(places).for_each(|(change, places)| change.places = places);
    let unchecked = result
        .entries
        .iter()
        .zip(&queries)
        .filter(|(change, query)| change.entry.classification.breaking.is_some() && query.is_empty());
    result.checked = Some(Checked { files: files.len(), plain_files, unchecked_notes: unchecked.count() });
}

/// The repository that most of the notes' references lead to, which is often named after the package.
fn repository_name(entries: &[UpgradeEntry]) -> &str {
    let urls =
        entries.iter().flat_map(|change| &change.entry.refs).filter_map(|reference| reference.url.as_deref());
    // `https://host/owner/name/…`
    let names: Vec<_> = urls.filter_map(|url| url.split('/').nth(4)).collect();
    groups_of(&names).iter().max_by_key(|group| group.len()).map_or("", |group| names[group[0]])
}
