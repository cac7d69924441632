//! A note is likely breaking if it says that this release removes, renames or tightens something public.

use crate::language::Action::*;
use crate::language::{BOUNDARY, Reading, Sense, Statement, Topic, set};
use crate::types::Kind;

/// What the statements say about breakage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// By this one of `Reading::statements`.
    Breaks(usize),
    /// "Not a breaking change", or only the removal of something that nobody depends on.
    Harmless,
    Silent,
}

/// What the rest of the note says, which can excuse a statement.
struct Context {
    /// A fix changes behaviour by its nature.
    is_fix: bool,
    /// Nobody can depend on something new yet.
    is_addition: bool,
    /// Advice in a deprecation is for some later release.
    deprecates: bool,
    /// A feature that graduates is switched on as a matter of course.
    graduates: bool,
    /// "The old name still works".
    keeps: bool,
}

pub(super) fn judge(reading: Reading<'_>, declared: Option<Kind>) -> Verdict {
    let statements = reading.statements;
    if statements.iter().any(|statement| is_denial(reading, statement)) {
        return Verdict::Harmless;
    }

    let first = reading.opening();
    let opening = first.map(|statement| statement.action);
    let context = Context {
        is_fix: declared == Some(Kind::Fix) || opening == Some(Fix),
        is_addition: matches!(opening, Some(Add | Allow | Restore)),
        deprecates: statements.iter().any(|it| it.action == Deprecate && !it.negated),
        graduates: reading.words.present.any(set![Sense::Gate, Sense::Alpha, Sense::Beta, Sense::Promote]),
        keeps: statements
            .iter()
            .any(|it| it.action == Keep && it.holds() && !reading.words.follows(it.verb, BOUNDARY)),
    };
    let is_harmless = |it: &Statement| it.action == Remove && !it.topic.is_public();
    match statements.iter().position(|it| it.holds() && breaks(reading, it, &context)) {
        Some(index) => Verdict::Breaks(index),
        None if first.is_some_and(is_harmless) => Verdict::Harmless,
        None => Verdict::Silent,
    }
}

/// "Not a breaking change", and not a hope that "this should not break much".
fn is_denial(reading: Reading<'_>, statement: &Statement) -> bool {
    statement.action == Break
        && statement.negated
        && !reading.words.after(statement.verb, 3, &[Sense::Will, Sense::Should])
}

fn breaks(reading: Reading<'_>, statement: &Statement, context: &Context) -> bool {
    let Context { is_fix, is_addition, deprecates, graduates, keeps } = *context;
    let (topic, verb) = (statement.topic, reading.words.sense(statement.verb));
    let says = |sense| reading.says(statement, &[sense]);
    // What an addition says of its own behaviour is no change, unless it says "now".
    let is_excused = is_fix || is_addition && !says(Sense::Now);
    let is_named = !statement.targets.is_empty();
    let is_exposed = topic.is_public() && topic != Topic::Other;
    match statement.action {
        Break | EsmOnly => true,
        _ if topic == Topic::Internal => false,
        // Programs also drop packets and delete files, and fixes remove things as the program runs.
        Remove => is_exposed || topic == Topic::Other && verb != Sense::Drop && !is_fix,
        Rename => topic.is_public() && !keeps,
        Replace => {
            is_exposed
                && (!statement.replacements.is_empty() || is_named && says(Sense::Be))
                && !is_fix
                && !keeps
                && !deprecates
        }
        Move => is_exposed && !is_fix && !keeps,
        Change if verb == Sense::Change && says(Sense::Have) => !is_excused && !says(Sense::Message),
        Change | Stop | Ignore => is_exposed && !is_excused,
        ChangeDefault => {
            (!is_addition || says(Sense::Now))
                && (!graduates
                    || !says(Sense::Enable) && topic == Topic::Default
                    || verb == Sense::Disable && says(Sense::Gate))
        }
        Tighten => !is_excused,
        RaiseMinimum => true,
        Lock => says(Sense::Longer),
        Demand => !deprecates || says(Sense::Must),
        _ => false,
    }
}
