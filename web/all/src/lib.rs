//! The page with every adventure. `boot.js` loads this module when the address has `?all`.

#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn entry() {
    party_of_two_web::start(party_of_two_game::ADVENTURES);
}
