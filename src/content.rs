//! Tells a release note from other prose, and both from code, markup and data.

use crate::markup::block::line::{ends_with_credit, scan_bullet};
use crate::text::scan::{
    at, contains, ends_in, find, find_byte, head, is_among, is_any, pieces, run, skip, tokens, trim,
};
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
    if fragment.starts_with("```") || fragment.starts_with("~~~") {
        return Content::Code;
    }
    if pieces(fragment, b"\n").any(ends_with_credit) {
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
    let inner = skip(text, b"[{ \n\t");
    inner.starts_with('"') && find_byte(&inner[1..], b'"').is_some_and(|end| at(inner, end + 2) == b':')
}

fn bare(token: &str) -> &str {
    trim(token, b"*_[]()\"'.,;:!?")
}

/// "Fix …", or "kubelet: fix …".
pub(crate) fn starts_with_change_word(text: &str) -> bool {
    let mut words = tokens(text).filter(|token| token.bytes().any(|byte| byte.is_ascii_alphabetic()));
    let is_change = |token: &str| {
        let word = bare(token);
        // In `feat(parser):`, the type.
        let word =
            if token.ends_with(':') { &word[..run(word.as_bytes(), |byte| byte != b'(')] } else { word };
        matches!(PROSE_WORDS.lookup(word), Some(ProseWord::Imperative | ProseWord::Change))
    };
    let Some(first) = words.next() else { return false };
    let second = words.next();
    let is_assigned = at(text.trim_ascii_start(), first.len() + 1) == b'=';
    is_change(first) && !is_assigned
        || (ends_in(first, b":]") || first.ends_with(":**")) && second.is_some_and(is_change)
}

fn tally(text: &str) -> Tally {
    let mut tally = Tally::default();
    let (mut in_code, mut previous) = (false, "");
    for line in pieces(text, b"\n").map(str::trim_ascii).filter(|line| !line.is_empty()) {
        tally.lines += 1;
        tally.code_lines += usize::from(is_code_line(line));
        tally.markup_lines += usize::from(is_markup_line(line));
        tally.record_lines += usize::from(is_record(line, previous));
        previous = line;
        for token in tokens(line) {
            let backticks = token.bytes().filter(|&byte| byte == b'`').count();
            let quoted = in_code || backticks > 0;
            in_code ^= backticks % 2 == 1;
            tally.words += usize::from(token.bytes().any(|byte| byte.is_ascii_alphabetic() || byte > 127));
            if quoted || contains(token, "](") || contains(token, "://") {
                continue;
            }
            let word = bare(token);
            tally.tags += usize::from(contains(token, "</"));
            tally.symbolic += usize::from(
                word.bytes().any(|byte| is_among(byte, b"(){}[]=;\\|$")) || token.ends_with("()"),
            );
            match PROSE_WORDS.lookup(word) {
                Some(ProseWord::Connective | ProseWord::Common) => tally.common_words += 1,
                Some(ProseWord::Change) => tally.tells_of_change = true,
                _ if !word.is_ascii() => {
                    tally.tells_of_change |= CJK_CHANGE_WORDS.iter().any(|cue| contains(word, cue))
                }
                _ => {}
            }
        }
    }
    tally
}

fn is_code_line(line: &str) -> bool {
    let unquoted = &line[..find_byte(line, b'`').unwrap_or(line.len())];
    let few_words = || tokens(line).nth(7).is_none();
    let starts = CODE_STARTS.iter().any(|start| {
        // A wrapped sentence may start with "return" or "package" too.
        line.starts_with(start)
            && (!start.starts_with(|first: char| first.is_ascii_lowercase()) || few_words())
    });
    let assigns = find(unquoted, " = ").is_some_and(|equals| pieces(&unquoted[..equals], b" ").count() <= 3);
    let first_token = &line[..run(line.as_bytes(), |byte| byte != b' ')];
    let calls = contains(first_token, "(")
        && at(line, 0).is_ascii_alphabetic()
        && ends_in(line, b"),")
        && !first_token.ends_with(':')
        && !contains(first_token, "](")
        && few_words();
    starts
        || assigns
        || calls
        || ends_in(line, b"{}") && !contains(line, "`")
        || line.ends_with(';') && (few_words() || line.ends_with(");"))
        || CODE_INFIXES.iter().any(|infix| contains(unquoted, infix))
}

/// A line that starts with a tag of page structure, or with any tag that it ends with too.
fn is_markup_line(line: &str) -> bool {
    let Some(tag) = line.strip_prefix('<').map(|tag| skip(tag, b"/!?")) else { return false };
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
    let mut words = tokens(line);
    let is_pair = words.next().is_some_and(|key| key.ends_with(':')) && words.nth(1).is_none();
    let is_listing = line.starts_with("pkg ") && contains(line, ", ");
    let separators = line.bytes().filter(|byte| matches!(byte, b'|' | b'\t')).count();
    is_pair && !line.ends_with(';')
        || is_listing
        || separators > 0
        || shared >= 10 && !line.starts_with("//")
        || !contains(line, " ") && contains(line, ",")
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
