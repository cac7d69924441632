//! Finds the words that name something. Whether a doubtful name is worth reporting, the rules decide.

use alloc::vec::Vec;
use core::ops::Range;

use super::senses::set;
use super::spelling::{Ending, ending, form_of};
use super::statement::{Form, Name, NameRole, Noun};
use super::vocabulary::{Sense, VOCABULARY};
use super::words::Words;
use crate::text::scan::{at, before};
use crate::text::words::{gap, shape};

/// Anything longer is a hash, a key or minified code.
const MAX_NAME: usize = 200;
/// How many words may stand between a bare word and its noun, or a version and its group.
const REACH: usize = 7;

/// Replaces `names` with those of the note.
pub(super) fn find_names(words: Words<'_>, names: &mut Vec<Name>) {
    names.clear();
    // A bare word is a name only before "feature gate", or before another noun where something goes.
    let retires = words.present.any(set![Sense::Remove, Sense::Drop, Sense::Deprecate, Sense::Rename]);
    let nouns = if retires { set![Sense::Interface, Sense::Gate] } else { set![Sense::Gate] };
    // "Node.js v20" and "removed in v2" name no version of an API.
    let may_name_api = words.present.has(Sense::Interface) && !words.present.has(Sense::Platform);
    let mut next = 0;
    for (index, (word, sense)) in words.note.words.iter().zip(words.senses).enumerate() {
        let is_called = || {
            matches!(&words.note.text.as_bytes()[word.end as usize..], [b'(', b')', ..] | [b':', b':', ..])
        };
        let may_be_name = match sense {
            _ if at(words.note.text, word.end as usize) != b' ' && is_called() => true,
            Sense::Name | Sense::Flag => true,
            Sense::Version => !word.has(shape::DOT) && (word.range().len() > 3 || may_name_api),
            Sense::Plain | Sense::Common => word.has(shape::HYPHEN) || nouns.has(words.sense(index + 1)),
            _ => false,
        };
        if may_be_name && index >= next {
            next = scan(words, index, names);
        }
    }
    // Beside a gate's name, `--feature-gates` only says what that is.
    if names.iter().any(|name| name.form == Form::UpperCamel || name.noun == Some(Noun::Gate)) {
        names.retain(|name| name.form != Form::Flag || words.noun(name.words.start).is_none());
    }
}

/// Adds the name that starts at the word `first`, if any, and says at which word to go on.
fn scan(words: Words<'_>, first: usize, names: &mut Vec<Name>) -> usize {
    let (text, word, spelling) = (words.note.text, &words.note.words[first], words.spelling(first));
    let (start, is_code) = (word.start as usize, word.has(shape::CODE));
    let is_scoped = is_code && word.has(shape::SLASH) && before(text, start) == b'@';
    let form = match at(text, word.end as usize) {
        _ if is_scoped => Some((Form::Package, spelling.len())),
        // `res.json()` is no file.
        b'(' if is_code
            && word.shape & (shape::DOT | shape::SLASH) == shape::DOT
            && words.sense(first) == Sense::Name =>
        {
            Some((Form::Qualified, spelling.len()))
        }
        _ => form_of(spelling, word.shape),
    };
    let Some((form, length)) = form.filter(|_| spelling.len() <= MAX_NAME) else { return first + 1 };
    let mut name = Name {
        words: first..first + 1,
        text: start - usize::from(is_scoped)..start + length,
        api_group: 0..0,
        form,
        noun: None,
        role: if word.has(shape::CODE_BLOCK) { NameRole::Example } else { NameRole::Context },
        owner: None,
        is_code,
        is_common: false,
    };
    if !matches!(form, Form::Flag | Form::ShortFlag) {
        extend(words, &mut name);
    } else if at(text, word.end as usize) == b'=' && spelling.contains("feature") {
        return scan_gate_list(words, name, names);
    }
    if let Some(group) = (form == Form::Version).then(|| group_beside(words, first)).flatten() {
        names.pop_if(|last| last.text == group);
        (name.form, name.api_group) = (Form::Api, group);
    }
    let end = name.words.end;
    if is_name_here(words, &mut name) {
        // In "the Deployment maxSurge field" the first name only describes the second.
        names.pop_if(|last| {
            last.words.end == first
                && last.form == Form::UpperCamel
                && !last.is_code
                && words.gap_before(first) == " "
        });
        names.push(name);
    }
    end
}

