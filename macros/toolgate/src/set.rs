use std::fmt;
use std::hash::Hash;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// An enum that `scope!` declared for an `enum` or `set` field.
pub trait Member: Copy + 'static {
    /// Every variant, in declaration order.
    const ALL: &'static [Self];
    /// Their names, in the same order.
    const NAMES: &'static [&'static str];

    #[doc(hidden)]
    type Bits: Copy + Eq + Hash + AsRef<[u64]> + AsMut<[u64]>;
    #[doc(hidden)]
    const NO_BITS: Self::Bits;

    /// Its position in [`ALL`](Self::ALL).
    fn position(self) -> usize;

    /// Its name as it was declared.
    fn name(self) -> &'static str {
        Self::NAMES[self.position()]
    }

    /// The variant called `name`, for reading state from a setting or a token. Letter case, `_` and
    /// `-` are ignored, unless that would leave it ambiguous.
    fn from_name(name: &str) -> Option<Self> {
        let letters = |name: &str| name.replace(['_', '-'], "").to_lowercase();
        let wanted = letters(name);
        let mut alike = Self::ALL.iter().copied().filter(|member| letters(member.name()) == wanted);
        let exact = Self::ALL.iter().copied().find(|member| member.name() == name);
        exact.or_else(|| alike.next().filter(|_| alike.next().is_none()))
    }
}

/// The value of a `set` field. Build one with `collect` or `from`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Set<M: Member>(M::Bits);

impl<M: Member> Set<M> {
    /// The empty set.
    pub const fn new() -> Self {
        Self(M::NO_BITS)
    }

    /// The set of every member.
    pub fn all() -> Self {
        M::ALL.iter().copied().collect()
    }

    /// Whether it holds `member`.
    pub fn has(&self, member: M) -> bool {
        self.0.as_ref()[member.position() / 64] >> (member.position() % 64) & 1 == 1
    }

    /// Adds `member`.
    pub fn insert(&mut self, member: M) {
        self.0.as_mut()[member.position() / 64] |= 1 << (member.position() % 64);
    }

    /// Takes `member` out.
    pub fn remove(&mut self, member: M) {
        self.0.as_mut()[member.position() / 64] &= !(1 << (member.position() % 64));
    }

    /// How many members it holds.
    pub fn len(&self) -> usize {
        self.0.as_ref().iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it holds no member.
    pub fn is_empty(&self) -> bool {
        self.0 == M::NO_BITS
    }

    /// Its members, in declaration order.
    pub fn iter(&self) -> impl Iterator<Item = M> + use<M> {
        let set = *self;
        M::ALL.iter().copied().filter(move |&member| set.has(member))
    }

    #[doc(hidden)]
    #[inline]
    pub fn write_slots(&self, slots: &mut [i64]) {
        for (position, slot) in slots[..M::ALL.len()].iter_mut().enumerate() {
            *slot = (self.0.as_ref()[position / 64] >> (position % 64) & 1).cast_signed();
        }
    }
}

impl<M: Member> Default for Set<M> {
    fn default() -> Self {
        Self::new()
    }
}

impl<M: Member> Extend<M> for Set<M> {
    fn extend<I: IntoIterator<Item = M>>(&mut self, members: I) {
        members.into_iter().for_each(|member| self.insert(member));
    }
}

impl<M: Member> FromIterator<M> for Set<M> {
    fn from_iter<I: IntoIterator<Item = M>>(members: I) -> Self {
        let mut set = Self::new();
        set.extend(members);
        set
    }
}

impl<M: Member, const N: usize> From<[M; N]> for Set<M> {
    fn from(members: [M; N]) -> Self {
        members.into_iter().collect()
    }
}

impl<M: Member + fmt::Debug> fmt::Debug for Set<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl<M: Member + Serialize> Serialize for Set<M> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.iter().collect::<Vec<M>>().serialize(serializer)
    }
}

impl<'de, M: Member + Deserialize<'de>> Deserialize<'de> for Set<M> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<M>::deserialize(deserializer).map(Self::from_iter)
    }
}
