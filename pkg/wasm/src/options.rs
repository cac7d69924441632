//! `ParseOptions`, as `pkg/src/options.ts` has checked and flattened them.

use changelens::{Error, Kind, Options};
use wasm_bindgen::JsValue;

/// Version, repository, release pattern, reference patterns with URLs, and section patterns with a kind's
/// index and a breaking mark. A tuple costs far less code to deserialise than a struct.
type Flattened =
    (Option<String>, Option<String>, Option<String>, Vec<(String, String)>, Vec<(String, Option<u8>, bool)>);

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
        return Ok(Options::new());
    }
    build(serde_wasm_bindgen::from_value(options)?).map_err(crate::refusal)
}

fn build((version, repository, release, refs, sections): Flattened) -> Result<Options, Error> {
    let mut options = Options::new();
    if let Some(version) = version {
        options = options.version(&version)?;
    }
    if let Some(repository) = repository {
        options = options.repository(&repository)?;
    }
    if let Some(pattern) = release {
        options = options.release_pattern(&pattern)?;
    }
    for (pattern, url) in refs {
        options = options.ref_pattern(&pattern, &url)?;
    }
    for (pattern, kind, breaking) in sections {
        let kind = kind.and_then(|index| KINDS.get(usize::from(index)).copied());
        options = options.section_pattern(&pattern, kind, breaking)?;
    }
    Ok(options)
}
