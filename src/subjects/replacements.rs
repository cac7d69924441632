//! What a note says to use instead of a name that it retires.

use super::clauses::{Clause, Focus, Offer, Pending, REACH, Reader};
use super::facts::{Facts, said};
use super::nouns::subject_type;
use super::vocabulary::{Act, Cue};
use crate::types::SubjectType;

impl Reader<'_> {
    /// "`a` -> `b`" and "`a` becomes `b`", at the mention of `b`.
    pub(super) fn follow_arrow(&mut self, number: usize) {
        let (tokens, start) = (self.tokens, self.mentions[number].words.start);
        let follows_arrow = tokens.follows_arrow(start)
            || tokens.previous(start) == Cue::Be && tokens.spelling(start - 1) == "becomes";
        if follows_arrow && number > 0 && start - self.mentions[number - 1].words.end < 3 {
            self.tell(self.mentions[number - 1].list, said::REPLACED.into());
            (self.clause.open_list, self.clause.offer) = (None, Some((Offer::Certain, start)));
        }
    }

    /// Supplies the verb that "renamed `a` to `b` and `c` to `d`" leaves out before `c`.
    pub(super) fn repeat_verb(&mut self, number: usize, after: Option<Cue>) {
        let (Some(old), Some(_)) = (self.clause.replaced, self.clause.open_list) else { return };
        let words = &self.mentions[number].words;
        let is_replaced_too = self.tokens.follows_arrow(words.end)
            || after == Some(Cue::To) && self.clause.act == Some(Act::Rename)
            || self.tokens.cue(words.end + 1) == Cue::Favor;
        if is_replaced_too {
            let (act, facts) = (self.clause.act.unwrap_or(Act::Mark), self.reading.lists[old].all_facts());
            let pending = Some(Pending { act, facts, word: words.start });
            self.clause = Clause { pending, has_verb: true, ..Clause::default() };
        }
    }

    /// "use `b`", "migrate to `b`", "`b` should be used instead".
    pub(super) fn advise(&mut self, index: usize, is_participle: bool) {
        let clause = self.clause;
        if let Some(old) = self.retired {
            if !is_participle && !clause.is_negated && !clause.no_longer {
                self.clause.offer = Some((Offer::Advice, index));
            } else if let Focus::Names(new) = clause.focus
                && new != old
                && clause.after_be
                && self.tokens.next(index) == Some(Cue::Instead)
            {
                self.reading.lists[old].replacement.get_or_insert(new);
            }
        }
        if !self.unclaimed.says_following {
            self.unclaimed.facts = Facts::default();
        }
        (self.clause.pending, self.clause.act, self.clause.has_verb) = (None, Some(Act::Use), true);
    }

    pub(super) fn take_as_replacement(
        &mut self,
        list: usize,
        new_type: SubjectType,
        after: Option<Cue>,
    ) -> bool {
        let offer = self.clause.offer.take();
        let Some(old) = self.retired.filter(|&old| old != list) else { return false };
        let start = self.first_of(list).words.start;
        let is_near = |cue: Cue| (start..start + REACH).any(|index| self.tokens.cue(index) == cue);
        let fits = match offer {
            Some((_, word)) if start - word > REACH => false,
            Some((Offer::Certain, _)) => true,
            Some((Offer::Advice, _)) => {
                subject_type(self.tokens, self.first_of(old)) == new_type || is_near(Cue::Instead)
            }
            // "Call `b` instead", but not "`b` instead of `c`".
            None => after == Some(Cue::Instead) && !is_near(Cue::Of),
        };
        if fits {
            self.reading.lists[old].replacement.get_or_insert(list);
            let (noun, form) = (self.first_of(old).noun, self.first_of(old).form);
            let new = &mut self.mentions[self.reading.lists[list].first];
            if new.form == form {
                new.noun = new.noun.or(noun);
            }
            (self.clause.pending, self.clause.has_verb, self.clause.replaced) = (None, true, Some(old));
        }
        fits
    }
}

#[cfg(test)]
mod tests {
    use crate::subjects::examples::check;

    #[test]
    fn replacements_keep_their_own_fate() {
        check(&[
            ("`send()` is gone; call `request()` instead.", "Symbol send Removed >request, Symbol request"),
            ("Removed `--a`; use `--b`.", "Flag --a Removed >--b, Flag --b"),
            (
                "Deprecate `old_sum()` in favor of `new_sum()`.",
                "Symbol old_sum Deprecated >new_sum, Symbol new_sum",
            ),
            ("`--a` is deprecated. `--b` should be used instead.", "Flag --a Deprecated >--b, Flag --b"),
            ("`--a` is deprecated, use the new `--b` flag instead.", "Flag --a Deprecated >--b, Flag --b"),
            (
                "`--a` and `--b` are deprecated in favour of `--c` and `--d`.",
                "Flag --a Deprecated >--c, Flag --b Deprecated >--d, Flag --c, Flag --d",
            ),
            ("`--a` is removed and replaced by `--b`.", "Flag --a Removed >--b, Flag --b"),
            ("`--b` replaces `--a`, which is deprecated.", "Flag --b, Flag --a Deprecated >--b"),
            ("Use `--b` instead of the deprecated `--a`.", "Flag --b, Flag --a"),
        ]);
    }

    #[test]
    fn renames_pair_old_with_new() {
        check(&[
            (
                "Renamed `--a` to `--b` and `--c` to `--d`.",
                "Flag --a Renamed >--b, Flag --b, Flag --c Renamed >--d, Flag --d",
            ),
            ("The flag was renamed from `--a` to `--b`.", "Flag --a Renamed >--b, Flag --b"),
            ("`--a` has been renamed `--b`.", "Flag --a Renamed >--b, Flag --b"),
            (
                "Renamed metrics: `a_b` -> `a_c`, `d_e` → `d_f`",
                "Metric a_b Renamed >a_c, Metric a_c, Metric d_e Renamed >d_f, Metric d_f",
            ),
        ]);
    }
}
