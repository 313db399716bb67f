use toolgate::{scope, tool};

/// Does one thing.
#[tool(when = trusted)]
pub struct DropTable {}

scope! {
    pub Ops {
        maintenance: bool,
        approvals: 0..=3,
        role: enum Role { Viewer, Operator, Dba },
        toolsets: set Toolset { Tables, Backups },
    }
    tools: [DropTable];
    let trusted = senior && maintenance;
    let senior = trusted || role == Dba;
}

fn main() {
    let ops = Ops::default();
    let _ = (ops.tools(), ops.admit("drop_table", "{}"));
}
