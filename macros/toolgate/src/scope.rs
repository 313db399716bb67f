use std::borrow::Cow;

use serde_json::Value;

use crate::arguments::{Arguments, Input};
use crate::table::{Entry, Table};
use crate::{Absence, Definition, Denied, DenyList, OutsideProof, Proof, ToolInfo, ToolSet};

/// A state that decides which tools exist. `scope!` implements it.
///
/// The macro also puts these methods on the type itself, so only generic code imports this trait.
pub trait Scope: Sized + 'static {
    /// The enum of admitted calls, with one variant for each tool.
    type Call: 'static;

    /// What the build proved.
    const PROOF: &'static Proof;

    #[doc(hidden)]
    type Slots: AsRef<[i64]>;
    #[doc(hidden)]
    type Bits: Copy + Eq + Send + Sync + AsRef<[u64]> + AsMut<[u64]>;
    #[doc(hidden)]
    const NO_BITS: Self::Bits;
    #[doc(hidden)]
    fn table() -> &'static Table<Self::Call>;
    #[doc(hidden)]
    fn slots(&self) -> Self::Slots;
    #[doc(hidden)]
    fn deny_list(&self) -> Option<&DenyList<Self>> {
        None
    }
    /// The value of a field that a scoped argument names, and whether it is workflow state.
    #[doc(hidden)]
    fn scoped_field(&self, _name: &str) -> Option<(Value, bool)> {
        None
    }
    /// The scope's `describe:` function.
    #[doc(hidden)]
    fn describe(&self, _tool: &ToolInfo) -> Option<String> {
        None
    }

    /// Every tool of the scope, live or not.
    fn catalogue() -> ToolSet<Self> {
        ToolSet::matching(|_, _| true)
    }

    /// The live tools, in the order of `tools:`. Allocates nothing.
    fn tools(&self) -> ToolSet<Self> {
        passing(self, |entry| entry.gate)
    }

    /// The live tools, and those that only `#[workflow]` state holds back.
    ///
    /// The agent's own calls do not change this list, as MCP 2026-07-28 requires, so long as they
    /// keep the state within its ranges and assumptions.
    fn listed_tools(&self) -> ToolSet<Self> {
        passing(self, |entry| entry.listed_gate)
    }

    /// The live tools as a host advertises them, with scoped arguments narrowed.
    fn definitions(&self) -> Vec<Definition> {
        define(self, self.tools(), true)
    }

    /// [`listed_tools`](Self::listed_tools) as a host advertises them. Workflow state narrows
    /// no schema here, though [`admit`](Self::admit) still enforces it.
    fn listed_definitions(&self) -> Vec<Definition> {
        define(self, self.listed_tools(), false)
    }

    /// Checks one call's gate and arguments, and gives the typed call.
    fn admit<'a>(&self, name: &str, arguments: impl Into<Arguments<'a>>) -> Result<Self::Call, Denied> {
        let entry = live_entry(self, name)?;
        let input = Input {
            schema: entry.info.argument_schema(),
            arguments: arguments.into(),
            state: &|field| self.scoped_field(field).map(|(value, _)| value),
        };
        entry.variant.build(input).map_err(|problem| Denied::BadArguments { tool: entry.info.name(), problem })
    }

    /// Why the tool called `name` is not live, or `None` if it is.
    ///
    /// This is for the operator: it shows gates and state that a refusal keeps from the agent.
    fn why_not(&self, name: &str) -> Option<Absence> {
        let (table, slots) = (Self::table(), self.slots());
        if let Err(outside) = self.check() {
            return Some(Absence::OutsideProof(outside));
        }
        let mut nearest: Option<crate::Unmet> = None;
        for position in table.named(name) {
            if is_denied(self, position) {
                return Some(Absence::OnDenyList);
            }
            let unmet = table.gate(table.entry(position).gate).unmet(table.fields, slots.as_ref())?;
            if nearest.as_ref().is_none_or(|nearest| unmet.has.len() < nearest.has.len()) {
                nearest = Some(unmet);
            }
        }
        Some(nearest.map_or(Absence::Unknown, Absence::Gate))
    }

    /// Whether the proof covers this state. One that it does not cover has no tools.
    fn check(&self) -> Result<(), OutsideProof> {
        Self::table().check(self.slots().as_ref())
    }
}

fn is_denied<S: Scope>(state: &S, position: usize) -> bool {
    state.deny_list().is_some_and(|denied| denied.tools().has_position(position))
}

fn passing<S: Scope>(state: &S, gate_of: impl Fn(&Entry<S::Call>) -> usize) -> ToolSet<S> {
    let (table, slots) = (S::table(), state.slots());
    if table.check(slots.as_ref()).is_err() {
        return ToolSet::default();
    }
    ToolSet::matching(|position, entry| table.gate(gate_of(entry)).holds(slots.as_ref()) && !is_denied(state, position))
}

pub(crate) fn live_entry<S: Scope>(state: &S, name: &str) -> Result<&'static Entry<S::Call>, Denied> {
    let (table, slots) = (S::table(), state.slots());
    let slots = slots.as_ref();
    table.check(slots).map_err(Denied::OutsideProof)?;
    let mut refusal = None;
    for position in table.named(name) {
        let entry = table.entry(position);
        let (tool, gate) = (entry.info.name(), table.gate(entry.gate));
        let allowed = !is_denied(state, position);
        if allowed && gate.holds(slots) {
            return Ok(entry);
        }
        if allowed && table.gate(entry.listed_gate).holds(slots) {
            refusal = Some(Denied::NotYet { tool, needs: gate.unmet_workflow(table.fields, slots) });
        }
        refusal.get_or_insert(Denied::NotLive { tool });
    }
    Err(refusal.unwrap_or_else(|| Denied::unknown(name)))
}

fn define<S: Scope>(state: &S, tools: ToolSet<S>, narrow_by_workflow: bool) -> Vec<Definition> {
    let read = |field: &str| {
        let (value, workflow) = state.scoped_field(field)?;
        (narrow_by_workflow || !workflow).then_some(value)
    };
    let mut definitions = Vec::with_capacity(tools.len());
    definitions.extend(tools.iter().map(|tool| Definition {
        tool,
        description: state.describe(tool).map_or(Cow::Borrowed(tool.description()), Cow::Owned),
        schema: tool.argument_schema().narrowed(&read),
    }));
    definitions
}
