//! An MCP server on which `transfer` works once for each approval, and only for what it covers.
//!
//! ```text
//! finance bank.db init
//! finance bank.db stdio bakery
//! finance bank.db token bakery                       # a bearer token, for HTTP
//! finance bank.db http 8080                          # run as many replicas as you like
//! finance bank.db approve bakery-till mill-main 5000 # the approver, in another terminal
//! ```

mod handler;
mod ledger;
mod tools;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, Subcommand, value_parser};
use toolgate::mcp::{Error, Http, Server};

use handler::Teller;
use ledger::Ledger;

/// Serves a ledger over MCP. A transfer needs an approval, and uses it up.
#[derive(Parser)]
#[command(arg_required_else_help = true)]
struct Options {
    /// The ledger's file.
    ledger: PathBuf,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Make a sample ledger, with the customers bakery and mill.
    Init,
    /// Serve one customer's agent on stdio.
    Stdio { customer: String },
    /// Serve streamable HTTP on a loopback port, to callers with a bearer token.
    Http { port: u16 },
    /// Print a new bearer token for a customer. The old one stops working.
    Token { customer: String },
    /// Approve one transfer of at most this many cents.
    Approve {
        from: String,
        to: String,
        #[arg(value_parser = value_parser!(u32).range(1..))]
        cents: u32,
        /// How long the approval lasts.
        #[arg(long, default_value_t = 300)]
        seconds: u32,
    },
    /// Take `transfer` away from a customer, approved or not.
    Freeze { customer: String },
    /// Undo `freeze`.
    Thaw { customer: String },
}

#[tokio::main]
async fn main() -> ExitCode {
    match run(Options::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

async fn run(Options { ledger: path, command }: Options) -> Result<(), Error> {
    if matches!(command, Command::Init) {
        Ledger::write_sample(&path)?;
    }
    let ledger = Ledger::open(&path)?;
    let server = |customer| Server::new("finance", env!("CARGO_PKG_VERSION"), Teller { ledger: path, customer });
    match command {
        Command::Init => println!("Made the accounts bakery-till, bakery-savings and mill-main."),
        Command::Stdio { customer } => server(Some(customer)).serve_stdio().await?,
        Command::Http { port } => {
            let listening = server(None).bind(Http::loopback(port)).await?;
            eprintln!("Listening on {}", listening.url());
            listening.serve().await?;
        }
        Command::Token { customer } => println!("{}", ledger.issue_token(&customer)?),
        Command::Approve { from, to, cents, seconds } => {
            ledger.approve(&from, &to, cents, Duration::from_secs(seconds.into()))?;
        }
        Command::Freeze { customer } => ledger.freeze(&customer, true)?,
        Command::Thaw { customer } => ledger.freeze(&customer, false)?,
    }
    Ok(())
}
