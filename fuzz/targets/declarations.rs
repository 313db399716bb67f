//! A source file: no macro panics, and each emits Rust.

#![no_main]

libfuzzer_sys::fuzz_target!(|source: &str| {
    // proc-macro2 reads `k#word` as one name, which rustc's lexer refuses before any macro runs.
    if let (false, Ok(tokens)) = (source.contains("k#"), source.parse()) {
        ui_tests::Expander::default().file(tokens);
    }
});
