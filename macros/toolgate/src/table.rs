//! The proved model of a scope, as the macro writes it down.

use std::cmp::Reverse;
use std::fmt;

use serde_json::Value;
use toolgate_model::{Field, Gate, NameIndex, Op, PIECE};

use crate::admit::{BuildCall, Variant};
use crate::name::same_name;
use crate::{Member, OutsideProof, Set, Tool, ToolInfo};

/// A scope's fields, assumptions and tools. A gate is given as the position of its root in `ops`.
#[expect(missing_docs, reason = "only generated code writes these")]
pub struct Table<Call: 'static> {
    pub fields: &'static [Field],
    /// Positions in `fields` of the numbers, whose Rust types hold more than was declared.
    pub numbers: &'static [usize],
    pub ops: &'static [Op],
    /// Each assumption as it was written, and its gate.
    pub assumptions: &'static [(&'static str, usize)],
    /// The tools, [`PIECE`] to a piece.
    pub pieces: &'static [&'static [Entry<Call>]],
    /// The places of a [`NameIndex`].
    pub by_name: &'static [usize],
}

/// One tool of a scope.
pub struct Entry<Call: 'static> {
    pub(crate) info: ToolInfo,
    pub(crate) gate: usize,
    /// The gate with every test of workflow state taken as passed.
    pub(crate) listed_gate: usize,
    pub(crate) variant: &'static dyn BuildCall<Call>,
}

impl<Call> Entry<Call> {
    /// `tags` has a space between each two.
    ///
    /// # Panics
    /// If `T` is not the tool whose `DECLARATION` was `proved`, which fails the build.
    #[track_caller]
    pub const fn new<T: Tool>(
        variant: &'static Variant<T, Call>,
        gate: usize,
        listed_gate: usize,
        tags: &'static str,
        proved: Option<u64>,
    ) -> Self {
        if let Some(proved) = proved {
            assert!(
                proved == T::DECLARATION,
                "a `type` alias hides the tool that was proved: list it through `use .. as`"
            );
        }
        Self { info: ToolInfo::of::<T>(tags), gate, listed_gate, variant }
    }
}

impl<Call> Table<Call> {
    #[inline]
    pub(crate) fn entry(&self, position: usize) -> &'static Entry<Call> {
        &self.pieces[position / PIECE][position % PIECE]
    }

    #[inline]
    pub(crate) fn gate(&self, root: usize) -> Gate<'static> {
        Gate::at(self.ops, root)
    }

    /// The positions of the tools called `name`. Several may share it if they are never live together.
    pub(crate) fn named(&self, name: &str) -> impl Iterator<Item = usize> {
        NameIndex(self.by_name).candidates(name).filter(move |&at| same_name(self.entry(at).info.name(), name))
    }

    pub(crate) fn check(&self, state: &[i64]) -> Result<(), OutsideProof> {
        for field in self.numbers.iter().map(|&at| &self.fields[at]) {
            let value = state[field.slot];
            if !field.range().contains(&value) {
                return Err(OutsideProof::OutOfRange { field: &field.name, value, range: field.range() });
            }
        }
        match self.assumptions.iter().find(|(_, root)| !self.gate(*root).holds(state)) {
            Some((assumption, _)) => Err(OutsideProof::BrokenAssumption { assumption }),
            None => Ok(()),
        }
    }
}

/// `wide` has the true values of some slots. Those past `i64::MAX` are renumbered down from it, with any
/// that are then in their way, so that every comparison of two fields comes out as it does in Rust.
#[inline]
pub fn fit_wide(slots: &mut [i64], wide: &mut [(usize, i128)]) {
    if wide.iter().all(|(_, value)| *value <= i64::MAX.into()) {
        return;
    }
    wide.sort_unstable_by_key(|(_, value)| Reverse(*value));
    for (equals, highest) in wide.chunk_by(|a, b| a.1 == b.1).zip((0..=i64::MAX).rev()) {
        for &(slot, value) in equals {
            slots[slot] = i64::try_from(value).map_or(highest, |value| value.min(highest));
        }
    }
}

/// Starts the `Debug` output of a state with its proved fields. `wide` is as for [`fit_wide`], in order of slot.
pub fn debug_state<'a, 'b>(
    f: &'a mut fmt::Formatter<'b>,
    name: &str,
    fields: &[Field],
    state: &[i64],
    wide: &[(usize, i128)],
) -> fmt::DebugStruct<'a, 'b> {
    let (mut out, mut wide) = (f.debug_struct(name), wide.iter().peekable());
    for field in fields {
        match wide.next_if(|(slot, _)| *slot == field.slot) {
            Some((_, value)) => out.field(&field.name, value),
            None => out.field(&field.name, &format_args!("{}", field.value(state))),
        };
    }
    out
}

/// A state field as JSON. One that will not serialise is `null`, which allows no value.
pub fn scoped_value(field: &impl serde::Serialize) -> Value {
    serde_json::to_value(field).unwrap_or_default()
}

/// An `enum` field as the name of its variant.
pub fn scoped_variant<M: Member>(field: &M) -> Value {
    field.name().into()
}

/// A `set` field as the names of its members.
pub fn scoped_members<M: Member>(field: &Set<M>) -> Value {
    field.iter().map(Member::name).collect()
}
