//! What changes between two versions: sources → catalogue → range → listings → folds → ranked entries.

mod affected;
mod backports;
mod catalogue;
mod coverage;
mod dependencies;
mod doubts;
mod fold;
mod guides;
mod history;
mod listings;
mod merge;
mod notes;
mod packages;
mod range;
mod sources;
mod types;
mod urgency;
mod uses;
mod vocabulary;
mod warnings;
mod wording;

use alloc::vec::Vec;

use crate::error::{Error, MAX_FILES_BYTES, MAX_INPUT_BYTES};
use crate::groups::{order_of, reorder};
use crate::options::Options;
use crate::types::{Changelog, Entry};
use crate::version::order::split_tag;
use catalogue::Catalogue;
use listings::Side;
use packages::Packages;
use range::Range;
use sources::Sources;
use warnings::Warnings;

pub use notes::release_notes;
pub use types::{
    Intro, Milestone, Origin, Upgrade, UpgradeDiagnostic, UpgradeEntry, UpgradeOptions, UpgradeSubject,
    Urgency,
};

/// What changes after one version, up to and including another. Each source is a changelog's text with the
/// options to parse it by, in any order.
///
/// ```
/// use changelens::{Options, UpgradeOptions, upgrade};
///
/// let text = "## 1.1.0\n- Add a dial\n- Removed the `--knob` flag\n## 1.0.0\n- Add a knob";
/// let result = upgrade(&[(text, &Options::new())], &UpgradeOptions::new().from("1.0").uses("run --knob=3"))?;
/// assert_eq!(result.entries.len(), 2);
/// assert_eq!(result.entries[0].touches, ["--knob"]);
/// # Ok::<(), changelens::Error>(())
/// ```
///
/// # Errors
/// If a bound is no version, `from` is after `to`, the package is unknown, or the sources together are over a
/// limit. A version that the sources lack is a diagnostic.
pub fn upgrade(sources: &[(&str, &Options)], options: &UpgradeOptions<'_>) -> Result<Upgrade, Error> {
    compare(Sources::parse(sources)?, options)
}

/// Like [`upgrade`], for changelogs that are parsed already. Each comes with the text that its spans refer to.
///
/// ```
/// use changelens::{UpgradeOptions, parse, upgrade_parsed};
///
/// let text = "## 1.2.0\n- Add a lid\n## 1.1.0\n- Add a dial\n## 1.0.0\n- Add a knob";
/// let changelog = parse(text)?;
/// for (from, count) in [("1.0.0", 2), ("1.1.0", 1)] {
///     let result = upgrade_parsed(&[(text, &changelog)], &UpgradeOptions::new().from(from))?;
///     assert_eq!(result.entries.len(), count);
/// }
/// # Ok::<(), changelens::Error>(())
/// ```
///
/// # Errors
/// As for [`upgrade`], or if a changelog does not fit its text.
pub fn upgrade_parsed(
    changelogs: &[(&str, &Changelog)],
    options: &UpgradeOptions<'_>,
) -> Result<Upgrade, Error> {
    let mut sources = Sources::default();
    for &(text, changelog) in changelogs {
        let fits = |entry: &Entry| text.get(entry.span.range()).is_some();
        if !changelog.releases.iter().flat_map(|release| &release.entries).all(fits) {
            return Err(Error::invalid("sources", "a changelog was parsed from another text"));
        }
        sources.add(text, changelog.clone())?;
    }
    compare(sources, options)
}

