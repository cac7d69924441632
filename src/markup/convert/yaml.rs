//! Release notes kept as YAML: versions as keys or as `version:`, categories as keys, and notes in lists.
//!
//! It is read line by line, since each note must keep its place in the text.

use crate::markup::block::line::{Line, lines};
use crate::text::rewrite::Rewrite;
use crate::text::scan::{digits, head, is_any, offset_of, run};
use crate::vocabulary::releases::{YAML_DATE_KEYS, YAML_LIST_KEYS, YAML_TAG_KEYS, YAML_TEXT_KEYS};
use crate::vocabulary::sections::{SECTION_WORDS, SectionWord};

const QUOTES: [char; 2] = ['"', '\''];

/// A line, less its dash, quotes and the sign of a block of text.
struct Field<'a> {
    is_item: bool,
    whole: &'a str,
    key: &'a str,
    value: &'a str,
    /// The value is the text on the next lines.
    opens_text: bool,
}

fn field(line: &str) -> Field<'_> {
    let item = line.strip_prefix('-').filter(|item| item.starts_with([' ', '\t'])).map(str::trim_ascii_start);
    let rest = item.unwrap_or(line);
    let length =
        run(rest.as_bytes(), |byte| byte.is_ascii_lowercase() || b"0123456789_-.'\"".contains(&byte));
    let (key, value) = match rest[length..].strip_prefix(':') {
        Some(value)
            if (value.is_empty() || value.starts_with(' '))
                && !unquote(&rest[..length]).starts_with(QUOTES) =>
        {
            (&rest[..length], value.trim_ascii_start())
        }
        _ => (&rest[..0], rest),
    };
    let opens_text = matches!(value, "|" | "|-" | "|+" | ">" | ">-" | ">+");
    let value = if opens_text { &value[..0] } else { unquote(value) };
    Field { is_item: item.is_some(), whole: rest, key: unquote(key), value, opens_text }
}

fn unquote(text: &str) -> &str {
    QUOTES.iter().find_map(|&quote| text.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(text)
}

impl<'a> Field<'a> {
    fn version(&self) -> Option<&'a str> {
        let version = if self.key == "version" { self.value } else { self.key };
        (digits(version.trim_start_matches('v')) > 0 && version.contains('.')).then_some(version)
    }

    fn opens_list(&self) -> bool {
        !self.key.is_empty() && self.value.is_empty() && !self.opens_text
    }

    fn is_category(&self) -> bool {
        use SectionWord::{Action, Breaking, General, Known, Names};
        self.opens_list()
            && self.key.split(['_', '-']).any(|word| {
                matches!(SECTION_WORDS.lookup(word), Some(Names(_) | Breaking | Action | General | Known))
            })
    }
}

/// The text opens with a list of notes or releases, has a sign that only YAML has, and nothing in the margin but keys.
pub(super) fn is_release_notes(text: &str, start: usize) -> bool {
    const OPENING_BYTES: usize = 2000;
    let fields = |text| {
        let lines = lines(text, start).filter(|line| !is_ignored(line));
        lines.map(|line| (line.indent, field(line.text)))
    };
    let opening = || fields(head(text, start + OPENING_BYTES));
    fields(text).all(|(indent, field)| indent > 0 || !field.key.is_empty())
        && opening()
            .any(|(_, field)| field.is_category() || field.opens_list() && is_any(field.key, YAML_LIST_KEYS))
        && opening().any(|(_, field)| field.opens_text || is_any(field.key, &["version", "releases"]))
}

fn is_ignored(line: &Line<'_>) -> bool {
    line.is_blank()
        || line.indent == 0 && line.text.starts_with("```")
        || line.text == "---"
        || line.text == "#"
        || line.text.starts_with("# ")
}

/// What becomes of a line: `kept` is a slice of it, and the rest takes the place of what is around that.
struct Edit<'a> {
    gap: &'static str,
    marker: &'static str,
    kept: &'a str,
    closing: &'static str,
}

