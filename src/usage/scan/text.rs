//! Finds words and flags in command lines, strings, the values of settings, and text of no known language.

use super::uses::{Id, Role, Uses};
use crate::text::scan::{at, before, find_byte, run};

/// Words that stand before the program that a command line runs.
const LAUNCHERS: [&str; 12] =
    ["sudo", "exec", "env", "time", "npx", "RUN", "CMD", "ENTRYPOINT", "if", "then", "do", "ExecStart"];

/// Reads text line by line, and keeps a command open over lines that end in a backslash.
#[derive(Default)]
pub(super) struct TextReader {
    command: Option<Id>,
}

#[inline(always)]
fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-' | b'.' | b'/' | b'@')
}

impl TextReader {
    pub(super) fn read<'a>(&mut self, uses: &mut Uses<'a>, text: &'a str, line: u32, parent: Option<Id>) {
        for (line, text) in (line..).zip(text.split('\n')) {
            self.read_line(uses, text, line, parent, "");
        }
    }

    /// A word that `key_ending` follows is a key, as in `{a: 1}`.
    pub(super) fn read_line<'a>(
        &mut self,
        uses: &mut Uses<'a>,
        text: &'a str,
        line: u32,
        parent: Option<Id>,
        key_ending: &str,
    ) {
        let continues = matches!(text.trim_ascii_end().as_bytes(), [.., b'\\']);
        let mut is_command = key_ending.is_empty() && (continues || text.trim_ascii().contains(' '));
        let (mut rest, mut key) = (text, None);
        loop {
            let start = run(rest.as_bytes(), |byte| !is_word_byte(byte));
            if start == rest.len() {
                break;
            }
            if run(rest.as_bytes(), |byte| !is_word_byte(byte) && !matches!(byte, b'|' | b';' | b'&')) < start
            {
                (self.command, is_command) = (None, key_ending.is_empty());
            }
            let is_variable = matches!(before(rest, start), b'$' | b'{');
            let (word, after) = split_word(&rest[start..]);
            rest = after;
            if matches!(after.as_bytes(), [b':', b'/', b'/', ..]) {
                // The host and path of an address name nothing.
                rest = after.trim_start_matches(|c: char| c.is_ascii_graphic() && !"\"',)".contains(c));
                continue;
            }
            let word = word.trim_end_matches('.');
            let name = &word[run(word.as_bytes(), |byte| byte == b'-')..];
            let is_flag = word.len() > name.len();
            let sets = at(after, 0) == b'=';
            if is_command && self.command.is_none() && !is_flag && !sets && !LAUNCHERS.contains(&word) {
                let command = uses.add("", Role::Command, line, parent);
                uses[command].value = if is_variable { "" } else { word };
                self.command = Some(command);
            }
            // A program comes before its flags.
            is_command &= !is_flag;
            let unquoted = &after[run(after.as_bytes(), |byte| matches!(byte, b'"' | b'\''))..];
            let value = if key_ending.is_empty() { None } else { unquoted.strip_prefix(key_ending) };
            let id = match value {
                Some(_) => *key.insert(uses.add(name, Role::Key, line, parent)),
                None if is_flag => uses.add(name, Role::Flag, line, self.command.or(key).or(parent)),
                None => uses.add(name, Role::Word, line, self.command.or(key).or(parent)),
            };
            if value.is_some() || sets || is_flag {
                let value = value.unwrap_or(after);
                let value =
                    &value[run(value.as_bytes(), |byte| matches!(byte, b'=' | b' ' | b'"' | b'\'' | b','))..];
                uses[id].value = if at(value, 0) == b'-' { "" } else { split_word(value).0 };
            }
        }
        if !continues {
            self.command = None;
        }
    }
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_at(run(text.as_bytes(), is_word_byte))
}

/// `line` up to a `#` that starts a word outside quotes.
pub(super) fn without_comment(line: &str) -> &str {
    if find_byte(line, b'#').is_none() {
        return line;
    }
    let (mut quote, mut previous) = (None, b' ');
    for (index, byte) in line.bytes().enumerate() {
        match byte {
            b'#' if quote.is_none() && previous <= b' ' => return &line[..index],
            b'"' | b'\'' if quote == Some(byte) => quote = None,
            b'"' | b'\'' if quote.is_none() && !previous.is_ascii_alphanumeric() => quote = Some(byte),
            _ => {}
        }
        previous = byte;
    }
    line
}
