//! What a word could name, going by its spelling alone.

use super::vocabulary::{ENDINGS, Ending, Stage};
use crate::text::scan::{at, digits, find_byte};
use crate::text::words::shape;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// `--port`, `-store.engine`
    Flag,
    /// `-v`
    ShortFlag,
    /// `batch/v1beta1`
    Api,
    /// `v1beta1`
    Version,
    /// `max_size`
    Snake,
    /// `MAX_SIZE`
    Constant,
    /// `GOGC`
    Capitals,
    /// `MaxSize`
    UpperCamel,
    /// `maxSize`
    LowerCamel,
    /// `os.path`, `io::Read`, `Style/Alias`, `example.io/role`
    Qualified,
    /// `example.com/mod/pkg`
    Package,
    /// `parse()`
    Call,
    /// `max-size`
    Kebab,
    /// `size`, `Size`
    Plain,
}

const UPPER: u16 = shape::CAPITALISED | shape::INNER_UPPER;

/// The form of a word with the `bits` of [`shape`], and how many of its bytes are the name.
pub(super) fn form_of(word: &str, bits: u16) -> Option<(Form, usize)> {
    let has = |wanted: u16| bits & wanted != 0;
    let first = at(word, 0);
    if first == b'-' {
        // Of `--a/--b` the word holds only the first flag; `-a/b` is not one.
        let name = &word[..find_byte(word, b'/').unwrap_or(word.len())];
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
        match (has(shape::LOWER), has(UPPER)) {
            (true, _) => Form::Snake,
            (false, true) => Form::Constant,
            (false, false) => return None,
        }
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
    (word.len() > 1).then_some((form, word.len()))
}

/// Two words run together, unlike `APIs` and `IPv6`.
fn has_humps(word: &str) -> bool {
    let bytes = word.as_bytes();
    bytes.windows(2).any(|pair| !pair[0].is_ascii_uppercase() && pair[1].is_ascii_uppercase())
        || bytes.iter().filter(|byte| byte.is_ascii_lowercase()).count() > 2
}

fn last_part(word: &str) -> Option<&str> {
    Some(&word[word.bytes().rposition(|byte| matches!(byte, b'.' | b'_' | b'-'))? + 1..])
}

pub(super) fn ending(word: &str) -> Option<Ending> {
    ENDINGS.lookup(last_part(word)?)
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
    let slash = find_byte(word, b'/')?;
    let (head, tail) = (&word[..slash], &word[slash + 1..]);
    let second = &tail[..tail.bytes().position(|byte| matches!(byte, b'/' | b'.')).unwrap_or(tail.len())];
    let rest = &tail[second.len()..];
    let is_domain = find_byte(head, b'.').is_some() && ending(head) != Some(Ending::File);
    // A kind may follow: `batch/v1/Job`, `batch/v1.Job`.
    if version_stage(second).is_some() && !at(rest, 1).is_ascii_digit() {
        let is_lower_case = !head.bytes().skip(1).any(|byte| byte.is_ascii_uppercase());
        let is_group = is_lower_case && head.len() > 2 && version_stage(head).is_none() && head != "api";
        let ends = rest.is_empty() || is_domain || at(rest, 1).is_ascii_uppercase();
        return (is_group && ends).then_some((Form::Api, slash + 1 + second.len()));
    }
    let form = if ending(tail) == Some(Ending::File) {
        return None;
    } else if !is_domain {
        (is_code && at(head, 0).is_ascii_uppercase() && at(tail, 0).is_ascii_uppercase())
            .then_some(Form::Qualified)?
    } else if find_byte(tail, b'/').is_none() {
        Form::Qualified
    } else {
        is_code.then_some(Form::Package)?
    };
    Some((form, word.len()))
}

/// The stage of an API version such as `v1` or `v2beta1`.
pub(super) fn version_stage(word: &str) -> Option<Stage> {
    let number = word.strip_prefix('v').filter(|rest| digits(rest) > 0)?;
    let rest = &number[digits(number)..];
    let (stage, serial) = match (rest.strip_prefix("alpha"), rest.strip_prefix("beta")) {
        (Some(serial), _) => (Stage::Alpha, serial),
        (_, Some(serial)) => (Stage::Beta, serial),
        _ => return rest.is_empty().then_some(Stage::Stable),
    };
    (digits(serial) == serial.len()).then_some(stage)
}

#[cfg(test)]
mod tests {
    use crate::subjects::examples::check;

    #[test]
    fn names_are_known_by_their_spelling() {
        check(&[
            (
                "Tidied --log-dir=/tmp, `-store.engine` and batch/v1beta1.",
                "Flag --log-dir, Flag -store.engine, Api batch/v1beta1",
            ),
            (
                "Sped up tf.keras.Model, maxSurge and read_csv.",
                "Symbol tf.keras.Model, Symbol maxSurge, Symbol read_csv",
            ),
            ("Sped up `Style/Alias` and `.spec.replicas`.", "Symbol Style/Alias, Symbol spec.replicas"),
            ("Nodes keep the example.io/role label.", "Symbol example.io/role"),
            ("Watches of widgets.example.io/v2/Widget are quicker.", "Api widgets.example.io/v2"),
            ("Widgets.example.io/v1beta1 is deprecated.", "Api widgets.example.io/v1beta1 Deprecated"),
        ]);
    }

    #[test]
    fn files_hosts_versions_and_brands_are_not_names() {
        check(&[
            ("Read README.md, `config.yaml` and `src/lib/io.rs` at example.com, e.g. for v1.2.3.", ""),
            ("Add gRPC, IPv6, iOS, GitHub, macOS and Node.js.", ""),
            ("Compare client/server and TCP/IP in v1/v2 on x86_64.", ""),
        ]);
    }
}
