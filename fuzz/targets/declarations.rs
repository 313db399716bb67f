//! A source file: no macro panics, and each emits Rust.

#![no_main]

libfuzzer_sys::fuzz_target!(|source: &str| {
    if let Ok(tokens) = source.parse() {
        ui_tests::Expander::default().file(tokens);
    }
});
