//! `cargo run --release -p runtime-bench -- router` or `-- soak`.

#[path = "../../../macros/toolgate/tests/mcp/client.rs"]
#[allow(dead_code, reason = "the host's tests use the rest")]
mod client;
mod router;
mod soak;
mod soak_server;

use clap::Parser;
use toolgate::mcp::Error;

/// Benchmarks of toolgate at run time.
#[derive(Parser)]
enum Benchmark {
    /// Time listing and admitting against rmcp's router, and print the ratios.
    Router,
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
        Benchmark::Soak { clients, seconds } => soak::run(clients, seconds).await,
        Benchmark::SoakServer { clients } => soak_server::run(clients).await,
    }
}
