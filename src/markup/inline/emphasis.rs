//! Whether a run of `*`, `_` or `~` can open or close emphasis. This is CommonMark's rule, but for the globs,
//! products and names that notes write with no backticks.

use core::ops::Range;

use crate::text::scan::{at, before, run};

/// Python's and JavaScript's special names, which are no bold words.
const SPECIAL_NAMES: &str = "add aenter aexit aiter all anext annotations array author await bool builtins bytes \
    call class contains copy deepcopy del delattr delitem dict dir doc enter eq exit file float format fspath \
    future ge get getattr getattribute getitem getstate gt hash import index init int iter le len lt main \
    metaclass missing mocks module mro mul name ne new next package path proto pycache reduce repr reversed set \
    setattr setitem setstate signature slots snapshots spec str sub tests unicode version weakref wrapped";
const MAX_NAME_BYTES: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Neighbour {
    Space,
    Punctuation,
    Letter,
}

fn neighbour(character: Option<char>) -> Neighbour {
    match character {
        None => Neighbour::Space,
        Some(character) if character.is_whitespace() => Neighbour::Space,
        Some(character) if character.is_ascii_punctuation() => Neighbour::Punctuation,
        Some(
            '\u{a1}'..='\u{bf}' | '\u{2010}'..='\u{2bff}' | '\u{3001}'..='\u{303f}' | '\u{ff01}'..='\u{ff20}',
        ) => Neighbour::Punctuation,
        Some(_) => Neighbour::Letter,
    }
}

/// Whether the run at `range` can open, and whether it can close.
pub(super) fn sides(source: &str, range: Range<usize>) -> (bool, bool) {
    use Neighbour::{Letter, Punctuation};
    let (previous, next) = (source[..range.start].chars().next_back(), source[range.end..].chars().next());
    let (left, right) = (neighbour(previous), neighbour(next));
    // Chinese and Japanese have no space to put after `**注意：**`.
    let is_unspaced = |character: Option<char>| character.is_some_and(|character| character >= '\u{3000}');
    let starts_word = right == Letter || right == Punctuation && (left != Letter || is_unspaced(previous));
    let ends_word = left == Letter
        || left == Punctuation && (right != Letter || is_unspaced(next) || previous == Some(':'));
    let is_in_path = matches!(previous, Some('/' | '=' | '.')) || matches!(next, Some('/' | '.' | ',' | ')'));
    let follows_glob = source[..range.start].ends_with("_*");
    match (at(source, range.start), range.len()) {
        (b'~', length) => (starts_word && length == 2, ends_word && length == 2),
        (b'_', _) => (
            starts_word && (!ends_word || left == Punctuation) && !is_in_path && !follows_glob,
            ends_word && (!starts_word || right == Punctuation),
        ),
        (_, 1) => {
            let is_glob = is_in_path
                || matches!(previous, Some('_' | '-'))
                    && before(source, range.start - 1).is_ascii_alphanumeric()
                    && right != Letter;
            let is_product = left == Letter && right == Letter && !is_starred_again(source, range.end);
            (starts_word && !is_glob && !is_product, ends_word && !matches!(next, Some('/' | '=')))
        }
        _ => (starts_word && next != Some('/'), ends_word),
    }
}

/// Whether letters and another star follow, as in `un*believ*able` but not in `2*3*4` or `a*b + c*d`.
fn is_starred_again(source: &str, from: usize) -> bool {
    let rest = &source.as_bytes()[from..];
    rest.get(run(rest, |byte| byte.is_ascii_alphabetic())) == Some(&b'*')
}

/// The length of the name such as `__init__` that starts at `index`.
pub(super) fn special_name_length(source: &str, index: usize) -> Option<usize> {
    let rest = source[index..].strip_prefix("__")?;
    let length = rest
        .bytes()
        .take(MAX_NAME_BYTES)
        .take_while(|byte| byte.is_ascii_lowercase() || *byte == b'_')
        .count();
    let name = rest[..length]
        .strip_suffix("__")
        .filter(|name| !name.contains("__") && !name.starts_with('_') && !name.ends_with('_'))?;
    let is_used_as_one =
        before(source, index) == b'.' || at(rest, length) == b'(' || rest[length..].starts_with(".py");
    (is_used_as_one || name.contains('_') || SPECIAL_NAMES.split(' ').any(|known| known == name))
        .then_some(2 + length)
}
