use std::borrow::Cow;
use std::ptr;
use std::sync::Arc;

use crate::ToolInfo;
use crate::arguments::JsonObject;

/// A tool as an agent is shown it in one state.
#[derive(Clone, Debug)]
pub struct Definition {
    /// What is fixed about the tool.
    pub tool: &'static ToolInfo,
    /// Its description in this state.
    pub description: Cow<'static, str>,
    /// The schema of its arguments in this state.
    pub schema: Arc<JsonObject>,
}

impl Definition {
    /// The name that an agent calls.
    pub fn name(&self) -> &'static str {
        self.tool.name()
    }

    /// Whether the name, the description and the schema are the same.
    pub(crate) fn reads_as(&self, other: &Self) -> bool {
        // A host compares whole lists after every call, and nearly always finds the very same text.
        let same = |ours: &str, theirs: &str| ptr::eq(ours, theirs) || ours == theirs;
        same(self.name(), other.name())
            && same(&self.description, &other.description)
            && (Arc::ptr_eq(&self.schema, &other.schema) || self.schema == other.schema)
    }
}

impl From<&'static ToolInfo> for Definition {
    /// The tool as declared, before any state narrows it.
    fn from(tool: &'static ToolInfo) -> Self {
        Self { tool, description: tool.description().into(), schema: Arc::clone(tool.argument_schema().json()) }
    }
}

/// Two definitions are equal when an agent could not tell them apart.
impl PartialEq for Definition {
    fn eq(&self, other: &Self) -> bool {
        self.reads_as(other) && (ptr::eq(self.tool, other.tool) || self.tool.hints() == other.tool.hints())
    }
}

impl Eq for Definition {}
