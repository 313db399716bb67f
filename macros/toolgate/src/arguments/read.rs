//! Reads text or a parsed value into a [`Json`] tree, within the limits on size and depth.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use super::json::{Json, Member, Number};
use super::{Arguments, BadArguments, JsonObject, MAX_BYTES, MAX_DEPTH};
use crate::name::same_name;

/// Reads a call's arguments. No text, or `null`, is an empty object.
#[inline]
pub(super) fn arguments(arguments: Arguments<'_>) -> Result<Json<'_>, BadArguments> {
    let given = match arguments {
        Arguments::Parsed(Value::Null) => "",
        Arguments::Parsed(parsed) => return value(parsed),
        Arguments::Text(long) if long.len() > MAX_BYTES => return Err(too_large()),
        Arguments::Text(given) => without_bom(given),
    };
    if matches!(given.trim_ascii(), "" | "{}" | "null") {
        return Ok(Json::Object(Vec::new()));
    }
    #[cfg(not(target_family = "wasm"))]
    if let Some(object) = super::scan::plain_object(given) {
        return Ok(object);
    }
    text(given, 0)
}

pub(super) fn without_bom(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}

/// Reads JSON text that stands inside `depth` objects and arrays.
pub(super) fn text(text: &str, depth: usize) -> Result<Json<'_>, BadArguments> {
    let refusal = Cell::new(None);
    let mut parser = serde_json::Deserializer::from_str(text);
    let read = Reader { depth, refusal: &refusal }.deserialize(&mut parser);
    read.and_then(|json| parser.end().map(|()| json))
        .map_err(|error| refusal.take().unwrap_or_else(|| BadArguments::new(&format!("not JSON: {error}"))))
}

/// Reads whatever a deserializer holds.
pub(super) fn any<'de, D: Deserializer<'de>>(input: D) -> Result<Json<'de>, D::Error> {
    Reader { depth: 0, refusal: &Cell::new(None) }.deserialize(input)
}

/// Takes over a parsed value and its strings.
#[inline]
pub(super) fn value(value: Value) -> Result<Json<'static>, BadArguments> {
    let mut meter = Meter { bytes: 0, too_deep: false };
    let json = meter.convert(value, 0, |json| json);
    match meter {
        Meter { too_deep: true, .. } => Err(too_deep()),
        Meter { bytes, .. } if bytes > MAX_BYTES => Err(too_large()),
        _ => Ok(json),
    }
}

fn too_large() -> BadArguments {
    BadArguments::new(&format!("expected at most {MAX_BYTES} bytes"))
}

fn too_deep() -> BadArguments {
    BadArguments::new(&format!("expected at most {MAX_DEPTH} levels of nesting"))
}

/// Counts the fewest bytes that a value could take as text.
struct Meter {
    bytes: usize,
    too_deep: bool,
}

impl Meter {
    /// Passes the converted value to `keep`.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    #[allow(clippy::inline_always, reason = "values must be built where they are stored, not copied there")]
    fn convert<T>(&mut self, value: Value, depth: usize, keep: impl FnOnce(Json<'static>) -> T) -> T {
        self.bytes += 1;
        match value {
            Value::Null => keep(Json::Null),
            Value::Bool(flag) => keep(Json::Bool(flag)),
            Value::Number(number) => keep(Number::read(&number).map_or(Json::Null, Json::Number)),
            Value::String(text) => {
                self.bytes += text.len() + 1;
                keep(Json::String(Cow::Owned(text)))
            }
            _ if depth == MAX_DEPTH || self.bytes > MAX_BYTES => {
                self.too_deep |= depth == MAX_DEPTH;
                discard(value);
                keep(Json::Null)
            }
            Value::Array(items) => keep(Json::Array(self.items(items, depth + 1))),
            Value::Object(object) => keep(Json::Object(self.members(object, depth + 1))),
        }
    }

    fn items(&mut self, items: Vec<Value>, depth: usize) -> Vec<Json<'static>> {
        self.bytes += items.len();
        items.into_iter().map(|item| self.convert(item, depth, |item| item)).collect()
    }

    fn members(&mut self, object: JsonObject, depth: usize) -> Vec<Member<'static>> {
        let mut members = Vec::with_capacity(object.len());
        for (key, value) in object {
            self.bytes += key.len() + r#""":,"#.len();
            self.convert(value, depth, |value| members.push((Cow::Owned(key), value)));
        }
        members
    }
}

