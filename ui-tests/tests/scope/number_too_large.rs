use toolgate::{scope, tool};

/// Spends.
#[tool(when = used < quota || quota == 9223372036854775807)]
pub struct Spend {}

scope! {
    pub Ops { used: u64, quota: u64 }
    tools: [Spend];
}

fn main() {}
