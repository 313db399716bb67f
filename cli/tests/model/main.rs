//! A model in the seat, against a fake server.

mod closed;
mod fake;
mod faults;
mod relay;
mod terminal;
mod turns;

use std::process::Command;

use fake::Fake;
use party_of_two::ADVENTURES;
use party_of_two::game::{Entry, Game, Party};
use party_of_two::model::{Client, Options};

const KEY: &str = "sk-test-0123456789";

fn options(fake: &Fake) -> Options {
    Options { endpoint: Some(fake.endpoint.clone()), model: Some("fake".into()), ..Options::default() }
}

fn client(fake: &Fake) -> Client {
    options(fake).client().unwrap().unwrap()
}

/// A game in which these companions have the turn.
fn game(ids: &[&str]) -> Game {
    let cast: Vec<_> = ids.iter().map(|id| ADVENTURES[0].character(id).unwrap()).collect();
    Game::new(Party::of_cast(ADVENTURES[0], &cast).unwrap(), 1)
}

fn spoken(game: &Game) -> Vec<&str> {
    game.log()
        .iter()
        .filter_map(|entry| if let Entry::Spoke { text, .. } = entry { Some(&**text) } else { None })
        .collect()
}

fn assert_replays(game: &Game) {
    let loaded = Game::load(game.save(), ADVENTURES).unwrap();
    assert_eq!((loaded.log(), loaded.save(), loaded.definitions(0)), (game.log(), game.save(), game.definitions(0)));
}

/// The real binary, with the fake as its model and a key in its environment.
fn binary(fake: &Fake, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_party-of-two"));
    command.args(arguments).args(["--endpoint", &fake.endpoint, "--model", "fake"]).env("PARTY_OF_TWO_API_KEY", KEY);
    command
}
