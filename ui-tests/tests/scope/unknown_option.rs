use toolgate::{scope, tool};

/// Does one thing.
#[tool(wen = maintenance)]
pub struct DropTable {}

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
    if let Ok(OpsCall::DropTable(_)) = Ops::default().admit("drop_table", "{}") {}
}
