//! `ParseOptions`, as `pkg/src/options.ts` has checked and flattened them.
//!
//! They are read by hand, since serde's error messages bring in 9 KB of float formatting.

use changelens::{Error, Kind, Options};
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};

const KINDS: [Kind; 10] = [
    Kind::Feature,
    Kind::Fix,
    Kind::Change,
    Kind::Deprecation,
    Kind::Removal,
    Kind::Security,
    Kind::Performance,
    Kind::Docs,
    Kind::Dependency,
    Kind::Chore,
];

pub(crate) fn read(options: JsValue) -> Result<Options, JsValue> {
    if options.is_undefined() {
        Ok(Options::new())
    } else {
        build(options.unchecked_ref()).map_err(crate::refusal)
    }
}

fn build(flattened: &Array) -> Result<Options, Error> {
    let text = |array: &Array, index| array.get(index).as_string();
    let rules =
        |index| flattened.get(index).unchecked_into::<Array>().into_iter().map(Array::unchecked_from_js);
    let mut options = Options::new();
    if let Some(version) = text(flattened, 0) {
        options = options.version(&version)?;
    }
    if let Some(repository) = text(flattened, 1) {
        options = options.repository(&repository)?;
    }
    if let Some(pattern) = text(flattened, 2) {
        options = options.release_pattern(&pattern)?;
    }
    for rule in rules(3) {
        options =
            options.ref_pattern(&text(&rule, 0).unwrap_or_default(), &text(&rule, 1).unwrap_or_default())?;
    }
    for rule in rules(4) {
        let kind = rule.get(1).as_f64().and_then(|index| KINDS.get(index as usize).copied());
        options =
            options.section_pattern(&text(&rule, 0).unwrap_or_default(), kind, rule.get(2).is_truthy())?;
    }
    Ok(options)
}
