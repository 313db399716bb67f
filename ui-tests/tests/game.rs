//! The compile errors of the game macros. `TRYBUILD=overwrite` rewrites the expected text.

#[test]
fn each_mistake_gives_its_error() {
    trybuild::TestCases::new().compile_fail("tests/game/*.rs");
}
