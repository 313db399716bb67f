//! Party of Two in a terminal, and the server for its page.
//!
//! A crate with a `world!` of its own gets the whole command from one line:
//!
//! ```no_run
//! # use party_of_two::{Adventure, game::toolgate::game::World};
//! # fn main_for<MyWorld: World>() -> std::process::ExitCode {
//! party_of_two::run(&[Adventure::of::<MyWorld>()])
//! # }
//! ```

mod eval;
mod ids;
pub mod model;
mod play;
pub mod serve;
mod tools;

use std::io;
use std::process::ExitCode;

use clap::Parser;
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
}

/// Runs the command line of this process, offering `adventures`. The first is the default.
pub fn run(adventures: &[Adventure]) -> ExitCode {
    let result = match Command::parse() {
        Command::Play(options) => play::run(&options, adventures),
        Command::Serve(options) => serve::run(options, adventures),
        Command::Tools(options) => tools::run(&options, adventures),
        Command::Eval(options) => eval::run(&options, adventures),
    };
    match result {
        Err(error) if !is_broken_pipe(&error) => {
            let message = format!("error: {error:#}");
            message.lines().for_each(|line| eprintln!("{}", game::plain(line)));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
