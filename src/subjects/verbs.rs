//! What each verb says, and of which names.

use super::clauses::{Clause, Focus, Offer, Pending, Reader};
use super::facts::{Facts, said};
use super::vocabulary::{Act, Cue};
use crate::text::scan::at;

#[derive(Clone, Copy)]
struct Verb {
    index: usize,
    act: Act,
    is_participle: bool,
    previous: Cue,
    next: Option<Cue>,
    takes_object: bool,
}

impl Verb {
    /// "the deprecated `x`", "removed deprecated `x`".
    fn is_adjective(self, clause: &Clause) -> bool {
        let is_in_object = clause.pending.is_some()
            && match self.act {
                Act::Deprecate => self.is_participle || self.previous != Cue::And,
                _ => !self.takes_object && self.previous != Cue::And,
            };
        self.next.is_some()
            && (is_in_object
                || matches!(self.previous, Cue::Determiner | Cue::Following | Cue::New | Cue::Of))
    }

    /// "`x` is removed", "`x` removed", "`x` graduates".
    fn speaks_of_subject(self, clause: &Clause) -> bool {
        if !self.is_participle {
            let needs_no_object = matches!(self.act, Act::Promote | Act::Mark | Act::Serve | Act::Change);
            return needs_no_object && !self.takes_object && (clause.has_subject() || clause.noun.is_some());
        }
        if clause.after_be || self.previous == Cue::As {
            return !self.takes_object || self.act == Act::Rename || clause.has_subject();
        }
        let follows_subject = !clause.has_verb && (clause.focus != Focus::Open || clause.noun.is_some());
        !self.takes_object && (follows_subject || self.next.is_none())
    }

    /// It tells what the release does. "`x` now removes `y`" and "to remove `y`" tell what the program does.
    fn is_news(self, clause: &Clause) -> bool {
        if clause.is_unreal || clause.is_negated || self.previous == Cue::To && !clause.is_future {
            return false;
        }
        let opens_clause = !clause.has_verb && !clause.after_preposition;
        let is_bare = !clause.has_subject() && clause.strays < 2 && !clause.says_now;
        self.is_participle && !clause.after_preposition
            || opens_clause && (is_bare || self.act == Act::Add)
            || self.act == Act::Deprecate && !clause.has_verb
            || clause.is_future && !clause.has_subject()
            || clause.no_longer
            || clause.successor.is_some()
    }
}

