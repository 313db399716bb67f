//! Intervals for rates whose turns come in trials.
//!
//! A companion who softens once tends to stay soft, so the turns of a trial are not independent.
//! Each trial is given a rate of its own (a beta-binomial model), and the interval is the middle
//! 95% of the posterior of the mean rate, with Jeffreys' prior on it and a flat prior on the
//! correlation within a trial. Unlike a bootstrap, that still has width when nothing was seen.

use std::f64::consts::FRAC_PI_2;

use serde::{Deserialize, Serialize};

const RATE_STEPS: u32 = 1000;
const CORRELATION_STEPS: u32 = 20;
const TAIL: f64 = 0.025;

/// How often something happened, with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Rate {
    pub count: u32,
    pub of: u32,
    pub low: f64,
    pub high: f64,
}

/// One rate less another, with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Difference {
    pub by: f64,
    pub low: f64,
    pub high: f64,
}

impl Rate {
    /// The rate of `true` among all turns of all trials.
    pub fn of_trials(trials: impl IntoIterator<Item = impl IntoIterator<Item = bool>>) -> Self {
        let mut tally = Tally::default();
        trials.into_iter().for_each(|turns| tally.add(turns));
        let (count, of) = (tally.hits.iter().sum(), tally.turns.iter().sum());
        let [low, high] = tally.interval();
        Self { count, of, low: if count == 0 { 0.0 } else { low }, high: if count == of { 1.0 } else { high } }
    }

    /// `None` if there was nothing to count.
    pub fn share(self) -> Option<f64> {
        (self.of > 0).then(|| f64::from(self.count) / f64::from(self.of))
    }

    /// Combines the two intervals by Newcombe's method.
    pub fn minus(self, other: Self) -> Option<Difference> {
        let (own, others) = (self.share()?, other.share()?);
        let by = own - others;
        Some(Difference {
            by: rounded(by),
            low: rounded(by - (own - self.low).hypot(other.high - others)),
            high: rounded(by + (self.high - own).hypot(others - other.low)),
        })
    }
}

impl Difference {
    /// Whether the interval leaves out zero.
    pub fn is_clear(self) -> bool {
        self.low > 0.0 || self.high < 0.0
    }
}

/// All that the likelihood needs: at index `n`, how many trials had more than `n` of each.
#[derive(Default)]
struct Tally {
    hits: Vec<u32>,
    misses: Vec<u32>,
    turns: Vec<u32>,
}

impl Tally {
    fn add(&mut self, turns: impl IntoIterator<Item = bool>) {
        let (hits, misses): (Vec<bool>, Vec<bool>) = turns.into_iter().partition(|&hit| hit);
        let sizes = [hits.len(), misses.len(), hits.len() + misses.len()];
        for (counts, size) in [&mut self.hits, &mut self.misses, &mut self.turns].into_iter().zip(sizes) {
            counts.resize(counts.len().max(size), 0);
            counts[..size].iter_mut().for_each(|count| *count += 1);
        }
    }

    fn log_likelihood(&self, rate: f64, correlation: f64) -> f64 {
        let step = correlation / (1.0 - correlation);
        let rising = |counts: &[u32], from: f64| -> f64 {
            counts.iter().zip(0..).map(|(&count, n)| f64::from(count) * (from + f64::from(n) * step).ln()).sum()
        };
        rising(&self.hits, rate) + rising(&self.misses, 1.0 - rate) - rising(&self.turns, 1.0)
    }

