//! Finds a date in a heading, in the usual spellings.

use alloc::vec::Vec;
use core::ops::Range;

use crate::text::scan::{at, before, digits, is_any, run};
use crate::types::Date;
use crate::vocabulary::calendar::MONTHS;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Written {
    Day(Date),
    /// `03/04/2024`, in which either number may be the month.
    Numbers {
        first: u32,
        second: u32,
        year: u32,
    },
    /// A month and a year, or a date with a placeholder in it.
    Partial,
    /// `2024-13-45`.
    Impossible,
}

pub(super) struct FoundDate {
    pub(super) written: Written,
    pub(super) range: Range<usize>,
    /// Written with dots, so it may be a version instead.
    pub(super) dotted: bool,
}

pub(super) fn day(year: u32, month: u32, day: u32) -> Option<Date> {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    let days = match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        1..=12 => 31,
        _ => 0,
    };
    (1..=days).contains(&day).then_some(Date { year: year as u16, month: month as u8, day: day as u8 })
}

fn exact(year: u32, month: u32, date: u32) -> Written {
    day(year, month, date).map_or(Written::Impossible, Written::Day)
}

/// A run of digits or of letters.
#[derive(Clone)]
struct DatePart {
    range: Range<usize>,
    number: Option<u32>,
    month: Option<u8>,
}

impl DatePart {
    fn year(&self) -> Option<u32> {
        self.number.filter(|year| (1970..2200).contains(year))
    }

    fn short_year(&self) -> Option<u32> {
        self.number.filter(|_| self.range.len() == 2).map(|year| year + if year < 70 { 2000 } else { 1900 })
    }

    fn small(&self) -> Option<u32> {
        self.number.filter(|_| self.range.len() <= 2)
    }
}

fn tokens(text: &str) -> Vec<DatePart> {
    let (mut tokens, mut index) = (Vec::with_capacity(16), 0);
    while index < text.len() {
        let rest = &text[index..];
        // Two-byte characters are the accented letters of month names.
        let letters =
            run(rest.as_bytes(), |byte| byte.is_ascii_alphabetic() || matches!(byte, 0x80..=0xbf | 0xc3));
        let length = digits(rest).max(letters);
        if length == 0 {
            index += rest.chars().next().map_or(1, char::len_utf8);
            continue;
        }
        let word = &rest[..length];
        if length != 2 || letters == 0 || !is_any(word, &["st", "nd", "rd", "th", "er", "de", "of"]) {
            let (number, month) = if letters == 0 {
                (
                    (length <= 8)
                        .then(|| word.bytes().fold(0, |number, digit| number * 10 + u32::from(digit - b'0'))),
                    None,
                )
            } else {
                (None, MONTHS.lookup(word))
            };
            tokens.push(DatePart { range: index..index + length, number, month });
        }
        index += length;
    }
    tokens
}

/// The first date in `text`, or failing that the last one written with dots.
pub(super) fn find_date(text: &str) -> Option<FoundDate> {
    let tokens = tokens(text);
    let mut dotted = None;
    for index in 0..tokens.len() {
        let start = tokens[index].range.start;
        let in_version = before(text, start) == b'.' && before(text, start.wrapping_sub(1)).is_ascii_digit()
            || before(text, start).is_ascii_alphabetic()
            || matches!(before(text, start), b'+' | b'-')
                && before(text, start.wrapping_sub(1)).is_ascii_digit();
        if in_version {
            continue;
        }
        match scan_numeric(text, &tokens[index..]).or_else(|| scan_spelled(text, &tokens[index..])) {
            Some(found) if found.dotted => dotted = Some(found),
            Some(found) => return Some(found),
            None => {}
        }
    }
    dotted
}

