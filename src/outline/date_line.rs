//! A release's date on a line of its own.

use super::builder::{Builder, Last};
use super::conventions::dated::other_words;
use super::date::find_date;
use super::release::Setting;
use crate::markup::block::line::is_signature;
use crate::text::scan::{head, is_any, starts_with_any};
use crate::types::{Content, Span};
use crate::version::find::find_version;

/// Takes a date on the line under a release's heading, or in the signature that ends a Debian release.
pub(super) fn take_date_line(out: &mut Builder<'_>, span: Span) -> bool {
    let line = out.text(span);
    if is_signature(line)
        && out.open.setting.is_some()
        && let Some(date) = find_date(head(line, 300))
    {
        out.open.date = out.open.date.or(Some(date.written));
        out.skip(span, Content::Data);
        return true;
    }
    if out.last != Last::ReleaseHeading || out.open.date.is_some() || line.len() > 200 {
        return false;
    }
    let text = out.titles.read(line.trim_start_matches(['>', ' ', '-'])).text();
    let date = find_date(text);
    let (before, after) = date.as_ref().map_or((1, 1), |date| other_words(text, date));
    let is_undated = is_any(
        text.trim_matches(['(', ')', '.', '*', '_', ' ']),
        &["unreleased", "not yet released", "not released yet", "tbd"],
    );
    let is_announced =
        starts_with_any(text.trim_start_matches(['*', '_', '(', ':', ' ']), &["release", "published"])
            && before <= 1
            || text.starts_with('(') && text.contains("released");
    let names_version = date.as_ref().is_some_and(|date| {
        date.dotted && matches!(out.open.setting, Some(Setting::Line { .. })) && !is_announced
            || !is_announced && find_version(&text[date.range.end..]).is_some()
            || find_version(&text[..date.range.start]).is_some()
    });
    if (before == 0 && after <= 3 || is_announced) && !names_version {
        out.open.date = date.map(|date| date.written);
    }
    let is_only_date =
        is_undated || (before + after == 0 || text.starts_with(':')) && out.open.date.is_some();
    if is_only_date {
        out.open.extend_heading(span);
    }
    is_only_date
}
