use toolgate::{group, tool};

/// Does one thing.
#[tool(when = aproved)]
pub struct Refund {}

group! {
    pub Billing {
        tools: [Refund];
    }
}
