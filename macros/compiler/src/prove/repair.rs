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
        for (at, (gate, _)) in assumptions.iter().enumerate() {
            for slot in gate.ops().iter().flat_map(|op| op.reads()) {
                if readers[slot].last() != Some(&at) {
                    readers[slot].push(at);
                }
            }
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
                let (start, mut needed) = (self.pinned.len(), *needed);
                // A count keeps what it already has before it changes anything.
                let is_count = 1 < needed && needed < parts.len();
                let standing: Box<[_]> =
                    if is_count { parts.iter().map(|part| self.standing(part)).collect() } else { Box::new([]) };
                for round in 0..if is_count { 3 } else { 1 } {
                    let mut at = 0;
                    while at < parts.len() && needed > 0 {
                        if !is_count || standing[at] == round {
                            needed -= usize::from(self.satisfy(&parts[at]));
                        }
                        at += 1;
                    }
                }
                if needed > 0 {
                    self.undo_to(start);
                }
                needed == 0
            }
        }
    }

    /// 0 for a test that is relied on to pass, 1 for one that merely passes, and 2 for anything else.
    fn standing(&self, part: &Formula) -> u8 {
        match part {
            Formula::Within(slot, test) if test.low <= self.state[*slot] && self.state[*slot] <= test.high => {
                u8::from(!self.is_pinned[*slot])
            }
            _ => 2,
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
