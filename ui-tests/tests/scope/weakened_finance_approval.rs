use toolgate::{scope, tool};

/// Move money.
#[tool(when = !frozen, tags = [moves_money])]
struct Transfer {}

scope! {
    Finance { frozen: bool, #[workflow] approved: bool }
    tools: [Transfer];
    never: any(moves_money) && (frozen || !approved);
}

fn main() {}
