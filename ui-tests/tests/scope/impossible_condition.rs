use toolgate::{scope, tool};

/// Does one thing.
#[tool(when = maintenance && role >= Dba && approvals >= 2, tags = [write])]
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
    assume: approvals > 0;
    never: DropTable when approvals == 0;
}

fn main() {
    let ops = Ops::default();
    let _ = (ops.tools(), ops.admit("drop_table", "{}"));
}
