use toolgate::{scope, tool};

/// Does one thing.
#[tool]
pub struct Tool0 {}

/// Does one thing.
#[tool]
pub struct Tool1 {}

/// Does one thing.
#[tool]
pub struct Tool2 {}

/// Does one thing.
#[tool]
pub struct Tool3 {}

/// Does one thing.
#[tool]
pub struct Tool4 {}

/// Does one thing.
#[tool]
pub struct Tool5 {}

/// Does one thing.
#[tool]
pub struct Tool6 {}

/// Does one thing.
#[tool]
pub struct Tool7 {}

/// Does one thing.
#[tool]
pub struct Tool8 {}

/// Does one thing.
#[tool]
pub struct Tool9 {}

/// Does one thing.
#[tool]
pub struct Tool10 {}

/// Does one thing.
#[tool(when = maintenance)]
pub struct Tool11 {}

/// Does one thing.
#[tool(when = maintenance)]
pub struct Tool12 {}

scope! {
    pub Ops {
        maintenance: bool,
        approvals: 0..=3,
        role: enum Role { Viewer, Operator, Dba },
        toolsets: set Toolset { Tables, Backups },
    }
    tools: [Tool0, Tool1, Tool2, Tool3, Tool4, Tool5, Tool6, Tool7, Tool8, Tool9, Tool10, Tool11, Tool12];
}

fn main() {
    let ops = Ops::default();
    let _ = (ops.tools(), ops.admit("drop_table", "{}"));
}
