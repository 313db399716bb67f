use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;

use serde_json::json;
use tokio::sync::{Mutex, OwnedMutexGuard};
use toolgate::mcp::{Error, Handler, Reply, Request, Server};

use crate::client::{Client, EVERY_WAY, Era, Outcome, Transport};
use crate::desk::{Desk, DeskCall, Office};

/// Sends `each` copies of one call from every client at once, and counts those that succeed.
pub async fn stampede(clients: &mut [Client], each: usize, name: &str, arguments: &serde_json::Value) -> usize {
    let mut started = Vec::new();
    for _ in 0..each {
        for (position, client) in clients.iter_mut().enumerate() {
            started.push((position, client.start_call(name, arguments.clone()).await));
        }
    }
    let mut done = 0;
    for (position, id) in started {
        done += usize::from(Outcome::from(clients[position].reply(id).await).is_done());
    }
    done
}

async fn each_approval_pays_once(server: &Server<impl Handler>) {
    let mut clients = Vec::new();
    for way in EVERY_WAY {
        clients.push(Client::connect(server, way).await);
    }
    for _ in 0..25 {
        assert_eq!(stampede(&mut clients, 1, "approve", &json!({})).await, 1);
        assert_eq!(stampede(&mut clients, 4, "pay", &json!({})).await, 1);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_approval_pays_once_though_the_handler_takes_no_lock() {
    let office = Office::default();
    office.change(|desk| desk.open = true);
    each_approval_pays_once(&office.server()).await;
    assert_eq!(office.runs_of("pay"), 25);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_approval_pays_once_under_a_mutex_guard() {
    struct Guarded(Arc<Mutex<Desk>>);

    impl Handler for Guarded {
        type State = OwnedMutexGuard<Desk>;

        async fn state(&self, _: &Request) -> Result<Self::State, Error> {
            Ok(Arc::clone(&self.0).lock_owned().await)
        }

        async fn call(&self, call: DeskCall, mut desk: Self::State, _: &Request) -> Result<Reply, Error> {
            tokio::task::yield_now().await;
            desk.approved = matches!(call, DeskCall::Approve(_));
            Ok("done".into())
        }
    }

    let desk = Arc::new(Mutex::new(Desk { open: true, ..Desk::default() }));
    each_approval_pays_once(&Server::new("guarded", "0", Guarded(desk))).await;
}

/// Leaves `stall` running and `pay` waiting behind it, and gives the id of `pay`.
async fn queue_a_payment(office: &Office, client: &mut Client) -> u64 {
    office.change(|desk| (desk.open, desk.approved) = (true, true));
    client.start_call("stall", json!({})).await;
    office.0.stalled.notified().await;
    let reads = office.0.reads.load(SeqCst);
    let pay = client.start_call("pay", json!({})).await;
    office.wait_for_reads(reads + 1).await;
    pay
}

#[tokio::test]
async fn a_call_that_waited_while_the_window_closed_is_refused() {
    for way in EVERY_WAY {
        let office = Office::default();
        let mut client = Client::connect(&office.server(), way).await;
        let pay = queue_a_payment(&office, &mut client).await;
        office.change(|desk| desk.open = false);
        office.0.resume.notify_one();
        assert_eq!(Outcome::from(client.reply(pay).await), Outcome::unknown("pay"));
        assert_eq!(office.runs_of("pay"), 0);
    }
}

#[tokio::test]
async fn a_call_that_was_cancelled_while_it_waited_never_runs() {
    for era in Era::BOTH {
        let office = Office::default();
        let mut client = Client::connect(&office.server(), (Transport::Stdio, era)).await;
        let pay = queue_a_payment(&office, &mut client).await;
        client.notify("notifications/cancelled", json!({ "requestId": pay })).await;
        client.list().await;
        office.0.resume.notify_one();
        // This queues behind the cancelled call, and finds the approval unspent.
        assert!(client.call("pay", json!({})).await.is_done());
        assert_eq!(office.runs_of("pay"), 1);
    }
}

#[tokio::test]
async fn a_slow_call_holds_up_neither_lists_nor_reads_nor_refusals() {
    for way in EVERY_WAY {
        let office = Office::default();
        let mut client = Client::connect(&office.server(), way).await;
        queue_a_payment(&office, &mut client).await;
        assert_eq!(client.names().await[0], "look");
        assert!(client.call("look", json!({})).await.is_done());
        assert_eq!(client.call("wipe", json!({})).await, Outcome::unknown("wipe"));
        assert_eq!(office.runs_of("pay"), 0);
    }
}
