//! Benchmarks that need an optimised build or a browser, and so live in programs of their own.

use std::process::Command;

use anyhow::{Result, ensure};
use cross_tests::project::workspace;

fn run(program: &str, arguments: &str) -> Result<()> {
    let status = Command::new(program).args(arguments.split(' ')).current_dir(workspace()).status()?;
    ensure!(status.success(), "`{program} {arguments}` failed");
    Ok(())
}

/// One of `runtime-bench`'s subcommands.
pub fn run_time(title: &str, benchmark: &str) -> Result<()> {
    println!("\n## {title}\n");
    run("cargo", &format!("run --quiet --release --package runtime-bench -- {benchmark}"))
}

pub fn game() -> Result<()> {
    println!("\n## The game's library\n");
    run("cargo", "bench --quiet --package party-of-two-game --bench turn")
}

pub fn page() -> Result<()> {
    run("cargo", "xtask site")?;
    println!("\n## The page\n");
    run("node", "tests/browser/game/bench.ts")
}
