//! Hands a checked tree to serde.
//!
//! What is generic here is compiled once for each tool, so a struct is offered only as a map and a
//! key only as a string, and the rest is left to functions that are not generic.

use std::borrow::Cow;
use std::{iter, mem, slice};

use serde::de::{self, DeserializeSeed, Deserializer, Error, Expected, Unexpected, Visitor};
use serde::forward_to_deserialize_any;

use super::json::{Json, Member, Number};
use super::{BadArguments, read};

type Decoded<T> = Result<T, BadArguments>;

fn expected(what: &dyn Expected) -> BadArguments {
    BadArguments::invalid_type(Unexpected::Unit, what)
}

impl<'de> Deserializer<'de> for &mut Json<'_> {
    type Error = BadArguments;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        match self {
            Json::Null => visitor.visit_unit(),
            Json::Bool(flag) => visitor.visit_bool(*flag),
            Json::Number(_) => self.deserialize_f64(visitor),
            Json::String(_) => self.deserialize_string(visitor),
            Json::Array(_) => self.deserialize_seq(visitor),
            Json::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        match *self {
            Json::Number(Number::Unsigned(number)) => visitor.visit_u64(number),
            Json::Number(Number::Signed(number)) => visitor.visit_i64(number),
            Json::Number(Number::Float(number)) => visitor.visit_f64(number),
            _ => Err(expected(&visitor)),
        }
    }

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        match self {
            // serde would make it infinite.
            Json::Number(number) if number.rounded().abs() > f32::MAX.into() => Err(expected(&visitor)),
            _ => self.deserialize_f64(visitor),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        match self {
            Json::String(Cow::Borrowed(text)) => visitor.visit_str(text),
            Json::String(Cow::Owned(text)) => visitor.visit_string(mem::take(text)),
            _ => Err(expected(&visitor)),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        let Json::Array(items) = self else { return Err(expected(&visitor)) };
        let mut items = Items(items.iter_mut().enumerate());
        let value = visitor.visit_seq(&mut items)?;
        if items.0.len() == 0 { Ok(value) } else { Err(BadArguments::new("expected fewer items")) }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        match self {
            Json::Object(members) => visitor.visit_map(Members { rest: members.iter_mut(), current: None }),
            _ => Err(expected(&visitor)),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Decoded<V::Value> {
        self.deserialize_map(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        if matches!(self, Json::Null) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Decoded<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Decoded<V::Value> {
        match self {
            Json::String(name) => Key(name).deserialize_enum("", &[], visitor),
            Json::Object(members) if members.len() == 1 => {
                let members = Members { rest: members.iter_mut(), current: None };
                visitor.visit_enum(de::value::MapAccessDeserializer::new(members))
            }
            _ => Err(expected(&visitor)),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        visitor.visit_unit()
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 char str bytes byte_buf unit unit_struct tuple tuple_struct
        identifier
    }
}

struct Items<'t, 'a>(iter::Enumerate<slice::IterMut<'t, Json<'a>>>);

impl<'de> de::SeqAccess<'de> for Items<'_, '_> {
    type Error = BadArguments;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Decoded<Option<S::Value>> {
        let Some((index, item)) = self.0.next() else { return Ok(None) };
        match seed.deserialize(item) {
            Ok(item) => Ok(Some(item)),
            Err(error) => Err(error.in_item(index)),
        }
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.0.len())
    }
}

struct Members<'t, 'a> {
    rest: slice::IterMut<'t, Member<'a>>,
    current: Option<&'t mut Member<'a>>,
}

impl Members<'_, '_> {
    #[inline]
    fn advance(&mut self) -> Option<&str> {
        self.current = self.rest.next();
        self.current.as_ref().map(|(key, _)| &**key)
    }
}

impl<'de> de::MapAccess<'de> for Members<'_, '_> {
    type Error = BadArguments;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Decoded<Option<S::Value>> {
        let Some(key) = self.advance() else { return Ok(None) };
        match seed.deserialize(Key(key)) {
            Ok(key) => Ok(Some(key)),
            Err(error) => Err(error.in_field(key)),
        }
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Decoded<S::Value> {
        let Some((key, value)) = self.current.take() else { return Err(BadArguments::new("expected a key")) };
        match seed.deserialize(value) {
            Ok(value) => Ok(value),
            Err(error) => Err(error.in_field(key)),
        }
    }
}

/// The name of a field or a variant, or the key of a map, which may spell a number.
struct Key<'t>(&'t str);

macro_rules! spelled {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
            match read::text(self.0, 0) {
                Ok(mut spelled) => spelled.$method(visitor),
                Err(_) => Err(expected(&visitor)),
            }
        }
    )*};
}

impl<'de> Deserializer<'de> for Key<'_> {
    type Error = BadArguments;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        visitor.visit_str(self.0)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Decoded<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Decoded<V::Value> {
        visitor.visit_enum(de::value::StrDeserializer::new(self.0))
    }

    spelled! {
        deserialize_bool deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 deserialize_i128
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_u128
    }

    forward_to_deserialize_any! {
        f32 f64 char str string bytes byte_buf option unit unit_struct seq tuple tuple_struct map struct
        identifier ignored_any
    }
}
