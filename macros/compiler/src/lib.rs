//! The compiler behind toolgate's macros. Use it through the `toolgate` crate.
//!
//! ```text
//! declarations -> syntax -> gather -> check -> model -> verify (with the prover) -> expand
//! ```
//!
//! Errors collect within a phase and stop the next, and expansion cannot fail: a broken declaration
//! still yields its types, so one mistake gives one error.

pub mod check;
pub mod errors;
pub mod expand;
#[cfg(feature = "game")]
pub mod game;
pub mod gather;
pub mod model;
pub mod offline;
pub mod prove;
pub mod syntax;
pub mod verify;

mod entry;

pub use entry::{arguments, gathered, gathering, group, scope, tool};
pub use proc_macro2::TokenStream;
