//! Puts each of a model's rules to the prover, and reports those that are false.

pub mod explain;

use toolgate_model::{Gate, GateBuf};

use crate::errors::{Errors, Place};
use crate::model::{Bound, Claim, Model, Rule};
use crate::prove::{Peak, Prover, State, Undecided};
use explain::Explainer;

/// What was proved of a model.
#[derive(Clone, Debug, Default)]
pub struct Verdict {
    /// The lowest ceiling on all live tools.
    pub ceiling: i64,
    /// The most tools that are live at once.
    pub peak: i64,
    /// A state that reaches the peak.
    pub witness: State,
    /// For each rule, the extreme that it reaches if it is a bound.
    pub reached: Vec<Option<i64>>,
}

/// The checks that a scope must pass. A front end with messages of its own can run them one by one.
pub struct Verifier<'a> {
    /// For any other question about the model.
    pub prover: Prover<'a>,
    model: &'a Model,
    explain: Explainer<'a>,
    by_name: Vec<usize>,
}

/// A question that the prover left open. It has been reported, and nothing more should be asked.
#[derive(Clone, Copy, Debug)]
pub struct GaveUp;

/// Proves every rule of `model`, and that its assumptions, tools and names are sound.
pub fn verify(model: &Model, errors: &mut Errors) -> Option<Verdict> {
    Verifier::new(model).all(errors)
}

impl<'a> Verifier<'a> {
    /// Prepares to ask about `model`.
    pub fn new(model: &'a Model) -> Self {
        let prover = Prover::new(&model.fields, model.assumptions.iter().map(|assumption| assumption.gate.gate()));
        Self { prover, model, explain: Explainer(model), by_name: model.by_name() }
    }

    /// Runs every check. `None` if one fails.
    pub fn all(&mut self, errors: &mut Errors) -> Option<Verdict> {
        self.assumptions_can_hold(errors).ok()?;
        errors.is_clean().then_some(())?;
        self.every_tool_can_appear(errors).ok()?;
        self.names_never_clash(errors).ok()?;
        // A gate that is wrong may be why a rule fails, and is one mistake.
        errors.is_clean().then_some(())?;
        let mut verdict = Verdict { ceiling: i64::MAX, ..Verdict::default() };
        for rule in &self.model.rules {
            let peak = self.rule(rule, errors).ok()?;
            verdict.reached.push(peak.as_ref().map(|peak| peak.value));
            if let (Some(ceiling), Some(peak)) = (rule.overall_ceiling(), peak) {
                (verdict.ceiling, verdict.peak, verdict.witness) =
                    (verdict.ceiling.min(ceiling), peak.value, peak.state);
            }
        }
        errors.is_clean().then_some(verdict)
    }

    /// Passes an answer on, or reports that `question` is too hard.
    pub fn decided<T>(
        &self,
        answer: Result<T, Undecided>,
        place: Place,
        question: impl FnOnce() -> String,
        errors: &mut Errors,
    ) -> Result<T, GaveUp> {
        answer.map_err(|undecided| {
            errors.add(place, self.explain.undecided(&question(), &undecided));
            GaveUp
        })
    }

    /// Reports assumptions that no state meets, at the first that makes them impossible.
    pub fn assumptions_can_hold(&mut self, errors: &mut Errors) -> Result<(), GaveUp> {
        let (all, anything) = (&self.model.assumptions, GateBuf::constant(true));
        let Some(last) = all.last() else { return Ok(()) };
        let answer = self.prover.example(anything.gate());
        if self.decided(answer, last.place, || "whether any state meets the assumptions".into(), errors)?.is_none() {
            let counts: Vec<_> = (1..all.len()).collect();
            let possible = counts.partition_point(|&count| {
                let mut prover =
                    Prover::new(&self.model.fields, all[..count].iter().map(|assumption| assumption.gate.gate()));
                !matches!(prover.example(anything.gate()), Ok(None))
            });
            errors.add(all[possible].place, explain::impossible_assumption(&all[possible], possible > 0));
        }
        Ok(())
    }

