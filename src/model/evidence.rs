//! Chooses the words to show for an inference. A word that only happens to go with the result is never one.

use alloc::{string::String, vec::Vec};
use core::cmp::Reverse;

use super::features::{MAX_WORDS, sense_key, word_key};
use super::table::{KINDS, Table};
use crate::language::{Action, Reading, Sense, Statement};
use crate::types::Kind;

const MAX_EVIDENCE: usize = 3;

/// The senses that a reader accepts as a reason for `kind`.
fn telling_senses(kind: Kind) -> &'static [Sense] {
    use Sense::*;
    match kind {
        Kind::Feature => &[
            Add, Expose, Allow, Support, New, Ability, Can, Optional, Enable, Promote, Stabilize, Alpha,
            Beta, Stable,
        ],
        Kind::Fix => {
            &[Fix, Prevent, Ensure, Honor, Restore, Revert, Bug, Crash, Wrong, Properly, Error, Fail, Leak]
        }
        Kind::Change => &[
            Change, Rename, Replace, Move, Switch, Redesign, Regroup, Tighten, Forbid, Require, Update,
            Default, Minimum, Msrv, Now, Instead,
        ],
        Kind::Deprecation => &[Deprecate, Deprecation, Obsolete, Future],
        Kind::Removal => &[Remove, Removal, Drop, Gone],
        Kind::Security => &[Advisory, Security, Vulnerability, Vulnerable, Attack, Weakness, NamedWeakness],
        Kind::Performance => &[Faster, Cost, Reduce],
        Kind::Docs => &[Docs, Prose],
        Kind::Dependency => &[Bump, Update, Upgrade, Dependency],
        Kind::Chore => &[Refactor, Test, Tooling, Internal, Needless, Dependency, Bump],
    }
}

/// The telling words that weigh most for `KINDS[kind]`, or else the statement that gave the kind.
pub(super) fn for_kind(table: &Table, reading: Reading<'_>, kind: usize, is_stated: bool) -> Vec<String> {
    let (words, telling) = (reading.words, telling_senses(KINDS[kind]));
    let mut weighed = Vec::new();
    for (index, (word, &sense)) in words.note.words.iter().zip(words.senses).take(MAX_WORDS).enumerate() {
        if telling.contains(&sense) {
            let keys = [word_key(words.note, word, sense), sense_key(sense)];
            let weight: i32 = keys.into_iter().map(|key| table.weight(key, kind)).sum();
            weighed.push((Reverse(weight), index, word.hash));
        }
    }
    let mut evidence = Vec::new();
    while let Some(&(_, index, hash)) = weighed.iter().min().filter(|_| evidence.len() < MAX_EVIDENCE) {
        evidence.push(words.quote(index..index + 1));
        weighed.retain(|&(_, _, other)| other != hash);
    }
    let stated = reading.opening().filter(|_| is_stated && evidence.is_empty());
    evidence.extend(stated.map(|statement| words.quote(statement.span.clone())));
    evidence
}

/// The first statement that something which users had is now different.
pub(crate) fn telling_change(reading: Reading<'_>) -> Option<&Statement> {
    use Action::*;
    reading.statements.iter().find(|statement| {
        let alters = match statement.action {
            Remove | Rename | Replace | Move | Change | ChangeDefault | Tighten | Stop | Ignore => true,
            RaiseMinimum | Lock | Demand => true,
            Behave => statement.span.clone().any(|word| reading.words.sense(word) == Sense::Now),
            _ => false,
        };
        alters && statement.holds() && statement.topic.is_public()
    })
}
