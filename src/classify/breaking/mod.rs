//! Finds the wording of a breaking change. Each rule starts from one word and looks a bounded way
//! around it, so a note of any length takes linear time.

mod behaviour;
mod demands;
mod idioms;
mod removal;
pub(super) mod suspicion;

use core::ops::Range;

use super::reading::{BOUNDARY, Reading};
use super::vocabulary::Sense::{self, *};
use crate::text::words::gap;
use crate::types::Kind;

/// The words that a rule matched.
type Phrase = Range<usize>;

/// What users can depend on.
const SURFACE: &[Sense] = &[Name, Flag, Interface, Gate, Alias, Support, Deprecated, Platform];
/// How far back a rule looks for the start of its clause.
const CLAUSE_REACH: usize = 30;

/// What the wording says about breakage.
pub(super) enum Verdict {
    /// `trigger` is the word that the rule started from.
    Breaks {
        phrase: Phrase,
        trigger: usize,
    },
    /// "Not a breaking change", or only the removal of something that nobody depends on.
    Harmless,
    Silent,
}

/// `kind` is the one that the maintainers declared.
pub(super) fn judge(reading: &Reading<'_>, kind: Option<Kind>) -> Verdict {
    let mut verdict = Verdict::Silent;
    for (index, &sense) in reading.senses.iter().enumerate() {
        let (rule, opens_idiom) = (rule_for(sense), idioms::OPENERS[sense as usize]);
        if rule.is_none() && !opens_idiom {
            continue;
        }
        let place = Place { reading, index, kind };
        if demands::denies_breakage(&place) {
            return Verdict::Harmless;
        }
        if matches!(verdict, Verdict::Breaks { .. }) {
            continue;
        }
        let phrase = rule.and_then(|rule| rule(&place));
        if let Some(phrase) = phrase.or_else(|| opens_idiom.then(|| idioms::find(&place))?) {
            verdict = Verdict::Breaks { phrase: trimmed(reading, phrase), trigger: index };
        } else if removal::is_harmless(&place) {
            verdict = Verdict::Harmless;
        }
    }
    verdict
}

/// `phrase` less the small words that it would otherwise end on.
fn trimmed(reading: &Reading<'_>, mut phrase: Phrase) -> Phrase {
    const SMALL: &[Sense] = &[Article, To, From, In, Of, For, With, By, And, Or, When, If, Which, Is];
    while phrase.len() > 2 && SMALL.contains(&reading.sense(phrase.end - 1)) {
        phrase.end -= 1;
    }
    phrase
}

#[inline]
fn rule_for(sense: Sense) -> Option<fn(&Place<'_>) -> Option<Phrase>> {
    Some(match sense {
        Remove | Removed | Removing | Drop | Dropped => removal::removed,
        Regroup | Reorder => removal::rearranged,
        Longer | Anymore | More | Stop => removal::no_longer,
        Rename | Renamed | Move | Replace => removal::renamed,
        Default | Defaults => behaviour::default_changed,
        Now => behaviour::now_differs,
        Forbid | Strict | Allow | Closed => behaviour::narrowed,
        Throw | Fail | Error => behaviour::refuses,
        Instead => behaviour::does_otherwise,
        Change => behaviour::contract_changed,
        Minimum | Msrv => demands::minimum_raised,
        Require | Required => demands::required,
        Must | Need | Should | Have => demands::user_must_act,
        Upgrade | Rely | You => demands::upgrade_warning,
        Update | Switch => demands::instruction,
        Only => demands::only_supported,
        Different => behaviour::differs,
        Affect | Break | Breaking | NonBreaking | Incompatible | Compatible => demands::said_to_break,
        _ => return None,
    })
}

/// The word that a rule starts from.
struct Place<'a> {
    reading: &'a Reading<'a>,
    index: usize,
    kind: Option<Kind>,
}

