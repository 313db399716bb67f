//! A game in progress, and what can be read from it.

mod calls;
mod player;
mod rules;
mod telling;

use toolgate::Definition;
use toolgate::game::{self as declared, Act, Companion, Ending, Flags, Mood, Room, Sheet, Situation};

pub use calls::{Reply, STEPS_A_TURN, Status, WAIT_SECONDS};
pub(crate) use player::Hearing;
pub use player::{Action, ActionKind};
pub use rules::{LONGEST_LINE, Refusal};

use crate::adventure::SeatScope;
use crate::dice::Dice;
use crate::model::{self, Speech};
use crate::{Adventure, Entry, News, Party, View, save};

/// One game. The same party, seed and moves always give the same game.
///
/// Seats are numbered from 0, and a method that is given a seat which does not exist panics.
pub struct Game {
    adventure: Adventure,
    seed: u64,
    dice: Dice,
    seats: Vec<Seat>,
    room: &'static Room,
    visited: Vec<&'static Room>,
    flags: Flags,
    ending: Option<&'static Ending>,
    stepped_out: bool,
    speech: Speech,
    /// While a save's moves are being made again, no speech is narrowed.
    is_replaying: bool,
    /// What the seats were last told that only the player can do.
    left_to_player: Vec<&'static str>,
    turn: usize,
    log: Vec<Entry>,
    save: String,
}

/// One companion in play.
pub struct Seat {
    sheet: Sheet,
    mood: Mood,
    /// `None` if the state has left the proof, which leaves no tools.
    scope: Option<Box<dyn SeatScope>>,
    tools: Vec<&'static str>,
    news: Vec<News>,
    /// How much of `news` the seat's holder has been given.
    told: usize,
    unheard_move: bool,
    steps_left: usize,
}

/// An act that a companion does not have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AbsentAct {
    /// The act.
    pub act: &'static Act,
    /// Such as `needs warmth above 60, has 15`.
    pub reason: String,
    /// Whether their sheet lists it, so that a change of mood could bring it.
    pub listed: bool,
}

/// A room that the party has been in, or has seen a way to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MappedRoom {
    /// The room, with its exits.
    pub room: &'static Room,
    /// Whether they have been in it.
    pub visited: bool,
    /// Whether they are in it now.
    pub here: bool,
}

impl Seat {
    /// Who they are.
    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// Their dispositions now.
    pub fn mood(&self) -> Mood {
        self.mood
    }

    /// The names of their live tools.
    pub fn tools(&self) -> &[&'static str] {
        &self.tools
    }

    fn companion(&self) -> Companion<'_> {
        Companion { sheet: &self.sheet, mood: self.mood }
    }
}

impl Game {
    /// Begins a game. The companions have the first turn.
    pub fn new(party: Party, seed: u64) -> Self {
        let save = save::header(&party, seed);
        let Party { adventure, sheets } = party;
        let seat = |sheet: Sheet| Seat {
            mood: sheet.mood,
            sheet,
            scope: None,
            tools: Vec::new(),
            news: Vec::new(),
            told: 0,
            unheard_move: false,
            steps_left: STEPS_A_TURN,
        };
        let mut game = Self {
            adventure,
            seed,
            dice: Dice::new(seed),
            seats: sheets.into_iter().map(seat).collect(),
            room: adventure.start(),
            visited: Vec::new(),
            flags: Flags::new(),
            ending: None,
            stepped_out: false,
            speech: Speech::Open,
            is_replaying: false,
            left_to_player: Vec::new(),
            turn: 0,
            log: Vec::new(),
            save,
        };
        game.record(Entry::Began);
        game.enter(adventure.start());
        game.settle();
        game
    }

    /// What is being played.
    pub fn adventure(&self) -> Adventure {
        self.adventure
    }

    /// What fixes the dice.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The companions.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// Who holds a seat. [`Seat::mood`] has their dispositions as they are now.
    pub fn sheet(&self, seat: usize) -> &Sheet {
        &self.seats[seat].sheet
    }

