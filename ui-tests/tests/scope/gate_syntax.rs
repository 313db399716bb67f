use toolgate::{scope, tool};

/// Does one thing.
#[tool(when = maintenance &&)]
pub struct Tool0 {}

/// Does one thing.
#[tool(when = role = Dba)]
pub struct Tool1 {}

/// Does one thing.
#[tool(when = maintenance & role == Dba)]
pub struct Tool2 {}

/// Does one thing.
#[tool(when = is_open())]
pub struct Tool3 {}

/// Does one thing.
#[tool(when = "maintenance")]
pub struct Tool4 {}

/// Does one thing.
#[tool(when = 0 < approvals < 3)]
pub struct Tool5 {}

/// Does one thing.
#[tool(when = toolsets.contains(Tables))]
pub struct Tool6 {}

/// Does one thing.
#[tool(when = approvals + 1 > 2)]
pub struct Tool7 {}

/// Does one thing.
#[tool(when = maintenance and role == Dba)]
pub struct Tool8 {}

scope! {
    pub Ops {
        maintenance: bool,
        approvals: 0..=3,
        role: enum Role { Viewer, Operator, Dba },
        toolsets: set Toolset { Tables, Backups },
    }
    tools: [Tool0, Tool1, Tool2, Tool3, Tool4, Tool5, Tool6, Tool7, Tool8];
}

fn main() {
    let ops = Ops::default();
    let _ = (ops.tools(), ops.admit("drop_table", "{}"));
}
