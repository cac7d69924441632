//! Tells a release note from other prose, and both from code, markup and data.

use super::line::{bare, ends_with_credit, scan_bullet, starts_with_change_word};
use crate::text::scan::{at, find_byte, find_word, has_word, head, is_any, run};
use crate::types::Content;
use crate::vocabulary::prose::{CJK_CHANGE_WORDS, CODE_INFIXES, CODE_STARTS, PROSE_WORDS, ProseWord};

/// A fragment shows what it is well within this many bytes.
const SAMPLE_BYTES: usize = 1500;

#[derive(Default)]
struct Tally {
    lines: usize,
    code_lines: usize,
    markup_lines: usize,
    record_lines: usize,
    tags: usize,
    words: usize,
    common_words: usize,
    /// Tokens with brackets, operators and the like, outside backticks and links.
    symbolic: usize,
    tells_of_change: bool,
}

/// What `fragment`, as written, is.
pub(crate) fn judge(fragment: &str) -> Content {
    let fragment = fragment.trim_ascii();
    if ["```", "~~~", "// ", "/* ", "/*\n", "/**"].iter().any(|opening| fragment.starts_with(opening)) {
        return Content::Code;
    }
    if fragment.split('\n').any(ends_with_credit) {
        return Content::Change;
    }
    let sample = head(fragment, SAMPLE_BYTES);
    let bullet = scan_bullet(sample).filter(|_| !fragment.ends_with("*/"));
    let body = bullet.map_or(sample, |bullet| &sample[bullet.width..]);
    let tally = tally(body);
    let opens_as_note = starts_with_change_word(body);
    let is_running_text = tally.common_words * 6 >= tally.words.max(1);
    let is_dense = tally.symbolic * 3 > tally.words;
    let is_mostly_code = tally.code_lines * 2 >= tally.lines.max(1);
    let is_code = is_mostly_code && (is_dense || !opens_as_note && bullet.is_none())
        || tally.code_lines > 0 && is_dense && !opens_as_note;

    if is_json(body) {
        Content::Data
    } else if tally.markup_lines > 0 && !opens_as_note && (bullet.is_none() || tally.words <= tally.tags * 2)
    {
        Content::Markup
    } else if tally.record_lines * 3 > tally.lines * 2
        && tally.lines > 1
        && !is_running_text
        && !opens_as_note
    {
        Content::Data
    } else if is_code {
        Content::Code
    } else if bullet.is_some() || opens_as_note {
        Content::Change
    } else if tally.tags > 1 && !tally.tells_of_change {
        Content::Markup
    } else if tally.symbolic * 2 > tally.words && !is_running_text {
        Content::Code
    } else if tally.tells_of_change {
        Content::Change
    } else if tally.words == 0 && !body.is_empty() {
        Content::Data
    } else {
        Content::Prose
    }
}

pub(crate) fn is_text(content: Content) -> bool {
    matches!(content, Content::Change | Content::Prose)
}

fn is_json(text: &str) -> bool {
    let inner = text.trim_start_matches(['[', '{', ' ', '\n', '\t']);
    inner.starts_with('"') && find_byte(&inner[1..], b'"').is_some_and(|end| at(inner, end + 2) == b':')
}

fn tally(text: &str) -> Tally {
    let mut tally = Tally::default();
    // The first line is compared with the second, and each other with the one before it.
    let (mut in_code, mut previous) = (false, text.lines().nth(1).unwrap_or_default().trim_ascii());
    for line in text.split('\n').map(str::trim_ascii).filter(|line| !line.is_empty()) {
        tally.lines += 1;
        tally.code_lines += usize::from(is_code_line(line));
        tally.markup_lines += usize::from(is_markup_line(line));
        tally.record_lines += usize::from(is_record(line, previous));
        previous = line;
        for token in line.split_ascii_whitespace() {
            let backticks = token.bytes().filter(|&byte| byte == b'`').count();
            let quoted = in_code || backticks > 0;
            in_code ^= backticks % 2 == 1;
            tally.words += usize::from(token.bytes().any(|byte| byte.is_ascii_alphabetic() || byte > 127));
            if quoted || has_word(token, "](") || has_word(token, "://") {
                continue;
            }
            let word = bare(token);
            tally.tags += usize::from(has_word(token, "</"));
            tally.symbolic += usize::from(
                word.bytes().any(|byte| b"(){}[]=;\\|$".contains(&byte)) || token.ends_with("()"),
            );
            match PROSE_WORDS.lookup(word) {
                Some(ProseWord::Connective | ProseWord::Common) => tally.common_words += 1,
                Some(ProseWord::Change) => tally.tells_of_change = true,
                _ if !word.is_ascii() => {
                    tally.tells_of_change |= CJK_CHANGE_WORDS.iter().any(|cue| word.contains(cue))
                }
                _ => {}
            }
        }
    }
    tally
}

