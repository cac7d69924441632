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
    let Reading { words, statements, .. } = reading;
    if statements.iter().any(|statement| is_denial(reading, statement)) {
        return Verdict::Harmless;
    }
    let opening = reading.opening();
    let opens_with = |actions: &[_]| opening.is_some_and(|it| actions.contains(&it.action));
    let context = Context {
        is_fix: declared == Some(Kind::Fix) || opens_with(&[Fix]),
        is_addition: opens_with(&[Add, Allow, Restore]),
        deprecates: statements.iter().any(|it| it.action == Deprecate && !it.negated),
        graduates: words.present.any(set![
            Sense::Gate,
            Sense::Alpha,
            Sense::Beta,
            Sense::Stable,
            Sense::Promote
        ]),
        // "Keep the old behaviour by passing `x`" is advice.
        keeps: statements
            .iter()
            .any(|it| it.action == Keep && it.holds() && !words.follows(it.verb, BOUNDARY)),
    };
    // Under "Removed", a note may have no verb of its own, and then the heading is the evidence.
    let has_own_verb = |it: &Statement| {
        declared != Some(Kind::Removal)
            || it.action != Remove
            || it.verb != it.span.start
            || words.sense(it.verb).action() == Some(Remove)
    };
    let is_harmless = |it: &Statement| match it.action {
        Remove => !it.topic.is_public() && has_own_verb(it),
        action => action == Rename && context.keeps,
    };
    match statements.iter().position(|it| it.holds() && has_own_verb(it) && breaks(reading, it, &context)) {
        Some(index) => Verdict::Breaks(index),
        None if opening.is_some_and(is_harmless) => Verdict::Harmless,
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
    let is_new = || is_addition && !says(Sense::Now);
    let is_exposed = topic.is_public() && topic != Topic::Other;
    let names_change =
        || !statement.replacements.is_empty() || !statement.targets.is_empty() && says(Sense::Be);
    match statement.action {
        Break | EsmOnly => true,
        Demand => !deprecates || says(Sense::Must),
        _ if topic == Topic::Internal => false,
        // Programs also drop packets and delete files, and fixes remove things as the program runs.
        Remove => is_exposed || topic == Topic::Other && verb != Sense::Drop && !is_fix,
        Rename => topic.is_public() && !keeps,
        RaiseMinimum => true,
        Lock => says(Sense::Longer),
        ChangeDefault if graduates => {
            verb == Sense::Disable && says(Sense::Gate)
                || topic == Topic::Default && !says(Sense::Enable) && !is_new()
        }
        ChangeDefault => !is_new(),
        _ if is_fix => false,
        Replace => is_exposed && names_change() && !keeps && !deprecates,
        Move => is_exposed && !keeps,
        Change if verb == Sense::Change && says(Sense::Have) => !says(Sense::Message) && !is_new(),
        Change | Stop | Ignore => is_exposed && !is_new(),
        Tighten => !is_new(),
        _ => false,
    }
}
