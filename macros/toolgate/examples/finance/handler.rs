//! Joins the scope to the caller's token and the ledger.

use std::path::PathBuf;

use tokio::task::block_in_place;
use toolgate::Audit;
use toolgate::mcp::{Error, Handler, Locked, Reply, Request};

use super::ledger::Ledger;
use super::tools::{Finance, FinanceCall};

pub struct Teller {
    pub ledger: PathBuf,
    /// Whom the agent acts for on stdio. Over HTTP the bearer token says.
    pub customer: Option<String>,
}

impl Handler for Teller {
    /// The gate is checked, the money moves and the approval ends in one transaction.
    type State = Locked<Finance, Ledger>;

    async fn state(&self, request: &Request) -> Result<Self::State, Error> {
        block_in_place(|| {
            let ledger = Ledger::open(&self.ledger)?;
            let customer = match &self.customer {
                Some(customer) => customer.clone(),
                None => ledger.customer_with(request.bearer_token().ok_or("a bearer token is needed")?)?,
            };
            Ok(Locked { scope: ledger.begin(customer, request.tool().is_some())?, guard: ledger })
        })
    }

    async fn call(&self, call: FinanceCall, state: Self::State, _: &Request) -> Result<Reply, Error> {
        let Locked { scope, guard: ledger } = state;
        block_in_place(|| {
            Ok(match call {
                FinanceCall::Overview(call) => ledger.overview(&call.customer)?.into(),
                FinanceCall::Statement(call) => ledger.statement(&call.account)?.into(),
                FinanceCall::Transfer(call) => ledger.transfer(&scope.customer, call)?.into(),
                FinanceCall::Decline(_) => ledger.end_approval(&scope.customer).map(|()| "declined")?.into(),
            })
        })
    }

    fn audit(&self, _: &Request) -> Audit {
        Audit::new(|event| eprintln!("{event}"))
    }
}
