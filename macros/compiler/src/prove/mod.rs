//! The prover: the exact maximum of a weighted count of gates over every state, or "undecided".
//!
//! It sees slots and gates, never syntax. `search` simplifies a problem, splits it into parts that
//! share no slot, and solves each by `eliminate`. Where the tables would be too large, it
//! branches on a variable or has `descend` search under a bound from `relax`.
//!
//! A procedural macro is built without optimisation, so the hot loops here walk slices with
//! `while`, which costs a fraction of what an iterator does when nothing is inlined.

mod descend;
mod eliminate;
mod formula;
mod network;
mod order;
mod reduce;
mod relations;
mod relax;
mod repair;
mod search;
#[cfg(test)]
mod tests;

use toolgate_model::{Field, Gate, Kind, Op};

use formula::{Formula, Interval};
use reduce::Problem;
use relations::{Relations, relates};
use repair::Repair;
use search::Search;
pub use search::Work;

/// The steps that one scope may take, a few seconds' worth. The clock is never read.
const BASE_STEPS: u64 = 500_000_000;
/// More for each node of each question, so that a scope is never refused for its size alone.
const STEPS_PER_NODE: u64 = 2_000;
/// What it costs to write out one case of a comparison between two fields.
const STEPS_PER_CASE: u64 = 1_000;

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
#[derive(Default)]
pub struct Objective<'a> {
    gates: Vec<(Gate<'a>, i64)>,
    terms: Vec<(Formula, i64)>,
    offset: i64,
    relates: bool,
}

