//! The values that an `enum`, or a list in the state, allows.

use serde_json::Value;

use super::json::Json;
use super::{JsonObject, read};
use crate::name::same_name;

/// Searching this many values, or this many times, is cheaper than an index.
const FEW: usize = 64;

#[derive(Debug)]
pub(super) struct Allowed {
    pub values: Vec<Value>,
    /// The canonical text of each value, or nothing. Without it, a long list of arguments would take quadratic time.
    index: JsonObject,
}

impl Allowed {
    /// For up to `searches` searches.
    pub fn new(values: Vec<Value>, searches: usize) -> Self {
        let mut index = JsonObject::new();
        if values.len().min(searches) > FEW {
            for value in values.iter().filter_map(|value| read::value(value.clone()).ok()) {
                index.insert(value.canonical(), Value::Null);
            }
        }
        Self { values, index }
    }

    #[inline]
    pub fn contains(&self, value: &Json<'_>) -> bool {
        match value {
            _ if !self.index.is_empty() => self.index.contains_key(&value.canonical()),
            Json::String(text) => self.values.iter().filter_map(Value::as_str).any(|name| same_name(name, text)),
            _ => self.values.iter().any(|allowed| value.equals(allowed)),
        }
    }
}
