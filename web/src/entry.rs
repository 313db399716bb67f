//! The module that a first visit loads. It holds only the first adventure, to keep that download small.

use party_of_two_game::{ADVENTURES, Adventure};
use wasm_bindgen::prelude::*;

use crate::dom::find;

/// It is smaller than the standard library's.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

const FIRST: &[Adventure] = &[ADVENTURES[0]];

/// The title screen then links to the module that has them all, and so does a save of one of the others.
#[wasm_bindgen(start)]
fn entry() {
    find("#other-adventures").show(const { ADVENTURES.len() > 1 });
    crate::start(FIRST);
}
