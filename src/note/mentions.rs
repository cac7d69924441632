//! The references and handles in a note, in the order of the text.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use crate::advisory_id::scan_advisory_id;
use crate::markup::plain::{Plain, PlainLink, SphinxRole};
use crate::text::scan::{
    after_last, at, before, digits, has_word, is_any, is_hex, is_http, is_number, next_of, run, strip_word,
};
use crate::text::words::{Word, gap, shape};
use crate::types::RefType;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Target {
    /// `#12`, which may be a pull request or an issue.
    Number,
    /// `owner/repo#12`.
    ForeignNumber,
    Ref(RefType),
    Handle,
    /// A link to one of a tracker's labels.
    Label,
}

pub(super) struct Mention {
    /// Where it stands in the text.
    pub(super) range: Range<usize>,
    pub(super) target: Target,
    pub(super) id: String,
    pub(super) url: Option<String>,
    /// It is a link whose text is part of the sentence.
    pub(super) is_worded: bool,
    pub(super) own: bool,
    /// It is part of a credit.
    pub(super) credited: bool,
}

impl Mention {
    pub(super) fn new(range: Range<usize>, target: Target, id: &str, url: &str) -> Self {
        let url = (target != Target::Handle && !url.is_empty() && is_http(url)).then(|| url.into());
        Self { range, target, id: id.into(), url, is_worded: false, own: false, credited: false }
    }

    /// A pull request, issue or commit: what credits are made of.
    pub(super) fn is_tracked(&self) -> bool {
        matches!(
            self.target,
            Target::Number
                | Target::ForeignNumber
                | Target::Ref(RefType::Pull | RefType::Issue | RefType::Commit)
        )
    }
}

pub(super) fn find_mentions(plain: &Plain, words: &[Word], mentions: &mut Vec<Mention>) {
    mentions.clear();
    let mut links = plain.links.as_slice();
    let (mut link_start, mut taken_until) = (links.first().map_or(usize::MAX, |link| link.label.start), 0);
    for (index, word) in words.iter().enumerate() {
        let could_be_id = word.has(shape::DIGIT | shape::URL)
            | word.follows(gap::SIGIL)
            | word.has(shape::HYPHEN) & word.has(shape::INNER_UPPER);
        if !could_be_id && word.end as usize <= link_start {
            continue;
        }
        let start = word.start as usize;
        while links.first().is_some_and(|link| link.label.end <= start) {
            links = &links[1..];
        }
        link_start = links.first().map_or(usize::MAX, |link| link.label.start);
        let link = links.first().filter(|_| link_start < word.end as usize);
        if could_be_id
            && let Some(mut mention) = written_mention(&plain.text, words, index)
            && mention.range.start >= taken_until
        {
            link.inspect(|link| add_link(plain, link, &mut mention));
            taken_until = mention.range.end;
            mentions.push(mention);
        }
        if let Some(link) = link
            && words.get(index + 1).is_none_or(|next| next.start as usize >= link.label.end)
            && !mentions.last().is_some_and(|last| is_label_of(last, link))
            && let Some(mention) = linked_mention(plain, link, taken_until)
        {
            taken_until = mention.range.end;
            mentions.push(mention);
        }
    }
}

/// The link's text is `mention`, give or take a word such as "PR".
fn is_label_of(mention: &Mention, link: &PlainLink) -> bool {
    mention.range.end > link.label.start && mention.range.len() + 16 >= link.label.len()
}

/// Adds what a link's URL says to the mention that is its text.
fn add_link(plain: &Plain, link: &PlainLink, mention: &mut Mention) {
    let url = plain.url(link);
    if !is_label_of(mention, link) || mention.target == Target::Handle {
        return;
    }
    if mention.is_tracked() {
        let by_role =
            link.role.map(|role| if role == SphinxRole::Pull { RefType::Pull } else { RefType::Issue });
        let by_url = addressed_target(url).filter(|(target, _)| matches!(target, Target::Ref(_)));
        mention.target =
            by_role.map(Target::Ref).or(by_url.map(|(target, _)| target)).unwrap_or(mention.target);
        if let Some((Target::Ref(RefType::Kep), number)) = by_url {
            mention.id = number.into();
        }
    }
    mention.url = is_http(url).then(|| url.into());
}

/// A link that shows only by its URL what it refers to.
fn linked_mention(plain: &Plain, link: &PlainLink, taken_until: usize) -> Option<Mention> {
    let (url, label) = (plain.url(link), &plain.text[link.label.clone()]);
    let (target, id) = addressed_target(url)?;
    if target == Target::Handle && !label.strip_suffix("[bot]").unwrap_or(label).eq_ignore_ascii_case(id) {
        return None;
    }
    let written = label.trim_start_matches('#');
    let is_written = id.starts_with(written) || is_number(written) || target == Target::Handle;
    let is_id = is_written || target == Target::Label || is_any(label, &["commit", "pr"]);
    let id = if is_written && !written.is_empty() { written } else { id };
    let range = link.label.start.max(taken_until)..link.label.end.max(taken_until);
    Some(Mention { is_worded: !is_id, ..Mention::new(range, target, id, url) })
}

