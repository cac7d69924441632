//! Turns words into the units of grammar. A name with its arguments is one token, and so are set phrases
//! such as "no longer" and "by default". Adverbs that change nothing are left out.

use alloc::vec::Vec;

use super::columns::Columns;
use super::senses::set;
use super::statement::Name;
use super::vocabulary::Sense::{self, *};
use super::words::{BOUNDARY, Words};
use crate::text::scan::has_word;
use crate::text::words::{gap, shape};

/// Bits of [`Token::pause`] beside those of [`gap`].
pub(super) const ARROW: u16 = 1 << 10;
/// The token starts an item of a list.
pub(super) const BULLET: u16 = 1 << 11;

#[derive(Clone, Copy)]
pub(super) struct Token {
    pub(super) sense: Sense,
    pub(super) is_name: bool,
    /// The punctuation before it, less what belongs to code.
    pub(super) pause: u16,
    /// Its first word.
    pub(super) word: u32,
    /// How many names come before it.
    pub(super) names: u32,
}

/// Replaces `tokens` with those of the note, and one that marks the end.
pub(super) fn find_tokens(words: Words<'_>, names: &[Name], tokens: &mut Vec<Token>) {
    tokens.clear();
    let (mut index, mut count, mut pause, mut depth) = (0, 0, 0, 0);
    let mut columns = Columns::default();
    let is_plain_fix = !words.present.any(set![Now, Remove, Drop, Add, Rename, Deprecate]);
    while let Some(word) = words.note.words.get(index) {
        if word.gap & !gap::QUOTE != 0 {
            pause |= pause_before(words, index, &mut depth);
            pause |= if columns.leads_to_successor(words, index) { ARROW } else { 0 };
        }
        let name = names.get(count).filter(|name| name.words.start == index);
        let (sense, length) = match (name, words.senses[index]) {
            (Some(name), sense @ (Flag | Version)) => (sense, name.words.len()),
            (Some(name), _) => (Name, name.words.len()),
            (_, sense) if sense.opens_set_phrase() && words.sense(index + 1) != Plain => {
                set_phrase(words, index, sense)
            }
            (_, Flag) if words.noun(index).is_some() => (Gate, 1),
            (_, sense) => (sense, 1),
        };
        let is_list_number = sense == Number && pause & gap::LINE != 0 && index > 0 && word.range().len() < 3;
        if is_list_number {
            pause |= BULLET;
        } else if sense != Adverb {
            let (word, names) = (index as u32, count as u32);
            tokens.push(Token {
                sense,
                is_name: name.is_some(),
                pause: core::mem::take(&mut pause),
                word,
                names,
            });
        }
        (index, count) = (index + length, count + usize::from(name.is_some()));
        if is_plain_fix && sense == Fix && word.follows(BOUNDARY | gap::COLON) {
            // What a fix mends is the tale of a bug, and says nothing of this release.
            let end = (index..).find(|&word| words.follows(word, BOUNDARY | gap::COLON)).unwrap_or(index);
            (index, count) =
                (end, count + names[count..].iter().take_while(|name| name.words.start < end).count());
        }
    }
    let (word, names) = (words.senses.len() as u32, names.len() as u32);
    tokens.push(Token { sense: Plain, is_name: false, pause: gap::SENTENCE | gap::LINE, word, names });
}

