//! The WebAssembly binding. Results go out as a [`wire`] message, which
//! `pkg/src/wire.ts` turns into plain objects several times faster than serde could.

#[cfg(all(target_arch = "wasm32", not(target_feature = "atomics")))]
#[expect(unsafe_code, reason = "an allocator cannot do without")]
mod allocator;
mod options;
mod results;
mod upgrade;
mod utf16;
mod wire;

use js_sys::{Array, RangeError};
use wasm_bindgen::prelude::*;

use utf16::Utf16Offsets;
use wire::Wire;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

fn refusal(error: changelens::Error) -> JsValue {
    let message = format!("changelens: {error}");
    match error {
        changelens::Error::InvalidOption { .. } => js_sys::Error::new(&message).into(),
        _ => RangeError::new(&message).into(),
    }
}

/// The caller encodes with `TextEncoder`, so this never fails.
fn text_of(utf8: &[u8]) -> Result<&str, JsValue> {
    str::from_utf8(utf8).map_err(|_| js_sys::Error::new("changelens: the text is not UTF-8").into())
}

/// See `parse` in `pkg/src/api.ts`.
#[wasm_bindgen]
pub fn parse(utf8: &[u8], options: JsValue) -> Result<Array, JsValue> {
    let (text, options) = (text_of(utf8)?, options::read(options)?);
    let offsets = Utf16Offsets::new(text);
    let mut wire = Wire::sized_for(text.len());
    let rest =
        changelens::parse_each(text, &options, &mut |part| wire.part(&part, &offsets)).map_err(refusal)?;
    wire.end_parts();
    wire.list(&rest.skipped, |wire, skipped| {
        wire.number(skipped.content as usize);
        wire.span(skipped.span, &offsets);
    });
    wire.list(&rest.diagnostics, |wire, diagnostic| wire.diagnostic(diagnostic, &offsets));
    Ok(wire.finish())
}

/// See `classify` in `pkg/src/api.ts`.
#[wasm_bindgen]
pub fn classify(utf8: &[u8]) -> Result<Array, JsValue> {
    let (classification, content) = changelens::classify(text_of(utf8)?).map_err(refusal)?;
    let mut wire = Wire::sized_for(0);
    wire.classification(&classification);
    wire.number(content as usize);
    Ok(wire.finish())
}
