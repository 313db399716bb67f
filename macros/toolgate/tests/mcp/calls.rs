use std::sync::atomic::Ordering::SeqCst;

use serde_json::json;
use toolgate::mcp::{Error, Handler, Http, Reply, Request, Server};

use crate::client::{Client, EVERY_WAY, Era, Outcome, Transport, serve};
use crate::desk::Office;

#[tokio::test]
async fn a_hidden_tool_is_answered_exactly_like_one_that_was_never_written() {
    for way in EVERY_WAY {
        let mut client = Client::connect(&Office::default().server(), way).await;
        for arguments in [json!({}), json!({ "room": 7 })] {
            let mut replies = Vec::new();
            for name in ["book", "nook"] {
                let id = client.start_call(name, arguments.clone()).await;
                let mut reply = client.reply(id).await;
                reply["id"].take();
                replies.push(reply.to_string().replace(name, "NAME"));
            }
            assert_eq!(replies[0], replies[1]);
            assert!(replies[0].contains("`NAME` is not available"), "{}", replies[0]);
        }
    }
}

#[tokio::test]
async fn bad_arguments_name_the_field_and_run_nothing() {
    for way in EVERY_WAY {
        let office = Office::default();
        office.change(|desk| (desk.open, desk.rooms) = (true, vec!["red".into()]));
        let mut client = Client::connect(&office.server(), way).await;
        for (name, arguments, field) in [
            ("echo", json!({}), "count"),
            ("echo", json!({ "count": 99 }), "count"),
            ("echo", json!({ "count": 1, "extra": true }), "extra"),
            ("book", json!({ "room": "blue" }), "room"),
        ] {
            let outcome = client.call(name, arguments).await;
            assert!(outcome.failed_with(field), "{outcome:?}");
        }
        assert!(office.0.ran.lock().unwrap().is_empty());
    }
}

#[tokio::test]
async fn arguments_that_clients_turn_into_strings_or_leave_out_are_understood() {
    for way in EVERY_WAY {
        let mut client = Client::connect(&Office::default().server(), way).await;
        let plain = client.call("echo", json!({ "count": 3, "filter": { "page": 2 }, "labels": ["a"] })).await;
        let quoted = client.call("echo", json!({ "count": "3", "filter": r#"{"page":2}"#, "labels": r#"["a"]"# }));
        assert!(plain.is_done());
        assert_eq!(quoted.await, plain);
        assert!(Outcome::from(client.ask("tools/call", json!({ "name": "look" })).await).is_done());
    }
}

#[tokio::test]
async fn a_failing_handler_is_reported_and_the_server_goes_on() {
    for way in EVERY_WAY {
        let mut client = Client::connect(&Office::default().server(), way).await;
        assert_eq!(client.call("fail", json!({ "how": "Plain" })).await, Outcome::Failed("out of paper".into()));
        for (how, code) in [("Protocol", -32600), ("Panic", -32603)] {
            let outcome = client.call("fail", json!({ "how": how })).await;
            assert!(matches!(&outcome, Outcome::Refused(error) if error["code"] == code), "{outcome:?}");
        }
        assert!(client.call("approve", json!({})).await.is_done());
    }
}

#[tokio::test]
async fn a_state_that_cannot_be_read_admits_nothing() {
    for way in EVERY_WAY {
        let office = Office::default();
        let mut client = Client::connect(&office.server(), way).await;
        office.0.down.store(true, SeqCst);
        let error = json!({ "code": -32603, "message": "the records are down" });
        assert_eq!(client.ask("tools/list", json!({})).await["error"], error);
        assert_eq!(client.call("look", json!({})).await, Outcome::Refused(error));
        assert_eq!(office.runs_of("look"), 0);
        let audit = office.0.audit.lock().unwrap();
        assert!(matches!(&audit[..], [line] if line.contains("look") && line.contains("are down")), "{audit:?}");
    }
}

#[tokio::test]
async fn the_audit_hears_of_each_call_and_change_and_knows_the_caller() {
    let office = Office::default();
    let url = serve(&office.server(), Http::loopback(0)).await;
    let mut client = Client::http(&url, Era::Session, &[("authorization", "Bearer staff")]).await;
    for name in ["wipe", "approve", "a\nb\u{1b}"] {
        client.call(name, json!({})).await;
    }
    let expected = [
        "staff: refused: `wipe` is not available",
        "staff: admitted `approve`",
        "staff: tools changed: -approve",
        r"staff: refused: `a\nb\u{1b}` is not available",
    ];
    assert_eq!(*office.0.audit.lock().unwrap(), expected);
}

#[tokio::test]
async fn an_overlong_line_is_refused_and_the_next_is_read() {
    let server = Office::default().server().max_message_bytes(1000);
    let mut client = Client::connect(&server, (Transport::Stdio, Era::Session)).await;
    client.start_call("echo", json!({ "count": 1, "labels": ["x".repeat(1000)] })).await;
    assert!(client.call("look", json!({})).await.is_done());
    assert_eq!(server.handler().runs_of("echo"), 0);
}

#[tokio::test]
async fn input_that_ends_at_once_is_not_an_error() {
    Office::default().server().serve_io(tokio::io::empty(), tokio::io::sink()).await.unwrap();
}

#[tokio::test]
async fn a_schema_that_cannot_be_enforced_stops_the_server_from_starting() {
    /// Refers to nothing.
    #[toolgate::tool(schema = r##"{"type": "object", "properties": {"a": {"$ref": "#/$defs/missing"}}}"##)]
    struct Broken {}

    toolgate::scope! {
        Faulty { on: bool }
        tools: [Broken];
    }

    impl Handler for Faulty {
        type State = Self;

        async fn state(&self, _: &Request) -> Result<Self, Error> {
            Ok(*self)
        }

        async fn call(&self, _: FaultyCall, _: Self, _: &Request) -> Result<Reply, Error> {
            Ok("ran".into())
        }
    }

    let server = Server::new("faulty", "0", Faulty::default());
    let on_stdio = server.serve_io(tokio::io::empty(), tokio::io::sink()).await.unwrap_err();
    assert!(on_stdio.to_string().starts_with("the schema of `broken` cannot be enforced"), "{on_stdio}");
    assert_eq!(server.bind(Http::loopback(0)).await.unwrap_err().to_string(), on_stdio.to_string());
}
