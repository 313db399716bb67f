use serde_json::json;
use toolgate::mcp::Http;

use crate::client::{Client, Era, Outcome, serve};
use crate::desk::Office;

async fn status(url: &str, era: Era, headers: &[(&'static str, &str)]) -> serde_json::Value {
    Client::http(url, era, headers).await.ask("tools/list", json!({})).await["status"].take()
}

#[tokio::test]
async fn it_listens_on_loopback_and_answers_only_to_its_own_names() {
    let server = Office::default().server();
    assert!(server.bind(Http::loopback(0)).await.unwrap().address().ip().is_loopback());
    let closed = serve(&server, Http::loopback(0)).await;
    let opened = Http::loopback(0).allow_host("tools.test").allow_origin("https://app.test:443");
    let opened = serve(&server, opened).await;
    for era in Era::BOTH {
        for (header, by_default, once_allowed) in [
            (("host", "localhost:80"), 200, 200),
            (("origin", "http://localhost:5173"), 200, 200),
            (("host", "tools.test"), 403, 200),
            (("origin", "https://app.test"), 403, 200),
            (("host", "localhost.other.test"), 403, 403),
            (("origin", "http://localhost.other.test"), 403, 403),
            (("origin", "http://app.test"), 403, 403),
            (("origin", "null"), 403, 403),
        ] {
            assert_eq!(status(&closed, era, &[header]).await, by_default, "{header:?}");
            assert_eq!(status(&opened, era, &[header]).await, once_allowed, "{header:?}");
        }
    }
}

#[tokio::test]
async fn a_body_over_the_limit_is_refused() {
    let url = serve(&Office::default().server().max_message_bytes(2000), Http::loopback(0)).await;
    for era in Era::BOTH {
        let mut client = Client::http(&url, era, &[]).await;
        for (length, status) in [(1500, 200), (2000, 413)] {
            let id = client.start_call("echo", json!({ "count": 1, "labels": ["x".repeat(length)] })).await;
            assert_eq!(client.reply(id).await["status"], status);
        }
    }
}

#[tokio::test]
async fn each_request_is_judged_by_its_own_headers_even_within_a_session() {
    let office = Office::default();
    office.change(|desk| desk.open = true);
    let url = serve(&office.server(), Http::loopback(0)).await;
    for era in Era::BOTH {
        let mut client = Client::http(&url, era, &[("authorization", "bearer  staff")]).await;
        assert!(client.call("wipe", json!({})).await.is_done());
        client.headers.append("authorization", "Bearer staff".parse().unwrap());
        assert_eq!(client.call("wipe", json!({})).await, Outcome::unknown("wipe"), "a doubled header");
        client.headers.remove("authorization");
        assert_eq!(client.call("wipe", json!({})).await, Outcome::unknown("wipe"));
        assert!(!client.names().await.contains(&"wipe".into()));
    }
}

#[tokio::test]
async fn a_workflow_can_move_between_replicas() {
    for era in Era::BOTH {
        let office = Office::default();
        office.change(|desk| desk.open = true);
        let first = serve(&office.server(), Http::loopback(0).without_sessions()).await;
        let second = serve(&office.server(), Http::loopback(0).without_sessions()).await;
        let mut client = Client::http(&first, era, &[]).await;
        if era == Era::Session {
            assert_eq!(client.greeting["result"]["capabilities"]["tools"]["listChanged"], false);
        }
        let list = client.list().await;
        assert!(client.call("approve", json!({})).await.is_done());
        client.url = second;
        assert_eq!(client.list().await, list);
        assert!(client.call("pay", json!({})).await.is_done());
        client.url = first;
        assert!(client.call("pay", json!({})).await.failed_with("approved"));
    }
}
