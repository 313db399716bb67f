use toolgate::{scope, tool};

/// Reclaims space.
#[tool]
pub struct Vacuum {}

scope! {
    pub Ops {}
    tools: [Vacuum, #[cfg(any())] Audit];
    never: Vacuum && !all(Vacuum || Audit);
}

fn main() {}
