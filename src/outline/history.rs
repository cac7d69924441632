//! What takes the whole list of releases to settle.

use alloc::{collections::BTreeSet, format, string::String, vec::Vec};
use core::mem::take;

use super::date::{DateOrder, Written};
use super::draft::Draft;
use super::release::OpenRelease;
use crate::diagnostics::Diagnostics;
use crate::text::scan::is_any;
use crate::types::{Release, Span};
use crate::version::order::compare_versions;
use crate::vocabulary::releases::{PLATFORMS, RELEASE_WORDS};

/// Settles packages and dates, and reports versions that are repeated or out of order.
pub(super) fn settle(mut releases: Vec<OpenRelease>, diagnostics: &mut Diagnostics) -> Vec<Draft> {
    join_parent_project(&mut releases);
    name_packages(&mut releases);
    split_off_notice(&mut releases);
    let is_guide = releases.iter().any(OpenRelease::is_guide);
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
    // A guide may come back to a version, and stand above the release that it is for.
    if !is_guide {
        report_duplicates(&drafts, diagnostics);
        report_order(&drafts, diagnostics);
    }
    drafts
}

pub(super) fn report_duplicate(release: &Release, diagnostics: &mut Diagnostics) {
    let version = release.version.as_deref().unwrap_or_default();
    diagnostics.report("duplicate-version", release.heading, &|| {
        format!("Version {version} has more than one heading.")
    });
}

fn report_duplicates(drafts: &[Draft], diagnostics: &mut Diagnostics) {
    let mut seen = BTreeSet::new();
    for Draft { release, .. } in drafts {
        if release.version.is_some() && !seen.insert((&release.version, &release.package)) {
            report_duplicate(release, diagnostics);
        }
    }
}

/// Whether `newer` has a higher version than `older`.
fn is_above(newer: &Release, older: &Release) -> bool {
    newer
        .version
        .as_deref()
        .zip(older.version.as_deref())
        .is_some_and(|(newer, older)| compare_versions(newer, older).is_gt())
}

/// A file may end with the versions of the project that this one grew out of. They join the oldest release.
fn join_parent_project(releases: &mut Vec<OpenRelease>) {
    let named = releases.iter().position(|open| open.draft.release.package.is_some());
    let Some(first) = named.filter(|&first| first >= 2 && first * 2 >= releases.len()) else { return };
    let [newest, oldest, foreign] = [0, first - 1, first].map(|index| &releases[index].draft.release);
    let is_own = |name: &String| {
        releases[first].titled_package.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(name))
    };
    let is_parent = is_above(newest, oldest)
        && !foreign.package.as_ref().is_some_and(is_own)
        && releases[first..].iter().all(|open| {
            let release = &open.draft.release;
            (release.package.is_none() || release.package == foreign.package) && is_above(release, oldest)
        })
        // A package that is released beside this one is not older than its first release.
        && matches!((releases[first].date, releases[first - 1].date), (Some(Written::Day(foreign)), Some(Written::Day(oldest))) if foreign <= oldest)
            | foreign.package.as_deref().is_some_and(|name| PLATFORMS.lookup(name).is_some());
    if is_parent {
        for OpenRelease { mut draft, .. } in releases.split_off(first) {
            let oldest = &mut releases[first - 1].draft;
            oldest.release.span.end = draft.release.span.end;
            oldest.notes.append(&mut draft.notes);
        }
    }
}

/// Where a heading names no package, the tag in its link may, or else the file's title.
fn name_packages(releases: &mut [OpenRelease]) {
    let is_any_named = releases.iter().any(|open| open.draft.release.package.is_some());
    for OpenRelease { draft: Draft { release, .. }, .. } in &mut *releases {
        release.package = release.package.take().or_else(|| linked_package(release));
    }
    let mut names = releases.iter().filter_map(|open| open.draft.release.package.as_ref());
    let first = names.next();
    if !is_any_named && names.all(|name| Some(name) == first) {
        for open in releases.iter_mut().filter(|open| open.titled_package.is_some() && !open.is_guide()) {
            open.draft.release.package = take(&mut open.titled_package);
        }
    }
}

