//! What each action does, whoever takes it.

use std::error::Error;
use std::fmt;

use toolgate::Denied;
use toolgate::game::{Action, Challenge, Cue, Disposition, Outcome, Room, Shift};

use super::{Game, STEPS_A_TURN};
use crate::save::{self, Move};
use crate::words::plain;
use crate::{Actor, Check, Entry, modifier};

/// The most characters that anyone may say at once.
pub const LONGEST_LINE: usize = 1000;

/// What the player's want of training adds to a DC.
const UNSKILLED: i32 = 2;

/// Why a move was not made. A refused move changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The seat's scope did not admit the call.
    Denied(Denied),
    /// The player cannot do that here. It holds the start of the name that was given.
    NotHere(String),
    /// There were no words.
    Blank,
    /// There were more than [`LONGEST_LINE`] characters.
    TooLong,
    /// The player has stepped out of the fiction.
    SteppedOut,
    /// The player has not stepped out.
    NotSteppedOut,
    /// The adventure is over.
    Ended,
    /// One more move would make a save that is too large to open.
    Full,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Denied(denied) => denied.fmt(f),
            Self::NotHere(name) => write!(f, "`{name}` is not something that the player can do here"),
            Self::Blank => f.write_str("there are no words to say"),
            Self::TooLong => write!(f, "a line may have at most {LONGEST_LINE} characters"),
            Self::SteppedOut => f.write_str("play is stopped while the player is out of the fiction"),
            Self::NotSteppedOut => f.write_str("play is not stopped"),
            Self::Ended => f.write_str("the adventure is over"),
            Self::Full => f.write_str("this game is as long as a save can hold"),
        }
    }
}

impl Error for Refusal {}

pub(super) fn spoken(text: &str) -> Result<String, Refusal> {
    if text.chars().nth(LONGEST_LINE).is_some() {
        return Err(Refusal::TooLong);
    }
    Some(plain(text)).filter(|text| !text.is_empty()).ok_or(Refusal::Blank)
}

impl Game {
    pub(super) fn check_in_play(&self) -> Result<(), Refusal> {
        if self.stepped_out {
            Err(Refusal::SteppedOut)
        } else if save::is_full(&self.save) {
            Err(Refusal::Full)
        } else {
            Ok(())
        }
    }

    pub(super) fn check(&self, by: Actor, challenge: &Challenge) -> Check {
        let dc = i32::from(challenge.dc);
        match by {
            Actor::Player => Check { modifier: 0, dc: dc + UNSKILLED },
            Actor::Companion { seat, .. } => {
                Check { modifier: modifier(self.sheet(seat).attributes.get(challenge.attribute)), dc }
            }
        }
    }

    /// Carries out an action that has been allowed, and writes it to the save.
    pub(super) fn perform(&mut self, by: Actor, action: &Action) {
        let mut die = None;
        match *action {
            Action::Examine(prop) => {
                self.record(Entry::Examined { by, prop });
                self.bring_about(&prop.outcome);
            }
            Action::Attempt(challenge) => {
                let check = self.check(by, challenge);
                let roll = self.dice.roll(check);
                die = Some(roll.die);
                self.record(Entry::Attempted { by, challenge, roll });
                match (by, roll.passed()) {
                    (Actor::Player, true) => self.react(None, Cue::PlayerSuccess),
                    (Actor::Player, false) => self.react(None, Cue::PlayerFailure),
                    (Actor::Companion { seat, .. }, true) => self.react(Some(seat), Cue::Success),
                    (Actor::Companion { seat, .. }, false) => self.react(Some(seat), Cue::Failure),
                }
                self.bring_about(if roll.passed() { &challenge.success } else { &challenge.failure });
            }
            Action::Move(exit) => {
                self.record(Entry::Moved { by, exit });
                self.enter(self.adventure.room(exit.to).unwrap_or(self.room));
            }
            Action::Speak { .. } | Action::Wait => return,
        }
        self.write(&Move::Act { by, tool: action.tool(), die });
    }

    pub(super) fn write(&mut self, made: &Move<'_>) {
        made.append_to(&mut self.save);
    }

    pub(super) fn enter(&mut self, room: &'static Room) {
        let first_visit = self.visited.iter().all(|visited| visited.id != room.id);
        if first_visit {
            self.visited.push(room);
        }
        self.room = room;
        self.left_to_player.clear();
        self.record(Entry::Entered { room, first_visit });
    }

    fn bring_about(&mut self, outcome: &'static Outcome) {
        self.shift_all(outcome.shift);
        for &flag in outcome.sets {
            if self.flags.insert(flag)
                && let Some(consequence) = self.adventure.consequence(flag)
            {
                self.record(Entry::Consequence(consequence));
                self.shift_all(consequence.shift);
                self.react(None, Cue::Noise);
                // Even a companion whose turn is over may answer this.
                self.open_turns();
            }
        }
        if let Some(ending) = &outcome.ending {
            self.ending = Some(ending);
            self.record(Entry::Ended(ending));
            self.open_turns();
        }
    }

    pub(super) fn open_turns(&mut self) {
        for seat in &mut self.seats {
            seat.steps_left = STEPS_A_TURN;
        }
    }

    /// Moves the mood of one companion, or of all, as their sheets say that `cue` does.
    pub(super) fn react(&mut self, only: Option<usize>, cue: Cue) {
        for seat in (0..self.seats.len()).filter(|&seat| only.is_none_or(|only| only == seat)) {
            let reactions = self.adventure.character(&self.sheet(seat).id).map(|character| character.reactions);
            for &(_, shift) in reactions.unwrap_or_default().iter().filter(|(kind, _)| *kind == cue) {
                self.shift(seat, shift);
            }
        }
    }

    fn shift_all(&mut self, shift: Shift) {
        (0..self.seats.len()).for_each(|seat| self.shift(seat, shift));
    }

    pub(super) fn shift(&mut self, seat: usize, shift: Shift) {
        let before = self.seats[seat].mood;
        let after = self.adventure.shifted(self.sheet(seat), before, shift);
        self.seats[seat].mood = after;
        for disposition in [Disposition::Warmth, Disposition::Nerve] {
            let (from, to) = (before.get(disposition), after.get(disposition));
            if from != to {
                self.record(Entry::Shifted { seat, disposition, from, to });
            }
        }
    }
}
