//! Benchmarks against peers. Each prints a Markdown table, with ratios taken in one run.

mod measure;
mod proof;
mod shapes;

use std::path::PathBuf;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(about = "Benchmarks against peers. With no subcommand, runs them all.")]
struct Options {
    #[command(subcommand)]
    only: Option<Benchmark>,
}

#[derive(Subcommand)]
enum Benchmark {
    /// The unoptimised proof against CP-SAT.
    Proof {
        /// Files to prove instead of the built-in shapes. Each holds `#[tool]` structs and then one `scope!`.
        files: Vec<PathBuf>,
        /// Varies the built-in shapes.
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

fn main() -> anyhow::Result<()> {
    let every = || vec![Benchmark::Proof { files: Vec::new(), seed: 1 }];
    for benchmark in Options::parse().only.map_or_else(every, |only| vec![only]) {
        match benchmark {
            Benchmark::Proof { files, seed } => proof::run(&files, seed)?,
        }
    }
    Ok(())
}
