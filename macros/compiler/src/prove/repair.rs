//! Finds an example quickly, by changing as little of a known legal state as it can.
//!
//! Every tool needs an example, and a full search for each would cost tools times assumptions. What
//! is found here is checked by the evaluator, and failing proves nothing: the full search follows.

use toolgate_model::Gate;

use super::State;
use super::formula::Formula;

pub struct Repair {
    /// Meets every assumption between calls.
    state: Box<[i64]>,
    /// The assumptions that read each slot.
    readers: Box<[Vec<usize>]>,
    /// Slots that something already relies on, with the values they had.
    pinned: Vec<(usize, i64)>,
    is_pinned: Box<[bool]>,
}

impl Repair {
    pub fn new(state: State, assumptions: &[(Gate<'_>, Formula)]) -> Self {
        let mut readers = vec![Vec::new(); state.len()].into_boxed_slice();
        for (at, (_, formula)) in assumptions.iter().enumerate() {
            formula.for_each_test(&mut |slot, _| {
                if readers[slot].last() != Some(&at) {
                    readers[slot].push(at);
                }
            });
        }
        Self { is_pinned: vec![false; state.len()].into(), state: state.into(), readers, pinned: Vec::new() }
    }

    pub fn towards(&mut self, gate: Gate<'_>, formula: &Formula, assumptions: &[(Gate<'_>, Formula)]) -> Option<State> {
        let repaired = self.satisfy(formula) && self.mend(assumptions) && gate.holds(&self.state);
        let found = repaired.then(|| self.state.to_vec());
        self.undo_to(0);
        found
    }

    /// Restores the assumptions that read a changed slot. Each is checked after its last change.
    fn mend(&mut self, assumptions: &[(Gate<'_>, Formula)]) -> bool {
        let mut next = 0;
        while let Some(&(slot, before)) = self.pinned.get(next) {
            next += 1;
            for reader in 0..if self.state[slot] == before { 0 } else { self.readers[slot].len() } {
                let (gate, formula) = &assumptions[self.readers[slot][reader]];
                let holds = gate.holds(&self.state) || self.satisfy(formula) && gate.holds(&self.state);
                if !holds {
                    return false;
                }
            }
        }
        true
    }

    fn satisfy(&mut self, formula: &Formula) -> bool {
        match formula {
            Formula::Const(value) => *value,
            Formula::Within(slot, test) => {
                let before = self.state[*slot];
                let passes = test.low <= before && before <= test.high;
                if self.is_pinned[*slot] {
                    return passes;
                }
                self.is_pinned[*slot] = true;
                self.pinned.push((*slot, before));
                self.state[*slot] = if passes { before } else { test.nearest_zero() };
                true
            }
            Formula::AtLeast(needed, parts) => {
                let (start, mut needed, mut parts) = (self.pinned.len(), *needed, &**parts);
                while let [part, rest @ ..] = parts
                    && needed > 0
                {
                    needed -= usize::from(self.satisfy(part));
                    parts = rest;
                }
                if needed > 0 {
                    self.undo_to(start);
                }
                needed == 0
            }
        }
    }

    fn undo_to(&mut self, length: usize) {
        while self.pinned.len() > length
            && let Some((slot, before)) = self.pinned.pop()
        {
            self.state[slot] = before;
            self.is_pinned[slot] = false;
        }
    }
}
