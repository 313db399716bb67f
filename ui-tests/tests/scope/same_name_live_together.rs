use toolgate::{scope, tool};

/// Does one thing.
#[tool(name = "search", when = role <= Operator)]
pub struct OldSearch {}

/// Does one thing.
#[tool(name = "search", when = role >= Operator)]
pub struct NewSearch {}

scope! {
    pub Ops {
        maintenance: bool,
        approvals: 0..=3,
        role: enum Role { Viewer, Operator, Dba },
        toolsets: set Toolset { Tables, Backups },
    }
    tools: [OldSearch, NewSearch];
}

fn main() {
    let ops = Ops::default();
    let _ = (ops.tools(), ops.admit("drop_table", "{}"));
}
