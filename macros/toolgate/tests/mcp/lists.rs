use std::time::Duration;

use serde_json::{Value, json};

use crate::client::{Client, EVERY_WAY, Era, Outcome, Transport};
use crate::desk::{Desk, Office, Role};

/// Neither a hidden tool that runs nor a listed one that does not, even for a client that never lists again.
#[tokio::test]
async fn list_and_dispatch_agree_in_random_states() {
    let calls = ["look", "wipe", "book", "approve", "pay"];
    for way @ (_, era) in EVERY_WAY {
        let (office, mut random) = (Office::default(), fastrand::Rng::with_seed(4));
        let mut client = Client::connect(&office.server(), way).await;
        for _ in 0..40 {
            let (open, staff, approved, floor) = (random.bool(), random.bool(), random.bool(), random.i64(0..=4));
            let blocked = calls[random.usize(..calls.len())];
            let state = Desk {
                open,
                role: if staff { Role::Staff } else { Role::Guest },
                floor,
                approved,
                rooms: vec!["red".into()],
                motto: String::new(),
                blocked: toolgate::DenyList::of([blocked]).unwrap(),
            };
            // For each call: whether the world allows it, and whether the workflow does.
            let gates = [(true, true), (open && staff, true), (open, true), (true, !approved), (open, approved)];
            for (name, (world, workflow)) in calls.into_iter().zip(gates) {
                office.change(|desk| desk.clone_from(&state));
                let world = world && name != blocked && floor <= 3;
                let (runs, shown) = (world && workflow, world && (workflow || era == Era::Stateless));
                let before = office.runs_of(name);
                let arguments = if name == "book" { json!({ "room": "red" }) } else { json!({}) };
                let outcome = client.call(name, arguments).await;
                assert_eq!(office.runs_of(name) - before, usize::from(runs), "{name} in {state:?} on {way:?}");
                assert_eq!(outcome.is_done(), runs);
                assert_eq!(outcome == Outcome::unknown(name), !shown, "{outcome:?} in {state:?} on {way:?}");

                office.change(|desk| desk.clone_from(&state));
                let names = client.names().await;
                assert_eq!(names.iter().any(|listed| listed == name), shown, "{name} in {state:?} on {way:?}");
                assert!(names.len() <= Desk::PROOF.peak + usize::from(era == Era::Stateless));
            }
        }
    }
}

#[tokio::test]
async fn own_calls_never_change_a_stateless_list() {
    for transport in [Transport::Stdio, Transport::Http] {
        let office = Office::default();
        office.change(|desk| desk.open = true);
        let mut client = Client::connect(&office.server(), (transport, Era::Stateless)).await;
        let before = client.list().await;
        let early = client.call("pay", json!({})).await;
        assert!(early.failed_with("it needs `approved`"), "{early:?}");
        for step in ["approve", "pay"] {
            assert!(client.call(step, json!({})).await.is_done());
            assert_eq!(client.list().await, before);
        }
    }
}

#[tokio::test]
async fn lists_are_in_declared_order_and_the_same_from_every_server() {
    let mut lists = Vec::new();
    for way in EVERY_WAY {
        let office = Office::default();
        office.change(|desk| desk.role = Role::Staff);
        let mut client = Client::connect(&office.server(), way).await;
        // A tool that comes back keeps its place.
        for open in [true, false, true] {
            office.change(|desk| (desk.open, desk.rooms) = (open, vec!["red".into()]));
            client.list().await;
        }
        let mut names = client.names().await;
        names.retain(|name| name != "pay");
        assert_eq!(names, ["look", "wipe", "book", "approve", "stall", "fail", "echo"]);
        lists.push(client.list().await["tools"].to_string());
    }
    assert_eq!((&lists[0], &lists[1]), (&lists[2], &lists[3]));
}

#[tokio::test]
async fn lists_are_private_and_not_cached_unless_asked() {
    let (server, way) = (Office::default().server(), (Transport::Http, Era::Stateless));
    for (server, ttl) in [(server.clone(), 0), (server.cache_for(Duration::from_secs(5)), 5000)] {
        let list = Client::connect(&server, way).await.list().await;
        assert_eq!((&list["cacheScope"], &list["ttlMs"]), (&json!("private"), &json!(ttl)));
    }
}

#[test]
fn tags_become_hints() {
    let desk = Desk { open: true, role: Role::Staff, ..Desk::default() };
    let tools = serde_json::to_value(Office::default().server().tools(&desk)).unwrap();
    assert_eq!(tools[0]["annotations"], json!({ "readOnlyHint": true }));
    assert_eq!(tools[1]["annotations"], json!({ "destructiveHint": true, "idempotentHint": true }));
    assert_eq!(tools[2].get("annotations"), None);
}

#[tokio::test]
async fn schemas_hold_nothing_that_clients_choke_on() {
    fn lint(schema: &Value, path: &str) {
        for key in schema.as_object().into_iter().flat_map(|keywords| keywords.keys()) {
            assert!(!key.starts_with('$') && !key.starts_with("x-toolgate"), "{key} at {path}");
        }
        assert!(!schema["type"].is_array(), "several types at {path}");
        assert!(schema["format"].as_str().is_none_or(|format| !format.contains("int")), "format at {path}");
        assert!(schema["type"] != "array" || schema["items"].is_object(), "no items at {path}");
        for (name, property) in schema["properties"].as_object().into_iter().flatten() {
            lint(property, &format!("{path}.{name}"));
        }
        let lists = ["anyOf", "oneOf", "prefixItems"].into_iter().filter_map(|key| schema[key].as_array());
        let single = ["items", "additionalProperties"].into_iter().filter_map(|key| schema.get(key));
        lists.flatten().chain(single).for_each(|inner| lint(inner, path));
    }

    let office = Office::default();
    office.change(|desk| (desk.open, desk.role, desk.rooms) = (true, Role::Staff, vec!["red".into()]));
    let list = Client::connect(&office.server(), (Transport::Stdio, Era::Stateless)).await.list().await;
    let tools = list["tools"].as_array().unwrap();
    assert_eq!(tools.len(), Desk::catalogue().len());
    for tool in tools {
        let (name, schema) = (tool["name"].as_str().unwrap(), &tool["inputSchema"]);
        assert!(schema["type"] == "object" && schema["properties"].is_object(), "{name}");
        assert!(["oneOf", "anyOf", "allOf"].iter().all(|union| schema.get(union).is_none()), "{name}");
        lint(schema, name);
    }
    assert_eq!(tools[2]["inputSchema"]["properties"]["room"]["enum"], json!(["red"]));
}

#[tokio::test]
async fn a_cursor_that_was_never_issued_is_refused() {
    let mut client = Client::connect(&Office::default().server(), EVERY_WAY[0]).await;
    assert_eq!(client.ask("tools/list", json!({ "cursor": "2" })).await["error"]["code"], -32602);
}
