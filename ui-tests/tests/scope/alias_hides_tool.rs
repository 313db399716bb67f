use toolgate::{scope, tool};

mod old {
    /// Wipes one table.
    #[super::tool]
    pub struct Wipe {}
}

mod new {
    /// Wipes everything.
    #[super::tool(when = maintenance)]
    pub struct Wipe {}
}

use old::*;
type Wipe = new::Wipe;

scope! {
    pub Ops { maintenance: bool }
    tools: [Wipe];
}

fn main() {}
