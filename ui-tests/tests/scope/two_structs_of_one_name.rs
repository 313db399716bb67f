use toolgate::{scope};

mod files {
    /// Does one thing.
    #[toolgate::tool]
    pub struct Search {}
}

mod mail {
    /// Does one thing.
    #[toolgate::tool]
    pub struct Search {}
}

scope! {
    pub Ops {
        maintenance: bool,
        approvals: 0..=3,
        role: enum Role { Viewer, Operator, Dba },
        toolsets: set Toolset { Tables, Backups },
    }
    tools: [files::Search, mail::Search];
}

fn main() {
    let ops = Ops::default();
    let _ = (ops.tools(), ops.admit("drop_table", "{}"));
}
