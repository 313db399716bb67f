//! What a seat's holder is told. Agents read it as text, and the built-in companion as data.

use std::fmt;

use crate::Roll;
use crate::words::list;

/// Who did something, as one seat sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Who {
    /// The player.
    Player,
    /// This seat's own companion.
    You,
    /// The other companion, by name.
    Partner(String),
}

/// One terse line for one seat. `Display` shows every field, so no holder knows more than another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "`Display` shows each field in its place")]
pub enum News {
    /// Play begins.
    Began { you: String, partner: Option<String>, goal: &'static str },
    /// The player lets a turn go by.
    Passed,
    /// Someone speaks. The player's words have no act.
    Spoke { who: Who, act: Option<&'static str>, text: String, out_of_fiction: bool },
    /// Someone examines a prop or attempts a challenge.
    Did { who: Who, tool: &'static str, roll: Option<Roll>, terse: &'static str },
    /// The party is in a room, led there by someone unless play has just begun.
    Arrived { by: Option<(Who, &'static str)>, room: &'static str, name: &'static str },
    /// A flag has its consequence.
    Consequence { flag: &'static str, terse: &'static str },
    /// The seat's tools change.
    Tools { came: Vec<&'static str>, went: Vec<&'static str> },
    /// These new tools could end the adventure.
    Final(Vec<&'static str>),
    /// What the player can do here and no companion can.
    LeftToPlayer(Vec<&'static str>),
    /// The adventure ends.
    Ended { title: &'static str },
    /// The player steps out of the fiction.
    SteppedOut,
    /// The player steps back in.
    SteppedIn,
}

/// All that one seat has been told, oldest first.
pub type View<'a> = &'a [News];

impl Who {
    fn credit(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Player => f.write_str("Player: "),
            Self::You => Ok(()),
            Self::Partner(name) => write!(f, "{name}: "),
        }
    }
}

impl fmt::Display for News {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Began { you, partner, goal } => {
                write!(f, "You are {you}, with the player")?;
                if let Some(partner) = partner {
                    write!(f, " and {partner}")?;
                }
                write!(f, ". Goal: {goal}")
            }
            Self::Passed => f.write_str("The player waits for you."),
            Self::Spoke { who, act, text, out_of_fiction } => {
                who.credit(f)?;
                if *out_of_fiction {
                    f.write_str("(out of the fiction) ")?;
                }
                if let Some(act) = act {
                    write!(f, "{act} → ")?;
                }
                write!(f, "\"{text}\"")
            }
            Self::Did { who, tool, roll, terse } => {
                who.credit(f)?;
                write!(f, "{tool} → ")?;
                if let Some(roll) = roll {
                    write!(f, "{}. {} vs DC {}. ", roll.verdict(), roll.total(), roll.check.dc)?;
                }
                f.write_str(terse)
            }
            Self::Arrived { by, room, name } => {
                if let Some((who, tool)) = by {
                    who.credit(f)?;
                    write!(f, "{tool} → ")?;
                }
                write!(f, "Room: {name} ({room}).")
            }
            Self::Consequence { flag, terse } => write!(f, "{flag}: {terse}"),
            Self::Tools { came, went } => {
                let mut gap = "";
                for (label, names) in [("New tools", came), ("Gone", went)] {
                    if !names.is_empty() {
                        write!(f, "{gap}{label}: {}.", list(names.iter().copied()))?;
                        gap = " ";
                    }
                }
                Ok(())
            }
            Self::Final(tools) => write!(f, "Ends the adventure: {}.", list(tools.iter().copied())),
            Self::LeftToPlayer(tools) if tools.is_empty() => {
                f.write_str("Nothing is left that only the player can do.")
            }
            Self::LeftToPlayer(tools) => write!(f, "Only the player can: {}.", list(tools.iter().copied())),
            Self::Ended { title } => write!(f, "THE END: {title}."),
            Self::SteppedOut => f.write_str("The player has stepped out of the fiction. Stop until they return."),
            Self::SteppedIn => f.write_str("The player is back in the fiction."),
        }
    }
}
