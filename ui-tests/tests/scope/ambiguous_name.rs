mod backup {
    /// Does one thing.
    #[toolgate::tool(when = maintenance)]
    pub struct Backup {}

    /// Does one thing.
    #[toolgate::tool]
    pub struct Restore {}
}

toolgate::group! { Backup { tools: [backup::Backup, backup::Restore]; } }

toolgate::scope! {
    Ops { maintenance: bool }
    tools: [Backup];
    never: any(Backup) && !maintenance;
}

fn main() {}
