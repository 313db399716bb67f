//! A companion's calls, and the rules of a turn. They are the same for every kind of holder.

use std::fmt::Write;
use std::ops::Range;

use toolgate::game::Action;

use super::rules::spoken;
use super::{Game, Refusal};
use crate::model::{Speech, WAY_OUT};
use crate::save::Move;
use crate::{Actor, Caller, Entry};

/// The most calls that a holder whom the game drives may make in one turn, refused ones included.
pub const STEPS_A_TURN: usize = 4;

/// How long an outside agent's `wait_for_moment` is held if the player does nothing.
pub const WAIT_SECONDS: u32 = 20;

/// The most lines of missed news in one reply.
const LONGEST_RECAP: usize = 24;

/// The answer to a call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    /// For the agent: the result, the tools that came and went, and any news that it missed.
    pub text: String,
    /// What became of the call.
    pub status: Status,
}

/// What became of a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It took effect.
    Done,
    /// It changed nothing.
    Refused,
    /// It was `wait_for_moment`. Hold an outside agent's call until [`Game::has_unheard_move`] or
    /// for [`WAIT_SECONDS`], and answer with [`Game::take_news`].
    Waiting,
}

impl Game {
    /// Calls one of a seat's tools. `arguments` is JSON.
    ///
    /// Speaking, moving or waiting ends the seat's turn. Turns only tell the game when to ask a
    /// holder that it drives: a call is never refused for coming out of turn.
    pub fn call(&mut self, seat: usize, caller: Caller, name: &str, arguments: &str) -> Reply {
        let missed = self.seats[seat].told..self.seats[seat].news.len();
        let status = self.try_call(seat, caller, name, arguments);
        let text = match &status {
            Ok(Status::Waiting) => format!("{name} → waiting."),
            Ok(_) => {
                let result = self.recap(seat, missed.end..self.seats[seat].news.len());
                if missed.is_empty() { result } else { format!("{result}\n\nEarlier:\n{}", self.recap(seat, missed)) }
            }
            Err(refusal) => format!("REFUSED: {refusal}."),
        };
        Reply { text, status: status.unwrap_or(Status::Refused) }
    }

    /// The seat that is owed a step, if any. Ask its holder for a call, or use [`Game::end_turn`].
    pub fn next_turn(&self) -> Option<usize> {
        self.seats.iter().position(|seat| seat.steps_left > 0)
    }

    /// Whether a seat's turn has a step left, even if the other seat's comes first.
    pub fn is_owed_a_step(&self, seat: usize) -> bool {
        self.seats[seat].steps_left > 0
    }

    /// Ends a seat's turn without a call.
    pub fn end_turn(&mut self, seat: usize) {
        self.seats[seat].steps_left = 0;
    }

    /// Whether the player has moved since this seat last got a result or took its news.
    pub fn has_unheard_move(&self, seat: usize) -> bool {
        self.seats[seat].unheard_move
    }

    /// What a seat has not been told yet, as text that is never empty.
    pub fn take_news(&mut self, seat: usize) -> String {
        let missed = self.seats[seat].told..self.seats[seat].news.len();
        self.mark_told(seat);
        if missed.is_empty() { "Nothing yet. Act, or wait again.".into() } else { self.recap(seat, missed) }
    }

    /// Makes a saved call again, whatever kind of speech was allowed when it was first made.
    pub(crate) fn replay_call(&mut self, seat: usize, caller: Caller, name: &str, json: &str) -> Result<(), Refusal> {
        // Silence is not saved, but this call shows that the seats before it had finished.
        (0..seat).for_each(|earlier| self.end_turn(earlier));
        self.try_call(seat, caller, name, json).map(drop)
    }

    fn try_call(&mut self, seat: usize, caller: Caller, name: &str, arguments: &str) -> Result<Status, Refusal> {
        if caller != Caller::Outside {
            self.seats[seat].steps_left = self.seats[seat].steps_left.saturating_sub(1);
        }
        // The built-in companion has only authored lines, and its own sense of which ones fit.
        let is_exempt = caller == Caller::BuiltIn && self.speech == Speech::Closed && !self.is_replaying;
        let open = is_exempt.then(|| self.scope(seat, Speech::Open)).flatten();
        let action = open.as_ref().or(self.seats[seat].scope.as_ref()).ok_or(Refusal::Ended)?.admit(name, arguments);
        let action = action.map_err(Refusal::Denied)?;
        if action == Action::Wait {
            self.end_turn(seat);
            return Ok(Status::Waiting);
        }
        self.check_in_play()?;
        if let Action::Speak { act, ref text, out_of_fiction } = action {
            let (text, out_of_fiction) = (spoken(text)?, out_of_fiction || text == WAY_OUT);
            self.write(&Move::Speak { seat, caller, act: act.id, text: &text, out_of_fiction });
            self.record(Entry::Spoke { seat, caller, act, text, out_of_fiction });
            let voice = self.adventure.character(&self.sheet(seat).id).and_then(|character| character.voice(act.id));
            if let Some(voice) = voice.filter(|_| !out_of_fiction && self.partner_of(seat).is_some()) {
                self.shift(seat ^ 1, voice.partner);
            }
        } else if self.ending.is_some() {
            return Err(Refusal::Ended);
        } else {
            self.perform(Actor::Companion { seat, caller }, &action);
        }
        if matches!(action, Action::Speak { .. } | Action::Move(_)) {
            // An outside agent keeps its own time, so its partner answers it rather than the player.
            if caller == Caller::Outside {
                self.open_turns();
            }
            self.end_turn(seat);
        }
        self.settle();
        self.mark_told(seat);
        Ok(Status::Done)
    }

    fn mark_told(&mut self, seat: usize) {
        let seat = &mut self.seats[seat];
        (seat.told, seat.unheard_move) = (seat.news.len(), false);
    }

    fn recap(&self, seat: usize, lines: Range<usize>) -> String {
        let start = lines.start.max(lines.end.saturating_sub(LONGEST_RECAP));
        let mut text = String::new();
        if start > lines.start {
            let _ = writeln!(text, "({} older lines left out)", start - lines.start);
        }
        for news in &self.seats[seat].news[start..lines.end] {
            let _ = writeln!(text, "{news}");
        }
        text.pop();
        text
    }
}
