use toolgate::{scope, tool};

/// Does one thing.
#[tool(when = maintenance && role >= Dba && approvals >= 2, tags = [write])]
pub struct DropTable {}

/// Does one thing.
#[tool]
pub struct ListTables {
    pub limit: u8,
}

scope! {
    pub Ops {
        maintenance: bool,
        approvals: 0..=3,
        role: enum Role { Viewer, Operator, Dba },
        toolsets: set Toolset { Tables, Backups },
    }
    tools: [DropTabel, ListTables];
}

fn main() {
    let ops = Ops::default();
    println!("{ops:?} {:?}", ops.tools());
    if let Ok(OpsCall::ListTables(call)) = ops.admit("list_tables", "{}") {
        let _: u8 = call.limit;
    }
}
