use toolgate::{scope, tool};

/// Does one thing.
#[tool(when = maintenence)]
pub struct DropTable {}

/// Does one thing.
#[tool(when = maintenence && role == Dba)]
pub struct Vacuum {}

scope! {
    pub Ops {
        maintenance: bool,
        approvals: 0..=3,
        role: enum Role { Viewer, Operator, Dba },
        toolsets: set Toolset { Tables, Backups },
    }
    tools: [DropTable, Vacuum];
    never: DropTable && !maintenance;
}

fn main() {
    let ops = Ops::default();
    let _ = (ops.tools(), ops.admit("drop_table", "{}"));
}
