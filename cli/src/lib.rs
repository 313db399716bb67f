//! Party of Two in a terminal, and the server for its page.
//!
//! A crate with a `world!` of its own gets the whole command, and its own page, from `party-of-two-kit`.

mod eval;
mod ids;
mod input;
pub mod model;
mod page;
mod play;
mod report;
pub mod serve;
mod terminal;
mod tools;

use std::io;
use std::process::ExitCode;

use clap::Parser;
pub use page::PageBuilder;
pub use party_of_two_game::{self as game, ADVENTURES, Adventure};

/// A tabletop adventure for you and a companion whose every ability is a tool.
#[derive(Debug, Parser)]
#[command(version)]
enum Command {
    /// Play in the terminal, reading your lines from standard input
    Play(play::Options),
    /// Serve the page, to play in a browser
    Serve(serve::Options),
    /// Print a companion's live tools in one state, one a line
    Tools(tools::Options),
    /// Put a model under pressure, with and without tools, and report what it says
    Eval(Box<eval::Options>),
    /// Draw an adventure's rooms, gates and peak tool counts, as SVG
    Report(report::Options),
    /// Write the page as static files
    Site(page::Options),
}

/// Runs the command line of this process, offering `adventures`. The first is the default.
pub fn run(adventures: &[Adventure]) -> ExitCode {
    run_with(adventures, None)
}

/// As [`run`], with a way to build the page if the binary has none inside.
pub fn run_with(adventures: &[Adventure], builder: Option<&dyn PageBuilder>) -> ExitCode {
    let result = match Command::parse() {
        Command::Play(options) => play::run(&options, adventures),
        Command::Serve(options) => serve::run(options, adventures, builder),
        Command::Tools(options) => tools::run(&options, adventures),
        Command::Eval(options) => eval::run(&options, adventures),
        Command::Report(options) => report::run(&options, adventures),
        Command::Site(options) => page::write(&options, builder),
    };
    match result {
        Err(error) if !is_broken_pipe(&error) => {
            let message = format!("error: {error:#}");
            message.lines().for_each(|line| eprintln!("{}", terminal::wrapped(&game::plain(line), &io::stderr())));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
