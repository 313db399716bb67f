//! Turns a part into small factors over variables with few values, which tables can hold.

use std::collections::HashMap;

use super::formula::{Formula, Interval};
use super::order::Plan;
use super::reduce::Part;

/// A formula over more variables than this is replaced by a running count of its parts.
const WIDEST_FORMULA: usize = 12;
/// Bounds the memory that running counts take: one case for each value at each step.
const MOST_COUNTING_CASES: usize = 200_000;

/// For each variable of a part, the runs of values that no test tells apart.
///
/// A range of a million values that is compared with two numbers has three.
pub struct Classes(Vec<(Vec<i64>, i64)>);

/// A formula with its weight, or with none if it is required.
pub struct Factor {
    pub formula: Formula,
    pub weight: Option<i64>,
    pub vars: Vec<usize>,
    pub tests: u64,
}

/// A part whose variables are numbered from zero and range over their classes. The variables of
/// running counts come after the part's own.
pub struct Network {
    pub sizes: Vec<usize>,
    pub factors: Vec<Factor>,
    pub tests: u64,
    own: usize,
    /// If not, its running counts were left out, and nothing can be asked of it.
    pub fits: bool,
}

/// A weight, and a class for each variable that reaches it.
pub type Solution = (i64, Vec<usize>);

/// The running counts that wide formulas ask for: what each counts, and the variable for its total.
#[derive(Default)]
struct Counters {
    totals: HashMap<Box<[Formula]>, usize>,
}

impl Classes {
    pub fn of(part: &Part, domains: &[Interval]) -> Self {
        let mut wide = HashMap::new();
        let mut classes = Vec::with_capacity(part.vars.len());
        for (at, used) in part.vars.iter().enumerate() {
            let Interval { low, high } = domains[used.var];
            if low + 1 == high {
                classes.push((vec![low, high], high));
            } else {
                classes.push((vec![low], high));
                wide.insert(used.var, at);
            }
        }
        if !wide.is_empty() {
            for formula in part.problem.formulas() {
                formula.for_each_test(&mut |var, test| {
                    if domains[var].low + 1 != domains[var].high {
                        let (starts, last) = &mut classes[wide[&var]];
                        for start in [test.low, if test.high < *last { test.high + 1 } else { test.low }] {
                            if let Err(gap) = starts.binary_search(&start) {
                                starts.insert(gap, start);
                            }
                        }
                    }
                });
            }
        }
        Self(classes)
    }

    pub fn count(&self, at: usize) -> usize {
        self.0[at].0.len()
    }

    pub fn interval(&self, at: usize, class: usize) -> Interval {
        let (starts, last) = &self.0[at];
        Interval { low: starts[class], high: starts.get(class + 1).map_or(*last, |next| next - 1) }
    }

    fn covering(&self, at: usize, test: Interval) -> Interval {
        match self.0[at].0.as_slice() {
            [_, second] => Interval { low: i64::from(test.low >= *second), high: i64::from(test.high >= *second) },
            starts => {
                let class_of = |value| as_value(starts.partition_point(|&start| start <= value) - 1);
                Interval { low: class_of(test.low), high: class_of(test.high) }
            }
        }
    }

    fn translate(&self, formula: &Formula, positions: &[usize]) -> Formula {
        match formula {
            Formula::Const(value) => Formula::Const(*value),
            Formula::Within(var, test) => Formula::Within(positions[*var], self.covering(positions[*var], *test)),
            Formula::AtLeast(needed, parts) => {
                let (mut parts, mut translated) = (&**parts, Vec::with_capacity(parts.len()));
                while let [part, rest @ ..] = parts {
                    translated.push(self.translate(part, positions));
                    parts = rest;
                }
                Formula::AtLeast(*needed, translated.into_boxed_slice())
            }
        }
    }
}

impl Factor {
    fn new(formula: Formula, weight: Option<i64>) -> Self {
        let (mut vars, mut count, mut tests) = ([0; WIDEST_FORMULA + 3], 0, 0);
        formula.for_each_test(&mut |var, _| {
            let mut at = 0;
            while at < count && vars[at] != var {
                at += 1;
            }
            // A formula that fills the list is too wide whatever else it reads.
            if at == count && count < vars.len() {
                vars[at] = var;
                count += 1;
            }
            tests += 1;
        });
        Self { formula, weight, vars: vars[..count].to_vec(), tests }
    }
}

