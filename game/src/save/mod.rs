//! Saves: a header, then one line for each move. `docs/saves.md` describes the format.

mod header;
mod line;
mod moves;

use std::error::Error;
use std::fmt;

pub(crate) use header::header;
pub(crate) use moves::Move;

use crate::{Adventure, Game};

/// The most bytes that [`Game::load`] reads.
pub const LARGEST_SAVE: usize = 8 << 20;

const VERSION: u64 = 1;

/// Play stops at half the limit, so that a save still opens after an editor has changed its line ends.
pub(crate) fn is_full(save: &str) -> bool {
    save.len() >= LARGEST_SAVE / 2
}

/// Why a save did not open.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SaveError {
    /// It has more than [`LARGEST_SAVE`] bytes.
    TooLarge,
    /// It does not begin as a save does.
    NotASave,
    /// A later release wrote it.
    Newer {
        /// Its format version.
        version: u64,
    },
    /// It is of an adventure that is not on offer.
    UnknownAdventure(String),
    /// A line cannot be read or replayed.
    Damaged {
        /// The line's number, from 1.
        line: usize,
        /// What is wrong with it.
        problem: String,
    },
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => write!(f, "This is too large to be a save: the limit is {} MiB.", LARGEST_SAVE >> 20),
            Self::NotASave => write!(f, "This is not a save: a save begins `party-of-two save {VERSION}`."),
            Self::Newer { version } => write!(
                f,
                "This save is from a newer release: it has format {version}, and this one reads up to {VERSION}. \
                 Update the game to open it."
            ),
            Self::UnknownAdventure(id) => write!(f, "This save is of the adventure `{id}`, which is not in this game."),
            Self::Damaged { line, problem } => write!(f, "This save is damaged at line {line}: {problem}."),
        }
    }
}

impl Error for SaveError {}

impl Game {
    /// Opens a save by making its moves again, each under the rules of play.
    ///
    /// The game's own [`save`](Game::save) is the same text in its tidy form.
    pub fn load(text: &str, adventures: &[Adventure]) -> Result<Self, SaveError> {
        if text.len() > LARGEST_SAVE {
            return Err(SaveError::TooLarge);
        }
        let mut lines = line::lines(text);
        let (party, seed) = header::read(&mut lines, adventures)?;
        Self::new(party, seed).replaying(|game| lines.try_for_each(|line| moves::replay(game, &line)))
    }

    /// Opens `text` by making only its new moves, if it is this game's own save with good lines added.
    pub fn continued(self, text: &str) -> Option<Self> {
        let mut lines = line::lines(text.strip_prefix(self.save()).filter(|_| text.len() <= LARGEST_SAVE)?);
        self.replaying(|game| lines.try_for_each(|line| moves::replay(game, &line))).ok()
    }
}
