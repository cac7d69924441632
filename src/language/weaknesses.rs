//! The wording of a vulnerability.

use core::ops::Range;

use super::senses::set;
use super::vocabulary::Sense::*;
use super::words::{BOUNDARY, Words};
use crate::advisory_id::scan_advisory_id;
use crate::text::words::gap;

/// Kinds of vulnerability: the last word of the name, and what may stand before it.
const WEAKNESSES: &[(&str, &str)] = &[
    ("injection", "sql command shell code header crlf html script template log ldap argument xpath prevent"),
    ("traversal", "path directory"),
    ("escalation", "privilege privileges"),
    ("pollution", "prototype"),
    ("smuggling", "request http response"),
    ("overflow overflows overread over-read overrun underflow", "buffer heap"),
    ("scripting", "cross-site site"),
    ("forgery", "request signature"),
    ("execution", "code command"),
    ("redirect", "open"),
    ("channel", "side"),
    ("free", "after double"),
    ("poisoning", "cache"),
    ("fixation", "session"),
    ("slip bomb", "zip decompression"),
    ("escape", "sandbox container"),
    ("splitting", "response"),
    ("backtracking", "catastrophic exponential"),
    ("laughs", "billion"),
    ("deserialization", "unsafe insecure"),
    ("enumeration", "user username account"),
];

/// Those that are known by their first word, and are faults only where something is fixed.
const FIXED_WEAKNESSES: &[(&str, &str)] = &[
    ("out-of-bounds bounds", "read reads write writes"),
    ("unauthorized unauthenticated", "access"),
    ("arbitrary", "file"),
    ("insecure", "temporary default permissions"),
];

/// The advisory's id that a word is, or that a link ends with.
pub(crate) fn advisory_in(word: &str) -> Option<&str> {
    scan_advisory_id(word.rsplit(['/', '=']).next()?).or_else(|| scan_advisory_id(word)).map(|(_, id)| id)
}

/// The words around `index` that name a vulnerability, and whether the note denies it.
pub(super) fn weakness_at(words: Words<'_>, index: usize) -> Option<(Range<usize>, bool)> {
    let word = index..index + 1;
    let is_denied = words.after(index, 2, &[Not, No]);
    // "Vulnerability scanner", "CSRF token": a feature, not a fault.
    let names_safeguard = || words.before(index, 1, &[Safeguard, Check, Secret, Interface, Support]);
    let phrase = match words.sense(index) {
        Advisory => Some(word),
        Url => advisory_in(words.spelling(index)).map(|_| word),
        _ if words.sense(0) == Docs => None,
        Vulnerability => {
            let is_process = names_safeguard() || words.after(index, 3, &[Safeguard, Check, See]);
            return (!is_process || words.after(index, 8, &[Fix])).then_some((word, is_denied));
        }
        NamedWeakness | Weakness if is_plain_channel(words, index) => None,
        Vulnerable | NamedWeakness => return Some((word, is_denied)),
        Attack => (!names_safeguard() || words.before(index, 3, &[Bypass])).then_some(word),
        Security => {
            let noun = words.ahead(index, 1, &[Fix, Bug, Flaw, Update, Release, Improve])?;
            let is_process = words.after(index, 2, &[Safeguard, Check, Only])
                || words.follows(noun, gap::CLOSE | gap::COMMA);
            return (!is_process).then_some((index..noun + 1, is_denied));
        }
        Bypass => {
            let is_fault = words.after(index, 12, &[Fix, Prevent, Bug, May, Available, Allow]);
            let ahead = words.ahead(index, 3, &[Access, Security]).filter(|_| is_fault);
            let behind = words.behind(index, 2, &[Access, Security]).map(|guard| guard..index + 1);
            let phrase = behind.or(ahead.map(|guard| index..guard + 1));
            phrase.filter(|_| {
                !words.after(index, 8, &[Add, New, Interface, Flag]) && !matches!(words.sense(0), Allow | Add)
            })
        }
        Leak if !words.after(index, 1, &[Cost]) => {
            let behind = words.behind(index, 3, &[Secret]).map(|secret| secret..index + 1);
            behind.or_else(|| Some(index..words.ahead(index, 3, &[Secret])? + 1))
        }
        Harden if words.spelling(index) == "DoS" => (!names_safeguard()).then_some(word),
        Harden => {
            let is_named =
                |&(first, last): &(&str, &str)| lists(words, first, index) && lists(words, last, index + 1);
            let is_fixed = words.after(index, 6, &[Fix, Prevent]) && !words.follows(index + 1, BOUNDARY);
            (is_fixed && FIXED_WEAKNESSES.iter().any(is_named)).then_some(index..index + 2)
        }
        // "Redact passwords", "Don't log the token".
        Secret if !lists(words, "information", index) => {
            let logs = |&verb: &usize| {
                lists(words, "log logs logging", verb) && words.after(verb, 1, &[Not, Longer, Stop, Prevent])
            };
            let verb = words.behind(index, 3, &[Redact]).or(words.behind(index, 3, &[Message]).filter(logs));
            verb.filter(|_| !words.after(index, 8, &[Add, New])).map(|verb| verb..index + 1)
        }
        Weakness if lists(words, "denial", index) => {
            lists(words, "service", index + 2).then_some(index..index + 3)
        }
        Weakness => named_weakness(words, index).filter(|_| !names_safeguard()),
        _ => None,
    };
    phrase.map(|phrase| (phrase, false))
}

/// The word at `index` is one of `list`.
fn lists(words: Words<'_>, list: &str, index: usize) -> bool {
    list.split(' ').any(|word| words.spelling(index).eq_ignore_ascii_case(word))
}

/// A side channel is also any second connection, unless something is at stake.
fn is_plain_channel(words: Words<'_>, index: usize) -> bool {
    lists(words, "side-channel channel", index)
        && !words.present.any(set![Secret, Leak, Security, Fix, Prevent, Harden])
        && !(index.saturating_sub(2)..index + 2).any(|word| lists(words, "timing cache", word))
}

fn named_weakness(words: Words<'_>, index: usize) -> Option<Range<usize>> {
    let first =
        index.checked_sub(1).filter(|&first| !matches!(words.sense(first), Article | To | For | In | And))?;
    let lists = |list, index| lists(words, list, index);
    WEAKNESSES.iter().find(|(last, _)| lists(last, index)).filter(|(_, before)| lists(before, first))?;
    // Search tools traverse directories for a living.
    if lists("directory", first) && !words.after(first, 3, &[Fix, Prevent, Allow, Available, Article]) {
        return None;
    }
    // These pairs are innocent without a third word.
    if lists("after", first) || lists("execution", index) {
        let third = first.checked_sub(1)?;
        return lists("use remote arbitrary possible potential", third).then_some(third..index + 1);
    }
    Some(first..index + 1)
}
