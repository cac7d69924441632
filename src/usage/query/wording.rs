//! Bounded ways to look around a word of a note.

use core::ops::Range;

use crate::language::{Action, Name, NameRole, Reading, Sense, Words};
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
    names_in(
        reading,
        start..start + (start..sentence_of(words, start.saturating_sub(1)).end).take_while(is_listed).count(),
    )
}

/// `name` and those that are listed with it: "`a`, `b` and `c`".
pub(super) fn listed_with<'a>(reading: Reading<'a>, name: &Name) -> &'a [Name] {
    let (words, names) = (reading.words, reading.names);
    let is_joined = |right: usize| {
        let (Some(left), Some(right)) = (names.get(right.wrapping_sub(1)), names.get(right)) else {
            return false;
        };
        let (end, start) = (left.words.end, right.words.start);
        left.is_code == right.is_code
            && right.role != NameRole::Replacement
            && left.role != NameRole::Replacement
            && match start.wrapping_sub(end) {
                0 => matches!(words.gap_before(start).trim_start_matches("()").trim_ascii(), "," | "/"),
                1 => matches!(words.spelling(end), "and" | "or") && !words.follows(end, gap::SENTENCE),
                _ => false,
            }
    };
    let own = names.partition_point(|other| other.words.start < name.words.start);
    let (mut start, mut end) = (own, own + 1);
    while own - start < REACH && is_joined(start) {
        start -= 1;
    }
    while end - own < REACH && is_joined(end) {
        end += 1;
    }
    names.get(start..end).unwrap_or_default()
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
    // "Support for `a`" and "uses of `a`" stand for `a` itself.
    let is_empty = |link: usize| {
        let head = link.wrapping_sub(1);
        matches!(words.sense(link), Sense::Of | Sense::For)
            && (matches!(words.sense(head), Sense::Support | Sense::Use)
                || ["usage", "export", "re-export"].contains(&words.spelling(head).trim_end_matches('s')))
    };
    let is_listed = |word| {
        is_code(words, word)
            || matches!(words.sense(word), Sense::And | Sense::Or | Sense::Article | Sense::Deprecate)
    };
    link_before(words, word).is_some_and(|link| {
        !is_empty(link) || !(link + 1..word).all(is_listed) || link_before(words, link).is_some()
    })
}

/// The nearest preposition or conjunction before `word` in its sentence.
fn link_before(words: Words<'_>, word: usize) -> Option<usize> {
    use Sense::*;
    let senses =
        [From, Of, For, With, Without, In, Into, To, By, As, Via, When, If, Which, Before, Preposition, Like];
    words.behind(word, REACH, &senses)
}

/// It is what something else becomes: the `b` of "rename it to `b`".
pub(super) fn is_outcome(words: Words<'_>, word: usize, action: Action) -> bool {
    let Some(link) = link_before(words, word).filter(|link| link + 3 >= word) else { return false };
    let verb = words.behind(link, 4, &[Sense::Replace, Sense::Rename]);
    match verb.and_then(|verb| words.sense(verb).action()).unwrap_or(action) {
        Action::Rename | Action::Move | Action::ChangeDefault => {
            matches!(words.sense(link), Sense::To | Sense::Into)
        }
        Action::Replace => matches!(words.sense(link), Sense::To | Sense::With | Sense::By),
        _ => false,
    }
}

/// The verb that makes `word` part of what to use from now on. "By using" only tells how something is done.
pub(super) fn advice_for(words: Words<'_>, word: usize) -> Option<usize> {
    let nearest = words.behind(word, REACH, &[Sense::Use, Sense::Switch, Sense::Favor, Sense::Instead]);
    nearest.filter(|&advice| {
        let link = link_before(words, word).filter(|&link| link > advice).map(|link| words.sense(link));
        // A note that opens "Use `a` in `turn`" or "Switch `turn` to `a`" tells of a change to `turn`.
        let opens = advice == 0 || advice < 4 && words.follows(advice, gap::COLON | gap::CLOSE);
        !words.spelling(advice).ends_with("ing")
            && match words.sense(advice) {
                Sense::Instead => false,
                Sense::Use if words.sense(advice + 1) == Sense::Of => false,
                Sense::Use if opens => {
                    link.is_none_or(|link| matches!(link, Sense::From | Sense::As | Sense::Of))
                }
                Sense::Switch if opens => matches!(link, Some(Sense::To | Sense::Into)),
                _ => true,
            }
    })
}
