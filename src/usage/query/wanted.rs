//! What to look for in the user's files: a name as a note writes it, taken apart.

use alloc::{format, string::String, vec, vec::Vec};

use crate::language::Noun;
use crate::text::scan::head;
use crate::usage::family::{Family, file_name};
use crate::usage::spelling::{is_api_version, is_capitalised};

/// A name is read this far, so that an unclosed bracket costs little.
const MAX_BYTES: usize = 240;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// A function, type, field, option, metric or variable.
    Symbol,
    /// A function whose parameter changes. Calls need not name that.
    Callee,
    /// The start of several symbols: `old_*`.
    Prefix,
    /// The `prune` of `widget cache prune`.
    Subcommand,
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
pub(crate) enum Effect {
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
pub(crate) struct Wanted {
    /// As the note writes it.
    pub(crate) label: String,
    /// The last part of a symbol's path, or all of any other name.
    pub(crate) name: String,
    /// The types, modules, functions or keys that it may belong to.
    pub(crate) owners: Vec<String>,
    /// The value or first argument that the note is about, if it is about one only.
    pub(crate) value: String,
    /// The fewest and the most arguments that an affected call has.
    pub(crate) arguments: (usize, usize),
    /// An option whose default changes. A use that sets it is not affected.
    pub(crate) unset: String,
    pub(crate) shape: Shape,
    pub(crate) effect: Effect,
    pub(crate) noun: Option<Noun>,
    /// It is a word of the note's prose, so its letter case and even its being a name are in doubt.
    pub(crate) is_prose: bool,
}

impl Wanted {
    pub(crate) fn new(name: &str, shape: Shape, effect: Effect) -> Self {
        let (label, name, owners, value) = (name.into(), name.into(), Vec::new(), String::new());
        let (arguments, unset) = ((0, usize::MAX), String::new());
        Self { label, name, owners, value, arguments, unset, shape, effect, noun: None, is_prose: false }
    }

    pub(crate) fn is_surely_retired(&self) -> bool {
        matches!(self.effect, Effect::Retired | Effect::Moved) && !self.is_prose
    }

    pub(crate) fn is_called(&self) -> bool {
        matches!(self.noun, Some(Noun::Function | Noun::Method))
    }

    /// What the name at the start of `text` stands for. `a::{b, c}` stands for two things.
    pub(crate) fn read(text: &str, effect: Effect, noun: Option<Noun>) -> Vec<Self> {
        let text = head(text, MAX_BYTES);
        if let Some(attribute) = text.strip_prefix("#[") {
            return read_attribute(attribute, effect);
        }
        let (word, after) = split_run(text, b"_-./@");
        let word = word.trim_end_matches(['.', '/']);
        // `gadget>=2.0` is another package.
        if matches!(after.as_bytes(), [b'=' | b'>' | b'<' | b'~', b'=', b'0'..=b'9', ..]) {
            return Vec::new();
        }
        let (stem, last) = word.rsplit_once(['/', '.']).unwrap_or(("", word));
        let is_file = word.contains('.') && !after.starts_with('(') && Family::named(last).is_some();
        // Go's `example.com/widget/dial.Turn`, whose path may stand in quotes.
        let package = file_name(word);
        if word.contains('/')
            && package.split('.').nth(1).is_some_and(is_capitalised)
            && !is_api_version(file_name(stem))
        {
            return read_symbol(&text[word.len() - package.len()..], effect, noun);
        }
        if let Some(member) = after.strip_prefix("\".").filter(|member| is_capitalised(member)) {
            return read_symbol(&[package, ".", member].concat(), effect, noun);
        }
        let shape = match word {
            "require" | "import" if after.trim_start_matches([' ', '(']).starts_with(['"', '\'']) => {
                let module = split_run(after.trim_start_matches([' ', '(', '"', '\'']), b"_-./@").0;
                return vec![Self::new(module, Shape::Literal, effect)];
            }
            _ if word.starts_with('-') && after.starts_with('*') && word.len() > 3 => {
                let name = text[..text.len() - after.len()].trim_start_matches('-').into();
                return vec![Self { name, noun: Some(Noun::Flag), ..Self::new(word, Shape::Prefix, effect) }];
            }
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

/// Rust's `#[widget(knob)]` is about `knob`.
fn read_attribute(text: &str, effect: Effect) -> Vec<Wanted> {
    let (outer, rest) = split_run(text, b"_:");
    let inner = split_run(rest.strip_prefix('(').unwrap_or_default(), b"_").0;
    let (name, owner) = if inner.is_empty() { (outer, None) } else { (inner, Some(outer)) };
    let mut all = read_symbol(name, effect, None);
    for (wanted, owner) in all.iter_mut().zip(owner) {
        wanted.label = format!("#[{owner}({name})]");
        wanted.owners.extend(owner.rsplit(':').next().map(String::from));
    }
    all
}

/// `old_a/old_b` is two names, and not a path.
fn is_pair(first: &str, second: &str) -> bool {
    [first, second].iter().all(|name| name.contains('_') && !name.contains(['-', '.', '/']))
}

fn is_domain(word: &str) -> bool {
    word.matches('.').count() > 1 && [".io", ".com", ".org"].iter().any(|ending| word.ends_with(ending))
}

/// `Owner::{a, b => c}`, `Owner#a`, `Owner().a("value")`, `a(key=value)`, `key: value`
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
        // `Dial.__init__` is called as `Dial`.
        if part != "prototype" && (part != "__init__" || names.is_empty()) {
            owners = core::mem::replace(
                &mut names,
                part.split(',').filter_map(|name| name.split_ascii_whitespace().next()).collect(),
            );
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
    let label = text[..text.len() - rest.len()].trim_end_matches(['.', '/']).trim_end_matches("()");
    let (mut value, mut count) = (assigned_value(rest), 0);
    if let Some(arguments) = arguments {
        let last = arguments.rsplit(',').next().unwrap_or_default().trim_matches([' ', '{', '}']);
        let (key, after) = split_run(last, b"_");
        // A function that is gone is quoted with all its parameters.
        if !key.is_empty()
            && after.starts_with(['=', ':'])
            && !after.starts_with("::")
            && (!arguments.contains(',')
                || (effect != Effect::Retired || arguments.starts_with("...")) && after.starts_with('='))
        {
            (owners, names, value, noun) = (names, vec![key], assigned_value(after), Some(Noun::Parameter));
        } else {
            value = arguments
                .strip_prefix(['"', '\''])
                .and_then(|text| text.split(['"', '\'']).next())
                .unwrap_or("");
            count =
                arguments.split(',').filter(|argument| !matches!(argument.trim_ascii(), "" | "...")).count();
            noun = Some(Noun::Function);
        }
    }
    let is_pattern = rest.trim_start_matches(':').strip_prefix('*').is_some_and(|end| !end.starts_with('_'));
    let shape = match is_pattern && label.len() > 2 {
        true if rest.starts_with(":*") => Shape::Subcommand,
        true => Shape::Prefix,
        false => Shape::Symbol,
    };
    let owners: Vec<String> = owners.into_iter().map(String::from).collect();
    let wanted = |name: &str| Wanted {
        label: label.into(),
        owners: owners.clone(),
        value: value.into(),
        arguments: (count, usize::MAX),
        noun,
        ..Wanted::new(name, shape, effect)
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
