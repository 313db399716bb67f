//! Gates without negation: interval tests under "at least k of these".
//!
//! Passing one more test never makes a formula false, which is what lets `reduce` settle a variable
//! whose tests all agree.

use toolgate_model::{Comparison, Gate, Op, Term};

use super::relations::Relations;

/// The values from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Interval {
    pub low: i64,
    pub high: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Formula {
    Const(bool),
    /// This variable lies in this interval.
    Within(usize, Interval),
    /// At least so many parts hold: `&&`, `||` and `len()` alike. No part is a constant.
    AtLeast(usize, Box<[Formula]>),
}

impl Interval {
    pub const fn point(value: i64) -> Self {
        Self { low: value, high: value }
    }

    /// The value that a witness takes, since it is what a field has by default.
    pub fn nearest_zero(self) -> i64 {
        match self {
            Self { low: 1.., .. } => self.low,
            Self { high: ..0, .. } => self.high,
            _ => 0,
        }
    }

    pub fn meet(self, other: Self) -> Self {
        Self {
            low: if self.low > other.low { self.low } else { other.low },
            high: if self.high < other.high { self.high } else { other.high },
        }
    }
}

impl Formula {
    /// The formula for `gate` having the outcome `wanted`. Where it compares two slots, the formula
    /// holds only at the values that `relations` gives.
    pub fn lower(gate: Gate<'_>, wanted: bool, domains: &[Interval], relations: &Relations) -> Self {
        Self::lower_first(gate.ops(), wanted, domains, relations)
    }

    fn lower_first(ops: &[Op], wanted: bool, domains: &[Interval], relations: &Relations) -> Self {
        let (all, mut beneath) = match ops[0] {
            Op::Const(value) => return Self::Const(value == wanted),
            Op::Flag(slot) => return Self::Within(slot, Interval::point(i64::from(wanted))),
            Op::Compare(left, comparison, right) => {
                let comparison = if wanted { comparison } else { comparison.negated() };
                return match (left, right) {
                    (Term::Slot(_), Term::Slot(slot)) => {
                        Self::by_cases(left, comparison, right, relations.values(slot).iter().copied(), domains)
                    }
                    _ => Self::compare(left, comparison, right, domains),
                };
            }
            Op::Not(_) => return Self::lower_first(&ops[1..], !wanted, domains, relations),
            Op::All(beneath) => (wanted, &ops[1..=beneath]),
            Op::Any(beneath) => (!wanted, &ops[1..=beneath]),
        };
        let mut parts = Vec::new();
        while let [first, ..] = beneath {
            match Self::lower_first(beneath, wanted, domains, relations) {
                Self::Const(value) if value == all => {}
                Self::Const(value) => return Self::Const(value),
                part => parts.push(part),
            }
            beneath = beneath.split_at(first.size()).1;
        }
        Self::of_open_parts(if all { parts.len() } else { 1 }, parts)
    }

    fn compare(left: Term, comparison: Comparison, right: Term, domains: &[Interval]) -> Self {
        let Term::Number(value) = right else {
            // A set's length against a field or another length: one case for each value of the narrower.
            let width = |term| range(term, domains).high.abs_diff(range(term, domains).low);
            if width(left) < width(right) {
                return Self::compare(right, comparison.mirrored(), left, domains);
            }
            let Interval { low, high } = range(right, domains);
            return Self::by_cases(left, comparison, right, low..=high, domains);
        };
        let within = |low, high| Self::term_within(left, Interval { low, high }, domains);
        let below = || value.checked_sub(1).map_or(Self::Const(false), |high| within(i64::MIN, high));
        let above = || value.checked_add(1).map_or(Self::Const(false), |low| within(low, i64::MAX));
        match comparison {
            Comparison::Eq => within(value, value),
            Comparison::Ne => Self::any([below(), above()]),
            Comparison::Lt => below(),
            Comparison::Le => within(i64::MIN, value),
            Comparison::Gt => above(),
            Comparison::Ge => within(value, i64::MAX),
        }
    }

    fn by_cases(
        left: Term,
        comparison: Comparison,
        right: Term,
        values: impl Iterator<Item = i64>,
        domains: &[Interval],
    ) -> Self {
        Self::any(values.map(|value| {
            let test = |term, comparison| Self::compare(term, comparison, Term::Number(value), domains);
            Self::all([test(right, Comparison::Eq), test(left, comparison)])
        }))
    }

