use toolgate::{scope, tool};

/// Does one thing.
#[tool(when = approvals)]
pub struct Tool0 {}

/// Does one thing.
#[tool(when = role == 2)]
pub struct Tool1 {}

/// Does one thing.
#[tool(when = maintenance == role)]
pub struct Tool2 {}

/// Does one thing.
#[tool(when = role.has(Dba))]
pub struct Tool3 {}

/// Does one thing.
#[tool(when = toolsets == Tables)]
pub struct Tool4 {}

/// Does one thing.
#[tool(when = toolsets.len())]
pub struct Tool5 {}

/// Does one thing.
#[tool(when = any(write))]
pub struct Tool6 {}

/// Does one thing.
#[tool(when = tenant)]
pub struct Tool7 {}

scope! {
    pub Ops {
        maintenance: bool,
        approvals: 0..=3,
        role: enum Role { Viewer, Operator, Dba },
        toolsets: set Toolset { Tables, Backups },
        tenant: String,
    }
    tools: [Tool0, Tool1, Tool2, Tool3, Tool4, Tool5, Tool6, Tool7];
}

fn main() {
    let ops = Ops::default();
    let _ = (ops.tools(), ops.admit("drop_table", "{}"));
}
