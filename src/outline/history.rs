//! What takes the whole list of releases to settle.

use alloc::{format, vec::Vec};

use super::date::{DateOrder, Written};
use super::draft::Draft;
use super::release::OpenRelease;
use crate::diagnostics::Diagnostics;
use crate::types::Release;

/// Settles what needs the whole file: ambiguous dates and repeated versions.
pub(super) fn settle(releases: Vec<OpenRelease>, diagnostics: &mut Diagnostics) -> Vec<Draft> {
    let mut order = DateOrder::default();
    releases.iter().filter_map(|open| open.date).for_each(|written| order.learn(written));
    let mut drafts = Vec::with_capacity(releases.len());
    for OpenRelease { mut draft, date, .. } in releases {
        let place = draft.release.heading;
        match date.map(|written| order.settle(written)) {
            Some(Written::Day(day)) => draft.release.date = Some(day),
            Some(Written::Numbers { first, second, year }) => {
                let message = || {
                    format!(
                        "In {first:02}/{second:02}/{year} either number could be the month, and no other date in the file settles it. Write it as YYYY-MM-DD."
                    )
                };
                diagnostics.report("ambiguous-date", place, &message);
            }
            Some(Written::Impossible) => diagnostics
                .report("invalid-date", place, &|| "This release's date is not in the calendar.".into()),
            Some(Written::Partial) | None => {}
        }
        drafts.push(draft);
    }
    report_duplicates(&drafts, diagnostics);
    drafts
}

pub(super) fn report_duplicate(release: &Release, diagnostics: &mut Diagnostics) {
    let version = release.version.as_deref().unwrap_or_default();
    diagnostics.report("duplicate-version", release.heading, &|| {
        format!("Version {version} has more than one heading.")
    });
}

fn report_duplicates(drafts: &[Draft], diagnostics: &mut Diagnostics) {
    let mut seen = alloc::collections::BTreeSet::new();
    for Draft { release, .. } in drafts {
        if release.version.is_some() && !seen.insert((&release.version, &release.package)) {
            report_duplicate(release, diagnostics);
        }
    }
}
