//! Makes an author's own adventure a program, for the terminal and the browser.
//!
//! [`main!`] is all the code that it takes. [`acts`] and [`cast`] are there to be reused.

#[cfg(not(target_family = "wasm"))]
mod page;

use std::process::ExitCode;

pub use party_of_two_game::content::{acts, cast};
pub use party_of_two_game::{self as game, Adventure};

/// Writes the `main` of a program that offers these worlds. The first is the default.
///
/// It has every command of `party-of-two`. For `serve` and `site` it has cargo compile the same
/// program for the browser, where `main` opens the page. Files in the crate's `site/` folder are
/// laid over the page's own.
#[macro_export]
macro_rules! main {
    ($($world:ty),+ $(,)?) => {
        fn main() -> ::std::process::ExitCode {
            const ADVENTURES: &[$crate::Adventure] = &[$($crate::Adventure::of::<$world>()),+];
            $crate::run(ADVENTURES, ::std::env!("CARGO_MANIFEST_DIR"), ::std::env!("CARGO_BIN_NAME"))
        }
    };
}

#[doc(hidden)]
#[cfg(not(target_family = "wasm"))]
pub fn run(adventures: &'static [Adventure], folder: &str, binary: &str) -> ExitCode {
    party_of_two::run_with(adventures, Some(&page::Source { folder: folder.as_ref(), binary }))
}

#[doc(hidden)]
#[cfg(target_family = "wasm")]
pub fn run(adventures: &'static [Adventure], _folder: &str, _binary: &str) -> ExitCode {
    party_of_two_web::start(adventures);
    ExitCode::SUCCESS
}

#[cfg(doctest)]
#[doc = include_str!("../../docs/authoring.md")]
struct AuthoringPage;
