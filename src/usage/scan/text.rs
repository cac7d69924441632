//! Finds words and flags in command lines, strings, the values of settings, and text of no known language.

use super::uses::{Id, Role, Uses};

/// Words that stand before the program that a command line runs.
const LAUNCHERS: [&str; 12] =
    ["sudo", "exec", "env", "time", "npx", "RUN", "CMD", "ENTRYPOINT", "if", "then", "do", "ExecStart"];

/// Reads text line by line, and keeps a command open over lines that end in a backslash.
#[derive(Default)]
pub(super) struct TextReader {
    command: Option<Id>,
}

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
        let continues = text.trim_ascii_end().ends_with('\\');
        let mut is_command = key_ending.is_empty() && (continues || text.trim_ascii().contains(' '));
        let (mut rest, mut key) = (text, None);
        while let Some(start) = rest.bytes().position(is_word_byte) {
            let gap = &rest[..start];
            if gap.contains(['|', ';', '&']) {
                (self.command, is_command) = (None, key_ending.is_empty());
            }
            let (word, after) = split_word(&rest[start..]);
            rest = after;
            if after.starts_with("://") {
                // The host and path of an address name nothing.
                rest = after.trim_start_matches(|c: char| c.is_ascii_graphic() && !"\"',)".contains(c));
                continue;
            }
            let (word, name) =
                (word.trim_end_matches('.'), word.trim_start_matches('-').trim_end_matches('.'));
            let is_flag = word.len() > name.len();
            let sets = after.starts_with('=');
            if is_command && self.command.is_none() && !is_flag && !sets && !LAUNCHERS.contains(&word) {
                let command = uses.add("", Role::Command, line, parent);
                uses[command].value = if gap.ends_with(['$', '{']) { "" } else { word };
                self.command = Some(command);
            }
            // A program comes before its flags.
            is_command &= !is_flag;
            let unquoted = after.trim_start_matches(['"', '\'']);
            let value = unquoted.strip_prefix(key_ending).filter(|_| !key_ending.is_empty());
            let id = match value {
                Some(_) => *key.insert(uses.add(name, Role::Key, line, parent)),
                None if is_flag => uses.add(name, Role::Flag, line, self.command.or(key).or(parent)),
                None => uses.add(name, Role::Word, line, self.command.or(key).or(parent)),
            };
            if value.is_some() || sets || is_flag {
                let value = value.unwrap_or(after).trim_start_matches(['=', ' ', '"', '\'', ',']);
                uses[id].value = if value.starts_with('-') { "" } else { split_word(value).0 };
            }
        }
        if !continues {
            self.command = None;
        }
    }
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(|&byte| is_word_byte(byte)).count())
}

/// `line` up to a `#` that starts a word outside quotes.
pub(super) fn without_comment(line: &str) -> &str {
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