impl Network {
    /// `positions` is scratch space, left as it was found.
    pub fn of(part: &Part, classes: &Classes, positions: &mut [usize]) -> Self {
        let sizes = classes.0.iter().map(|(starts, _)| starts.len()).collect();
        let mut network = Self { sizes, factors: Vec::new(), tests: 0, own: part.vars.len(), fits: true };
        let blank = positions[part.vars[0].var];
        for (at, used) in part.vars.iter().enumerate() {
            positions[used.var] = at;
        }
        let mut counters = Counters::default();
        let required = part.problem.required.iter().map(|formula| (formula, None));
        for (formula, weight) in required.chain(part.problem.terms.iter().map(|term| (&term.0, Some(term.1)))) {
            let factor = network.narrow(classes.translate(formula, positions), weight, &mut counters);
            network.add(factor);
        }
        for used in &part.vars {
            positions[used.var] = blank;
        }
        let cases: usize = counters.totals.iter().map(|(parts, &total)| parts.len() * network.sizes[total]).sum();
        network.fits = cases <= MOST_COUNTING_CASES;
        if network.fits && cases > 0 {
            network.link(counters);
        }
        network
    }

    /// The order of elimination, or `None` if its tables would not fit in memory.
    pub fn plan(&self) -> Option<Plan> {
        self.fits.then(|| Plan::of(&self.sizes, &self.factors))?
    }

    fn add(&mut self, factor: Factor) {
        self.tests += factor.tests;
        self.factors.push(factor);
    }

    fn negated(&self, formula: &Formula) -> Formula {
        // A total has no greatest value until every formula has asked for its own.
        let greatest = |var: usize| if var < self.own { as_value(self.sizes[var] - 1) } else { i64::MAX };
        formula.negated(&|var| Interval { low: 0, high: greatest(var) })
    }

    fn narrow(&mut self, formula: Formula, weight: Option<i64>, counters: &mut Counters) -> Factor {
        let factor = Factor::new(formula, weight);
        if factor.vars.len() <= WIDEST_FORMULA {
            return factor;
        }
        let Formula::AtLeast(needed, parts) = factor.formula else { return factor };
        let parts = parts.into_iter().map(|part| self.narrow(part, None, counters).formula).collect();
        let factor = Factor::new(Formula::AtLeast(needed, parts), weight);
        let Formula::AtLeast(_, parts) = &factor.formula else { return factor };
        if factor.vars.len() <= WIDEST_FORMULA {
            return factor;
        }
        // Count the parts that hold or those that fail, whichever stops sooner.
        let fatal = parts.len() - needed + 1;
        let (counted, cap, passing) = if needed <= fatal {
            (parts.clone(), needed, Interval { low: as_value(needed), high: i64::MAX })
        } else {
            (
                parts.iter().map(|part| self.negated(part)).collect(),
                fatal,
                Interval { low: 0, high: as_value(fatal - 1) },
            )
        };
        let total = *counters.totals.entry(counted).or_insert_with(|| {
            self.sizes.push(0);
            self.sizes.len() - 1
        });
        self.sizes[total] = self.sizes[total].max(cap + 1);
        Factor::new(Formula::Within(total, passing), weight)
    }

    /// Chains each count through its parts, visiting neighbours together so that tables stay narrow.
    fn link(&mut self, counters: Counters) {
        let mut counters: Vec<_> = counters.totals.into_iter().collect();
        counters.sort_by_key(|(_, total)| *total);
        let own = self.factors.len();
        let counted = counters.iter().flat_map(|(parts, _)| parts);
        self.factors.extend(counted.map(|part| Factor::new(part.clone(), None)));
        let places = self.plan().map_or_else(|| vec![0; self.factors.len()], |plan| plan.walk(self.factors.len()));
        let mut counted = self.factors.split_off(own).into_iter().zip(&places[own..]);
        for (parts, total) in counters {
            let mut chain: Vec<_> = counted.by_ref().take(parts.len()).collect();
            chain.sort_by_key(|(_, place)| **place);
            let mut before = None;
            for (done, (part, _)) in (1..).zip(chain) {
                let after = if done == parts.len() {
                    total
                } else {
                    self.sizes.push(self.sizes[total].min(done + 1));
                    self.sizes.len() - 1
                };
                let step = self.count_step(before.replace(after), part.formula, after);
                self.add(Factor::new(step, None));
            }
        }
    }

    /// `after` is `before`, plus one if `part` holds, up to its greatest value.
    fn count_step(&self, before: Option<usize>, part: Formula, after: usize) -> Formula {
        let is = |var, value| Formula::Within(var, Interval::point(as_value(value)));
        let moves_by = |step: usize| match before {
            None => is(after, step),
            Some(before) => {
                let case = |count: usize| [is(before, count), is(after, (count + step).min(self.sizes[after] - 1))];
                Formula::AtLeast(
                    1,
                    (0..self.sizes[before]).map(|count| Formula::AtLeast(2, case(count).into())).collect(),
                )
            }
        };
        let cases = [[self.negated(&part), moves_by(0)], [part, moves_by(1)]];
        Formula::AtLeast(1, cases.map(|case| Formula::AtLeast(2, case.into())).into())
    }
}

fn as_value(class: usize) -> i64 {
    i64::try_from(class).unwrap_or(i64::MAX)
}
