//! What sort of thing a name is, from its form and the noun beside it.

use super::forms::{Form, ending};
use super::mentions::Mention;
use super::tokens::{BREAK, Tokens};
use super::vocabulary::{Cue, Ending, Noun};
use crate::text::scan::at;
use crate::text::words::gap;
use crate::types::SubjectType;

/// How far a noun may stand from its name: "`x` kubelet command line flag".
const REACH: usize = 4;

/// Gives each run of names ("`a`, `b` and `c`") the noun before or after it.
pub(super) fn attach_nouns(tokens: &Tokens<'_>, mentions: &mut [Mention]) {
    for run in mentions.chunk_by_mut(|left, right| are_listed_together(tokens, left, right)) {
        let ahead = noun_after(tokens, run[run.len() - 1].words.end);
        let noun = match noun_before(tokens, run[0].words.start) {
            Some(noun @ (Noun::Gate | Noun::Env | Noun::Metric)) => Some(noun),
            behind => ahead.or(behind),
        };
        for mention in run {
            mention.noun = mention.noun.or(noun);
        }
    }
}

fn are_listed_together(tokens: &Tokens<'_>, left: &Mention, right: &Mention) -> bool {
    let (end, start) = (left.words.end, right.words.start);
    let is_joined = match start - end {
        0 => tokens.follows(start, gap::COMMA | gap::OTHER),
        1 => tokens.cue(end) == Cue::And,
        _ => false,
    };
    is_joined
        && !tokens.follows(start, gap::SENTENCE | gap::SEMICOLON)
        && !tokens.follows(end, gap::SENTENCE | gap::SEMICOLON)
}

fn noun_after(tokens: &Tokens<'_>, end: usize) -> Option<Noun> {
    let mut found = None;
    for index in end..end + REACH {
        if tokens.follows(index, BREAK & !gap::OPEN)
            || tokens.follows(index, gap::OPEN) != tokens.follows(index, gap::CLOSE)
        {
            break;
        }
        match tokens.cue(index) {
            // The last noun of "API field" is the head, but "feature gate option" is still a gate.
            Cue::Noun(noun @ (Noun::Gate | Noun::Env)) => return Some(noun),
            Cue::Noun(Noun::Feature) if index > end + 1 => {}
            Cue::Noun(noun) => found = Some(noun),
            Cue::Stage(_) | Cue::Generic if found.is_none() => {}
            Cue::Unknown
                if !tokens.spelling(index).ends_with('s')
                    && (found.is_none() || tokens.spelling(index) == "line") => {}
            _ => break,
        }
    }
    found
}

fn noun_before(tokens: &Tokens<'_>, start: usize) -> Option<Noun> {
    if tokens.follows(start, gap::SENTENCE | gap::SEMICOLON) {
        return None;
    }
    match (tokens.previous(start - 1), tokens.cue(start - 1)) {
        // "a new flag, `x`," names it; "if you set the flag, `x` fails" does not.
        (earlier, Cue::Noun(noun)) => (!tokens.follows(start, gap::COMMA)
            || earlier != Cue::Determiner && tokens.next(start).is_none())
        .then_some(noun),
        (Cue::Noun(noun), Cue::Adverb) => Some(noun),
        (Cue::Noun(noun @ (Noun::Gate | Noun::Feature)), Cue::Of)
            if tokens.spelling(start - 1) == "of" || noun == Noun::Gate =>
        {
            Some(Noun::Feature)
        }
        _ => None,
    }
}

pub(super) fn subject_type(tokens: &Tokens<'_>, mention: &Mention) -> SubjectType {
    let name = &tokens.note.text[mention.name.clone()];
    match (mention.form, mention.noun) {
        (Form::Flag | Form::ShortFlag, _) => SubjectType::Flag,
        (Form::Api | Form::Version, _) => SubjectType::Api,
        (Form::Call | Form::Package, _) => SubjectType::Symbol,
        (Form::Constant | Form::Capitals | Form::Snake, Some(Noun::Env)) => SubjectType::Env,
        (Form::Constant | Form::Capitals, Some(Noun::Variable) | None)
            if tokens.uses(Noun::Env) && mention.is_evident() =>
        {
            SubjectType::Env
        }
        (Form::Capitals, Some(Noun::Variable)) if tokens.uses(Noun::Env) => SubjectType::Env,
        (Form::Constant, None) if at(tokens.note.text, mention.name.end) == b'=' => SubjectType::Env,
        (Form::Capitals, _) if !mention.is_code => SubjectType::Symbol,
        (_, Some(Noun::Gate)) | (Form::UpperCamel, Some(Noun::Feature)) => SubjectType::FeatureGate,
        (Form::UpperCamel, Some(Noun::Flag))
            if tokens.uses(Noun::Feature) || tokens.uses(Noun::Gate) || tokens.names_stage() =>
        {
            SubjectType::FeatureGate
        }
        (Form::UpperCamel, None) if tokens.uses(Noun::Gate) && is_switched(tokens, mention) => {
            SubjectType::FeatureGate
        }
        (Form::Kebab | Form::Plain, Some(Noun::Flag)) if at(name, 0).is_ascii_lowercase() => {
            SubjectType::Flag
        }
        (Form::Snake | Form::Qualified, Some(Noun::Metric)) => SubjectType::Metric,
        (Form::Snake, None) if is_metric_name(tokens, name) => SubjectType::Metric,
        _ => SubjectType::Symbol,
    }
}

/// `Name=true` or `Name: false`.
fn is_switched(tokens: &Tokens<'_>, mention: &Mention) -> bool {
    matches!(tokens.spelling(mention.words.end), "true" | "false")
}

fn is_metric_name(tokens: &Tokens<'_>, name: &str) -> bool {
    let parts = name.bytes().filter(|&byte| byte == b'_').count() + 1;
    let has_unit = ending(name) == Some(Ending::Metric);
    let is_in_context = tokens.uses(Noun::Metric);
    at(name, 0) != b'_'
        && (parts > 2 && (is_in_context || name.ends_with("_total"))
            || has_unit && (is_in_context || parts > 3))
}

#[cfg(test)]
mod tests {
    use crate::subjects::examples::check;

    #[test]
    fn the_noun_gives_the_type() {
        check(&[
            (
                "Sped up the `FastPath` and `SlowPath` feature gates.",
                "FeatureGate FastPath, FeatureGate SlowPath",
            ),
            ("Log when feature flag `native-rows` is on.", "FeatureGate native-rows"),
            ("Honour the GOGC and `NO_COLOR` environment variables.", "Env GOGC, Env NO_COLOR"),
            ("Honour $EDITOR and WIDGET_HOME=/opt.", "Env EDITOR, Env WIDGET_HOME"),
            (
                "Quicker `queue_depth` metric and widget_requests_total.",
                "Metric queue_depth, Metric widget_requests_total",
            ),
            (
                "Removed the `max-widgets` and `port` flags.",
                "Flag --max-widgets Removed, Flag --port Removed",
            ),
            ("Document the Sysctls feature gate.", "FeatureGate Sysctls"),
        ]);
    }

    #[test]
    fn no_noun_makes_no_gate() {
        check(&[
            ("Fixed `FastPath` and CURLOPT_URL.", "Symbol FastPath, Symbol CURLOPT_URL"),
            ("Added a command-line flag for this feature gate.", ""),
        ]);
    }
}
