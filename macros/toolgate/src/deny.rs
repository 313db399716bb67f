use std::fmt;

use crate::{Scope, ToolSet};

/// Tools that an operator has switched off, whatever their gates say.
///
/// Declare a field as `blocked: deny`. The list is then part of the state, so listing and `admit`
/// cannot disagree about it on any host.
pub struct DenyList<S: Scope>(ToolSet<S>);

/// A name that no tool of the scope has. Ignoring a typo would leave a tool switched on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownTool(pub String);

impl<S: Scope> DenyList<S> {
    /// Denies every tool in `names`.
    pub fn of(names: impl IntoIterator<Item: AsRef<str>>) -> Result<Self, UnknownTool> {
        let mut list = Self::default();
        names.into_iter().try_for_each(|name| list.deny(name.as_ref()))?;
        Ok(list)
    }

    /// Switches a tool off.
    pub fn deny(&mut self, name: &str) -> Result<(), UnknownTool> {
        self.put(name, true)
    }

    /// Leaves a tool to its gate again.
    pub fn allow(&mut self, name: &str) -> Result<(), UnknownTool> {
        self.put(name, false)
    }

    /// The denied tools.
    pub fn tools(&self) -> &ToolSet<S> {
        &self.0
    }

    fn put(&mut self, name: &str, denied: bool) -> Result<(), UnknownTool> {
        let mut outcome = Err(UnknownTool(name.to_owned()));
        for position in S::table().named(name) {
            self.0.put(position, denied);
            outcome = Ok(());
        }
        outcome
    }
}

// Written out because a derive would ask the same of the state, which holds the list.
impl<S: Scope> Clone for DenyList<S> {
    fn clone(&self) -> Self {
        Self(self.0)
    }
}

impl<S: Scope> PartialEq for DenyList<S> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<S: Scope> Eq for DenyList<S> {}

impl<S: Scope> fmt::Debug for DenyList<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<S: Scope> Default for DenyList<S> {
    fn default() -> Self {
        Self(ToolSet::default())
    }
}

impl fmt::Display for UnknownTool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the scope has no tool called `{}`", self.0.escape_debug())
    }
}

impl std::error::Error for UnknownTool {}
