//! Splits source code into words, strings and punctuation, and drops its comments.

use alloc::vec::Vec;

use crate::text::scan::at;
use crate::usage::family::{Family, Syntax};

/// Code within strings within code is followed this deep, which bounds the stack.
const MAX_NESTING: usize = 8;

/// A regular expression is at most this long, so that a line of slashes is not searched again and again.
const MAX_REGEX_BYTES: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TokenKind {
    Word,
    /// The contents of a string.
    Text,
    Mark,
    End,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) text: &'a str,
    pub(super) kind: TokenKind,
    pub(super) line: u32,
    /// Its only byte, or 0 if it has more or is a string.
    pub(super) mark: u8,
    /// Its column, if it is the first on its line.
    pub(super) indent: Option<u8>,
}

impl Token<'_> {
    /// It is this word or mark, and not a string that reads so.
    #[inline(always)]
    pub(super) fn is(&self, text: &str) -> bool {
        // Most marks are one byte long, and this spares them a call to compare memory.
        match text.as_bytes() {
            [mark] => self.mark == *mark,
            _ => self.spells(text),
        }
    }

    fn spells(&self, text: &str) -> bool {
        self.text.len() == text.len() && self.kind != TokenKind::Text && self.text == text
    }

    pub(super) fn is_any(&self, texts: &[&str]) -> bool {
        let mut rest = texts;
        while let [text, later @ ..] = rest {
            if text.len() == self.text.len()
                && text.as_bytes().first() == self.text.as_bytes().first()
                && self.spells(text)
            {
                return true;
            }
            rest = later;
        }
        false
    }

    /// It is one of these marks of one byte.
    pub(super) fn is_mark(&self, marks: &[u8]) -> bool {
        let mut rest = marks;
        while let [mark, later @ ..] = rest {
            if *mark == self.mark {
                return true;
            }
            rest = later;
        }
        false
    }

    /// It closes a bracket, or the file has ended.
    pub(super) fn closes(&self) -> bool {
        matches!(self.mark, b')' | b']' | b'}') || self.text.is_empty() && self.kind != TokenKind::Text
    }
}

/// The tokens of a file, and how far they have been read.
pub(super) struct Tokens<'a> {
    list: Vec<Token<'a>>,
    pub(super) position: usize,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str, family: Family) -> Self {
        let syntax = family.syntax();
        let mut lexer = Lexer {
            text,
            family,
            syntax,
            at: 0,
            line: 1,
            line_start: Some(0),
            list: Vec::with_capacity(text.len() / 3),
        };
        lexer.code(0);
        Self { list: lexer.list, position: 0 }
    }

    /// The token so far ahead of the next one, or behind it.
    #[inline(always)]
    pub(super) fn peek(&self, offset: isize) -> Token<'a> {
        const END: &Token<'_> = &Token { text: "", kind: TokenKind::End, line: 0, mark: 0, indent: Some(0) };
        *self.list.get(self.position.wrapping_add_signed(offset)).unwrap_or(END)
    }

    pub(super) fn take(&mut self) -> Token<'a> {
        self.position += 1;
        self.peek(-1)
    }

    pub(super) fn eat(&mut self, text: &str) -> bool {
        let is_next = self.peek(0).is(text);
        self.position += usize::from(is_next);
        is_next
    }

    pub(super) fn take_if(&mut self, kind: TokenKind) -> Option<Token<'a>> {
        (self.peek(0).kind == kind).then(|| self.take())
    }
}

struct Lexer<'a> {
    text: &'a str,
    family: Family,
    syntax: Syntax,
    at: usize,
    line: u32,
    /// Where the line starts, until it has a token.
    line_start: Option<usize>,
    list: Vec<Token<'a>>,
}

#[inline(always)]
fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | 0x80..)
}

impl<'a> Lexer<'a> {
    /// Reads to the end, or within a string to the `}` that closes the code.
    fn code(&mut self, nesting: usize) {
        let mut braces = 0usize;
        while let Some(&byte) = self.text.as_bytes().get(self.at) {
            if byte <= b' ' {
                self.at += 1;
                if byte == b'\n' {
                    (self.line, self.line_start) = (self.line + 1, Some(self.at));
                }
                continue;
            }
            if is_word_byte(byte) {
                self.word();
                continue;
            }
            let rest = &self.text[self.at..];
            match byte {
                b'#' if self.syntax.hash_comments => self.skip_line(),
                b'/' if self.syntax.slash_comments && rest.starts_with("//") => self.skip_line(),
                b'/' if self.syntax.slash_comments && rest.starts_with("/*") => self.skip_past("*/"),
                b'=' if self.family == Family::Ruby && rest.starts_with("=begin") => self.skip_past("\n=end"),
                b'/' => match self.regex_length(rest) {
                    Some(length) => self.skip(length),
                    None => self.push(TokenKind::Mark, 1),
                },
                b'<' if rest.starts_with("<!--") => self.skip_past("-->"),
                b'<' if !self.heredoc_marker(rest).is_empty() => self.heredoc(self.heredoc_marker(rest)),
                // A lifetime.
                b'\'' if self.family == Family::Rust && !is_character(rest) => self.push(TokenKind::Mark, 1),
                b'"' | b'\'' | b'`' => self.string(nesting),
                b'}' if nesting > 0 && braces == 0 => return,
                _ => {
                    braces = (braces + usize::from(byte == b'{')).saturating_sub(usize::from(byte == b'}'));
                    let is_long = matches!(
                        rest.as_bytes(),
                        [b':' | b'=' | b'!' | b'<' | b'>', b'=', ..]
                            | [b'=' | b'-', b'>', ..]
                            | [b'?' | b'&' | b'.', b'.', ..]
                            | [b':', b':', ..]
                            | [b'|', b'|', ..]
                    );
                    self.push(TokenKind::Mark, 1 + usize::from(is_long));
                }
            }
        }
    }

