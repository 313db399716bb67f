//! Chooses, for each independent part, between eliminating its variables, searching under a bound, and
//! branching on one variable.

use std::cmp::Reverse;

use super::descend::{self, Unfinished};
use super::formula::Interval;
use super::network::{Classes, Network, Solution};
use super::order::states;
use super::reduce::{Part, Problem, Survey};
use super::{State, Undecided, eliminate};

/// What simplifying, splitting and planning cost for each test, in table entries.
const STEPS_PER_TEST: u64 = 150;
/// Four flags can be set in this many ways.
const SETTINGS_PER_SHORT_GATE: u64 = 16;
/// Keeps the recursion well inside the smallest stack that a thread gets.
const DEEPEST_BRANCH: usize = 400;

/// How often each method was used.
#[derive(Clone, Copy, Debug, Default)]
pub struct Work {
    /// Problems that fell into several independent parts.
    pub splits: u64,
    /// Parts that took more than one table.
    pub eliminations: u64,
    /// Parts that were solved once for each value of a variable.
    pub branches: u64,
}

pub struct Search {
    /// After a success, any choice of values from these is a witness.
    pub domains: Vec<Interval>,
    pub steps: u64,
    /// Kept apart, so that a descent that fails takes nothing from the branching that follows.
    pub descent_steps: u64,
    pub work: Work,
    positions: Vec<usize>,
    depth: usize,
    /// Whether a descent has failed on a part that holds the current one.
    descent_failed: bool,
}

impl Search {
    pub fn new(vars: usize, steps: u64) -> Self {
        Self {
            domains: Vec::new(),
            steps,
            descent_steps: steps / 2,
            descent_failed: false,
            work: Work::default(),
            positions: Survey::scratch(vars),
            depth: 0,
        }
    }

    pub fn witness(&self) -> State {
        let mut state = vec![0; self.domains.len()];
        let (values, domains, mut var) = (state.as_mut_slice(), self.domains.as_slice(), 0);
        while var < values.len() {
            values[var] = domains[var].nearest_zero();
            var += 1;
        }
        state
    }

    /// The maximum of a problem that is simplified under `domains`, if it is more than `to_beat`.
    pub fn maximise(&mut self, mut problem: Problem, to_beat: i64) -> Result<Option<i64>, Undecided> {
        let mut value = 0;
        let mut worth_another_round = true;
        let parts = loop {
            let survey = Survey::of(&problem, &mut self.positions);
            self.steps = self.steps.saturating_sub(survey.tests * STEPS_PER_TEST);
            let settled = if worth_another_round { survey.settle_agreed(&mut self.domains) } else { 0 };
            if settled == 0 {
                break survey.split(problem);
            }
            worth_another_round = settled * 8 >= survey.tests;
            let Some((smaller, gained)) = Problem::under(&problem.required, &problem.terms, &mut self.domains) else {
                return Ok(None);
            };
            (problem, value) = (smaller, value + gained);
        };
        self.work.splits += u64::from(parts.len() > 1);
        let mut hoped: i64 = parts.iter().map(|part| part.total_weight).sum();
        for part in &parts {
            hoped -= part.total_weight;
            let Some(best) = self.maximise_part(part, to_beat - value - hoped)? else { return Ok(None) };
            value += best;
        }
        Ok((value > to_beat).then_some(value))
    }

