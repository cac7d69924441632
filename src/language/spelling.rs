//! What a word could name, going by its spelling alone.

use super::statement::{Action, Form};
use crate::text::lexicon::Lexicon;
use crate::text::scan::{at, digits};
use crate::text::words::shape;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    File,
    Domain,
    /// A unit, by the Prometheus naming convention.
    Metric,
}

static ENDINGS: Lexicon<Ending, 256> = Lexicon::new(&[
    (Ending::File, "md rst txt json yaml yml toml ini cfg conf xml html css js mjs cjs jsx ts tsx py pyi"),
    (Ending::File, "pyc go rs rb c h cc cpp hpp java php sh ps1 bat exe dll so lock mod gz tgz zip tar"),
    (Ending::File, "png svg jpg pem crt proto log sock x gemspec jar whl csv"),
    (Ending::Domain, "io com org net dev"),
    (Ending::Metric, "total seconds bytes count bucket sum ratio microseconds milliseconds"),
]);

/// What the last part of a dotted or snake-case word gives away.
pub(crate) fn ending(word: &str) -> Option<Ending> {
    ENDINGS.lookup(last_part(word)?)
}

fn last_part(word: &str) -> Option<&str> {
    Some(&word[word.bytes().rposition(|byte| matches!(byte, b'.' | b'_' | b'-'))? + 1..])
}

/// The form of a word with the `bits` of [`shape`], and how many of its bytes are the name.
pub(super) fn form_of(word: &str, bits: u16) -> Option<(Form, usize)> {
    const UPPER: u16 = shape::CAPITALISED | shape::INNER_UPPER;
    let has = |wanted: u16| bits & wanted != 0;
    let first = at(word, 0);
    if first == b'-' {
        // Of `--a/--b` the word holds only the first flag; `-a/b` is not one.
        let name = word.split_once('/').map_or(word, |(name, _)| name);
        let is_long =
            at(name, 1) == b'-' || name.len() > 4 && (has(shape::CODE) || last_part(&name[1..]).is_some());
        return Some((if is_long { Form::Flag } else { Form::ShortFlag }, name.len()));
    }
    if first.is_ascii_digit() || has(shape::URL | shape::NON_ASCII | shape::APOSTROPHE) {
        return None;
    }
    if has(shape::SLASH) {
        return slashed_form(word, has(shape::CODE));
    }
    let form = if first | 0x20 == b'v' && at(word, 1).is_ascii_digit() && !has(shape::DOT) {
        version_stage(word).map(|_| Form::Version)?
    } else if has(shape::DOT) {
        is_dotted_name(word, bits).then_some(Form::Qualified)?
    } else if has(shape::UNDERSCORE) {
        if has(shape::LOWER) { Form::Snake } else { has(UPPER).then_some(Form::Constant)? }
    } else if has(shape::HYPHEN) {
        (has(shape::CODE) || !has(UPPER)).then_some(Form::Kebab)?
    } else if !has(shape::LOWER) {
        Form::Capitals
    } else if !has(shape::INNER_UPPER) {
        Form::Plain
    } else if has(shape::CAPITALISED) {
        if word.len() > 3 && has_humps(word) { Form::UpperCamel } else { Form::Capitals }
    } else {
        // One small letter in front makes a brand: iOS, gRPC, vSphere.
        if at(word, 1).is_ascii_uppercase() { Form::Capitals } else { Form::LowerCamel }
    };
    (word.len() > 1 || has(shape::CODE)).then_some((form, word.len()))
}

/// Two words run together, unlike `APIs` and `IPv6`.
fn has_humps(word: &str) -> bool {
    let bytes = word.as_bytes();
    bytes.windows(2).any(|pair| !pair[0].is_ascii_uppercase() && pair[1].is_ascii_uppercase())
        || bytes.iter().filter(|byte| byte.is_ascii_lowercase()).count() > 2
}

/// Not a file, a host, a version or an abbreviation.
fn is_dotted_name(word: &str, bits: u16) -> bool {
    let bytes = word.as_bytes();
    let has_number = bytes.windows(2).any(|pair| pair[0] == b'.' && pair[1].is_ascii_digit());
    let last = last_part(word).unwrap_or(word);
    let is_file_or_host = matches!(ending(word), Some(Ending::File | Ending::Domain))
        && !at(last, 0).is_ascii_uppercase()
        && bytes[word.len() - last.len() - 1] == b'.';
    // In prose, "done.Then" lacks a space, and "e.g" is short.
    let reads_as_code = bits & shape::CODE != 0 || word.len() > 5 && last.len() > 1;
    !has_number && !is_file_or_host && reads_as_code && bits & shape::LOWER != 0
}

fn slashed_form(word: &str, is_code: bool) -> Option<(Form, usize)> {
    let (head, tail) = word.split_once('/')?;
    let (second, rest) = tail.split_at(tail.find(['/', '.']).unwrap_or(tail.len()));
    let is_domain = head.contains('.') && ending(head) != Some(Ending::File);
    // A kind may follow: `batch/v1/Job`, `batch/v1.Job`.
    if version_stage(second).is_some() && !at(rest, 1).is_ascii_digit() {
        let is_lower_case = !head.bytes().skip(1).any(|byte| byte.is_ascii_uppercase());
        let is_group = is_lower_case && head.len() > 2 && version_stage(head).is_none() && head != "api";
        let ends = rest.is_empty() || is_domain || at(rest, 1).is_ascii_uppercase();
        return (is_group && ends).then_some((Form::Api, head.len() + 1 + second.len()));
    }
    let form = if ending(tail) == Some(Ending::File) {
        return None;
    } else if !is_domain {
        (is_code && at(head, 0).is_ascii_uppercase() && at(tail, 0).is_ascii_uppercase())
            .then_some(Form::Qualified)?
    } else if tail.contains('/') {
        is_code.then_some(Form::Package)?
    } else {
        Form::Qualified
    };
    Some((form, word.len()))
}

/// The stage of an API version such as `v1` or `v2beta1`.
pub(super) fn version_stage(word: &str) -> Option<Action> {
    let number = word.strip_prefix('v').filter(|rest| digits(rest) > 0)?;
    let rest = &number[digits(number)..];
    let (stage, serial) = match (rest.strip_prefix("alpha"), rest.strip_prefix("beta")) {
        (Some(serial), _) => (Action::Alpha, serial),
        (_, Some(serial)) => (Action::Beta, serial),
        _ => return rest.is_empty().then_some(Action::Stable),
    };
    (digits(serial) == serial.len()).then_some(stage)
}
