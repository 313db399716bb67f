//! The prover: the exact maximum of a weighted count of gates over every state, or "undecided".
//!
//! It sees slots and gates, never syntax. [`search`] simplifies a problem, splits it into parts that
//! share no slot, and solves each by [`eliminate`], branching where the tables would be too large.
//!
//! A procedural macro is built without optimisation, so the hot loops here walk slices with
//! `while`, which costs a fraction of what an iterator does when nothing is inlined.

mod eliminate;
mod formula;
mod network;
mod order;
mod reduce;
mod repair;
mod search;

use toolgate_model::{Field, Gate, Kind};

use formula::{Formula, Interval};
use reduce::Problem;
use repair::Repair;
use search::Search;
pub use search::Work;

/// The steps that one scope may take, a few seconds' worth. The clock is never read.
const BASE_STEPS: u64 = 500_000_000;
/// More for each node of each question, so that a scope is never refused for its size alone.
const STEPS_PER_NODE: u64 = 2_000;

/// A value for each slot.
pub type State = Vec<i64>;

/// The greatest value of an objective, and a state that reaches it.
#[derive(Clone, Debug)]
pub struct Peak {
    /// The sum of the weights of the gates that hold.
    pub value: i64,
    /// The witness.
    pub state: State,
}

/// The prover gave no answer, so nothing is proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Undecided {
    /// The steps ran out on these slots, the most used first.
    Entangled(Vec<usize>),
    /// The evaluator disagreed with a witness, which is a fault in the prover.
    ReplayFailed,
}

/// Weighted gates, prepared once for any number of questions.
pub struct Objective<'a> {
    gates: Vec<(Gate<'a>, i64)>,
    terms: Vec<(Formula, i64)>,
    offset: i64,
}

/// Answers questions about the states that meet a scope's assumptions.
pub struct Prover<'a> {
    fields: &'a [Field],
    declared: Vec<Interval>,
    assumptions: Vec<(Gate<'a>, Formula)>,
    search: Search,
    steps_per_node: u64,
    repair: Option<Repair>,
}

impl<'a> Prover<'a> {
    /// A prover over every value of `fields` that meets `assumptions`.
    pub fn new(fields: &'a [Field], assumptions: impl IntoIterator<Item = Gate<'a>>) -> Self {
        let mut declared = Vec::with_capacity(fields.len());
        for field in fields {
            let (low, high) = field.range().into_inner();
            declared.resize(field.slots().end, Interval { low, high });
        }
        let assumptions = assumptions.into_iter().map(|gate| (gate, Formula::lower(gate, true, &declared))).collect();
        let search = Search::new(declared.len(), BASE_STEPS);
        Self { fields, declared, assumptions, search, steps_per_node: STEPS_PER_NODE, repair: None }
    }

    /// Prepares the sum of the weights of those `gates` that hold. A weight may be negative.
    pub fn objective<'g>(&mut self, gates: impl IntoIterator<Item = (Gate<'g>, i64)>) -> Objective<'g> {
        let gates: Vec<_> = gates.into_iter().collect();
        let mut objective = Objective { terms: Vec::with_capacity(gates.len()), gates, offset: 0 };
        for &(gate, weight) in &objective.gates {
            // -w when a gate holds is the same as w when it does not, less w.
            let formula = self.lower(gate, weight >= 0);
            objective.terms.push((formula, weight.abs()));
            objective.offset += weight.min(0);
        }
        objective
    }

    /// The peak of `objective` over the states that meet `condition`, or `None` if none does.
    pub fn maximum(&mut self, objective: &Objective<'_>, condition: Gate<'_>) -> Result<Option<Peak>, Undecided> {
        let Some(Peak { value, state }) = self.solve(&objective.terms, condition)? else { return Ok(None) };
        let peak = Peak { value: value + objective.offset, state };
        if objective.value(&peak.state) == peak.value { Ok(Some(peak)) } else { Err(Undecided::ReplayFailed) }
    }

    /// A state that meets `condition`, or `None` if none does.
    pub fn example(&mut self, condition: Gate<'_>) -> Result<Option<State>, Undecided> {
        if self.repair.is_none() {
            let anything = [toolgate_model::Op::Const(true)];
            let Some(start) = self.solve(&[], Gate::at(&anything, 0))? else { return Ok(None) };
            self.repair = Some(Repair::new(start.state, &self.assumptions));
        }
        let formula = self.lower(condition, true);
        match self.repair.as_mut().and_then(|repair| repair.towards(condition, &formula, &self.assumptions)) {
            Some(state) => Ok(Some(state)),
            None => Ok(self.solve(&[], condition)?.map(|peak| peak.state)),
        }
    }

    /// Among the states that reach `peak`, one with the fewest flags and members on.
    ///
    /// It only makes a message shorter, so where that is undecided it gives the witness it was given.
    pub fn plainest(&mut self, objective: &Objective<'_>, condition: Gate<'_>, peak: Peak) -> State {
        let switches = self.fields.iter().filter(|field| matches!(field.kind, Kind::Bool | Kind::Set(_)));
        let off = Interval { low: 0, high: 0 };
        let mut terms: Vec<_> = switches.flat_map(Field::slots).map(|slot| (Formula::Within(slot, off), 1)).collect();
        // One more tool must outweigh every switch.
        let scale = i64::try_from(terms.len() + 1).unwrap_or(i64::MAX);
        if objective.terms.iter().map(|term| term.1).sum::<i64>().checked_mul(2 * scale).is_none() {
            return peak.state;
        }
        terms.extend(objective.terms.iter().map(|(formula, weight)| (formula.clone(), weight * scale)));
        let steps = std::mem::replace(&mut self.search.steps, BASE_STEPS / 8);
        let plainer = self.solve(&terms, condition);
        self.search.steps = steps;
        match plainer {
            Ok(Some(Peak { state, .. })) if objective.value(&state) == peak.value => state,
            _ => peak.state,
        }
    }

    /// Allows this many more steps, however large the questions.
    pub fn limit_steps(&mut self, steps: u64) {
        (self.search.steps, self.steps_per_node) = (steps, 0);
    }

    /// What the answers so far have taken.
    pub fn work(&self) -> Work {
        self.search.work
    }

    fn lower(&mut self, gate: Gate<'_>, wanted: bool) -> Formula {
        self.search.steps += self.steps_per_node * gate.ops().len() as u64;
        Formula::lower(gate, wanted, &self.declared)
    }

    fn solve(&mut self, terms: &[(Formula, i64)], condition: Gate<'_>) -> Result<Option<Peak>, Undecided> {
        let required = Formula::lower(condition, true, &self.declared);
        let required = std::iter::once(&required).chain(self.assumptions.iter().map(|(_, formula)| formula));
        self.search.domains.clone_from(&self.declared);
        let Some((problem, gained)) = Problem::under(required, terms, &mut self.search.domains) else {
            return Ok(None);
        };
        let Some(value) = self.search.maximise(problem, -1)? else { return Ok(None) };
        let state = self.search.witness();
        if condition.holds(&state) && self.assumptions.iter().all(|(gate, _)| gate.holds(&state)) {
            Ok(Some(Peak { value: gained + value, state }))
        } else {
            Err(Undecided::ReplayFailed)
        }
    }
}

impl Objective<'_> {
    /// Its value in one state, by the evaluator that the run time uses.
    pub fn value(&self, state: &[i64]) -> i64 {
        let (mut value, mut gates) = (0, &self.gates[..]);
        while let [(gate, weight), rest @ ..] = gates {
            value += if gate.holds(state) { *weight } else { 0 };
            gates = rest;
        }
        value
    }
}
