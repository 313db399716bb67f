//! Benchmarks that need an optimised build or a browser, and so live in programs of their own.

use std::io::Write;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use cross_tests::project::workspace;

use crate::measure::{heading, median, milliseconds};

fn run(program: &str, arguments: &str) -> Result<()> {
    let status = Command::new(program).args(arguments.split(' ')).current_dir(workspace()).status()?;
    ensure!(status.success(), "`{program} {arguments}` failed");
    Ok(())
}

/// `router` or `soak`.
pub fn run_time(title: &str, benchmark: &str) -> Result<()> {
    println!("\n## {title}\n");
    run("cargo", &format!("run --quiet --release --package runtime-bench -- {benchmark}"))
}

pub fn page() -> Result<()> {
    run("cargo", "xtask site")?;
    println!("\n## The page\n");
    run("node", "tests/browser/game/bench.ts")
}

/// Whole runs of the binary, its start included.
pub fn terminal() -> Result<()> {
    run("cargo", "build --quiet --release --package party-of-two --no-default-features")?;
    heading("The terminal", &["Command", "Lines typed", "ms"]);
    let play = "play --companion brakka --seed 1";
    for (arguments, lines) in [("tools --companion wen --room hall", 0), (play, 200), (play, 2000), (play, 20_000)] {
        let input = "Are you all right?\nwait\n".repeat(lines / 2);
        let mut command = Command::new(workspace().join("target/release/party-of-two"));
        command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::null());
        let mut once = || {
            let mut child = command.spawn()?;
            child.stdin.take().context("no pipe")?.write_all(input.as_bytes())?;
            ensure!(child.wait()?.success(), "`party-of-two {arguments}` failed");
            Ok(())
        };
        let elapsed = median(5, |_| {
            let (elapsed, outcome) = milliseconds(&mut once);
            outcome.map(|()| elapsed)
        })?;
        println!("| `{arguments}` | {lines} | {elapsed:.1} |");
    }
    Ok(())
}
