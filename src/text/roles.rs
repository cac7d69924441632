//! Sphinx and MyST roles, such as ``:issue:`123` `` and ``{func}`parse` ``, and reStructuredText links.

use super::plain::{Plain, Role};
use super::scan::{is_number, skip, skip_end};

const MAX_ROLE: usize = 24;

/// The role that ends `text`, just before a backtick: its name and its whole length.
pub(super) fn role_before(text: &str) -> Option<(&str, usize)> {
    let opener = match text.as_bytes().last()? {
        b':' => b':',
        b'}' => b'{',
        _ => return None,
    };
    let inner = &text[..text.len() - 1];
    let is_name = |byte: &u8| byte.is_ascii_lowercase() || matches!(byte, b':' | b'-' | b'+' | b'_');
    let length = inner.bytes().rev().take(MAX_ROLE).take_while(is_name).count();
    let start = (inner.len() - length).checked_sub(usize::from(opener == b'{'))?;
    let role = &inner[start..];
    // Of `:py:func:`, the last part is the name.
    let name = &role[role.bytes().rposition(|byte| matches!(byte, b':' | b'{'))? + 1..];
    (role.as_bytes()[0] == opener && !name.is_empty()).then_some((name, text.len() - start))
}

/// Splits `label <target>`.
pub(super) fn split_target(content: &str) -> Option<(&str, &str)> {
    let inner = content.strip_suffix('>')?;
    let open = memchr::memrchr(b'<', inner.as_bytes())?;
    Some((skip_end(&inner[..open], b" "), &inner[open + 1..]))
}

/// Writes a role as its page would show it.
pub(super) fn push_role(plain: &mut Plain, name: &str, content: &str) {
    let (label, target) = split_target(content).unwrap_or((content, content));
    let (prefix, role) = match name {
        "pr" | "pull" | "ghpull" | "gh-pr" => ("#", Some(Role::Pull)),
        "issue" | "gh" | "ghissue" | "bug" | "ticket" | "gh-issue" => ("#", Some(Role::Issue)),
        "user" | "ghuser" | "gh-user" => ("@", None),
        "cve" => ("CVE-", None),
        "ghsa" => ("GHSA-", None),
        "pep" => ("PEP ", None),
        "rfc" => ("RFC ", None),
        "ref" | "doc" | "term" | "commit" => return plain.text.push_str(label),
        _ => return plain.push_code(skip(label, b"~!.")),
    };
    let start = plain.text.len();
    if !target.starts_with(prefix) && (role.is_none() || is_number(target)) {
        plain.text.push_str(prefix);
    }
    plain.text.push_str(target);
    plain.end_link(start, "", role);
}
