//! Each ecosystem's order of versions, and the usual order, which goes by a version's spelling.

use alloc::vec::Vec;

use super::find::is_prerelease;
use super::key::{Key, KeyPart, is_digit, is_zero, runs};
use super::labels::{ABBREVIATIONS, DEBIAN_MARKS, FINAL_WORDS, POST_WORDS};
use crate::text::scan::{at, digits, is_any};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Scheme {
    /// Agrees with each ecosystem on the spellings that only it has.
    #[default]
    Usual,
    SemVer,
    Pep440,
    RubyGems,
    Debian,
    /// Perl's: 1.2 is after 1.19.
    Decimal,
}

/// A version cut into `1:`, `2.0.1` and `-rc1`.
pub(super) struct Parts<'a> {
    pub(super) epoch: &'a str,
    pub(super) numbers: Vec<&'a str>,
    pub(super) suffix: &'a str,
    /// The numbers and the suffix.
    body: &'a str,
}

impl<'a> Parts<'a> {
    /// `text` starts with a digit. Tags join numbers with `_`, and dates with `-`.
    pub(super) fn new(text: &'a str) -> Self {
        let has_epoch = matches!(at(text, digits(text)), b':' | b'!');
        let (epoch, body) =
            if has_epoch { (&text[..digits(text)], &text[digits(text) + 1..]) } else { ("", text) };
        let is_date = digits(body) == 4 && at(body, 4) == b'-' && at(body, 7) == b'-';
        let is_tag = at(body, digits(body)) == b'_';
        let (mut numbers, mut rest) = (Vec::new(), body);
        loop {
            let (number, suffix) = rest.split_at(digits(rest));
            numbers.push(number);
            let goes_on = match at(suffix, 0) {
                b'.' => true,
                b'_' => is_tag,
                b'-' | b'T' => is_date && (numbers.len() < 3 || body.contains('T')),
                _ => false,
            };
            if !goes_on || !at(suffix, 1).is_ascii_digit() {
                return Self { epoch, numbers, suffix, body };
            }
            rest = &suffix[1..];
        }
    }

    /// The suffix without the separator before it, if it says anything: `1.2.x` and `1.2.Final` are 1.2.
    pub(super) fn label(&self) -> Option<&'a str> {
        let label = self.suffix.trim_start_matches(['.', '-', '_', ' ']);
        let is_series = self.suffix.starts_with('.') && is_any(label, &["x", "*", "x.x"]);
        (!label.is_empty() && !is_series && !is_any(label, FINAL_WORDS)).then_some(label)
    }

    /// `1.0.post1`, `9.6p1` and `2.0.0-hotfix.1`, but not the lettered `1.0.2p`.
    pub(super) fn is_post(&self) -> bool {
        let word = runs(self.suffix).next().unwrap_or_default();
        is_any(word, POST_WORDS) && !self.suffix.starts_with(['+', '~']) && self.suffix.len() > 1
    }

    pub(super) fn is_prerelease(&self) -> bool {
        self.label().is_some()
            && !self.is_post()
            && (self.suffix.starts_with('~') || is_prerelease(self.body))
    }

    /// Whether only Debian would spell a version so.
    pub(super) fn is_debian(&self) -> bool {
        let is_marked = |after: &str| {
            let word = runs(after).next().unwrap_or_default();
            is_any(word, DEBIAN_MARKS) || word == "b" && self.suffix.starts_with('-')
        };
        self.suffix.contains('~')
            || self.suffix.contains("ubuntu")
            || self.suffix.split('+').skip(1).any(is_marked)
    }
}

impl Scheme {
    pub(super) fn push_key(self, parts: &Parts<'_>, key: &mut Key) {
        key.token(KeyPart::Number).number(parts.epoch);
        let (public, local) = parts.suffix.split_once('+').unwrap_or((parts.suffix, ""));
        match (self, &parts.numbers[..]) {
            (Self::Debian, _) => key.debian(parts.body),
            (Self::Decimal, [whole, fraction]) => {
                key.token(KeyPart::Number).number(whole);
                key.exact(fraction.trim_end_matches('0')).token(KeyPart::End).debian_part(parts.suffix)
            }
            (Self::Usual | Self::Decimal, _) => push_usual(parts, key.numbers(&parts.numbers)),
            (Self::SemVer, _) => push_semver(public, key.numbers(&parts.numbers)),
            (Self::Pep440, _) => push_local(local, push_pep_440(public, key.numbers(&parts.numbers))),
            (Self::RubyGems, _) => push_rubygems(public, key.numbers(&parts.numbers)),
        }
        .token(KeyPart::End);
    }
}

