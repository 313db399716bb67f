use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;
use toolgate::mcp::{Http, Server};

use crate::client::{Client, Era, Outcome, serve};
use crate::races::stampede;

#[path = "../../examples/finance/handler.rs"]
mod handler;
#[path = "../../examples/finance/ledger.rs"]
mod ledger;
#[path = "../../examples/finance/tools.rs"]
mod tools;

use ledger::Ledger;

struct Bank {
    folder: TempDir,
    ledger: Ledger,
    token: String,
}

impl Bank {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("bank.db");
        Ledger::write_sample(&path).unwrap();
        let ledger = Ledger::open(&path).unwrap();
        Self { folder, token: ledger.issue_token("bakery").unwrap(), ledger }
    }

    /// A client of a new replica, which shares only the ledger's file with the others.
    async fn client(&self, era: Era, token: &str) -> Client {
        let teller = handler::Teller { ledger: self.folder.path().join("bank.db"), customer: None };
        let url = serve(&Server::new("finance", "0", teller), Http::loopback(0)).await;
        Client::http(&url, era, &[("authorization", &format!("Bearer {token}"))]).await
    }

    fn approve(&self, cents: u32) {
        self.ledger.approve("bakery-till", "mill-main", cents, Duration::from_hours(1)).unwrap();
    }

    fn till(&self) -> Value {
        self.ledger.overview("bakery").unwrap()["cents"]["bakery-till"].take()
    }
}

fn payment(cents: i64) -> Value {
    json!({ "from": "bakery-till", "to": "mill-main", "cents": cents })
}

#[tokio::test(flavor = "multi_thread")]
async fn an_approval_pays_once_across_replicas() {
    let bank = Bank::new();
    let mut clients = Vec::new();
    for era in [Era::BOTH, Era::BOTH].concat() {
        clients.push(bank.client(era, &bank.token).await);
    }
    for _ in 0..20 {
        bank.approve(100);
        assert_eq!(stampede(&mut clients, 4, "transfer", &payment(100)).await, 1);
    }
    assert_eq!(bank.till(), 250_000 - 20 * 100);
    assert_eq!(bank.ledger.overview("mill").unwrap()["cents"]["mill-main"], 400_000 + 20 * 100);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_transfer_stays_within_its_approval_and_a_refusal_does_not_spend_it() {
    for era in Era::BOTH {
        let bank = Bank::new();
        let mut client = bank.client(era, &bank.token).await;
        bank.approve(300_000);
        for (arguments, why) in [
            (payment(300_001), "cents"),
            (payment(-5), "cents"),
            (payment(250_001), "does not hold that much"),
            (json!({ "from": "bakery-savings", "to": "mill-main", "cents": 1 }), "from"),
            (json!({ "from": "bakery-till", "to": "bakery-savings", "cents": 1 }), "to"),
        ] {
            let outcome = client.call("transfer", arguments).await;
            assert!(outcome.failed_with(why), "{outcome:?}");
        }
        assert_eq!(bank.till(), 250_000);
        assert!(client.call("transfer", payment(250_000)).await.is_done());
        assert_eq!(bank.till(), 0);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_session_is_shown_the_approval_and_a_stateless_list_does_not_move() {
    let bank = Bank::new();
    let mut session = bank.client(Era::Session, &bank.token).await;
    let mut stateless = bank.client(Era::Stateless, &bank.token).await;
    assert_eq!(session.names().await, ["overview", "statement"]);
    let before = stateless.list().await;
    bank.approve(700);
    let fields = &session.list().await["tools"][2]["inputSchema"]["properties"];
    assert_eq!((&fields["to"]["enum"], &fields["cents"]["maximum"]), (&json!(["mill-main"]), &json!(700)));
    assert_eq!(stateless.list().await, before);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_approval_is_no_use_once_expired_declined_or_frozen() {
    let bank = Bank::new();
    let mut client = bank.client(Era::Stateless, &bank.token).await;
    bank.ledger.approve("bakery-till", "mill-main", 5, Duration::ZERO).unwrap();
    assert!(client.call("transfer", payment(5)).await.failed_with("needs `approved`"));
    bank.approve(5);
    bank.ledger.freeze("bakery", true).unwrap();
    assert_eq!(client.call("transfer", payment(5)).await, Outcome::unknown("transfer"));
    assert!(client.call("decline", json!({})).await.is_done());
    bank.ledger.freeze("bakery", false).unwrap();
    assert!(client.call("transfer", payment(5)).await.failed_with("needs `approved`"));
    assert_eq!(bank.till(), 250_000);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_customer_sees_and_spends_only_what_is_theirs() {
    let bank = Bank::new();
    bank.approve(5);
    let mut mill = bank.client(Era::Stateless, &bank.ledger.issue_token("mill").unwrap()).await;
    assert!(mill.call("transfer", payment(5)).await.failed_with("needs `approved`"));
    assert!(mill.call("statement", json!({ "account": "bakery-till" })).await.failed_with("account"));
    assert!(mill.call("statement", json!({ "account": "mill-main" })).await.is_done());
    assert!(mill.call("overview", json!({ "customer": "bakery" })).await.failed_with("customer"));
    assert!(matches!(mill.call("overview", json!({})).await, Outcome::Done(text) if !text.contains("bakery")));
    let stranger = bank.client(Era::Stateless, "expired").await.call("overview", json!({})).await;
    assert!(matches!(stranger, Outcome::Refused(error) if error["message"] == "the bearer token is not valid"));
}
