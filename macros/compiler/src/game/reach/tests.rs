//! The reduced search against a visit to every state, on small random games.

use std::collections::HashMap;

use fastrand::Rng;

use super::graph::Graph;
use super::search::Search;
use super::{Game, Move, State, Steps, Survey, Trail, Verdict};

fn random_game(rng: &mut Rng) -> Game {
    let (rooms, flags) = (rng.usize(1..=6), rng.usize(1..=7));
    let (bar_odds, one_way_odds) = (rng.u8(..40), rng.u8(..50));
    let some = |rng: &mut Rng, odds| {
        let count = (0..2).filter(|_| rng.u8(..100) < odds).count();
        (0..count).map(|_| rng.usize(..flags)).collect()
    };
    let gated = |rng: &mut Rng, room| Move { room, needs: some(rng, 25), bars: some(rng, bar_odds), ..Move::default() };
    let mut moves = Vec::new();
    for extra in 1..rooms + rng.usize(..3) {
        let to = extra % rooms;
        let from = rng.usize(..extra.min(rooms));
        let exit = Move { to: Some(to), ..gated(rng, from) };
        if rng.u8(..100) >= one_way_odds {
            let gate = [exit.clone(), Move::default(), gated(rng, to)][rng.usize(..3)].clone();
            moves.push(Move { room: to, to: Some(from), ..gate });
        }
        moves.push(exit);
    }
    for _ in 0..rng.usize(..=2 * flags) {
        let (room, flag) = (rng.usize(..rooms), rng.usize(..flags));
        let mut step = Move { sets: [vec![flag], some(rng, 15)].concat(), ..gated(rng, room) };
        step.bars.extend(rng.bool().then_some(flag));
        moves.push(step);
    }
    for _ in 0..rng.usize(1..=3) {
        let room = rng.usize(..rooms);
        moves.push(Move { ends: true, ..gated(rng, room) });
    }
    moves.iter_mut().enumerate().for_each(|(label, step)| step.label = label);
    Game { rooms, flags, moves }
}

fn open<'a>(game: &'a Game, state: &'a State) -> impl Iterator<Item = &'a Move> {
    game.moves.iter().filter(|step| step.room == state.room && state.allows(step))
}

/// Every reachable state: its distance from the start, and whether it can be won.
fn every_state(game: &Game) -> HashMap<State, (usize, bool)> {
    let mut states = HashMap::from([(State::start(game.flags), (0, false))]);
    let (mut order, mut edges, mut next) = (vec![State::start(game.flags)], Vec::new(), 0);
    while let Some(state) = order.get(next).cloned() {
        next += 1;
        let distance = states[&state].0;
        states.insert(state.clone(), (distance, open(game, &state).any(|step| step.ends)));
        for step in open(game, &state).filter(|step| !step.ends) {
            let mut after = state.clone();
            after.play(step);
            states.entry(after.clone()).or_insert_with(|| {
                order.push(after.clone());
                (distance + 1, false)
            });
            edges.push((state.clone(), after));
        }
    }
    loop {
        let before = edges.len();
        edges.retain(|(from, to)| {
            let wins = states[to].1;
            states.get_mut(from).unwrap().1 |= wins;
            !wins
        });
        if edges.len() == before {
            return states;
        }
    }
}

fn replay(game: &Game, trail: &Trail) -> State {
    let mut state = State::start(game.flags);
    for step in trail.labels.iter().map(|&label| &game.moves[label]) {
        assert!(step.room == state.room && state.allows(step), "{trail:?} cannot be played in {game:?}");
        state.play(step);
    }
    state
}

#[test]
fn verdicts_and_trails_agree_with_a_visit_to_every_state() {
    let (mut rng, mut seen) = (Rng::with_seed(7), [0; 3]);
    for _ in 0..10_000 {
        let game = random_game(&mut rng);
        let states = every_state(&game);
        let nearest_loss = states.values().filter(|(_, wins)| !wins).map(|(distance, _)| *distance).min();
        match (game.verdict(&mut Steps(usize::MAX)).unwrap(), nearest_loss) {
            (Verdict::AlwaysWinnable, None) => seen[0] += 1,
            (Verdict::NeverWinnable, Some(0)) => seen[1] += 1,
            (Verdict::Stuck(trail), Some(distance)) => {
                assert!(trail.is_shortest);
                assert_eq!(states[&replay(&game, &trail)], (distance, false), "{game:?}");
                assert_eq!(trail.labels.len(), distance, "{game:?}");

                let graph = Graph::new(&game);
                let mut search = Search::new(&graph);
                search.wins(State::start(game.flags), &mut Steps(usize::MAX)).unwrap();
                let fallback = Trail::joining(&graph, &search.way_to_lose().unwrap());
                assert!(!states[&replay(&game, &fallback)].1, "{game:?}");
                seen[2] += 1;
            }
            (verdict, loss) => panic!("{verdict:?}, but the nearest loss is {loss:?}, in {game:?}"),
        }
    }
    assert!(seen.iter().all(|&count| count > 500), "{seen:?}");
}

#[test]
fn rooms_and_flags_are_reached_exactly_when_some_state_has_them() {
    let mut rng = Rng::with_seed(8);
    for _ in 0..1_500 {
        let game = random_game(&mut rng);
        let states = every_state(&game);
        let mut survey = Survey::new(game.rooms, game.flags);
        survey.play(&game);
        for room in 0..game.rooms {
            let goal = vec![Move { room, ..Move::default() }];
            let reached = game.can_reach(goal, &mut survey, &mut Steps(usize::MAX)).unwrap();
            assert_eq!(reached, states.keys().any(|state| state.room == room), "room {room} of {game:?}");
            assert_eq!(reached, survey.entered[room], "room {room} of {game:?}");
        }
        for flag in 0..game.flags {
            let goals = game.moves.iter().filter(|step| step.sets.contains(&flag)).cloned().collect();
            let reached = game.can_reach(goals, &mut survey, &mut Steps(usize::MAX)).unwrap();
            assert_eq!(reached, states.keys().any(|state| state.flags[flag]), "flag {flag} of {game:?}");
            assert!(reached || !survey.set[flag], "flag {flag} of {game:?}");
        }
    }
}

#[test]
fn running_out_of_steps_is_undecided() {
    let game = Game { rooms: 1, flags: 0, moves: vec![Move { ends: true, ..Move::default() }] };
    assert!(game.verdict(&mut Steps(1)).is_err());
}
