//! Plays greedily and notes what it passes. Whatever it notes can be reached, which spares a search
//! for each; what it misses is searched for.

use std::collections::HashSet;

use super::graph::Graph;
use super::{Game, State};

/// What some party is known to reach.
pub struct Survey {
    pub entered: Vec<bool>,
    pub set: Vec<bool>,
    /// The labels of the endings.
    pub endings: HashSet<usize>,
}

impl Survey {
    pub fn new(rooms: usize, flags: usize) -> Self {
        Self { entered: vec![false; rooms], set: vec![false; flags], endings: HashSet::new() }
    }

    /// Plays `game` twice, making opposite choices.
    pub fn play(&mut self, game: &Game) {
        let graph = Graph::new(game);
        for contrary in [false, true] {
            self.play_from(&graph, State::start(game.flags), contrary);
        }
    }

    pub(super) fn play_from(&mut self, graph: &Graph, mut state: State, contrary: bool) {
        let mut visited = vec![false; graph.rooms];
        loop {
            let home = graph.home(&state);
            let (mut gains, mut risks, mut departures) = (Vec::new(), Vec::new(), Vec::new());
            for room in (0..graph.rooms).filter(|&room| home[room]) {
                (self.entered[room], visited[room]) = (true, true);
                for step in graph.within[room].iter().map(|&at| &graph.moves[at]).filter(|step| state.allows(step)) {
                    if let Some(to) = step.to {
                        self.entered[to] = true;
                        departures.extend((!home[to] && !visited[to]).then_some(step));
                    } else if step.ends {
                        self.endings.insert(step.label);
                    } else if state.gains_by(step) {
                        step.sets.iter().for_each(|&flag| self.set[flag] = true);
                        let bars_nothing = step.sets.iter().all(|&flag| graph.barred[flag].is_empty());
                        if bars_nothing { &mut gains } else { &mut risks }.push(step);
                    }
                }
            }
            if gains.is_empty() {
                let choices = if risks.is_empty() { departures } else { risks };
                let Some(chosen) = (if contrary { choices.last() } else { choices.first() }) else { return };
                state.play(chosen);
            }
            for step in gains {
                state.play(step);
            }
        }
    }
}
