//! Finds the words that could be names. Whether a doubtful one is, its context decides later.

use alloc::vec::Vec;
use core::ops::Range;

use super::api_versions::group_beside;
use super::forms::{Form, form_of};
use super::vocabulary::{CUES, Cue, Noun};
use crate::text::lexicon::hash;
use crate::text::scan::{at, before, contains};
use crate::text::words::{Note, Word, gap, shape};

const NAME_LIKE: u16 = shape::CODE
    | shape::INNER_UPPER
    | shape::UNDERSCORE
    | shape::HYPHEN
    | shape::DOT
    | shape::SLASH
    | shape::DIGIT;
/// Anything longer is a hash, a key or minified code.
const MAX_NAME: usize = 200;

/// One place where a note may name something.
pub(super) struct Mention {
    /// The words that it covers, with its value or arguments.
    pub(super) words: Range<usize>,
    /// The name, in the note's text.
    pub(super) name: Range<usize>,
    /// The API group of a version that is written apart from it, in the note's text.
    pub(super) api_group: Range<usize>,
    pub(super) form: Form,
    pub(super) is_code: bool,
    pub(super) noun: Option<Noun>,
    /// The list of names whose fate it shares.
    pub(super) list: usize,
}

impl Mention {
    /// Its spelling alone shows that it is a name.
    pub(super) fn is_evident(&self) -> bool {
        match self.form {
            Form::UpperCamel => self.is_code,
            Form::ShortFlag | Form::Version | Form::Capitals | Form::Package | Form::Kebab | Form::Plain => {
                false
            }
            _ => true,
        }
    }
}

pub(super) fn find_mentions(note: Note<'_>) -> Vec<Mention> {
    let mut mentions = Vec::new();
    let mut index = 0;
    while let Some(word) = note.words.get(index) {
        index += 1;
        let is_candidate = word.has(NAME_LIKE)
            || at(note.text, word.end as usize) == b'('
            || word.has(shape::CAPITALISED) && precedes_feature_gate(note, index);
        if is_candidate {
            index = scan(note, index - 1, &mut mentions);
        }
    }
    mentions
}

fn precedes_feature_gate(note: Note<'_>, next: usize) -> bool {
    matches!(note.words.get(next..next + 2), Some([a, b]) if a.hash == const { hash("feature") } && b.hash == const { hash("gate") })
}

/// The text between the word at `index` and the one before it.
pub(super) fn gap_before<'a>(note: Note<'a>, index: usize) -> &'a str {
    match (note.words.get(index.wrapping_sub(1)), note.words.get(index)) {
        (Some(previous), Some(word)) => &note.text[previous.end as usize..word.start as usize],
        _ => "",
    }
}

/// Adds the mention that starts at the word `first`, if any, and says at which word to go on.
fn scan(note: Note<'_>, first: usize, mentions: &mut Vec<Mention>) -> usize {
    let word = &note.words[first];
    let spelling = note.spelling(word);
    let Some((form, length)) = form_of(spelling, word.shape).filter(|_| spelling.len() <= MAX_NAME) else {
        return first + 1;
    };
    let start = word.start as usize;
    let is_code = word.has(shape::CODE);
    let mut mention = Mention {
        words: first..first + 1,
        name: start..start + length,
        api_group: 0..0,
        form,
        is_code,
        noun: None,
        list: 0,
    };
    let is_flag = matches!(form, Form::Flag | Form::ShortFlag);
    if is_flag && at(note.text, word.end as usize) == b'=' && contains(spelling, "feature") {
        return scan_gate_list(note, first + 1, mentions);
    }
    if !is_flag {
        extend_name(note, &mut mention);
    }
    if form == Form::Version
        && let Some(group) = group_beside(note, first)
    {
        (mention.form, mention.api_group) = (Form::Api, group);
    }
    if !is_name_here(note, &mut mention) {
        return mention.words.end;
    }
    let end = mention.words.end;
    if mentions.is_empty() {
        mentions.reserve(4);
    }
    mentions.push(mention);
    end
}

/// Reads the `A=true,B=false` of `--feature-gates=A=true,B=false`.
fn scan_gate_list(note: Note<'_>, mut index: usize, mentions: &mut Vec<Mention>) -> usize {
    let mut first = index - 1;
    while let Some(word) = note.words.get(index) {
        let gap = gap_before(note, index);
        if !word.follows(gap::COMMA) && at(gap, 0) != b'=' || contains(gap, " ") || word.follows(gap::LINE) {
            break;
        }
        if CUES.get(word.hash).is_none() && !at(note.text, word.start as usize).is_ascii_digit() {
            mentions.push(Mention {
                words: first..index + 1,
                name: word.range(),
                api_group: 0..0,
                form: Form::Qualified,
                is_code: true,
                noun: Some(Noun::Gate),
                list: 0,
            });
        } else if let Some(gate) = mentions.last_mut().filter(|gate| gate.words.end == index) {
            gate.words.end += 1;
        }
        index += 1;
        first = index;
    }
    index
}

/// Takes in the rest of `io::Read`, `Array#map` or `items[*].name`, and sees whether it is called.
fn extend_name(note: Note<'_>, mention: &mut Mention) {
    while matches!(gap_before(note, mention.words.end), "::" | "#" | "\\" | "[]." | "[*].") {
        let next = &note.words[mention.words.end];
        if at(note.text, next.start as usize).is_ascii_digit()
            || next.end as usize - mention.name.start > MAX_NAME
        {
            break;
        }
        (mention.form, mention.name.end) = (Form::Qualified, next.end as usize);
        mention.words.end += 1;
    }
    let end = mention.name.end;
    let is_called = at(note.text, end) == b'(' && (mention.is_code || at(note.text, end + 1) == b')');
    if is_called && matches!(mention.form, Form::Plain | Form::UpperCamel | Form::Capitals) {
        mention.form = Form::Call;
    }
}

/// Rules out values, parts of paths and commands, handles, and ordinary words.
fn is_name_here(note: Note<'_>, mention: &mut Mention) -> bool {
    let (first, next) = (mention.words.start, mention.words.end);
    let word = &note.words[first];
    let previous = before(note.text, mention.name.start);
    let cue = CUES.get(word.hash).filter(|_| next == first + 1);
    match mention.form {
        Form::Flag | Form::ShortFlag => return cue.is_none(),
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
    if is_handle || is_partial || cue == Some(Cue::Product) {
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
            || continues_code(next.min(note.words.len() - 1), next) && gap_before(note, next) == " ";
        return !in_command && !matches!(cue, Some(Cue::Stage(_) | Cue::Participle(_)));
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
    let (previous, next) = (cue(note.words.get(index.wrapping_sub(1))), cue(note.words.get(index + 1)));
    next == Some(Cue::Noun(noun))
        || previous == Some(Cue::Noun(noun))
        || form == Form::Capitals && previous == Some(Cue::Noun(Noun::Variable))
}
