//! Tests and lints.

use std::process::Command;

use anyhow::{Result, ensure};
use party_of_two_site::Profile;
use party_of_two_site::process::{output, run};

use crate::{build, cargo, command, root, setup};

const WASM_PACKAGES: [&str; 3] = ["party-of-two-web", "party-of-two-kit", build::FIXTURE];
const BROWSER_TESTS: &str = "tests/browser";
/// The browser tests and the installs exercise these. Leaving them out saves building their dependencies again.
const NO_HOST_TESTS: &str = "--exclude xtask --exclude party-of-two-kit --exclude party-of-two-pack --exclude party-of-two-site --exclude webmcp-fixture";

pub fn everything() -> Result<()> {
    // A missing browser should not come to light only after the other tests.
    run(&mut node("harness/installed.ts")?)?;
    all([("the Rust tests", rust(&[])), ("the browser tests", browser(Profile::Small, &[]))])
}

/// Tests that need Python or Node are `#[ignore]`d, so that plain `cargo test` needs neither.
pub fn rust(options: &[&str]) -> Result<()> {
    let mut test = cargo("test --all-features --no-fail-fast");
    if !options.iter().any(|option| option.starts_with("-p") || option.starts_with("--package")) {
        test.arg("--workspace").args(NO_HOST_TESTS.split(' '));
    }
    test.args(options).args((!options.contains(&"--")).then_some("--")).arg("--include-ignored");
    // The installs are tried by a user who has the wasm target.
    run(test.env("PATH", setup::python_and_node()?).env("PATH_WITH_WASM", setup::wasm()?.path()?))
}

pub fn browser(profile: Profile, files: &[&str]) -> Result<()> {
    let files = if files.is_empty() { &["**/*.test.ts"] } else { files };
    let only_in = |folder| files.iter().all(|file| file.starts_with(folder));
    let some_in = |folder| files.iter().any(|file| file.starts_with(folder) || file.starts_with('*'));
    if some_in("binding/") {
        build::fixture(profile)?;
    }
    if !only_in("binding/") {
        build::page(profile, build::SITE)?;
    }
    if some_in("model/") {
        run(&mut cargo("build --package party-of-two"))?;
    }
    // One browser at a time, since some tests measure the page.
    run(node("--test --test-concurrency=1 --test-reporter=spec --test-timeout=300000")?.args(files))
}

/// `options` are those of `serve` that seat a model.
pub fn real_model(options: &[&str]) -> Result<()> {
    build::page(Profile::Quick, build::SITE)?;
    run(&mut cargo("build --package party-of-two"))?;
    run(node("model/real.ts")?.args(options))
}

pub fn lint() -> Result<()> {
    let path = setup::python_and_node()?;
    let tool = |program, arguments| run(command(program, arguments).env("PATH", &path));
    let python_files = output(&mut command("git", "ls-files --cached --others --exclude-standard *.py"))?;
    let mut mypy = command("mypy", "--strict --cache-dir target/mypy");
    let mut wasm_clippy = setup::wasm()?.cargo("clippy", &root().join(build::WASM_TARGET_DIR))?;
    wasm_clippy.current_dir(root()).args(WASM_PACKAGES.map(|package| format!("--package={package}")));
    let mut rustdoc = cargo("doc --workspace --all-features --no-deps --lib --keep-going");
    all([
        ("rustfmt", run(&mut cargo("fmt --all --check"))),
        ("clippy", run(&mut cargo("clippy --workspace --all-targets --all-features --keep-going -- -D warnings"))),
        ("the minimum Rust version", minimum_rust()),
        ("clippy for wasm", run(wasm_clippy.args(["--all-features", "--", "-D", "warnings"]))),
        ("rustdoc", run(rustdoc.env("RUSTDOCFLAGS", "-D warnings"))),
        ("tsc", run(&mut node("node_modules/typescript/bin/tsc")?)),
        ("biome", tool("node", "tests/browser/node_modules/@biomejs/biome/bin/biome ci --error-on-warnings")),
        ("mypy", run(mypy.args(python_files.lines()).env("PATH", &path))),
        ("ruff", tool("ruff", "check --no-cache")),
        ("ruff format", tool("ruff", "format --check --no-cache")),
    ])
}

/// Clippy has just compiled everything, so there is more to do only on another toolchain.
fn minimum_rust() -> Result<()> {
    let minimum = env!("CARGO_PKG_RUST_VERSION");
    if output(&mut command("rustc", "--version"))?.starts_with(&format!("rustc {minimum}.")) {
        return Ok(());
    }
    let check = format!("run {minimum}.0 cargo check --workspace --all-features --target-dir target/minimum");
    run(&mut command("rustup", &check))
}

fn node(arguments: &str) -> Result<Command> {
    let mut node = command("node", arguments);
    node.current_dir(root().join(BROWSER_TESTS)).env("PATH", setup::node()?);
    Ok(node)
}

/// Reports every failure at the end, so that one run finds them all.
fn all<const N: usize>(outcomes: [(&str, Result<()>); N]) -> Result<()> {
    let failures: Vec<_> =
        outcomes.into_iter().filter_map(|(name, outcome)| Some(format!("\n  {name}: {:#}", outcome.err()?))).collect();
    ensure!(failures.is_empty(), "{} of {N} checks failed:{}", failures.len(), failures.concat());
    Ok(())
}