fn compare(mut sources: Sources<'_>, options: &UpgradeOptions<'_>) -> Result<Upgrade, Error> {
    if options.uses.len() > MAX_INPUT_BYTES {
        return Err(Error::TooLarge);
    }
    if options.files.iter().map(|file| file.text.len()).sum::<usize>() > MAX_FILES_BYTES {
        return Err(Error::FilesTooLarge);
    }
    let mut warnings = Warnings::default();
    let notes = core::mem::take(&mut sources.notes);
    let packages = Packages::survey(&sources);
    let catalogue =
        Catalogue::new(&sources, &packages, choose_package(&sources, &packages, options, &mut warnings))?;
    let range = Range::resolve(&catalogue, options.from, options.to, &mut warnings)?;
    let sides = listings::sides(&catalogue, &range, &mut warnings);
    doubts::pass_on(&sources, &catalogue, &range, &sides, &mut warnings);
    doubts::check_order(&catalogue, &range, &mut warnings);
    doubts::check_relation(&sources.texts, &notes, &catalogue, &mut warnings);
    coverage::check_coverage(&catalogue, &range, &mut warnings);
    let listings = listings::listings(&catalogue, &sides)?;
    let changes = fold::fold(&notes, &listings);

    let mut result = describe_range(&catalogue, &range, &sides);
    result.packages = packages.named.iter().map(|package| package.name.clone()).collect();
    let backports = backports::survey(&catalogue, &range, &listings, &changes, &mut warnings);
    result.dependencies = dependencies::net(&catalogue, &notes, &sides, &range, backports);

    let mut notes: Vec<_> = notes.into_iter().map(Some).collect();
    let merged = changes.iter().filter_map(|group| merge::merge(group, &listings, &mut notes, &range));
    let (ages, entries): (Vec<_>, Vec<_>) = merged.unzip();
    result.entries = entries;
    reorder(&mut result.entries, order_of(&ages));
    let earlier = catalogue.slots[..range.slots.start].iter().map(|slot| &catalogue.releases[slot.release]);
    let earlier =
        earlier.flat_map(|held| notes[held.notes.clone()].iter().flatten().map(|note| (held.source, note)));
    affected::check(&mut result, &sources.texts, earlier, options, &mut warnings);
    uses::set_touches(&mut result.entries, options.uses);
    result.subjects = history::sum_up(&result.entries);
    urgency::rank(&mut result.entries);

    let has_unreleased = catalogue.slots[range.slots.end..].last().is_some_and(|last| {
        last.version.is_unreleased() && !catalogue.releases[last.release].notes.is_empty()
    });
    if has_unreleased && range.is_open {
        warnings.add("unreleased-notes", "Notes that are not yet released are left out.");
    }
    if catalogue.slots.is_empty() && warnings.0.is_empty() {
        warnings.add("no-notes", "No releases or notes were found in the sources.");
    }
    result.diagnostics = warnings.0;
    Ok(result)
}

/// The package that the options name: outright, in a tag such as `@acme/ui@2.0.0`, or as the dependency.
fn choose_package<'a>(
    sources: &Sources<'_>,
    packages: &Packages,
    options: &UpgradeOptions<'a>,
    warnings: &mut Warnings,
) -> &'a str {
    if !options.package.is_empty() {
        return options.package;
    }
    let hints = [split_tag(options.to).0, split_tag(options.from).0, options.dependency];
    hints.into_iter().find(|name| packages.knows(sources, name)).unwrap_or_else(|| {
        let closing = " are taken as one sequence. Choose a package to follow.";
        warnings.add_list("several-packages", "The versions of ", &packages.rivals(), closing);
        if packages.has_hosts() { "" } else { options.dependency }
    })
}

/// The bounds, versions and intros.
fn describe_range(catalogue: &Catalogue<'_>, range: &Range, sides: &[Option<Side>]) -> Upgrade {
    let mut result = Upgrade { from: range.from.name(), to: range.to.name(), ..Upgrade::default() };
    let (mut last_key, mut is_introduced) = (&[][..], alloc::vec![false; catalogue.releases.len()]);
    for (slot, _) in catalogue.slots.iter().zip(sides).filter(|(_, side)| **side == Some(Side::Within)) {
        if slot.version.key != last_key {
            result.versions.push(slot.version.text.clone());
            last_key = &slot.version.key;
        }
        let text = &catalogue.release(slot).intro;
        if !text.is_empty() && !core::mem::replace(&mut is_introduced[slot.release], true) {
            result.intros.push(Intro { version: slot.version.name(), text: text.clone() });
        }
    }
    result
}
