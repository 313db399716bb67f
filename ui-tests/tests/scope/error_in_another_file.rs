#[path = "parts/billing.rs"]
mod billing;

toolgate::scope! {
    pub Ops {
        approved: bool,
    }
    tools: [billing::Billing];
}

fn main() {}