fn scan_numeric(text: &str, tokens: &[DatePart]) -> Option<FoundDate> {
    let first = tokens.first()?;
    let found = |written, last: &DatePart, dotted| {
        Some(FoundDate { written, range: first.range.start..last.range.end, dotted })
    };
    if first.range.len() == 8 && before(text, first.range.start) == b'(' {
        let number = first.number?;
        return found(Written::Day(day(number / 10000, number / 100 % 100, number % 100)?), first, false);
    }
    first.number?;
    let second = tokens.get(1)?;
    let separator = text[first.range.end..second.range.start].trim_ascii();
    let month = second.small().filter(|_| matches!(separator, "-" | "/" | "." | "年" | "–" | "‑"))?;
    let third = tokens.get(2).filter(|third| {
        let between = text[second.range.end..third.range.start].trim_ascii();
        third.number.is_some() && (between == separator || between == "月")
    });
    let dotted = separator == ".";
    let Some(third) = third else {
        return found(Written::Partial, second, false)
            .filter(|_| first.year().is_some() && !dotted && second.range.len() == 2);
    };
    if dotted
        && matches!(at(text, third.range.end), b'.' | b'-')
        && at(text, third.range.end + 1).is_ascii_alphanumeric()
    {
        return None;
    }
    if let Some(year) = first.year() {
        let end = third.range.end + if text[third.range.end..].starts_with('日') { 3 } else { 0 };
        return Some(FoundDate {
            written: exact(year, month, third.small()?),
            range: first.range.start..end,
            dotted,
        });
    }
    let year = third.year().or(third.short_year().filter(|_| separator == "/"))?;
    // Those who write dots put the day first.
    let written = match dotted {
        true => exact(year, month, first.small()?),
        false => Written::Numbers { first: first.small()?, second: month, year },
    };
    found(written, third, dotted)
}

fn scan_spelled(text: &str, tokens: &[DatePart]) -> Option<FoundDate> {
    let found = |written, last: &DatePart| {
        Some(FoundDate { written, range: tokens[0].range.start..last.range.end, dotted: false })
    };
    let is_version = |token: &DatePart| {
        at(text, token.range.end) == b'.' && at(text, token.range.end + 1).is_ascii_digit()
    };
    match tokens {
        [first, DatePart { month: Some(month), .. }, last, ..]
            if first.number.is_some() && !is_version(last) =>
        {
            let (year, date) = if first.year().is_some() { (first, last) } else { (last, first) };
            let short_year =
                year.short_year().filter(|_| matches!(at(text, year.range.end), b')' | b']' | 0));
            found(exact(year.year().or(short_year)?, u32::from(*month), date.small()?), last)
        }
        [DatePart { month: Some(_), .. }, year, ..] if year.year().is_some() => found(Written::Partial, year),
        // The year may follow a time, as in `Oct 22 15:11:36 EDT 2000`.
        [DatePart { month: Some(month), .. }, date, rest @ ..] if !is_version(date) => {
            let year = rest.iter().take(5).find(|token| token.year().is_some())?;
            found(exact(year.year()?, u32::from(*month), date.small()?), year)
        }
        _ => None,
    }
}

/// Which way round a file writes `03/04/2024`, as far as its dates with a day past 12 show.
#[derive(Default)]
pub(super) struct DateOrder {
    day_first: u32,
    month_first: u32,
}

impl DateOrder {
    pub(super) fn learn(&mut self, written: Written) {
        if let Written::Numbers { first, second, .. } = written {
            self.day_first += u32::from(first > 12 && second <= 12);
            self.month_first += u32::from(second > 12 && first <= 12);
        }
    }

    /// Replaces [`Written::Numbers`] by the day that they mean, where that can be told.
    pub(super) fn settle(&self, written: Written) -> Written {
        /// An order that is outnumbered more than this many times is a slip.
        const SLIP: u32 = 5;
        let Written::Numbers { first, second, year } = written else { return written };
        match (day(year, second, first), day(year, first, second)) {
            (None, None) => Written::Impossible,
            (Some(only), None) | (None, Some(only)) => Written::Day(only),
            (Some(date), _) if first == second || self.day_first > SLIP * self.month_first => {
                Written::Day(date)
            }
            (_, Some(date)) if self.month_first > SLIP * self.day_first => Written::Day(date),
            _ => written,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_usual_spellings() {
        for text in [
            "2024-03-14",
            "2024/3/14",
            "1.2.0 - 2024.03.14",
            "14.03.2024",
            "14/03/2024",
            "3/14/24",
            "(20240314)",
            "2024-03-14T10:00:00Z",
            "March 14th, 2024",
            "1.2 Thu, 14 Mar 2024 10:00:00 +0100",
            "14-Mar-2024",
            "(14 Mar 24)",
            "2024-Mar-14",
            "Thu Mar 14 15:11:36 EDT 2024",
            "14. März 2024",
            "14 de marzo de 2024",
            "2024年3月14日",
        ] {
            let found = find_date(text).map(|found| DateOrder::default().settle(found.written));
            assert!(found == Some(exact(2024, 3, 14)), "{text}");
        }
    }

    #[test]
    fn leaves_versions_alone() {
        for text in ["1.2.3", "10.11.12", "2024.1.2.3", "1.2.3-2024-01-02x", "Marker 1.2 2024"] {
            assert!(find_date(text).is_none(), "{text}");
        }
    }
}
