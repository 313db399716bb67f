use toolgate::{scope, tool};

/// Reclaims space.
#[tool(when = level > 1)]
pub struct Vacuum {}

/// Rebuilds an index.
#[tool(when = level > 2)]
pub struct Reindex {}

scope! {
    pub Ops { level: Option<u8> }
    tools: [Vacuum, Reindex];
}

fn main() {}
