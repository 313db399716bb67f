//! Refusals: one line of bounded length, whatever the caller sent.

use std::error::Error;
use std::fmt;

use serde::de::{self, Expected, Unexpected};

const LONGEST_KEY: usize = 64;
const LONGEST_PATH: usize = 160;
const LONGEST_PROBLEM: usize = 240;

/// What is wrong with a call's arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadArguments(Box<Located>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Located {
    path: String,
    problem: String,
}

impl BadArguments {
    #[cold]
    pub(super) fn new(problem: &str) -> Self {
        Self(Box::new(Located { path: String::new(), problem: one_line(problem, LONGEST_PROBLEM) }))
    }

    /// The field at fault, such as `files[2].path`. Empty if it is the arguments as a whole.
    pub fn field(&self) -> &str {
        &self.0.path
    }

    #[cold]
    pub(super) fn in_field(self, key: &str) -> Self {
        self.under(if key.is_empty() { "\"\"".into() } else { one_line(key, LONGEST_KEY) })
    }

    #[cold]
    pub(super) fn in_item(self, index: usize) -> Self {
        self.under(format!("[{index}]"))
    }

    fn under(mut self, mut step: String) -> Self {
        if !self.0.path.is_empty() && !self.0.path.starts_with('[') {
            step.push('.');
        }
        self.0.path = one_line(&(step + &self.0.path), LONGEST_PATH);
        self
    }
}

/// Escapes what a terminal or a log would act on, and cuts the text at about `longest` bytes.
fn one_line(text: &str, longest: usize) -> String {
    let mut line = String::new();
    for character in text.chars() {
        if line.len() >= longest {
            line.push('…');
            break;
        }
        match character {
            '"' | '\'' | '\\' => line.push(character),
            _ => line.extend(character.escape_debug()),
        }
    }
    line
}

impl fmt::Display for BadArguments {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.field() {
            "" => f.write_str(&self.0.problem),
            path => write!(f, "`{path}`: {}", self.0.problem),
        }
    }
}

impl Error for BadArguments {}

/// serde's own wording quotes the input, which these leave out.
impl de::Error for BadArguments {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::new(&message.to_string())
    }

    fn invalid_type(_: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::new(&format!("expected {expected}"))
    }

    fn invalid_value(unexpected: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::invalid_type(unexpected, expected)
    }

    fn missing_field(field: &'static str) -> Self {
        Self::new("missing").in_field(field)
    }
}

/// Why a schema cannot be enforced. A tool with such a schema refuses every call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SchemaError {
    tool: Option<&'static str>,
    cause: BadArguments,
}

impl SchemaError {
    pub(super) fn new(cause: BadArguments) -> Self {
        Self { tool: None, cause }
    }

    pub(crate) fn of_tool(&self, tool: &'static str) -> Self {
        Self { tool: Some(tool), cause: self.cause.clone() }
    }
}

impl fmt::Display for SchemaError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.tool {
            Some(tool) => write!(f, "the schema of `{tool}` cannot be enforced: {}", self.cause),
            None => write!(f, "the schema cannot be enforced: {}", self.cause),
        }
    }
}

impl Error for SchemaError {}
