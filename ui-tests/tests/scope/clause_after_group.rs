use toolgate::{group, scope, tool};

/// Reclaims space.
#[tool]
pub struct Vacuum {}

group! {
    pub Upkeep { tools: [Vacuum]; }
    when: maintenance;
}

scope! {
    pub Ops { maintenance: bool }
    tools: [Upkeep];
}

fn main() {
    let _ = matches!(Ops::default().admit("vacuum", "{}"), Ok(OpsCall::Vacuum(_)));
}
