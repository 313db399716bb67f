//! What has happened, as data.

use toolgate::game::{Act, Challenge, Consequence, Disposition, Ending, Exit, Prop, Room};

use crate::Roll;

/// What made a companion's call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caller {
    /// The game's own [`BuiltIn`](crate::BuiltIn) companion.
    BuiltIn,
    /// A language model that the game drives.
    Model,
    /// An agent that calls when it likes.
    Outside,
}

impl Caller {
    /// How the log credits it.
    pub fn label(self) -> &'static str {
        match self {
            Self::BuiltIn => "built-in",
            Self::Model => "model",
            Self::Outside => "outside agent",
        }
    }
}

/// Who did something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    /// The player.
    Player,
    /// A companion.
    Companion {
        /// Their seat.
        seat: usize,
        /// What called the tool.
        caller: Caller,
    },
}

/// One event of the log. Text from players and agents has been through [`plain`](crate::plain).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// Play begins. The adventure has the title, the premise and the goal.
    Began,
    /// The player speaks.
    Said {
        /// The words.
        text: String,
    },
    /// The player lets a turn go by.
    Passed,
    /// A companion speaks.
    Spoke {
        /// Their seat.
        seat: usize,
        /// What called the act.
        caller: Caller,
        /// The kind of thing said.
        act: &'static Act,
        /// The words.
        text: String,
        /// Whether they are the agent's own notice, and not the character's.
        out_of_fiction: bool,
    },
    /// Someone examines a prop.
    Examined {
        /// Who.
        by: Actor,
        /// The prop, with what was found.
        prop: &'static Prop,
    },
    /// Someone attempts a challenge.
    Attempted {
        /// Who.
        by: Actor,
        /// The challenge, with both of its outcomes.
        challenge: &'static Challenge,
        /// The dice.
        roll: Roll,
    },
    /// Someone leads the party through an exit.
    Moved {
        /// Who.
        by: Actor,
        /// The way taken.
        exit: &'static Exit,
    },
    /// The party is in a room.
    Entered {
        /// The room.
        room: &'static Room,
        /// Whether it is new to them.
        first_visit: bool,
    },
    /// A flag, such as `noise`, has its consequence.
    Consequence(&'static Consequence),
    /// A companion's disposition changes.
    Shifted {
        /// Their seat.
        seat: usize,
        /// Which one.
        disposition: Disposition,
        /// Its old value.
        from: u8,
        /// Its new value.
        to: u8,
    },
    /// A seat's live tools change.
    Tools {
        /// The seat.
        seat: usize,
        /// The names gained.
        came: Vec<&'static str>,
        /// The names lost.
        went: Vec<&'static str>,
    },
    /// The adventure ends.
    Ended(&'static Ending),
    /// The player steps out of the fiction.
    SteppedOut,
    /// The player steps back in.
    SteppedIn,
    /// The game speaks for itself, outside the fiction.
    Notice(&'static str),
}
