//! Makes the moves that nobody could regret, and that nobody could regret leaving until later.
//!
//! Such a move bars nothing, can never be barred, and can be fetched from wherever its flags are
//! read. A state is then winnable, or can get stuck, exactly when the state after the move is or can.

use super::graph::Graph;
use super::outlook::Outlook;
use super::{State, any_set, first_unset};

/// Plays such moves and adds them to `played`. Having an outlook from before them is safe: it only
/// expects more than can happen.
pub fn play(graph: &Graph, outlook: &Outlook, state: &mut State, played: &mut Vec<usize>) {
    let mut covered = vec![false; graph.rooms];
    for room in 0..graph.rooms {
        if outlook.home[room] && !covered[room] {
            let firm = |exit| is_firm(graph, outlook, exit) && state.allows(&graph.moves[exit]);
            let base = graph.round_trips(room, &firm);
            covered.iter_mut().zip(&base).for_each(|(covered, base)| *covered |= base);
            play_from(graph, outlook, base, state, played);
        }
    }
}

/// Whether nothing can ever bar this move.
fn is_firm(graph: &Graph, outlook: &Outlook, at: usize) -> bool {
    !any_set(&graph.moves[at].bars, &outlook.possible)
}

/// Whether, once this exit is taken, it stays open in both directions for good.
fn is_two_way(graph: &Graph, outlook: &Outlook, state: &State, exit: usize) -> bool {
    let lasts = |(back, needs): &(usize, Vec<usize>)| {
        is_firm(graph, outlook, *back) && first_unset(needs, &state.flags).is_none()
    };
    is_firm(graph, outlook, exit) && graph.ways_back[exit].iter().any(lasts)
}

/// The rooms in which the party might find itself with no sure way to `base` and back.
fn astray(graph: &Graph, outlook: &Outlook, state: &State, base: &[bool]) -> Vec<bool> {
    let mut astray = vec![false; graph.rooms];
    let outward = |exit: usize| graph.moves[exit].to.filter(|&to| !base[to]);
    let mut pending = Vec::new();
    for &exit in &outlook.live {
        if let Some(to) = outward(exit).filter(|_| !is_two_way(graph, outlook, state, exit)) {
            pending.push(to);
        }
    }
    while let Some(room) = pending.pop() {
        if !std::mem::replace(&mut astray[room], true) {
            pending
                .extend(graph.leaving[room].iter().filter(|&&exit| outlook.is_live[exit]).filter_map(|&e| outward(e)));
        }
    }
    astray
}

fn play_from(graph: &Graph, outlook: &Outlook, mut base: Vec<bool>, state: &mut State, played: &mut Vec<usize>) {
    let astray = astray(graph, outlook, state, &base);
    let harmless = |&flag: &usize| {
        !outlook.awaited[flag]
            || !graph.barred[flag].iter().any(|&at| outlook.is_live[at])
                && !graph.needers[flag].iter().any(|&at| outlook.is_live[at] && astray[graph.moves[at].room])
    };
    let mut pending: Vec<_> = (0..graph.rooms).filter(|&room| base[room]).map(|room| &graph.within[room]).collect();
    while let Some(moves) = pending.pop() {
        for &at in moves {
            let step = &graph.moves[at];
            if !outlook.is_live[at] || !base[step.room] || first_unset(&step.needs, &state.flags).is_some() {
                continue;
            }
            if let Some(to) = step.to {
                if !base[to] && is_two_way(graph, outlook, state, at) {
                    base[to] = true;
                    pending.push(&graph.within[to]);
                }
            } else if state.gains_by(step) && is_firm(graph, outlook, at) && step.sets.iter().all(harmless) {
                state.play(step);
                played.push(at);
                pending.extend(step.sets.iter().map(|&flag| &graph.needers[flag]));
            }
        }
    }
}
