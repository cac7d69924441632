//! What a note calls each name: "the `a` and `b` flags".

use super::senses::set;
use super::spelling::{Ending, ending};
use super::statement::{Form, Name, Noun};
use super::vocabulary::Sense::*;
use super::words::{BOUNDARY, Words};
use crate::text::scan::at;
use crate::text::words::gap;

/// How far a noun may stand from its name: "`x` kubelet command line flag".
const REACH: usize = 4;

/// Gives each run of names ("`a`, `b` and `c`") the noun before or after it.
pub(super) fn attach_nouns(words: Words<'_>, names: &mut [Name]) {
    let are_listed_together = |left: &Name, right: &Name| {
        let (end, start) = (left.words.end, right.words.start);
        let is_joined = match start - end {
            0 => words.follows(start, gap::COMMA | gap::OTHER),
            1 => matches!(words.sense(end), And | Or),
            _ => false,
        };
        is_joined && !words.follows(start, BOUNDARY) && !words.follows(end, BOUNDARY)
    };
    for run in names.chunk_by_mut(are_listed_together) {
        let noun = match noun_before(words, run[0].words.start) {
            Some(noun @ (Noun::Gate | Noun::Env | Noun::Metric)) => Some(noun),
            behind => noun_after(words, run[run.len() - 1].words.end).or(behind),
        };
        run.iter_mut().for_each(|name| name.noun = name.noun.or(noun));
    }
    if names.iter().any(|name| matches!(name.form, Form::Snake | Form::Constant | Form::UpperCamel)) {
        guess_nouns(words, names);
    }
}

/// Goes by a name's spelling, and by the nouns that the note uses anywhere.
fn guess_nouns(words: Words<'_>, names: &mut [Name]) {
    let (mut has_env, mut has_metric) = (false, false);
    for (index, _) in words.senses.iter().enumerate().filter(|&(_, &sense)| sense == Interface) {
        let noun = words.noun(index);
        (has_env, has_metric) =
            (has_env || noun == Some(Noun::Env), has_metric || noun == Some(Noun::Metric));
    }
    let has_gate = words.present.any(set![Gate, Alpha, Beta, Stable]);
    for name in names {
        let is_set = at(words.note.text, name.text.end) == b'=';
        name.noun = match (name.form, name.noun) {
            (Form::Constant, None) if has_env || is_set => Some(Noun::Env),
            (Form::UpperCamel, Some(Noun::Flag)) if has_gate => Some(Noun::Gate),
            (Form::UpperCamel, None)
                if has_gate && matches!(words.spelling(name.words.end), "true" | "false") =>
            {
                Some(Noun::Gate)
            }
            (Form::Snake, None) if is_metric(&words.note.text[name.text.clone()], has_metric) => {
                Some(Noun::Metric)
            }
            (_, noun) => noun,
        };
    }
}

fn is_metric(name: &str, is_among_metrics: bool) -> bool {
    let parts = name.bytes().filter(|&byte| byte == b'_').count() + 1;
    let has_unit = || ending(name) == Some(Ending::Metric);
    !name.starts_with('_')
        && (parts > 2 && (is_among_metrics || name.ends_with("_total"))
            || (is_among_metrics || parts > 3) && has_unit())
}

/// The noun that ends at `index`: a "feature flag" is a gate, and an "environment variable" no variable.
pub(super) fn compound_noun(words: Words<'_>, index: usize) -> Option<Noun> {
    let noun = words.noun(index)?;
    let first = matches!(noun, Noun::Flag | Noun::Variable).then(|| words.noun(index.wrapping_sub(1)));
    match (noun, first.flatten()) {
        (Noun::Flag, Some(Noun::Feature | Noun::Gate)) => Some(Noun::Gate),
        (Noun::Variable | Noun::Flag, Some(Noun::Env)) => Some(Noun::Env),
        (noun, _) => Some(noun),
    }
}

fn noun_after(words: Words<'_>, end: usize) -> Option<Noun> {
    let mut found = None;
    for index in end..end + REACH {
        let opens = words.follows(index, gap::OPEN) && !words.follows(index, gap::CLOSE);
        if opens || words.follows(index, BOUNDARY | gap::COMMA | gap::COLON) {
            break;
        }
        match (compound_noun(words, index), words.sense(index)) {
            // The last noun of "API field" is the head, but "feature gate option" is still a gate.
            (Some(noun @ (Noun::Gate | Noun::Env)), _) => return Some(noun),
            (Some(Noun::Feature), _) if index > end + 1 && words.noun(index + 1).is_none() => {}
            (Some(noun), _) => found = Some(noun),
            (_, Alpha | Beta | Stable | Common | Cluster | Adjective | Release) if found.is_none() => {}
            (_, Name | Literal) if words.gap_before(index) == "=" => {}
            (_, Plain | Name)
                if !words.spelling(index).ends_with('s')
                    && (found.is_none() && index > end
                        || words.sense(index) == Plain && found.is_none()
                        || words.spelling(index) == "line") => {}
            _ => break,
        }
    }
    found
}

fn noun_before(words: Words<'_>, start: usize) -> Option<Noun> {
    if words.follows(start, BOUNDARY) {
        return None;
    }
    let earlier = start.wrapping_sub(2);
    match (words.sense(start - 1), compound_noun(words, start - 1)) {
        // "a new flag, `x`," names it; "if you set the flag, `x` fails" does not.
        (_, Some(noun)) => (!words.follows(start, gap::COMMA)
            || words.sense(earlier) != Article && words.follows(start + 1, !gap::QUOTE))
        .then_some(noun),
        (Called, _) => compound_noun(words, earlier),
        (Of | For, _) => (words.noun(earlier) == Some(Noun::Gate)).then_some(Noun::Feature),
        _ => None,
    }
}
