use toolgate::{scope, tool};

/// Does one thing.
#[tool(weights = [tokens = 900])]
pub struct Search {}

/// Does one thing.
#[tool(when = maintenance, weights = [tokens = 400])]
pub struct Export {}

scope! {
    pub Ops {
        maintenance: bool,
        approvals: 0..=3,
        role: enum Role { Viewer, Operator, Dba },
        toolsets: set Toolset { Tables, Backups },
    }
    tools: [Search, Export];
    budget: 1000 tokens;
}

fn main() {
    let ops = Ops::default();
    let _ = (ops.tools(), ops.admit("drop_table", "{}"));
}
