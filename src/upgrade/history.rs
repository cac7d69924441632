//! Sums up what happens to each subject over the range.

use alloc::{collections::BTreeMap, vec::Vec};

use super::types::{Milestone, UpgradeEntry, UpgradeSubject};
use super::urgency::fate_rank;
use crate::groups::sort_by_key;
use crate::types::{Fate, Subject, SubjectType};

/// The subjects that have a fate or are used: first the used, and among them the removed. `entries` are oldest
/// first.
pub(super) fn sum_up(entries: &[UpgradeEntry]) -> Vec<UpgradeSubject> {
    let mut summaries = BTreeMap::new();
    for change in entries {
        for subject in &change.entry.classification.subjects {
            let summary = summaries.entry(subject.name.as_str()).or_insert_with(|| UpgradeSubject {
                subject_type: SubjectType::Symbol,
                name: subject.name.clone(),
                used: false,
                history: Vec::new(),
                replacement: None,
                removal_version: None,
            });
            add_mention(summary, subject, change);
        }
    }
    let mut subjects: Vec<_> =
        summaries.into_values().filter(|summary| summary.used || !summary.history.is_empty()).collect();
    sort_by_key(&mut subjects, |summary| {
        let gravest = summary.history.iter().map(|step| fate_rank(Some(step.fate))).min();
        (!summary.used, gravest.unwrap_or(fate_rank(None)), summary.subject_type as u8)
    });
    subjects
}

fn add_mention(summary: &mut UpgradeSubject, subject: &Subject, change: &UpgradeEntry) {
    // One note may call a gate a gate, and another only name it.
    if summary.subject_type == SubjectType::Symbol {
        summary.subject_type = subject.subject_type;
    }
    summary.used |= change.touches.contains(&subject.name);
    summary.replacement = subject.replacement.clone().or(summary.replacement.take());
    summary.removal_version = subject.removal_version.clone().or(summary.removal_version.take());
    let Some(fate) = subject.fate else { return };
    let is_restated =
        fate != Fate::DefaultChanged && summary.history.last().is_some_and(|last| last.fate == fate);
    let mut in_this_version = summary.history.iter().rev().take_while(|step| step.version == change.version);
    if !is_restated && !in_this_version.any(|step| step.fate == fate) {
        summary.history.push(Milestone { version: change.version.clone(), fate });
    }
}
