//! The sequence of moves that an error prints.

use std::collections::{HashSet, VecDeque};

use super::graph::Graph;
use super::outlook::Outlook;
use super::search::Search;
use super::{State, Steps};

/// The steps spent on shortening a sequence. Running out costs only the claim that it is shortest.
const STEPS: usize = 1_500_000;

/// Moves from the start, of which the last makes the game unwinnable.
#[derive(Debug)]
pub struct Trail {
    pub labels: Vec<usize>,
    /// Whether it is proved that no sequence is shorter.
    pub is_shortest: bool,
}

impl Trail {
    /// Tries every sequence, shortest first.
    pub(super) fn shortest(graph: &Graph, search: &mut Search<'_>) -> Option<Self> {
        let start = State::start(graph.flags);
        let matters = Outlook::of(graph, &start);
        let mut steps = Steps(STEPS);
        let mut seen = HashSet::from([start.clone()]);
        let mut pending = VecDeque::from([(start, Vec::new())]);
        while let Some((state, labels)) = pending.pop_front() {
            for &at in graph.within[state.room].iter().filter(|&&at| matters.is_live[at]) {
                let step = &graph.moves[at];
                if step.ends || !state.allows(step) {
                    continue;
                }
                steps.0 = steps.0.checked_sub(4 + graph.flags / 32)?;
                let mut next = state.clone();
                next.play(step);
                if !seen.insert(next.clone()) {
                    continue;
                }
                let labels = [&labels[..], &[step.label]].concat();
                let can_undo = graph.ways_back[at].iter().any(|(back, _)| next.allows(&graph.moves[*back]));
                let only_gains = step.to.is_none() && step.sets.iter().all(|&flag| graph.barred[flag].is_empty());
                if !can_undo && !only_gains && !search.wins(next.clone(), &mut steps).ok()? {
                    return Some(Self { labels, is_shortest: true });
                }
                pending.push_back((next, labels));
            }
        }
        None
    }

    /// `moves`, with the walks between them filled in.
    pub(super) fn joining(graph: &Graph, moves: &[usize]) -> Self {
        let mut state = State::start(graph.flags);
        let mut labels = Vec::new();
        for step in moves.iter().map(|&at| &graph.moves[at]) {
            labels.extend(walk(graph, &state, step.room));
            labels.push(step.label);
            state.play(step);
        }
        Self { labels, is_shortest: false }
    }
}

/// The labels of the fewest exits that lead to `room`.
fn walk(graph: &Graph, state: &State, room: usize) -> Vec<usize> {
    let mut onward = vec![None; graph.rooms];
    let mut pending = VecDeque::from([room]);
    while let Some(to) = pending.pop_front().filter(|&to| to != state.room) {
        for exit in graph.entering[to].iter().map(|&at| &graph.moves[at]) {
            if exit.room != room && onward[exit.room].is_none() && state.allows(exit) {
                onward[exit.room] = Some(exit);
                pending.push_back(exit.room);
            }
        }
    }
    std::iter::successors(onward[state.room], |exit| onward[exit.to?]).map(|exit| exit.label).collect()
}
