//! How one project numbers its releases, learnt from the order in which its changelogs list them.

use alloc::vec::Vec;

use super::order::{Version, YEAR};
use super::scheme::Scheme;
use crate::types::Date;

/// More would be slips, and each is searched for every version.
const MAX_MAJORS: usize = 200;

/// A release's version and date.
pub(crate) type Dated = (Version, Option<Date>);

#[derive(Default)]
pub(crate) struct Numbering {
    scheme: Scheme,
    /// Each major version's era, where the project has started its numbers afresh.
    eras: Vec<(usize, u8)>,
}

/// Whether a changelog, given as its numbered releases from top to bottom, starts with its oldest.
pub(crate) fn is_oldest_first(releases: &[Dated]) -> bool {
    let (mut by_date, mut by_number) = (0, 0);
    for pair in releases.windows(2) {
        let ((upper, upper_date), (lower, lower_date)) = (&pair[0], &pair[1]);
        by_date += lower_date.zip(*upper_date).map_or(0, |(lower, upper)| lower.cmp(&upper) as isize);
        // Neither 1.0 above 2023.2 nor 1.2 above 1.19 shows which came first.
        let ([major, minor, _], [lower_major, lower_minor, _]) = (upper.numbers, lower.numbers);
        let may_be_decimal = upper.parts == 2 && major == lower_major && minor < 10 && lower_minor > 10;
        if (major >= YEAR) == (lower_major >= YEAR) && !may_be_decimal {
            by_number += lower.cmp(upper) as isize;
        }
    }
    (if by_date == 0 { by_number } else { by_date }) > 0
}

impl Numbering {
    /// Each history is one changelog's numbered releases, oldest first.
    pub(crate) fn learn(histories: &[Vec<Dated>]) -> Self {
        let is_debian = histories.iter().flatten().any(|(version, _)| version.is_debian());
        let mut best =
            Self { scheme: if is_debian { Scheme::Debian } else { Scheme::Usual }, eras: Vec::new() };
        // dpkg puts `1.0-rc1` after 1.0, but a file that does so has only slipped.
        let has_candidates = histories.iter().flatten().any(|(version, _)| version.is_prerelease);
        let mut fewest = best.count_slips(histories);
        for scheme in
            [Scheme::Usual, Scheme::SemVer, Scheme::Pep440, Scheme::RubyGems, Scheme::Debian, Scheme::Decimal]
        {
            let other = Self { scheme, eras: Vec::new() };
            let slips = if fewest == 0 { 0 } else { other.count_slips(histories) };
            if slips < fewest && (scheme != Scheme::Debian || !has_candidates) {
                (best, fewest) = (other, slips);
            }
        }
        if fewest > 0 {
            best.eras = histories
                .iter()
                .map(|history| find_eras(history))
                .find(|eras| !eras.is_empty())
                .unwrap_or_default();
        }
        best
    }

    pub(crate) fn read(&self, tag: &str) -> Version {
        let mut version = Version::new(tag);
        let nearest = self.eras.iter().min_by_key(|(major, _)| major.abs_diff(version.numbers[0]));
        if self.scheme != Scheme::Usual || nearest.is_some() {
            version.order_by(self.scheme, nearest.map_or(0, |&(_, era)| era));
        }
        version
    }

    /// In Perl's numbering, 1.19 and 1.2 are neighbours.
    pub(crate) fn is_decimal(&self) -> bool {
        self.scheme == Scheme::Decimal
    }

    /// Whether the project started its numbers afresh between the two.
    pub(crate) fn restarts_between(&self, earlier: &Version, later: &Version) -> bool {
        earlier.key.first() != later.key.first()
    }

    /// How often a release does not sort after the one before it.
    fn count_slips(&self, histories: &[Vec<Dated>]) -> usize {
        let slips = |history: &Vec<Dated>| {
            let ordered: Vec<_> = history.iter().map(|(version, _)| self.read(&version.text)).collect();
            ordered.windows(2).filter(|pair| pair[0] >= pair[1]).count()
        };
        histories.iter().map(slips).sum()
    }
}

/// A new era starts where a project leaves calendar versions, or its dates show that it started again at 1.0
/// or 0.1. The list is empty if there is only one.
fn find_eras(history: &[Dated]) -> Vec<(usize, u8)> {
    let (mut eras, mut era) = (Vec::<(usize, u8)>::new(), 0);
    let (mut previous_major, mut previous_date) = (0, None);
    for (version, date) in history {
        let major = version.numbers[0];
        if eras.len() < MAX_MAJORS && eras.iter().all(|&(known, _)| known != major) {
            let is_start = matches!(version.numbers, [1, 0, 0] | [0, 1, 0] | [0, 0, 1])
                && previous_date.is_some()
                && *date > previous_date;
            era += u8::from(major < previous_major && (is_start || previous_major >= YEAR && major < YEAR));
            eras.push((major, era));
        }
        (previous_major, previous_date) = (major, *date);
    }
    if era == 0 { Vec::new() } else { eras }
}
