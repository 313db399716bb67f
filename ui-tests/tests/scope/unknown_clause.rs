use toolgate::{scope, tool};

/// Does one thing.
#[tool(when = maintenance && role >= Dba && approvals >= 2, tags = [write])]
pub struct DropTable {}

scope! {
    pub Ops {
        maintenance: bool,
        approvals: 0..=3,
        role: enum Role { Viewer, Operator, Dba },
        toolsets: set Toolset { Tables, Backups },
    }
    tools: [DropTable];
    celing: 3;
}

fn main() {
    let ops = Ops::default();
    let _ = (ops.tools(), ops.admit("drop_table", "{}"));
}
