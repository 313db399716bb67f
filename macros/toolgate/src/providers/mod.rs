//! Tool lists for the APIs of OpenAI, Anthropic and Gemini.
//!
//! ```
//! use toolgate::providers::Dialect;
//!
//! /// List the tables.
//! #[toolgate::tool]
//! struct ListTables {}
//!
//! toolgate::scope! { Ops { open: bool } tools: [ListTables]; }
//!
//! let tools = Dialect::OPENAI_CHAT_STRICT.tools(&Ops::default().definitions())?;
//! assert_eq!(tools[0]["function"]["name"], "list_tables");
//! # Ok::<(), toolgate::providers::DialectError>(())
//! ```
#![expect(clippy::doc_markdown, reason = "OpenAI and OpenAPI are names, not code")]

mod catalogue;
mod error;
mod limits;
mod references;
mod subset;
mod translate;

use std::fmt;

use serde_json::{Value, json};

pub use catalogue::{Calling, Catalogue};
pub use error::DialectError;

use self::error::Problem;
use self::subset::Subset;
use crate::Definition;
use crate::arguments::JsonObject;
use crate::arguments::keywords::{properties, requires, sorted};

/// The form in which one provider's API takes tools.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dialect {
    api: Api,
    /// The part of JSON Schema that it takes, or `None` for all of it.
    subset: Option<Subset>,
    describes_bounds: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Api {
    OpenAiChat,
    OpenAiResponses,
    Anthropic,
    Gemini,
}

impl Dialect {
    /// OpenAI's Chat Completions API, and the servers that copy it.
    pub const OPENAI_CHAT: Self = Self::new(Api::OpenAiChat, None);
    /// OpenAI's Chat Completions API, with `strict: true`.
    pub const OPENAI_CHAT_STRICT: Self = Self::new(Api::OpenAiChat, Some(Subset::OpenAi));
    /// OpenAI's Responses API.
    pub const OPENAI_RESPONSES: Self = Self::new(Api::OpenAiResponses, None);
    /// OpenAI's Responses API, with `strict: true`.
    pub const OPENAI_RESPONSES_STRICT: Self = Self::new(Api::OpenAiResponses, Some(Subset::OpenAi));
    /// Anthropic's Messages API.
    pub const ANTHROPIC: Self = Self::new(Api::Anthropic, None);
    /// Anthropic's Messages API, with `strict: true`.
    pub const ANTHROPIC_STRICT: Self = Self::new(Api::Anthropic, Some(Subset::Anthropic));
    /// Gemini, with `parameters` in its subset of OpenAPI.
    pub const GEMINI: Self = Self::new(Api::Gemini, Some(Subset::Gemini));
    /// Gemini, with `parametersJsonSchema`.
    pub const GEMINI_JSON_SCHEMA: Self = Self::new(Api::Gemini, None);

    const fn new(api: Api, subset: Option<Subset>) -> Self {
        Self { api, subset, describes_bounds: false }
    }

    /// Writes a constraint that the dialect has no keyword for into the field's description, where
    /// it would otherwise be an error. The provider then does not enforce it; `admit` still does.
    #[must_use]
    pub const fn describing_bounds(self) -> Self {
        Self { describes_bounds: true, ..self }
    }

    /// The value of a request's `tools` field, in the order given.
    ///
    /// A tool is left out if state allows no value for one of its required arguments.
    pub fn tools(self, definitions: &[Definition]) -> Result<Value, DialectError> {
        self.catalogue(definitions).map(Catalogue::into_tools)
    }

    /// A list to send unchanged on every turn, which keeps the provider's prompt cache warm.
    pub fn catalogue(self, definitions: &[Definition]) -> Result<Catalogue, DialectError> {
        Catalogue::new(self, definitions)
    }

    /// One tool's schema in this dialect.
    pub fn schema(self, definition: &Definition) -> Result<JsonObject, DialectError> {
        self.translate(definition).map_err(|problem| DialectError::new(self, Some(definition.name()), problem))
    }

    fn translate(self, definition: &Definition) -> Result<JsonObject, Problem> {
        if let Some(error) = definition.tool.argument_schema().error() {
            return Err(Problem::new(error.to_string()));
        }
        let mut schema = definition.tool.argument_schema().tidied(&definition.schema).clone();
        limits::check_field_names(self, &schema)?;
        match self.subset {
            Some(subset) => schema = translate::root(subset, self.describes_bounds, &schema)?,
            None if self.api == Api::Gemini => {
                references::check_loops(&schema)?;
                references::bare(&mut schema);
            }
            None => {}
        }
        if self.subset == Some(Subset::OpenAi) {
            limits::check_openai_size(&schema)?;
        }
        Ok(sorted(schema))
    }

    fn can_call(self, definition: &Definition) -> bool {
        // State can empty a list at any time, and a dialect that cannot say so must not fail the other tools.
        let has_no_form =
            |field: &Value| field["maxItems"] == 0 && self.subset == Some(Subset::Anthropic) && !self.describes_bounds;
        let mut fields = properties(&definition.schema).into_iter().flatten();
        !fields.any(|(name, field)| (allows_nothing(field) || has_no_form(field)) && requires(&definition.schema, name))
    }

    /// One entry of the list.
    fn declaration(self, definition: &Definition, schema: JsonObject) -> Value {
        let mut entry = json!({"name": definition.name(), "description": definition.description});
        let is_subset = self.subset.is_some();
        let key = match self.api {
            Api::Anthropic => "input_schema",
            Api::Gemini if !is_subset => "parametersJsonSchema",
            // Gemini refuses an object with no properties.
            Api::Gemini if properties(&schema).is_none_or(JsonObject::is_empty) => return entry,
            _ => "parameters",
        };
        entry[key] = Value::Object(schema);
        // The Responses API is strict unless told otherwise.
        if self.api == Api::OpenAiResponses || is_subset && self.api != Api::Gemini {
            entry["strict"] = is_subset.into();
        }
        self.wrap(entry)
    }

    /// Marks an entry, or a mention of one, as a function.
    fn wrap(self, mut entry: Value) -> Value {
        match self.api {
            Api::OpenAiChat => return json!({"type": "function", "function": entry}),
            Api::OpenAiResponses => entry["type"] = "function".into(),
            Api::Anthropic | Api::Gemini => {}
        }
        entry
    }
}

impl fmt::Display for Dialect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match (self.subset, self.api) {
            (Some(Subset::OpenAi), _) => "OpenAI's strict mode",
            (Some(Subset::Anthropic), _) => "Anthropic's strict mode",
            (Some(Subset::Gemini), _) => "Gemini's `parameters`",
            (None, Api::OpenAiChat | Api::OpenAiResponses) => "OpenAI",
            (None, Api::Anthropic) => "Anthropic",
            (None, Api::Gemini) => "Gemini",
        })
    }
}

/// Whether this is the schema of an argument that state allows no value for.
fn allows_nothing(schema: &Value) -> bool {
    schema["not"].as_object().is_some_and(JsonObject::is_empty)
        || schema["maxItems"] == 0 && schema["minItems"].as_u64() > Some(0)
}
