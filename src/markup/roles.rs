//! Sphinx and MyST roles, such as ``:issue:`123` `` and ``{func}`parse` ``, and reStructuredText links.

use super::plain::{Plain, SphinxRole};
use crate::text::scan::{at, before, is_number};

const MAX_ROLE: usize = 24;

/// The role that ends `text`, just before a backtick: its name and its whole length.
pub(super) fn role_before(text: &str) -> Option<(&str, usize)> {
    let inner = text.strip_suffix([':', '}'])?;
    let is_name = |byte: &u8| byte.is_ascii_lowercase() || matches!(byte, b':' | b'-' | b'+' | b'_');
    let run_start = inner.len() - inner.bytes().rev().take(MAX_ROLE).take_while(is_name).count();
    let start = match text.ends_with('}') {
        true => run_start.checked_sub(1).filter(|&brace| at(inner, brace) == b'{')?,
        false => run_start + inner[run_start..].find(':')?,
    };
    // Of `:py:func:`, the last part is the name.
    let name = &inner[inner.bytes().rposition(|byte| matches!(byte, b':' | b'{'))? + 1..];
    (!name.is_empty() && !before(text, start).is_ascii_alphanumeric()).then_some((name, text.len() - start))
}

/// Splits `label <target>`.
pub(super) fn split_target(content: &str) -> Option<(&str, &str)> {
    let (label, target) = content.strip_suffix('>')?.rsplit_once('<')?;
    Some((label.trim_ascii_end(), target))
}

/// Writes a role as its page would show it.
pub(super) fn push_role(plain: &mut Plain, name: &str, content: &str) {
    let (label, target) = split_target(content).unwrap_or((content, content));
    let (prefix, role) = match name {
        "pr" | "pull" | "ghpull" | "gh-pr" => ("#", Some(SphinxRole::Pull)),
        "issue" | "gh" | "ghissue" | "bug" | "ticket" | "gh-issue" => ("#", Some(SphinxRole::Issue)),
        "user" | "ghuser" | "gh-user" => ("@", None),
        "cve" => ("CVE-", None),
        "ghsa" => ("GHSA-", None),
        "pep" => ("PEP ", None),
        "rfc" => ("RFC ", None),
        "ref" | "doc" | "term" | "commit" => return plain.text.push_str(label),
        _ => return plain.push_code(label.trim_start_matches(['~', '!', '.'])),
    };
    let start = plain.text.len();
    if !target.starts_with(prefix) && (role.is_none() || is_number(target)) {
        plain.text.push_str(prefix);
    }
    plain.text.push_str(target);
    plain.end_link(start, "", role);
}
