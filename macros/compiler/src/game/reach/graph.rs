//! A game's moves, indexed, with what holds of them in every state.

use super::{Game, Move, State};

pub struct Graph {
    pub rooms: usize,
    pub flags: usize,
    pub moves: Vec<Move>,
    /// By room: every move in it, the exits from it, and the exits into it.
    pub within: Vec<Vec<usize>>,
    pub leaving: Vec<Vec<usize>>,
    pub entering: Vec<Vec<usize>>,
    /// By flag: the moves that set it, need it, and are barred by it.
    pub setters: Vec<Vec<usize>>,
    pub needers: Vec<Vec<usize>>,
    pub barred: Vec<Vec<usize>>,
    /// By exit: each exit straight back, and the flags it needs that having come this way does not prove.
    pub ways_back: Vec<Vec<(usize, Vec<usize>)>>,
}

impl Graph {
    pub fn new(game: &Game) -> Self {
        let (by_room, by_flag) = (vec![Vec::new(); game.rooms], vec![Vec::new(); game.flags]);
        let mut graph = Self {
            rooms: game.rooms,
            flags: game.flags,
            moves: game.moves.clone(),
            within: by_room.clone(),
            leaving: by_room.clone(),
            entering: by_room,
            setters: by_flag.clone(),
            needers: by_flag.clone(),
            barred: by_flag,
            ways_back: Vec::new(),
        };
        for (at, step) in game.moves.iter().enumerate() {
            graph.within[step.room].push(at);
            step.sets.iter().for_each(|&flag| graph.setters[flag].push(at));
            step.needs.iter().for_each(|&flag| graph.needers[flag].push(at));
            if let Some(to) = step.to {
                graph.leaving[step.room].push(at);
                graph.entering[to].push(at);
            }
        }
        for (at, step) in graph.moves.iter_mut().enumerate().filter(|(_, step)| !step.bars.is_empty()) {
            // A bar that only retires a move once it could set nothing new changes no state.
            let outdoes = |&other: &usize| step.sets.iter().all(|flag| game.moves[other].sets.contains(flag));
            step.bars.retain(|&flag| step.sets.is_empty() || !graph.setters[flag].iter().all(outdoes));
            step.bars.iter().for_each(|&flag| graph.barred[flag].push(at));
        }
        graph.ways_back = graph.find_ways_back();
        graph
    }

    fn find_ways_back(&self) -> Vec<Vec<(usize, Vec<usize>)>> {
        let certain = self.certain_flags();
        let ways_back = |exit: &Move| {
            let (Some(to), Some(certain)) = (exit.to, &certain[exit.room]) else { return Vec::new() };
            let unproved = |flag: &usize| !exit.needs.contains(flag) && certain[flag / 64] >> (flag % 64) & 1 == 0;
            let back = self.leaving[to].iter().filter(|&&back| self.moves[back].to == Some(exit.room));
            back.map(|&back| (back, self.moves[back].needs.iter().copied().filter(unproved).collect())).collect()
        };
        self.moves.iter().map(ways_back).collect()
    }

    /// By room, as bits: the flags that every way there needs.
    fn certain_flags(&self) -> Vec<Option<Vec<u64>>> {
        let mut certain = vec![None; self.rooms];
        certain[0] = Some(vec![0_u64; self.flags.div_ceil(64)]);
        let mut changed = std::collections::VecDeque::from([0]);
        while let Some(room) = changed.pop_front() {
            for exit in self.leaving[room].iter().map(|&at| &self.moves[at]) {
                let (Some(to), Some(mut known)) = (exit.to, certain[room].clone()) else { continue };
                exit.needs.iter().for_each(|flag| known[flag / 64] |= 1 << (flag % 64));
                known.iter_mut().zip(certain[to].iter().flatten()).for_each(|(word, before)| *word &= before);
                if certain[to].as_ref() != Some(&known) {
                    certain[to] = Some(known);
                    changed.push_back(to);
                }
            }
        }
        certain
    }

    /// The rooms that can be both reached from `room` and left for it, by the exits that are `usable`.
    pub fn round_trips(&self, room: usize, usable: &dyn Fn(usize) -> bool) -> Vec<bool> {
        let (mut onward, mut both) = (vec![false; self.rooms], vec![false; self.rooms]);
        let mut pending = vec![room];
        onward[room] = true;
        while let Some(from) = pending.pop() {
            for &exit in &self.leaving[from] {
                let to = self.moves[exit].to.unwrap_or(from);
                if !onward[to] && usable(exit) {
                    onward[to] = true;
                    pending.push(to);
                }
            }
        }
        pending.push(room);
        both[room] = true;
        while let Some(to) = pending.pop() {
            for &exit in &self.entering[to] {
                let from = self.moves[exit].room;
                if onward[from] && !both[from] && usable(exit) {
                    both[from] = true;
                    pending.push(from);
                }
            }
        }
        both
    }

    /// The rooms among which the party can come and go as things stand.
    pub fn home(&self, state: &State) -> Vec<bool> {
        self.round_trips(state.room, &|exit| state.allows(&self.moves[exit]))
    }
}
