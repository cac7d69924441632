//! `upgrade`, `releaseNotes` and `compareVersions`. `pkg/src/upgrade.ts` reads the same fields in the same order.

use changelens::{Upgrade, UpgradeOptions};
use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::utf16::Utf16Offsets;
use crate::wire::Wire;
use crate::{options, refusal, text_of};

/// `utf8` holds `from`, `to`, `uses`, `package` and then each source, end to end and of the given `lengths`.
/// `options` has the sources' parse options.
#[wasm_bindgen]
pub fn upgrade(utf8: &[u8], lengths: &[u32], options: &Array) -> Result<Array, JsValue> {
    let (mut texts, mut rest) = (Vec::new(), text_of(utf8)?);
    for &length in lengths {
        let (text, after) = rest.split_at(length as usize);
        texts.push(text);
        rest = after;
    }
    let range = UpgradeOptions::new().from(texts[0]).to(texts[1]).uses(texts[2]).package(texts[3]);
    let (mut parse_options, mut offsets, mut sources) = (Vec::new(), Vec::new(), Vec::new());
    for (index, text) in texts[4..].iter().enumerate() {
        parse_options.push(options::read(options.get(index as u32))?);
        offsets.push(Utf16Offsets::new(text));
    }
    for source in texts[4..].iter().copied().zip(&parse_options) {
        sources.push(source);
    }
    let result = changelens::upgrade(&sources, &range).map_err(refusal)?;
    let mut wire = Wire::sized_for(0);
    wire.upgrade(&result, &offsets);
    Ok(wire.finish())
}

/// See `releaseNotes` in `pkg/src/upgrade.ts`.
#[wasm_bindgen(js_name = releaseNotes)]
pub fn release_notes(utf8: &[u8], version: &[u8]) -> Result<Array, JsValue> {
    let notes = changelens::release_notes(text_of(utf8)?, Some(text_of(version)?)).map_err(refusal)?;
    let mut wire = Wire::sized_for(0);
    wire.optional(notes.as_deref());
    Ok(wire.finish())
}

/// See `compareVersions` in `pkg/src/upgrade.ts`.
#[wasm_bindgen(js_name = compareVersions)]
pub fn compare_versions(a: &str, b: &str) -> i32 {
    changelens::compare_versions(a, b) as i32
}

impl Wire {
    fn upgrade(&mut self, result: &Upgrade, offsets: &[Utf16Offsets<'_>]) {
        self.optional(result.from.as_deref());
        self.optional(result.to.as_deref());
        self.strings(&result.versions);
        self.list(&result.entries, |wire, change| {
            wire.entry(&change.entry, &offsets[change.source]);
            wire.number(change.source);
            wire.optional(change.package.as_deref());
            wire.optional(change.version.as_deref());
            wire.strings(&change.versions);
            wire.strings(&change.touches);
            wire.number(change.urgency as usize);
            wire.optional(change.already_in.as_deref());
            wire.optional(change.not_until.as_deref());
        });
        self.list(&result.subjects, |wire, subject| {
            wire.number(subject.subject_type as usize);
            wire.string(&subject.name);
            wire.flag(subject.used);
            wire.list(&subject.history, |wire, step| {
                wire.optional(step.version.as_deref());
                wire.number(1 + step.fate as usize);
            });
            wire.optional(subject.replacement.as_deref());
            wire.optional(subject.removal_version.as_deref());
        });
        self.list(&result.dependencies, Self::dependency);
        self.list(&result.intros, |wire, intro| {
            wire.optional(intro.version.as_deref());
            wire.string(&intro.text);
        });
        let nowhere = Utf16Offsets::new("");
        self.list(&result.diagnostics, |wire, warning| {
            wire.diagnostic(&warning.diagnostic, warning.source.map_or(&nowhere, |source| &offsets[source]));
            wire.number(warning.source.map_or(0, |source| 1 + source));
        });
    }
}
