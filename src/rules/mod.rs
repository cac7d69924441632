//! What follows from a note's statements: its subjects, whether it breaks something, whether it is about
//! security, and the kind that it states outright.  No English word is listed here.

mod breaking;
mod kind;
mod lead;
mod subjects;

use alloc::{string::String, vec::Vec};

use crate::language::{Action, Reading, Sense, advisory_in};
use crate::types::{Fate, Kind, Subject};
pub(crate) use breaking::Verdict;
pub(crate) use lead::kind_of_items;

/// What the rules find in one note.
pub(crate) struct Findings {
    pub(crate) subjects: Vec<Subject>,
    pub(crate) breakage: Verdict,
    /// The advisory's id, or else the words that name a vulnerability.
    pub(crate) vulnerability: Option<String>,
    /// The kind that the first sentence names in so many words.
    pub(crate) stated_kind: Option<Kind>,
}

impl Findings {
    /// `declared` is the kind that the maintainers gave the note.
    pub(crate) fn new(reading: Reading<'_>, declared: Option<Kind>) -> Self {
        let (breakage, vulnerability) = (breaking::judge(reading, declared), vulnerability(reading));
        let stated_kind = kind::stated_kind(reading, breakage, vulnerability.is_some());
        Self { subjects: subjects::find_subjects(reading), breakage, vulnerability, stated_kind }
    }

    /// Whether to leave the note unflagged would contradict its subjects.
    pub(crate) fn withdraws_a_subject(&self) -> bool {
        self.subjects.iter().any(|subject| matches!(subject.fate, Some(Fate::Removed | Fate::Renamed)))
    }

    /// Whether to infer `kind` would contradict what the note says.
    pub(crate) fn rule_out(&self, kind: Kind) -> bool {
        match self.stated_kind {
            _ if kind == Kind::Security => self.vulnerability.is_none(),
            Some(stated @ (Kind::Removal | Kind::Deprecation | Kind::Dependency)) => kind != stated,
            Some(Kind::Feature) => matches!(kind, Kind::Removal | Kind::Deprecation),
            _ => false,
        }
    }
}

fn vulnerability(reading: Reading<'_>) -> Option<String> {
    let words = reading.words;
    let statements = reading.statements.iter();
    let found =
        statements.filter(|statement| statement.action == Action::Vulnerability && !statement.negated);
    let is_id = |word| matches!(words.sense(word), Sense::Advisory | Sense::Url);
    let best = found.min_by_key(|statement| !is_id(statement.verb))?;
    Some(advisory_in(words.spelling(best.verb)).map_or_else(|| words.quote(best.span.clone()), String::from))
}
