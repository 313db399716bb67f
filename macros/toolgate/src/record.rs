//! Reads a plain struct or an enum of unit variants as serde's derive would, from one shared body of
//! code, so that a tool costs rustc a few lines instead of a few hundred.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{
    Deserialize, DeserializeSeed, Deserializer, EnumAccess, Error, IgnoredAny, MapAccess, VariantAccess, Visitor,
};

use crate::name::same_name;

type Names = &'static [&'static str];

/// A field that has a default, and the fields after it.
pub struct Defaulted<T, Rest>(pub Option<T>, pub Rest);

/// A struct's fields as a nested list that ends in `()`. A pair starts with a field that must be given
/// unless it is an `Option`.
pub trait Fields<'de>: Sized {
    /// The fields that have been read so far.
    type Partial: Default;

    /// Reads the value of the field at `position`. Past the last field, skips the value.
    fn read<A: MapAccess<'de>>(
        partial: &mut Self::Partial,
        position: usize,
        names: Names,
        map: &mut A,
    ) -> Result<(), A::Error>;

    fn finish<E: Error>(partial: Self::Partial, names: Names) -> Result<Self, E>;
}

impl<'de> Fields<'de> for () {
    type Partial = ();

    fn read<A: MapAccess<'de>>((): &mut (), _: usize, _: Names, map: &mut A) -> Result<(), A::Error> {
        map.next_value().map(|IgnoredAny| ())
    }

    fn finish<E: Error>((): (), _: Names) -> Result<(), E> {
        Ok(())
    }
}

impl<'de, T: Deserialize<'de>, Rest: Fields<'de>> Fields<'de> for Defaulted<T, Rest> {
    type Partial = (Option<T>, Rest::Partial);

    #[inline]
    fn read<A: MapAccess<'de>>(
        (own, rest): &mut Self::Partial,
        position: usize,
        names: Names,
        map: &mut A,
    ) -> Result<(), A::Error> {
        match position.checked_sub(1) {
            Some(later) => Rest::read(rest, later, &names[1..], map),
            None => read_once(own, names[0], map),
        }
    }

    #[inline]
    fn finish<E: Error>((own, rest): Self::Partial, names: Names) -> Result<Self, E> {
        Ok(Self(own, Rest::finish(rest, &names[1..])?))
    }
}

impl<'de, T: Deserialize<'de>, Rest: Fields<'de>> Fields<'de> for (T, Rest) {
    type Partial = (Option<T>, Rest::Partial);

    #[inline]
    fn read<A: MapAccess<'de>>(
        partial: &mut Self::Partial,
        position: usize,
        names: Names,
        map: &mut A,
    ) -> Result<(), A::Error> {
        Defaulted::<T, Rest>::read(partial, position, names, map)
    }

    #[inline]
    fn finish<E: Error>((own, rest): Self::Partial, names: Names) -> Result<Self, E> {
        Ok((given(own, names[0])?, Rest::finish(rest, &names[1..])?))
    }
}

fn read_once<'de, T: Deserialize<'de>, A: MapAccess<'de>>(
    slot: &mut Option<T>,
    name: &'static str,
    map: &mut A,
) -> Result<(), A::Error> {
    match slot.replace(map.next_value()?) {
        Some(_) => Err(Error::duplicate_field(name)),
        None => Ok(()),
    }
}

fn given<'de, T: Deserialize<'de>, E: Error>(value: Option<T>, name: &'static str) -> Result<T, E> {
    value.map_or_else(|| T::deserialize(Missing(name, PhantomData)), Ok)
}

/// Gives `None` to an `Option`, and an error to any other type.
struct Missing<E>(&'static str, PhantomData<E>);

impl<'de, E: Error> Deserializer<'de> for Missing<E> {
    type Error = E;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, E> {
        Err(E::missing_field(self.0))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, E> {
        visitor.visit_none()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

/// Finds a name's position. A field that is not among them gets the position after the last.
#[derive(Clone, Copy)]
struct Position {
    names: Names,
    is_variant: bool,
}

impl<'de> DeserializeSeed<'de> for Position {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<usize, D::Error> {
        input.deserialize_identifier(self)
    }
}

impl<'de> Visitor<'de> for Position {
    type Value = usize;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "one of {:?}", self.names)
    }

    #[inline]
    fn visit_str<E: Error>(self, name: &str) -> Result<usize, E> {
        match self.names.iter().position(|known| same_name(known, name)) {
            None if self.is_variant => Err(E::unknown_variant(name, self.names)),
            found => Ok(found.unwrap_or(self.names.len())),
        }
    }

    fn visit_enum<A: EnumAccess<'de>>(self, input: A) -> Result<usize, A::Error> {
        let (position, variant) = input.variant_seed(self)?;
        variant.unit_variant().map(|()| position)
    }
}

struct Record<F>(Names, PhantomData<F>);

impl<'de, F: Fields<'de>> Visitor<'de> for Record<F> {
    type Value = F;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    #[inline]
    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<F, A::Error> {
        let mut partial = F::Partial::default();
        while let Some(position) = map.next_key_seed(Position { names: self.0, is_variant: false })? {
            F::read(&mut partial, position, self.0, &mut map)?;
        }
        F::finish(partial, self.0)
    }
}

/// Reads the struct `name`, whose fields are called `names`.
#[inline]
pub fn read_fields<'de, D: Deserializer<'de>, F: Fields<'de>, T>(
    input: D,
    name: &'static str,
    names: Names,
    build: fn(F) -> T,
) -> Result<T, D::Error> {
    input.deserialize_struct(name, names, Record(names, PhantomData)).map(build)
}

/// Reads the enum `name`, whose `variants` are called `names`.
pub fn read_variant<'de, D: Deserializer<'de>, T>(
    input: D,
    name: &'static str,
    names: Names,
    variants: impl IntoIterator<Item = T>,
) -> Result<T, D::Error> {
    let position = input.deserialize_enum(name, names, Position { names, is_variant: true })?;
    variants.into_iter().nth(position).ok_or_else(|| Error::unknown_variant(name, names))
}
