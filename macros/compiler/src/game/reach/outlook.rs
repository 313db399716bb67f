//! What can still matter in one state.

use super::graph::Graph;
use super::{State, any_set, first_unset};

pub struct Outlook {
    /// By room: whether the party can go there and come back as things stand.
    pub home: Vec<bool>,
    /// The moves that might yet be made and might bear on an exit or an ending.
    pub live: Vec<usize>,
    pub is_live: Vec<bool>,
    /// By flag: whether it is set, or might yet be.
    pub possible: Vec<bool>,
    /// By flag: whether it is not set, might yet be, and is read by a live move.
    pub awaited: Vec<bool>,
}

/// Two states with one key have the same future.
#[derive(PartialEq, Eq, Hash)]
pub struct Key {
    home: usize,
    live: Vec<u64>,
}

impl Outlook {
    pub fn of(graph: &Graph, state: &State) -> Self {
        let (possible, may_happen, mut live) = Self::hopes(graph, state);
        let (mut is_live, mut awaited) = (vec![false; graph.moves.len()], vec![false; graph.flags]);
        for &at in &live {
            is_live[at] = true;
        }
        let mut next = 0;
        while next < live.len() {
            let step = &graph.moves[live[next]];
            next += 1;
            for mut read in [&step.needs[..], &step.bars[..]] {
                while let [flag, rest @ ..] = read {
                    read = rest;
                    if state.flags[*flag] || !possible[*flag] || awaited[*flag] {
                        continue;
                    }
                    awaited[*flag] = true;
                    for &setter in &graph.setters[*flag] {
                        if may_happen[setter] && !is_live[setter] {
                            is_live[setter] = true;
                            live.push(setter);
                        }
                    }
                }
            }
        }
        Self { home: graph.home(state), live, is_live, possible, awaited }
    }

    /// The flags and moves that could come about if no further bar ever fell, and the exits and
    /// endings among those moves.
    fn hopes(graph: &Graph, state: &State) -> (Vec<bool>, Vec<bool>, Vec<usize>) {
        let (mut possible, mut entered) = (state.flags.clone(), vec![false; graph.rooms]);
        let (mut may_happen, mut roots) = (vec![false; graph.moves.len()], Vec::new());
        let mut pending = vec![&graph.within[state.room][..]];
        entered[state.room] = true;
        while let Some(mut moves) = pending.pop() {
            while let [at, rest @ ..] = moves {
                moves = rest;
                let step = &graph.moves[*at];
                if may_happen[*at]
                    || !entered[step.room]
                    || any_set(&step.bars, &state.flags)
                    || first_unset(&step.needs, &possible).is_some()
                {
                    continue;
                }
                may_happen[*at] = true;
                while let Some(flag) = first_unset(&step.sets, &possible) {
                    possible[flag] = true;
                    pending.push(&graph.needers[flag]);
                }
                match step.to {
                    Some(to) if !entered[to] => {
                        entered[to] = true;
                        pending.push(&graph.within[to]);
                        roots.push(*at);
                    }
                    Some(_) => roots.push(*at),
                    None if step.ends => roots.push(*at),
                    None => {}
                }
            }
        }
        (possible, may_happen, roots)
    }

    /// Whether the party can make this live move now.
    pub fn is_open(&self, graph: &Graph, state: &State, at: usize) -> bool {
        self.home[graph.moves[at].room] && state.allows(&graph.moves[at])
    }

    pub fn key(&self, graph: &Graph, state: &State) -> Key {
        let moves = graph.moves.len();
        let mut live = vec![0; (moves + graph.flags).div_ceil(64)];
        let mut mark = |bit: usize| live[bit / 64] |= 1 << (bit % 64);
        for &at in &self.live {
            mark(at);
            let mut sets = &graph.moves[at].sets[..];
            while let [flag, rest @ ..] = sets {
                if self.awaited[*flag] {
                    mark(moves + flag);
                }
                sets = rest;
            }
        }
        Key { home: self.home.iter().position(|&home| home).unwrap_or(state.room), live }
    }
}
