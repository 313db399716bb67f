//! The run-time benchmarks, which `cargo xtask bench` builds optimised.

#[path = "../../../macros/toolgate/tests/mcp/client.rs"]
#[allow(dead_code, reason = "the host's tests use the rest")]
mod client;
mod router;
mod sides;
mod sizes;
mod soak;
mod soak_server;
mod wire;

use std::time::Duration;

use clap::Parser;
use toolgate::mcp::Error;

/// Benchmarks of toolgate at run time.
#[derive(Parser)]
enum Benchmark {
    /// Time listing and admitting against rmcp's router, and print the ratios.
    Router,
    /// Time whole MCP requests against a server of rmcp's own.
    Wire,
    /// Time each part of the Rust interface at a usual size and at ten times that.
    Sizes,
    /// Hold many clients on one MCP server, and fail on a wrong list, a lost call or growing memory.
    Soak {
        #[arg(long, default_value_t = 200)]
        clients: usize,
        #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u64).range(4..))]
        seconds: u64,
    },
    #[command(hide = true)]
    SoakServer { clients: usize },
}

#[tokio::main]
async fn main() -> Result<(), Error> {
    match Benchmark::parse() {
        Benchmark::Router => router::run(),
        Benchmark::Wire => wire::run().await,
        Benchmark::Sizes => sizes::run(),
        Benchmark::Soak { clients, seconds } => soak::run(clients, seconds).await,
        Benchmark::SoakServer { clients } => soak_server::run(clients).await,
    }
}

fn median(mut times: Vec<Duration>) -> Duration {
    let middle = times.len() / 2;
    *times.select_nth_unstable(middle).1
}
