//! Sort keys: bytes that compare as the versions they were made from.

use alloc::vec::Vec;

/// What a key's next token is, in ascending order. Debian's characters follow as their own bytes.
#[derive(Clone, Copy)]
pub(super) enum KeyPart {
    Tilde = 1,
    Development,
    Pre,
    /// In RubyGems, a zero that a word follows: above a word, and below the end.
    ZeroBeforeWord,
    End,
    LocalWord,
    LocalNumber,
    Post,
    SuffixNumber,
    Word,
    Lettered,
    Number,
}

#[derive(Default)]
pub(super) struct Key(pub(super) Vec<u8>);

impl Key {
    pub(super) fn token(&mut self, token: KeyPart) -> &mut Self {
        self.0.push(token as u8);
        self
    }

    /// With its length first, a number of any size compares as bytes.
    pub(super) fn number(&mut self, digits: &str) -> &mut Self {
        let digits = digits.trim_start_matches('0');
        self.0.push(digits.len().min(255) as u8);
        self.exact(digits)
    }

    pub(super) fn word(&mut self, word: &str) -> &mut Self {
        self.0.extend(word.bytes().map(|byte| byte.to_ascii_lowercase()));
        self
    }

    pub(super) fn exact(&mut self, text: &str) -> &mut Self {
        self.0.extend_from_slice(text.as_bytes());
        self
    }

    /// Dotted numbers. Zeros at the end do not count: 1.2 is 1.2.0.
    pub(super) fn numbers(&mut self, numbers: &[&str]) -> &mut Self {
        let length = numbers.iter().rposition(|number| !is_zero(number)).map_or(0, |last| last + 1);
        for number in &numbers[..length] {
            self.token(KeyPart::Number).number(number);
        }
        self
    }

    /// An upstream version or a revision as dpkg orders it: `~`, then the end, then letters, then the rest.
    pub(super) fn debian_part(&mut self, mut text: &str) -> &mut Self {
        while !text.is_empty() {
            let (letters, rest) = text.split_at(text.find(is_digit).unwrap_or(text.len()));
            let (digits, rest) = rest.split_at(rest.find(|c| !is_digit(c)).unwrap_or(rest.len()));
            self.0.extend(letters.bytes().map(|byte| match byte {
                b'~' => KeyPart::Tilde as u8,
                _ if byte.is_ascii_alphabetic() => byte,
                _ => byte | 0x80,
            }));
            self.token(KeyPart::End).number(digits);
            text = rest;
        }
        self.token(KeyPart::End)
    }

    /// An upstream version, and the revision after its last hyphen.
    pub(super) fn debian(&mut self, text: &str) -> &mut Self {
        let (upstream, revision) = text.rsplit_once('-').unwrap_or((text, "0"));
        self.debian_part(upstream).debian_part(revision)
    }
}

pub(super) fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

pub(super) fn is_zero(digits: &str) -> bool {
    digits.bytes().all(|byte| byte == b'0')
}

/// The runs of digits and of letters in `text`, without what separates them.
pub(super) fn runs(mut text: &str) -> impl Iterator<Item = &str> {
    core::iter::from_fn(move || {
        text = text.trim_start_matches(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric());
        let is_number = text.starts_with(is_digit);
        let ends = |c: char| c.is_ascii() && !c.is_ascii_alphanumeric() || is_digit(c) != is_number;
        let (run, rest) = text.split_at(text.find(ends).unwrap_or(text.len()));
        text = rest;
        (!run.is_empty()).then_some(run)
    })
}
