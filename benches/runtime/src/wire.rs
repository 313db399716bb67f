//! Whole requests, from a client in this process, to toolgate's MCP server and to one of rmcp's own.

use std::sync::Arc;
use std::time::{Duration, Instant};

use runtime_bench::{Catalogue, Full, Small};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use toolgate::mcp::axum::serve::ListenerExt;
use toolgate::mcp::rmcp::transport::streamable_http_server::session::local::LocalSessionManager;
use toolgate::mcp::rmcp::transport::{StreamableHttpServerConfig, StreamableHttpService};
use toolgate::mcp::{Error, axum, rmcp};

use crate::client::{Client, EVERY_WAY, Era, Transport};
use crate::median;
use crate::sides::{Routed, server};

const ROUNDS: usize = 1000;

pub async fn run() -> Result<(), Error> {
    println!("| Request | Over | Tools | toolgate, µs | rmcp, µs | Times as fast |\n|---|---|---|---|---|---|");
    // On a worker thread, where the servers are, so that no request waits for a thread to wake.
    tokio::spawn(async { requests::<Small>().await.and(requests::<Full>().await) }).await?
}

async fn requests<S: Catalogue>() -> Result<(), Error> {
    let call = |(name, text): &(&str, &str)| Ok(json!({ "name": name, "arguments": text.parse::<Value>()? }));
    let calls = S::CALLS.iter().map(call).collect::<Result<Vec<_>, Error>>()?;
    for way in EVERY_WAY {
        let mut ours = Client::connect(&server::<S>(), way).await;
        let mut theirs = connect(Routed::like(&S::state(true)), way).await?;
        for (method, inputs) in [("tools/list", &[json!({})][..]), ("tools/call", &calls)] {
            let mut times = [Vec::new(), Vec::new()];
            for params in inputs.iter().cycle().take(ROUNDS) {
                times[0].push(time(&mut ours, method, params.clone()).await);
                times[1].push(time(&mut theirs, method, params.clone()).await);
            }
            let [ours, theirs] = times.map(|times| median(times).as_secs_f64() * 1e6);
            let (over, tools) = (format!("{:?}, {:?}", way.0, way.1), S::ROUTES.len());
            println!("| `{method}` | {over} | {tools} | {ours:.1} | {theirs:.1} | {:.2} |", theirs / ours);
        }
    }
    Ok(())
}

async fn time(client: &mut Client, method: &str, params: Value) -> Duration {
    let started = Instant::now();
    let reply = client.ask(method, params).await;
    let elapsed = started.elapsed();
    assert!(reply["result"].is_object() && reply["result"]["isError"] != true, "{reply}");
    elapsed
}

/// Serves with the settings that toolgate's server has.
async fn connect(routed: Routed, (transport, era): (Transport, Era)) -> Result<Client, Error> {
    if transport == Transport::Stdio {
        let serve = async move |input, output| {
            drop(rmcp::serve_server(routed, (input, output)).await.expect("a greeting").waiting().await);
        };
        return Ok(Client::stdio(era, serve).await);
    }
    let config = StreamableHttpServerConfig::default().with_json_response(true);
    let service =
        StreamableHttpService::new(move || Ok(routed.clone()), Arc::new(LocalSessionManager::default()), config);
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let url = format!("http://{}/mcp", listener.local_addr()?);
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    tokio::spawn(axum::serve(listener, axum::Router::new().route_service("/mcp", service)).into_future());
    Ok(Client::http(&url, era, &[]).await)
}
