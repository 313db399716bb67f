//! What one party can reach by playing: exact answers, or "undecided".
//!
//! Like the prover, this sees numbers and never syntax. A state is a room and a set of flags, and no
//! flag is ever cleared. [`search`] visits states, and stays small by three reductions that each
//! keep every answer: [`outlook`] forgets what can no longer matter, [`eager`] makes at once the
//! moves that nobody could regret, and [`stubborn`] takes independent choices in one order only.

mod eager;
mod graph;
mod outlook;
mod search;
mod stubborn;
mod survey;
#[cfg(test)]
mod tests;
mod trail;

use std::collections::HashSet;

use graph::Graph;
use search::Search;
pub use survey::Survey;
pub use trail::Trail;

/// One thing that can happen in a room: a prop examined, a check passed or failed, an exit taken.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Move {
    /// The caller's own name for it.
    pub label: usize,
    pub room: usize,
    /// Flags that must be set.
    pub needs: Vec<usize>,
    /// Flags that must not be.
    pub bars: Vec<usize>,
    pub sets: Vec<usize>,
    /// Where it leads, if it is an exit. An exit sets nothing.
    pub to: Option<usize>,
    /// Whether play stops here. An ending sets nothing.
    pub ends: bool,
}

/// The moves of one party. Play starts in room 0 with no flag set.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub rooms: usize,
    pub flags: usize,
    pub moves: Vec<Move>,
}

/// Whether play can always go on to an ending.
#[derive(Debug)]
pub enum Verdict {
    AlwaysWinnable,
    NeverWinnable,
    /// These moves lead to a state from which no ending can be reached.
    Stuck(Trail),
}

/// The steps ran out while these labels' moves were open at once.
#[derive(Debug)]
pub struct Undecided(pub Vec<usize>);

/// The work that is left, counted in moves looked at. The clock is never read.
pub struct Steps(pub usize);

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    room: usize,
    flags: Vec<bool>,
}

impl State {
    fn start(flags: usize) -> Self {
        Self { room: 0, flags: vec![false; flags] }
    }

    fn allows(&self, step: &Move) -> bool {
        first_unset(&step.needs, &self.flags).is_none() && !any_set(&step.bars, &self.flags)
    }

    fn gains_by(&self, step: &Move) -> bool {
        first_unset(&step.sets, &self.flags).is_some()
    }

    fn play(&mut self, step: &Move) {
        self.room = step.to.unwrap_or(step.room);
        for &flag in &step.sets {
            self.flags[flag] = true;
        }
    }
}

// These two walk slices by hand because they are the inner loop, and a macro runs unoptimised.
fn first_unset(mut flags: &[usize], set: &[bool]) -> Option<usize> {
    while let [flag, rest @ ..] = flags {
        if !set[*flag] {
            return Some(*flag);
        }
        flags = rest;
    }
    None
}

fn any_set(mut flags: &[usize], set: &[bool]) -> bool {
    while let [flag, rest @ ..] = flags {
        if set[*flag] {
            return true;
        }
        flags = rest;
    }
    false
}

impl Game {
    /// Whether an ending can be reached from every state that play can reach.
    pub fn verdict(&self, steps: &mut Steps) -> Result<Verdict, Undecided> {
        let graph = Graph::new(&self.without_harder_endings());
        let mut search = Search::new(&graph);
        if !search.wins(State::start(self.flags), steps)? {
            return Ok(Verdict::NeverWinnable);
        }
        let Some(choices) = search.way_to_lose() else { return Ok(Verdict::AlwaysWinnable) };
        Ok(Verdict::Stuck(Trail::shortest(&graph, &mut search).unwrap_or_else(|| Trail::joining(&graph, &choices))))
    }

    /// An ending that is never open without another cannot decide whether the game can be won, and
    /// dropping it spares the search every way of half earning it.
    fn without_harder_endings(&self) -> Self {
        let settable: HashSet<_> = self.moves.iter().flat_map(|step| &step.sets).collect();
        let implies = |harder: &Move, easier: &Move| {
            harder.room == easier.room
                && easier.needs.iter().all(|flag| harder.needs.contains(flag))
                && easier.bars.iter().all(|flag| harder.bars.contains(flag) || !settable.contains(flag))
        };
        let endings: Vec<_> = self.moves.iter().filter(|step| step.ends).collect();
        let is_harder = |step| endings.iter().any(|other| implies(step, other) && !implies(other, step));
        Self { moves: self.moves.iter().filter(|&step| !step.ends || !is_harder(step)).cloned().collect(), ..*self }
    }

    /// Whether play can reach any of `goals` before it ends. What it passes on the way is added to `survey`.
    pub fn can_reach(&self, goals: Vec<Move>, survey: &mut Survey, steps: &mut Steps) -> Result<bool, Undecided> {
        let goals = goals.into_iter().map(|goal| Move { sets: Vec::new(), to: None, ends: true, ..goal });
        let moves = self.moves.iter().filter(|step| !step.ends).cloned().chain(goals).collect();
        let graph = Graph::new(&Self { moves, ..*self });
        let Some(state) = Search::new(&graph).first_win(State::start(self.flags), steps)? else { return Ok(false) };
        survey.play_from(&Graph::new(self), state, false);
        Ok(true)
    }
}
