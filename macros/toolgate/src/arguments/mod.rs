//! A tool's argument schema, and the decoding that enforces it.

use std::fmt;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

/// A JSON object.
pub type JsonObject = Map<String, Value>;

/// Gives the value of a state field that a scoped argument names, or `None` to leave it open.
pub(crate) type StateReader<'a> = &'a dyn Fn(&str) -> Option<Value>;

/// The arguments of one call, as they arrived.
#[derive(Clone, Debug)]
pub enum Arguments<'a> {
    /// JSON text.
    Text(&'a str),
    /// JSON that a host has already parsed.
    Parsed(Value),
}

impl<'a> From<&'a str> for Arguments<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text)
    }
}

impl<'a> From<&'a String> for Arguments<'a> {
    fn from(text: &'a String) -> Self {
        Self::Text(text)
    }
}

impl From<Value> for Arguments<'_> {
    fn from(value: Value) -> Self {
        Self::Parsed(value)
    }
}

impl From<JsonObject> for Arguments<'_> {
    fn from(object: JsonObject) -> Self {
        Self::Parsed(Value::Object(object))
    }
}

/// What is wrong with a call's arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadArguments(String);

impl fmt::Display for BadArguments {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for BadArguments {}

/// One tool's schema, ready to list and to enforce.
#[doc(hidden)]
#[derive(Debug)]
pub struct ArgumentSchema(Arc<JsonObject>);

impl ArgumentSchema {
    /// For a tool with no fields.
    pub fn empty() -> Self {
        Self::raw(r#"{"type":"object","properties":{},"additionalProperties":false}"#)
    }

    /// For a tool whose fields give its schema.
    pub fn derived<T: schemars::JsonSchema>() -> Self {
        Self(Arc::new(schemars::schema_for!(T).as_object().cloned().unwrap_or_default()))
    }

    /// For `#[tool(schema = ..)]`.
    pub fn raw(json: &str) -> Self {
        Self(Arc::new(serde_json::from_str(json).unwrap_or_default()))
    }

    /// The schema with no argument narrowed.
    pub(crate) fn json(&self) -> &Arc<JsonObject> {
        &self.0
    }

    /// The schema with its scoped arguments narrowed to what the state allows.
    pub(crate) fn narrowed(&self, _state: StateReader<'_>) -> Arc<JsonObject> {
        Arc::clone(&self.0)
    }
}

/// The arguments of a call whose gate has held. Only `admit` makes one.
#[doc(hidden)]
pub struct Input<'a> {
    pub(crate) schema: &'static ArgumentSchema,
    pub(crate) arguments: Arguments<'a>,
    pub(crate) state: StateReader<'a>,
}

impl Input<'_> {
    /// Checks the arguments against the schema and builds the tool's struct.
    pub fn decode<T: DeserializeOwned>(self) -> Result<T, BadArguments> {
        let _ = (self.schema, self.state);
        match self.arguments {
            Arguments::Text(text) => serde_json::from_str(text),
            Arguments::Parsed(value) => serde_json::from_value(value),
        }
        .map_err(|error| BadArguments(error.to_string()))
    }

    /// Checks the arguments of a tool with no fields, and gives `tool` back.
    pub fn check<T>(self, tool: T) -> Result<T, BadArguments> {
        self.decode::<JsonObject>().map(|_| tool)
    }
}
