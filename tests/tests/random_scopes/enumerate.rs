//! The truth about a random scope, by visiting every state.

use fastrand::Rng;

use crate::generate::{Gate, Scope, TAGS};

/// A scope whose tools can all appear, with random rules that are known to be true or false.
pub struct Case {
    pub seed: u64,
    pub scope: Scope,
    /// The scope before its dead tools and impossible assumptions were mended, if it had any.
    pub unsound: Option<(String, &'static str)>,
    pub rules: Vec<Rule>,
    /// For each state, the live tools and the listed tools as bit masks.
    pub tool_sets: Vec<(u64, u64)>,
}

pub struct Rule {
    pub text: String,
    pub truth: Truth,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Truth {
    /// With the extreme that it reaches, if it is a bound.
    Holds(Option<i64>),
    Broken(Option<i64>),
    /// No state meets its condition.
    Vacuous,
}

impl Case {
    pub fn new(seed: u64) -> Self {
        let rng = &mut Rng::with_seed(seed);
        let mut scope = Scope::random(seed, rng);
        let states = scope.states();
        let is_legal =
            |scope: &Scope, state: &[i64]| scope.assumptions.iter().all(|gate| scope.holds(gate, state, None));
        let mut unsound = None;
        if !states.iter().any(|state| is_legal(&scope, state)) {
            unsound = Some((scope.source([].into_iter()), "so any rule could be proved"));
            scope.assumptions.clear();
        }
        let legal: Vec<_> = states.iter().map(|state| is_legal(&scope, state)).collect();
        let legal_states = || states.iter().zip(&legal).filter(|(_, legal)| **legal).map(|(state, _)| state.as_slice());
        for at in 0..scope.tools.len() {
            if !legal_states().any(|state| scope.holds(&scope.tools[at].gate, state, None)) {
                unsound.get_or_insert_with(|| (scope.source([].into_iter()), "can never appear"));
                scope.tools[at].gate =
                    Gate::Not(Box::new(std::mem::replace(&mut scope.tools[at].gate, Gate::Predicate)));
            }
        }
        let mask = |state: &[i64], workflow_as| -> u64 {
            (0..).zip(&scope.tools).map(|(at, tool)| u64::from(scope.holds(&tool.gate, state, workflow_as)) << at).sum()
        };
        let tool_set = |(state, &legal): (&Vec<i64>, _)| {
            let live = if legal { mask(state, None) } else { 0 };
            (live, if legal && scope.workflow > 0 { mask(state, Some(true)) } else { live })
        };
        let tool_sets: Vec<_> = states.iter().zip(&legal).map(tool_set).collect();
        let visited: Vec<_> =
            (0..states.len()).filter(|&at| legal[at]).map(|at| (states[at].as_slice(), tool_sets[at])).collect();
        let rules = (0..5).map(|at| rule(&scope, &visited, at == 0, rng)).collect();
        Self { seed, scope, unsound, rules, tool_sets }
    }
}

/// A bound is set at its true extreme, or one short of it.
fn rule(scope: &Scope, visited: &[(&[i64], (u64, u64))], overall: bool, rng: &mut Rng) -> Rule {
    let when = (!overall && rng.bool()).then(|| scope.gate(rng, 1, 3, true));
    let suffix = when.as_ref().map(|when| format!(" when {}", scope.text(when))).unwrap_or_default();
    let mut covered =
        visited.iter().filter(|(state, _)| when.as_ref().is_none_or(|when| scope.holds(when, state, None))).peekable();
    let is_vacuous = covered.peek().is_none();
    let word = if overall { "ceiling" } else { ["ceiling", "floor", "budget", "never", "always"][rng.usize(..5)] };
    let (claim, truth) = if let "never" | "always" = word {
        let tools =
            if rng.bool() { Gate::Tool(rng.usize(..scope.tools.len())) } else { Gate::AnyTagged(rng.usize(..2)) };
        let parts = vec![tools, scope.gate(rng, 1, 3, true), Gate::Tool(rng.usize(..scope.tools.len()))];
        let claim = if word == "never" { Gate::All(parts) } else { Gate::Any(parts) };
        let holds = covered.all(|(state, _)| scope.holds(&claim, state, None) == (word == "always"));
        (scope.text(&claim), if holds { Truth::Holds(None) } else { Truth::Broken(None) })
    } else {
        let (tag, listed) = ((!overall && rng.bool()).then(|| rng.usize(..2)), !overall && rng.u8(..4) == 0);
        let weights: Vec<_> = scope
            .tools
            .iter()
            .map(|tool| {
                i64::from(tag.is_none_or(|tag| tag == tool.tag)) * if word == "budget" { tool.weight } else { 1 }
            })
            .collect();
        let totals = covered.map(|(_, (live, wider))| {
            let tools = if listed { wider } else { live };
            (0..).zip(&weights).filter(|(at, _)| tools >> at & 1 == 1).map(|(_, weight)| weight).sum::<i64>()
        });
        let (extreme, short) = if word == "floor" { (totals.min(), 1) } else { (totals.max(), -1) };
        let limit = (extreme.unwrap_or(0) + if !overall && rng.bool() { short } else { 0 }).max(0);
        let (unit, listed) = (if word == "budget" { " cost" } else { "" }, if listed { " listed" } else { "" });
        let of = tag.map(|tag| format!(" of {}", TAGS[tag])).unwrap_or_default();
        (
            format!("{limit}{unit}{listed}{of}"),
            if extreme == Some(limit) { Truth::Holds(extreme) } else { Truth::Broken(extreme) },
        )
    };
    Rule { text: format!("{word}: {claim}{suffix}"), truth: if is_vacuous { Truth::Vacuous } else { truth } }
}
