use toolgate::{scope, tool};

/// Does one thing.
#[tool]
pub struct ListTables {}

scope! {
    pub Ops {
        maintenance: bool,
        approvals: 0..=3,
        role: enum Role { Viewer, Operator, Dba },
        toolsets: set Toolset { Tables, Backups },
    }
    tools: [ListTables];
    ceiling: MOST;
    floor: -1;
    budget: 100;
    ceiling: 3
    floor: 1;
}

fn main() {
    let ops = Ops::default();
    let _ = (ops.tools(), ops.admit("drop_table", "{}"));
}
