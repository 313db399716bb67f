//! Searches a dense network one variable at a time, and drops each state that its bound says cannot win.

use super::eliminate::RULED_OUT;
use super::network::{Network, Solution};
use super::order;
use super::relax::{Cut, HEAVIEST, Regret, Relaxed};

/// Weights are multiplied by this, so that one of them can be shared among buckets.
const SCALE: i64 = 32;
/// The largest table of each round. A round is given up once it has cost half of the next one's tables.
const TABLES: [u64; 4] = [1 << 8, 1 << 12, 1 << 14, 1 << 16];
/// Keeps the recursion well inside the smallest stack that a thread gets.
const MOST_VARIABLES: usize = 256;
const STEPS_PER_VISIT: u64 = 10;

/// The steps ran out, or the network is not of a kind that this can search.
pub struct Unfinished;

struct Descent {
    /// The weight to beat, and the classes that reach it if they have been found.
    best: (i64, Option<Vec<usize>>),
    chosen: Box<[usize]>,
    steps: u64,
}

/// One variable, as the search meets it.
struct Level {
    var: usize,
    regrets: Box<[Regret]>,
    /// By class: the bound once it is chosen, or [`RULED_OUT`] once it is tried.
    bounds: Box<[i64]>,
    steps: u64,
}

/// The maximum if it is more than `to_beat`, and a class for each variable that reaches it.
pub fn run(mut network: Network, to_beat: i64, steps: &mut u64) -> Result<Option<Solution>, Unfinished> {
    let total: i64 = network.factors.iter().filter_map(|factor| factor.weight).sum();
    if !network.fits || network.sizes.len() > MOST_VARIABLES || total > HEAVIEST / SCALE {
        return Err(Unfinished);
    }
    network.factors.iter_mut().flat_map(|factor| &mut factor.weight).for_each(|weight| *weight *= SCALE);
    let order = order::for_search(&network.sizes, &network.factors).ok_or(Unfinished)?;
    let mut descent = Descent { best: (to_beat.max(-1), None), chosen: vec![0; order.len()].into(), steps: 0 };
    let mut cuts = TABLES.into_iter().map_while(|largest| Cut::of(&network, &order, largest));
    let mut next = cuts.next().filter(|cut| cut.steps < *steps);
    while let Some(cut) = next {
        *steps -= cut.steps;
        let Relaxed { bound, regrets } = cut.relax(&network).ok_or(Unfinished)?;
        let level = |(&var, regrets): (&usize, Box<[Regret]>)| {
            let reads: usize = regrets.iter().map(|regret| regret.strides.len() + 2 * network.sizes[var]).sum();
            Level { var, regrets, bounds: vec![0; network.sizes[var]].into(), steps: STEPS_PER_VISIT + reads as u64 }
        };
        let mut levels: Vec<_> = order.iter().zip(regrets).map(level).collect();
        next = cuts.next().filter(|cut| cut.steps < *steps / 2);
        let allowed = next.as_ref().map_or(*steps, |next| next.steps / 2);
        descent.steps = allowed;
        let outcome = descent.visit(&mut levels, bound);
        *steps -= allowed - descent.steps;
        if outcome.is_ok() {
            return Ok(descent.best.1.map(|chosen| (descent.best.0, chosen)));
        }
        // Larger tables do not close so wide a gap, and branching may.
        next = next.filter(|_| bound / SCALE <= descent.best.0 * 5 / 2);
    }
    Err(Unfinished)
}

impl Descent {
    /// Tries each class of the last of `levels`, the most hopeful first. With none left, `bound` is exact.
    fn visit(&mut self, levels: &mut [Level], bound: i64) -> Result<(), Unfinished> {
        let [below @ .., Level { var, regrets, bounds, steps }] = levels else {
            self.best = (bound / SCALE, Some(self.chosen.to_vec()));
            return Ok(());
        };
        if self.steps < *steps {
            return Err(Unfinished);
        }
        self.steps -= *steps;
        let (bounds, chosen, mut regrets) = (&mut **bounds, &*self.chosen, &**regrets);
        let (size, mut class) = (bounds.len(), 0);
        while class < size {
            bounds[class] = bound;
            class += 1;
        }
        while let [Regret { table, strides }, rest @ ..] = regrets {
            let (mut entry, mut strides) = (0, &**strides);
            while let [(other, stride), rest @ ..] = strides {
                entry += chosen[*other] * *stride;
                strides = rest;
            }
            class = 0;
            while class < size {
                let regret = table[entry + class];
                bounds[class] = if regret == RULED_OUT { RULED_OUT } else { bounds[class] - regret };
                class += 1;
            }
            regrets = rest;
        }
        loop {
            let mut best = 0;
            class = 1;
            while class < size {
                if bounds[class] > bounds[best] {
                    best = class;
                }
                class += 1;
            }
            let bound = bounds[best];
            if bound < (self.best.0 + 1) * SCALE {
                return Ok(());
            }
            (bounds[best], self.chosen[*var]) = (RULED_OUT, best);
            self.visit(below, bound)?;
        }
    }
}
