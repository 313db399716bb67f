//! What the library's calls cost as a game grows.

use divan::Bencher;
use party_of_two_game::toolgate::serde_json::json;
use party_of_two_game::{ADVENTURES, BuiltIn, Game, Party, model};

const TURNS: [usize; 3] = [20, 200, 2000];

fn main() {
    divan::main();
}

fn talk(game: &mut Game, companions: &mut [BuiltIn]) {
    game.say("Is it much further?").unwrap();
    BuiltIn::play_turns(companions, game);
}

/// Wen cannot force the first door, so the state is the same however long the player talks.
fn after(turns: usize) -> (Game, Vec<BuiltIn>) {
    let party = Party::of_cast(ADVENTURES[0], &[ADVENTURES[0].character("wen").unwrap()]).unwrap();
    let mut game = Game::new(party, 1);
    let mut companions = BuiltIn::for_each_seat(&game);
    (0..turns).for_each(|_| talk(&mut game, &mut companions));
    (game, companions)
}

#[divan::bench(args = TURNS, sample_count = 30, sample_size = 1)]
fn turn(bencher: Bencher<'_, '_>, turns: usize) {
    bencher.with_inputs(|| after(turns)).bench_local_refs(|(game, companions)| talk(game, companions));
}

#[divan::bench(args = TURNS, sample_count = 30)]
fn load(bencher: Bencher<'_, '_>, turns: usize) {
    let (game, _) = after(turns);
    bencher.bench_local(|| Game::load(game.save(), ADVENTURES).unwrap());
}

#[divan::bench(args = TURNS, sample_count = 30)]
fn transcript(bencher: Bencher<'_, '_>, turns: usize) {
    let (game, _) = after(turns);
    bencher.bench_local(|| game.transcript());
}

#[divan::bench(args = TURNS, sample_count = 30)]
fn prompt(bencher: Bencher<'_, '_>, turns: usize) {
    let (game, _) = after(turns);
    bencher.bench_local(|| model::prompt(&game, 0, &json!([]), &model::examples(&game, 0), &[], 3584).unwrap());
}