/// The sense and length of the set phrase at `index`.
fn set_phrase(words: Words<'_>, index: usize, sense: Sense) -> (Sense, usize) {
    let next = if words.follows(index + 1, !gap::QUOTE) { Plain } else { words.sense(index + 1) };
    match (sense, next) {
        // "Remove the no longer used `x`".
        (No, Longer) if words.after(index, 1, &[Remove, Drop, Article]) => (Needless, 2),
        (No, Longer) => (NoLonger, 2),
        (No, More) if words.sense(index + 2) != Preposition => (NoLonger, 2),
        (Article, Longer | More) if words.follows(index + 2, !0) => (Anymore, 2),
        (By, Default) => (ByDefault, 2),
        (In, Favor) => (Favor, 2 + usize::from(matches!(words.sense(index + 2), Of | To))),
        (In, OrLater) => (OrLater, 2),
        (Instead, Of | Preposition) => (InsteadOf, 2),
        (As, Of) => (AsOf, 2),
        (Starting, With | In | From) if matches!(words.sense(index + 2), Version | Release | This) => {
            (AsOf, 2)
        }
        (From, Now) if words.sense(index + 2) == In => (Now, 3),
        (Like, As) => (Like, 2),
        (Take | Strip, Out) | (Rid, Of) => (Remove, 2),
        (Phase, Out) => (Deprecate, 2),
        // "Go" is also a language, and "goes" a promotion.
        (Gone | Platform | Promote, Out) if words.spelling(index + 1) == "away" => (Gone, 2),
        (Planned, Out) => (Removal, 2),
        // "Update `Dial` to rename `a` to `b`".
        (By | To, Rename)
            if matches!(words.sense(index + 2), Name | Flag | It) && words.sense(index + 3) == To =>
        {
            (And, 1)
        }
        (Preposition, Which) if words.is_contrast(index) => (And, 2),
        // "Because of this `a` is removed" has no clause of reason.
        (Because, Of)
            if words.sense(index + 2) == This
                && matches!(words.sense(index + 3), Name | Flag | Article | We) =>
        {
            (Adverb, 3)
        }
        (Now, Which) => (Because, 2),
        (Make, Sure) => (Ensure, 2),
        (As, Adverb) if words.sense(index + 2) == As => (And, 3),
        (Planned, For | To)
            if words.sense(index + 2).action().is_some()
                || matches!(words.sense(index + 2), Be | Removal) =>
        {
            (Will, 1)
        }
        (Since, Article) | (Since | As, It | We | This) if words.sense(index + 2) != Release => (Because, 1),
        (To, Be) if words.follows(index, gap::OPEN | gap::COMMA) => (Will, 1),
        (Not, Article) if words.sense(index + 2) == Longer => (NoLonger, 3),
        (Adverb, Available) if words.spelling(index).starts_with(['g', 'G']) => (Stable, 2),
        _ => (sense, 1),
    }
}

/// `depth` counts the open brackets of the prose. Those of `parse()` and `#[test]` part nothing.
fn pause_before(words: Words<'_>, index: usize, depth: &mut usize) -> u16 {
    let (word, text) = (&words.note.words[index], words.gap_before(index));
    if word.has(shape::CODE) && !text.contains([' ', '\n']) && index > 0 {
        return 0;
    }
    let mut pause = word.gap & (BOUNDARY | gap::LINE | gap::COMMA | gap::COLON);
    if word.follows(gap::CLOSE)
        && *depth > 0
        && text.strip_prefix("()").is_none_or(|rest| rest.contains([')', ']']))
    {
        (pause, *depth) = (pause | gap::CLOSE, *depth - 1);
    }
    let opens = |pair: &[u8]| matches!(pair, [b' ' | b'\n' | b']', b'(' | b'[']);
    if word.follows(gap::OPEN)
        && (text.as_bytes().windows(2).any(opens)
            || index == 0 && (!word.has(shape::CODE) || words.note.text.starts_with('(')))
    {
        (pause, *depth) = (pause | gap::OPEN, *depth + 1);
    }
    // In a block of code, an arrow is syntax unless the line is no more than "old -> new".
    let is_syntax = word.has(shape::CODE_BLOCK)
        && !(words.follows(index.wrapping_sub(1), gap::LINE) && words.follows(index + 1, gap::LINE));
    if word.follows(gap::OTHER) && !is_syntax {
        if ["->", "=>", "→"].iter().any(|arrow| has_word(text, arrow)) {
            pause |= ARROW;
        } else if has_word(text, "\n- ") {
            pause |= BULLET;
        } else if [" - ", " * ", "—", "–"].iter().any(|dash| has_word(text, dash)) {
            pause |= BULLET | gap::COLON;
        }
    }
    pause
}
