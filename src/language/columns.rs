//! In a table whose first column is headed "Old" or the like, the next column says what to use instead.

use super::vocabulary::Sense::*;
use super::words::Words;
use crate::text::scan::has_word;
use crate::text::words::gap;

#[derive(Default)]
pub(super) struct Columns {
    /// The first word of the line.
    first_word: usize,
    /// Its first cell has ended.
    has_passed_bar: bool,
    /// The lines so far are rows under such a header.
    lists_old_names: bool,
}

impl Columns {
    /// Whether the bar between an old name and its successor stands before the word at `index`. It is to be asked
    /// of each word that follows punctuation, in order.
    pub(super) fn leads_to_successor(&mut self, words: Words<'_>, index: usize) -> bool {
        if words.follows(index, gap::LINE) {
            self.lists_old_names &= self.has_passed_bar;
            (self.first_word, self.has_passed_bar) = (index, false);
            return false;
        }
        let is_bar = words.follows(index, gap::OTHER) && has_word(words.gap_before(index), "| ");
        if !is_bar || core::mem::replace(&mut self.has_passed_bar, true) {
            return false;
        }
        // "Remove `a | b`" is no header.
        let is_label =
            index - self.first_word <= 3 && !matches!(words.sense(index.wrapping_sub(1)), Name | Flag);
        self.lists_old_names |=
            is_label && matches!(words.sense(self.first_word), Legacy | Deprecate | Remove);
        self.lists_old_names
    }
}
