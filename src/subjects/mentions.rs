//! Finds the words that could be names. Whether a doubtful one is, its context decides later.

use alloc::vec::Vec;
use core::ops::Range;

use super::api_versions::group_beside;
use super::forms::{Form, form_of};
use super::lookalikes::{is_name_here, is_ordinary};
use super::vocabulary::{CUES, Noun};
use crate::text::lexicon::hash;
use crate::text::scan::{at, before, contains};
use crate::text::words::{Note, gap, shape};

pub(super) const NAME_LIKE: u16 = shape::CODE
    | shape::INNER_UPPER
    | shape::UNDERSCORE
    | shape::HYPHEN
    | shape::DOT
    | shape::SLASH
    | shape::DIGIT;
/// Anything longer is a hash, a key or minified code.
pub(super) const MAX_NAME: usize = 200;
/// The list of a mention that nothing is said of.
const UNLISTED: usize = usize::MAX;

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
        let before_gate = note.words.get(index).is_some_and(|next| next.hash == const { hash("feature") });
        let is_candidate = word.has(NAME_LIKE) | (at(note.text, word.end as usize) == b'(')
            || before_gate && precedes_feature_gate(note, index);
        if is_candidate && !is_ordinary(note, index - 1) {
            index = scan(note, index - 1, &mut mentions);
        }
    }
    // Beside a gate's name, `--feature-gates` only says what that is.
    if mentions.iter().any(|mention| mention.form == Form::UpperCamel || mention.noun == Some(Noun::Gate)) {
        mentions.retain(|mention| {
            mention.form != Form::Flag || CUES.get(note.words[mention.words.start].hash).is_none()
        });
    }
    mentions
}

pub(super) fn precedes_feature_gate(note: Note<'_>, next: usize) -> bool {
    let is = |index: usize, wanted: u32| note.words.get(index).is_some_and(|word| word.hash == wanted);
    is(next, const { hash("feature") }) && is(next + 1, const { hash("gate") })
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
    let is_scoped_package =
        word.has(shape::CODE) && word.has(shape::SLASH) && before(note.text, word.start as usize) == b'@';
    let form =
        if is_scoped_package { Some((Form::Package, spelling.len())) } else { form_of(spelling, word.shape) };
    let Some((form, length)) = form.filter(|_| spelling.len() <= MAX_NAME) else {
        return first + 1;
    };
    let start = word.start as usize;
    let is_code = word.has(shape::CODE);
    let mut mention = Mention {
        words: first..first + 1,
        name: start - usize::from(is_scoped_package)..start + length,
        api_group: 0..0,
        form,
        is_code,
        noun: None,
        list: UNLISTED,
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
    // In "the Deployment maxSurge field" the first name only describes the second.
    if let Some(last) = mentions.last()
        && last.words.end == first
        && last.form == Form::UpperCamel
        && !last.is_code
        && gap_before(note, first) == " "
    {
        mentions.pop();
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
        if CUES.get(word.hash).is_none()
            && word.range().len() <= MAX_NAME
            && form_of(note.spelling(word), word.shape).is_some()
        {
            mentions.push(Mention {
                words: first..index + 1,
                name: word.range(),
                api_group: 0..0,
                form: Form::Qualified,
                is_code: true,
                noun: Some(Noun::Gate),
                list: UNLISTED,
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

#[cfg(test)]
mod tests {
    use crate::subjects::examples::check;

    #[test]
    fn names_lose_their_arguments_and_keep_their_paths() {
        check(&[
            ("Removed `@scope/plugin` and `Stack<T>::peek`.", "Symbol @scope/plugin Removed"),
            ("Quicker `parse()` and `render(text, depth)`.", "Symbol parse, Symbol render"),
            ("Quicker `io::Read`, `Array#sum` and tidy().", "Symbol io::Read, Symbol Array#sum, Symbol tidy"),
        ]);
    }

    #[test]
    fn a_gate_list_names_its_gates() {
        check(&[
            (
                "Pass `--feature-gates=FastPath=true,SlowPath=false` to try it.",
                "FeatureGate FastPath, FeatureGate SlowPath",
            ),
            (
                "Try --enable-feature=exemplar-cache,wide-rows today.",
                "FeatureGate exemplar-cache, FeatureGate wide-rows",
            ),
            ("The `--feature-gates` flag of the installer is removed.", "Flag --feature-gates Removed"),
        ]);
    }
}
