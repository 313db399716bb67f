//! Cargo's tests and the browser tests.

use std::io::{self, Write};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use party_of_two_site::Profile;
use party_of_two_site::process::run;

use crate::outcomes::side_by_side;
use crate::{build, cargo, command, root, setup};

const ALL_BROWSER_TESTS: &[&str] = &["**/*.test.ts"];

pub fn everything() -> Result<()> {
    // A missing browser should not come to light only after the builds.
    run(&mut node("harness/installed.ts")?)?;
    // Both sides need it, and only one may install it.
    setup::wasm()?;
    // Cargo's tests bring the binary that the browser tests start, so nothing that those read changes under them.
    side_by_side(
        || rust(&["--no-run"]),
        || build::fixture(Profile::Small).and_then(|_| build::page(Profile::Small, build::SITE)).map(drop),
    )?;
    let mut browser_tests = browser_tests(ALL_BROWSER_TESTS)?;
    side_by_side(|| rust(&[]).context("the Rust tests"), || report_at_end(&mut browser_tests))
}

/// Tests that need Python or Node are `#[ignore]`d, so that plain `cargo test` needs neither.
pub fn rust(options: &[&str]) -> Result<()> {
    let mut test = cargo("test --all-features --no-fail-fast");
    if !options.iter().any(|option| option.starts_with("-p") || option.starts_with("--package")) {
        test.arg("--workspace");
    }
    test.args(options).args((!options.contains(&"--")).then_some("--")).arg("--include-ignored");
    // The installs are tried by a user who has the wasm target.
    run(test.env("PATH", setup::python_and_node()?).env("PATH_WITH_WASM", setup::wasm()?.path()?))
}

pub fn browser(profile: Profile, files: &[&str]) -> Result<()> {
    let files = if files.is_empty() { ALL_BROWSER_TESTS } else { files };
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
    run(&mut browser_tests(files)?)
}

/// `options` are those of `serve` that seat a model.
pub fn real_model(options: &[&str]) -> Result<()> {
    build::page(Profile::Quick, build::SITE)?;
    run(&mut cargo("build --package party-of-two"))?;
    run(node("model/real.ts")?.args(options))
}

/// One browser at a time, since each is several busy processes.
fn browser_tests(files: &[&str]) -> Result<Command> {
    let mut tests = node("--test --test-concurrency=1 --test-reporter=spec --test-timeout=300000")?;
    tests.args(files);
    Ok(tests)
}

/// Prints the report in one piece, so that cargo's lines do not fall among its own.
fn report_at_end(browser_tests: &mut Command) -> Result<()> {
    let ran = browser_tests.stderr(Stdio::inherit()).output().context("cannot start the browser tests")?;
    io::stdout().write_all(&ran.stdout)?;
    ensure!(ran.status.success(), "the browser tests failed: look above for ✖");
    Ok(())
}

fn node(arguments: &str) -> Result<Command> {
    let mut node = command("node", arguments);
    node.current_dir(root().join("tests/browser")).env("PATH", setup::node()?);
    Ok(node)
}
