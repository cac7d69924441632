//! Words that the reading does not take for names, but that may be all that a note gives.

use core::ops::Range;

use super::wanted::{Effect, Shape, Wanted};
use super::wording::{REACH, is_aside, is_code};
use crate::language::{Noun, Sense, Words};
use crate::text::words::{gap, shape};

const LITERALS: [&str; 8] = ["true", "false", "True", "False", "null", "nil", "None", "undefined"];

/// It is set as code or in quotes, or has the punctuation of code: `Dial#turn`, `turn()`.
pub(super) fn is_marked(words: Words<'_>, word: usize) -> bool {
    let (text, range) = (words.note.text, words.note.words[word].range());
    let (before, after) = (&text[..range.start], &text[range.end..]);
    is_code(words, word)
        || after.starts_with("()")
        || words.gap_before(word) == "#"
        || words.gap_before(word + 1) == "#"
        || ['\'', '"'].iter().any(|&quote| before.ends_with(quote) && after.starts_with(quote))
}

/// `res.json(a)`, `<turn-dial>`, `a`/`b`, or the `prune` of `widget cache prune`.
pub(super) fn marked(words: Words<'_>, word: usize, effect: Effect) -> Option<Wanted> {
    let follows_code = |word: usize| is_code(words, word.wrapping_sub(1)) && is_code(words, word);
    let is_argument = |word| follows_code(word) && words.gap_before(word) == " ";
    let (spelling, rest) = (words.spelling(word), &words.note.text[words.note.words[word].start as usize..]);
    let noun = match words.gap_before(word) {
        _ if is_argument(word + 1) || LITERALS.contains(&spelling) => return None,
        _ if is_argument(word) => Some(Noun::Command),
        "#" => return None,
        gap if gap != "/" && follows_code(word) && !words.follows(word, gap::LINE) => return None,
        _ => words.noun(word + 1),
    };
    let text = if rest[spelling.len()..].starts_with('/') { spelling } else { rest };
    let mut wanted = Wanted::read(text, effect, noun).pop().filter(|wanted| wanted.name.len() > 2)?;
    if is_argument(word) && spelling.bytes().all(|byte| byte.is_ascii_lowercase()) {
        wanted.shape = Shape::Subcommand;
    }
    Some(wanted)
}

/// A word of prose: "action handlers", "the insert and update methods", "the ssl options".
pub(super) fn described(words: Words<'_>, word: usize, effect: Effect) -> Option<Wanted> {
    let (own, list) = (words.note.words[word], list_from(words, word));
    let noun = words.noun(list.end).filter(|_| !words.follows(list.end, !0));
    // "Drop support for file uploads" may well be the end of an `uploads` option.
    let is_supported = words
        .behind(word, 2, &[Sense::For])
        .is_some_and(|it| words.sense(it.wrapping_sub(1)) == Sense::Support);
    let noun = noun.or(is_supported.then_some(Noun::Setting));
    let is_listed = list.len() > 1 || words.follows(word, gap::COMMA);
    let is_scope = word < 2 && words.follows(word + 1, gap::COLON | gap::CLOSE) && !own.has(shape::HYPHEN);
    let is_type = own.has(shape::CAPITALISED) && !words.follows(word, gap::SENTENCE | gap::COLON);
    // Of "request builder", the first word says more.
    let opens_phrase = !is_aside(words, word)
        && (words.sense(word.wrapping_sub(1)) != Sense::Plain || words.follows(word, !0));
    let is_candidate = match words.sense(word) {
        Sense::Plain | Sense::Step => noun.is_some() || is_type || opens_phrase,
        _ if is_type => words.noun(word).is_some() || words.sense(word) == Sense::Common,
        Sense::Shape | Sense::Common | Sense::Strict | Sense::Safeguard | Sense::Limit | Sense::Secret
            if list.len() == 1 && noun.is_some_and(Noun::is_member) && noun != Some(Noun::Type) =>
        {
            true
        }
        sense => is_listed && noun.is_some() && (sense.action().is_some() || sense == Sense::Common),
    };
    if !is_candidate || is_scope || own.range().len() < 3 {
        return None;
    }
    let mut wanted =
        Wanted::read(words.spelling(word), effect, noun.filter(|&noun| noun != Noun::Api)).pop()?;
    wanted.is_prose = true;
    let is_family =
        noun == Some(Noun::Setting) && !is_listed && !is_supported && words.spelling(list.end).ends_with('s');
    if is_family && effect == Effect::Retired {
        wanted.shape = Shape::Prefix;
    }
    // "Remove the collection insert and update methods"
    let first = (0..=word).rev().take(REACH).find(|&word| !words.follows(word, gap::COMMA))?;
    let owner = first.checked_sub(1).filter(|&owner| noun.is_some() && words.sense(owner) == Sense::Plain);
    wanted.owners.extend(owner.map(|owner| words.spelling(owner).into()));
    Some(wanted)
}

/// `word` and those that are listed after it: "a, b and c".
fn list_from(words: Words<'_>, word: usize) -> Range<usize> {
    let is_joint = |word| matches!(words.sense(word), Sense::And | Sense::Or);
    let goes_on = |&next: &usize| {
        next < words.senses.len() && (words.follows(next, gap::COMMA) || is_joint(next) || is_joint(next - 1))
    };
    word..(word + 1..).take(REACH).find(|next| !goes_on(next)).unwrap_or(word + 1)
}
