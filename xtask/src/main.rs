//! `cargo xtask`: builds, serves and tests the workspace. Each command does its own set-up.

mod build;
mod lint;
mod outcomes;
mod setup;
mod test;

use std::env;
use std::path::Path;
use std::process::{Command, ExitCode};

use anyhow::{Result, bail};
use party_of_two_site::Profile;
use party_of_two_site::process::run;

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  play [--dev] [SERVE OPTIONS]  Build the page and serve it
  site [--dev]                  Build the page into target/site; --dev builds faster and larger
  dist                          Write dist/site/ and dist/party-of-two
  dist --dev DIR                The same into DIR, without optimising the binary
  test                          Run every test
  test rust [CARGO OPTIONS]     Only cargo's tests, with those that need Python or Node
  test browser [--dev] [FILES]  Only the browser tests; FILES are relative to tests/browser
  test model SERVE OPTIONS      A real model plays 20 turns in Chromium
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
        ["play", "--dev", options @ ..] => build::play(Profile::Quick, options),
        ["play", options @ ..] => build::play(Profile::Small, options),
        ["site", "--dev"] => build::page(Profile::Quick, build::SITE).map(drop),
        ["site"] => build::page(Profile::Small, build::SITE).map(drop),
        ["dist"] => build::dist(),
        ["dist", "--dev", out] => build::dist_unoptimised(Path::new(out)),
        ["test"] => test::everything(),
        ["test", "rust", options @ ..] => test::rust(options),
        ["test", "browser", "--dev", files @ ..] => test::browser(Profile::Quick, files),
        ["test", "browser", files @ ..] => test::browser(Profile::Small, files),
        ["test", "model", options @ ..] => test::real_model(options),
        ["lint"] => lint::everything(),
        ["bench", options @ ..] => {
            run(cargo("run --package benches --").args(options).env("PATH", setup::python_and_node()?))
        }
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
    // Cargo set these for xtask, and some build scripts run again whenever they change.
    let is_ours = |name: &str| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_ours)) {
        command.env_remove(name);
    }
    command
}

fn cargo(arguments: &str) -> Command {
    command("cargo", arguments)
}
