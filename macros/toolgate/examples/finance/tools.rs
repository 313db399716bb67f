//! What the agent can do, and when.

use toolgate::{scope, tool};

/// Show the balance of each of your accounts, and the transfer that is approved, if any.
#[tool(tags = [read_only])]
pub struct Overview {
    #[scoped(fill = customer)]
    pub customer: String,
}

/// Show the latest transfers to and from one of your accounts.
#[tool(tags = [read_only])]
pub struct Statement {
    /// The account.
    #[scoped(one_of = accounts)]
    pub account: String,
}

/// Move money, once, within what has been approved. See overview for the approval.
#[tool(when = approved && !frozen, tags = [moves_money, destructive])]
pub struct Transfer {
    /// The account that pays.
    #[scoped(one_of = payers)]
    pub from: String,
    /// The account that is paid.
    #[scoped(one_of = payees)]
    pub to: String,
    /// The amount in cents.
    #[scoped(at_most = limit)]
    #[schemars(range(min = 1))]
    pub cents: i64,
}

/// Give up the approval without using it.
#[tool(when = approved)]
pub struct Decline {}

scope! {
    pub Finance {
        frozen: bool,
        customer: String,
        accounts: Vec<String>,
        // The agent's own transfer uses the approval up.
        #[workflow] approved: bool,
        #[workflow] payers: Vec<String>,
        #[workflow] payees: Vec<String>,
        #[workflow] limit: u32,
    }
    tools: [Overview, Statement, Transfer, Decline];
    ceiling: 4 listed;
    never: any(moves_money) && (frozen || !approved);
    always: Decline when approved;
}
