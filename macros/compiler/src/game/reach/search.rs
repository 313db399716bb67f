//! Visits the states that the reductions leave, and works out which can still be won.

use std::collections::HashMap;

use super::graph::Graph;
use super::outlook::{Key, Outlook};
use super::{State, Steps, Undecided, eager, stubborn};

/// What looking at a state costs in steps, beyond its live moves.
const STEPS_PER_STATE: usize = 20;

pub struct Search<'a> {
    graph: &'a Graph,
    known: HashMap<Key, usize>,
    nodes: Vec<Node>,
    /// States still to visit: the node before, and the move that was chosen there.
    pending: Vec<(State, Option<(usize, usize)>)>,
    /// The most choices seen in one state.
    widest: Vec<usize>,
}

struct Node {
    wins: bool,
    /// The node from which this was first reached and the move chosen there, then the eager moves that followed.
    from: Option<(usize, usize)>,
    eager: Vec<usize>,
    sources: Vec<usize>,
}

impl<'a> Search<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        Self { graph, known: HashMap::new(), nodes: Vec::new(), pending: Vec::new(), widest: Vec::new() }
    }

    /// Whether an ending can be reached from `state`. Visits all that can follow it.
    pub fn wins(&mut self, mut state: State, steps: &mut Steps) -> Result<bool, Undecided> {
        let root = self.visit(&mut state, None, steps)?;
        while let Some((mut state, from)) = self.pending.pop() {
            self.visit(&mut state, from, steps)?;
        }
        Ok(self.nodes[root].wins)
    }

    /// A state that can follow `state` and has an ending open.
    pub fn first_win(mut self, state: State, steps: &mut Steps) -> Result<Option<State>, Undecided> {
        self.pending.push((state, None));
        while let Some((mut state, from)) = self.pending.pop() {
            let node = self.visit(&mut state, from, steps)?;
            if self.nodes[node].wins {
                return Ok(Some(state));
            }
        }
        Ok(None)
    }

    /// The moves, walks aside, up to the first that makes a visited state unwinnable.
    pub fn way_to_lose(&self) -> Option<Vec<usize>> {
        // The node before the first loser is older, and so a winner.
        let mut from = self.nodes.iter().find(|node| !node.wins)?.from;
        let mut moves = Vec::new();
        while let Some((node, chosen)) = from {
            moves.push(chosen);
            moves.extend(self.nodes[node].eager.iter().rev());
            from = self.nodes[node].from;
        }
        moves.reverse();
        Some(moves)
    }

    fn visit(
        &mut self,
        state: &mut State,
        from: Option<(usize, usize)>,
        steps: &mut Steps,
    ) -> Result<usize, Undecided> {
        let graph = self.graph;
        let mut eager = Vec::new();
        let (outlook, key) = loop {
            let outlook = Outlook::of(graph, state);
            let Some(left) = steps.0.checked_sub(STEPS_PER_STATE + graph.rooms + outlook.live.len()) else {
                return Err(Undecided(self.widest.iter().map(|&at| graph.moves[at].label).collect()));
            };
            steps.0 = left;
            let key = outlook.key(graph, state);
            if let Some(&node) = self.known.get(&key) {
                self.link(from, node);
                return Ok(node);
            }
            let before = eager.len();
            eager::play(graph, &outlook, state, &mut eager);
            if eager.len() == before {
                break (outlook, key);
            }
        };

        let node = self.nodes.len();
        let wins = outlook.live.iter().any(|&at| graph.moves[at].ends && outlook.is_open(graph, state, at));
        self.nodes.push(Node { wins, from, eager, sources: Vec::new() });
        self.known.insert(key, node);
        self.link(from, node);

        let choices = stubborn::choices(graph, &outlook, state);
        for &chosen in &choices {
            let mut next = state.clone();
            next.play(&graph.moves[chosen]);
            self.pending.push((next, Some((node, chosen))));
        }
        if choices.len() > self.widest.len() {
            self.widest = choices;
        }
        Ok(node)
    }

    /// Records that `node` can follow another, which then wins if `node` does.
    fn link(&mut self, from: Option<(usize, usize)>, node: usize) {
        let Some((source, _)) = from else { return };
        self.nodes[node].sources.push(source);
        let mut winners = if self.nodes[node].wins { vec![source] } else { Vec::new() };
        while let Some(winner) = winners.pop() {
            if !std::mem::replace(&mut self.nodes[winner].wins, true) {
                winners.extend(&self.nodes[winner].sources);
            }
        }
    }
}
