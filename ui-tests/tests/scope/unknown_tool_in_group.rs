use toolgate::{group, scope, tool};

/// Does one thing.
#[tool]
pub struct Vacuum {}

group! { pub Upkeep { tools: [Vacuum, Reindex]; } }

scope! {
    pub Ops { maintenance: bool }
    tools: [Upkeep];
}

fn main() {
    let _ = Ops::default().admit("vacuum", "{}");
}
