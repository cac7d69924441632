//! Finds the wording of a vulnerability.

use alloc::string::String;
use core::ops::Range;

use super::reading::{BOUNDARY, Reading, is_advisory};
use super::vocabulary::{Sense::*, set_of};
use crate::text::scan::{head, is_any, run, tokens};
use crate::text::words::gap;

static TRIGGERS: [bool; 256] = set_of(&[
    Advisory,
    Url,
    Security,
    Vulnerability,
    Vulnerable,
    Attack,
    Bypass,
    Weakness,
    NamedWeakness,
    Leak,
    Harden,
    Secret,
]);
const LONGEST_ID: usize = "GHSA-aaaa-bbbb-cccc".len();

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
    ("service", "of"),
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

/// The id or phrase that says that the note is about a vulnerability. An id is preferred.
pub(super) fn find_vulnerability(reading: &Reading<'_>) -> Option<String> {
    let mut phrase = None;
    for (index, &sense) in reading.senses.iter().enumerate().filter(|&(_, &sense)| TRIGGERS[sense as usize]) {
        match sense {
            Advisory => return Some(reading.quote(index..index + 1)),
            Url => {
                if let Some(id) = advisory_in(reading.spelling(index)) {
                    return Some(id.into());
                }
            }
            _ if phrase.is_none() => phrase = phrase_at(reading, index),
            _ => {}
        }
    }
    phrase.map(|words| reading.quote(words))
}

/// The id in a link to an advisory.
fn advisory_in(url: &str) -> Option<&str> {
    let start = 1 + url.bytes().rposition(|byte| matches!(byte, b'/' | b'='))?;
    let length = run(&url.as_bytes()[start..], |byte| byte.is_ascii_alphanumeric() || byte == b'-');
    Some(head(&url[start..], length.min(LONGEST_ID))).filter(|id| is_advisory(id))
}

fn phrase_at(reading: &Reading<'_>, index: usize) -> Option<Range<usize>> {
    if reading.sense(0) == Docs {
        return None;
    }
    let word = index..index + 1;
    let denied = || reading.after(index, 2, &[Not, No]);
    // "Vulnerability scanner", "CSRF token": a feature, not a fault.
    let names_a_safeguard = || reading.before(index, 1, &[Safeguard, Check, Secret, Interface, Support]);
    match reading.sense(index) {
        Vulnerability => {
            let is_process = names_a_safeguard() || reading.after(index, 3, &[Safeguard, Check, See]);
            (!denied() && (!is_process || reading.after(index, 8, &[Fix]))).then_some(word)
        }
        Vulnerable | NamedWeakness => (!denied()).then_some(word),
        Attack => (!names_a_safeguard() || reading.before(index, 3, &[Bypass])).then_some(word),
        Security => {
            let noun = reading.ahead(index, 1, &[Fix, Bug, Flaw, Update, Release, Improve]);
            let is_process = reading.after(index, 2, &[Safeguard, Check, Only])
                || reading.follows(index + 1, gap::CLOSE | gap::COMMA);
            noun.filter(|_| !denied() && !is_process).map(|noun| index..noun + 1)
        }
        Bypass => {
            let guard = reading.behind(index, 2, &[Access, Security]).map(|guard| guard..index + 1);
            let guard = guard.or_else(|| {
                let is_fault = reading.after(index, 12, &[Fix, Prevent, Bug, May, Offered]);
                reading
                    .ahead(index, 3, &[Access, Security])
                    .filter(|_| is_fault)
                    .map(|guard| index..guard + 1)
            });
            guard.filter(|_| !reading.after(index, 8, &[Add, New, Interface, Flag]))
        }
        Leak => {
            let secret = reading.behind(index, 3, &[Secret]).map(|secret| secret..index + 1);
            let secret = secret.or_else(|| Some(index..reading.ahead(index, 3, &[Secret])? + 1));
            secret.filter(|_| !reading.after(index, 1, &[Cost]))
        }
        Harden if reading.spelling(index) == "DoS" => (!names_a_safeguard()).then_some(word),
        Harden => {
            let next = Some(index + 1).filter(|&next| !reading.follows(next, BOUNDARY))?;
            let is_named =
                |&(first, last): &(&str, &str)| lists(reading, first, index) && lists(reading, last, next);
            (reading.after(index, 6, &[Fix, Prevent]) && FIXED_WEAKNESSES.iter().any(is_named))
                .then_some(index..next + 1)
        }
        // "Redact passwords", "Don't log the token".
        Secret if !is_any(reading.spelling(index), &["information"]) => {
            let logs = |&verb: &usize| {
                lists(reading, "log logs logging", verb)
                    && reading.after(verb, 1, &[Not, Longer, Stop, Prevent])
            };
            let verb =
                reading.behind(index, 3, &[Redact]).or(reading.behind(index, 3, &[Message]).filter(logs));
            verb.filter(|_| !reading.after(index, 8, &[Add, New])).map(|verb| verb..index + 1)
        }
        Secret => None,
        _ => weakness_at(reading, index).filter(|_| !names_a_safeguard()),
    }
}

/// The word at `index` is one of `words`.
fn lists(reading: &Reading<'_>, words: &str, index: usize) -> bool {
    tokens(words).any(|word| is_any(reading.spelling(index), &[word]))
}

fn weakness_at(reading: &Reading<'_>, index: usize) -> Option<Range<usize>> {
    let first = index.checked_sub(1)?;
    // "Service" and "redirect" are common, so rule most of them out before any text is compared.
    if matches!(reading.sense(first), Article | To | For | In | And) {
        return None;
    }
    let lists = |words, index| lists(reading, words, index);
    WEAKNESSES.iter().find(|(last, _)| lists(last, index)).filter(|(_, before)| lists(before, first))?;
    // Search tools traverse directories for a living.
    if lists("directory", first) && !reading.after(first, 3, &[Fix, Prevent, Allow, Offered, Article]) {
        return None;
    }
    // These pairs are innocent without a third word.
    if lists("of after", first) || lists("execution", index) {
        let third = first.checked_sub(1)?;
        return lists("denial use remote arbitrary possible potential", third).then_some(third..index + 1);
    }
    Some(first..index + 1)
}
