//! Bounded ways to look around a word of a note.

use core::ops::Range;

use crate::language::{Name, Reading, Sense, Words};
use crate::text::words::{gap, shape};
use crate::usage::spelling::is_distinctive;

/// A sentence is read this many words to either side, which keeps a note without full stops linear.
pub(super) const REACH: usize = 48;

/// The words of the sentence that holds `word`.
pub(super) fn sentence_of(words: Words<'_>, word: usize) -> Range<usize> {
    let starts = |&word: &usize| words.follows(word, gap::SENTENCE);
    let start = (0..=word).rev().take(REACH).find(starts).unwrap_or(word.saturating_sub(REACH));
    let end = (word + 1..).take(REACH).find(starts).unwrap_or(word + REACH);
    start..end.min(words.senses.len())
}

/// The names that start within `words`.
pub(super) fn names_in<'a>(reading: Reading<'a>, words: Range<usize>) -> &'a [Name] {
    let from = |word| reading.names.partition_point(|name| name.words.start < word);
    &reading.names[from(words.start)..from(words.end.max(words.start))]
}

/// The names of a list of code that starts at the word `start`: "`a`, `b` and the `c`".
pub(super) fn listed_from<'a>(reading: Reading<'a>, start: usize) -> &'a [Name] {
    let words = reading.words;
    let is_listed =
        |&word: &usize| is_code(words, word) || matches!(words.sense(word), Sense::And | Sense::Article);
    names_in(reading, start..start + (start..sentence_of(words, start - 1).end).take_while(is_listed).count())
}

pub(super) fn is_in_name(reading: Reading<'_>, word: usize) -> bool {
    names_in(reading, 0..word + 1).last().is_some_and(|name| name.words.contains(&word))
}

/// "`rear-dial`: …", perhaps after a mark such as "Breaking:".
pub(super) fn has_section(words: Words<'_>) -> bool {
    let mut labels =
        (0..2).take_while(|&word| word + 1 < words.senses.len() && words.follows(word + 1, gap::COLON));
    labels.any(|word| is_distinctive(words.spelling(word)))
}

pub(super) fn is_code(words: Words<'_>, word: usize) -> bool {
    words.note.words.get(word).is_some_and(|word| word.has(shape::CODE))
}

pub(super) fn is_in_block(words: Words<'_>, word: usize) -> bool {
    words.note.words.get(word).is_some_and(|word| word.has(shape::CODE_BLOCK))
}

/// It follows a preposition, and so says where or how a change happens, and not what changes.
pub(super) fn is_aside(words: Words<'_>, word: usize) -> bool {
    use Sense::*;
    let senses =
        [From, Of, For, With, Without, In, Into, To, By, As, Via, When, If, Which, Before, Preposition, Like];
    words.after(word, REACH, &senses)
}

/// The verb that makes `word` part of what to use from now on. "By using" only tells how something is done.
pub(super) fn advice_for(words: Words<'_>, word: usize) -> Option<usize> {
    let nearest = words.behind(word, REACH, &[Sense::Use, Sense::Switch, Sense::Favor, Sense::Instead]);
    // A note that opens "Use `a` in `turn`" tells of a change to `turn`.
    let opens = |advice| advice == 0 || advice < 3 && words.follows(advice, gap::COLON);
    nearest
        .filter(|&advice| !opens(advice) || words.sense(word - 1) != Sense::In)
        .filter(|&advice| words.sense(advice) != Sense::Instead && !words.spelling(advice).ends_with("ing"))
}
