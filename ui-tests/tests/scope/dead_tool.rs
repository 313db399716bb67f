use toolgate::{scope, tool};

/// Does one thing.
#[tool(when = approvals >= 2 && approvals < 2)]
pub struct DropTable {}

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
    tools: [DropTable, ListTables];
}

fn main() {
    let ops = Ops::default();
    let _ = (ops.tools(), ops.admit("drop_table", "{}"));
}
