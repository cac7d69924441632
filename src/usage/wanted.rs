//! What to look for in the user's files: a name as a note writes it, taken apart.

use alloc::{string::String, vec, vec::Vec};

use super::scan::Family;

/// A name is read this far, so that an unclosed bracket costs little.
const MAX_BYTES: usize = 240;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// A function, type, field, option, metric or variable.
    Symbol,
    /// Less its dashes.
    Flag,
    /// `batch/v1beta1`, or a version alone.
    Api,
    /// Every API version of one stage, such as `beta`.
    ApiStage,
    /// A name that files hold as it is: `no-knobs`, `example.io/role`, `widget/lite`.
    Literal,
    /// What a JavaScript package gives when it is imported whole.
    DefaultExport,
    /// Any module below the package's own.
    Subpath,
}

/// What happens to the name, which decides the uses that matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    /// It is removed, renamed or deprecated: every use.
    Retired,
    /// Only the lines that say where it is.
    Moved,
    /// It works differently: calls and settings, but not imports.
    Altered,
    /// Its default differs: calls, and those who leave the option out.
    Default,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Wanted {
    /// As the note writes it.
    pub(super) label: String,
    /// The last part of a symbol's path, or all of any other name.
    pub(super) name: String,
    /// The types, modules, functions or keys that it may belong to.
    pub(super) owners: Vec<String>,
    /// The value or first argument that the note is about, if it is about one only.
    pub(super) value: String,
    /// A call with fewer arguments is not affected.
    pub(super) arguments: u8,
    pub(super) shape: Shape,
    pub(super) effect: Effect,
    pub(super) noun: Option<Noun>,
    /// It is a word of the note's prose, so its letter case and even its being a name are in doubt.
    pub(super) is_prose: bool,
}

impl Wanted {
    pub(super) fn new(name: &str, shape: Shape, effect: Effect) -> Self {
        let (label, name, owners, value) = (name.into(), name.into(), Vec::new(), String::new());
        Self { label, name, owners, value, arguments: 0, shape, effect, noun: None, is_prose: false }
    }

    /// What the name at the start of `text` stands for. `a::{b, c}` stands for two things.
    pub(super) fn read(text: &str, effect: Effect, noun: Option<Noun>) -> Vec<Self> {
        let text =
            &text[..(0..=MAX_BYTES.min(text.len())).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0)];
        let (word, after) = split_run(text, b"_-./@");
        let word = word.trim_end_matches(['.', '/']);
        let (stem, last) = word.rsplit_once(['/', '.']).unwrap_or(("", word));
        let is_file = word.contains('.') && !after.starts_with('(') && Family::named(last).is_some();
        let shape = match word {
            _ if word.starts_with('-') => Shape::Flag,
            _ if is_api_version(last)
                && (last.len() > 3 || word.contains('/') && noun == Some(Noun::Api)) =>
            {
                Shape::Api
            }
            _ if word.contains(['-', '/']) && !is_pair(stem, last) || is_file || is_domain(word) => {
                Shape::Literal
            }
            _ => return read_symbol(text, effect, noun),
        };
        let name = word.trim_start_matches('-').into();
        let value = assigned_value(after).into();
        vec![Self { name, value, noun, ..Self::new(word, shape, effect) }]
    }
}

/// `v1`, `v2beta3`
pub(super) fn is_api_version(text: &str) -> bool {
    let Some(number) = text.strip_prefix('v') else { return false };
    let stage = number.trim_matches(|c: char| c.is_ascii_digit());
    number.starts_with(|c: char| c.is_ascii_digit()) && matches!(stage, "" | "alpha" | "beta")
}

/// `old_a/old_b` is two names, and not a path.
fn is_pair(first: &str, second: &str) -> bool {
    [first, second].iter().all(|name| name.contains('_') && !name.contains(['-', '.', '/']))
}

fn is_domain(word: &str) -> bool {
    word.matches('.').count() > 1 && [".io", ".com", ".org"].iter().any(|ending| word.ends_with(ending))
}