/// Reads the `A=true,B=false` of `--feature-gates=A=true,B=false`.
fn scan_gate_list(words: Words<'_>, flag: Name, names: &mut Vec<Name>) -> usize {
    let (mut first, mut index) = (flag.words.start, flag.words.end);
    while matches!(words.gap_before(index), "=" | "," | "=\"" | "='") {
        let word = &words.note.words[index];
        let is_gate = word.range().len() <= MAX_NAME && form_of(words.spelling(index), word.shape).is_some();
        if is_gate && VOCABULARY.get(word.hash).is_none() {
            let (form, noun) = (Form::Qualified, Some(Noun::Gate));
            names.push(Name { words: first..index + 1, text: word.range(), form, noun, ..flag.clone() });
        } else if let Some(gate) = names.last_mut().filter(|gate| gate.words.end == index) {
            gate.words.end += 1;
        }
        index += 1;
        first = index;
    }
    index
}

/// Takes in the rest of `io::Read`, `Array#map` or `items[*].name`, and the arguments of a call.
fn extend(words: Words<'_>, name: &mut Name) {
    let text = words.note.text;
    while matches!(words.gap_before(name.words.end), "::" | "#" | "\\" | "[]." | "[*].") {
        let next = words.note.words[name.words.end].range();
        if at(text, next.start).is_ascii_digit() || next.end - name.text.start > MAX_NAME {
            break;
        }
        (name.form, name.text.end, name.words.end) = (Form::Qualified, next.end, name.words.end + 1);
    }
    let end = name.text.end;
    if at(text, end) == b'(' && (name.is_code || at(text, end + 1) == b')') {
        if matches!(name.form, Form::Plain | Form::UpperCamel | Form::Capitals) {
            name.form = Form::Call;
        }
        let close =
            end + text.as_bytes()[end..].iter().take(MAX_NAME).position(|&byte| byte == b')').unwrap_or(0);
        let arguments = words.note.words[name.words.end..].iter();
        name.words.end += arguments.take_while(|word| (word.start as usize) < close).count();
    }
}

/// Rules out values, parts of paths and commands, handles, and ordinary words.
fn is_name_here(words: Words<'_>, name: &mut Name) -> bool {
    let (text, first) = (words.note.text, name.words.start);
    let (previous, rest) = (before(text, name.text.start), &text[name.text.end..]);
    match name.form {
        Form::Flag | Form::ShortFlag => {
            return !matches!(rest.as_bytes(), [b'*', ..] | [b'-' | b'.', b'*', ..]);
        }
        Form::Api => return previous != b'/',
        Form::Capitals | Form::Constant if previous == b'$' || text[..name.text.start].ends_with("${") => {
            name.noun = Some(Noun::Env);
            return true;
        }
        _ => {}
    }
    if !name.is_code && matches!(name.form, Form::Plain | Form::Kebab | Form::Capitals) {
        name.is_common = words.sense(first) == Sense::Common;
        return is_named_in_prose(words, name);
    }
    let word = &words.note.words[first];
    let listed =
        VOCABULARY.get(word.hash).filter(|_| name.text.end == word.end as usize && name.form != Form::Call);
    let is_ordinary = match listed {
        Some((Sense::Product, _)) => true,
        // `true` is a value, but "the field `Null`" is a name.
        Some((Sense::Literal, _)) => {
            !word.has(shape::CAPITALISED) || words.noun(first.wrapping_sub(1)).is_none()
        }
        Some((sense, _)) => {
            // A verb is a likely name for a function, and a capitalised word for a type.
            name.is_common =
                sense == Sense::Common || sense.action().is_none() && !word.has(shape::CAPITALISED);
            !name.is_code && sense != Sense::Common
        }
        None => false,
    };
    name.is_common |= name.text.len() < 3;
    let is_doubtful = !name.is_evident() && !matches!(name.form, Form::UpperCamel | Form::Version);
    !(is_ordinary || is_fragment(words, name) || is_doubtful && is_in_command(words, name))
}

/// The name is only a piece of something else, such as a path, a pattern or a value.
fn is_fragment(words: Words<'_>, name: &Name) -> bool {
    let (text, Range { start: first, end: next }) = (words.note.text, name.words.clone());
    // In "`a`/`b`", the slash stands between two names.
    let is_path = |word| !name.is_code || words.gap_before(word) != "/";
    let continues = match before(text, name.text.start) {
        b'@' | b'#' => !name.is_code,
        b'>' | b'*' if at(text, name.text.start) == b'_' => true,
        b'=' | b'*' | b'%' => before(text, name.text.start - 1) != b' ',
        b'/' => is_path(first),
        other => other == b'<',
    };
    continues
        || match &text.as_bytes()[name.text.end..] {
            [b'*', ..] => true,
            [b'/', ..] => is_path(next),
            // "example.com/module: v1.2.0", in a list of dependencies.
            [b':', b' ', ..] => !name.is_code && words.note.words[first].has(shape::SLASH),
            // What comes before the member in `Stack<T>::peek`, `"pkg".Name` and `Map.[Get|Set]`.
            [b'<', ..] => words.gap_before(next + 1) == ">::",
            _ => matches!(words.gap_before(next), "\"." | ".[" | ".{"),
        }
}

