//! One of a note's names to what is wanted, with the owner, API group and kinds that the words around it give.

use alloc::{format, string::String, vec::Vec};

use super::wanted::{Effect, Shape, Wanted};
use super::wording::{REACH, is_code, listed_with, names_in, sentence_of};
use crate::language::{Form, Name, NameRole, Noun, Reading, Sense};
use crate::text::scan::at;
use crate::text::words::gap;
use crate::usage::family::file_name;
use crate::usage::spelling::is_distinctive;

/// What Prometheus adds to the name of a histogram or summary.
pub(crate) const SERIES_SUFFIXES: [&str; 3] = ["_bucket", "_count", "_sum"];

pub(super) const VALUE_TYPES: [&str; 8] =
    ["string", "str", "bytes", "number", "int", "array", "dict", "callback"];

/// Keeps a long list of parameters and functions from growing with its square.
const MAX_CALLEES: usize = 4;

/// One way to call it changes, while the name stays: "the `turn(a, b)` signature", "`turn(a)` is now `turn(a, b)`".
fn is_overload(reading: Reading<'_>, name: &Name) -> bool {
    let (words, next) = (reading.words, name.words.end);
    let mut later = names_in(reading, next..next + REACH).iter();
    words.sense(next) == Sense::Contract && words.noun(next).is_none()
        || words.note.text[name.text.end..].starts_with('(')
            && later.any(|new| {
                new.role == NameRole::Replacement && reading.spelling(new) == reading.spelling(name)
            })
}

pub(super) fn add_name(
    reading: Reading<'_>,
    name: &Name,
    owner: Option<&Name>,
    effect: Effect,
    all: &mut Vec<Wanted>,
) {
    let owner = function_after(reading, name).or(owner).or_else(|| holder_of_default(reading, name, effect));
    let listed = owner.map_or(&[][..], |owner| listed_with(reading, owner));
    let mut owners = Vec::new();
    listed.iter().for_each(|owner| owners.extend(read(reading, owner, effect)));
    // What goes in "the `v1beta1` Timer API" is the version.
    let has_version = name.noun == Some(Noun::Api) && owners.iter().any(|owner| owner.shape == Shape::Api);
    if let Some(version) = owner.filter(|_| has_version) {
        return add_name(reading, version, None, effect, all);
    }
    // A query that reads a metric depends on its labels.
    if let Some(metric) =
        owner.filter(|owner| owner.noun == Some(Noun::Metric) && name.noun == Some(Noun::Label))
    {
        return add_name(reading, metric, None, Effect::Altered, all);
    }
    // In "the `turn` string parameter", the name is the function's.
    if name.noun == Some(Noun::Parameter)
        && VALUE_TYPES.contains(&reading.words.spelling(name.words.end))
        && owner.is_none()
    {
        for mut function in read(reading, name, Effect::Altered) {
            (function.noun, function.arguments.0) = (Some(Noun::Function), 1);
            all.push(function);
        }
    }
    let is_overload = is_overload(reading, name);
    let effect = if is_overload { Effect::Altered } else { effect_in_context(reading, name, effect) };
    for mut wanted in read(reading, name, effect) {
        if wanted.shape == Shape::Api {
            complete_api(reading, name, &mut wanted);
        } else if wanted.shape == Shape::Flag {
            // The `plan` of `widget plan --knob`.
            let previous = name.words.start.wrapping_sub(1);
            let is_command = is_code(reading.words, previous)
                && reading.words.sense(previous) == Sense::Name
                && reading.words.gap_before(name.words.start) == " ";
            wanted.owners.extend(is_command.then(|| reading.words.spelling(previous).into()));
        } else if wanted.owners.is_empty() {
            let names = owners.iter().map(|owner| file_name(&owner.name));
            wanted.owners = names.filter(|&owner| owner != wanted.name).map(String::from).collect();
        }
        if is_overload && wanted.is_called() {
            wanted.arguments.1 = wanted.arguments.0;
        } else if effect == Effect::Retired || wanted.arguments.0 == 1 {
            wanted.arguments.0 = 0;
        }
        add_other_spellings(&wanted, all);
        if name.noun == Some(Noun::Parameter) && effect != Effect::Default && wanted.shape == Shape::Symbol {
            add_callees(reading, name, listed, all);
        }
        if effect == Effect::Default && !wanted.is_called() {
            all.extend(wanted.owners.iter().map(|owner| Wanted {
                label: wanted.label.clone(),
                unset: wanted.name.clone(),
                owners: owners.first().map(|owner| owner.owners.clone()).unwrap_or_default(),
                ..Wanted::new(owner, Shape::Symbol, Effect::Altered)
            }));
        }
        if !wanted.is_prose || is_distinctive(&wanted.name) || effect == Effect::Retired {
            all.push(wanted);
        }
    }
}

/// The functions that a parameter's sentence names.
fn add_callees(reading: Reading<'_>, parameter: &Name, owners: &[Name], all: &mut Vec<Wanted>) {
    let before =
        names_in(reading, sentence_of(reading.words, parameter.words.start).start..parameter.words.start);
    let functions = before.iter().filter(|name| matches!(name.noun, Some(Noun::Function | Noun::Method)));
    for function in owners.iter().chain(functions).take(MAX_CALLEES) {
        for mut wanted in read(reading, function, Effect::Altered) {
            wanted.shape = Shape::Callee;
            all.push(wanted);
        }
    }
}

