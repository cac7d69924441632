//! What a note's first sentence says outright.

use crate::classify::reading::{BOUNDARY, Reading};
use crate::classify::vocabulary::Sense::*;
use crate::classify::{Findings, breaking::Verdict};
use crate::text::words::gap;
use crate::types::Kind;

/// A component's name before a colon has at most so many words.
const MAX_SCOPE: usize = 3;
/// How far into the first sentence its verb may be.
const REACH: usize = 16;

/// The first word after any "component:", "[component]" or "(component)".
pub(super) fn lead(reading: &Reading<'_>) -> usize {
    if matches!(reading.sense(0), Add | Fix | Remove | Removed | Deprecate | Bump | Update) {
        return 0;
    }
    let ends_scope = if reading.follows(0, gap::OPEN) { gap::COLON | gap::CLOSE } else { gap::COLON };
    let scope = reading.note.words.iter().skip(1).take(MAX_SCOPE).position(|word| word.follows(ends_scope));
    scope.map_or(0, |scope| scope + 1)
}

/// The kind that the first sentence names in so many words. Maintainers often file such a note under a
/// catch-all, so the trainer leans its label this way, and the model has a weight for the result.
pub(in crate::classify) fn stated_kind(reading: &Reading<'_>, findings: &Findings) -> Option<Kind> {
    let lead = lead(reading);
    if let Verdict::Breaks { trigger, .. } = findings.breakage {
        let is_removal = match reading.sense(trigger) {
            Longer | Anymore | Stop => reading.before(trigger, 2, &[Support, Offered]),
            sense => matches!(sense, Remove | Removed | Removing | Drop | Dropped),
        };
        let is_early =
            trigger <= lead + REACH && !(lead + 1..=trigger).any(|word| reading.follows(word, BOUNDARY));
        if is_removal && is_early && !matches!(reading.sense(lead), Add | Fix | Deprecate | Promote) {
            return Some(Kind::Removal);
        }
    }
    match reading.sense(lead) {
        Deprecate | Deprecated => Some(Kind::Deprecation),
        Require | Rename | Renamed => Some(Kind::Change),
        Add | New
            if !reading.before(
                lead,
                6,
                &[Wrong, Test, Tooling, Docs, Prose, Deprecate, Safeguard, Check, Message, Fix],
            ) =>
        {
            Some(Kind::Feature)
        }
        Faster => Some(Kind::Performance),
        Improve if reading.before(lead, 4, &[Faster]) => Some(Kind::Performance),
        Reduce if reading.before(lead, 4, &[Cost]) => Some(Kind::Performance),
        Bump | Update | Upgrade if findings.vulnerability.is_none() && is_bump(reading, lead) => {
            Some(Kind::Dependency)
        }
        Add | Fix | Remove | Removed | Restore | Bump | Update | Upgrade => None,
        _ => {
            let word = reading.ahead(lead, REACH, &[Deprecated, Removed, Now, When, Which])?;
            if reading.sense(word) == Now && !reading.before(word, 1, &[Deprecated]) {
                let enables = reading.after(word, 1, &[Can])
                    || reading.before(word, 1, &[Support, Allow, Expose, Offered]);
                return (enables && !reading.before(word, REACH, &[Properly, Only, Crash, Error]))
                    .then_some(Kind::Feature);
            }
            let is_stated = match reading.sense(word) {
                Now => true,
                Deprecated => reading.after(word, 3, &[Is, Been]) || reading.after(lead + 1, 1, &[Mark]),
                sense => sense == Removed && reading.after(word, 3, &[Will]),
            };
            (is_stated && !reading.after(word, 3, &[Not, Longer])).then_some(Kind::Deprecation)
        }
    }
}

/// "Bump x from 1 to 2", "Updated x to v1.2", "Update dependencies"; not the project's own version.
fn is_bump(reading: &Reading<'_>, lead: usize) -> bool {
    let is_own = reading.before(lead, 1, &[Release]) && reading.before(lead, 2, &[To])
        || reading.before(lead, 3, &[Minimum, Msrv, Docs, Default, Test]);
    let version = reading.ahead(lead, 9, &[Version]).or_else(|| {
        let number =
            reading.ahead(lead, 6, &[Number]).filter(|_| !reading.before(lead, 5, &[Interface, Limit]));
        number.filter(|&number| reading.sense(lead) != Update || reading.after(number, 1, &[Platform]))
    });
    !is_own
        && (reading.before(lead, 3, &[Dependency])
            || version.is_some_and(|version| reading.after(version, 3, &[To, From])))
}