/// The package in a heading's link to `…/compare/dial-v1.1.0...dial-v1.2.0` or `…/tag/dial@1.2.0`.
fn linked_package(release: &Release) -> Option<String> {
    let front = release.url.as_deref()?.strip_suffix(release.version.as_deref()?)?;
    let front = front.strip_suffix('v').unwrap_or(front);
    let front = front.strip_suffix(['-', '@', '/']).or_else(|| front.strip_suffix("%40"))?;
    let name = front.rsplit_once("..").or_else(|| front.split_once("/tag/"))?.1;
    (!name.is_empty() && RELEASE_WORDS.lookup(name).is_none() && !is_any(name, &["releases", "tags"]))
        .then(|| name.replace("%40", "@").replace("%2F", "/"))
}

/// An "Upgrade notice" after the oldest release is about the whole file, unless each release has one.
fn split_off_notice(releases: &mut Vec<OpenRelease>) {
    let [newer @ .., oldest] = &mut releases[..] else { return };
    let Some((heading, kept)) = oldest.notice else { return };
    let notes = &mut oldest.draft.notes;
    let is_own_section = newer.iter().any(|open| open.notice.is_some());
    let is_descending = newer.last().is_some_and(|open| is_above(&open.draft.release, &oldest.draft.release));
    if is_own_section
        || !is_descending
        || kept == 0
        || kept >= notes.len()
        || oldest.setting != newer[newer.len() - 1].setting
    {
        return;
    }
    let mut notice = OpenRelease::default();
    notice.draft.notes = notes.split_off(kept);
    notice.draft.release.span = Span { start: heading.start, end: oldest.draft.release.span.end };
    oldest.draft.release.span.end = notes[kept - 1].span.end;
    oldest.draft.release.downloads.retain(|download| download.span.end <= notes[kept - 1].span.end);
    releases.push(notice);
}

/// Reports a version that goes against the order of its neighbours, where a backport would not explain that.
fn report_order(drafts: &[Draft], diagnostics: &mut Diagnostics) {
    let numbered: Vec<_> =
        drafts.iter().map(|Draft { release, .. }| Some((release, plain_numbers(release)?))).collect();
    let pairs = numbered.windows(2).filter_map(|pair| {
        let (upper @ (above, own), lower @ (below, other)) = (pair[0]?, pair[1]?);
        (above.package == below.package && own != other).then_some((upper, lower, own > other))
    });
    // A file may list its series newest first, and the patches of each oldest first.
    let mut steps = pairs.clone().map(|((_, upper), (_, lower), falls)| (upper[..2] == lower[..2], falls));
    let patches = steps.clone().filter(|&(is_patch, _)| is_patch).count();
    if patches > 1 && steps.all(|(is_patch, falls)| is_patch != falls) {
        return;
    }
    let balance: isize = pairs.clone().map(|(.., falls)| if falls { 1 } else { -1 }).sum();
    for (upper, lower, _) in pairs.filter(|&(.., falls)| balance != 0 && falls != (balance > 0)) {
        let ((newer, own), (older, other)) = if balance > 0 { (upper, lower) } else { (lower, upper) };
        let is_backport = own[..2] != other[..2] && own[2] > 0 || own[0] < other[0] && own[1] > 0;
        // Perl's 1.2 follows 1.19, and a project may leave years for plain numbers.
        let is_renumbered =
            own[2] + other[2] == 0 && newer.version > older.version || other[0] > 1000 && own[0] < 1000;
        if !is_backport && !is_renumbered {
            let [newer_version, older_version] =
                [newer, older].map(|release| release.version.as_deref().unwrap_or_default());
            let message = || format!("Version {newer_version} is listed as newer than {older_version}.");
            diagnostics.report("version-order", newer.heading, &message);
        }
    }
}

/// The numbers of a version that has up to three, and no suffix.
fn plain_numbers(release: &Release) -> Option<[u32; 3]> {
    let mut numbers = [0; 3];
    for (index, part) in release.version.as_deref()?.split('.').enumerate() {
        *numbers.get_mut(index)? = part.parse().ok()?;
    }
    Some(numbers)
}
