//! Gates as data, and their one evaluator.

use std::iter;
use std::ops::Range;

/// One node of a gate. A gate is a run of these, each parent before its parts.
///
/// The number in `Not`, `All` and `Any` is how many nodes lie beneath.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    /// Holds, or not, in every state.
    Const(bool),
    /// The `bool` or set member in this slot is on.
    Flag(usize),
    /// Two numbers compare so.
    Compare(Term, Comparison, Term),
    /// Its one part does not hold.
    Not(usize),
    /// Every part holds.
    All(usize),
    /// Some part holds.
    Any(usize),
}

/// One side of a comparison.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    /// A literal, or the position of an enum's variant.
    Number(i64),
    /// The value in this slot.
    Slot(usize),
    /// How many members a set holds: its first slot, and its number of slots.
    Len(usize, usize),
}

/// One of Rust's six comparisons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Comparison {
    /// `==`
    Eq,
    /// `!=`
    Ne,
    /// `<`
    Lt,
    /// `<=`
    Le,
    /// `>`
    Gt,
    /// `>=`
    Ge,
}

impl Comparison {
    /// The comparison that holds exactly when this one does not.
    #[must_use]
    pub fn negated(self) -> Self {
        match self {
            Self::Eq => Self::Ne,
            Self::Ne => Self::Eq,
            Self::Lt => Self::Ge,
            Self::Le => Self::Gt,
            Self::Gt => Self::Le,
            Self::Ge => Self::Lt,
        }
    }

    /// The same comparison with its sides exchanged.
    #[must_use]
    pub fn mirrored(self) -> Self {
        match self {
            Self::Eq | Self::Ne => self,
            Self::Lt => Self::Gt,
            Self::Le => Self::Ge,
            Self::Gt => Self::Lt,
            Self::Ge => Self::Le,
        }
    }

    /// Its operator.
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Eq => "==",
            Self::Ne => "!=",
            Self::Lt => "<",
            Self::Le => "<=",
            Self::Gt => ">",
            Self::Ge => ">=",
        }
    }

    /// Whether `left` and `right` compare so.
    #[inline]
    pub fn holds(self, left: i64, right: i64) -> bool {
        match self {
            Self::Eq => left == right,
            Self::Ne => left != right,
            Self::Lt => left < right,
            Self::Le => left <= right,
            Self::Gt => left > right,
            Self::Ge => left >= right,
        }
    }
}

impl Term {
    #[inline]
    fn value(self, state: &[i64]) -> i64 {
        match self {
            Self::Number(number) => number,
            Self::Slot(slot) => state[slot],
            Self::Len(first, count) => state[first..first + count].iter().sum(),
        }
    }

    fn slots(self) -> Range<usize> {
        match self {
            Self::Number(_) => 0..0,
            Self::Slot(slot) => slot..slot + 1,
            Self::Len(first, count) => first..first + count,
        }
    }
}

impl Op {
    /// How many nodes the gate that starts here takes.
    #[inline]
    pub fn size(&self) -> usize {
        match *self {
            Self::Not(beneath) | Self::All(beneath) | Self::Any(beneath) => beneath + 1,
            Self::Const(_) | Self::Flag(_) | Self::Compare(..) => 1,
        }
    }

    /// The slots that this node itself reads.
    pub fn reads(self) -> impl Iterator<Item = usize> {
        let (left, right) = match self {
            Self::Flag(slot) => (Term::Slot(slot), Term::Number(0)),
            Self::Compare(left, _, right) => (left, right),
            _ => (Term::Number(0), Term::Number(0)),
        };
        left.slots().chain(right.slots())
    }
}

/// A condition on a state.
#[derive(Clone, Copy, Debug)]
pub struct Gate<'a> {
    ops: &'a [Op],
    root: usize,
}

impl<'a> Gate<'a> {
    /// The gate whose first node is `ops[root]`.
    #[inline]
    pub const fn at(ops: &'a [Op], root: usize) -> Self {
        Self { ops, root }
    }

    /// Its outermost node.
    pub fn op(self) -> Op {
        self.ops[self.root]
    }

