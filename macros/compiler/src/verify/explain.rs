//! The words of a failed proof.

use std::fmt::Write;

use toolgate_model::{Field, Kind, field_at};

use crate::errors::{listing, location};
use crate::model::{Bound, Condition, Model, Rule};
use crate::prove::{Prover, Undecided};

/// Past this many tools, an error counts the rest.
const MOST_TOOLS_SHOWN: usize = 40;

/// Describes states and tools of one model.
pub struct Explainer<'a>(pub &'a Model);

impl Explainer<'_> {
    /// A state as a Rust expression that can be pasted into a test.
    pub fn state(&self, state: &[i64]) -> String {
        let Model { ident, fields, enums, .. } = self.0;
        let mut parts = Vec::new();
        for (field, owner) in fields.iter().zip(enums) {
            if state[field.slots()].iter().all(|&value| value == default_value(field)) {
                continue;
            }
            let qualified = |variant: &str| format!("{}::{variant}", owner.as_deref().unwrap_or_default());
            let value = match field.kind {
                Kind::Enum(_) => qualified(&field.value(state)),
                Kind::Set(_) => format!(
                    "[{}].into()",
                    field.members(state).into_iter().map(qualified).collect::<Vec<_>>().join(", ")
                ),
                Kind::Bool | Kind::Number(..) => field.value(state),
            };
            parts.push(format!("{}: {value}", field.name));
        }
        if parts.is_empty() {
            format!("{ident}::default()")
        } else {
            format!("{ident} {{ {}, ..{ident}::default() }}", parts.join(", "))
        }
    }

    /// One line for each tool: its name, `file:line`, and a note.
    pub fn tool_lines(&self, tools: impl IntoIterator<Item = (usize, String)>) -> String {
        let tools: Vec<_> = tools.into_iter().map(|(at, note)| (&self.0.tools[at], note)).collect();
        let shown = &tools[..tools.len().min(MOST_TOOLS_SHOWN)];
        let width = shown.iter().map(|(tool, _)| tool.name.len()).max().unwrap_or_default();
        let mut lines = String::new();
        for (tool, note) in shown {
            let line = format!("\n  {:width$}  {}  {note}", tool.name, location(tool.place.start));
            lines.push_str(line.trim_end());
        }
        if tools.len() > shown.len() {
            let _ = write!(lines, "\n  and {} more", tools.len() - shown.len());
        }
        lines
    }

    /// Why nothing could be proved about `question`.
    pub fn undecided(&self, question: &str, undecided: &Undecided) -> String {
        let Undecided::Entangled(slots) = undecided else {
            return format!(
                "the prover's answer for {question} failed its own check, so nothing is proved\nhelp: this is a fault in toolgate; please report it with this scope"
            );
        };
        let mut seen = std::collections::BTreeSet::new();
        let fields = slots.iter().map(|&slot| field_at(&self.0.fields, slot)).filter(|field| seen.insert(field.slot));
        format!(
            "the proof ran out of steps on {question}, so nothing is proved\n\
             entangled: {}, the most used first\n\
             help: gates tie too many of these to each other to take them a few at a time. Split the scope in two, \
             fold flags that exclude each other into one `enum`, or pin the first of them with `assume:`",
            listing(fields.map(|field| &field.name), 12),
        )
    }

    pub(super) fn dead_tool(&self, at: usize, others: &[usize]) -> String {
        let (tool, fields) = (&self.0.tools[at], &self.0.fields);
        let gate = tool.gate.gate();
        let (cause, fix) = if matches!(Prover::new(fields, []).example(gate), Ok(Some(_))) {
            ("no state that meets the assumptions meets", "loosen the gate or an `assume`, or remove the tool")
        } else {
            ("no state meets", "correct the gate, or remove the tool")
        };
        let mut message = format!("`{}` can never appear: {cause} its gate `{}`", tool.name, gate.source(fields));
        if !others.is_empty() {
            let _ = write!(message, "\nnor can:{}", self.tool_lines(others.iter().map(|&at| (at, String::new()))));
        }
        format!("{message}\nhelp: {fix}")
    }

    pub(super) fn clash(&self, tools: &[usize], state: &[i64]) -> String {
        let how = if tools.iter().all(|&at| self.0.tools[at].gate(false).holds(state)) { "live" } else { "listed" };
        format!(
            "two tools called `{}` can be {how} at once\nstate: {}\n{how}:{}\nhelp: rename one, or give them gates that exclude each other",
            self.0.tools[tools[0]].name,
            self.state(state),
            self.tool_lines(tools.iter().map(|&at| (at, String::new()))),
        )
    }

    pub(super) fn broken_bound(&self, rule: &Rule, bound: &Bound, reached: i64, state: &[i64]) -> String {
        let Bound { limit, unit, .. } = bound;
        let how = if bound.listed { "listed" } else { "live" };
        let (headline, fix) = match unit {
            Some(unit) => (
                format!("the {how} tools can weigh {reached} {unit}, over the budget of {limit}"),
                format!(
                    "tighten a gate or lower a weight above, rule this state out with `assume:`, or raise the budget to {reached}"
                ),
            ),
            None if bound.is_floor => (
                format!("as few as {reached} tools can be {how}, under the floor of {limit}"),
                "loosen a gate, add a tool for this state, or rule the state out with `assume:`".to_owned(),
            ),
            None => (
                format!("{reached} tools can be {how} at once, over the ceiling of {limit}"),
                format!(
                    "tighten the gates of {} of these, rule this state out with `assume:`, or raise the ceiling to {reached}",
                    reached - limit
                ),
            ),
        };
        let mut message = format!("{headline}\nstate: {}", self.state(state));
        if rule.when.is_some() || bound.is_partial {
            message.insert_str(headline.len(), &format!("\nrule: {}", rule.text));
        }
        let counted = bound.tools.iter().filter(|(at, _)| self.0.tools[*at].gate(bound.listed).holds(state));
        let lines = self.tool_lines(
            counted
                .map(|(at, weight)| (*at, unit.as_ref().map_or_else(String::new, |unit| format!("{weight} {unit}")))),
        );
        if !lines.is_empty() {
            let _ = write!(message, "\n{how}:{lines}");
        }
        format!("{message}\nhelp: {fix}")
    }

    pub(super) fn broken_condition(&self, rule: &Rule, tools: &[(usize, bool)], state: &[i64]) -> String {
        let Model { fields, tools: all, .. } = self.0;
        let mut message = format!("a state breaks `{}`\nstate: {}", rule.text, self.state(state));
        for (heading, live) in [("live", true), ("not live", false)] {
            let at_fault =
                tools.iter().filter(|&&(at, counts)| counts == live && all[at].gate.gate().holds(state) == live);
            let lines = self.tool_lines(at_fault.map(|&(at, _)| {
                let gate = all[at].gate.gate();
                (
                    at,
                    gate.unmet(fields, state)
                        .map_or_else(|| format!("when {}", gate.source(fields)), |unmet| unmet.to_string()),
                )
            }));
            if !lines.is_empty() {
                let _ = write!(message, "\n{heading}:{lines}");
            }
        }
        let fix = if tools.is_empty() { "correct the rule" } else { "change a gate above" };
        format!("{message}\nhelp: {fix}, or rule this state out with `assume:`")
    }
}

/// The value that `Default` gives each slot of a field: zero, or the nearest in range.
fn default_value(field: &Field) -> i64 {
    0.clamp(*field.range().start(), *field.range().end())
}

pub(super) fn impossible_assumption(assumption: &Condition, after_others: bool) -> String {
    let company = if after_others { " and the assumptions before it" } else { "" };
    format!("no state meets `{}`{company}, so any rule could be proved\nhelp: loosen or remove it", assumption.text)
}

pub(super) fn impossible_condition(when: &Condition) -> String {
    format!(
        "no state of this scope meets `{}`, so the rule says nothing\nhelp: correct the condition, or remove the rule",
        when.text
    )
}
