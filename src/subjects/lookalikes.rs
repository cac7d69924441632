//! Words that are spelt like names but are none.

use super::forms::Form;
use super::mentions::{Mention, NAME_LIKE, gap_before, precedes_feature_gate};
use super::vocabulary::{CUES, Cue, Noun};
use crate::text::lexicon::hash;
use crate::text::scan::{at, before, contains};
use crate::text::words::{Note, Word, gap, shape};

/// How far a bare word looks along its list for the noun.
const MAX_BARE_LIST: usize = 8;

/// Spares most numbers, acronyms and hyphenated words a closer look.
pub(super) fn is_ordinary(note: Note<'_>, index: usize) -> bool {
    let word = &note.words[index];
    let first = at(note.text, word.start as usize);
    let form = match word.shape & !shape::CAPITALISED {
        _ if first.is_ascii_digit() => return true,
        shape::INNER_UPPER if !matches!(before(note.text, word.start as usize), b'$' | b'{') => {
            Form::Capitals
        }
        bits if bits == shape::LOWER | shape::HYPHEN && first != b'-' => Form::Kebab,
        _ => return false,
    };
    !is_named_in_prose(note, index, form)
}

/// Rules out values, parts of paths and commands, handles, and ordinary words.
pub(super) fn is_name_here(note: Note<'_>, mention: &mut Mention) -> bool {
    let (first, next) = (mention.words.start, mention.words.end);
    let word = &note.words[first];
    let previous = before(note.text, mention.name.start);
    let cue = CUES.get(word.hash).filter(|_| next == first + 1);
    match mention.form {
        Form::Flag | Form::ShortFlag => {
            return !matches!(note.text.as_bytes()[mention.name.end..], [b'*', ..] | [b'-' | b'.', b'*', ..]);
        }
        Form::Api => return previous != b'/',
        Form::Capitals | Form::Constant
            if previous == b'$' || note.text[..mention.name.start].ends_with("${") =>
        {
            mention.noun = Some(Noun::Env);
            return true;
        }
        _ => {}
    }
    let is_handle = matches!(previous, b'@' | b'#') && !mention.is_code;
    let is_partial = matches!(previous, b'=' | b'/' | b'*' | b'<' | b'%')
        && before(note.text, mention.name.start - 1) != b' '
        || matches!(previous, b'/' | b'<')
        || matches!(at(note.text, mention.name.end), b'/' | b'*');
    // "example.com/module: v1.2.0", in a list of dependencies.
    let is_dependency =
        word.has(shape::SLASH) && !mention.is_code && note.text[mention.name.end..].starts_with(": ");
    // What comes before the member in `Stack<T>::peek`, `"pkg".Name` and `Map.[Get|Set]`.
    let is_owner = at(note.text, mention.name.end) == b'<' && gap_before(note, next + 1) == ">::"
        || matches!(gap_before(note, next), "\"." | ".[" | ".{");
    if is_handle || is_owner || is_partial || is_dependency || cue == Some(Cue::Product) {
        return false;
    }
    if mention.is_evident() || mention.form == Form::UpperCamel || mention.form == Form::Version {
        return cue.is_none() || mention.form == Form::Call || cue == Some(Cue::Generic);
    }
    if mention.is_code {
        let continues_code = |index: usize, other: usize| {
            note.words.get(other).is_some_and(|word| word.has(shape::CODE))
                && !note.words[index].follows(gap::COMMA | gap::SENTENCE)
                && (gap_before(note, index) == " " || !contains(gap_before(note, index), " "))
        };
        let in_command = continues_code(first, first.wrapping_sub(1))
            || continues_code(next.min(note.words.len() - 1), next) && gap_before(note, next) == " "
            || gap_before(note, next).starts_with(" --") && !contains(gap_before(note, next), ">");
        return !in_command && !matches!(cue, Some(Cue::Stage(_)));
    }
    cue.is_none() && is_named_in_prose(note, first, mention.form)
}

/// Bare words count only beside their noun: "the GOGC environment variable", "flag max-pods".
fn is_named_in_prose(note: Note<'_>, index: usize, form: Form) -> bool {
    let word = &note.words[index];
    let noun = match form {
        Form::Kebab => Noun::Flag,
        Form::Capitals => Noun::Env,
        _ => {
            return word.has(shape::CAPITALISED)
                && !word.follows(gap::SENTENCE)
                && precedes_feature_gate(note, index + 1);
        }
    };
    let cue = |word: Option<&Word>| word.and_then(|word| CUES.get(word.hash));
    let is_listed = |word: &&Word| {
        word.hash == const { hash("and") }
            || word.has(NAME_LIKE)
                && (word.follows(gap::COMMA) || note.words[index + 1].hash == const { hash("and") })
    };
    let after_list = note.words[index + 1..].iter().take(MAX_BARE_LIST).find(|word| !is_listed(word));
    let (previous, next) = (cue(note.words.get(index.wrapping_sub(1))), cue(after_list));
    next == Some(Cue::Noun(noun))
        || previous == Some(Cue::Noun(noun))
        || form == Form::Capitals && previous == Some(Cue::Noun(Noun::Variable))
}

#[cfg(test)]
mod tests {
    use crate::subjects::examples::check;

    #[test]
    fn values_commands_patterns_and_handles_are_not_names() {
        check(&[
            ("Removed the `widgetctl alpha debug` command.", ""),
            ("`widgetctl get pods --watch` no longer hangs.", "Flag --watch"),
            ("Accept `--mode=FastPath`, thanks to @userName.", "Flag --mode"),
            ("Removed the `--keep-*` flags and `cache_*` metrics.", ""),
            ("Removed the `/api/v1/admin` endpoint.", ""),
            ("example.com/module: v1.2.0", ""),
        ]);
    }
}
