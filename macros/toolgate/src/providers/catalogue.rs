//! A fixed list of tools, and each provider's way to allow only some of it.

use serde_json::{Value, json};

use super::error::Problem;
use super::{Api, Dialect, DialectError, limits};
use crate::Definition;

/// Every tool that a conversation may need, in one dialect.
///
/// Providers cache a prompt from its start, where the tools are. So send [`tools`](Self::tools) on
/// every turn, and say apart which are live.
#[derive(Clone, Debug)]
pub struct Catalogue {
    dialect: Dialect,
    definitions: Vec<Definition>,
    tools: Value,
}

/// Whether the model may answer without calling a tool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Calling {
    /// It may call a tool or reply in words.
    Optional,
    /// It must call one, if any is live.
    Required,
}

impl Catalogue {
    pub(super) fn new(dialect: Dialect, all: &[Definition]) -> Result<Self, DialectError> {
        let (mut definitions, mut schemas) = (Vec::<Definition>::new(), Vec::new());
        let mut by_name = std::collections::BTreeMap::new();
        for definition in all.iter().filter(|definition| dialect.can_call(definition)) {
            match by_name.insert(definition.name(), definition) {
                Some(earlier) if earlier.reads_as(definition) => continue,
                Some(_) => {
                    let problem = Problem::new("two different tools in the list have this name");
                    return Err(DialectError::new(dialect, Some(definition.name()), problem));
                }
                None => schemas.push(dialect.schema(definition)?),
            }
            definitions.push(definition.clone());
        }
        limits::check_list(dialect, &schemas).map_err(|problem| DialectError::new(dialect, None, problem))?;

        let mut tools: Value =
            definitions.iter().zip(schemas).map(|(it, schema)| dialect.declaration(it, schema)).collect();
        if dialect.api == Api::Gemini && !definitions.is_empty() {
            tools = json!([{"functionDeclarations": tools}]);
        }
        Ok(Self { dialect, definitions, tools: in_order(tools) })
    }

    /// The value of a request's `tools` field.
    pub fn tools(&self) -> &Value {
        &self.tools
    }

    pub(super) fn into_tools(self) -> Value {
        self.tools
    }

    /// Allows only the `live` tools: the value of `tool_choice` for OpenAI, or of `toolConfig` for Gemini.
    ///
    /// Anthropic has no such field: use [`change`](Self::change).
    pub fn allow(&self, live: &[Definition], calling: Calling) -> Result<Value, DialectError> {
        let names = self.names(live)?;
        let is_required = calling == Calling::Required;
        let openai = || {
            let tools: Value = names.iter().map(|name| self.dialect.wrap(json!({"name": name}))).collect();
            json!({"mode": if is_required { "required" } else { "auto" }, "tools": tools})
        };
        Ok(in_order(match self.dialect.api {
            Api::Anthropic => return Err(self.error(None, "it has no list of allowed names; use `Catalogue::change`")),
            // Gemini would read an empty list as no restriction.
            Api::Gemini if names.is_empty() => json!({"functionCallingConfig": {"mode": "NONE"}}),
            Api::Gemini => {
                let mode = if is_required { "ANY" } else { "VALIDATED" };
                json!({"functionCallingConfig": {"mode": mode, "allowedFunctionNames": names}})
            }
            _ if names.is_empty() => "none".into(),
            Api::OpenAiChat => json!({"type": "allowed_tools", "allowed_tools": openai()}),
            Api::OpenAiResponses => {
                let mut choice = openai();
                choice["type"] = "allowed_tools".into();
                choice
            }
        }))
    }

    /// For Anthropic: the message that takes the model from the tools `before` to the tools `after`,
    /// or `None` if they are the same. A conversation starts with the whole catalogue.
    ///
    /// The request needs the beta `mid-conversation-tool-changes-2026-07-01`.
    pub fn change(&self, before: &[Definition], after: &[Definition]) -> Result<Option<Value>, DialectError> {
        if self.dialect.api != Api::Anthropic {
            return Err(self.error(None, "it has no messages that change tools; use `Catalogue::allow`"));
        }
        let (before, after) = (self.names(before)?, self.names(after)?);
        let mut blocks = Vec::new();
        for (kind, these, those) in [("tool_removal", &before, &after), ("tool_addition", &after, &before)] {
            let changed = these.iter().filter(|name| !those.contains(name));
            blocks.extend(changed.map(|name| json!({"type": kind, "tool": {"type": "tool_reference", "name": name}})));
        }
        Ok((!blocks.is_empty()).then(|| in_order(json!({"role": "system", "content": blocks}))))
    }

    fn names(&self, live: &[Definition]) -> Result<Vec<&'static str>, DialectError> {
        let name_of = |live: &Definition| {
            // Tools may share a name, and the model must not be shown the arguments of the other.
            let is_same =
                |listed: &Definition| listed.name() == live.name() && listed.tool.schema() == live.tool.schema();
            let missing = || self.error(Some(live.name()), "it is not in the catalogue");
            self.definitions.iter().any(is_same).then_some(live.name()).ok_or_else(missing)
        };
        live.iter().filter(|live| self.dialect.can_call(live)).map(name_of).collect()
    }

    fn error(&self, tool: Option<&'static str>, reason: &str) -> DialectError {
        DialectError::new(self.dialect, tool, Problem::new(reason))
    }
}

fn in_order(mut value: Value) -> Value {
    value.sort_all_objects();
    value
}
