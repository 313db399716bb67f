//! Which values to try when one field is compared with another.
//!
//! Gates see only how such fields are ordered among themselves and against the numbers that they are
//! compared with. Between two of those numbers, `k` related fields take at most `k` distinct values,
//! and sliding these down next to the lower number keeps every comparison as it was. So the numbers,
//! and the `k` values after each, stand for every state, however wide the fields are.

use std::collections::{BTreeMap, BTreeSet};

use toolgate_model::{Gate, Op, Term};

use super::formula::Interval;

/// The values that stand for all, for each slot that is compared with another.
#[derive(Default)]
pub struct Relations {
    group_of: BTreeMap<usize, usize>,
    values: Vec<Vec<i64>>,
    /// How many cases the comparisons come to in all.
    pub cases: u64,
}

/// Whether `gate` compares one slot with another.
pub fn relates(gate: Gate<'_>) -> bool {
    let mut ops = gate.ops();
    while let [op, rest @ ..] = ops {
        if let Op::Compare(Term::Slot(_), _, Term::Slot(_)) = op {
            return true;
        }
        ops = rest;
    }
    false
}

impl Relations {
    /// `gates` must be every gate of the question.
    pub fn among(gates: &[Gate<'_>], domains: &[Interval]) -> Self {
        let comparisons = gates.iter().flat_map(|gate| gate.ops()).filter_map(|op| match *op {
            Op::Compare(left, _, right) => Some([(left, right), (right, left)]),
            _ => None,
        });
        let mut others: BTreeMap<usize, Vec<Term>> = BTreeMap::new();
        for (term, other) in comparisons.flatten() {
            if let Term::Slot(slot) = term {
                others.entry(slot).or_default().push(other);
            }
        }
        let mut relations = Self::default();
        for (&first, terms) in &others {
            if !relations.group_of.contains_key(&first) && terms.iter().any(|term| matches!(term, Term::Slot(_))) {
                relations.add_group(first, &others, domains);
            }
        }
        relations
    }

    fn add_group(&mut self, first: usize, others: &BTreeMap<usize, Vec<Term>>, domains: &[Interval]) {
        let (mut pending, mut numbers, mut slots, mut comparisons) = (vec![first], BTreeSet::new(), 0, 0);
        while let Some(slot) = pending.pop() {
            if self.group_of.insert(slot, self.values.len()).is_some() {
                continue;
            }
            slots += 1;
            numbers.extend([domains[slot].low, domains[slot].high]);
            for term in &others[&slot] {
                match *term {
                    Term::Number(number) => numbers.extend([number]),
                    Term::Len(_, count) => numbers.extend((0..).take(count + 1)),
                    Term::Slot(other) => {
                        pending.push(other);
                        comparisons += 1;
                    }
                }
            }
        }
        let following = numbers.iter().skip(1).map(|next| next - 1).chain(numbers.last().copied());
        let runs =
            numbers.iter().zip(following).flat_map(|(&number, last)| number..=last.min(number.saturating_add(slots)));
        let values: Vec<_> = runs.collect();
        self.cases += comparisons / 2 * values.len() as u64;
        self.values.push(values);
    }

    /// The values to try for `slot`. None, if these relations were not made from its gate.
    pub fn values(&self, slot: usize) -> &[i64] {
        self.group_of.get(&slot).map_or(&[], |&group| &self.values[group])
    }

    /// Every related slot.
    pub fn slots(&self) -> Vec<usize> {
        self.group_of.keys().copied().collect()
    }
}
