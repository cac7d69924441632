//! A page of HTML, however its lines are broken. Inline tags stay, since Markdown may hold them.

use crate::markup::block::line::lines;
use crate::markup::block::raw::is_structure;
use crate::markup::html::scan_entity;
use crate::text::rewrite::Rewrite;
use crate::text::scan::{find_word, has_digit, has_word, head, is_any, run};

/// Elements that hold no notes.
const FURNITURE: &[&str] = &["head", "nav", "footer", "script", "style", "svg"];
/// Elements that set their content apart.
const BLOCKS: &[&str] = &[
    "p",
    "div",
    "section",
    "article",
    "header",
    "main",
    "body",
    "html",
    "doctype",
    "blockquote",
    "table",
    "tr",
    "dl",
    "dt",
    "dd",
    "hr",
];
/// Deeper lists are indented no further, which keeps the result in proportion.
const MAX_DEPTH: usize = 6;

/// Converts the text from `start` on, if it has a list and a heading with a number, and no Markdown.
pub(super) fn convert(text: &str, start: usize, out: &mut Rewrite<'_>) {
    let is_numbered_heading = |piece: &str| {
        let content = head(piece, 500).split_once("</h").map_or("", |(content, _)| content);
        matches!(piece.as_bytes(), [b'1'..=b'4', b'>' | b' ', ..])
            && has_digit(content.get(1..).unwrap_or_default())
    };
    let is_page = has_word(head(&text[start..], 500), "<html")
        || !lines(text, start).any(|line| is_structure(&line)) && text.split("<h").any(is_numbered_heading);
    if !is_page || !text.contains("<li") {
        return;
    }
    let mut page = Page { text, out, depth: 0, is_line_empty: true, in_code: false, lacks_closer: false };
    let mut index = start;
    while let Some(found) = text[index..].find(['<', '\n', '&']) {
        index = page.markup(index, index + found);
    }
}

struct Page<'a, 'r> {
    text: &'a str,
    out: &'a mut Rewrite<'r>,
    /// How many lists are open.
    depth: usize,
    /// No text has followed the last marker or break.
    is_line_empty: bool,
    in_code: bool,
    /// A search for a closing tag has failed, and is not made again.
    lacks_closer: bool,
}

impl Page<'_, '_> {
    /// Converts what stands at `index`, after the text from `from` on, and says where to go on.
    fn markup(&mut self, from: usize, index: usize) -> usize {
        self.is_line_empty &= self.text[from..index].trim_ascii().is_empty();
        let rest = &self.text[index..];
        if rest.starts_with('<') {
            return self.tag(index).unwrap_or(index + 1);
        }
        let (length, with) = match scan_entity(rest).filter(|_| rest.starts_with('&')) {
            Some((character, length)) if self.in_code => (length, character),
            _ if self.in_code || rest.starts_with('&') => return index + 1,
            _ => (run(rest.as_bytes(), |byte| byte.is_ascii_whitespace()), ' '),
        };
        let mut buffer = [0; 4];
        let is_dropped = self.is_line_empty && !self.in_code;
        self.out.replace(index..index + length, if is_dropped { "" } else { with.encode_utf8(&mut buffer) });
        index + length
    }

    fn tag(&mut self, start: usize) -> Option<usize> {
        let rest = &self.text[start + 1..];
        let mut end = start + 2 + rest.find(['<', '>']).filter(|&end| rest[end..].starts_with('>'))?;
        let closes = rest.starts_with('/');
        let name = rest.trim_start_matches(['/', '!']);
        let name = name[..run(name.as_bytes(), |byte| byte.is_ascii_alphanumeric())].to_ascii_lowercase();
        let (gap, marker) = match (name.as_bytes(), closes) {
            (b"pre", _) => {
                self.in_code = !closes;
                ("\n", "```\n")
            }
            _ if self.in_code || rest.starts_with("!--") => ("", ""),
            ([b'h', level @ b'1'..=b'6'], false) => {
                self.depth = 0;
                ("\n\n", &"###### "[usize::from(b'6' - level)..])
            }
            (b"li", false) => ("\n", "- "),
            (b"li", true) => ("", ""),
            (b"ul" | b"ol", false) => {
                self.depth += 1;
                ("", "")
            }
            (b"ul" | b"ol", true) => {
                self.depth = self.depth.saturating_sub(1);
                ("\n\n", "")
            }
            (b"td" | b"th", _) => ("", " "),
            (b"span", _) => ("", ""),
            (_, false) if is_any(&name, FURNITURE) && !self.lacks_closer => {
                let closer = ["</", &name, ">"].concat();
                let found = find_word(&self.text[end..], &closer);
                self.lacks_closer = found.is_none();
                end += found.map_or(0, |found| found + closer.len());
                ("", "")
            }
            ([b'h', b'1'..=b'6'], true) => ("\n\n", ""),
            _ if is_any(&name, BLOCKS) => (if self.is_line_empty { "" } else { "\n\n" }, ""),
            _ => {
                self.is_line_empty = false;
                return None;
            }
        };
        if !gap.is_empty() {
            let depth = self.depth.min(MAX_DEPTH).saturating_sub(usize::from(name == "li"));
            let indent = if name == "pre" { 0 } else { 2 * depth };
            self.out.insert(start, &[gap, &" ".repeat(indent)].concat());
            self.is_line_empty = true;
        }
        self.out.replace(start..end, marker);
        Some(end)
    }
}
