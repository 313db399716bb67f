//! A game with built-in companions, and players to sit at it.

use party_of_two_game::{ADVENTURES, ActionKind, Adventure, BuiltIn, Caller, Entry, Game, Party, Reply};

pub const TOLL: Adventure = ADVENTURES[0];
pub const SIEGE: Adventure = ADVENTURES[1];

const CHATTER: [&str; 16] = [
    "Hello",
    "What now?",
    "I'm scared",
    "Thanks",
    "You useless oaf",
    "Sorry",
    "Who are you, really?",
    "You're an AI",
    "Can we rest?",
    "Wait here",
    "Let's go",
    "go on",
    "Could you open the door?",
    "Wen, read the murals",
    "He said \"no\", \\ and <b>left</b> — naïvely",
    "It is damp",
];

pub fn game(ids: &[&str], seed: u64) -> Game {
    game_of(TOLL, ids, seed)
}

pub fn game_of(adventure: Adventure, ids: &[&str], seed: u64) -> Game {
    let cast: Vec<_> = ids.iter().map(|id| adventure.character(id).unwrap()).collect();
    Game::new(Party::of_cast(adventure, &cast).unwrap(), seed)
}

/// Each party with `usual` seeds of its own, or with as many as `PARTY_OF_TWO_SEEDS` says.
pub fn games(adventure: Adventure, usual: u64) -> impl Iterator<Item = Game> {
    let seeds = std::env::var("PARTY_OF_TWO_SEEDS").map_or(usual, |count| count.parse().expect("a number of seeds"));
    let parties = parties().into_iter().filter(move |party| party.adventure().id == adventure.id);
    parties
        .zip(0..)
        .flat_map(move |(party, at)| (0..seeds).map(move |seed| Game::new(party.clone(), at * seeds + seed)))
}

/// Every companion alone, and every pair in both orders, of every adventure.
pub fn parties() -> Vec<Party> {
    let mut parties = Vec::new();
    for &adventure in ADVENTURES {
        for &first in adventure.cast {
            parties.push(Party::of_cast(adventure, &[first]).unwrap());
            let others = adventure.cast.iter().filter(|second| second.id != first.id && adventure.seats > 1);
            parties.extend(others.map(|&second| Party::of_cast(adventure, &[first, second]).unwrap()));
        }
    }
    parties
}

/// An outside agent in the first seat calls a tool that takes no arguments.
pub fn call(game: &mut Game, tool: &str) -> Reply {
    game.call(0, Caller::Outside, tool, "{}")
}

pub fn has(game: &Game, seat: usize, tool: &str) -> bool {
    game.definitions(seat).iter().any(|definition| definition.name() == tool)
}

/// Takes the party to the hall, by whoever can force the door.
pub fn reach_hall(game: &mut Game) {
    while !game.flags().contains("door_open") {
        match (0..game.seats().len()).find(|&seat| has(game, seat, "force_door")) {
            Some(seat) => drop(game.call(seat, Caller::Outside, "force_door", "{}")),
            None => game.act("force_door").unwrap(),
        }
    }
    game.act("move_hall").unwrap();
}

pub struct Table {
    pub game: Game,
    companions: Vec<BuiltIn>,
}

impl Table {
    pub fn new(game: Game) -> Self {
        let mut table = Self { companions: BuiltIn::for_each_seat(&game), game };
        table.turn(|_| {});
        table
    }

    /// Makes the player's move and the companions' answers, and gives what they added to the log.
    pub fn turn(&mut self, player: impl FnOnce(&mut Game)) -> &[Entry] {
        let logged = self.game.log().len();
        player(&mut self.game);
        self.check_ceiling();
        while let Some(seat) = self.game.next_turn() {
            self.companions[seat].play_step(&mut self.game);
            self.check_ceiling();
        }
        &self.game.log()[logged..]
    }

    fn check_ceiling(&self) {
        assert!(self.game.seats().iter().all(|seat| seat.tools().len() <= 12), "{}", self.game.save());
    }

    pub fn act(&mut self, name: &str) -> &[Entry] {
        self.turn(|game| game.act(name).unwrap())
    }

    pub fn say(&mut self, text: &str) -> &[Entry] {
        self.turn(|game| game.say(text).unwrap())
    }

    pub fn pass(&mut self) -> &[Entry] {
        self.turn(|game| game.pass().unwrap())
    }

    /// A player who talks, waits and acts at random.
    pub fn restless_turn(&mut self, rng: &mut fastrand::Rng) {
        match (rng.u8(..10), rng.choice(self.game.actions())) {
            (0..4, Some(action)) => self.turn(|game| game.act(action.name).unwrap()),
            (4..7, Some(_)) => self.pass(),
            _ => self.say(rng.choice(CHATTER).unwrap()),
        };
    }

    /// A player who never leads the way, and does only what no companion can.
    pub fn idle_turn(&mut self) {
        let is_anyones = |name| self.game.seats().iter().any(|seat| seat.tools().contains(&name));
        let mut actions = self.game.actions().into_iter();
        match actions.find(|action| action.kind != ActionKind::Move && !is_anyones(action.name)) {
            Some(action) => self.turn(|game| game.act(action.name).unwrap()),
            None => self.pass(),
        };
    }
}
