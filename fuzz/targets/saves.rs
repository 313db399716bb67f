//! A save: it is refused in plain text, or opens as a game that saves whole and plays on.

#![no_main]

use party_of_two_game::{ADVENTURES, BuiltIn, Game};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let shown = match Game::load(text, ADVENTURES) {
        Ok(mut game) => {
            if game.pass().is_ok() {
                BuiltIn::play_turns(&mut BuiltIn::for_each_seat(&game), &mut game);
            }
            assert_eq!(Game::load(game.save(), ADVENTURES).expect("its own save opens").log(), game.log());
            game.transcript()
        }
        Err(error) => error.to_string(),
    };
    assert!(!shown.contains(|c: char| c.is_control() && c != '\n'), "{shown:?}");
});