/// `Owner::{a, b}`, `Owner#a`, `Owner().a("value")`, `a(key=value)`, `key: value`
fn read_symbol(text: &str, effect: Effect, mut noun: Option<Noun>) -> Vec<Wanted> {
    let (mut owners, mut names, mut arguments) = (Vec::new(), Vec::new(), None);
    let mut rest = text.trim_start_matches(['.', '#', ':', '@', '$']);
    loop {
        let (part, after) = match rest.strip_prefix('{').and_then(|list| list.split_once('}')) {
            Some(list) => list,
            None => split_run(rest, b"_"),
        };
        if part.is_empty() {
            break;
        }
        if part != "prototype" {
            owners = core::mem::replace(&mut names, part.split(',').map(str::trim_ascii).collect());
        }
        rest = after.strip_prefix('!').unwrap_or(after);
        rest = inside(rest, '<', '>').map_or(rest, |(_, after)| after);
        arguments = inside(rest, '(', ')').map(|(arguments, after)| {
            rest = after;
            arguments
        });
        let Some(next) = ["::", "->", ".", "#", "\\", "/"].iter().find_map(|mark| rest.strip_prefix(mark))
        else {
            break;
        };
        rest = next;
    }
    let label = text[..text.len() - rest.len()].trim_end_matches(['.', '/']);
    let (mut value, mut count) = (assigned_value(rest), 0);
    if let Some(arguments) = arguments {
        let last = arguments.rsplit(',').next().unwrap_or_default().trim_matches([' ', '{', '}']);
        let (key, after) = split_run(last, b"_");
        if !key.is_empty()
            && after.starts_with(['=', ':'])
            && !after.starts_with("::")
            && !arguments.contains(',')
        {
            (owners, names, value, noun) = (names, vec![key], assigned_value(after), Some(Noun::Parameter));
        } else {
            value = arguments
                .strip_prefix(['"', '\''])
                .and_then(|text| text.split(['"', '\'']).next())
                .unwrap_or("");
            count = arguments.split(',').filter(|argument| !argument.is_empty()).count() as u8;
            noun = Some(Noun::Function);
        }
    }
    let owners: Vec<String> = owners.into_iter().map(String::from).collect();
    let wanted = |name: &str| Wanted {
        label: label.into(),
        owners: owners.clone(),
        value: value.into(),
        arguments: count,
        noun,
        ..Wanted::new(name, Shape::Symbol, effect)
    };
    names.into_iter().map(wanted).collect()
}

fn split_run<'a>(text: &'a str, marks: &[u8]) -> (&'a str, &'a str) {
    text.split_at(
        text.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || marks.contains(byte)).count(),
    )
}

/// The `b` of `=b` or `: "b"`. A placeholder such as `<size>` or `SIZE` stands for any value.
fn assigned_value(text: &str) -> &str {
    let quoted = || text.strip_prefix(": ").filter(|value| value.starts_with(['"', '\'']));
    let value = text.strip_prefix('=').or_else(quoted).unwrap_or_default();
    let value = split_run(value.trim_start_matches(['"', '\'']), b"_-./").0.trim_end_matches('.');
    if value.bytes().any(|byte| byte.is_ascii_lowercase()) { value } else { "" }
}

/// What stands in the brackets that open `text`, and what follows them.
fn inside(text: &str, open: char, close: char) -> Option<(&str, &str)> {
    let (inner, mut depth) = (text.strip_prefix(open)?, 1);
    let end = inner.find(|mark| {
        depth += i32::from(mark == open) - i32::from(mark == close);
        depth == 0
    })?;
    Some((&inner[..end], &inner[end + 1..]))
}

/// What a note calls a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code)]
pub(super) enum Noun {
    Gate,
    Feature,
    Metric,
    Env,
    Api,
    Function,
    Method,
    Setting,
    Parameter,
    Field,
    Type,
    Label,
    Module,
    Command,
    Part,
}
