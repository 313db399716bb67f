//! An MCP server over SQLite, whose destructive tools exist only inside a maintenance window.
//!
//! ```text
//! admin --http 8080                         # over a sample database, whose PATH it prints
//! admin --database PATH open --seconds 600  # the operator, in another terminal
//! admin --database PATH close
//! ```

mod database;
mod handler;
mod tools;
mod window;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, Subcommand};
use toolgate::mcp::{Error, Http, Server};
use toolgate::{DenyList, Member};

use database::Database;
use handler::Console;
use tools::Role;
use window::Window;

/// Serves an SQLite database over MCP. Destructive tools exist only inside a maintenance window.
#[derive(Parser)]
struct Options {
    /// The database. Without it, a sample is served from a temporary folder.
    #[arg(long, global = true)]
    database: Option<PathBuf>,
    /// Serve streamable HTTP on this loopback port, not stdio.
    #[arg(long, value_name = "PORT")]
    http: Option<u16>,
    /// What the agent may do: viewer, operator or dba.
    #[arg(long, default_value = "dba", value_parser = role)]
    role: Role,
    /// Switch a tool off, even inside the window. Repeats.
    #[arg(long, value_name = "TOOL")]
    deny: Vec<String>,
    #[command(subcommand)]
    operator: Option<Operator>,
}

#[derive(Subcommand)]
enum Operator {
    /// Open the maintenance window. It closes by itself.
    Open {
        /// For how long.
        #[arg(long, default_value_t = 600)]
        seconds: u32,
    },
    /// Close the maintenance window, and wait for the calls that are still running.
    Close,
}

fn role(name: &str) -> Result<Role, &'static str> {
    Role::from_name(name).ok_or("expected viewer, operator or dba")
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

async fn run(options: Options) -> Result<(), Error> {
    let sample_folder;
    let path = match options.database {
        Some(path) => path,
        None if options.operator.is_some() => return Err("say which database, with --database".into()),
        None => {
            sample_folder = tempfile::tempdir()?;
            let path = sample_folder.path().join("sample.db");
            Database::write_sample(&path)?;
            eprintln!("Serving a sample. To open its window: admin --database {} open", path.display());
            path
        }
    };
    let (database, window) = (Database::open(&path)?, Window::beside(&path)?);
    match options.operator {
        Some(Operator::Open { seconds }) => return Ok(window.open_for(Duration::from_secs(seconds.into()))?),
        Some(Operator::Close) => return Ok(window.close()?),
        None => {}
    }

    let console = Console { database, window, role: options.role, blocked: DenyList::of(options.deny)? };
    let server = Server::new("admin", env!("CARGO_PKG_VERSION"), console)
        .instructions("Tools that destroy data appear only while an operator holds a maintenance window open.");
    let Some(port) = options.http else { return Ok(server.serve_stdio().await?) };
    let listening = server.bind(Http::loopback(port)).await?;
    eprintln!("Listening on {}", listening.url());
    Ok(listening.serve().await?)
}
