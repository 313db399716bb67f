use toolgate::{group, scope, tool};

/// Drop a table for good.
#[tool(when = role >= Dba)]
struct DropTable {}

group! {
    Maintenance {
        tools: [DropTable];
        when: maintenance || role == Dba;
        tags: [destructive];
    }
}

scope! {
    Admin { maintenance: bool, role: enum Role { Viewer, Operator, Dba } }
    tools: [Maintenance];
    never: any(destructive) && !maintenance;
}

fn main() {}
