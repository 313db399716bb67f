use toolgate::{scope, tool};

/// Does one thing.
#[tool(when = approved)]
pub struct Submit {}

/// Does one thing.
#[tool(when = !approved)]
pub struct Draft {}

scope! {
    pub Ops {
        #[workflow]
        approved: bool,
    }
    tools: [Submit, Draft];
    ceiling: 1;
    ceiling: 1 listed;
}

fn main() {
    let ops = Ops::default();
    let _ = (ops.tools(), ops.admit("drop_table", "{}"));
}
