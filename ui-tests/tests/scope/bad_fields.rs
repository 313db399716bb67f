use toolgate::{scope, tool};

/// Does one thing.
#[tool]
pub struct ListTables {}

scope! {
    pub Ops {
        approvals: 3..=0,
        retries: 0..=MOST,
        role: enum Role,
        tier: enum Tier { Free, Free },
        tier: bool,
    }
    tools: [ListTables];
}

fn main() {
    let ops = Ops::default();
    let _ = (ops.tools(), ops.admit("drop_table", "{}"));
}
