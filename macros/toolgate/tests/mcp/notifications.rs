use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use serde_json::json;
use toolgate::mcp::Http;

use crate::client::{Client, EVERY_WAY, Era, serve};
use crate::desk::{Desk, Office, Role};

#[tokio::test]
async fn each_real_change_is_announced_once_and_nothing_else_is() {
    type Change = fn(&mut Desk);
    // A change, and whether a session and a stateless client can see it.
    let steps: [(Change, bool, bool); 9] = [
        (|_| {}, false, false),
        (|desk| desk.floor = 2, false, false),
        (|desk| (desk.role, desk.rooms) = (Role::Staff, vec!["red".into()]), false, false),
        (|desk| desk.open = true, true, true),
        (|desk| desk.rooms.push("blue".into()), true, true),
        (|desk| desk.motto = "Look around.".into(), true, true),
        (|desk| desk.approved = true, true, false),
        (|desk| desk.blocked.deny("wipe").unwrap(), true, true),
        (|desk| desk.floor = 9, true, true),
    ];
    for way @ (_, era) in EVERY_WAY {
        let office = Office::default();
        let server = office.server();
        let mut client = Client::connect(&server, way).await;
        client.listen().await;
        let mut expected = 0;
        for (change, in_session, stateless) in steps {
            office.change(change);
            (0..5).for_each(|_| server.refresh());
            client.list().await;
            expected += usize::from(if era == Era::Session { in_session } else { stateless });
            client.expect_changes(expected).await;
        }
    }
}

#[tokio::test]
async fn a_change_that_nobody_announced_is_found() {
    for way in EVERY_WAY {
        let office = Office::default();
        let mut client = Client::connect(&office.server().recheck_every(Duration::from_millis(5)), way).await;
        client.listen().await;
        office.change(|desk| desk.open = true);
        client.expect_changes(1).await;
    }
}

#[tokio::test]
async fn own_calls_are_announced_to_a_session_only() {
    for way @ (_, era) in EVERY_WAY {
        let office = Office::default();
        office.change(|desk| desk.open = true);
        let mut client = Client::connect(&office.server().recheck_every(Duration::from_millis(5)), way).await;
        client.listen().await;
        for name in ["approve", "look", "pay", "pay", "approve"] {
            client.call(name, json!({})).await;
        }
        client.expect_changes(if era == Era::Session { 3 } else { 0 }).await;
    }
}

#[tokio::test]
async fn only_callers_whose_list_changed_hear_of_it() {
    for era in Era::BOTH {
        let office = Office::default();
        office.change(|desk| desk.open = true);
        let server = office.server();
        let url = serve(&server, Http::loopback(0)).await;
        let mut staff = Client::http(&url, era, &[("authorization", "Bearer staff")]).await;
        let mut guest = Client::http(&url, era, &[]).await;
        staff.listen().await;
        guest.listen().await;
        office.change(|desk| desk.blocked.deny("wipe").unwrap());
        server.refresh();
        staff.expect_changes(1).await;
        guest.expect_changes(0).await;
    }
}

#[tokio::test]
async fn a_stateless_client_that_did_not_subscribe_hears_nothing() {
    let office = Office::default();
    let mut client = Client::connect(&office.server().recheck_every(Duration::from_millis(5)), EVERY_WAY[1]).await;
    client.send("subscriptions/listen", json!({ "notifications": { "promptsListChanged": true } })).await;
    client.list().await;
    office.change(|desk| desk.open = true);
    client.expect_changes(0).await;
}

#[tokio::test]
async fn listing_never_notifies_even_if_the_list_differs_each_time() {
    for way in EVERY_WAY {
        let office = Office::default();
        office.0.restless.store(true, SeqCst);
        let mut client = Client::connect(&office.server(), way).await;
        client.listen().await;
        assert_ne!(client.list().await, client.list().await);
        client.expect_changes(0).await;
    }
}

#[tokio::test]
async fn a_change_right_after_subscribing_is_not_lost_to_a_slow_first_reading() {
    for way in EVERY_WAY {
        let office = Office::default();
        office.0.slow.store(true, SeqCst);
        let server = office.server();
        let mut client = Client::connect(&server, way).await;
        client.listen().await;
        office.change(|desk| desk.open = true);
        server.refresh();
        client.expect_changes(1).await;
    }
}

#[tokio::test]
async fn an_outage_is_not_a_change_and_does_not_end_the_watch() {
    for way in EVERY_WAY {
        let office = Office::default();
        let mut client = Client::connect(&office.server().recheck_every(Duration::from_millis(5)), way).await;
        client.listen().await;
        for down in [true, false] {
            office.0.down.store(down, SeqCst);
            office.wait_for_reads(office.0.reads.load(SeqCst) + 2).await;
        }
        office.change(|desk| desk.open = true);
        client.expect_changes(1).await;
    }
}

#[tokio::test]
async fn watchers_are_limited_and_one_that_leaves_frees_its_place() {
    for way @ (transport, era) in EVERY_WAY {
        let server = Office::default().server().max_watchers(1);
        let url = serve(&server, Http::loopback(0)).await;
        let mut first = Client::connect(&server, way).await;
        first.listen().await;
        let refusal = Client::http(&url, Era::Session, &[]).await.greeting;
        assert_eq!(refusal["error"]["message"], "too many sessions and subscriptions are open");
        if (transport, era) == EVERY_WAY[2] {
            first.close().await;
        } else {
            drop(first);
        }
        let freed = async {
            while Client::http(&url, Era::Session, &[]).await.greeting.get("error").is_some() {
                tokio::time::sleep(Duration::from_millis(50)).await;
            }
        };
        tokio::time::timeout(Duration::from_mins(1), freed).await.expect("the place was never freed");
    }
}
