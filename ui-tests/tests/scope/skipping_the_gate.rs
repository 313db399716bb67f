use toolgate::{Admitted, scope, tool};

/// Does one thing.
#[tool(when = maintenance && role >= Dba && approvals >= 2, tags = [write])]
pub struct DropTable {}

fn drop_table(_call: Admitted<DropTable>) {}

scope! {
    pub Ops {
        maintenance: bool,
        approvals: 0..=3,
        role: enum Role { Viewer, Operator, Dba },
        toolsets: set Toolset { Tables, Backups },
    }
    tools: [DropTable];
}

fn main() {
    drop_table(DropTable {});
    drop_table(Admitted(DropTable {}));
}
