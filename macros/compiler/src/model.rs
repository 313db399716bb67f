//! One scope with every name looked up. It is what gets proved, and what the run time is made from.

use proc_macro2::{Ident, TokenStream};
use toolgate_model::{Field, Gate, GateBuf};

use crate::errors::Place;

/// The ceiling of a scope that states none.
pub const DEFAULT_CEILING: i64 = 12;

/// Fields, assumptions, tools and rules.
pub struct Model {
    /// The state struct's name.
    pub ident: Ident,
    /// The fields that gates can read.
    pub fields: Vec<Field>,
    /// For each of those, the name of its enum if it has one.
    pub enums: Vec<Option<String>>,
    /// The states outside these have no tools.
    pub assumptions: Vec<Condition>,
    /// In the order of `tools:`.
    pub tools: Vec<Tool>,
    /// What must hold, the ceiling included.
    pub rules: Vec<Rule>,
}

/// A gate with the text and place of its source.
pub struct Condition {
    /// The gate.
    pub gate: GateBuf,
    /// As it was written.
    pub text: String,
    /// Where it was written.
    pub place: Place,
}

/// One tool of the scope.
pub struct Tool {
    /// Its variant in the call enum.
    pub variant: Ident,
    /// Its struct, as a type that resolves beside the scope.
    pub ty: TokenStream,
    /// What `ty` must give as its declaration, if an author named it.
    pub fingerprint: Option<u64>,
    /// The name that an agent calls.
    pub name: String,
    /// Where it is declared.
    pub place: Place,
    /// Its own gate and those it inherits.
    pub gate: GateBuf,
    /// The gate with tests of workflow state taken as passed, if that differs.
    pub listed_gate: Option<GateBuf>,
    /// Its own tags and those it inherits.
    pub tags: Vec<String>,
    /// Its weight in each unit.
    pub weights: Vec<(String, u32)>,
}

/// Something to prove.
pub struct Rule {
    /// As it was written.
    pub text: String,
    /// Where it was written.
    pub place: Place,
    /// The states that it speaks of, if not all.
    pub when: Option<Condition>,
    /// What it claims of them.
    pub claim: Claim,
}

/// What a rule claims.
pub enum Claim {
    /// A ceiling, floor or budget.
    Bound(Bound),
    /// No state meets this gate. `always` is its negation.
    Never {
        /// What must not happen.
        gate: GateBuf,
        /// The tools that the rule speaks of, each with whether its being live counts against the rule.
        tools: Vec<(usize, bool)>,
    },
}

/// A limit on the weight of the tools that are live together.
pub struct Bound {
    /// The limit.
    pub limit: i64,
    /// Whether it is a floor.
    pub is_floor: bool,
    /// A budget's unit. Without one, each tool weighs 1.
    pub unit: Option<String>,
    /// Whether it counts listed tools rather than live ones.
    pub listed: bool,
    /// Whether `of` chose the tools.
    pub is_partial: bool,
    /// The tools that it counts, with their weights.
    pub tools: Vec<(usize, i64)>,
}

impl Model {
    /// The positions of the tools, by the length of their names and then by name.
    ///
    /// The run time searches this order, and the prover follows it so that the order of
    /// declarations cannot decide whether a proof finishes.
    pub fn by_name(&self) -> Vec<usize> {
        let mut keys: Vec<_> =
            self.tools.iter().enumerate().map(|(at, tool)| (tool.name.len(), tool.name.as_bytes(), at)).collect();
        keys.sort_unstable();
        keys.into_iter().map(|(.., at)| at).collect()
    }
}

impl Tool {
    /// Its gate for listing, or for calling.
    pub fn gate(&self, listed: bool) -> Gate<'_> {
        match &self.listed_gate {
            Some(gate) if listed => gate.gate(),
            _ => self.gate.gate(),
        }
    }
}

impl Rule {
    /// Its limit, if it is a ceiling on all live tools in all states.
    pub fn overall_ceiling(&self) -> Option<i64> {
        match (&self.when, &self.claim) {
            (
                None,
                Claim::Bound(Bound { limit, is_floor: false, unit: None, listed: false, is_partial: false, .. }),
            ) => Some(*limit),
            _ => None,
        }
    }
}
