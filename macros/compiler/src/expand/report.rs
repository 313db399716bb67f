//! What was proved, as constants and as Markdown.

use std::collections::BTreeMap;
use std::fmt::Write;

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use toolgate_model::Field;

use super::optional;
use crate::model::{Claim, Model};
use crate::syntax::scope::ScopeDecl;
use crate::syntax::state::FieldType;
use crate::verify::Verdict;
use crate::verify::explain::Explainer;

/// The number of states that some fields can take.
pub struct StateCount {
    /// The number, if it fits.
    pub exact: Option<u128>,
    /// The number, or its factors if it is too large to read.
    pub text: String,
}

impl StateCount {
    /// Counts the states of `fields`.
    pub fn of(fields: &[Field]) -> Self {
        let mut factors = BTreeMap::<u128, u32>::new();
        for field in fields {
            let values = u128::from(field.range().end().abs_diff(*field.range().start())) + 1;
            let slots = u32::try_from(field.slots().len()).unwrap_or(u32::MAX);
            let (base, power) = if values.is_power_of_two() { (2, values.ilog2()) } else { (values, 1) };
            *factors.entry(base).or_default() += power * slots;
        }
        let exact = factors.iter().try_fold(1_u128, |all, (base, power)| all.checked_mul(base.checked_pow(*power)?));
        let factor =
            |(base, power): (&u128, &u32)| if *power == 1 { base.to_string() } else { format!("{base}^{power}") };
        let text = match exact {
            Some(count) if u64::try_from(count).is_ok() => count.to_string(),
            _ => factors.iter().filter(|(_, power)| **power > 0).map(factor).collect::<Vec<_>>().join(" × "),
        };
        Self { exact, text }
    }
}

/// The scope's `Proof` as an expression.
pub(super) fn proof(krate: &TokenStream, scope: &ScopeDecl, model: &Model, verdict: Option<&Verdict>) -> TokenStream {
    let StateCount { exact, text } = StateCount::of(&model.fields);
    let (witness, markdown) = verdict.map_or_else(Default::default, |verdict| {
        let witness = Explainer(model).state(&verdict.witness);
        let markdown = markdown(scope, model, verdict, &witness, &text);
        (witness, markdown)
    });
    let unproved = Verdict::default();
    let verdict = verdict.unwrap_or(&unproved);
    let (ceiling, peak) = (Literal::i64_unsuffixed(verdict.ceiling), Literal::i64_unsuffixed(verdict.peak));
    let states = optional(exact.map(Literal::u128_unsuffixed));
    let rules = model.rules.iter().zip(&verdict.reached).map(|(rule, reached)| {
        let (text, reached) = (&rule.text, optional(reached.map(Literal::i64_unsuffixed)));
        quote!(#krate::ProvedRule { rule: #text, reached: #reached })
    });
    quote! {
        #krate::Proof {
            ceiling: #ceiling, peak: #peak, witness: #witness, states: #states, states_text: #text,
            rules: &[#(#rules),*], markdown: #markdown,
        }
    }
}

/// It holds no line numbers or dates, so it changes only when what is proved does.
fn markdown(scope: &ScopeDecl, model: &Model, verdict: &Verdict, witness: &str, states: &str) -> String {
    let code = |text: &str| format!("`{}`", text.replace('|', "\\|"));
    let Verdict { ceiling, peak, .. } = verdict;
    let mut out = format!(
        "# {}\n\n| Tools | Ceiling | Peak | States covered |\n|---|---|---|---|\n| {} | {ceiling} | {peak} | {states} |\n\n\
         The peak is reached in `{witness}`.\n\n| Rule | Outcome |\n|---|---|\n",
        model.ident,
        model.tools.len(),
    );
    for assumption in &model.assumptions {
        let _ = writeln!(out, "| {} | enforced at run time |", code(&format!("assume: {}", assumption.text)));
    }
    for (rule, reached) in model.rules.iter().zip(&verdict.reached) {
        let extreme = match (&rule.claim, reached) {
            (Claim::Bound(bound), Some(reached)) => {
                format!(", {} {reached}", if bound.is_floor { "least" } else { "most" })
            }
            _ => String::new(),
        };
        let _ = writeln!(out, "| {} | proved{extreme} |", code(&rule.text));
    }
    if scope.state.fields.iter().any(|field| matches!(field.ty, FieldType::Deny)) {
        out.push_str("\nThe deny list can remove tools at run time. A rule that needs a tool to be live holds while that tool is not denied.\n");
    }
    out.push_str("\n| Tool | Live when | Tags | Weights |\n|---|---|---|---|\n");
    for tool in &model.tools {
        let weights: Vec<_> = tool.weights.iter().map(|(unit, weight)| format!("{weight} {unit}")).collect();
        let gate = code(&tool.gate.gate().source(&model.fields));
        let _ = writeln!(out, "| `{}` | {gate} | {} | {} |", tool.name, tool.tags.join(", "), weights.join(", "));
    }
    out
}