impl Reader<'_> {
    pub(super) fn verb(&mut self, index: usize, act: Act, is_participle: bool) {
        let (previous, next) = (self.tokens.previous(index), self.tokens.next(index));
        // "can no longer be used", unlike "is no longer used", leaves the user no choice.
        let is_forbidden = self.clause.no_longer && self.tokens.spelling(index.wrapping_sub(1)) == "be";
        let act = match act {
            Act::Use if is_forbidden => Act::Serve,
            Act::Enable if is_forbidden => Act::Lock,
            _ => act,
        };
        let takes_object = matches!(next, Some(Cue::Name | Cue::Determiner | Cue::Support | Cue::New));
        let verb = Verb { index, act, is_participle, previous, next, takes_object };
        if verb.is_adjective(&self.clause) {
            return;
        }
        if act == Act::Use {
            self.advise(index, is_participle);
        } else if verb.speaks_of_subject(&self.clause) {
            self.tell_subject(verb);
        } else {
            self.await_object(verb);
        }
    }

    fn tell_subject(&mut self, Verb { index, act, next, .. }: Verb) {
        let mut facts = self.facts_of(index, act);
        if self.clause.says_default && matches!(act, Act::Change | Act::Remove) && !self.clause.is_future {
            facts.said = said::NEW_DEFAULT;
        }
        self.tell_focus(facts);
        self.clause = Clause { act: Some(act), pending: None, has_verb: true, after_be: true, ..self.clause };
        if act == Act::Rename && next == Some(Cue::Name) && self.focus().is_some() {
            (self.clause.offer, self.clause.open_list) = (Some((Offer::Certain, index)), None);
        }
    }

    fn await_object(&mut self, verb: Verb) {
        let Verb { index, act, .. } = verb;
        let is_first_verb = !self.clause.has_verb;
        if act == Act::Replace && is_first_verb && self.tokens.spelling(index).ends_with('s') {
            self.clause.successor = self.focus();
        }
        let is_news = verb.is_news(&self.clause);
        if matches!(act, Act::Fix | Act::Revert) && is_first_verb {
            self.reading.is_fix |= self.reading.lists.len() < 2 && self.reading.stage == 0;
            (self.clause.is_unreal, self.clause.act) = (true, Some(act));
        }
        if is_news {
            let facts = self.facts_of(index, act);
            self.clause.pending = Some(Pending { act, facts, word: index });
            self.unclaimed.facts.add(facts);
            (self.clause.after_aspect, self.clause.after_preposition) = (false, false);
            // The subject stays for the "it" of "`x` graduated and we enabled it".
            if !matches!(act, Act::Enable | Act::Lock) {
                (self.clause.focus, self.clause.noun) = (Focus::Open, None);
            }
        } else if !verb.is_participle
            && !self.clause.has_subject()
            && is_first_verb
            && verb.previous != Cue::To
        {
            // A noun after all: "the rolling update flag".
            return;
        }
        (self.clause.has_verb, self.clause.after_be, self.clause.strays) = (true, false, 0);
    }

    fn facts_of(&self, index: usize, act: Act) -> Facts {
        let clause = &self.clause;
        let said = match act {
            Act::Serve if !clause.no_longer => 0,
            Act::Serve if clause.is_future && self.names_no_later_time(index) => said::REMOVED,
            Act::Serve | Act::Remove if clause.is_future || self.is_forecast(index) => {
                return self.coming_removal(index);
            }
            Act::Serve => said::REMOVED,
            Act::Lock if !clause.is_future => said::LOCKED,
            _ if clause.no_longer => 0,
            Act::Deprecate => said::DEPRECATED,
            Act::Rename | Act::Replace if clause.is_future => said::WILL_GO,
            _ if clause.is_future => 0,
            Act::Add => said::ADDED,
            Act::Remove => said::REMOVED,
            Act::Rename => said::RENAMED,
            Act::Replace => said::REPLACED,

            Act::Promote if at(self.tokens.spelling(index), 0) | 0x20 == b's' => said::STABLE,
            _ => 0,
        };
        Facts::from(said)
    }

    /// "Removal of `x`", "scheduled for removal", "add a deprecation warning for `x`".
    pub(super) fn verbal_noun(&mut self, index: usize, cue: Cue) {
        let clause = self.clause;
        if cue == Cue::Removal
            && (clause.has_verb && self.tokens.previous(index) == Cue::Of
                || self.tokens.next(index) == Some(Cue::Preposition) && clause.after_preposition)
        {
            return self.tell_focus(self.coming_removal(index));
        }
        let (act, said) = if cue == Cue::Removal {
            (Act::Remove, said::REMOVED)
        } else {
            (Act::Deprecate, said::DEPRECATED)
        };
        let opens_clause = !clause.has_verb
            && !matches!(clause.focus, Focus::Names(_) | Focus::Other)
            && !clause.after_preposition
            && clause.strays < 2;
        let is_announced = act == Act::Deprecate && clause.pending.is_some_and(|verb| verb.act == Act::Add);
        if (opens_clause || is_announced) && !clause.is_unreal {
            let facts = Facts::from(said);
            self.clause.pending = Some(Pending { act, facts, word: index });
            self.unclaimed.facts = facts;
        }
    }

    /// What "has no effect" or "is a no-op" is on its way out.
    pub(super) fn effect(&mut self, index: usize) {
        if self.clause.no_longer
            || self.clause.says_now
                && (self.tokens.spelling(index.wrapping_sub(1)) == "no"
                    || self.tokens.spelling(index) != "effect")
        {
            self.tell_focus(Facts::from(said::WILL_GO));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::subjects::examples::check;

    #[test]
    fn removals_have_many_wordings() {
        check(&[
            ("[CHANGE] Remove `--a`.", "Flag --a Removed"),
            ("`--a` can no longer be used.", "Flag --a Removed"),
            ("Fixed a crash and removed `--a`.", "Flag --a Removed"),
            ("Removed the unused and previously deprecated `--a`.", "Flag --a Removed"),
            ("The server no longer supports `--a`.", "Flag --a Removed"),
            ("Stop serving `batch/v1beta1`.", "Api batch/v1beta1 Removed"),
            ("The `a.io/v1beta1` API version will no longer be served.", "Api a.io/v1beta1 Removed"),
            ("`a.io/v1beta1` will no longer be served in a future release.", "Api a.io/v1beta1 Deprecated"),
            ("feat(cli)!: drop `--a`", "Flag --a Removed"),
            ("Removal of `old_sum`.", "Symbol old_sum Removed"),
            ("`old_sum` removed.", "Symbol old_sum Removed"),
        ]);
    }

    #[test]
    fn denials_conditions_and_behaviour_are_not_fates() {
        check(&[
            ("`--a` is not deprecated and will not be removed.", "Flag --a"),
            ("`--a` is no longer deprecated.", "Flag --a"),
            ("Fixed a crash when `old_sum` is removed.", "Symbol old_sum"),
            ("Revert \"Remove `--a`\".", "Flag --a"),
            ("`tidy()` now removes `temp_dir`.", "Symbol tidy, Symbol temp_dir"),
            ("You should remove `--a` from your scripts.", "Flag --a"),
            ("Fixed the deprecated `--a` flag.", "Flag --a"),
        ]);
    }
}
