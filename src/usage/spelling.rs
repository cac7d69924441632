//! What a name's spelling says about it.

use crate::text::lexicon::{HASH_SEED, Lexicon, hash_step};
use crate::text::scan::digits;

/// Members of the languages' own strings, collections and promises. On a value of unknown origin, that is
/// what they are.
static BUILT_IN: Lexicon<(), 512> = Lexicon::new(&[(
    (),
    "get set has add delete clear keys values items entries length size len push pop shift append extend map filter
     reduce each foreach find findindex sort reverse slice split join concat replace match test trim strip format
     index indexof includes contains startswith endswith tostring tojson tolowercase touppercase valueof then catch
     call apply bind on once emit name type value id data message error errors code status path url body text json
     read write close open send copy clone new default from into iter next collect unwrap expect to_string to_owned
     as_str as_ref is_empty is_some is_none into_iter unwrap_or map_err to_s to_h first last string log info",
)]);

pub(super) fn is_built_in(name: &str) -> bool {
    BUILT_IN.lookup(name).is_some()
}

/// A name of several parts is seldom another library's too.
pub(super) fn is_distinctive(name: &str) -> bool {
    parts(name).nth(1).is_some() && !is_built_in(name)
}

pub(super) fn is_capitalised(name: &str) -> bool {
    matches!(name.as_bytes(), [b'A'..=b'Z', ..])
}

/// The runs of letters and digits in `text`.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}

/// The words of `max_size`, `max-size` or `maxSize`.
pub(super) fn parts(name: &str) -> impl Iterator<Item = &str> {
    let mut rest = name;
    core::iter::from_fn(move || {
        rest = rest.trim_start_matches(['_', '-']);
        let ends = |pair: &[u8]| {
            matches!(pair[1], b'_' | b'-') || pair[1].is_ascii_uppercase() && !pair[0].is_ascii_uppercase()
        };
        let (part, after) =
            rest.split_at(rest.as_bytes().windows(2).position(ends).map_or(rest.len(), |last| last + 1));
        rest = after;
        Some(part).filter(|part| !part.is_empty())
    })
}

/// The same letters and digits, whatever their case and the punctuation between them.
pub(super) fn is_same(one: &str, other: &str) -> bool {
    let (mut one, mut other, mut has_letters) = (one.as_bytes(), other.as_bytes(), false);
    loop {
        match (one, other) {
            ([mark, rest @ ..], _) if !mark.is_ascii_alphanumeric() => one = rest,
            (_, [mark, rest @ ..]) if !mark.is_ascii_alphanumeric() => other = rest,
            ([a, left @ ..], [b, right @ ..]) if a | 0x20 == b | 0x20 => {
                (one, other, has_letters) = (left, right, true)
            }
            _ => return has_letters && one.is_empty() && other.is_empty(),
        }
    }
}

/// The same for `max-size`, `max_size` and `maxSize`.
pub(super) fn key_of(name: &str) -> u32 {
    let (mut key, mut rest) = (HASH_SEED, name.as_bytes());
    while let [byte, later @ ..] = rest {
        (key, rest) = (if matches!(byte, b'-' | b'_') { key } else { hash_step(key, *byte) }, later);
    }
    key
}

/// `v1`, `v2beta3`
pub(super) fn is_api_version(text: &str) -> bool {
    let [b'v', b'0'..=b'9', ..] = text.as_bytes() else { return false };
    let rest = &text[1 + digits(&text[1..])..];
    ["", "alpha", "beta"]
        .iter()
        .any(|stage| rest.strip_prefix(stage).is_some_and(|end| digits(end) == end.len()))
}
