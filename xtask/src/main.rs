//! `cargo xtask`: builds, serves and tests the workspace. Each command does its own set-up.

mod build;
mod check;
mod setup;

use std::env;
use std::path::Path;
use std::process::{Command, ExitCode};

use anyhow::{Result, bail};
use party_of_two_site::process::run;

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  play [--dev] [SERVE OPTIONS]  Build the page and serve it
  site [--dev]                  Build the page into target/site; --dev builds faster and larger
  dist                          Write dist/site/ and dist/party-of-two
  test                          Run every test
  test rust [CARGO OPTIONS]     Only cargo's tests, with those that need Python or Node
  test browser [--dev] [FILES]  Only the browser tests; FILES are relative to tests/browser
  lint                          Check formatting, lints, docs and types in every language
  bench [OPTIONS]               Run the benchmarks

Toolchains that the machine lacks go in .tools/, or in the folder named by PARTY_OF_TWO_TOOLS.";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match dispatch(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn dispatch(arguments: &[&str]) -> Result<()> {
    match arguments {
        ["play", "--dev", options @ ..] => build::play(build::QUICK, options),
        ["play", options @ ..] => build::play(build::SMALL, options),
        ["site", "--dev"] => build::page(build::QUICK, build::SITE).map(drop),
        ["site"] => build::page(build::SMALL, build::SITE).map(drop),
        ["dist"] => build::dist(),
        ["test"] => check::everything(),
        ["test", "rust", options @ ..] => check::rust(options),
        ["test", "browser", "--dev", files @ ..] => check::browser(build::QUICK, files),
        ["test", "browser", files @ ..] => check::browser(build::SMALL, files),
        ["lint"] => check::lint(),
        ["bench", options @ ..] => run(cargo("run --package benches --").args(options)),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("`{}` is not a command\n\n{USAGE}", arguments.join(" ").escape_debug()),
    }
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

/// `program` with space-separated `arguments`, in the workspace's root.
fn command(program: impl AsRef<Path>, arguments: &str) -> Command {
    let mut command = Command::new(program.as_ref());
    command.current_dir(root()).args(arguments.split_whitespace());
    command
}

fn cargo(arguments: &str) -> Command {
    command("cargo", arguments)
}
