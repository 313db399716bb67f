//! The fields of a state, and the slots that hold them.

use std::borrow::Cow;
use std::ops::{Range, RangeInclusive};

/// One declared part of a scope's state.
#[derive(Clone, Debug)]
pub struct Field {
    /// The name that gates use.
    pub name: Cow<'static, str>,
    /// Its first slot. Fields are kept in slot order.
    pub slot: usize,
    /// The values it can take.
    pub kind: Kind,
    /// Whether the agent's own calls change it.
    pub workflow: bool,
}

/// The values that a field can take.
#[derive(Clone, Debug)]
pub enum Kind {
    /// 0 or 1.
    Bool,
    /// The least and the greatest value, both included.
    Number(i64, i64),
    /// The position of one variant.
    Enum(Labels),
    /// 0 or 1 for each member.
    Set(Labels),
}

/// The variants of an enum or the members of a set.
///
/// They are one string because only messages read them, and one literal costs rustc far less
/// than hundreds.
#[derive(Clone, Debug)]
pub struct Labels {
    /// The names, each padded with spaces to one length.
    pub names: Cow<'static, str>,
    /// How many names there are.
    pub count: usize,
}

impl Labels {
    /// For generated code.
    pub const fn new(names: &'static str, count: usize) -> Self {
        Self { names: Cow::Borrowed(names), count }
    }

    /// Labels from their names.
    pub fn of(names: &[String]) -> Self {
        let width = names.iter().map(String::len).max().unwrap_or(0) + 1;
        let padded: String = names.iter().map(|name| name.clone() + &" ".repeat(width - name.len())).collect();
        Self { names: padded.into(), count: names.len() }
    }

    /// The name at `position`.
    pub fn get(&self, position: usize) -> Option<&str> {
        let width = self.names.len().checked_div(self.count)?;
        Some(self.names.get(position.checked_mul(width)?..)?.get(..width)?.trim_ascii_end())
    }

    /// The names in declaration order.
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.names.split_ascii_whitespace()
    }
}

impl Field {
    /// For generated code.
    pub const fn new(name: &'static str, slot: usize, kind: Kind, workflow: bool) -> Self {
        Self { name: Cow::Borrowed(name), slot, kind, workflow }
    }

    /// The slots that hold this field.
    pub fn slots(&self) -> Range<usize> {
        match &self.kind {
            Kind::Set(members) => self.slot..self.slot + members.count,
            _ => self.slot..self.slot + 1,
        }
    }

    /// The values that each of its slots can hold.
    pub fn range(&self) -> RangeInclusive<i64> {
        match &self.kind {
            Kind::Bool | Kind::Set(_) => 0..=1,
            Kind::Number(least, greatest) => *least..=*greatest,
            Kind::Enum(variants) => 0..=i64::try_from(variants.count).unwrap_or(i64::MAX) - 1,
        }
    }

    /// One value of a slot, as an author would write it.
    pub fn label(&self, value: i64) -> String {
        let variant = match &self.kind {
            Kind::Bool => return (value != 0).to_string(),
            Kind::Enum(variants) => usize::try_from(value).ok().and_then(|at| variants.get(at)),
            Kind::Number(..) | Kind::Set(_) => None,
        };
        variant.map_or_else(|| value.to_string(), str::to_owned)
    }

    /// The members that a set holds in `state`. Empty for any other field.
    pub fn members(&self, state: &[i64]) -> Vec<&str> {
        let Kind::Set(members) = &self.kind else { return Vec::new() };
        let held = members.iter().zip(&state[self.slots()]).filter(|(_, held)| **held != 0);
        held.map(|(name, _)| name).collect()
    }

    /// Its value in `state`, as an author would write it.
    pub fn value(&self, state: &[i64]) -> String {
        match self.kind {
            Kind::Set(_) => format!("[{}]", self.members(state).join(", ")),
            _ => self.label(state[self.slot]),
        }
    }
}

/// The field that owns `slot`.
pub fn field_at(fields: &[Field], slot: usize) -> &Field {
    &fields[fields.partition_point(|field| field.slot <= slot) - 1]
}
