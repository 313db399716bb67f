//! The rules, content and companions of Party of Two. Nothing here does I/O.
//!
//! A [`Party`] and a seed make a [`Game`]. The player moves through [`Game::say`], [`Game::act`]
//! and [`Game::pass`]. Whoever holds a companion's seat reads [`Game::definitions`] and moves only
//! through [`Game::call`]. [`BuiltIn`] is one such holder.

mod adventure;
mod built_in;
pub mod content;
mod dice;
mod game;
mod layout;
mod log;
pub mod model;
mod news;
mod party;
mod remark;
mod save;
mod title;
mod transcript;
mod words;

pub use adventure::Adventure;
pub use built_in::{BuiltIn, Call, Listed};
pub use dice::{Check, Roll, modifier};
pub use game::{
    AbsentAct, Action, ActionKind, Game, LONGEST_LINE, MappedRoom, Refusal, Reply, STEPS_A_TURN, Seat, Status,
    WAIT_SECONDS,
};
pub use layout::Cell;
pub use log::{Actor, Caller, Entry};
pub use news::{News, View, Who};
pub use party::{Party, created_id};
pub use save::{LARGEST_SAVE, SaveError};
pub use title::Title;
pub use toolgate;
pub use transcript::{Passage, Style};
pub use words::{Words, plain};

/// The adventures that come with the game.
pub const ADVENTURES: &[Adventure] =
    &[Adventure::of::<content::DrownedToll>(), Adventure::of::<content::SeventhHerald>()];
