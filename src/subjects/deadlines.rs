//! Removals that are announced for later, and the version that they name.

use super::clauses::Reader;
use super::facts::{Facts, said};
use super::vocabulary::{Act, Cue};
use crate::text::scan::{at, find_byte, is_any, skip};
use crate::text::words::gap;

/// How many words may stand between "removed" and its version.
const VERSION_REACH: usize = 9;

const MAX_VERSION: usize = 16;

impl Reader<'_> {
    /// The end of "deprecated in v1.2+, unavailable in v1.5+".
    pub(super) fn is_forecast(&self, index: usize) -> bool {
        self.tokens.follows(index, gap::COMMA) && self.tokens.spelling(index) == "unavailable"
    }

    /// With nothing about when, "will no longer be served" speaks of this release.
    pub(super) fn names_no_later_time(&self, index: usize) -> bool {
        let defers = |word: usize| {
            self.tokens.cue(word) == Cue::Participle(Act::Deprecate)
                || is_any(
                    self.tokens.spelling(word),
                    &["future", "next", "later", "eventually", "soon", "upcoming"],
                )
        };
        self.coming_removal(index).removal_version.is_none()
            && !(index.saturating_sub(2 * VERSION_REACH)..index + VERSION_REACH).any(defers)
    }

    /// A removal that is announced at the word `index`, with the version after it or else the one that
    /// opens the sentence.
    pub(super) fn coming_removal(&self, index: usize) -> Facts {
        let tokens = self.tokens;
        let is_version = |&index: &usize| {
            let word = tokens.spelling(index);
            let number = skip(word, b"vV");
            let is_bare = number.len() == word.len() && find_byte(number, b'.').is_none();
            let is_counted = tokens.next(index).is_some_and(|cue| cue == Cue::Unknown)
                || tokens.follows(index, gap::SIGIL);
            at(number, 0).is_ascii_digit()
                && number.len() <= MAX_VERSION
                && number.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'x'))
                && !(is_bare && (is_counted || number.len() > 3))
        };
        let ahead = (index + 1..index + VERSION_REACH)
            .take_while(|&index| !tokens.follows(index, gap::SENTENCE | gap::SEMICOLON))
            .take_while(|&index| {
                !matches!(tokens.cue(index), Cue::Participle(_) | Cue::Verb(Act::Use) | Cue::Favor)
                    && tokens.spelling(index) != "since"
            })
            .find(is_version);
        let start = self.sentence_start;
        let opening = || {
            (start + 1..index.min(start + 5))
                .take_while(|&index| !matches!(tokens.cue(index - 1), Cue::Name | Cue::Participle(_)))
                .find(is_version)
        };
        Facts { said: said::WILL_GO, removal_version: ahead.or_else(opening).map(|word| word as u32) }
    }
}

#[cfg(test)]
mod tests {
    use crate::subjects::examples::check;

    #[test]
    fn a_coming_removal_is_a_deprecation() {
        check(&[
            ("Deprecate `--a` (to be removed in 2.0).", "Flag --a Deprecated @2.0"),
            (
                "`a.io/v1beta1` is deprecated in v1.2+, unavailable in v1.5+.",
                "Api a.io/v1beta1 Deprecated @1.5",
            ),
            ("`--a` will be removed in a future release.", "Flag --a Deprecated"),
            ("`--a` is scheduled for removal in version 3.", "Flag --a Deprecated @3"),
            ("In v2.1, `batch/v1beta1` will no longer be served.", "Api batch/v1beta1 Deprecated @2.1"),
            ("`--a` was deprecated in 1.2 and will be removed in 3 releases.", "Flag --a Deprecated"),
            ("We will remove `--a` in 4.0.", "Flag --a Deprecated @4.0"),
            ("Add a deprecation warning for `--a`.", "Flag --a Deprecated"),
            ("Mark `old_sum` as deprecated.", "Symbol old_sum Deprecated"),
        ]);
    }
}
