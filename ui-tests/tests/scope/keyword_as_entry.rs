use toolgate::{group, tool};

/// Reclaims space.
#[tool]
pub struct Vacuum {}

group! {
    pub Upkeep { tools: [Vacuum, Self, super]; }
}

fn main() {}
