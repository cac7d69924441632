//! The affected and fixed versions and the CVSS rating in an advisory's plain text.

use crate::text::scan::{at, digits, find_word, has_digit, has_word, head, offset_of, run, strip_word};
use crate::types::Advisory;

pub(crate) fn read_advisory(text: &str) -> Advisory {
    let mut advisory = Advisory::default();
    let mut listing_fixed = None;
    for line in text.split('\n') {
        let is_listed =
            line.starts_with("- ") || line.len() < 80 && has_digit(line) && !has_word(line, "cvss");
        let label = [("affected version", false), ("fixed version", true), ("patched version", true)]
            .iter()
            .find_map(|&(label, fixed)| {
                Some((
                    strip_word(line.trim_start_matches(['-', ' ']), label)?
                        .trim_start_matches(['s', 'S', ':', ' ']),
                    fixed,
                ))
            });
        let versions = match label {
            Some((versions, fixed)) => {
                listing_fixed = Some(fixed);
                versions
            }
            None if is_listed => line.trim_start_matches(['-', ' ']),
            None => {
                listing_fixed = None;
                ""
            }
        };
        match listing_fixed.filter(|_| !versions.is_empty()) {
            Some(true) => advisory.fixed.push(versions.into()),
            Some(false) => advisory.affected.push(versions.into()),
            None => {}
        }
        if let Some(start) = find_word(line, "cvss")
            .or_else(|| find_word(line, "severity:"))
            .or_else(|| find_word(line, " rated "))
        {
            read_rating(head(&line[start..], 200), &mut advisory);
        }
    }
    advisory
}

/// `CVSS Rating: Medium (6.5) CVSS:3.1/AV:N/…`
fn read_rating(text: &str, advisory: &mut Advisory) {
    let vector = text.find("CVSS:").filter(|&start| at(text, start + 5).is_ascii_digit()).map(|start| {
        &text[start
            ..start
                + run(&text.as_bytes()[start..], |byte| {
                    byte.is_ascii_alphanumeric() || b":./".contains(&byte)
                })]
    });
    advisory.vector = vector.map(|vector| vector.trim_end_matches('.').into()).or(advisory.vector.take());
    for token in text.split([' ', '(', ')', ',', '[']) {
        let rating = ["low", "medium", "moderate", "high", "critical"]
            .into_iter()
            .find(|rating| token.eq_ignore_ascii_case(rating));
        advisory.rating =
            rating.map(|rating| if rating == "moderate" { "medium" } else { rating }).or(advisory.rating);
        // "CVSS 3.1" names the standard, and the score comes later.
        let whole = digits(token);
        if (1..=2).contains(&whole)
            && token.len() == whole + 2
            && at(token, whole) == b'.'
            && digits(&token[whole + 1..]) == 1
        {
            let tenths = token
                .bytes()
                .filter(u8::is_ascii_digit)
                .fold(0u16, |value, digit| value * 10 + u16::from(digit - b'0'));
            let names_standard = text[..offset_of(text, token)].eq_ignore_ascii_case("cvss ");
            advisory.score =
                (tenths <= 100 && !names_standard).then(|| f64::from(tenths) / 10.0).or(advisory.score);
        }
    }
}
