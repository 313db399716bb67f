//! The page of Party of Two, for any set of adventures.
//!
//! To play your own, depend on this crate with `default-features = false`, and call [`start`]:
//!
//! ```no_run
//! use party_of_two_game::ADVENTURES;
//! use wasm_bindgen::prelude::*;
//!
//! #[wasm_bindgen(start)]
//! fn open() {
//!     party_of_two_web::start(ADVENTURES);
//! }
//! # fn main() {}
//! ```
//!
//! Serve the result beside the files of `site/`. Pictures are looked up as
//! `art/portraits/<character>.svg` and `art/rooms/<adventure>/<room>.svg`, and one that is missing
//! has a stand-in.

mod commands;
mod dom;
#[cfg(feature = "entry")]
mod entry;
mod holder;
mod model;
mod page;
mod seat;
mod store;
mod table;
mod view;
mod voice;

use std::rc::Rc;

pub use holder::{BuiltInHolder, Holder, Turn, TurnFuture};
use party_of_two_game::{Adventure, Game};

/// Runs the page, with the model that its server offers in every seat, or else the built-in companion. Call it once.
pub fn start(adventures: &'static [Adventure]) {
    model::offer();
    start_with(adventures, model::seat);
}

/// Runs the page, asking `seating` who holds each seat of each game. Call it once.
pub fn start_with(adventures: &'static [Adventure], seating: impl Fn(&Game, usize) -> Rc<dyn Holder> + 'static) {
    let page = page::Page::open(adventures, Box::new(seating));
    commands::listen(page);
}
