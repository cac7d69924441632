//! The names by which a note picks out its readers: "if you use `a`", "please replace `a` with `b`".

use alloc::vec::Vec;

use super::names::add_name;
use super::wanted::{Effect, Wanted};
use super::wording::{listed_with, names_in};
use crate::language::{Reading, Role, Sense};

/// Only the first `prose` words are read; code follows them.
pub(super) fn add_names(reading: Reading<'_>, prose: usize, all: &mut Vec<Wanted>) {
    let words = reading.words;
    for verb in 1..prose {
        let reach = match words.sense(verb) {
            Sense::Use | Sense::Rely | Sense::Code => 3,
            Sense::Replace | Sense::Rename => 2,
            _ => continue,
        };
        let Some(first) = names_in(reading, verb + 1..verb + 1 + reach).first() else { continue };
        let reader = words.behind(verb, 3, &[Sense::You]);
        let effect = match words.sense(verb) {
            _ if !first.is_code || first.role == Role::Replacement => continue,
            Sense::Replace | Sense::Rename
                if words.spelling(verb).ends_with('e')
                    && matches!(words.sense(first.words.end), Sense::With | Sense::To) =>
            {
                Effect::Retired
            }
            Sense::Replace | Sense::Rename => continue,
            // "If you want to use `a`" offers a way out.
            _ if words.after(verb, 1, &[Sense::To, Sense::Not, Sense::Can, Sense::Should, Sense::Must]) => {
                continue;
            }
            _ if reader.is_some_and(|reader| words.after(reader, 1, &[Sense::If])) => Effect::Altered,
            _ => continue,
        };
        for name in listed_with(reading, first) {
            add_name(reading, name, None, effect, all);
        }
    }
}
