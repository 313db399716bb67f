//! A scope's tools as MCP describes them.

use std::ptr;

use rmcp::model::{Tool, ToolAnnotations};

use crate::{Definition, Scope, ToolInfo};

/// Whether a client is shown tools that only `#[workflow]` state holds back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum View {
    /// It is not. Such a client has a session, on which it hears when its own calls change its list.
    Live,
    /// It is, so that its own calls never change its list, as MCP 2026-07-28 requires.
    Listed,
}

impl View {
    pub(super) fn definitions(self, scope: &impl Scope) -> Vec<Definition> {
        match self {
            Self::Live => scope.definitions(),
            Self::Listed => scope.listed_definitions(),
        }
    }
}

/// The annotations of each tool of a scope, in the order of `tools:`, read from the tags once.
#[derive(Clone, Debug)]
pub(super) struct Annotations(Vec<(&'static ToolInfo, Option<ToolAnnotations>)>);

impl Annotations {
    pub(super) fn of<S: Scope>() -> Self {
        Self(S::catalogue().iter().map(|tool| (tool, annotations(tool))).collect())
    }

    /// `definitions` come in the order of `tools:` too, so one pass pairs them up.
    pub(super) fn describe(&self, definitions: Vec<Definition>) -> Vec<Tool> {
        let mut catalogue = self.0.iter();
        let mut tools = Vec::with_capacity(definitions.len());
        for Definition { tool, description, schema } in definitions {
            // A `Tool` is large, so it is finished in place and not copied.
            let described = tools.push_mut(Tool::new(tool.name(), description, schema));
            if let Some((_, Some(hints))) = catalogue.find(|(known, _)| ptr::eq(*known, tool)) {
                described.annotations = Some(hints.clone());
            }
        }
        tools
    }
}

fn annotations(tool: &ToolInfo) -> Option<ToolAnnotations> {
    let hints = tool.hints();
    let [read_only, destructive, idempotent] =
        [hints.read_only, hints.destructive, hints.idempotent].map(|is_tagged| is_tagged.then_some(true));
    Some(ToolAnnotations::from_raw(None, read_only, destructive, idempotent, None))
        .filter(|annotations| *annotations != ToolAnnotations::default())
}
