//! What the small words do to a clause: pronouns, nouns, prepositions, auxiliaries and the unknown.

use super::clauses::{Clause, Focus, Offer, Pending, Reader};
use super::facts::{Facts, said};
use super::tokens::Tokens;
use super::vocabulary::{Act, Cue, Noun};
use crate::text::scan::ends_in;
use crate::text::words::gap;

/// How many unplaced words may part a subject from its verb, without and with a preposition.
const MAX_STRAYS: [u8; 2] = [7, 12];

impl Reader<'_> {
    pub(super) fn word(&mut self, index: usize, cue: Cue) {
        let previous = self.tokens.previous(index);
        // "The ability to use `x`" is `x`.
        let follows_ability = |back: usize| self.tokens.spelling(index.wrapping_sub(back)) == "ability";
        if cue == Cue::To && follows_ability(1) && self.tokens.cue(index + 1) == Cue::Verb(Act::Use)
            || cue == Cue::Verb(Act::Use) && follows_ability(2)
        {
            return;
        }
        let open_list = self.clause.open_list;
        if !matches!(cue, Cue::Noun(_) | Cue::And | Cue::Determiner | Cue::Generic | Cue::Stage(_)) {
            // One describing word may stand in a list: "`a` admission plugin and `b`".
            self.clause.open_list = open_list.filter(|_| {
                cue == Cue::Unknown
                    && matches!(self.tokens.next(index), Some(Cue::Noun(_)))
                    && previous == Cue::Name
            });
        }
        let starts_predicate = matches!(cue, Cue::Be | Cue::Will)
            && !matches!(
                previous,
                Cue::Relative
                    | Cue::And
                    | Cue::Be
                    | Cue::Will
                    | Cue::Modal
                    | Cue::Not
                    | Cue::Longer
                    | Cue::Adverb
                    | Cue::Now
                    | Cue::To
                    | Cue::Pronoun
            );
        if starts_predicate
            && self.clause.has_verb
            && let Some(main) = self.suspended.take()
        {
            self.clause = main;
        }
        let clause = &mut self.clause;
        match cue {
            Cue::And => self.conjunction(index + 1, false),
            Cue::Verb(act) => self.verb(index, act, false),
            Cue::Participle(act) => self.verb(index, act, true),
            Cue::Stage(stage) => self.stage(index, stage),
            Cue::Removal | Cue::Deprecation => self.verbal_noun(index, cue),
            Cue::Default => self.default(index),
            Cue::Always => self.always(index),
            Cue::Effect => self.effect(index),
            Cue::Noun(noun) => self.noun(index, noun),
            Cue::Preposition | Cue::Of | Cue::To | Cue::From | Cue::By | Cue::As => {
                self.preposition(index, cue)
            }
            Cue::New
                if clause.after_be
                    && clause.has_subject()
                    && !clause.after_preposition
                    && !clause.says_default =>
            {
                self.tell_focus(said::ADDED.into())
            }
            Cue::New
                if !clause.is_unreal
                    && !clause.after_preposition
                    && self.retired.is_none()
                    && !self.reading.is_fix
                    && clause.act != Some(Act::Use) =>
            {
                clause.adjectives |= said::ADDED;
                self.unclaimed.facts.said |= said::ADDED;
            }
            Cue::Following => {
                self.unclaimed.says_following = true;
                self.unclaimed.noun =
                    self.unclaimed.noun.filter(|_| matches!(previous, Cue::Noun(_) | Cue::As));
            }
            Cue::Pronoun if !clause.has_verb || clause.pending.is_some() => {
                clause.focus = self.topic.map_or(Focus::Other, Focus::Names);
                let verb = clause.pending.take();
                clause.act = verb.map(|verb| verb.act);
                let spelling = self.tokens.spelling(index);
                clause.is_future |= spelling.ends_with("ll");
                clause.after_be |= spelling.len() > 2 && ends_in(spelling, b"se");
                if let Some(verb) = verb {
                    self.tell_focus(verb.facts);
                }
            }
            Cue::Determiner
                if matches!(self.tokens.next(index), Some(Cue::Be | Cue::Will)) && !clause.has_verb =>
            {
                clause.focus = self.topic.map_or(Focus::Other, Focus::Names);
            }
            Cue::Determiner
                if matches!(previous, Cue::Name | Cue::Noun(_))
                    && !self.tokens.follows(index, gap::COMMA) =>
            {
                clause.open_list = None
            }
            Cue::Relative
                if previous == Cue::Aspect && !clause.has_verb
                    || self.tokens.spelling(index.wrapping_sub(1)) == "means" =>
            {
                *clause = Clause::default()
            }
            Cue::Relative => {
                if !clause.has_verb && previous != Cue::And {
                    self.suspended = Some(*clause);
                }
                let focus = match clause.focus {
                    Focus::Carried(list) | Focus::Names(list)
                        if !clause.has_verb && !clause.after_preposition =>
                    {
                        Some(list)
                    }
                    _ => open_list,
                };
                let is_unreal = clause.is_unreal || focus.is_none();
                *clause = Clause {
                    focus: focus.map_or(Focus::Other, Focus::Carried),
                    is_unreal,
                    ..Clause::default()
                };
            }
            Cue::Subordinator => *clause = Clause { is_unreal: true, ..Clause::default() },
            Cue::Be => {
                clause.is_future |= previous == Cue::To;
                // "Deprecated `x` is removed": the first word was an adjective.
                (clause.after_be, clause.has_verb, clause.pending, clause.adjectives) = (true, true, None, 0);
            }
            Cue::Will => (clause.is_future, clause.has_verb, clause.pending) = (true, true, None),
            Cue::Modal if self.tokens.cue(index + 2) == Cue::Longer => clause.has_verb = true,
            Cue::Modal => (clause.is_unreal, clause.has_verb, clause.pending) = (true, true, None),
            Cue::Not => clause.is_negated = true,
            Cue::Longer => (clause.no_longer, clause.has_verb) = (true, true),
            Cue::Now => self.now(),
            Cue::Favor => clause.offer = Some((Offer::Certain, index)),
            Cue::Aspect => {
                // A deprecation warning, or deprecated usage, is the name's own deprecation.
                let is_own = clause.pending.is_some_and(|verb| verb.act == Act::Deprecate)
                    && (previous == Cue::Deprecation || self.tokens.spelling(index) == "usage");
                clause.after_aspect = !clause.says_default && !is_own;
                if clause.after_aspect && !clause.has_verb && !clause.after_preposition {
                    (clause.focus, clause.noun) = (Focus::Other, None);
                }
            }
            Cue::Unknown | Cue::Generic | Cue::Product => self.stray(index),
            _ => {}
        }
    }

    fn noun(&mut self, index: usize, noun: Noun) {
        let clause = &mut self.clause;
        clause.after_aspect = false;
        if !clause.after_preposition && (!clause.has_verb || clause.pending.is_some()) {
            if matches!(clause.focus, Focus::Carried(_)) {
                clause.focus = Focus::Open;
            }
            // "The flag" and "this old flag" refer back; "three flags" do not.
            let refers_back = (1..4).any(|back| self.tokens.cue(index.wrapping_sub(back)) == Cue::Determiner)
                && clause.strays < 2
                || index - self.sentence_start < 2 && clause.strays == 0;
            // "Those plugins" are the last several, not the last one.
            if clause.focus == Focus::Open
                && self.tokens.spelling(index).ends_with('s')
                && self.topic.is_some_and(|list| self.reading.lists[list].length == 1)
                && self.retired.is_some()
            {
                self.topic = self.retired;
            }
            clause.noun = (refers_back || matches!(clause.focus, Focus::Names(_))).then_some(noun);
        }
        if !clause.after_preposition && self.unclaimed.noun != Some(Noun::Gate)
            || self.unclaimed.noun.is_none()
        {
            self.unclaimed.noun = Some(noun);
        }
    }

    fn preposition(&mut self, index: usize, cue: Cue) {
        let previous = self.tokens.previous(index);
        let clause = &mut self.clause;
        // The name in "support for `x`" or "the default of `x`" is still what the clause is about.
        let is_transparent = cue == Cue::Of
            && !clause.after_aspect
            && match previous {
                Cue::Support
                | Cue::Default
                | Cue::Removal
                | Cue::Deprecation
                | Cue::Favor
                | Cue::Aspect
                | Cue::Verb(Act::Promote) => true,
                Cue::Noun(Noun::Gate | Noun::Feature) => !matches!(clause.focus, Focus::Names(_)),
                _ => false,
            };
        if is_transparent {
            return;
        }
        let offers = match clause.act.or(clause.pending.map(|verb| verb.act)) {
            Some(Act::Rename) => matches!(cue, Cue::To | Cue::As),
            Some(Act::Replace) => cue == Cue::By || self.tokens.spelling(index) == "with",
            Some(Act::Deprecate) => cue == Cue::By,
            _ => false,
        };
        if offers {
            if let Some(list) = self.focus() {
                self.retired = Some(list);
                self.clause.offer = Some((Offer::Certain, index));
            }
        } else if previous != Cue::Verb(Act::Use) && cue != Cue::To {
            clause.offer = None;
        }
        let clause = &mut self.clause;
        if cue == Cue::From && clause.act.or(clause.pending.map(|verb| verb.act)) == Some(Act::Rename) {
            let facts = Facts::from(said::RENAMED);
            clause.pending = Some(Pending { act: Act::Rename, facts, word: index });
            return;
        }
        if let Some(verb) = clause.pending.take() {
            clause.act = Some(verb.act);
        }
        (clause.after_preposition, clause.adjectives) = (true, 0);
    }

    fn stray(&mut self, index: usize) {
        let clause = &mut self.clause;
        if clause.has_verb {
            // "is slow to be removed" is too far from "is".
            clause.after_be &=
                self.tokens.spelling(index).ends_with("ly") || self.tokens.next(index) == Some(Cue::Longer);
            return;
        }
        if self.tokens.next(index) == Some(Cue::Longer) || self.tokens.spelling(index).ends_with("ly") {
            return;
        }
        clause.strays = clause.strays.saturating_add(1);
        let is_verb = clause.says_now || !clause.after_preposition && looks_like_verb(self.tokens, index);
        match clause.focus {
            Focus::Names(_)
                if is_verb || clause.strays > MAX_STRAYS[usize::from(clause.after_preposition)] =>
            {
                (clause.focus, clause.noun, clause.has_verb) = (Focus::Other, None, true);
            }
            Focus::Carried(_) if !clause.after_preposition => clause.focus = Focus::Open,
            Focus::Open if !clause.after_preposition => clause.noun = None,
            _ => {}
        }
    }
}

