//! Shrinks a problem without changing its maximum, and splits it into independent parts.

use super::formula::{Formula, Interval};

/// Make the weights of the `terms` that hold as great as possible, while all that is `required` holds.
#[derive(Default)]
pub struct Problem {
    pub required: Vec<Formula>,
    /// No weight is negative.
    pub terms: Vec<(Formula, i64)>,
}

/// A problem that shares no variable with its siblings, so their maxima add.
#[derive(Default)]
pub struct Part {
    pub problem: Problem,
    /// In order of first use, so that the order of the scope's fields decides nothing.
    pub vars: Vec<Use>,
    pub total_weight: i64,
    pub tests: u64,
}

/// How a problem uses one variable.
#[derive(Clone, Copy)]
pub struct Use {
    pub var: usize,
    pub tests: u64,
    /// The values that pass every one of its tests.
    agreed: Interval,
    /// The next variable towards the root of its part.
    joined_to: usize,
}

/// Every variable that a problem uses.
pub struct Survey {
    uses: Vec<Use>,
    /// For each formula, the required ones first, the position in `uses` of one of its variables.
    anchors: Vec<usize>,
    pub tests: u64,
}

const UNSEEN: usize = usize::MAX;

impl Problem {
    /// The problem within `domains`, and the weight already won. A required test narrows its domain.
    /// `None` if something required cannot hold.
    pub fn under<'a>(
        required: impl IntoIterator<Item = &'a Formula>,
        mut terms: &[(Formula, i64)],
        domains: &mut [Interval],
    ) -> Option<(Self, i64)> {
        let (mut problem, mut gained) = (Self::default(), 0);
        let mut narrowed = false;
        for formula in required {
            narrowed |= problem.require(formula.under(domains), domains)?;
        }
        // A later requirement may have narrowed what an earlier one tests. Long cascades are left
        // to elimination, which takes them in linear time.
        for _ in 0..4 {
            if !std::mem::take(&mut narrowed) {
                break;
            }
            for formula in std::mem::take(&mut problem.required) {
                narrowed |= problem.require(formula.under(domains), domains)?;
            }
        }
        if narrowed {
            for formula in std::mem::take(&mut problem.required) {
                match formula.under(domains) {
                    Formula::Const(holds) => holds.then_some(())?,
                    open => problem.required.push(open),
                }
            }
        }
        while let [(formula, weight), rest @ ..] = terms {
            match formula.under(domains) {
                Formula::Const(true) => gained += *weight,
                Formula::Const(false) => {}
                open => problem.terms.push((open, *weight)),
            }
            terms = rest;
        }
        Some((problem, gained))
    }

    /// Says whether a domain was narrowed.
    fn require(&mut self, formula: Formula, domains: &mut [Interval]) -> Option<bool> {
        match formula {
            Formula::Const(holds) => holds.then_some(false),
            Formula::Within(var, interval) => {
                domains[var] = domains[var].meet(interval);
                (domains[var].low <= domains[var].high).then_some(true)
            }
            Formula::AtLeast(needed, parts) if needed == parts.len() => {
                parts.into_iter().try_fold(false, |narrowed, part| Some(self.require(part, domains)? || narrowed))
            }
            open @ Formula::AtLeast(..) => {
                self.required.push(open);
                Some(false)
            }
        }
    }

    pub fn formulas(&self) -> impl Iterator<Item = &Formula> {
        self.required.iter().chain(self.terms.iter().map(|(formula, _)| formula))
    }
}

impl Survey {
    /// Room for [`Survey::of`] to note each variable's position.
    pub fn scratch(vars: usize) -> Vec<usize> {
        vec![UNSEEN; vars]
    }

    pub fn of(problem: &Problem, positions: &mut [usize]) -> Self {
        let mut survey = Self { uses: Vec::new(), anchors: Vec::new(), tests: 0 };
        for formula in problem.formulas() {
            let mut anchor = UNSEEN;
            formula.for_each_test(&mut |var, interval| {
                if positions[var] == UNSEEN {
                    positions[var] = survey.uses.len();
                    survey.uses.push(Use { var, tests: 0, agreed: interval, joined_to: positions[var] });
                }
                let (uses, at) = (survey.uses.as_mut_slice(), positions[var]);
                uses[at].tests += 1;
                uses[at].agreed = uses[at].agreed.meet(interval);
                survey.tests += 1;
                let root = root_of(uses, at);
                if anchor == UNSEEN {
                    anchor = root;
                }
                uses[root].joined_to = anchor;
            });
            survey.anchors.push(anchor);
        }
        for used in &survey.uses {
            positions[used.var] = UNSEEN;
        }
        survey
    }

    /// Gives each variable whose tests can all pass at once a value that passes them, since no other
    /// value can do better. Returns the number of tests that this settles.
    pub fn settle_agreed(&self, domains: &mut [Interval]) -> u64 {
        let mut settled = 0;
        for used in &self.uses {
            if used.agreed.low <= used.agreed.high {
                domains[used.var] = used.agreed;
                settled += used.tests;
            }
        }
        settled
    }

    pub fn split(mut self, problem: Problem) -> Vec<Part> {
        let uses = self.uses.as_mut_slice();
        let mut parts: Vec<Part> = Vec::new();
        let mut part_of = vec![UNSEEN; uses.len()].into_boxed_slice();
        for at in 0..uses.len() {
            let root = root_of(uses, at);
            if part_of[root] == UNSEEN {
                part_of[root] = parts.len();
                parts.push(Part::default());
            }
            part_of[at] = part_of[root];
            let part = &mut parts[part_of[at]];
            part.vars.push(uses[at]);
            part.tests += uses[at].tests;
        }
        let (of_required, of_terms) = self.anchors.split_at(problem.required.len());
        for (formula, &anchor) in problem.required.into_iter().zip(of_required) {
            parts[part_of[anchor]].problem.required.push(formula);
        }
        for (term, &anchor) in problem.terms.into_iter().zip(of_terms) {
            let part = &mut parts[part_of[anchor]];
            part.total_weight += term.1;
            part.problem.terms.push(term);
        }
        parts
    }
}

fn root_of(uses: &mut [Use], mut at: usize) -> usize {
    while uses[at].joined_to != at {
        uses[at].joined_to = uses[uses[at].joined_to].joined_to;
        at = uses[at].joined_to;
    }
    at
}
