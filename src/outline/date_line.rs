//! A release's date on a line of its own.

use super::conventions::dated::other_words;
use super::date::find_date;
use super::releases::Setting;
use super::{Last, Walker};
use crate::markup::block::line::is_signature;
use crate::text::scan::{contains, head, is_any, skip, starts_with_any, trim};
use crate::types::{Content, Span};
use crate::version::find::find_version;

impl Walker<'_> {
    /// Takes a date on the line under a release's heading, or in the signature that ends a Debian release.
    pub(super) fn take_date_line(&mut self, span: Span) -> bool {
        let line = self.text(span);
        if is_signature(line)
            && self.open.setting.is_some()
            && let Some(date) = find_date(head(line, 300))
        {
            self.open.date = self.open.date.or(Some(date.written));
            self.skip(span, Content::Data);
            return true;
        }
        if self.last != Last::ReleaseHeading || self.open.date.is_some() || line.len() > 200 {
            return false;
        }
        let text = self.titles.read(skip(line, b"> -")).text();
        let date = find_date(text);
        let (before, after) = date.as_ref().map_or((1, 1), |date| other_words(text, date));
        let is_undated =
            is_any(trim(text, b"().*_ "), &["unreleased", "not yet released", "not released yet", "tbd"]);
        let is_announced = starts_with_any(skip(text, b"*_(: "), &["release", "published"]) && before <= 1
            || text.starts_with('(') && contains(text, "released");
        let names_version = date.as_ref().is_some_and(|date| {
            date.dotted && matches!(self.open.setting, Some(Setting::Line { .. })) && !is_announced
                || !is_announced && find_version(&text[date.range.end..]).is_some()
                || find_version(&text[..date.range.start]).is_some()
        });
        if (before == 0 && after <= 3 || is_announced) && !names_version {
            self.open.date = date.map(|date| date.written);
        }
        let is_only_date =
            is_undated || (before + after == 0 || text.starts_with(':')) && self.open.date.is_some();
        if is_only_date {
            self.open.extend_heading(span);
        }
        is_only_date
    }
}
