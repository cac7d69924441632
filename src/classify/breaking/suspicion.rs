//! Where the model's breaking score is heeded, and how its finding is quoted.

use super::{Phrase, Place, SURFACE, removal, trimmed};
use crate::classify::reading::Reading;
use crate::classify::vocabulary::Sense::{self, *};
use crate::classify::vocabulary::set_of;

/// How many of a note's words can show it to be benign.
const REACH: usize = 24;
/// Words of fixes and additions, and of things that users do not touch.
static BENIGN: [bool; 256] = set_of(&[
    Fix, Bug, Crash, Wrong, Properly, Misbehave, Stage, Promote, Message, Test, Tooling, Docs, Prose,
    Internal, Needless, Faster, Dependency, Bump, Can, Allow, Limit, Optional,
]);
/// Words that say that something differs from before.
const CONTRASTS: &[Sense] = &[
    Now, Longer, Previously, Instead, Change, Switch, Move, Replace, Removed, Default, Defaults, Been, Will,
    Must,
];

/// The note brings relief or something new, or names nothing that users could depend on.
pub(in crate::classify) fn sounds_benign(reading: &Reading<'_>) -> bool {
    let at = |index| Place { reading, index, kind: None };
    let mut opening = reading.senses.iter().take(REACH);
    let first_sentence = at(0).clause_end(REACH);
    let is_benign = |(index, &sense)| match sense {
        Now => at(index).before(3, &[Offered, Support, Compatible]) || at(index).after(2, &[May]),
        Longer => removal::is_relief(reading, index),
        Removed => at(index).after(1, &[Not]),
        Deprecate | Deprecated | Future | Still => true,
        // Later sentences mention tests, bugs and logs in passing.
        _ => index < first_sentence && BENIGN[sense as usize],
    };
    at(0).in_fix()
        || at(0).in_addition()
        || opening.clone().enumerate().any(is_benign)
        || !opening.any(|sense| SURFACE.contains(sense) || matches!(sense, Now | Longer | Contract))
}

pub(in crate::classify) fn draws_contrast(reading: &Reading<'_>) -> bool {
    reading.senses.iter().any(|sense| CONTRASTS.contains(sense))
}

/// The phrase around the weightiest word, of those that draw a contrast if there are any.
pub(in crate::classify) fn phrase(
    reading: &Reading<'_>,
    weights: impl Iterator<Item = i16>,
) -> Option<Phrase> {
    let ranks = reading.senses.iter().map(|sense| CONTRASTS.contains(sense)).zip(weights);
    let (index, _) = ranks.enumerate().max_by_key(|&(_, rank)| rank)?;
    let end = Place { reading, index, kind: None }.onward(3).end;
    let lead_in = reading.behind(index, 1, &[No, Not, Is, Will, Now, Have, By]);
    let start = lead_in.unwrap_or(if end == index + 1 { index.saturating_sub(2) } else { index });
    Some(trimmed(reading, start..end))
}
