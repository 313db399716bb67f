use toolgate::{scope, tool};

/// Reclaims space.
#[tool]
pub struct Vacuum {}

scope! {
    pub Ops {
        role: enum Role { Viewer },
        needed: enum Role {},
    }
    tools: [Vacuum];
}

fn main() {
    let _ = Ops::default().tools();
}
