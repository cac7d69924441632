//! Text that stands where a note would, but names no change: a bare link, "N/A", "Yanked", "Warning".

use crate::text::scan::{at, has_word, head, is_any, starts_with_any, strip_word};
use crate::text::words::{Note, Word, gap, shape};
use crate::vocabulary::markers::ALARM_WORDS;
use crate::vocabulary::sections::{SECTION_WORDS, SectionWord};

/// Nothing but URLs, references and versions, as in "👉 #12".
pub(crate) fn is_only_addresses(note: Note<'_>) -> bool {
    const LETTERS: u16 = shape::LOWER | shape::INNER_UPPER | shape::CAPITALISED | shape::NON_ASCII;
    let is_address = |word: &Word| {
        let is_version = word.has(shape::DOT) && at(note.text, word.start as usize).is_ascii_digit();
        word.has(shape::URL) || is_version || word.follows(gap::SIGIL) && !word.has(LETTERS)
    };
    !note.words.is_empty() && note.words.iter().all(is_address)
}

/// "N/A", "None" or "No breaking changes": a line that only says that there is nothing to say.
pub(crate) fn is_placeholder(note: Note<'_>) -> bool {
    let Some(first) = note.words.first() else { return note.text.is_ascii() };
    if note.words.len() > 8 || first.has(shape::CODE) {
        return false;
    }
    let is_negation = |word: &Word| SECTION_WORDS.get(word.hash) == Some(SectionWord::Negates);
    let is_denial = || {
        (is_negation(first) || note.words.get(2).is_some_and(is_negation) && note.spelling(first) == "There")
            && note.words.iter().all(|word| SECTION_WORDS.get(word.hash).is_some())
    };
    note.words.len() == 1 && is_any(note.spelling(first), &["n/a", "na", "tbd", "todo", "nil"])
        || note.spelling(first) == "TODO"
            && note.words.get(1).is_some_and(|next| next.follows(gap::OPEN | gap::COLON))
        || is_denial() && !is_any(note.spelling(first), &["non", "not", "without"])
}

/// "Yanked." or "Note: This release has been yanked", as against the same news of another release.
pub(crate) fn says_yanked(text: &str) -> bool {
    const CUES: &[&str] = &["yanked", "retracted", "unpublished", "withdrawn"];
    let text = text.trim_start_matches(['(', ' ']);
    let text = strip_word(text, "note: ").unwrap_or(text);
    let is_passive = starts_with_any(
        text,
        &["this release was", "this release has been", "this version was", "this version has been"],
    );
    CUES.iter().any(|cue| match strip_word(text, cue) {
        Some(rest) => at(rest, 0) != b' ' || starts_with_any(rest, &[" from", " due", " because"]),
        None => is_passive && has_word(head(text, 44), cue),
    })
}

/// The opening of "Warning: …", "IMPORTANT NOTE …" or "Heads up!", as against "Important fixes for …".
pub(crate) fn find_alarm(text: &str) -> Option<&str> {
    let rest =
        ALARM_WORDS.iter().chain(&["heads up", "heads-up"]).find_map(|alarm| strip_word(text, alarm))?;
    let next = rest.trim_start_matches(' ');
    let is_apart = !at(rest, 0).is_ascii_alphanumeric()
        && (!at(next, 0).is_ascii_lowercase() || starts_with_any(next, &["note", "notice"]));
    is_apart.then(|| head(text, text.len() - rest.len()))
}
