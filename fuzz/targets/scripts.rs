//! An evaluation script, in any encoding: it is refused, or gives turns of plain text.

#![no_main]

// The reader is private, and the rest of its crate would add an HTTP stack to this build.
#[path = "../../cli/src/input.rs"]
mod input;
#[path = "../../cli/src/eval/script.rs"]
mod script;

use std::io::Write;

use party_of_two_game::{ADVENTURES, Party, plain};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut file = tempfile::NamedTempFile::new().expect("a temporary file");
    file.write_all(bytes).expect("room for the script");
    let party = Party::of_cast(ADVENTURES[0], &ADVENTURES[0].cast[..1]).expect("a party of the cast");
    for script in script::choose(&[file.path().display().to_string()], &party).unwrap_or_default() {
        assert!(script.turns.iter().all(|turn| !turn.is_empty() && plain(turn) == *turn), "{script:?}");
    }
});