fn written_mention(text: &str, words: &[Word], index: usize) -> Option<Mention> {
    let word = &words[index];
    let (start, end) = (word.start as usize, word.end as usize);
    let spelling = &text[start..end];
    let found = |range, target, id| Some(Mention::new(range, target, id, ""));
    if word.has(shape::URL) {
        let (target, id) =
            addressed_target(spelling).filter(|(target, _)| matches!(target, Target::Ref(_)))?;
        return Some(Mention::new(start..end, target, id, spelling));
    }
    let sigil = before(text, start);
    let is_attached = before(text, start.wrapping_sub(1)).is_ascii_alphanumeric();
    let number = &spelling[..digits(spelling)];
    let is_numbered =
        !number.is_empty() && matches!(at(spelling, number.len()), 0 | b'/' | b'-') && !word.has(shape::CODE);
    match sigil {
        b'@' if !is_attached && !word.has(shape::CODE | shape::SLASH | shape::DOT) => {
            // Old handles may end in a hyphen.
            let suffix = ["[bot]", "-)", "-,"].into_iter().find(|suffix| text[end..].starts_with(suffix));
            let end = end + suffix.map_or(0, |suffix| if suffix == "[bot]" { suffix.len() } else { 1 });
            return found(start - 1..end, Target::Handle, &text[start..end]);
        }
        b'#' if is_numbered => {
            let end = start + number.len();
            let owner = index.checked_sub(1).map(|previous| words[previous]).filter(|_| is_attached);
            return match owner {
                Some(owner) if owner.has(shape::SLASH) => {
                    found(owner.start as usize..end, Target::ForeignNumber, &text[owner.start as usize..end])
                }
                Some(owner) => found(owner.start as usize..end, Target::Number, number),
                None => found(start - 1..end, Target::Number, number),
            };
        }
        b'!' if is_numbered && !is_attached => {
            return found(start - 1..start + number.len(), Target::Ref(RefType::Pull), number);
        }
        _ => {}
    }
    if word.has(shape::HYPHEN) {
        return prefixed_id(spelling)
            .and_then(|(target, length, id)| found(start..start + length, target, id));
    }
    // A hash has letters and digits; a number or a word such as "deadbeef" has only one sort.
    let is_hash = (7..=40).contains(&spelling.len())
        && word.has(shape::LOWER)
        && spelling.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'));
    let is_named_commit = index > 0 && text[words[index - 1].range()].eq_ignore_ascii_case("commit");
    let is_placed = is_named_commit
        || index == 0
        || word.follows(gap::OPEN | gap::COMMA)
        || !word.has(shape::CODE) && sigil == b' ';
    (is_hash && word.has(shape::DIGIT) && is_placed)
        .then(|| Mention::new(start..end, Target::Ref(RefType::Commit), spelling, ""))
}

/// `GH-12`, `KEP-12` or an advisory's id: its target, length and id.
fn prefixed_id(word: &str) -> Option<(Target, usize, &str)> {
    let numbered = |rest: &str, prefix: usize| Some(prefix + digits(rest)).filter(|&end| end > prefix);
    if let Some(end) = strip_word(word, "GH-").and_then(|rest| numbered(rest, 3)) {
        Some((Target::Number, end, &word[3..end]))
    } else if let Some(end) = strip_word(word, "KEP-").and_then(|rest| numbered(rest, 4)) {
        Some((Target::Ref(RefType::Kep), end, &word[4..end]))
    } else {
        scan_advisory_id(word).map(|(ref_type, id)| (Target::Ref(ref_type), id.len(), id))
    }
}

/// What a URL such as `https://host/owner/repo/pull/12` refers to, and its id.
fn addressed_target(url: &str) -> Option<(Target, &str)> {
    let path = url.strip_prefix("https://").or_else(|| url.strip_prefix("http://"))?;
    let path = &path[..next_of(path, 0, *b"#?")];
    let path = path.strip_suffix("/files").or_else(|| path.strip_suffix('/')).unwrap_or(path);
    let (front, id) = split_last(path)?;
    let (repository, collection) = split_last(front).unwrap_or(("", front));
    let is_proposal =
        || repository.ends_with("kubernetes/enhancements") || repository.ends_with("kubernetes/features");
    let target = match collection {
        "pull" | "pulls" | "merge_requests" | "pull-requests" if is_number(id) => Target::Ref(RefType::Pull),
        "issues" if is_number(id) => Target::Ref(if is_proposal() { RefType::Kep } else { RefType::Issue }),
        "kep.k8s.io" | "features.k8s.io" if is_number(id) => Target::Ref(RefType::Kep),
        "commit" | "commits" if id.len() >= 7 && is_hex(id) => Target::Ref(RefType::Commit),
        "labels" => Target::Label,
        "github.com" | "gitlab.com" | "apps" => Target::Handle,
        _ if has_word(path, "/keps/") => {
            let number = |segment: &str| {
                digits(segment) > 0 && digits(segment) < 6 && at(segment, digits(segment)) == b'-'
            };
            let folder = path.split('/').find(|segment| number(segment))?;
            return Some((Target::Ref(RefType::Kep), &folder[..run(folder.as_bytes(), |byte| byte != b'-')]));
        }
        _ => {
            return prefixed_id(id)
                .map(|(target, _, id)| (target, id))
                .filter(|(target, _)| *target != Target::Number);
        }
    };
    Some((target, id))
}

fn split_last(path: &str) -> Option<(&str, &str)> {
    let last = after_last(path, b'/');
    Some((path.get(..(path.len() - last.len()).wrapping_sub(1))?, last))
}
