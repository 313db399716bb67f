//! The tree that a call is read into. Unlike `serde_json::Value` it borrows its text, and an object
//! is one allocation.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;

use serde_json::Value;

/// A set of JSON types, one bit each.
pub(super) type Kinds = u8;

pub(super) const NULL: Kinds = 1;
pub(super) const BOOLEAN: Kinds = 2;
pub(super) const INTEGER: Kinds = 4;
pub(super) const FRACTION: Kinds = 8;
pub(super) const STRING: Kinds = 16;
pub(super) const ARRAY: Kinds = 32;
pub(super) const OBJECT: Kinds = 64;
pub(super) const NUMBER: Kinds = INTEGER | FRACTION;
pub(super) const ANY: Kinds = 127;

pub(super) type Member<'a> = (Cow<'a, str>, Json<'a>);

/// Its tag is a plain word, which is quicker to read than one packed into a string's capacity.
#[derive(Debug)]
#[repr(usize)]
pub(super) enum Json<'a> {
    Null,
    Bool(bool),
    Number(Number),
    String(Cow<'a, str>),
    Array(Vec<Json<'a>>),
    /// No key appears twice.
    Object(Vec<Member<'a>>),
}

impl<'a> Json<'a> {
    #[inline]
    pub fn kind(&self) -> Kinds {
        match self {
            Self::Null => NULL,
            Self::Bool(_) => BOOLEAN,
            Self::Number(Number::Float(_)) => FRACTION,
            Self::Number(_) => INTEGER,
            Self::String(_) => STRING,
            Self::Array(_) => ARRAY,
            Self::Object(_) => OBJECT,
        }
    }

    pub fn members(&self) -> &[Member<'a>] {
        if let Self::Object(members) = self { members } else { &[] }
    }

    pub fn items(&self) -> &[Self] {
        if let Self::Array(items) = self { items } else { &[] }
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        self.members().iter().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    /// Equality as JSON Schema has it: `1` is `1.0`, and the order of keys does not count.
    pub fn equals(&self, other: &Value) -> bool {
        match (self, other) {
            (Self::Null, Value::Null) => true,
            (Self::Bool(ours), Value::Bool(theirs)) => ours == theirs,
            (Self::Number(ours), _) => Number::of(other).is_some_and(|theirs| *ours == theirs),
            (Self::String(ours), Value::String(theirs)) => ours == theirs,
            (Self::Array(ours), Value::Array(theirs)) => {
                ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(ours, theirs)| ours.equals(theirs))
            }
            (Self::Object(ours), Value::Object(theirs)) => {
                ours.len() == theirs.len()
                    && ours.iter().all(|(key, ours)| theirs.get(&**key).is_some_and(|theirs| ours.equals(theirs)))
            }
            _ => false,
        }
    }

    pub fn to_value(&self) -> Value {
        self.to_value_with(Number::to_value)
    }

    fn to_value_with(&self, write: fn(Number) -> Value) -> Value {
        match self {
            Self::Null => Value::Null,
            Self::Bool(flag) => Value::Bool(*flag),
            Self::Number(number) => write(*number),
            Self::String(text) => Value::from(&**text),
            Self::Array(items) => Value::Array(items.iter().map(|item| item.to_value_with(write)).collect()),
            Self::Object(members) => {
                let mut object = super::JsonObject::new();
                for (key, value) in members {
                    object.insert(String::from(&**key), value.to_value_with(write));
                }
                Value::Object(object)
            }
        }
    }

    /// The same text for values that are equal, and only for those.
    pub fn canonical(&self) -> String {
        let mut value = self.to_value_with(Number::canonical);
        value.sort_all_objects();
        value.to_string()
    }

    /// What it costs to read or copy this, without its items or fields. A small value costs 1.
    pub fn own_weight(&self) -> usize {
        const BYTES_PER_UNIT: usize = 16;
        let bytes = match self {
            Self::String(text) => text.len(),
            _ => self.members().iter().map(|(key, _)| BYTES_PER_UNIT + key.len()).sum(),
        };
        1 + bytes / BYTES_PER_UNIT
    }

    /// What it costs to read or copy all of this.
    pub fn weight(&self) -> usize {
        let inner = self.items().iter().chain(self.members().iter().map(|(_, value)| value));
        self.own_weight() + inner.map(Self::weight).sum::<usize>()
    }
}

/// A JSON number. One that is written `3.0` is the integer 3.
#[derive(Clone, Copy, Debug)]
pub(super) enum Number {
    Unsigned(u64),
    Signed(i64),
    /// Has a fraction, or is so large that it may have been rounded. Never counts as an integer.
    Float(f64),
}

impl Number {
    pub fn of(value: &Value) -> Option<Self> {
        Self::read(value.as_number()?)
    }

    #[inline]
    pub fn read(number: &serde_json::Number) -> Option<Self> {
        let whole = number.as_u64().map(Self::Unsigned).or_else(|| number.as_i64().map(Self::Signed));
        whole.or_else(|| number.as_f64().map(Self::from_float))
    }

    #[expect(clippy::cast_possible_truncation, reason = "the value is whole and in range")]
    pub fn from_float(float: f64) -> Self {
        const EXACT_BELOW: f64 = 9_007_199_254_740_992.0;
        if float.fract() != 0.0 || float.abs() >= EXACT_BELOW {
            return Self::Float(float);
        }
        u64::try_from(float as i64).map_or(Self::Signed(float as i64), Self::Unsigned)
    }

    pub fn to_value(self) -> Value {
        match self {
            Self::Unsigned(number) => number.into(),
            Self::Signed(number) => number.into(),
            Self::Float(number) => number.into(),
        }
    }

    /// As an integer, if it equals one.
    fn canonical(self) -> Value {
        let whole = self.whole();
        let integer = u64::try_from(whole).map(Self::Unsigned).or_else(|_| i64::try_from(whole).map(Self::Signed));
        integer.ok().filter(|integer| *integer == self).unwrap_or(self).to_value()
    }

    #[expect(clippy::cast_precision_loss, reason = "`whole` settles what rounding hides")]
    pub fn rounded(self) -> f64 {
        match self {
            Self::Unsigned(number) => number as f64,
            Self::Signed(number) => number as f64,
            Self::Float(number) => number,
        }
    }

    #[expect(clippy::cast_possible_truncation, reason = "`rounded` settles what truncation hides")]
    fn whole(self) -> i128 {
        match self {
            Self::Unsigned(number) => number.into(),
            Self::Signed(number) => number.into(),
            Self::Float(number) => number as i128,
        }
    }

    pub fn is_multiple_of(self, step: Self) -> bool {
        let magnitude = |number| match number {
            Self::Unsigned(number) => Some(number),
            Self::Signed(number) => Some(number.unsigned_abs()),
            Self::Float(_) => None,
        };
        if let Some(step) = magnitude(step) {
            return magnitude(self).is_some_and(|number| number.is_multiple_of(step));
        }
        // In binary, 0.07 is no exact multiple of 0.01, so allow for the rounding of both.
        let quotient = self.rounded() / step.rounded();
        (quotient - quotient.round()).abs() <= quotient.abs() * 2.0 * f64::EPSILON
    }
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

/// Exact, even between an integer and a float that it rounds to.
impl PartialOrd for Number {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        if let (Self::Unsigned(ours), Self::Unsigned(theirs)) = (self, other) {
            return Some(ours.cmp(theirs));
        }
        Some(self.rounded().partial_cmp(&other.rounded())?.then_with(|| self.whole().cmp(&other.whole())))
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_value().fmt(f)
    }
}
