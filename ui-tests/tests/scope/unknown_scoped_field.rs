use toolgate::{scope, tool};

/// Does one thing.
#[tool]
pub struct Transfer {
    #[scoped(one_of = acounts)]
    pub from: String,
}

scope! {
    pub Ops {
        accounts: Vec<String>,
    }
    tools: [Transfer];
}

fn main() {
    let ops = Ops::default();
    let _ = (ops.tools(), ops.admit("drop_table", "{}"));
}