/// Drops a value of any depth. `Value`'s own drop recurses.
#[cold]
fn discard(value: Value) {
    let mut pending = vec![value];
    while let Some(value) = pending.pop() {
        match value {
            Value::Array(mut items) => pending.append(&mut items),
            Value::Object(object) => pending.extend(object.into_iter().map(|(_, value)| value)),
            _ => {}
        }
    }
}

#[derive(Clone, Copy)]
struct Reader<'r> {
    depth: usize,
    /// Set when well-formed JSON is refused, since the parser's error can carry only text.
    refusal: &'r Cell<Option<BadArguments>>,
}

impl Reader<'_> {
    fn inner<E: de::Error>(self) -> Result<Self, E> {
        if self.depth >= MAX_DEPTH { Err(self.refuse(too_deep())) } else { Ok(Self { depth: self.depth + 1, ..self }) }
    }

    #[cold]
    fn refuse<E: de::Error>(self, refusal: BadArguments) -> E {
        self.refusal.set(Some(refusal));
        E::custom("")
    }

    #[cold]
    fn locate(self, step: &dyn Fn(BadArguments) -> BadArguments) {
        self.refusal.set(self.refusal.take().map(step));
    }
}

impl<'de> DeserializeSeed<'de> for Reader<'_> {
    type Value = Json<'de>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Json<'de>, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Reader<'_> {
    type Value = Json<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Json<'de>, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Json<'de>, E> {
        Ok(Json::Bool(flag))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Json<'de>, E> {
        Ok(Json::Number(Number::Unsigned(number)))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Json<'de>, E> {
        Ok(Json::Number(Number::Signed(number)))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Json<'de>, E> {
        Ok(Json::Number(Number::from_float(number)))
    }

    fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Json<'de>, E> {
        Ok(Json::String(Cow::Borrowed(text)))
    }

    fn visit_str<E>(self, text: &str) -> Result<Json<'de>, E> {
        Ok(Json::String(Cow::Owned(text.to_owned())))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Json<'de>, A::Error> {
        let (inner, mut items) = (self.inner()?, Vec::new());
        while let Some(item) =
            access.next_element_seed(inner).inspect_err(|_| self.locate(&|error| error.in_item(items.len())))?
        {
            items.push(item);
        }
        Ok(Json::Array(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Json<'de>, A::Error> {
        let (inner, mut members) = (self.inner()?, Vec::with_capacity(if self.depth == 0 { 8 } else { 0 }));
        while let Some(Json::String(key)) = access.next_key_seed(inner)? {
            let value = access.next_value_seed(inner).inspect_err(|_| self.locate(&|error| error.in_field(&key)))?;
            members.push((key, value));
        }
        if let Some(key) = repeated_key(&members) {
            return Err(self.refuse(BadArguments::new("given twice").in_field(key)));
        }
        Ok(disguised_number(&members).unwrap_or(Json::Object(members)))
    }
}

#[inline]
pub(super) fn repeated_key<'m>(members: &'m [Member<'_>]) -> Option<&'m str> {
    const FEW: usize = 64;
    let mut keys = members.iter().map(|(key, _)| &**key).enumerate();
    let repeated = if members.len() <= FEW {
        // Only a key whose length and last byte give the same bit as an earlier one's is compared.
        let mut seen = 0_u64;
        keys.find(|(at, key)| {
            let bit = 1 << ((key.len() * 11 + usize::from(key.bytes().last().unwrap_or(0))) % 64);
            let may_repeat = seen & bit != 0;
            seen |= bit;
            may_repeat && members[..*at].iter().any(|(earlier, _)| same_name(earlier, key))
        })
    } else {
        let mut seen = JsonObject::new();
        keys.find(|(_, key)| seen.insert(String::from(*key), Value::Null).is_some())
    };
    repeated.map(|(_, key)| key)
}

/// If any crate in the build turns on `serde_json/arbitrary_precision`, a float arrives as an object.
fn disguised_number(members: &[Member<'_>]) -> Option<Json<'static>> {
    const NUMBERS_ARE_TEXT: bool = size_of::<serde_json::Number>() == size_of::<String>();
    match members {
        [(key, Json::String(digits))] if NUMBERS_ARE_TEXT && key == "$serde_json::private::Number" => {
            Number::read(&digits.parse().ok()?).map(Json::Number)
        }
        _ => None,
    }
}
