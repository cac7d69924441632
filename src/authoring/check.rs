//! Finds what readers and tools will trip on. What a project does by habit is its convention, and no fault.

use alloc::{format, string::String, vec::Vec};

use super::links::undefined_links;
use super::types::{Problem, Severity};
use crate::error::Error;
use crate::groups::{groups_of, sort_by_key};
use crate::options::Options;
use crate::parse::parse_with;
use crate::text::scan::{has_word, is_any};
use crate::types::{Breaking, Classification, Diagnostic, Release, Span};
use crate::version::numbering::{Numbering, is_oldest_first};
use crate::version::order::{Version, YEAR};

/// The diagnostics of `parse` that the text itself proves. The others are warnings.
const CERTAIN: [&str; 6] =
    ["invalid-date", "duplicate-version", "unclosed-fence", "unclosed-html", "no-notes", "binary-text"];
/// A note that only its wording flags is reported from this confidence on.
const MIN_BREAKING_CONFIDENCE: f32 = 0.5;
/// Words of the headings and marks that give advice, such as "Upgrade notes".
const ADVICE: [&str; 3] = ["action", "upgrad", "migrat"];

/// Checks a changelog, and gives its problems in the order of the text.
///
/// ```
/// let problems = changelens::check("## 1.0.1\n- BREAKING: no knob\n## 1.0.0\n- A knob", &Default::default())?;
/// assert_eq!(problems[0].diagnostic.code, "breaking-in-compatible-release");
/// # Ok::<(), changelens::Error>(())
/// ```
///
/// # Errors
/// Only if the text is over a limit; see [`Error`].
pub fn check(text: &str, options: &Options) -> Result<Vec<Problem>, Error> {
    let changelog = parse_with(text, options)?;
    let mut problems = Problems::default();
    // The order is checked more strictly below.
    for diagnostic in changelog.diagnostics.into_iter().filter(|found| found.code != "version-order") {
        let severity = if CERTAIN.contains(&diagnostic.code) { Severity::Error } else { Severity::Warning };
        problems.0.push(Problem { diagnostic, severity });
    }
    let packages: Vec<_> = changelog
        .releases
        .iter()
        .map(|release| release.package.as_deref().map(str::to_ascii_lowercase))
        .collect();
    for group in groups_of(&packages) {
        let history = oldest_first(group.into_iter().map(|index| &changelog.releases[index]));
        check_spelling(&history, &mut problems);
        check_order(&history, &mut problems);
        check_contents(&history, text, &mut problems);
        check_breaks(&history, &mut problems);
    }
    for (span, label) in undefined_links(text, &changelog.releases) {
        problems.add(
            "undefined-link",
            Severity::Error,
            Some(span),
            format!("The link [{label}] is not defined."),
        );
    }
    sort_by_key(&mut problems.0, |problem| problem.diagnostic.span.map(|span| span.start));
    Ok(problems.0)
}

#[derive(Default)]
struct Problems(Vec<Problem>);

impl Problems {
    fn add(&mut self, code: &'static str, severity: Severity, span: Option<Span>, message: String) {
        self.0.push(Problem { diagnostic: Diagnostic::new(code, message, span), severity });
    }
}

/// One package's numbered releases, by their places in the file.
pub(super) fn oldest_first<'a>(releases: impl Iterator<Item = &'a Release>) -> Vec<(Version, &'a Release)> {
    let versioned = releases.filter_map(|release| Some((Version::new(release.version.as_deref()?), release)));
    let mut history: Vec<_> = versioned.filter(|(version, _)| version.is_numbered()).collect();
    let mut dated: Vec<_> =
        history.iter().map(|(version, release)| (version.clone(), release.date)).collect();
    if !is_oldest_first(&dated) {
        history.reverse();
        dated.reverse();
    }
    let numbering = Numbering::learn(&[dated]);
    history.into_iter().map(|(version, release)| (numbering.read(&version.text), release)).collect()
}

fn is_habit(count: usize, out_of: usize) -> bool {
    count >= 3 && count * 8 >= out_of
}

/// Some projects end a version with a small letter, as in `1.0.2l`, so that is no slip.
fn check_spelling(history: &[(Version, &Release)], problems: &mut Problems) {
    let is_slip = |part: &str| {
        let letter = part.trim_matches(|sign: char| sign.is_ascii_digit());
        letter == "O" || is_any(part, &["o", "l", "i"])
    };
    for (version, release) in history.iter().filter(|(version, _)| version.text.split('.').any(is_slip)) {
        let message = format!("{version} has a letter where a digit seems to be meant.");
        problems.add("mistyped-version", Severity::Warning, release.heading, message);
    }
}