fn push_usual<'k>(parts: &Parts<'_>, key: &'k mut Key) -> &'k mut Key {
    let Some(label) = parts.label() else { return key };
    let suffix = parts.suffix;
    let is_semver = parts.numbers.len() == 3 && parts.epoch.is_empty() && suffix.starts_with(['-', '+']);
    let (public, local) = suffix.split_once('+').filter(|_| !parts.is_debian()).unwrap_or((suffix, ""));
    if suffix.starts_with('~') {
        return key.debian(suffix);
    }
    if suffix.starts_with('-') && label.starts_with(is_digit) {
        // SemVer's `1.2.0-1` is before 1.2.0, where the revision `1.2-1` is after 1.2.
        let (number, rest) = public[public.len().min(suffix.len() - label.len())..].split_at(digits(label));
        key.token(if is_semver { KeyPart::Pre } else { KeyPart::Post })
            .token(KeyPart::SuffixNumber)
            .number(number);
        return if rest.is_empty() { key } else { key.debian_part(rest) };
    }
    if is_semver && !parts.is_post() && !parts.is_debian() {
        if !public.is_empty() {
            key.token(KeyPart::Pre);
        }
        return runs(public).fold(key, |key, run| push_run(run, key));
    }
    if public.is_empty() || parts.is_post() || parts.is_prerelease() {
        return push_local(local, push_labels(public, key));
    }
    key.token(KeyPart::Lettered).debian(suffix)
}

fn push_run<'k>(run: &str, key: &'k mut Key) -> &'k mut Key {
    if run.starts_with(is_digit) {
        key.token(KeyPart::SuffixNumber).number(run)
    } else {
        key.token(KeyPart::Word).word(run)
    }
}

/// Labels as PEP 440, RubyGems and Maven share them: each makes a version earlier, but for `post`.
fn push_labels<'k>(suffix: &str, key: &'k mut Key) -> &'k mut Key {
    for run in runs(suffix).filter(|run| !is_zero(run)) {
        if run.starts_with(is_digit) {
            push_run(run, key);
        } else if run.eq_ignore_ascii_case("dev") {
            key.token(KeyPart::Development);
        } else if is_any(run, POST_WORDS) {
            key.token(KeyPart::Post);
        } else {
            let long = ABBREVIATIONS.iter().find(|(short, _)| run.eq_ignore_ascii_case(short));
            push_run(long.map_or(run, |(_, long)| long), key.token(KeyPart::Pre));
        }
    }
    key
}

fn push_pep_440<'k>(suffix: &str, key: &'k mut Key) -> &'k mut Key {
    let mut suffix = suffix.to_ascii_lowercase().replace("preview", "rc").replace("pre", "rc");
    // A hyphen and a number, straight after a number, is short for `.post`.
    let is_implicit_post = |&index: &usize| {
        at(&suffix, index + 1).is_ascii_digit() && (index == 0 || at(&suffix, index - 1).is_ascii_digit())
    };
    if let Some(index) = suffix.match_indices('-').map(|(index, _)| index).find(is_implicit_post) {
        suffix.insert_str(index, "post");
    }
    push_labels(&suffix, key)
}

/// PEP 440's local version, in which numbers come after words.
fn push_local<'k>(local: &str, key: &'k mut Key) -> &'k mut Key {
    local.split(['.', '-', '_']).filter(|part| !part.is_empty()).fold(key, |key, part| {
        if digits(part) == part.len() {
            key.token(KeyPart::LocalNumber).number(part)
        } else {
            key.token(KeyPart::LocalWord).word(part)
        }
    })
}

fn push_semver<'k>(suffix: &str, key: &'k mut Key) -> &'k mut Key {
    let Some(label) = suffix.get(1..) else { return key };
    label.split('.').fold(key.token(KeyPart::Pre), |key, part| {
        if digits(part) == part.len() { push_run(part, key) } else { key.token(KeyPart::Word).exact(part) }
    })
}

/// A hyphen stands for `.pre.`, and what one version lacks counts as zero, which is after any word.
fn push_rubygems<'k>(suffix: &str, key: &'k mut Key) -> &'k mut Key {
    let mut zeros = 0;
    for run in runs(&suffix.replace('-', ".pre.")) {
        if is_zero(run) {
            zeros += 1;
            continue;
        }
        let is_number = run.starts_with(is_digit);
        for _ in 0..core::mem::take(&mut zeros) {
            if is_number {
                push_run("0", key)
            } else {
                key.token(KeyPart::ZeroBeforeWord)
            };
        }
        if is_number {
            push_run(run, key)
        } else {
            key.token(KeyPart::Pre).exact(run)
        };
    }
    key
}