/// "`x` lists files", "`x` and `y` list the files"; not "`x` definitions are".
fn looks_like_verb(tokens: &Tokens<'_>, index: usize) -> bool {
    tokens.cue(index) == Cue::Unknown
        && match tokens.next(index) {
            Some(Cue::And | Cue::Be | Cue::Will) => false,
            Some(Cue::Determiner) if tokens.previous(index) == Cue::Name => true,
            _ => tokens.spelling(index).ends_with('s'),
        }
}

#[cfg(test)]
mod tests {
    use crate::subjects::examples::check;

    #[test]
    fn pronouns_and_bare_nouns_refer_back() {
        check(&[
            ("`--a` is deprecated. It will be removed in v1.30.", "Flag --a Deprecated @1.30"),
            ("`--a` does nothing. This flag will be removed in 2.0.", "Flag --a Deprecated @2.0"),
            ("`--a` and `--b` do nothing. They have been removed.", "Flag --a Removed, Flag --b Removed"),
            ("`--a` is quicker. The old cache is removed.", "Flag --a"),
        ]);
    }

    #[test]
    fn a_subject_outlasts_its_asides() {
        check(&[
            ("The `--a` flag of the proxy for small clusters was removed.", "Flag --a Removed"),
            ("Support for `--a` has been dropped.", "Flag --a Removed"),
            ("The ability to use `--a` is deprecated.", "Flag --a Deprecated"),
            (
                "The Row, RowSet, and Cell kinds in apps/v1beta1 are deprecated.",
                "Api apps/v1beta1 Deprecated",
            ),
            ("Logging in via the `--a` flag is no longer supported.", "Flag --a Removed"),
            ("The `--a` flag that was deprecated in 1.2 has been removed.", "Flag --a Removed"),
            ("`--a` lists the files that are removed.", "Flag --a"),
        ]);
    }
}
