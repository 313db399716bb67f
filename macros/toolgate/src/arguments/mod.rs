//! A tool's argument schema, and the decoding that enforces it.
//!
//! A schema is tidied into the form that hosts accept, and that very form is compiled into a
//! checker. A call is read into a tree, checked, and only then handed to serde. If the check fails,
//! what a model commonly gets wrong is repaired and the same check runs again, so leniency cannot
//! let through what the schema forbids.

mod allowed;
mod check;
mod compile;
mod decode;
mod effort;
mod error;
mod explain;
mod inline;
mod json;
pub(crate) mod keywords;
mod read;
mod repair;
// A page is downloaded before it runs, so there size counts for more than speed.
#[cfg(not(target_family = "wasm"))]
mod scan;
mod schema;
mod scoped;
mod text;
mod tidy;
mod unions;
pub(crate) mod untagged;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

pub use error::{BadArguments, SchemaError};
pub use schema::ArgumentSchema;

use crate::Scope;

/// The most bytes that one call's arguments may take as JSON text.
pub const MAX_BYTES: usize = 1 << 20;

/// The most objects and arrays that may nest in one call's arguments, counting the outermost.
pub const MAX_DEPTH: usize = 32;

/// A JSON object.
pub type JsonObject = Map<String, Value>;

/// Gives the value of a state field that a scoped argument names. `None` leaves the argument open
/// in a listing, and refuses a call.
pub(crate) type StateReader<'a> = &'a dyn Fn(&str) -> Option<Value>;

/// Checks that the schema of every tool in `S` can be enforced. Call it from a test or at start-up.
///
/// A tool whose schema cannot be enforced refuses every call.
pub fn check_schemas<S: Scope>() -> Result<(), SchemaError> {
    for tool in S::catalogue() {
        if let Some(error) = tool.argument_schema().error() {
            return Err(error.of_tool(tool.name()));
        }
    }
    Ok(())
}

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

/// The arguments of a call whose gate has held. Only `admit` makes one.
#[doc(hidden)]
pub struct Input<'a> {
    pub(crate) schema: &'a ArgumentSchema,
    pub(crate) arguments: Arguments<'a>,
    pub(crate) state: StateReader<'a>,
}

impl Input<'_> {
    /// Checks the arguments against the schema and builds the tool's struct.
    pub fn decode<T: DeserializeOwned>(self) -> Result<T, BadArguments> {
        T::deserialize(&mut self.schema.enforce(self.arguments, self.state)?)
    }

    /// Checks the arguments of a tool with no fields, and gives `tool` back.
    pub fn check<T>(self, tool: T) -> Result<T, BadArguments> {
        self.pass().and(Ok(tool))
    }

    fn pass(self) -> Result<(), BadArguments> {
        self.schema.enforce(self.arguments, self.state).map(drop)
    }
}
