use std::collections::BTreeMap;
use std::mem;

use crate::Definition;

/// Remembers what a host has been shown, and yields only the difference.
#[derive(Clone, Debug, Default)]
pub struct Reconciler {
    shown: Vec<Definition>,
}

/// What came and went between two states.
///
/// A tool whose description or schema changed is in both lists. Remove what went before adding what
/// came, and a registry never holds more than the ceiling.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    /// The tools to remove.
    pub went: Vec<Definition>,
    /// The tools to add.
    pub came: Vec<Definition>,
}

impl Reconciler {
    /// Takes the definitions of the new state, which may be of another scope.
    pub fn update(&mut self, next: Vec<Definition>) -> Changes {
        let previous = mem::replace(&mut self.shown, next);
        if previous == self.shown {
            return Changes::default();
        }
        Changes { went: missing_from(&self.shown, &previous), came: missing_from(&previous, &self.shown) }
    }

    /// The definitions last given to [`update`](Self::update).
    pub fn shown(&self) -> &[Definition] {
        &self.shown
    }
}

impl Changes {
    /// Whether nothing came or went.
    pub fn is_empty(&self) -> bool {
        self.went.is_empty() && self.came.is_empty()
    }
}

fn missing_from(list: &[Definition], candidates: &[Definition]) -> Vec<Definition> {
    let mut by_name = BTreeMap::new();
    by_name.extend(list.iter().map(|tool| (tool.name(), tool)));
    candidates.iter().filter(|tool| by_name.get(tool.name()) != Some(tool)).cloned().collect()
}
