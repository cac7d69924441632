//! The flags, gates, APIs, metrics, variables and symbols that a note names, each with its fate.
//!
//! `mentions` finds what could be a name, `nouns` says what sort of thing each is, `sentences` reads what
//! the note says of them, and `collect` keeps those that a user would search for.

mod api_versions;
mod clauses;
mod collect;
mod deadlines;
mod defaults;
#[cfg(test)]
mod examples;
mod facts;
mod forms;
mod lookalikes;
mod mentions;
mod nouns;
mod phrases;
mod replacements;
mod roles;
mod sentences;
mod stages;
mod tokens;
mod verbs;
mod vocabulary;

use alloc::vec::Vec;

use crate::text::words::Note;
use crate::types::{Kind, Subject};

/// `kind` is what the maintainers declared: under "Removed", a note may be no more than a name.
pub(crate) fn find_subjects_filed_as(note: Note<'_>, kind: Option<Kind>) -> Vec<Subject> {
    let mut mentions = mentions::find_mentions(note);
    if mentions.is_empty() {
        return Vec::new();
    }
    let tokens = tokens::Tokens::new(note, &mentions);
    nouns::attach_nouns(&tokens, &mut mentions);
    let reading = sentences::read(&tokens, &mut mentions, facts::said_by(kind));
    collect::collect(&tokens, &mentions, &reading)
}

#[cfg(test)]
mod tests {
    use std::{format, string::String, vec::Vec};

    use super::examples::subjects_of;
    use crate::types::{Fate, Kind};

    #[test]
    fn a_long_list_keeps_every_name_once() {
        let flags: String = (0..40_000).map(|number| format!("`--flag-{}`, ", number % 20_000)).collect();
        let subjects = subjects_of(&format!("Removed {flags}"), None);
        assert_eq!(subjects.len(), 20_000);
        assert!(subjects.iter().all(|subject| subject.fate == Some(Fate::Removed)));
    }

    #[test]
    fn any_jumble_gives_distinct_names_from_the_note() {
        let pieces: Vec<_> = "`|`|(|)|[|]|,|.|:|;| - |\n|->|=|::|#|$|@|/|*|é|修|--a|-x|\
            --feature-gates|--feature-gates=|FastPath|a_b_total|batch/v1|v1beta1|a.io|GOGC|max-size|\
            1.2|true|removed|deprecated|renamed|replaces|to|from|use|instead|and|the|it|which|is|\
            will be|no longer|following|feature gate|flag|API group|beta|default|of|new"
            .split('|')
            .collect();
        let mut seed = 1u32;
        let mut random = |limit: usize| {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (seed >> 16) as usize % limit
        };
        for _ in 0..20_000 {
            let note: String = (0..random(16))
                .flat_map(|_| [pieces[random(pieces.len())], ["", " ", " "][random(3)]])
                .collect();
            let subjects = subjects_of(&note, [None, Some(Kind::Removal)][random(2)]);
            let letters = |text: &str| {
                text.chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_ascii_lowercase()
            };
            for (index, subject) in subjects.iter().enumerate() {
                assert!(
                    subject.name.split('/').all(|part| letters(&note).contains(&letters(part))),
                    "{note}"
                );
                assert!(!subject.name.contains(' ') && !subject.name.is_empty(), "{note}");
                assert!(subjects[..index].iter().all(|other| other.name != subject.name), "{note}");
            }
        }
    }
}
