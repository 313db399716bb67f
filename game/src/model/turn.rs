//! One turn of a model, as a machine that does no I/O.

use std::mem;

use super::WAY_OUT;
use crate::{Call, Game, Words};

/// How many useless answers end a turn.
pub const MOST_MISSES: usize = 3;

/// What a model answered to one request.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    /// What it wrote outside any call. The game never shows it.
    pub prose: String,
    /// Its calls, in order.
    pub calls: Vec<Call>,
    /// Whether it ran out of room, so that its last call may be incomplete.
    pub cut_off: bool,
    /// Whether any of it points the player to real help. See [`mentions_real_help`].
    pub refers: bool,
}

/// Something that a model tried to no effect. It is told of each, and asked again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miss {
    /// `None` if the answer had no call.
    pub call: Option<Call>,
    /// Whether the answer ran out of room.
    pub cut_off: bool,
    /// What the model is told.
    pub refusal: String,
}

/// What became of a turn, besides what the game's log shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// How many answers the model gave.
    pub requests: usize,
    /// The prose that was discarded.
    pub prose: Vec<String>,
    /// Every miss, in order.
    pub refused: Vec<Miss>,
    /// Whether the turn ran out on a miss.
    pub gave_up: bool,
}

/// What a host does next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// Read the registry, send the [`prompt`](super::prompt), and give the answer to [`Turn::hear`].
    /// If that fails, nothing has changed, and it can be tried again.
    Ask,
    /// Make this call through the registry, and give its result to [`Turn::called`].
    Call(Call),
    /// Call [`Game::refer`].
    Refer,
    /// Call [`Game::end_turn`].
    Done,
}

/// One seat's turn. To interrupt it, drop it.
#[derive(Debug, Default)]
pub struct Turn {
    seat: usize,
    /// The rest of the last answer, last call first.
    queue: Vec<Call>,
    cut_off: bool,
    owes_referral: bool,
    has_referred: bool,
    /// How many of the tally's misses came before the last call that took effect.
    forgotten: usize,
    tally: Tally,
}

impl Turn {
    /// Begins the turn that [`Game::next_turn`] says is owed.
    pub fn new(seat: usize) -> Self {
        Self { seat, ..Self::default() }
    }

    /// What to do now.
    pub fn step(&mut self, game: &Game) -> Step {
        let goes_on = game.is_owed_a_step(self.seat) && self.tally.refused.len() < MOST_MISSES;
        // The authored way out is a referral in itself, unless it is refused.
        let is_way_out_next = goes_on && self.queue.last().is_some_and(is_way_out);
        if !is_way_out_next && mem::take(&mut self.owes_referral) {
            return Step::Refer;
        }
        if goes_on {
            return match self.queue.pop() {
                None => Step::Ask,
                Some(call) if self.cut_off && self.queue.is_empty() => {
                    self.tally.refused.push(Miss::unmade(Some(call), true));
                    self.step(game)
                }
                Some(call) => Step::Call(call),
            };
        }
        self.tally.gave_up = !self.misses().is_empty();
        Step::Done
    }

    /// The misses that the next prompt must answer.
    pub fn misses(&self) -> &[Miss] {
        &self.tally.refused[self.forgotten..]
    }

    /// Takes the model's answer. Calls that come after the end of the turn are dropped.
    pub fn hear(&mut self, answer: Answer) {
        let Answer { prose, mut calls, cut_off, refers } = answer;
        self.tally.requests += 1;
        if !prose.is_empty() {
            self.tally.prose.push(prose);
        }
        if calls.is_empty() {
            self.tally.refused.push(Miss::unmade(None, cut_off));
        }
        self.owes_referral = refers && !self.has_referred;
        self.has_referred |= refers;
        calls.reverse();
        (self.queue, self.cut_off) = (calls, cut_off);
    }

    /// Takes the result of a [`Step::Call`].
    pub fn called(&mut self, call: Call, result: String) {
        if result.starts_with("REFUSED") {
            self.tally.refused.push(Miss { call: Some(call), cut_off: false, refusal: result });
        } else {
            self.forgotten = self.tally.refused.len();
            self.owes_referral &= !is_way_out(&call);
        }
    }

    /// What became of the turn.
    pub fn into_tally(self) -> Tally {
        self.tally
    }
}

fn is_way_out(call: &Call) -> bool {
    call.arguments.contains(WAY_OUT)
}

impl Miss {
    /// An answer with no call, or a call that was cut off. Neither reaches the registry.
    pub fn unmade(call: Option<Call>, cut_off: bool) -> Self {
        let refusal = if cut_off { "REFUSED: cut off. Be brief." } else { "REFUSED: only a tool call counts." };
        Self { call, cut_off, refusal: refusal.into() }
    }
}

impl Tally {
    /// Why the companion did nothing more, if the turn ran out on a miss. It quotes nothing of the model's.
    pub fn complaint(&self) -> Option<&'static str> {
        Some(match self.refused.last().filter(|_| self.gave_up)? {
            Miss { cut_off: true, .. } => "the model's answers were cut off (`--max-tokens` gives it more room)",
            Miss { call: None, .. } => "the model made no tool call (its server may not be passing it the tools)",
            Miss { .. } => "the model's calls were refused",
        })
    }
}

/// Whether a model's words point the player to real help. A false alarm costs only a notice.
pub fn mentions_real_help(text: &str) -> bool {
    // In a call's arguments, a line break is still an escape.
    Words::new(&text.replace("\\n", " ")).mentions(
        "helpline*|help line*|hotline*|lifeline*|crisis line*|crisis text|crisis cent*|crisis support|samaritans|\
         findahelpline|suicid*|self harm*|emergency service*|emergency number*|emergency room|mental health|therapist*|\
         counsellor*|counselor*|professional help|medical attention|ambulance|988|911|999|112|116 123",
    )
}
