//! Formatting, lints, docs and types, in every language.

use anyhow::Result;
use party_of_two_site::process::{output, run};

use crate::outcomes::{all, side_by_side};
use crate::{build, cargo, command, root, setup};

const WASM_PACKAGES: [&str; 3] = ["party-of-two-web", "party-of-two-kit", build::FIXTURE];

pub fn everything() -> Result<()> {
    side_by_side(rust, scripts)
}

fn rust() -> Result<()> {
    let mut wasm_clippy = setup::wasm()?.cargo("clippy", &root().join(build::WASM_TARGET_DIR))?;
    wasm_clippy.current_dir(root()).args(WASM_PACKAGES.map(|package| format!("--package={package}")));
    // The examples bring the dev-dependencies, and so the very features that clippy has just compiled.
    let mut rustdoc = cargo("doc --workspace --all-features --no-deps --lib --examples --keep-going");
    all([
        ("rustfmt", run(&mut cargo("fmt --all --check"))),
        ("clippy", run(&mut cargo("clippy --workspace --all-targets --all-features --keep-going -- -D warnings"))),
        ("the minimum Rust version", minimum_rust()),
        ("clippy for wasm", run(wasm_clippy.args(["--all-features", "--", "-D", "warnings"]))),
        ("rustdoc", run(rustdoc.env("RUSTDOCFLAGS", "-D warnings"))),
    ])
}

/// Clippy has just compiled everything, so there is more to do only on another toolchain.
fn minimum_rust() -> Result<()> {
    let minimum = env!("CARGO_PKG_RUST_VERSION");
    if output(&mut command("rustc", "--version"))?.starts_with(&format!("rustc {minimum}.")) {
        return Ok(());
    }
    let check = format!("run --install {minimum}.0 cargo check --workspace --all-features --target-dir target/minimum");
    run(&mut command("rustup", &check))
}

fn scripts() -> Result<()> {
    let path = setup::python_and_node()?;
    let tool = |program, arguments| run(command(program, arguments).env("PATH", &path));
    let python_files = output(&mut command("git", "ls-files --cached --others --exclude-standard *.py"))?;
    let mut mypy = command("mypy", "--strict --cache-dir target/mypy");
    all([
        ("tsc", tool("node", "tests/browser/node_modules/typescript/bin/tsc --project tests/browser")),
        ("biome", tool("node", "tests/browser/node_modules/@biomejs/biome/bin/biome ci --error-on-warnings")),
        ("mypy", run(mypy.args(python_files.lines()).env("PATH", &path))),
        ("ruff", tool("ruff", "check --no-cache")),
        ("ruff format", tool("ruff", "format --check --no-cache")),
    ])
}
