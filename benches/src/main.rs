//! Benchmarks against peers. Each prints a Markdown table, with ratios taken in one run.

mod adventure;
mod building;
mod instant_model;
mod large_world;
mod measure;
mod others;
mod proof;
mod shapes;
mod terminal;
mod typed_tools;

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};
use clap::{Parser, ValueEnum};

/// Benchmarks against peers.
#[derive(Parser)]
struct Options {
    /// Which to run. The default is all.
    only: Vec<Benchmark>,
    /// Varies the generated scopes and worlds.
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// For `proof`: a file to prove instead of the built-in shapes. It holds `#[tool]` structs, then one `scope!`.
    #[arg(long, num_args = 1..)]
    file: Vec<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Benchmark {
    /// The unoptimised proof against CP-SAT.
    Proof,
    /// The unoptimised proofs of whole adventures.
    Adventure,
    /// `cargo check` after an edit to 117 tools, against rmcp.
    Check,
    /// The same at ten times the size.
    CheckLarge,
    /// `cargo check` after an edit to one room.
    Room,
    /// A cold build of one tool, against rmcp.
    Cold,
    /// Build time from 500 to 5,000 tools.
    Growth,
    /// Listing and admitting, against rmcp's router.
    Router,
    /// Whole MCP requests, against rmcp's server.
    Wire,
    /// Each part of the Rust interface, at two sizes.
    Sizes,
    /// 200 clients on one MCP server for a minute.
    Soak,
    /// The game's own calls, at 20, 200 and 2,000 turns.
    Game,
    /// The page's size and speed in Chromium.
    Page,
    /// Each command of `party-of-two`, at its usual size and at ten times that.
    Terminal,
}

fn main() -> Result<()> {
    let Options { only, seed, file } = Options::parse();
    let benchmark = match only[..] {
        [benchmark] => benchmark,
        [] => return each_alone(Benchmark::value_variants(), seed, &file),
        _ => return each_alone(&only, seed, &file),
    };
    match benchmark {
        Benchmark::Proof => proof::run(&file, seed),
        Benchmark::Adventure => adventure::run(seed),
        Benchmark::Check => building::check_after_edit(1),
        Benchmark::CheckLarge => building::check_after_edit(10),
        Benchmark::Room => building::check_after_room_edit(),
        Benchmark::Cold => building::cold_build(),
        Benchmark::Growth => building::growth(),
        Benchmark::Router => others::run_time("Listing and admitting, against rmcp's router", "router"),
        Benchmark::Wire => others::run_time("Whole MCP requests, against rmcp's server", "wire"),
        Benchmark::Sizes => others::run_time("The Rust interface at two sizes", "sizes"),
        Benchmark::Soak => others::run_time("200 clients on one MCP server", "soak"),
        Benchmark::Game => others::game(),
        Benchmark::Page => others::page(),
        Benchmark::Terminal => terminal::run(seed),
    }
}

/// A process's peak memory never falls, and its children inherit it, so each benchmark gets its own.
fn each_alone(benchmarks: &[Benchmark], seed: u64, files: &[PathBuf]) -> Result<()> {
    for name in benchmarks.iter().filter_map(Benchmark::to_possible_value) {
        let mut alone = Command::new(env::current_exe()?);
        alone.args([name.get_name(), "--seed", &seed.to_string()]);
        alone.args((!files.is_empty()).then_some("--file")).args(files);
        ensure!(alone.status()?.success(), "the benchmark `{}` failed", name.get_name());
    }
    Ok(())
}