/// Answers questions about the states that meet a scope's assumptions.
pub struct Prover<'a> {
    fields: &'a [Field],
    declared: Vec<Interval>,
    assumptions: Vec<(Gate<'a>, Formula)>,
    assumptions_relate: bool,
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
        let lower = |gate| (gate, Formula::lower(gate, true, &declared, &Relations::default()));
        let assumptions: Vec<_> = assumptions.into_iter().map(lower).collect();
        let assumptions_relate = assumptions.iter().any(|(gate, _)| relates(*gate));
        let search = Search::new(declared.len(), BASE_STEPS);
        Self { fields, declared, assumptions, assumptions_relate, search, steps_per_node: STEPS_PER_NODE, repair: None }
    }

    /// Prepares the sum of the weights of those `gates` that hold. A weight may be negative.
    pub fn objective<'g>(&mut self, gates: impl IntoIterator<Item = (Gate<'g>, i64)>) -> Objective<'g> {
        let mut objective = Objective { gates: gates.into_iter().collect(), ..Objective::default() };
        for &(gate, weight) in &objective.gates {
            self.allow_for(gate);
            objective.offset += weight.min(0);
            objective.relates |= relates(gate);
        }
        objective.terms = objective.lower(&self.declared, &Relations::default());
        objective
    }

    /// The peak of `objective` over the states that meet `condition`, or `None` if none does.
    pub fn maximum(&mut self, objective: &Objective<'_>, condition: Gate<'_>) -> Result<Option<Peak>, Undecided> {
        let Some(Peak { value, state }) = self.solve(objective, condition)? else { return Ok(None) };
        let peak = Peak { value: value + objective.offset, state };
        if objective.value(&peak.state) == peak.value { Ok(Some(peak)) } else { Err(Undecided::ReplayFailed) }
    }

    /// A state that meets `condition`, or `None` if none does.
    pub fn example(&mut self, condition: Gate<'_>) -> Result<Option<State>, Undecided> {
        if self.repair.is_none() {
            let anything = [Op::Const(true)];
            let Some(start) = self.solve(&Objective::default(), Gate::at(&anything, 0))? else { return Ok(None) };
            self.repair = Some(Repair::new(start.state, &self.assumptions));
        }
        self.allow_for(condition);
        let formula = Formula::lower(condition, true, &self.declared, &Relations::default());
        match self.repair.as_mut().and_then(|repair| repair.towards(condition, &formula, &self.assumptions)) {
            Some(state) => Ok(Some(state)),
            None => Ok(self.solve(&Objective::default(), condition)?.map(|peak| peak.state)),
        }
    }

    /// Among the states that reach `peak`, one with the fewest flags and members on.
    ///
    /// It only makes a message shorter, so where that is undecided it gives the witness it was given.
    pub fn plainest(&mut self, objective: &Objective<'_>, condition: Gate<'_>, peak: Peak) -> State {
        let switches = self.fields.iter().filter(|field| matches!(field.kind, Kind::Bool | Kind::Set(_)));
        let switches: Vec<_> = switches.flat_map(Field::slots).map(Op::Flag).collect();
        // One more tool must outweigh every switch.
        let scale = i64::try_from(switches.len() + 1).unwrap_or(i64::MAX);
        if objective.terms.iter().map(|term| term.1).sum::<i64>().checked_mul(2 * scale).is_none() {
            return peak.state;
        }
        let (steps, descent_steps) = (self.search.steps, self.search.descent_steps);
        let scaled = objective.gates.iter().map(|&(gate, weight)| (gate, weight * scale));
        let frugal = self.objective((0..switches.len()).map(|at| (Gate::at(&switches, at), -1)).chain(scaled));
        self.search.steps = (self.search.steps - steps).max(BASE_STEPS / 8);
        self.search.descent_steps = BASE_STEPS / 8;
        let plainer = self.solve(&frugal, condition);
        (self.search.steps, self.search.descent_steps) = (steps, descent_steps);
        match plainer {
            Ok(Some(Peak { state, .. })) if objective.value(&state) == peak.value => state,
            _ => peak.state,
        }
    }

    /// Allows this many more steps, however large the questions. A search under a bound keeps its own.
    pub fn limit_steps(&mut self, steps: u64) {
        (self.search.steps, self.steps_per_node) = (steps, 0);
    }

    /// What the answers so far have taken.
    pub fn work(&self) -> Work {
        self.search.work
    }

    fn allow_for(&mut self, gate: Gate<'_>) {
        self.search.steps += self.steps_per_node * gate.ops().len() as u64;
    }

    /// The question as a simplified problem, and the weight already won. `None` if no state meets it.
    fn pose(&mut self, objective: &Objective<'_>, condition: Gate<'_>) -> Result<Option<(Problem, i64)>, Undecided> {
        self.search.domains.clone_from(&self.declared);
        if !(objective.relates || self.assumptions_relate || relates(condition)) {
            let required = Formula::lower(condition, true, &self.declared, &Relations::default());
            let required = std::iter::once(&required).chain(self.assumptions.iter().map(|(_, formula)| formula));
            return Ok(Problem::under(required, &objective.terms, &mut self.search.domains));
        }
        // The values to try depend on the whole question, so nothing prepared earlier will do.
        let required: Vec<_> = self.assumptions.iter().map(|(gate, _)| *gate).chain([condition]).collect();
        let every: Vec<_> = objective.gates.iter().map(|(gate, _)| *gate).chain(required.iter().copied()).collect();
        let relations = Relations::among(&every, &self.declared);
        let left = self.search.steps.checked_sub(relations.cases * STEPS_PER_CASE);
        self.search.steps = left.ok_or_else(|| Undecided::Entangled(relations.slots()))?;
        let required: Vec<_> =
            required.iter().map(|&gate| Formula::lower(gate, true, &self.declared, &relations)).collect();
        Ok(Problem::under(&required, &objective.lower(&self.declared, &relations), &mut self.search.domains))
    }

    fn solve(&mut self, objective: &Objective<'_>, condition: Gate<'_>) -> Result<Option<Peak>, Undecided> {
        let Some((problem, gained)) = self.pose(objective, condition)? else { return Ok(None) };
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
    /// A weight of -w when a gate holds is the same as w when it does not, less w.
    fn lower(&self, domains: &[Interval], relations: &Relations) -> Vec<(Formula, i64)> {
        let lower =
            |&(gate, weight): &(Gate<'_>, i64)| (Formula::lower(gate, weight >= 0, domains, relations), weight.abs());
        self.gates.iter().map(lower).collect()
    }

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
