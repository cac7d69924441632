//! What a sentence above a list says of each item: "These options have been removed:".

use crate::language::{Action, Reading, Sense, Statement, Topic, When, set};
use crate::types::Kind;

/// None where the sentence names its own subject, says two things, or may lead to replacements.
pub(crate) fn kind_of_items(reading: Reading<'_>) -> Option<Kind> {
    let says = |senses| reading.words.present.any(senses);
    if says(set![Sense::Favor, Sense::Instead, Sense::Use, Sense::With, Sense::By]) {
        return None;
    }
    // "Deprecated and removed features".
    if reading.words.senses.windows(2).any(|pair| pair == [Sense::Deprecate, Sense::And])
        && !says(set![Sense::Will])
    {
        return None;
    }
    let points_ahead = says(set![Sense::Following, Sense::This]);
    let kind_of = |it: &Statement| match (it.action, it.when) {
        _ if it.negated || it.conditional || !it.targets.is_empty() || !it.topic.is_public() => None,
        _ if it.topic == Topic::Other && !points_ahead => None,
        (Action::Remove, When::Now) => Some(Kind::Removal),
        (Action::Remove | Action::Deprecate, _) => Some(Kind::Deprecation),
        _ => None,
    };
    let mut told =
        reading.statements.iter().filter(|it| it.when != When::Earlier && it.action != Action::Break);
    let kind = kind_of(told.next_back()?)?;
    told.filter_map(kind_of).all(|other| other == kind).then_some(kind)
}
