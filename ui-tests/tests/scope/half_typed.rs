use toolgate::{scope, tool};

/// Does one thing.
#[tool(when = )]
pub struct DropTable {}

/// Does one thing.
#[tool(when = role >= )]
pub struct Vacuum {}

/// Does one thing.
#[tool]
pub struct ListTables {
    pub schema:
    pub limit: u8,
}

scope! {
    pub Ops {
        /// Not finished.
        approvals:
        maintenance: bool,
        retries: 0..
        role: enum Role { Viewer Dba },
    }
    let open =
    tools: [DropTable Vacuum, ListTables];
    never: maintenance &&
}

fn main() {
    let ops = Ops { maintenance: true, retries: 1, role: Role::Dba };
    match ops.admit("vacuum", "{}") {
        Ok(OpsCall::ListTables(call)) => assert_eq!(call.limit, 1_u8),
        Ok(OpsCall::DropTable(_) | OpsCall::Vacuum(_)) | Err(_) => {}
    }
}
