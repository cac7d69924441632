//! `cargo +nightly fuzz run parse fuzz/corpus/parse tests/specs`

#![no_main]

#[path = "../../tests/invariants/mod.rs"]
mod invariants;

libfuzzer_sys::fuzz_target!(|text: &str| {
    invariants::check(text);
    invariants::check_line_ends(text);
    // A refusal is a fine answer here; a panic is not.
    let sources = [(text, &changelens::Options::new())];
    drop(changelens::upgrade(&sources, &changelens::UpgradeOptions::new().from("1.0").uses(text)));
    drop(changelens::release_notes(text, Some("1.0.0")));
});