    fn term_within(term: Term, interval: Interval, domains: &[Interval]) -> Self {
        let Interval { low, high } = interval.meet(range(term, domains));
        match term {
            _ if low > high => Self::Const(false),
            Term::Number(_) => Self::Const(true),
            Term::Slot(slot) => Self::test(slot, interval, domains[slot]),
            Term::Len(first, count) => {
                let members = |needed: u64, value| {
                    let parts = (first..first + count).map(|slot| Self::Within(slot, Interval::point(value)));
                    Self::of_open_parts(usize::try_from(needed).unwrap_or(usize::MAX), parts.collect())
                };
                Self::all([members(low.unsigned_abs(), 1), members(count as u64 - high.unsigned_abs(), 0)])
            }
        }
    }

    fn test(var: usize, interval: Interval, domain: Interval) -> Self {
        if interval.low <= domain.low && domain.high <= interval.high {
            Self::Const(true)
        } else if interval.high < domain.low || domain.high < interval.low {
            Self::Const(false)
        } else {
            Self::Within(var, interval.meet(domain))
        }
    }

    pub fn all(parts: impl IntoIterator<Item = Self>) -> Self {
        let parts: Vec<_> = parts.into_iter().filter(|part| !matches!(part, Self::Const(true))).collect();
        if parts.contains(&Self::Const(false)) { Self::Const(false) } else { Self::of_open_parts(parts.len(), parts) }
    }

    pub fn any(parts: impl IntoIterator<Item = Self>) -> Self {
        let parts: Vec<_> = parts.into_iter().filter(|part| !matches!(part, Self::Const(false))).collect();
        if parts.contains(&Self::Const(true)) { Self::Const(true) } else { Self::of_open_parts(1, parts) }
    }

    fn of_open_parts(needed: usize, mut parts: Vec<Self>) -> Self {
        match parts.len() {
            count if needed == 0 || needed > count => Self::Const(needed == 0),
            1 => parts.swap_remove(0),
            _ => Self::AtLeast(needed, parts.into_boxed_slice()),
        }
    }

    /// What is left of it when each variable is known to lie in its domain.
    pub fn under(&self, domains: &[Interval]) -> Self {
        let (mut needed, mut parts) = match self {
            Self::Const(value) => return Self::Const(*value),
            Self::Within(var, interval) => return Self::test(*var, *interval, domains[*var]),
            Self::AtLeast(needed, parts) => (*needed, &**parts),
        };
        let (mut spare, mut open) = (parts.len() - needed, Vec::new());
        while let [part, rest @ ..] = parts {
            match part.under(domains) {
                Self::Const(true) if needed == 1 => return Self::Const(true),
                Self::Const(true) => needed -= 1,
                Self::Const(false) if spare == 0 => return Self::Const(false),
                Self::Const(false) => spare -= 1,
                part => open.push(part),
            }
            parts = rest;
        }
        Self::of_open_parts(needed, open)
    }

    /// The formula that holds exactly when this one does not.
    pub fn negated(&self, domain_of: &impl Fn(usize) -> Interval) -> Self {
        match self {
            Self::Const(value) => Self::Const(!value),
            Self::Within(var, Interval { low, high }) => {
                let domain = domain_of(*var);
                let below = (domain.low < *low).then(|| Interval { low: domain.low, high: low - 1 });
                let above = (*high < domain.high).then(|| Interval { low: high + 1, high: domain.high });
                Self::any([below, above].into_iter().flatten().map(|side| Self::Within(*var, side)))
            }
            Self::AtLeast(needed, parts) => {
                Self::AtLeast(parts.len() - needed + 1, parts.iter().map(|part| part.negated(domain_of)).collect())
            }
        }
    }

    pub fn for_each_test(&self, visit: &mut impl FnMut(usize, Interval)) {
        match self {
            Self::Const(_) => {}
            Self::Within(var, interval) => visit(*var, *interval),
            Self::AtLeast(_, parts) => {
                let mut parts = &**parts;
                while let [part, rest @ ..] = parts {
                    part.for_each_test(visit);
                    parts = rest;
                }
            }
        }
    }
}

fn range(term: Term, domains: &[Interval]) -> Interval {
    match term {
        Term::Number(value) => Interval::point(value),
        Term::Slot(slot) => domains[slot],
        Term::Len(_, count) => Interval { low: 0, high: i64::try_from(count).unwrap_or(i64::MAX) },
    }
}
