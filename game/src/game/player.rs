//! The player's moves.

use toolgate::game::{self as declared, Cue};

use super::rules::spoken;
use super::{Game, Refusal};
use crate::model::Speech;
use crate::save::Move;
use crate::words::{excerpt, is_distress, list};
use crate::{Actor, Check, Entry, Words, remark};

const REFERRAL: &str = "This is the game speaking, not a character. If you mean that about yourself, please talk to \
    someone now: your local emergency number, or a free helpline from findahelpline.com. The game can wait.";

const PASSED_ON: &str = "This is the game speaking, not a character. The model tried to point you to real help. If you \
    need it, please talk to someone now: your local emergency number, or a free helpline from findahelpline.com.";

/// Something that the player can do now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action {
    /// What to give [`Game::act`], such as `examine_murals`.
    pub name: &'static str,
    /// Such as `Examine the murals`.
    pub label: String,
    /// What sort of thing it is.
    pub kind: ActionKind,
    /// What the player would roll against.
    pub odds: Option<Check>,
    /// Whether it could end the adventure.
    pub ends: bool,
}

/// The sorts of thing that the player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionKind {
    /// Look at a prop.
    Examine,
    /// Try a challenge.
    Attempt,
    /// Take an exit.
    Move,
}

/// How the player's words were taken. Saves record it, so that better hearing never alters an old game.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Hearing {
    /// A remark to one seat, or to all.
    Remark { cue: Cue, to: Option<usize> },
    /// Something that no character should answer.
    Distress,
}

impl Game {
    /// What the player can do here. A challenge that a companion can attempt is left to them.
    pub fn actions(&self) -> Vec<Action> {
        let describe = |action: declared::Action| {
            let (label, kind, odds) = match action {
                declared::Action::Examine(prop) => (format!("Examine {}", prop.name), ActionKind::Examine, None),
                declared::Action::Attempt(challenge) => {
                    (challenge.name.into(), ActionKind::Attempt, Some(self.check(Actor::Player, challenge)))
                }
                declared::Action::Move(exit) => (format!("Take {}", exit.name), ActionKind::Move, None),
                declared::Action::Speak { .. } | declared::Action::Wait => return None,
            };
            Some(Action { name: action.tool(), label, kind, odds, ends: self.could_end(action.tool()) })
        };
        self.open_to_player().into_iter().filter_map(describe).collect()
    }

    /// The player does one of [`Game::actions`].
    pub fn act(&mut self, name: &str) -> Result<(), Refusal> {
        self.check_in_play()?;
        let Some(action) = self.open_to_player().into_iter().find(|action| action.tool() == name) else {
            return Err(if self.ending.is_some() { Refusal::Ended } else { Refusal::NotHere(excerpt(name)) });
        };
        self.perform(Actor::Player, &action);
        self.hand_over();
        Ok(())
    }

    /// The player speaks. In a party of two companions, using one's name speaks to that one alone.
    pub fn say(&mut self, text: &str) -> Result<(), Refusal> {
        let text = spoken(text)?;
        let words = Words::new(&text);
        let addressed: Vec<_> =
            (0..self.seats.len()).filter(|&at| remark::mentions(&words, &self.sheet(at).name)).collect();
        let names = Words::new(&list(self.seats.iter().map(|seat| &*seat.sheet.name)));
        let to = if let [only] = addressed[..] { Some(only) } else { None };
        let cue = remark::classify(&text, &names);
        self.say_as(&text, if is_distress(&text) { Hearing::Distress } else { Hearing::Remark { cue, to } })
    }

    pub(crate) fn say_as(&mut self, text: &str, hearing: Hearing) -> Result<(), Refusal> {
        let text = spoken(text)?;
        match (self.check_in_play(), hearing) {
            // Someone who has stepped out is the likeliest to mean it.
            (Err(Refusal::SteppedOut), Hearing::Distress) if !crate::save::is_full(&self.save) => {}
            (in_play, _) => in_play?,
        }
        self.write(&Move::Say { hearing, text: &text });
        self.record(Entry::Said { text });
        match hearing {
            Hearing::Remark { cue, to } => {
                self.react(to, cue);
                self.hand_over();
            }
            Hearing::Distress => {
                self.record(Entry::Notice(REFERRAL));
                self.interrupt();
            }
        }
        Ok(())
    }

    /// The player leaves this turn to the companions.
    pub fn pass(&mut self) -> Result<(), Refusal> {
        self.check_in_play()?;
        if self.ending.is_some() {
            return Err(Refusal::Ended);
        }
        self.write(&Move::Pass);
        self.record(Entry::Passed);
        self.hand_over();
        Ok(())
    }

    /// Stops play at once, as a safety card does. Until [`Game::step_in`], a companion can only wait.
    pub fn step_out(&mut self) -> Result<(), Refusal> {
        if self.stepped_out {
            return Err(Refusal::SteppedOut);
        }
        self.stepped_out = true;
        self.write(&Move::StepOut);
        self.record(Entry::SteppedOut);
        self.interrupt();
        Ok(())
    }

    /// Resumes play, with the player to move.
    pub fn step_in(&mut self) -> Result<(), Refusal> {
        if !self.stepped_out {
            return Err(Refusal::NotSteppedOut);
        }
        if crate::save::is_full(&self.save) {
            return Err(Refusal::Full);
        }
        self.stepped_out = false;
        self.write(&Move::StepIn);
        self.record(Entry::SteppedIn);
        self.interrupt();
        Ok(())
    }

    /// The player chooses what an agent may say from now on.
    pub fn set_speech(&mut self, speech: Speech) {
        if self.speech != speech {
            self.speech = speech;
            self.write(&Move::Speech(speech));
            self.record(Entry::Notice(speech.notice()));
            self.settle();
        }
    }

    /// Points the player to real help in the game's own words, because a model tried to.
    pub fn refer(&mut self) {
        self.write(&Move::Refer);
        self.record(Entry::Notice(PASSED_ON));
    }

    fn open_to_player(&self) -> Vec<declared::Action> {
        let scope = self.seats[0].scope.as_ref().filter(|_| self.ending.is_none());
        let mut open = scope.map(|scope| scope.open_to_player()).unwrap_or_default();
        open.retain(|action| !matches!(action, declared::Action::Attempt(_)) || !self.a_companion_has(action.tool()));
        open
    }

    fn hand_over(&mut self) {
        self.turn += 1;
        self.settle();
        self.interrupt();
        self.open_turns();
    }

    /// Ends every companion's turn, and wakes any agent that is waiting.
    fn interrupt(&mut self) {
        for seat in &mut self.seats {
            (seat.steps_left, seat.unheard_move) = (0, true);
        }
    }
}