/// A backport may stand among later releases, so each release is held only against those of its own line.
fn check_order(history: &[(Version, &Release)], problems: &mut Problems) {
    for (index, (version, release)) in history.iter().enumerate().skip(1) {
        let (older, older_release) = &history[index - 1];
        let is_backport = !version.shares_series(older)
            && (version.is_patch || version.numbers[0] < older.numbers[0] && version.numbers[1] > 0);
        let is_dated_later = release.date > older_release.date && older_release.date.is_some();
        let is_final_below = version.is_prerelease && is_dated_later && version.bare() != older.bare();
        let is_forward_port = older.is_prerelease && version.bare() != older.bare();
        if version < older && !is_backport && !is_final_below && !is_forward_port {
            // Some files are kept in the order of their dates.
            let severity = if is_dated_later { Severity::Warning } else { Severity::Error };
            problems.add(
                "version-order",
                severity,
                release.heading,
                format!("{version} is listed as newer than {older}."),
            );
        } else if let Some((date, older_date)) = release.date.zip(older_release.date)
            && date < older_date
            && version > older
            && version.numbers[0] == older.numbers[0]
            && (version.shares_series(older) || !older.is_patch)
        {
            let message = format!("{version} is dated {date}, before {older} of {older_date}.");
            problems.add("date-order", Severity::Warning, release.heading, message);
        }
    }
}

fn check_contents(history: &[(Version, &Release)], text: &str, problems: &mut Problems) {
    let is_empty = |index: &usize| {
        let (version, release) = &history[*index];
        let body =
            release.heading.and_then(|heading| text.get(heading.end..release.span.end)).unwrap_or_default();
        // A final release may be its last candidate, unchanged, and a first release has nothing to differ from.
        let is_explained = release.yanked || *index == 0 || history[index - 1].0.base() == version.base();
        release.entries.is_empty()
            && body.lines().all(|line| line.trim_ascii().is_empty() || line.starts_with('#'))
            && !is_explained
    };
    let empty: Vec<_> = (0..history.len()).filter(is_empty).collect();
    if is_habit(empty.len(), history.len()) {
        let (version, release) = &history[empty[empty.len() - 1]];
        let message = format!("Nothing is listed under {version} and {} older releases.", empty.len() - 1);
        return problems.add("empty-release", Severity::Warning, release.heading, message);
    }
    for (version, release) in empty.into_iter().map(|index| &history[index]) {
        problems.add(
            "empty-release",
            Severity::Error,
            release.heading,
            format!("Nothing is listed under {version}."),
        );
    }
}

/// The name of the release's level, if Semantic Versioning promises that it breaks nothing.
fn compatible_level(version: &Version, release: &Release) -> Option<&'static str> {
    let major = version.numbers[0];
    let is_year =
        major >= YEAR || release.date.is_some_and(|date| major > 9 && usize::from(date.year % 100) == major);
    match version.numbers {
        _ if version.is_prerelease || version.has_suffix || is_year => None,
        [0, 0, _] | [0, _, 0] | [_, 0, 0] => None,
        [_, _, 0] => Some("minor"),
        _ => Some("patch"),
    }
}

/// "Action required" asks something of the reader, but does not say that a promise was broken.
fn is_declared_break(note: &Classification) -> bool {
    let is_advice = |words: &str| ADVICE.iter().any(|word| has_word(words, word));
    let words = note.breaking_evidence.as_deref().unwrap_or_default();
    note.breaking == Some(Breaking::Declared) && (has_word(words, "break") || !is_advice(words))
}

fn is_likely_break(note: &Classification) -> bool {
    note.breaking == Some(Breaking::Likely) && note.breaking_confidence >= MIN_BREAKING_CONFIDENCE
}

/// Only the newest release can still be given another number, so only there is a break an error, or a guess
/// worth a look.
fn check_breaks(history: &[(Version, &Release)], problems: &mut Problems) {
    let first_note = |release: &Release, test: fn(&Classification) -> bool| {
        release.entries.iter().find(|note| test(&note.classification)).map(|note| note.span)
    };
    let newest = history.last().map(|(version, _)| version);
    for level in ["minor", "patch"] {
        let is_of_level =
            |(version, release): &&(Version, &Release)| compatible_level(version, release) == Some(level);
        let releases = || history.iter().filter(is_of_level);
        let declared = releases().filter(|(_, release)| first_note(release, is_declared_break).is_some());
        if is_habit(declared.count(), releases().count()) {
            continue;
        }
        for (version, release) in releases() {
            let is_newest = Some(version) == newest;
            let (span, severity, claim) = match first_note(release, is_declared_break) {
                Some(span) if is_newest => (span, Severity::Error, "is declared breaking"),
                Some(span) => (span, Severity::Warning, "is declared breaking"),
                None => match first_note(release, is_likely_break).filter(|_| is_newest) {
                    Some(span) => (span, Severity::Warning, "reads as a breaking change"),
                    None => continue,
                },
            };
            let message = format!("{version} is a {level} release, but this note {claim}.");
            problems.add("breaking-in-compatible-release", severity, Some(span), message);
        }
    }
}