/// The `turn` of "the `speed` argument to `turn`".
fn function_after<'a>(reading: Reading<'a>, name: &Name) -> Option<&'a Name> {
    let function = names_in(reading, name.words.end + 2..name.words.end + 3).first()?;
    let is_linked =
        reading.words.sense(name.words.end + 1) == Sense::To && function.role != NameRole::Replacement;
    (is_linked && name.noun == Some(Noun::Parameter)).then_some(function)
}

/// What an option with another default is set on: the `turn` of "`turn`: the `speed` option defaults to 2".
fn holder_of_default<'a>(reading: Reading<'a>, name: &Name, effect: Effect) -> Option<&'a Name> {
    let (words, sentence) = (reading.words, sentence_of(reading.words, name.words.start));
    let holds = |other: &&Name| {
        let (start, end) = (other.words.start, other.words.end);
        let is_linked = match start < name.words.start {
            true => words.follows(end, gap::COLON) || words.note.text[other.text.end..].starts_with("'s"),
            false => words.after(start, 2, &[Sense::In, Sense::For, Sense::Of]),
        };
        is_linked && start != name.words.start && other.role != NameRole::Replacement
    };
    let start = if sentence.start < 4 { 0 } else { sentence.start };
    names_in(reading, start..sentence.end).iter().filter(|_| effect == Effect::Default).find(holds)
}

/// The effect, given the words around the name: `Dial` itself stays when `impl Turn for Dial` goes, or one of its
/// re-exports.
fn effect_in_context(reading: Reading<'_>, name: &Name, effect: Effect) -> Effect {
    let (words, previous) = (reading.words, name.words.start.wrapping_sub(1));
    match effect {
        Effect::Retired if words.spelling(previous) == "for" && is_code(words, previous) => Effect::Altered,
        Effect::Retired if words.spelling(name.words.end).starts_with("re-export") => Effect::Moved,
        // "`turn()` no longer accepts a callback"
        Effect::Retired
            if words.ahead(name.words.end - 1, 4, &[Sense::Allow, Sense::Take]).is_some()
                && words.before(name.words.end - 1, 3, &[Sense::Not, Sense::Longer]) =>
        {
            Effect::Altered
        }
        Effect::Altered if words.spelling(previous) == "formerly" => Effect::Retired,
        effect => effect,
    }
}

/// Gives an API version the group and the kinds that its sentence names.
fn complete_api(reading: Reading<'_>, name: &Name, api: &mut Wanted) {
    let beside = names_in(reading, sentence_of(reading.words, name.words.start)).iter();
    let kinds = beside.filter(|name| name.form == Form::UpperCamel && name.noun != Some(Noun::Gate));
    api.owners = kinds.map(|name| reading.spelling(name).into()).collect();
    let group = &reading.words.note.text[name.api_group.clone()];
    if !group.is_empty() && !api.name.contains('/') {
        api.name = format!("{group}/{}", api.name);
        api.label.clone_from(&api.name);
    }
}

fn add_other_spellings(wanted: &Wanted, all: &mut Vec<Wanted>) {
    let mut add = |name: String, shape, noun| all.push(Wanted { name, shape, noun, ..wanted.clone() });
    let Wanted { name, label, shape, noun, .. } = wanted;
    match noun {
        // A plugin's id ends in the key that selects it.
        Some(Noun::Part) if name.contains('/') => add(file_name(name).into(), Shape::Symbol, *noun),
        Some(Noun::Metric) if name.contains('_') => {
            SERIES_SUFFIXES.iter().for_each(|end| add(format!("{name}{end}"), *shape, *noun));
        }
        Some(Noun::Flag) if *shape != Shape::Flag => add(label.clone(), Shape::Flag, *noun),
        _ => {}
    }
    // `store.max-age` is also `max-age` within `store`.
    if let Some((path, key)) =
        name.rsplit_once('.').filter(|_| *shape == Shape::Literal && !name.contains('/'))
    {
        let owners = path.rsplit('.').take(1).map(String::from).collect();
        all.push(Wanted {
            name: key.into(),
            owners,
            shape: Shape::Symbol,
            noun: Some(Noun::Parameter),
            ..wanted.clone()
        });
    }
}

/// A name, read from where its code starts, so that `a::{B, C}::new("x")` is whole.
fn read(reading: Reading<'_>, name: &Name, effect: Effect) -> Vec<Wanted> {
    let text = reading.words.note.text;
    let start = match text[..name.text.start].strip_suffix('{') {
        Some(before) => {
            before.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || "_:.".contains(c)).len()
        }
        None => text[..name.text.start].strip_suffix("#[").map_or(name.text.start, str::len),
    };
    // In `a`/`b` and `Dial`s, what follows is no part of it.
    let is_cut = at(text, name.text.end) == b'/' || at(text, name.text.end).is_ascii_alphanumeric();
    let end = if is_cut { name.text.end } else { text.len() };
    // Neither Rust's `'static` nor the `v4` of "Node.js v4" is a name.
    let is_lifetime = text[..start].ends_with(" '") && !text[name.text.end..].starts_with('\'');
    if is_lifetime
        || reading.words.sense(name.words.start.wrapping_sub(1)) == Sense::Platform
            && name.form == Form::Version
            && name.text.len() < 4
    {
        return Vec::new();
    }
    let noun = if text[..start].ends_with(" #") && name.is_code { Some(Noun::Method) } else { name.noun };
    let mut wanted = Wanted::read(&text[start..end], effect, noun);
    for wanted in &mut wanted {
        wanted.is_prose = !name.is_code && !name.is_evident();
    }
    wanted
}
