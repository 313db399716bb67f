//! Many clients, half on each era, that check every list, call and notification as fast as they can.

use std::process::Stdio;
use std::time::{Duration, Instant};

use serde_json::json;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::Command;
use tokio::task::JoinSet;
use toolgate::mcp::Error;

use crate::client::{Client, Era, Outcome};

/// Clients also come and go, so that what a connection leaves behind shows up as growth.
const ROUNDS_PER_CONNECTION: usize = 20;
const REQUESTS_PER_ROUND: usize = 5;
/// How much more memory the last quarter of the run may use than the second. Sessions keep ten seconds
/// of replies for replay, so a run under 40 seconds is still warming up then.
const FLAT_PERCENT: usize = 110;

pub async fn run(clients: usize, seconds: u64) -> Result<(), Error> {
    let mut command = Command::new(std::env::current_exe()?);
    command.args(["soak-server", &clients.to_string()]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut server = command.kill_on_drop(true).spawn()?;
    let output = server.stdout.take().ok_or("the server has no output")?;
    let url = BufReader::new(output).lines().next_line().await?.ok_or("the server did not start")?;

    let end = Instant::now() + Duration::from_secs(seconds);
    let callers: JoinSet<_> = (0..clients).map(|caller| work(url.clone(), caller, end)).collect();
    let mut probe = Client::http(&url, Era::Stateless, &[("authorization", "Bearer 0")]).await;
    let mut peaks = [0; 4];
    for (quarter, peak) in (0..4).rev().zip(&mut peaks) {
        while Instant::now() + Duration::from_secs(seconds) / 4 * quarter < end {
            let Outcome::Done(bytes) = probe.call("memory", json!({})).await else { return Err("no reading".into()) };
            *peak = bytes.parse::<usize>()?.max(*peak);
            tokio::time::sleep(Duration::from_millis(250)).await;
        }
    }
    let rounds: usize = callers.join_all().await.into_iter().sum();

    let requests = rounds * REQUESTS_PER_ROUND;
    println!("{clients} clients, {seconds} s, {requests} requests: no wrong list, lost call or stray notification");
    println!("the server's peak memory in each quarter, in MiB: {:?}", peaks.map(|bytes| bytes >> 20));
    if peaks[3] * 100 > peaks[1] * FLAT_PERCENT { Err("memory grew".into()) } else { Ok(()) }
}

/// One caller. It panics on anything unexpected, and gives the number of rounds that it made.
async fn work(url: String, caller: usize, end: Instant) -> usize {
    let (era, account) = (Era::BOTH[caller % 2], caller.to_string());
    let (mut open, mut paid) = (false, 0);
    while Instant::now() < end {
        let mut client = Client::http(&url, era, &[("authorization", &format!("Bearer {caller}"))]).await;
        client.listen().await;
        assert!(client.call("toggle", json!({})).await.is_done());
        open = !open;
        let mut changes = 1;
        for _ in (0..ROUNDS_PER_CONNECTION).take_while(|_| Instant::now() < end) {
            check_list(&mut client, era, &account, open, false).await;
            assert_eq!(client.call("approve", json!({})).await, Outcome::Done(paid.to_string()));
            check_list(&mut client, era, &account, open, true).await;
            paid += 1;
            assert_eq!(client.call("pay", json!({ "account": account })).await, Outcome::Done(paid.to_string()));
            let expected = if open { Outcome::Done(paid.to_string()) } else { Outcome::unknown("wipe") };
            assert_eq!(client.call("wipe", json!({})).await, expected);
            changes += if era == Era::Session { 2 } else { 0 };
        }
        client.expect_changes(changes).await;
        client.close().await;
    }
    paid
}

async fn check_list(client: &mut Client, era: Era, account: &str, open: bool, approved: bool) {
    let both = era == Era::Stateless;
    let tools =
        [("memory", true), ("toggle", true), ("wipe", open), ("approve", both || !approved), ("pay", both || approved)];
    let expected: Vec<_> = tools.into_iter().filter_map(|(name, shown)| shown.then_some(name)).collect();
    let list = client.list().await;
    let listed = list["tools"].as_array().expect("a list");
    assert_eq!(listed.iter().filter_map(|tool| tool["name"].as_str()).collect::<Vec<_>>(), expected);
    if let Some(pay) = listed.iter().find(|tool| tool["name"] == "pay") {
        assert_eq!(pay["inputSchema"]["properties"]["account"]["enum"], json!([account]));
    }
}
