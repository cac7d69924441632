//! Finds the keys and values of YAML, TOML and INI files, a line at a time, so that templates do no harm.

use alloc::vec::Vec;

use super::text::{TextReader, without_comment};
use super::uses::{Id, Role, Uses};
use crate::text::scan::{at, find_byte, run};

/// Keys whose values are written for people.
const PROSE_KEYS: [&str; 5] = ["description", "summary", "message", "title", "help"];

pub(super) fn scan_yaml(text: &str) -> Uses<'_> {
    let (mut uses, mut reader) = (Uses::default(), TextReader::default());
    let mut document = uses.add("", Role::Group, 1, None);
    // The keys and items that are open, with their columns.
    let mut open: Vec<(usize, Id)> = Vec::new();
    let (mut in_template_comment, mut prose_column) = (false, None);
    for (line, whole) in (1..).zip(text.lines()) {
        let mut rest = without_comment(whole).trim_ascii();
        let mut column = whole.len() - whole.trim_ascii_start().len();
        let is_template = rest.starts_with("{{");
        if in_template_comment || is_template && rest.contains("/*") {
            in_template_comment = !whole.contains("*/");
            continue;
        }
        if rest.is_empty()
            || is_template && rest.ends_with("}}")
            || prose_column.is_some_and(|key| column > key)
        {
            continue;
        }
        prose_column = None;
        if whole.starts_with("---") {
            open.clear();
            document = uses.add("", Role::Group, line, None);
            continue;
        }
        // An item may stand in the same column as its key, so it counts as one further in.
        while let Some(item) = rest.strip_prefix('-').filter(|item| item.is_empty() || item.starts_with(' '))
        {
            let parent = enter(&mut open, column + 1).unwrap_or(document);
            open.push((column + 1, uses.add("", Role::Group, line, Some(parent))));
            column += rest.len() - item.trim_ascii_start().len();
            rest = item.trim_ascii_start();
        }
        let mut parent = enter(&mut open, column).unwrap_or(document);
        if let Some((key, value)) = split_key(rest, b':') {
            parent = add_key(&mut uses, key, value, line, parent);
            open.push((column, parent));
            rest = value;
            if PROSE_KEYS.contains(&key) && !value.is_empty() {
                prose_column = Some(column);
                continue;
            }
        }
        let is_flow = rest.starts_with('{') && !rest.starts_with("{{") || rest.starts_with("[{");
        reader.read_line(&mut uses, rest, line, Some(parent), if is_flow { ":" } else { "" });
    }
    uses
}

/// Closes what does not enclose `column`, and gives what does.
fn enter(open: &mut Vec<(usize, Id)>, column: usize) -> Option<Id> {
    while open.pop_if(|(start, _)| *start >= column).is_some() {}
    open.last().map(|&(_, id)| id)
}

pub(super) fn scan_toml(text: &str) -> Uses<'_> {
    let (mut uses, mut reader) = (Uses::default(), TextReader::default());
    let document = uses.add("", Role::Group, 1, None);
    let (mut table, mut key) = (document, document);
    for (line, whole) in (1..).zip(text.lines()) {
        let mut rest = without_comment(whole).trim_ascii();
        if rest.starts_with(';') {
            continue;
        }
        if whole.starts_with('[') {
            let names = rest.trim_matches(['[', ']']).split(['.', ':']);
            table = names.fold(document, |parent, name| add_key(&mut uses, unquote(name), "", line, parent));
            key = table;
            continue;
        }
        if let Some((path, value)) = split_key(rest, b'=') {
            key = path.split('.').fold(table, |parent, name| add_key(&mut uses, name, value, line, parent));
            rest = value;
            if PROSE_KEYS.contains(&path) {
                continue;
            }
        }
        reader.read_line(&mut uses, rest, line, Some(key), if rest.starts_with('{') { " =" } else { "" });
    }
    uses
}

fn split_key(text: &str, separator: u8) -> Option<(&str, &str)> {
    let cut = find_byte(text, separator)?;
    let (value, key) = (&text[cut + 1..], unquote(&text[..cut]));
    let is_plain = |byte| !matches!(byte, b' ' | b'{' | b'[' | b'(' | b'"' | b'=' | b'>');
    let is_name = !key.is_empty() && at(key, 0) != b'-' && run(key.as_bytes(), is_plain) == key.len();
    // In YAML, `host:80` is a value.
    let is_set_off = separator != b':' || at(value, 0) <= b' ';
    (is_name && is_set_off).then(|| (key, value.trim_ascii()))
}

fn add_key<'a>(uses: &mut Uses<'a>, key: &'a str, value: &'a str, line: u32, parent: Id) -> Id {
    let id = uses.add(key, Role::Key, line, Some(parent));
    uses[id].value = unquote(value);
    id
}

fn unquote(text: &str) -> &str {
    text.trim_matches([' ', '\t', '"', '\''])
}
