//! Sums up what happens to each subject over the range.

use alloc::vec::Vec;

use super::order::Keys;
use super::types::{Milestone, UpgradeEntry, UpgradeSubject};
use super::urgency::fate_rank;
use super::uses::find_used;
use crate::types::{Fate, SubjectType};

/// The subjects of `entries`, which are oldest first, and whether `uses` holds each subject of each in turn.
pub(super) fn sum_up(entries: &[UpgradeEntry], uses: &str) -> (Vec<UpgradeSubject>, Vec<bool>) {
    let (mut names, mut mentions, mut owners) = (Keys::default(), Vec::new(), Vec::new());
    for change in entries {
        for subject in &change.entry.classification.subjects {
            names.push(subject.name.as_bytes()).close();
            mentions.push(subject);
            owners.push(change);
        }
    }
    let used = find_used(&mentions, uses);
    let (mut ranks, mut subjects) = (Keys::default(), Vec::new());
    names.each_group(&mut |group| {
        let mut summary = UpgradeSubject {
            subject_type: SubjectType::Symbol,
            name: mentions[group[0]].name.clone(),
            used: false,
            history: Vec::new(),
            replacement: None,
            removal_version: None,
        };
        let mut gravest = fate_rank(None);
        for &index in group {
            let (subject, version) = (mentions[index], &owners[index].version);
            // One note may call a gate a gate, and another only name it.
            if summary.subject_type == SubjectType::Symbol {
                summary.subject_type = subject.subject_type;
            }
            summary.used |= used[index];
            for (said, kept) in [
                (&subject.replacement, &mut summary.replacement),
                (&subject.removal_version, &mut summary.removal_version),
            ] {
                if said.is_some() {
                    *kept = said.clone();
                }
            }
            let Some(fate) = subject.fate else { continue };
            gravest = gravest.min(fate_rank(subject.fate));
            let steps = summary.history.iter().rev();
            let is_restated =
                fate != Fate::DefaultChanged && steps.clone().next().is_some_and(|last| last.fate == fate);
            if !is_restated
                && !steps.take_while(|step| step.version == *version).any(|step| step.fate == fate)
            {
                summary.history.push(Milestone { version: version.clone(), fate });
            }
        }
        if summary.used || !summary.history.is_empty() {
            ranks.push(&[u8::from(!summary.used), gravest, summary.subject_type as u8]).close();
            subjects.push(summary);
        }
    });
    ranks.arrange(&mut subjects);
    (subjects, used)
}