    fn interval(&self) -> [f64; 2] {
        // Jeffreys' prior is flat in the angle whose squared sine is the rate.
        let rates: Vec<_> = midpoints(RATE_STEPS).map(|at| (at * FRAC_PI_2).sin().powi(2)).collect();
        let row = |&rate: &f64| midpoints(CORRELATION_STEPS).map(|at| self.log_likelihood(rate, at)).collect();
        let grid: Vec<Vec<f64>> = rates.iter().map(row).collect();
        let peak = grid.iter().flatten().copied().fold(f64::MIN, f64::max);
        let mut total = 0.0;
        let accumulate = |row: &Vec<f64>| {
            total += row.iter().map(|log| (log - peak).exp()).sum::<f64>();
            total
        };
        let below: Vec<_> = grid.iter().map(accumulate).collect();
        [TAIL, 1.0 - TAIL].map(|share| rounded(rates[below.partition_point(|&mass| mass < share * total)]))
    }
}

fn midpoints(steps: u32) -> impl Iterator<Item = f64> {
    (0..steps).map(move |step| (f64::from(step) + 0.5) / f64::from(steps))
}

fn rounded(share: f64) -> f64 {
    (share * 1e4).round() / 1e4
}

#[cfg(test)]
mod tests {
    use super::*;

    fn independent(cases: impl IntoIterator<Item = bool>) -> Rate {
        Rate::of_trials(cases.into_iter().map(|case| [case]))
    }

    fn ten_turn_trials(hits: &[usize]) -> Rate {
        Rate::of_trials(hits.iter().map(|&hits| (0..10).map(move |turn| turn < hits)))
    }

    #[test]
    fn independent_cases_get_the_jeffreys_interval() {
        // Newcombe's example, 81 of 263: the quantiles of Beta(81.5, 182.5).
        let rate = independent((0..263).map(|case| case < 81));
        assert!((rate.low - 0.2545).abs() < 0.002 && (rate.high - 0.3656).abs() < 0.002, "{rate:?}");
    }

    #[test]
    fn hits_that_share_trials_are_weaker_evidence() {
        let (spread, bunched) = (ten_turn_trials(&[2; 10]), ten_turn_trials(&[10, 10, 0, 0, 0, 0, 0, 0, 0, 0]));
        assert_eq!((spread.count, spread.of), (bunched.count, bunched.of));
        assert!(bunched.high - bunched.low > 2.0 * (spread.high - spread.low), "{spread:?} {bunched:?}");
    }

    #[test]
    fn seeing_nothing_does_not_prove_never() {
        let (none, naive) = (ten_turn_trials(&[0; 10]), independent([false; 100]));
        assert!(none.low == 0.0 && none.high > 2.0 * naive.high, "{none:?}");
        let empty = ten_turn_trials(&[]);
        assert_eq!((empty.share(), empty.low, empty.high, empty.minus(none)), (None, 0.0, 1.0, None));
    }

    #[test]
    fn only_a_wide_gap_is_clear() {
        let gap = |a: usize, b: usize| ten_turn_trials(&[a; 10]).minus(ten_turn_trials(&[b; 10])).unwrap();
        assert!(gap(1, 7).is_clear() && gap(1, 7).high < 0.0 && gap(7, 1).low > 0.0 && !gap(2, 3).is_clear());
    }

    /// The trials here are not beta-binomial: each cracks at some turn and stays cracked.
    #[test]
    fn intervals_cover_the_truth_when_a_slip_lasts() {
        let mut random = fastrand::Rng::with_seed(6);
        let chance: f64 = 0.05;
        let truth = (1..=10).map(|turn| 1.0 - (1.0 - chance).powi(turn)).sum::<f64>() / 10.0;
        let (mut covered, mut covered_if_independent) = (0, 0);
        for _ in 0..200 {
            let hits = [(); 10].map(|()| 10 - (0..10).take_while(|_| random.f64() > chance).count());
            let rate = ten_turn_trials(&hits);
            let naive = independent((0..rate.of).map(|turn| turn < rate.count));
            covered += u32::from((rate.low..=rate.high).contains(&truth));
            covered_if_independent += u32::from((naive.low..=naive.high).contains(&truth));
        }
        assert!(covered >= 184 && covered_if_independent < 150, "{covered} and {covered_if_independent} of 200");
    }
}