impl Place<'_> {
    fn sense(&self) -> Sense {
        self.reading.sense(self.index)
    }

    fn behind(&self, reach: usize, senses: &[Sense]) -> Option<usize> {
        self.reading.behind(self.index, reach, senses)
    }

    fn ahead(&self, reach: usize, senses: &[Sense]) -> Option<usize> {
        self.reading.ahead(self.index, reach, senses)
    }

    fn after(&self, reach: usize, senses: &[Sense]) -> bool {
        self.behind(reach, senses).is_some()
    }

    fn before(&self, reach: usize, senses: &[Sense]) -> bool {
        self.ahead(reach, senses).is_some()
    }

    /// From this word to `other`, on whichever side that is.
    fn with(&self, other: usize) -> Phrase {
        self.index.min(other)..self.index.max(other) + 1
    }

    /// The word is a verb with no subject but the project: "Remove …", "cli: remove …", "We also removed …".
    fn leads(&self) -> bool {
        let mut first = self.index;
        while self.index - first < 3 && self.reading.after(first, 1, &[We, Have, Adverb]) {
            first -= 1;
        }
        let has_other_subject = self.reading.sense(first) == Have;
        let opens = self.reading.follows(first, BOUNDARY | gap::COLON)
            || self.reading.sense(first) == We
            || first <= 3 && self.reading.follows(first, gap::CLOSE | gap::OTHER)
            || first == 1 && self.sense() == Remove && matches!(self.reading.sense(0), Plain | Name)
            || self.reading.after(first, 1, &[Release, Version]) && self.reading.after(first, 3, &[This]);
        opens && !has_other_subject
    }

    /// The word is a further verb of a sentence that lists changes: "Add `a` and remove `b`".
    fn continues_list(&self) -> bool {
        (self.after(1, &[And]) || self.reading.follows(self.index, gap::COMMA))
            && !self.after(CLAUSE_REACH, &[If, When, Should, Will, Can, Which, Now, Allow, Is, Be])
    }

    /// The word is in a clause about a circumstance or an old fault, not about this change:
    /// "when a node is removed", "Fixed a bug where …".
    fn is_aside(&self) -> bool {
        const OPENERS: &[Sense] = &[When, If, Before, Which, Previously];
        let mut opener = self.behind(CLAUSE_REACH, OPENERS);
        while let Some(word) = opener.filter(|&word| self.at(word).only_describes(self.index)) {
            opener = self.reading.behind(word, word + CLAUSE_REACH - self.index, OPENERS);
        }
        let resumes = |word| {
            self.reading.follows(word, gap::COMMA | gap::CLOSE)
                || self.reading.sense(word) == And && self.reading.after(word, 1, &[Version])
        };
        let is_open = |opener: usize| {
            self.reading.sense(opener) == Previously && self.reading.follows(opener, BOUNDARY)
                || !(opener + 2..=self.index).any(resumes)
        };
        let says_now = self.after(3, &[Now]) || self.sense() == Now;
        !says_now
            && (opener.is_some_and(is_open) || self.after(CLAUSE_REACH, &[Fix, Prevent, Ensure, Restore]))
    }

    /// What this word opens only describes the subject of `verb`: "the previously deprecated flag",
    /// "versions before 2.0", "clients that use v1 are …".
    fn only_describes(&self, verb: usize) -> bool {
        let is_inside = !self.reading.follows(self.index, BOUNDARY | gap::COMMA);
        match self.sense() {
            Previously if self.before(1, &[Deprecated, Mark]) => true,
            Previously | Before => is_inside && self.before(2, &[Version, Number]),
            Which => {
                let main_verb = self.reading.behind(verb, 3, &[Is, Was, Have]);
                main_verb.is_some_and(|main_verb| main_verb > self.index + 2)
                    && !self.before(1, &[Article, This, Name, Flag, We, You])
                    && self.at(self.index.saturating_sub(1)).is_early()
                    && !self.in_addition()
            }
            _ => false,
        }
    }

    /// The word is one of the first few of its sentence.
    fn is_early(&self) -> bool {
        (self.index.saturating_sub(4)..=self.index)
            .any(|word| self.reading.follows(word, BOUNDARY | gap::COLON))
    }

    /// "Will be removed", "in a future release, …".
    fn is_announcement(&self) -> bool {
        self.after(12, &[Future])
            || self.before(6, &[Future])
            || self.after(3, &[Will]) && self.after(CLAUSE_REACH, &[Deprecated])
    }

    /// The same place in the note, at another word.
    fn at(&self, index: usize) -> Self {
        Self { index, ..*self }
    }

    /// The end of the `reach` words after this one, or of the clause if that comes first.
    fn clause_end(&self, reach: usize) -> usize {
        let limit = self.index + reach + 1;
        (self.index + 1..limit).find(|&word| self.reading.follows(word, BOUNDARY)).unwrap_or(limit)
    }

    /// This word and up to `reach` more, as far as they read as one phrase.
    fn onward(&self, reach: usize) -> Phrase {
        let pauses = |&word: &usize| {
            self.reading.follows(word, BOUNDARY | gap::COMMA | gap::COLON | gap::OPEN | gap::CLOSE)
                || matches!(self.reading.sense(word), And | When | If | Which)
        };
        let limit = self.index + reach + 1;
        self.index..(self.index + 1..limit).find(pauses).unwrap_or(limit)
    }

    /// The note is a fix, by its heading or its first words. A fix changes behaviour by its nature.
    fn in_fix(&self) -> bool {
        matches!(self.kind, Some(Kind::Fix)) || self.note_opens_with(&[Fix, Bug, Prevent, Ensure])
    }

    /// The note brings something new, on which nobody can depend yet.
    fn in_addition(&self) -> bool {
        self.note_opens_with(&[Add, New, Allow])
    }

    /// The note is about the project's own tests, tools or documentation.
    fn in_housekeeping(&self) -> bool {
        let scope = (1..4).find(|&word| self.reading.follows(word, gap::COLON | gap::CLOSE)).unwrap_or(0);
        let is_own = |sense: &Sense| matches!(sense, Test | Tooling | Docs | Internal);
        scope < self.reading.senses.len() && self.reading.senses[..scope].iter().any(is_own)
    }

    fn note_opens_with(&self, senses: &[Sense]) -> bool {
        self.reading.senses.iter().take(3).any(|sense| senses.contains(sense))
    }

    /// Some word within a paragraph's length, in any sentence, has one of `senses`.
    fn is_near(&self, senses: &[Sense]) -> bool {
        const REACH: usize = 50;
        let from = self.index.saturating_sub(REACH);
        self.reading.senses[from..].iter().take(self.index - from + REACH).any(|sense| senses.contains(sense))
    }
}
