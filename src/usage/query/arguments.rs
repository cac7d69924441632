//! Statements that are about some calls of a function, and not about the names that they mention.

use super::names::VALUE_TYPES;
use super::wording::{REACH, names_in, sentence_of};
use crate::language::{Action, Name, Noun, Reading, Sense, Statement};
use crate::text::scan::after_either;
use crate::usage::spelling::is_capitalised;

/// The option of "`speed` is now required" or "`turn()` now requires a `speed` argument", which is about those
/// who leave it out.
pub(super) fn required<'a>(reading: Reading<'a>, statement: &Statement) -> Option<&'a Name> {
    let words = reading.words;
    let word = statement
        .span
        .clone()
        .take(REACH)
        .find(|&word| matches!(words.sense(word), Sense::Require | Sense::Mandatory))?;
    let is_passive = !words.spelling(word).ends_with(['e', 's']);
    let option = match reading.targets(statement) {
        [option] if is_passive && option.words.start < word => option,
        [function] if function.words.start < word => names_in(reading, word..word + 3).first()?,
        _ => return None,
    };
    let is_option = matches!(
        words.noun(word + 1).or(option.noun),
        Some(Noun::Parameter | Noun::Setting | Noun::Field | Noun::Variable)
    );
    // "…is required to be a list" is about its value.
    let is_whole = !words.before(word, 6, &[Sense::To, Sense::Be, Sense::Is]);
    (statement.action == Action::Tighten && is_option && is_whole).then_some(option)
}

/// The option of "`turn()` now throws if the `speed` option is negative". Calls without it are not affected,
/// unless its absence is the fault.
pub(super) fn condition_of<'a>(reading: Reading<'a>, statement: &Statement) -> Option<&'a Name> {
    use Sense::*;
    let words = reading.words;
    let condition =
        words.ahead(statement.verb, 6, &[If, When]).filter(|&word| words.spelling(word) != "unless")?;
    let clause = condition..sentence_of(words, condition).end;
    let [option] = names_in(reading, clause.clone()) else { return None };
    let is_narrow = matches!(words.sense(statement.verb), Throw | Fail | Raise)
        && option.noun == Some(Noun::Setting)
        && !words.before(condition, REACH, &[Not, No, Without, Wrong, Or])
        && !words.quote(clause).contains("omit");
    is_narrow.then_some(option)
}

/// The `turn` of "passing a `Lever` to `turn` is deprecated", where `Lever` itself stays.
pub(super) fn given_a_type<'a>(reading: Reading<'a>, statement: &Statement) -> Option<&'a Name> {
    let words = reading.words;
    let verb = statement
        .span
        .clone()
        .take(REACH)
        .find(|&word| words.spelling(word).eq_ignore_ascii_case("passing"))?;
    let link = words.ahead(verb, 8, &[Sense::To, Sense::Into])?;
    let is_type = |name: &Name| {
        let last = after_either(reading.spelling(name), *b".:");
        is_capitalised(last) || VALUE_TYPES.contains(&last)
    };
    let given = names_in(reading, verb..link);
    names_in(reading, link..link + 3).first().filter(|_| !given.is_empty() && given.iter().all(is_type))
}
