//! What changes between two versions: sources → catalogue → range → listings → folds → ranked entries.

mod backports;
mod catalogue;
mod coverage;
mod dependencies;
mod fold;
mod history;
mod listings;
mod merge;
mod notes;
mod order;
mod range;
mod types;
mod urgency;
mod uses;
mod vocabulary;
mod warnings;
mod wording;

use alloc::vec::Vec;

use crate::error::{Error, MAX_FILES_BYTES, MAX_INPUT_BYTES};
use crate::options::Options;
use crate::version::order::split_tag;
use catalogue::Catalogue;
use listings::Side;
use order::Keys;
use range::Range;
use warnings::Warnings;

pub use crate::version::order::compare_versions;
pub use notes::release_notes;
pub use types::{
    Intro, Milestone, Upgrade, UpgradeDiagnostic, UpgradeEntry, UpgradeOptions, UpgradeSubject, Urgency,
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
    if options.uses.len() > MAX_INPUT_BYTES {
        return Err(Error::TooLarge);
    }
    if options.files.iter().map(|file| file.text.len()).sum::<usize>() > MAX_FILES_BYTES {
        return Err(Error::FilesTooLarge);
    }
    let mut warnings = Warnings::default();
    let mut catalogue = Catalogue::read(sources, &mut warnings)?;
    let package = choose_package(&catalogue, options, &mut warnings);
    catalogue.arrange(package)?;
    let notes = core::mem::take(&mut catalogue.notes);
    let range = Range::resolve(&catalogue, options.from, options.to, &mut warnings)?;
    coverage::check_coverage(&catalogue, &range, &mut warnings);
    let sides = listings::sides(&catalogue, &range, &mut warnings);
    let listings = listings::listings(&catalogue, &sides)?;
    let changes = fold::fold(&notes, &listings);

    let mut result = describe_range(&catalogue, &range, &sides);
    let backports = backports::survey(&catalogue, &range, &listings, &changes, &mut warnings);
    result.dependencies = dependencies::net(&catalogue, &notes, &sides, &range, backports);

    let mut notes: Vec<_> = notes.into_iter().map(Some).collect();
    let mut ages = Keys::default();
    changes.each_group(&mut |group| {
        if let Some((shown, entry)) = merge::merge(group, &listings, &mut notes, &range) {
            ages.push_number(shown).close();
            result.entries.push(entry);
        }
    });
    ages.arrange(&mut result.entries);
    let (subjects, used) = history::sum_up(&result.entries, options.uses);
    result.subjects = subjects;
    urgency::rank(&mut result.entries, &used);

    let has_unreleased = catalogue.places[range.places.end..].last().is_some_and(|last| {
        last.version.is_unreleased() && !catalogue.releases[last.release].notes.is_empty()
    });
    if has_unreleased && options.to.is_empty() {
        warnings.add(
            "unreleased-notes",
            &["Unreleased notes are left out; upgrade to \"Unreleased\" to list them."],
        );
    }
    if catalogue.places.is_empty() && warnings.0.is_empty() {
        warnings.add("no-notes", &["No releases or notes were found in the sources."]);
    }
    result.diagnostics = warnings.0;
    Ok(result)
}

/// The package that the options name, outright or in a tag such as `@acme/ui@2.0.0`.
fn choose_package<'a>(
    catalogue: &Catalogue,
    options: &UpgradeOptions<'a>,
    warnings: &mut Warnings,
) -> &'a str {
    if !options.package.is_empty() {
        return options.package;
    }
    for tag in [options.to, options.from] {
        let name = split_tag(tag).0;
        if catalogue.has_package(name) {
            return name;
        }
    }
    let packages = catalogue.packages();
    if packages.len() > 1 {
        let closing = " are taken as one sequence. Choose a package to follow.";
        warnings.add_list("several-packages", "The versions of ", &packages, closing);
    }
    ""
}

/// The bounds, versions and intros.
fn describe_range(catalogue: &Catalogue, range: &Range, sides: &[Option<Side>]) -> Upgrade {
    let mut result = Upgrade { from: range.from.name(), to: range.to.name(), ..Upgrade::default() };
    let (mut last_key, mut is_introduced) = (&[][..], alloc::vec![false; catalogue.releases.len()]);
    for (place, _) in catalogue.places.iter().zip(sides).filter(|(_, side)| **side == Some(Side::Within)) {
        if place.version.key != last_key {
            result.versions.push(place.version.text.clone());
            last_key = &place.version.key;
        }
        let text = &catalogue.release(place).intro;
        if !text.is_empty() && !core::mem::replace(&mut is_introduced[place.release], true) {
            result.intros.push(Intro { version: place.version.name(), text: text.clone() });
        }
    }
    result
}