    /// Where the party is.
    pub fn room(&self) -> &'static Room {
        self.room
    }

    /// The flags that are set.
    pub fn flags(&self) -> &Flags {
        &self.flags
    }

    /// How it ended, if it has. Only talk is left after that.
    pub fn ending(&self) -> Option<&'static Ending> {
        self.ending
    }

    /// Whether the player has stepped out of the fiction.
    pub fn is_stepped_out(&self) -> bool {
        self.stepped_out
    }

    /// How many moves the player has made.
    pub fn turn(&self) -> usize {
        self.turn
    }

    /// Everything that has happened. It only ever grows at the end.
    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    /// The text that [`Game::load`] opens. It only ever grows at the end, by whole lines.
    pub fn save(&self) -> &str {
        &self.save
    }

    /// Everything that a seat has been told.
    pub fn view(&self, seat: usize) -> View<'_> {
        &self.seats[seat].news
    }

    /// A seat's live tools, as a registry should hold them.
    pub fn definitions(&self, seat: usize) -> Vec<Definition> {
        let Seat { scope, tools, .. } = &self.seats[seat];
        let mut definitions = scope.as_ref().map(|scope| scope.definitions()).unwrap_or_default();
        definitions.retain(|definition| tools.contains(&definition.name()));
        definitions
    }

    /// The acts that a seat lacks, and why.
    pub fn absent_acts(&self, seat: usize) -> Vec<AbsentAct> {
        let Seat { sheet, mood, tools, .. } = &self.seats[seat];
        let explain = |&act: &&'static Act| {
            let listed = sheet.acts.iter().any(|id| id == act.id);
            let reason = match act.opens.filter(|_| !act.is_open(*mood)) {
                Some(opens) => {
                    format!(
                        "needs {} above {}, has {}",
                        opens.disposition.id(),
                        opens.above,
                        mood.get(opens.disposition)
                    )
                }
                None if listed => "not at this moment".into(),
                None => "not on the sheet".into(),
            };
            AbsentAct { act, reason, listed }
        };
        self.adventure.acts.iter().filter(|act| !tools.contains(&act.id)).map(explain).collect()
    }

    /// The rooms visited, in order, and then those that their exits lead to.
    pub fn map(&self) -> Vec<MappedRoom> {
        let mapped = |room: &'static Room, visited| MappedRoom { room, visited, here: room.id == self.room.id };
        let mut map: Vec<_> = self.visited.iter().map(|room| mapped(room, true)).collect();
        for room in self.visited.iter().flat_map(|room| room.exits).filter_map(|exit| self.adventure.room(exit.to)) {
            if map.iter().all(|known| known.room.id != room.id) {
                map.push(mapped(room, false));
            }
        }
        map
    }

    /// What an agent may say.
    pub fn speech(&self) -> Speech {
        self.speech
    }

    pub(crate) fn replaying<E>(mut self, replay: impl FnOnce(&mut Self) -> Result<(), E>) -> Result<Self, E> {
        self.is_replaying = true;
        self.settle();
        replay(&mut self)?;
        self.is_replaying = false;
        self.settle();
        Ok(self)
    }

    fn partner_of(&self, seat: usize) -> Option<&Seat> {
        self.seats.get(seat ^ 1)
    }

    /// `None` if the state has left the proof.
    fn scope(&self, seat: usize, speech: Speech) -> Option<Box<dyn SeatScope>> {
        let open = (speech == Speech::Closed).then(|| self.scope(seat, Speech::Open));
        let lines =
            open.map(|open| model::fitting_lines(self, seat, &open.map(|open| open.names()).unwrap_or_default()));
        let speech = match &lines {
            Some(lines) => declared::Speech::Closed(lines),
            None if speech == Speech::Bare => declared::Speech::Open,
            None => declared::Speech::OpenWithWayOut,
        };
        let (companion, partner) = (self.seats[seat].companion(), self.partner_of(seat).map(Seat::companion));
        self.adventure.seat(&Situation { companion, partner, room: self.room.id, flags: &self.flags, speech }).ok()
    }
}