    fn maximise_part(&mut self, part: &Part, to_beat: i64) -> Result<Option<i64>, Undecided> {
        if part.total_weight <= to_beat {
            return Ok(None);
        }
        if self.steps == 0 || self.depth == DEEPEST_BRANCH {
            return Err(entangled(part));
        }
        let classes = Classes::of(part, &self.domains);
        let network = Network::of(part, &classes, &mut self.positions);
        let overhead = network.tests * STEPS_PER_TEST * 3;
        self.steps = self.steps.saturating_sub(overhead);
        let cases = classes.count(most_used(part)) as u64 * part.tests * STEPS_PER_TEST / 10;
        // Branching shrinks a small, dense part faster than tables can get through it, but it would
        // have to cut a long one in too many places.
        let plan = network.plan().filter(|plan| plan.steps <= self.steps);
        let solution = match plan {
            Some(plan) if plan.steps <= overhead * 8 + cases || plan.widest * 3 <= network.sizes.len() => {
                self.steps -= plan.steps;
                self.work.eliminations += u64::from(plan.buckets.len() > 1);
                eliminate::run(&network, &plan)
            }
            _ => {
                let is_tried = !self.descent_failed && suits_descent(part, &network);
                let most = plan.map_or(u64::MAX, |plan| plan.steps);
                let descent = is_tried.then_some(network).and_then(|network| self.descend(network, most, to_beat).ok());
                let Some(solution) = descent else {
                    let before = (self.depth, self.descent_failed);
                    (self.depth, self.descent_failed) = (self.depth + 1, self.descent_failed || is_tried);
                    let outcome = self.branch(part, &classes, to_beat);
                    (self.depth, self.descent_failed) = before;
                    return outcome.map_err(|deeper| if self.depth == 0 { entangled(part) } else { deeper });
                };
                solution
            }
        };
        let Some((best, chosen)) = solution else { return Ok(None) };
        for (at, used) in part.vars.iter().enumerate() {
            self.domains[used.var] = classes.interval(at, chosen[at]);
        }
        Ok((best > to_beat).then_some(best))
    }

    /// Searches under a bound, for at most `most` steps.
    fn descend(&mut self, network: Network, most: u64, to_beat: i64) -> Result<Option<Solution>, Unfinished> {
        let allowed = most.min(self.descent_steps);
        let mut left = allowed;
        let outcome = descend::run(network, to_beat, &mut left);
        self.descent_steps -= allowed - left;
        outcome
    }

    fn branch(&mut self, part: &Part, classes: &Classes, mut to_beat: i64) -> Result<Option<i64>, Undecided> {
        self.work.branches += 1;
        let at = most_used(part);
        let start = self.save(part);
        let mut best = None;
        for class in 0..classes.count(at) {
            self.restore(part, &start);
            self.domains[part.vars[at].var] = classes.interval(at, class);
            self.steps = self.steps.saturating_sub(part.tests * STEPS_PER_TEST / 10);
            let Problem { required, terms } = &part.problem;
            let Some((case, gained)) = Problem::under(required, terms, &mut self.domains) else { continue };
            if let Some(value) = self.maximise(case, to_beat - gained)? {
                to_beat = gained + value;
                best = Some(self.save(part));
            }
            if to_beat == part.total_weight {
                break;
            }
        }
        Ok(best.map(|domains| {
            self.restore(part, &domains);
            to_beat
        }))
    }

    fn save(&self, part: &Part) -> Vec<Interval> {
        part.vars.iter().map(|used| self.domains[used.var]).collect()
    }

    fn restore(&mut self, part: &Part, saved: &[Interval]) {
        for (used, &domain) in part.vars.iter().zip(saved) {
            self.domains[used.var] = domain;
        }
    }
}

/// Branching does better where most gates read one variable, or where gates are long, and so soon false.
fn suits_descent(part: &Part, Network { sizes, factors, .. }: &Network) -> bool {
    let settings = factors.iter().map(|factor| states(sizes, &factor.vars)).fold(0, u64::saturating_add);
    let count = factors.len() as u64;
    part.vars[most_used(part)].tests * 2 <= count && settings <= count * SETTINGS_PER_SHORT_GATE
}

fn most_used(part: &Part) -> usize {
    (0..part.vars.len()).min_by_key(|&at| Reverse(part.vars[at].tests)).unwrap_or_default()
}

fn entangled(part: &Part) -> Undecided {
    let mut vars = part.vars.clone();
    vars.sort_by_key(|used| Reverse(used.tests));
    Undecided::Entangled(vars.iter().map(|used| used.var).collect())
}
