//! Changed defaults.

use super::clauses::{Pending, Reader};
use super::facts::{Facts, said};
use super::vocabulary::{Act, Cue};

impl Reader<'_> {
    /// "The default of `x` is now 5."
    pub(super) fn now(&mut self) {
        self.clause.says_now = true;
        if self.clause.says_default && self.clause.after_be {
            self.tell_focus(Facts::from(said::NEW_DEFAULT));
        }
    }

    pub(super) fn default(&mut self, index: usize) {
        let clause = self.clause;
        let is_changed = match self.tokens.previous(index) {
            Cue::By => {
                let is_switched = clause.act == Some(Act::Enable)
                    || matches!(self.tokens.spelling(index.wrapping_sub(2)), "on" | "off");
                is_switched && !clause.is_future
            }
            Cue::Now => true,
            _ => clause.says_now && clause.after_be,
        };
        if is_changed {
            self.tell_focus(Facts::from(said::NEW_DEFAULT));
        } else if self.tokens.previous(index) != Cue::By {
            (self.clause.says_default, self.clause.adjectives) = (true, 0);
            // "Remove the default of `x`" keeps `x`.
            if let Some(verb) = self
                .clause
                .pending
                .as_mut()
                .filter(|_| matches!(self.tokens.next(index), Some(Cue::Of | Cue::Aspect)))
            {
                *verb = Pending { act: Act::Change, facts: Facts::default(), word: index };
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::subjects::examples::check;

    #[test]
    fn defaults_change() {
        check(&[
            ("Changed the default of `--a` to 5.", "Flag --a DefaultChanged"),
            ("The default value of `max_size` is now 5.", "Symbol max_size DefaultChanged"),
            ("`--a` now defaults to true.", "Flag --a DefaultChanged"),
            ("Enable the `FastPath` feature gate by default.", "FeatureGate FastPath DefaultChanged"),
            ("`--a` is now on by default.", "Flag --a DefaultChanged"),
            ("`--a` defaults to true.", "Flag --a"),
        ]);
    }
}
