//! Gates in words, and why a state fails one.

use std::fmt;

use crate::{Field, Gate, GateBuf, Kind, Op, Term, field_at};

/// The part of a gate that a state fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unmet {
    /// That part in the gate language, such as `maintenance && approvals >= 2`.
    pub needs: String,
    /// The fields that part reads, with their values.
    pub has: Vec<Reading>,
}

/// A field and its value in one state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The field's name.
    pub field: String,
    /// Its value, as an author would write it.
    pub value: String,
}

impl fmt::Display for Unmet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "needs `{}`", self.needs)?;
        for (at, Reading { field, value }) in self.has.iter().enumerate() {
            write!(f, "{} {field} is {value}", if at == 0 { ", but" } else { " and" })?;
        }
        Ok(())
    }
}

impl Gate<'_> {
    /// The part of this gate that `state` fails, or `None` if it holds.
    pub fn unmet(self, fields: &[Field], state: &[i64]) -> Option<Unmet> {
        if self.holds(state) {
            return None;
        }
        let failing = self.deciding_part(state);
        let mut has: Vec<Reading> = Vec::new();
        for slot in failing.gate().ops().iter().flat_map(|op| op.reads()) {
            let field = field_at(fields, slot);
            if has.iter().all(|reading| reading.field != field.name) {
                has.push(Reading { field: field.name.to_string(), value: field.value(state) });
            }
        }
        Some(Unmet { needs: failing.gate().source(fields), has })
    }

    /// The tests of workflow fields that `state` fails, with nothing said of any other field.
    pub fn unmet_workflow(self, fields: &[Field], state: &[i64]) -> String {
        let is_other = |test: Op| !test.reads().any(|slot| field_at(fields, slot).workflow);
        self.deciding_part(state).gate().with_tests_as(false, &is_other).gate().source(fields)
    }

    /// The gate without the parts that pull against its outcome in `state`.
    fn deciding_part(self, state: &[i64]) -> GateBuf {
        let parts = |outcome| {
            let agreeing = self.parts().filter(move |part| part.holds(state) == outcome);
            agreeing.map(|part| part.deciding_part(state))
        };
        match self.op() {
            Op::Not(_) => !GateBuf::all(parts(!self.holds(state))),
            Op::All(_) => GateBuf::all(parts(self.holds(state))),
            Op::Any(_) => GateBuf::any(parts(self.holds(state))),
            _ => self.into(),
        }
    }

    /// The gate written in the gate language.
    pub fn source(self, fields: &[Field]) -> String {
        let joined = |operator| {
            let parts = self.parts().map(|part| match part.op() {
                Op::All(_) | Op::Any(_) => format!("({})", part.source(fields)),
                _ => part.source(fields),
            });
            parts.collect::<Vec<_>>().join(operator)
        };
        match self.op() {
            Op::Const(value) => value.to_string(),
            Op::Flag(slot) => flag_source(field_at(fields, slot), slot),
            Op::Compare(left, comparison, right) => {
                let side = |term, other| term_source(fields, term, other);
                format!("{} {} {}", side(left, right), comparison.symbol(), side(right, left))
            }
            Op::Not(_) => format!("!{}", joined("")),
            Op::All(_) => joined(" && "),
            Op::Any(_) => joined(" || "),
        }
    }
}

fn flag_source(field: &Field, slot: usize) -> String {
    match &field.kind {
        Kind::Set(members) => {
            format!("{}.has({})", field.name, members.get(slot - field.slot).unwrap_or_default())
        }
        _ => field.name.to_string(),
    }
}

fn term_source(fields: &[Field], term: Term, other: Term) -> String {
    match (term, other) {
        (Term::Number(value), Term::Slot(slot)) => field_at(fields, slot).label(value),
        (Term::Number(value), _) => value.to_string(),
        (Term::Slot(slot), _) => field_at(fields, slot).name.to_string(),
        (Term::Len(slot, _), _) => format!("{}.len()", field_at(fields, slot).name),
    }
}
