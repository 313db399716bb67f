use std::fmt;

use toolgate_model::PIECE;

use crate::table::Entry;
use crate::{Scope, ToolInfo};

const _: () = assert!(PIECE == u64::BITS as usize, "one piece of the table fills one word of a set");

/// Some of a scope's tools, in the order of `tools:`. It is a few words on the stack.
pub struct ToolSet<S: Scope>(S::Bits);

/// The tools of a [`ToolSet`].
pub struct Iter<S: Scope> {
    remaining: S::Bits,
    word: usize,
}

impl<S: Scope> ToolSet<S> {
    pub(crate) fn matching(wanted: impl Fn(usize, &Entry<S::Call>) -> bool) -> Self {
        let mut set = Self::default();
        for (at, (word, piece)) in set.0.as_mut().iter_mut().zip(S::table().pieces).enumerate() {
            for (bit, entry) in piece.iter().enumerate() {
                *word |= u64::from(wanted(at * PIECE + bit, entry)) << bit;
            }
        }
        set
    }

    pub(crate) fn put(&mut self, position: usize, present: bool) {
        let word = &mut self.0.as_mut()[position / 64];
        *word = *word & !(1 << (position % 64)) | u64::from(present) << (position % 64);
    }

    pub(crate) fn has_position(&self, position: usize) -> bool {
        self.0.as_ref()[position / 64] >> (position % 64) & 1 == 1
    }

    /// The tools, in the order of `tools:`.
    pub fn iter(&self) -> Iter<S> {
        Iter { remaining: self.0, word: 0 }
    }

    /// Their names, in the order of `tools:`.
    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<S> {
        self.iter().map(ToolInfo::name)
    }

    /// The tool called `name`, if it is in the set.
    pub fn get(&self, name: &str) -> Option<&'static ToolInfo> {
        let position = S::table().named(name).find(|&position| self.has_position(position))?;
        Some(&S::table().entry(position).info)
    }

    /// Whether a tool called `name` is in the set.
    pub fn contains(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    /// How many tools it holds.
    pub fn len(&self) -> usize {
        self.0.as_ref().iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it holds no tool.
    pub fn is_empty(&self) -> bool {
        self.0 == S::NO_BITS
    }
}

impl<S: Scope> Iterator for Iter<S> {
    type Item = &'static ToolInfo;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let bits = self.remaining.as_mut().get_mut(self.word)?;
            if *bits != 0 {
                let position = self.word * 64 + bits.trailing_zeros() as usize;
                *bits &= *bits - 1;
                return Some(&S::table().entry(position).info);
            }
            self.word += 1;
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let remaining = ToolSet::<S>(self.remaining).len();
        (remaining, Some(remaining))
    }
}

impl<S: Scope> ExactSizeIterator for Iter<S> {}

impl<S: Scope> IntoIterator for ToolSet<S> {
    type Item = &'static ToolInfo;
    type IntoIter = Iter<S>;

    fn into_iter(self) -> Iter<S> {
        self.iter()
    }
}

impl<S: Scope> IntoIterator for &ToolSet<S> {
    type Item = &'static ToolInfo;
    type IntoIter = Iter<S>;

    fn into_iter(self) -> Iter<S> {
        self.iter()
    }
}

// Written out because a derive would ask the same of the state type.
impl<S: Scope> Default for ToolSet<S> {
    fn default() -> Self {
        Self(S::NO_BITS)
    }
}

impl<S: Scope> Clone for ToolSet<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: Scope> Copy for ToolSet<S> {}

impl<S: Scope> PartialEq for ToolSet<S> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<S: Scope> Eq for ToolSet<S> {}

impl<S: Scope> fmt::Debug for ToolSet<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}
