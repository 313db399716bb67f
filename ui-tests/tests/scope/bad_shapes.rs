use toolgate::{scope, tool};

#[tool]
pub struct Undescribed {}

/// Does one thing.
#[tool]
pub struct Tuple(pub String);

/// Does one thing.
#[tool]
pub struct Generic<T> {
    pub value: T,
}

/// Does one thing.
#[tool]
fn function() {}

scope! {
    pub Ops {
        maintenance: bool,
        approvals: 0..=3,
        role: enum Role { Viewer, Operator, Dba },
        toolsets: set Toolset { Tables, Backups },
    }
    tools: [Undescribed, Tuple, Generic];
}

fn main() {
    let ops = Ops::default();
    let _ = (ops.tools(), ops.admit("drop_table", "{}"));
}
