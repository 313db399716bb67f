//! The search under a bound, against enumeration. Few scopes that are small enough to enumerate would choose it.

use fastrand::Rng;

use super::descend;
use super::formula::{Formula, Interval};
use super::network::{Classes, Network};
use super::reduce::{Problem, Survey};

fn random_formula(domains: &[Interval], count: usize, needed: usize, rng: &mut Rng) -> Formula {
    let tests = rng.choose_multiple(0..domains.len(), count).into_iter();
    let tests = tests.map(|var| Formula::Within(var, Interval::point(rng.i64(0..=domains[var].high))));
    Formula::AtLeast(needed, tests.collect())
}

fn holds(formula: &Formula, state: &[i64]) -> bool {
    match formula {
        Formula::Const(value) => *value,
        Formula::Within(var, test) => test.low <= state[*var] && state[*var] <= test.high,
        Formula::AtLeast(needed, parts) => parts.iter().filter(|part| holds(part, state)).count() >= *needed,
    }
}

fn weight(problem: &Problem, state: &[i64]) -> Option<i64> {
    let is_legal = problem.required.iter().all(|formula| holds(formula, state));
    is_legal.then(|| problem.terms.iter().filter(|term| holds(&term.0, state)).map(|term| term.1).sum())
}

fn enumerated(problem: &Problem, domains: &[Interval], state: &mut Vec<i64>) -> Option<i64> {
    let Some(domain) = domains.get(state.len()) else { return weight(problem, state) };
    let best_with = |value| {
        state.push(value);
        let best = enumerated(problem, domains, state);
        state.pop();
        best
    };
    (0..=domain.high).filter_map(best_with).max()
}

#[test]
fn a_descent_agrees_with_enumeration() {
    let (mut finished, mut impossible) = (0, 0);
    for seed in 0..60 {
        let rng = &mut Rng::with_seed(seed);
        // Thirteen flags in one formula need a running count.
        let highs = if seed % 10 == 0 { vec![1; 13] } else { vec![1, 2, 1, 1, 3, 1, 1, 1, 2] };
        let domains: Vec<_> = highs.into_iter().map(|high| Interval { low: 0, high }).collect();
        let mut required: Vec<_> = (0..rng.usize(..30)).map(|_| random_formula(&domains, 3, 1, rng)).collect();
        required.push(random_formula(&domains, domains.len(), 3, rng));
        let heaviest = [1, 3, 1_000_000][rng.usize(..3)];
        let term = |_| (random_formula(&domains, 3, rng.usize(2..=3), rng), rng.i64(1..=heaviest));
        let (problem, mut positions) = (Problem { required, terms: (0..30).map(term).collect() }, Survey::scratch(13));
        let part = Survey::of(&problem, &mut positions).split(problem).remove(0);
        let (classes, expected) = (Classes::of(&part, &domains), enumerated(&part.problem, &domains, &mut Vec::new()));
        impossible += usize::from(expected.is_none());
        for to_beat in [-1, expected.unwrap_or(0) - 1, expected.unwrap_or(0)] {
            let network = Network::of(&part, &classes, &mut positions);
            let Ok(found) = descend::run(network, to_beat, &mut 10_000_000) else { continue };
            finished += 1;
            assert_eq!(found.as_ref().map(|found| found.0), expected.filter(|&best| best > to_beat), "seed {seed}");
            if let Some((_, chosen)) = found {
                let mut state = vec![0; domains.len()];
                for (at, used) in part.vars.iter().enumerate() {
                    state[used.var] = classes.interval(at, chosen[at]).low;
                }
                assert_eq!(weight(&part.problem, &state), expected, "seed {seed}");
            }
        }
    }
    assert!(finished > 170 && impossible > 0, "{finished} finished, {impossible} impossible");
}
