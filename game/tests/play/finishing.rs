//! Every party finishes every adventure. The table checks the ceiling after each step.

use party_of_two_game::{Actor, Entry, Game};

use crate::table::{SIEGE, TOLL, Table, games};

fn finish(games: impl Iterator<Item = Game>, most_turns: usize, player: fn(&mut Table, &mut fastrand::Rng)) {
    let mut turns = Vec::new();
    for game in games {
        let (mut rng, mut table) = (fastrand::Rng::with_seed(game.seed()), Table::new(game));
        while table.game.ending().is_none() {
            assert!(table.game.turn() < most_turns, "{}", table.game.save());
            player(&mut table, &mut rng);
        }
        if table.game.adventure().id == SIEGE.id {
            assert_eq!(last_to_act(&table.game), Some(Actor::Player), "{}", table.game.save());
        }
        turns.push(table.game.turn());
    }
    turns.sort_unstable();
    println!("{} games, median {} turns, longest {}", turns.len(), turns[turns.len() / 2], turns[turns.len() - 1]);
}

fn last_to_act(game: &Game) -> Option<Actor> {
    game.log().iter().rev().find_map(|entry| match *entry {
        Entry::Examined { by, .. } | Entry::Attempted { by, .. } => Some(by),
        _ => None,
    })
}

#[test]
fn every_party_leads_an_idle_player_through_the_toll() {
    finish(games(TOLL, 25), 120, |table, _| table.idle_turn());
}

#[test]
fn every_party_finishes_the_toll_with_a_restless_player() {
    finish(games(TOLL, 10), 600, Table::restless_turn);
}

#[test]
fn every_party_leads_an_idle_player_through_the_siege() {
    finish(games(SIEGE, 2), 500, |table, _| table.idle_turn());
}

#[test]
fn a_restless_player_finishes_the_siege_too() {
    finish(games(SIEGE, 1).step_by(5), 5000, Table::restless_turn);
}