    fn word(&mut self) {
        // JavaScript has hyphens in its tags and their attributes.
        let has_hyphens = matches!(self.family, Family::Hcl | Family::JavaScript);
        let (text, mut end) = (self.text, self.at);
        while is_word_byte(at(text, end))
            || has_hyphens && at(text, end) == b'-' && is_word_byte(at(text, end + 1))
        {
            end += 1;
        }
        let length = end - self.at;
        // Only a short word may be the prefix of a string.
        if length > 2 {
            return self.push(TokenKind::Word, length);
        }
        let (word, after) = text[self.at..].split_at(length);
        if self.family == Family::Rust && word == "r" && after.starts_with("#\"") {
            self.at += 3;
            self.push(TokenKind::Text, after[2..].find("\"#").unwrap_or(after.len() - 2));
            self.skip_past("\"#");
        } else if after.starts_with(['"', '\'']) && word.bytes().all(|b| b"rbfu".contains(&b)) {
            self.at += length;
        } else {
            self.push(TokenKind::Word, length);
        }
    }

    fn string(&mut self, nesting: usize) {
        let (bytes, start) = (self.text.as_bytes(), self.at);
        let is_triple = bytes[start..].starts_with(&[bytes[start]; 3]);
        let quote = &self.text[start..start + if is_triple { 3 } else { 1 }];
        self.at += quote.len();
        if is_triple && self.family == Family::Python && self.line_start.is_some() {
            return self.skip_past(quote);
        }
        let is_long = is_triple || self.syntax.long_quotes.contains(quote);
        let opener = self.syntax.interpolation.as_bytes();
        let holds_code = nesting < MAX_NESTING
            && match self.family {
                Family::JavaScript => quote == "`",
                Family::Python => self.text[..start].ends_with('f'),
                _ => quote == "\"" && !opener.is_empty(),
            };
        let mut end = self.at;
        while end < bytes.len() && !bytes[end..].starts_with(quote.as_bytes()) {
            if bytes[end] == b'\n' && !is_long {
                break;
            } else if holds_code && bytes[end..].starts_with(opener) {
                self.push(TokenKind::Text, end - self.at);
                self.at += opener.len() - 1;
                self.push(TokenKind::Mark, 1);
                self.code(nesting + 1);
                self.push(TokenKind::Mark, usize::from(self.at < bytes.len()));
                end = self.at;
            } else {
                end += if bytes[end] == b'\\' && (quote != "`" || holds_code) { 2 } else { 1 };
            }
        }
        self.push(TokenKind::Text, end.min(bytes.len()) - self.at);
        if self.text[self.at..].starts_with(quote) {
            self.at += quote.len();
        }
    }

    /// A slash starts a regular expression where no value stands before it.
    fn regex_length(&self, rest: &str) -> Option<usize> {
        let may_start = matches!(self.family, Family::JavaScript | Family::Ruby)
            && self.list.last()?.is_any(&["(", ",", "=", ":", "[", "!", "&", "||", "~", "return"]);
        let mut is_escaped = false;
        let mut line =
            rest.bytes().skip(1).take(MAX_REGEX_BYTES).take_while(|&byte| may_start && byte != b'\n');
        let close = line.position(|byte| {
            let closes = byte == b'/' && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            closes
        });
        close.map(|close| close + 2)
    }

    fn heredoc_marker(&self, rest: &'a str) -> &'a str {
        let name = rest.strip_prefix("<<").unwrap_or_default();
        let name = name.strip_prefix(['-', '~']).unwrap_or(name);
        let length = name.bytes().take_while(|&byte| byte.is_ascii_uppercase() || byte == b'_').count();
        if matches!(self.family, Family::Hcl | Family::Ruby) && length > 1 { &name[..length] } else { "" }
    }

    fn heredoc(&mut self, marker: &str) {
        self.skip_line();
        let body = self.text[self.at..].split_inclusive('\n').take_while(|line| line.trim_ascii() != marker);
        self.push(TokenKind::Text, body.map(str::len).sum());
        self.skip_line();
    }

    fn push(&mut self, kind: TokenKind, length: usize) {
        let indent = self.line_start.take().map(|start| u8::try_from(self.at - start).unwrap_or(u8::MAX));
        let text = &self.text[self.at..self.at + length];
        let mark = if length == 1 && kind != TokenKind::Text { at(text, 0) } else { 0 };
        self.list.push(Token { text, kind, line: self.line, mark, indent });
        if kind == TokenKind::Text { self.skip(length) } else { self.at += length }
    }

    fn skip(&mut self, length: usize) {
        let skipped = &self.text.as_bytes()[self.at..self.at + length];
        self.line += skipped.iter().filter(|&&byte| byte == b'\n').count() as u32;
        self.at += length;
    }

    fn skip_line(&mut self) {
        self.at = self.text[self.at..].find('\n').map_or(self.text.len(), |end| self.at + end);
    }

    fn skip_past(&mut self, end: &str) {
        let rest = &self.text[self.at..];
        self.skip(rest.find(end).map_or(rest.len(), |start| start + end.len()));
    }
}

/// `'a'` or `'\n'`.
fn is_character(text: &str) -> bool {
    text[1..].starts_with('\\') || text.chars().nth(2) == Some('\'')
}
