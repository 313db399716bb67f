use toolgate::{scope, tool};

/// Does one thing.
#[tool(name = "db.drop")]
pub struct A {}

/// Does one thing.
#[tool(name = "2fa")]
pub struct B {}

/// Does one thing.
#[tool(name = "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx")]
pub struct C {}

scope! {
    pub Ops {
        maintenance: bool,
        approvals: 0..=3,
        role: enum Role { Viewer, Operator, Dba },
        toolsets: set Toolset { Tables, Backups },
    }
    tools: [A, B, C];
}

fn main() {
    let ops = Ops::default();
    let _ = (ops.tools(), ops.admit("drop_table", "{}"));
}
