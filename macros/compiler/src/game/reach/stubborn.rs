//! Chooses which of the open moves to try, so that independent choices are made in one order only.
//!
//! This is Valmari's method of stubborn sets. The set holds every ending and every move that could
//! cut the party off from a room. With each open move it holds those that conflict with it, and with
//! each shut one, moves of which one must come first. Whatever is left out can then be put off.

use super::graph::Graph;
use super::outlook::Outlook;
use super::{State, any_set, first_unset};

/// The moves to try in `state`. Endings and walks within home are not among them.
pub fn choices(graph: &Graph, outlook: &Outlook, state: &State) -> Vec<usize> {
    let is_choice = |&at: &usize| {
        let step = &graph.moves[at];
        !step.ends && step.to.is_none_or(|to| !outlook.home[to]) && outlook.is_open(graph, state, at)
    };
    let mut seeds: Vec<_> = outlook.live.iter().copied().filter(|&at| cuts_off(graph, outlook, state, at)).collect();
    if seeds.iter().any(is_choice) {
        return outlook.live.iter().copied().filter(is_choice).collect();
    }
    seeds.extend(outlook.live.iter().filter(|&&at| graph.moves[at].ends));
    let closure = |rooms_first| {
        let mut set = close(graph, outlook, state, seeds.clone(), rooms_first);
        set.retain(is_choice);
        set
    };
    let by_rooms = closure(true);
    // One check is two moves, and no set is worth more work than that.
    if by_rooms.len() <= 2 { by_rooms } else { std::cmp::min_by_key(by_rooms, closure(false), Vec::len) }
}

/// Whether it is an exit that may have no way back, or a move that shuts an exit.
fn cuts_off(graph: &Graph, outlook: &Outlook, state: &State, at: usize) -> bool {
    let step = &graph.moves[at];
    let Some(to) = step.to else {
        let is_live_exit = |&other: &usize| outlook.is_live[other] && graph.moves[other].to.is_some();
        return step.sets.iter().any(|&flag| graph.barred[flag].iter().any(is_live_exit));
    };
    let is_open = |(back, needs): &(usize, Vec<usize>)| {
        first_unset(needs, &state.flags).is_none() && !any_set(&graph.moves[*back].bars, &state.flags)
    };
    !(outlook.home[step.room] && outlook.home[to] || graph.ways_back[at].iter().any(is_open))
}

/// A move that lacks both a flag and a way to its room may wait on either. `rooms_first` says which.
fn close(graph: &Graph, outlook: &Outlook, state: &State, mut pending: Vec<usize>, rooms_first: bool) -> Vec<usize> {
    let (mut held, mut set) = (vec![false; graph.moves.len()], Vec::new());
    while let Some(at) = pending.pop() {
        if held[at] || !outlook.is_live[at] {
            continue;
        }
        held[at] = true;
        let step = &graph.moves[at];
        let away = !outlook.home[step.room];
        match first_unset(&step.needs, &state.flags) {
            Some(flag) if !(away && rooms_first) => pending.extend_from_slice(&graph.setters[flag]),
            _ if away => pending.extend_from_slice(&graph.entering[step.room]),
            _ => {
                set.push(at);
                step.sets.iter().for_each(|&flag| pending.extend_from_slice(&graph.barred[flag]));
                step.bars.iter().for_each(|&flag| pending.extend_from_slice(&graph.setters[flag]));
            }
        }
    }
    set
}
