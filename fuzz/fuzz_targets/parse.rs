//! `cargo +nightly fuzz run parse fuzz/corpus/parse tests/specs`

#![no_main]

#[path = "../../tests/invariants/mod.rs"]
mod invariants;

libfuzzer_sys::fuzz_target!(|text: &str| {
    invariants::check(text);
    invariants::check_line_ends(text);
});
