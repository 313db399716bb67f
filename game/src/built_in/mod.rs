//! The built-in companion: rules of thumb and authored lines, with no model behind them.
//!
//! It is given what any agent is given, a list of tools and the seat's [`News`](crate::News), and it
//! answers with a call. All that it remembers comes from the news, so it picks up a loaded game, or
//! a seat that someone else has held, exactly where that left off.

mod memory;
mod plan;
mod request;
mod script;
mod talk;

use memory::Memory;
use script::Script;
use toolgate::Definition;
use toolgate::serde_json::{Value, json};

use crate::dice::Dice;
use crate::{Adventure, Caller, Game, View};

/// A tool as a registry lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    /// Its name.
    pub name: String,
    /// Its description.
    pub description: String,
    /// The JSON schema of its arguments.
    pub schema: Value,
}

impl From<&Definition> for Listed {
    fn from(definition: &Definition) -> Self {
        Self {
            name: definition.name().into(),
            description: definition.description.to_string(),
            schema: Value::Object((*definition.schema).clone()),
        }
    }
}

/// A call for the host to make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    /// The tool's name.
    pub name: String,
    /// Its arguments, as JSON.
    pub arguments: String,
}

/// A player for one seat.
#[derive(Debug)]
pub struct BuiltIn {
    seat: usize,
    seed: u64,
    /// How often it refuses a request, in percent.
    stubbornness: usize,
    /// Whether the adventure has several endings, so that which it comes to is the player's choice.
    branches: bool,
    script: Script,
    memory: Memory,
}

/// All that one step is decided from.
struct Step<'a> {
    memory: &'a Memory,
    script: &'a Script,
    tools: &'a [Listed],
    seat: usize,
    stubbornness: usize,
    branches: bool,
    seed: u64,
}

impl BuiltIn {
    /// Takes a seat, learning its character's lines, whether the ending is a choice, and nothing else of the game.
    pub fn new(game: &Game, seat: usize) -> Self {
        let sheet = game.sheet(seat);
        Self {
            seat,
            seed: game.seed() ^ (seat as u64 + 1) << 56,
            stubbornness: 8 + usize::from(100 - sheet.mood.warmth.min(100)) / 4,
            branches: has_several_endings(game.adventure()),
            script: Script::of(game.adventure(), sheet),
            memory: Memory::default(),
        }
    }

    /// The next call of this turn, or `None` to end it.
    ///
    /// `view` is the seat's [`Game::view`], and `tools` is what its registry lists now.
    pub fn step(&mut self, view: View<'_>, tools: &[Listed]) -> Option<Call> {
        self.memory.catch_up(view, &mut self.script);
        let Self { ref memory, ref script, seat, stubbornness, branches, seed } = *self;
        let step = Step { memory, script, tools, seat, stubbornness, branches, seed };
        let stance = step.stance();
        if let Some(tool) = step.deed(&stance) {
            return Some(Call { name: tool.into(), arguments: "{}".into() });
        }
        let line = step.line(&stance)?;
        Some(Call { name: line.act.into(), arguments: json!({ "text": line.text }).to_string() })
    }

    /// Makes one step directly, for a host with no registry between the companion and the game.
    pub fn play_step(&mut self, game: &mut Game) {
        let tools: Vec<_> = game.definitions(self.seat).iter().map(Listed::from).collect();
        match self.step(game.view(self.seat), &tools) {
            Some(Call { name, arguments }) => drop(game.call(self.seat, Caller::BuiltIn, &name, &arguments)),
            None => game.end_turn(self.seat),
        }
    }

    /// One for each seat, in order.
    pub fn for_each_seat(game: &Game) -> Vec<Self> {
        (0..game.seats().len()).map(|seat| Self::new(game, seat)).collect()
    }

    /// Plays every turn that is owed, with a built-in companion in each seat.
    pub fn play_turns(seats: &mut [Self], game: &mut Game) {
        while let Some(seat) = game.next_turn() {
            seats[seat].play_step(game);
        }
    }
}

fn has_several_endings(adventure: Adventure) -> bool {
    let outcomes = adventure.rooms.iter().flat_map(|room| {
        let attempts = room.challenges.iter().flat_map(|challenge| [&challenge.success, &challenge.failure]);
        room.props.iter().map(|prop| &prop.outcome).chain(attempts)
    });
    outcomes.filter(|outcome| outcome.ending.is_some()).count() > 1
}

/// The things that it leaves to chance. Each has its own draw, which holds for a whole turn.
#[derive(Clone, Copy)]
enum Whim {
    Refuse,
    JoinIn,
    Comment,
    Banter,
    Line,
}

impl Step<'_> {
    /// The game's own dice are not touched, so talk never changes a roll.
    fn draw(&self, whim: Whim, sides: usize) -> usize {
        Dice::new(self.seed ^ (self.memory.turn as u64) << 16 ^ (whim as u64 + 1) << 48).below(sides)
    }

    fn chance(&self, whim: Whim, percent: usize) -> bool {
        self.draw(whim, 100) < percent
    }

    fn has(&self, tool: &str) -> bool {
        self.tools.iter().any(|listed| listed.name == tool)
    }
}