/// What the lines so far have left open. Each number is an indent.
#[derive(Default)]
struct Position {
    /// Of the dash of the note that is being read.
    note: Option<usize>,
    /// Of the key whose text may go on, and of that text.
    text_key: Option<usize>,
    text: Option<usize>,
    /// Of a key whose value holds no notes.
    other_key: Option<usize>,
    has_text: bool,
    follows_version: bool,
}

pub(super) fn convert(text: &str, start: usize, out: &mut Rewrite<'_>) {
    let (mut position, mut done) = (Position::default(), start);
    for line in lines(text, start).filter(|line| !line.is_blank()) {
        if position.text_key.is_some_and(|key| line.indent > key) {
            let nesting = line.indent.saturating_sub(*position.text.get_or_insert(line.indent));
            let breaks = "\n".repeat(text[done..line.start].matches('\n').count());
            let margin = if position.has_text { breaks + &" ".repeat(2 + nesting) } else { "".into() };
            out.replace(done..line.start, &margin);
            position.has_text = true;
        } else {
            let Edit { gap, marker, kept, closing } = position.edit(&line);
            let kept_start = offset_of(text, kept);
            out.replace(done..line.start, gap);
            out.replace(line.start..kept_start, marker);
            out.replace(kept_start + kept.len()..line.end(), closing);
        }
        done = line.end();
    }
}

impl Position {
    fn edit<'a>(&mut self, line: &Line<'a>) -> Edit<'a> {
        let field = field(line.text);
        let key_indent = line.indent + if field.is_item && !field.key.is_empty() { 2 } else { 0 };
        self.other_key = self.other_key.filter(|&key| line.indent + usize::from(field.is_item) > key);
        self.note = self.note.filter(|&dash| line.indent > dash);
        (self.text_key, self.text) = (None, None);
        let follows_version = core::mem::take(&mut self.follows_version);
        let block = |marker, kept| Edit { gap: "\n\n", marker, kept, closing: "" };
        let comment = Edit { closing: " -->", ..block("<!-- ", line.text) };
        let is_list = is_any(field.key, YAML_LIST_KEYS);
        if is_ignored(line) || self.other_key.is_some() {
            comment
        } else if let Some(version) = field.version().filter(|_| self.note.is_none()) {
            self.follows_version = true;
            block("## ", version)
        } else if follows_version && is_any(field.key, YAML_DATE_KEYS) {
            Edit { gap: "", ..block(" - ", field.value) }
        } else if self.note.is_some() || field.is_item && !field.opens_list() {
            self.note_line(line, &field, key_indent)
        } else if field.is_category() && !is_list {
            block("### ", field.key)
        } else if is_any(field.key, YAML_TEXT_KEYS) {
            (self.text_key, self.has_text) = (Some(key_indent), !field.value.is_empty());
            block("", field.value)
        } else {
            self.other_key = (field.value.is_empty() && !is_list).then_some(key_indent);
            comment
        }
    }

    /// The fields of one item make one note, a paragraph each.
    fn note_line<'a>(&mut self, line: &Line<'a>, field: &Field<'a>, key_indent: usize) -> Edit<'a> {
        self.has_text &= self.note.is_some();
        let (gap, marker) = match (self.note, self.has_text) {
            (None, _) => ("\n\n", "- "),
            (_, true) => ("\n\n", "  "),
            _ => ("", ""),
        };
        self.note = self.note.or(Some(line.indent));
        self.text_key = Some(key_indent);
        // Before the text, `breaking: true` reads as "breaking:" and `type: bugfix` as "bugfix:".
        let (kept, closing) = match field.value {
            _ if field.key.is_empty() || is_any(field.key, YAML_TEXT_KEYS) => (field.value, ""),
            "false" => (&field.value[..0], ""),
            "true" => (field.key, ": "),
            _ if !self.has_text && is_any(field.key, YAML_TAG_KEYS) => (field.value, ": "),
            _ => (field.whole, ""),
        };
        self.has_text = closing.is_empty() && !kept.is_empty() || self.has_text && !field.opens_text;
        Edit { gap, marker, kept, closing }
    }
}
