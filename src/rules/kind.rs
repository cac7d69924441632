//! The kind that a note's first sentence states outright.

use super::Verdict;
use crate::language::{Action, Reading, Topic, When};
use crate::types::Kind;

pub(super) fn stated_kind(reading: Reading<'_>, breakage: Verdict, is_security: bool) -> Option<Kind> {
    let first = reading.opening()?;
    let is_public = first.topic.is_public();
    let breaks = matches!(breakage, Verdict::Breaks(index) if reading.statements[index].verb == first.verb);
    Some(match (first.action, first.when) {
        // A fix may also "remove the flicker".
        (Action::Remove, When::Now) if breaks && first.topic != Topic::Other => Kind::Removal,
        (Action::Remove, When::Future) | (Action::Deprecate, When::Now) if is_public => Kind::Deprecation,
        (_, When::Future | When::Earlier) => return None,
        (Action::Update, _) if first.topic == Topic::Dependency && !is_security => Kind::Dependency,
        (Action::Rename | Action::ChangeDefault | Action::RaiseMinimum, _) if breaks => Kind::Change,
        (Action::Add | Action::Allow | Action::Restore, _) if is_public => Kind::Feature,
        _ => return None,
    })
}
