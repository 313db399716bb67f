use toolgate::{scope, tool};

/// Does one thing.
#[tool(when = role >= DBA)]
pub struct DropTable {}

/// Does one thing.
#[tool(when = toolsets.has(Snapshots))]
pub struct Restore {}

scope! {
    pub Ops {
        maintenance: bool,
        approvals: 0..=3,
        role: enum Role { Viewer, Operator, Dba },
        toolsets: set Toolset { Tables, Backups },
    }
    tools: [DropTable, Restore];
}

fn main() {
    let ops = Ops::default();
    let _ = (ops.tools(), ops.admit("drop_table", "{}"));
}