    /// All its nodes.
    pub fn ops(self) -> &'a [Op] {
        &self.ops[self.root..self.root + self.op().size()]
    }

    /// The gates directly beneath it.
    pub fn parts(self) -> impl Iterator<Item = Gate<'a>> {
        let (mut next, end) = (self.root + 1, self.root + self.op().size());
        iter::from_fn(move || {
            if next == end {
                return None;
            }
            let part = Self::at(self.ops, next);
            next += self.ops[next].size();
            Some(part)
        })
    }

    /// How deep its nodes nest.
    pub fn depth(self) -> usize {
        1 + self.parts().map(Self::depth).max().unwrap_or(0)
    }

    /// Whether `state` meets it.
    #[inline]
    pub fn holds(self, state: &[i64]) -> bool {
        match self.ops[self.root] {
            Op::Const(value) => value,
            Op::Flag(slot) => state[slot] != 0,
            Op::Compare(left, comparison, right) => comparison.holds(left.value(state), right.value(state)),
            Op::Not(beneath) => !self.has_part_that_is(true, beneath, state),
            Op::All(beneath) => !self.has_part_that_is(false, beneath, state),
            Op::Any(beneath) => self.has_part_that_is(true, beneath, state),
        }
    }

    // A plain loop, because the compiler runs this unoptimised.
    fn has_part_that_is(self, wanted: bool, beneath: usize, state: &[i64]) -> bool {
        let mut root = self.root + 1;
        while root <= self.root + beneath {
            // Most parts are flags, which are not worth a call.
            let (holds, size) = match &self.ops[root] {
                Op::Flag(slot) => (state[*slot] != 0, 1),
                op => (Self { ops: self.ops, root }.holds(state), op.size()),
            };
            if holds == wanted {
                return true;
            }
            root += size;
        }
        false
    }

    /// The gate with every test of an `ignored` slot taken as passed. It holds wherever this does.
    pub fn ignoring(self, ignored: &impl Fn(usize) -> bool) -> GateBuf {
        self.with_tests_as(true, &|test| test.reads().any(ignored))
    }

    pub(crate) fn with_tests_as(self, outcome: bool, ignored: &impl Fn(Op) -> bool) -> GateBuf {
        let parts = |outcome| self.parts().map(move |part| part.with_tests_as(outcome, ignored));
        match self.op() {
            Op::Not(_) => !GateBuf::all(parts(!outcome)),
            Op::All(_) => GateBuf::all(parts(outcome)),
            Op::Any(_) => GateBuf::any(parts(outcome)),
            test if ignored(test) => GateBuf::constant(outcome),
            _ => self.into(),
        }
    }
}

/// A gate that owns its nodes. Building one folds constants and flattens `&&` and `||`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GateBuf(Vec<Op>);

impl GateBuf {
    /// Holds, or not, in every state.
    pub fn constant(value: bool) -> Self {
        Self(vec![Op::Const(value)])
    }

    /// The `bool` or set member in `slot` is on.
    pub fn flag(slot: usize) -> Self {
        Self(vec![Op::Flag(slot)])
    }

    /// `left` and `right` compare so.
    pub fn compare(left: Term, comparison: Comparison, right: Term) -> Self {
        match (left, right) {
            (Term::Number(left), Term::Number(right)) => Self::constant(comparison.holds(left, right)),
            (Term::Number(_), _) => Self(vec![Op::Compare(right, comparison.mirrored(), left)]),
            _ => Self(vec![Op::Compare(left, comparison, right)]),
        }
    }

    /// Every one of `parts` holds.
    pub fn all(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::join(Op::All, true, parts)
    }

    /// Some one of `parts` holds.
    pub fn any(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::join(Op::Any, false, parts)
    }

    fn join(parent: fn(usize) -> Op, neutral: bool, parts: impl IntoIterator<Item = Self>) -> Self {
        let mut ops = vec![parent(0)];
        for Self(part) in parts {
            match part[0] {
                Op::Const(value) if value == neutral => {}
                Op::Const(value) => return Self::constant(value),
                op if op == parent(part.len() - 1) => ops.extend_from_slice(&part[1..]),
                _ => ops.extend_from_slice(&part),
            }
        }
        match ops.len() - 1 {
            0 => return Self::constant(neutral),
            beneath if beneath == ops[1].size() => drop(ops.remove(0)),
            beneath => ops[0] = parent(beneath),
        }
        Self(ops)
    }

    /// Borrows it.
    pub fn gate(&self) -> Gate<'_> {
        Gate::at(&self.0, 0)
    }
}

impl std::ops::Not for GateBuf {
    type Output = Self;

    fn not(mut self) -> Self {
        match self.0[0] {
            Op::Const(value) => self.0[0] = Op::Const(!value),
            Op::Compare(left, comparison, right) => self.0[0] = Op::Compare(left, comparison.negated(), right),
            Op::Not(_) => drop(self.0.remove(0)),
            _ => self.0.insert(0, Op::Not(self.0.len())),
        }
        self
    }
}

impl From<Gate<'_>> for GateBuf {
    fn from(gate: Gate<'_>) -> Self {
        Self(gate.ops().to_vec())
    }
}
