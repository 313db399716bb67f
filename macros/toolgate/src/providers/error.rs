use std::error::Error;
use std::fmt;

use super::Dialect;

/// Why a provider would not take a tool, or a list of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DialectError {
    dialect: Dialect,
    tool: Option<&'static str>,
    problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Problem {
    field: String,
    reason: String,
}

impl Problem {
    pub fn new(reason: impl Into<String>) -> Self {
        Self { field: String::new(), reason: reason.into() }
    }

    /// Puts a field's name, or `[]`, at the start of the path.
    pub fn within(self, step: &str) -> Self {
        let dot = if self.field.is_empty() || self.field.starts_with('[') { "" } else { "." };
        Self { field: format!("{}{dot}{}", step.escape_debug(), self.field), ..self }
    }
}

impl DialectError {
    pub(super) fn new(dialect: Dialect, tool: Option<&'static str>, problem: Problem) -> Self {
        Self { dialect, tool, problem }
    }

    /// The tool at fault, unless it is the list as a whole.
    pub fn tool(&self) -> Option<&'static str> {
        self.tool
    }

    /// The field at fault, such as `files[].path`. Empty if it is the tool as a whole.
    pub fn field(&self) -> &str {
        &self.problem.field
    }

    /// What the provider would not take.
    pub fn reason(&self) -> &str {
        &self.problem.reason
    }
}

impl fmt::Display for DialectError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} cannot take ", self.dialect)?;
        match (self.tool, self.field()) {
            (None, _) => f.write_str("this list")?,
            (Some(tool), "") => write!(f, "`{tool}`")?,
            (Some(tool), field) => write!(f, "`{field}` of `{tool}`")?,
        }
        write!(f, ": {}", self.reason())
    }
}

impl Error for DialectError {}