    /// Reports each tool that no state makes live.
    pub fn every_tool_can_appear(&mut self, errors: &mut Errors) -> Result<(), GaveUp> {
        let mut dead = Vec::new();
        for &at in &self.by_name {
            let tool = &self.model.tools[at];
            let answer = self.prover.example(tool.gate.gate());
            if self.decided(answer, tool.place, || format!("whether `{}` can appear", tool.name), errors)?.is_none() {
                dead.push(at);
            }
        }
        dead.sort_unstable();
        // One assumption or one group's gate can kill many tools at once.
        if let [first, others @ ..] = dead.as_slice() {
            errors.add(self.model.tools[*first].place, self.explain.dead_tool(*first, others));
        }
        Ok(())
    }

    /// Reports tools that share a name and can be listed together.
    pub fn names_never_clash(&mut self, errors: &mut Errors) -> Result<(), GaveUp> {
        let (tools, anything) = (self.model.tools.as_slice(), GateBuf::constant(true));
        for sharing in self.by_name.chunk_by(|&a, &b| tools[a].name == tools[b].name).filter(|run| run.len() > 1) {
            let first = &tools[sharing[0]];
            let objective = self.prover.objective(sharing.iter().map(|&at| (tools[at].gate(true), 1)));
            let answer = self.prover.maximum(&objective, anything.gate());
            let peak = self.decided(
                answer,
                first.place,
                || format!("whether two tools called `{}` meet", first.name),
                errors,
            )?;
            if let Some(peak) = peak.filter(|peak| peak.value > 1) {
                let state = self.prover.plainest(&objective, anything.gate(), peak);
                let clashing: Vec<_> =
                    sharing.iter().copied().filter(|&at| tools[at].gate(true).holds(&state)).collect();
                errors.add(tools[clashing[1]].place, self.explain.clash(&clashing, &state));
            }
        }
        Ok(())
    }

    /// Proves one rule. For a bound that holds, gives its extreme.
    pub fn rule(&mut self, rule: &Rule, errors: &mut Errors) -> Result<Option<Peak>, GaveUp> {
        let anything = GateBuf::constant(true);
        let when = rule.when.as_ref().map_or(&anything, |when| &when.gate);
        let question = || format!("`{}`", rule.text);
        if let Some(when) = &rule.when {
            let answer = self.prover.example(when.gate.gate());
            if self.decided(answer, rule.place, question, errors)?.is_none() {
                errors.add(when.place, explain::impossible_condition(when));
                return Ok(None);
            }
        }
        let answer = match &rule.claim {
            Claim::Bound(bound) => self.bound(rule, bound, when.gate(), errors),
            Claim::Never { gate, tools } => {
                self.never(rule, &GateBuf::all([when.clone(), gate.clone()]), tools, errors).map(|()| None)
            }
        };
        self.decided(answer, rule.place, question, errors)
    }

    fn bound(
        &mut self,
        rule: &Rule,
        bound: &Bound,
        when: Gate<'_>,
        errors: &mut Errors,
    ) -> Result<Option<Peak>, Undecided> {
        let (tools, sign) = (self.model.tools.as_slice(), if bound.is_floor { -1 } else { 1 });
        let mut weights = vec![0; tools.len()].into_boxed_slice();
        bound.tools.iter().for_each(|&(at, weight)| weights[at] = sign * weight);
        let counted = self.by_name.iter().filter(|&&at| weights[at] != 0);
        let objective = self.prover.objective(counted.map(|&at| (tools[at].gate(bound.listed), weights[at])));
        let peak = self.prover.maximum(&objective, when)?.ok_or(Undecided::ReplayFailed)?;
        let reached = sign * peak.value;
        if peak.value <= sign * bound.limit {
            return Ok(Some(Peak { value: reached, state: peak.state }));
        }
        let state = self.prover.plainest(&objective, when, peak);
        errors.add(rule.place, self.explain.broken_bound(rule, bound, reached, &state));
        Ok(None)
    }

    fn never(
        &mut self,
        rule: &Rule,
        forbidden: &GateBuf,
        tools: &[(usize, bool)],
        errors: &mut Errors,
    ) -> Result<(), Undecided> {
        if let Some(state) = self.prover.example(forbidden.gate())? {
            let nothing = self.prover.objective([]);
            let state = self.prover.plainest(&nothing, forbidden.gate(), Peak { value: 0, state });
            errors.add(rule.place, self.explain.broken_condition(rule, tools, &state));
        }
        Ok(())
    }
}