/// Other code stands right beside the name: `widgetctl get pods`.
fn is_in_command(words: Words<'_>, name: &Name) -> bool {
    let is_code = |index: usize| words.note.words.get(index).is_some_and(|word| word.has(shape::CODE));
    let (ahead, behind) = (words.gap_before(name.words.end), words.gap_before(name.words.start));
    is_code(name.words.start.wrapping_sub(1))
        && !words.follows(name.words.start, gap::COMMA | gap::SENTENCE)
        && (behind == " " || behind != "/" && !behind.contains(' '))
        || is_code(name.words.end) && ahead == " "
        || ahead.starts_with(" --") && !ahead.contains('>')
}

/// A bare word counts only beside its noun: "the GOGC environment variable", "the valid-jsdoc rule".
fn is_named_in_prose(words: Words<'_>, name: &Name) -> bool {
    use Noun::*;
    let first = name.words.start;
    if name.form == Form::Plain {
        let is_capitalised = words.note.words[first].has(shape::CAPITALISED);
        return match words.noun(first + 1).filter(|_| words.gap_before(first + 1) == " ") {
            Some(Feature) => {
                is_capitalised && words.noun(first + 2) == Some(Gate) && !words.follows(first, gap::SENTENCE)
            }
            // Only where it goes, and not "the parsing options".
            Some(Flag | Setting | Parameter | Rule | Method | Function | Field) => {
                !words.spelling(first + 1).ends_with('s')
                    && !words.spelling(first).ends_with("ed")
                    && words.sense(first + 2) != Sense::Interface
                    && matches!(words.sense(first.wrapping_sub(1)), Sense::Article | Sense::Deprecate)
                    && (words.after(first, 3, &[Sense::Remove, Sense::Drop, Sense::Deprecate, Sense::Rename])
                        || words.before(first, 4, &[Sense::Remove, Sense::Deprecate, Sense::Rename]))
            }
            _ => false,
        };
    }
    let is_listed = |&index: &usize| {
        words.sense(index) == Sense::And
            || matches!(words.sense(index), Sense::Name | Sense::Plain)
                && (words.follows(index, gap::COMMA) || words.sense(index - 1) == Sense::And)
    };
    let ahead =
        (first + 1..first + REACH).find(|index| !is_listed(index)).and_then(|index| words.noun(index));
    let behind = words.noun(first.wrapping_sub(1));
    match name.form {
        Form::Kebab if ["ing", "ed"].iter().any(|end| words.spelling(first).ends_with(end)) => {
            ahead == Some(Flag)
        }
        Form::Kebab => matches!(ahead, Some(Flag | Rule | Setting)) || matches!(behind, Some(Flag | Rule)),
        _ => ahead == Some(Env) || matches!(behind, Some(Env | Variable)),
    }
}

/// The group, in the note's text, of "the v1beta1 version of the batch API group".
fn group_beside(words: Words<'_>, version: usize) -> Option<Range<usize>> {
    let says_group = |index: usize| {
        words.noun(index) == Some(Noun::Api) && words.noun(index.wrapping_add(1)) == Some(Noun::Group)
    };
    let is_group = |&index: &usize| {
        let word = &words.note.words[index];
        let is_lower_case =
            !word.has(!(shape::LOWER | shape::CODE | shape::DOT | shape::DIGIT | shape::HYPHEN));
        let is_group = if word.has(shape::DOT) {
            ending(words.spelling(index)) == Some(Ending::Domain)
        } else {
            !word.has(shape::DIGIT)
                && !matches!(words.sense(index), Sense::Article | Sense::This | Sense::New)
                && (says_group(index + 1) || word.has(shape::CODE) && says_group(index.wrapping_sub(2)))
        };
        is_lower_case && is_group && word.range().len() <= MAX_NAME
    };
    let is_inside = |index: usize| !words.follows(index, gap::SENTENCE);
    let behind = (0..version).rev().take(REACH).take_while(|&index| is_inside(index + 1)).find(is_group);
    let ahead = (version + 1..).take(REACH).take_while(|&index| is_inside(index)).find(is_group);
    let nearest = behind.into_iter().chain(ahead).min_by_key(|index| index.abs_diff(version))?;
    Some(words.note.words[nearest].range())
}
