use std::fmt;
use std::sync::OnceLock;

use crate::arguments::{ArgumentSchema, BadArguments, Input, JsonObject};

/// A struct that holds the arguments of one tool. `#[tool]` implements it.
#[diagnostic::on_unimplemented(message = "`{Self}` is not a tool", note = "put `#[tool]` on the struct")]
pub trait Tool: Sized + 'static {
    /// The name that an agent calls.
    const NAME: &'static str;
    /// The struct's doc comment.
    const DESCRIPTION: &'static str;

    #[doc(hidden)]
    const DECLARATION: u64 = 0;

    #[doc(hidden)]
    const SCHEMA: fn() -> ArgumentSchema = ArgumentSchema::empty;

    #[doc(hidden)]
    fn decode(input: Input<'_>) -> Result<Self, BadArguments>;
}

/// Lets a scope name a group's tools without a path, which would resolve in the wrong module.
pub trait Holds<const POSITION: usize> {
    /// The tool at that position in the group.
    type Tool;
}

/// The tags that hosts pass on to an agent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each tag stands alone")]
pub(crate) struct Hints {
    pub read_only: bool,
    pub destructive: bool,
    pub idempotent: bool,
    pub untrusted: bool,
}

/// What is fixed about one tool of a scope.
pub struct ToolInfo {
    name: &'static str,
    description: &'static str,
    tags: &'static str,
    build_schema: fn() -> ArgumentSchema,
    schema: OnceLock<Box<ArgumentSchema>>,
}

impl ToolInfo {
    pub(crate) const fn of<T: Tool>(tags: &'static str) -> Self {
        Self { name: T::NAME, description: T::DESCRIPTION, tags, build_schema: T::SCHEMA, schema: OnceLock::new() }
    }

    /// The name that an agent calls.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The declared description.
    pub fn description(&self) -> &'static str {
        self.description
    }

    /// Its own tags, then those of its groups.
    pub fn tags(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.tags.split_whitespace()
    }

    /// The JSON schema of its arguments: always an object with `properties`.
    ///
    /// Scoped arguments are not narrowed here. [`Scope::definitions`](crate::Scope::definitions)
    /// narrows them.
    pub fn schema(&self) -> &JsonObject {
        self.argument_schema().json()
    }

    pub(crate) fn hints(&self) -> Hints {
        let mut hints = Hints::default();
        for tag in self.tags() {
            match tag {
                "read_only" => hints.read_only = true,
                "destructive" => hints.destructive = true,
                "idempotent" => hints.idempotent = true,
                "untrusted" => hints.untrusted = true,
                _ => {}
            }
        }
        hints
    }

    pub(crate) fn argument_schema(&self) -> &ArgumentSchema {
        self.schema.get_or_init(|| Box::new((self.build_schema)()))
    }
}

impl fmt::Debug for ToolInfo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