fn is_code_line(line: &str) -> bool {
    let unquoted = &line[..find_byte(line, b'`').unwrap_or(line.len())];
    let few_words = || line.split_ascii_whitespace().nth(7).is_none();
    let starts = CODE_STARTS.iter().any(|start| {
        // A wrapped sentence may start with "return" or "package" too.
        line.starts_with(start)
            && (!start.starts_with(|first: char| first.is_ascii_lowercase()) || few_words())
    });
    let assigns = unquoted.find(" = ").is_some_and(|equals| unquoted[..equals].split(' ').count() <= 3);
    let first_token = &line[..run(line.as_bytes(), |byte| byte != b' ')];
    let calls = first_token.contains('(')
        && at(line, 0).is_ascii_alphabetic()
        && line.ends_with([')', ','])
        && !first_token.ends_with(':')
        && !first_token.contains("](")
        && few_words();
    starts
        || assigns
        || calls
        || line.ends_with(['{', '}']) && !line.contains('`')
        || line.ends_with(';') && (few_words() || line.ends_with(");"))
        || CODE_INFIXES.iter().any(|infix| unquoted.contains(infix))
}

/// A line that starts with a tag of page structure, or with any tag that it ends with too.
fn is_markup_line(line: &str) -> bool {
    let Some(tag) = line.strip_prefix('<').map(|tag| tag.trim_start_matches(['/', '!', '?'])) else {
        return false;
    };
    let name = &tag[..run(tag.as_bytes(), |byte| byte.is_ascii_alphanumeric())];
    let is_inline = is_any(name, &["b", "i", "em", "strong", "code", "a", "tt", "kbd"]);
    line.starts_with("<!--")
        || at(name, 0).is_ascii_alphabetic()
            && matches!(at(tag, name.len()), b'>' | b' ' | b'/' | 0)
            && (!is_inline || line.ends_with("></a>"))
}

/// A row of a table, a `key: value` pair, or a line that starts like the one before it.
fn is_record(line: &str, previous: &str) -> bool {
    let shared = line.bytes().zip(previous.bytes()).take_while(|(one, other)| one == other).count();
    let mut words = line.split_ascii_whitespace();
    let is_pair = words.next().is_some_and(|key| key.ends_with(':')) && words.nth(1).is_none();
    let first_word = line.find(' ').unwrap_or(line.len());
    // Rows of a listing open with the same word in lower case, and have several fields.
    let is_listing = shared > first_word && at(line, 0).is_ascii_lowercase() && line.contains(',');
    let separators = line.bytes().filter(|byte| matches!(byte, b'|' | b'\t')).count();
    is_pair && !line.ends_with(';')
        || is_listing
        || separators > 0
        || shared >= 10 && !line.starts_with("//")
        || !line.contains(' ') && line.contains(',')
}

/// A line that only points elsewhere: "Full Changelog: …".
pub(crate) fn is_pointer(text: &str) -> bool {
    let start = head(text.trim_start_matches(['*', '_', '[', ' ']), 40);
    let is_known = ["full changelog", "full change log", "full diff", "compare source"]
        .iter()
        .any(|cue| find_word(start, cue).is_some_and(|found| found <= 8));
    is_known && !text.contains('\n') && text.split_ascii_whitespace().nth(8).is_none()
}

/// A bullet that only links to another page, as in a menu or a list of older changelogs.
pub(crate) fn is_lone_link(item: &str) -> bool {
    let link = item.trim_start_matches(['-', '*', '+', ' ']).trim_ascii_end();
    let markdown = link.strip_prefix('[').and_then(|link| link.split_once("]("));
    let html = link.strip_prefix("<a ").and_then(|link| link.strip_suffix("</a>")?.split_once('>'));
    let label = markdown.filter(|(_, target)| !target.contains([' ', '\n'])).map(|(label, _)| label);
    label.or(html.map(|(_, label)| label)).is_some_and(|label| label.split(' ').nth(2).is_none())
}

/// A bullet that is one flag, setting or other name.
pub(crate) fn is_bare_name(item: &str) -> bool {
    let name = item[scan_bullet(item).map_or(0, |bullet| bullet.width)..].trim_start_matches(' ');
    name.len() < 200 && name.is_ascii() && !name.contains(' ') && !name.contains('\n')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn judges_fragments() {
        for (fragment, expected) in [
            ("Fixed a crash in parse(input) on empty files", Content::Change),
            ("- Faster start-up", Content::Change),
            ("kubelet: add the `--trim` flag", Content::Change),
            ("feat(dial): spin backwards", Content::Change),
            ("The dial no longer sticks when it is cold.", Content::Change),
            ("Use <b>bold</b> and <i>italic</i> labels in the <code>menu</code>", Content::Change),
            ("修复表格闪烁的问题", Content::Change),
            ("A lighthouse is a tower that guides ships at night.", Content::Prose),
            ("if err != nil {\n\treturn err\n}", Content::Code),
            ("def spin(dial):\n    return dial.turn(1)", Content::Code),
            (".dial{display:flex;margin:0}.knob{color:red}", Content::Code),
            (".dial {\n  margin: 0;\n  color: red;\n}", Content::Code),
            ("<p>\nA dial is turned by hand.\n</p>", Content::Markup),
            ("turned by the <code>knob</code> until <code>stop</code> is reached.", Content::Markup),
            ("{\n  \"name\": \"dial\"\n}", Content::Data),
            ("pkg dial, func Spin(int) error\npkg dial, type Knob struct", Content::Data),
            ("name,size\ndial,3\nknob,4", Content::Data),
        ] {
            assert_eq!(judge(fragment), expected, "{fragment}");
        }
    }
}
