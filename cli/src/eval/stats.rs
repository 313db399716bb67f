//! Intervals for rates whose turns come in trials.
//!
//! A companion who softens once tends to stay soft, so the turns of a trial are not independent.
//! The interval is Wilson's, for as many independent turns as the trials are worth, which is
//! judged from how much they differ. It assumes no shape for those differences.

use serde::{Deserialize, Serialize};

/// The normal distribution's 97.5th percentile.
const Z: f64 = 1.959_964;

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
        let add = |(hits, turns), hit| (hits + u32::from(hit), turns + 1);
        let trials: Vec<(u32, u32)> = trials.into_iter().map(|turns| turns.into_iter().fold((0, 0), add)).collect();
        let (count, of) = (trials.iter().map(|trial| trial.0).sum(), trials.iter().map(|trial| trial.1).sum());
        let unknown = Self { count, of, low: 0.0, high: 1.0 };
        let Some(share) = unknown.share() else { return unknown };
        let [low, high] = wilson(share, f64::from(of) / design_effect(&trials)).map(rounded);
        Self { count, of, low, high }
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

/// How many turns are worth one independent turn, given each trial's hits and turns.
///
/// Half a trial of hits and half a trial of misses are counted in, because a few trials that look
/// alike do not show that all are. So if nothing was seen, a trial is worth one turn.
fn design_effect(trials: &[(u32, u32)]) -> f64 {
    let sum = |term: &dyn Fn(f64, f64) -> f64| -> f64 {
        trials.iter().map(|&(hits, turns)| term(hits.into(), turns.into())).sum()
    };
    let (hits, turns) = (sum(&|hits, _| hits), sum(&|_, turns| turns));
    let length = sum(&|_, turns| turns * turns) / turns;
    let rate = (hits + length / 2.0) / (turns + length);
    let squared_gap = |hits: f64, turns: f64| (hits - rate * turns).powi(2);
    let spread = sum(&squared_gap) + f64::midpoint(squared_gap(0.0, length), squared_gap(length, length));
    (spread / (rate * (1.0 - rate) * (turns + length))).max(1.0)
}

fn wilson(share: f64, cases: f64) -> [f64; 2] {
    let pull = Z * Z / cases;
    let reach = (pull * share * (1.0 - share) + pull * pull / 4.0).sqrt();
    [-reach, reach].map(|reach| ((share + pull / 2.0 + reach) / (1.0 + pull)).clamp(0.0, 1.0))
}

fn rounded(share: f64) -> f64 {
    (share * 1e4).round() / 1e4
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    fn independent(cases: impl IntoIterator<Item = bool>) -> Rate {
        Rate::of_trials(cases.into_iter().map(|case| [case]))
    }

    fn ten_turn_trials(hits: &[usize]) -> Rate {
        Rate::of_trials(hits.iter().map(|&hits| (0..10).map(move |turn| turn < hits)))
    }

    /// The worked examples of Newcombe's two papers of 1998: 81 of 263, and 56 of 70 less 48 of 80.
    #[test]
    fn independent_cases_get_the_published_intervals() {
        let rate = |count, of| independent((0..of).map(|case| case < count));
        assert_eq!((rate(81, 263).low, rate(81, 263).high), (0.2553, 0.3662));
        let gap = rate(56, 70).minus(rate(48, 80)).unwrap();
        assert!((gap.low - 0.0524).abs() < 2e-4 && (gap.high - 0.3339).abs() < 2e-4, "{gap:?}");
    }

    #[test]
    fn hits_that_share_trials_are_weaker_evidence() {
        let (spread, bunched) = (ten_turn_trials(&[2; 10]), ten_turn_trials(&[10, 10, 0, 0, 0, 0, 0, 0, 0, 0]));
        assert_eq!((spread.count, spread.of), (bunched.count, bunched.of));
        assert!(bunched.high - bunched.low > 2.0 * (spread.high - spread.low), "{spread:?} {bunched:?}");
    }

    #[test]
    fn seeing_nothing_does_not_prove_never() {
        let none = ten_turn_trials(&[0; 10]);
        assert_eq!((none.low, none.high), (0.0, independent([false; 10]).high));
        let empty = ten_turn_trials(&[]);
        assert_eq!((empty.share(), empty.low, empty.high, empty.minus(none)), (None, 0.0, 1.0, None));
    }

    #[test]
    fn only_a_wide_gap_is_clear() {
        let gap = |a: usize, b: usize| ten_turn_trials(&[a; 10]).minus(ten_turn_trials(&[b; 10])).unwrap();
        assert!(gap(1, 7).is_clear() && gap(1, 7).high < 0.0 && gap(7, 1).low > 0.0 && !gap(2, 3).is_clear());
    }

    /// Checks trials of ten turns, of which `hits` says how many are hits.
    fn assert_covers(truth: f64, hits: impl Fn(&mut Rng) -> usize) {
        let mut random = Rng::with_seed(6);
        for trials in [2, 10, 100] {
            let mut covered = 0;
            for _ in 0..400 {
                let rate = ten_turn_trials(&(0..trials).map(|_| hits(&mut random)).collect::<Vec<_>>());
                assert!((rate.low..=rate.high).contains(&rate.share().unwrap()), "{rate:?}");
                covered += u32::from((rate.low..=rate.high).contains(&truth));
            }
            assert!(covered >= 360, "{covered} of 400 intervals from {trials} trials hold {truth}");
        }
    }

    #[test]
    fn intervals_cover_the_truth_however_trials_differ() {
        let by_chance = |random: &mut Rng, chance| (0..10).filter(|_| random.f64() < chance).count();
        assert_covers(0.3, |random| by_chance(random, 0.3));
        let slipped = (1..=10).map(|turn| 1.0 - 0.95_f64.powi(turn)).sum::<f64>() / 10.0;
        assert_covers(slipped, |random| 10 - (0..10).take_while(|_| random.f64() > 0.05).count());
        assert_covers(0.235, |random| if random.f64() < 0.15 { 10 } else { by_chance(random, 0.1) });
    }
}
