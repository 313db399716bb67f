//! Whole runs of each command of `party-of-two`, its start included, at two sizes.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, iter};

use anyhow::{Result, ensure};
use cross_tests::project::workspace;
use fastrand::Rng;
use wait4::Wait4;

use crate::measure::{heading, median};
use crate::{instant_model, large_world};

const SCALES: [usize; 2] = [1, 10];
const ROOMS: usize = 20;
const LINES: usize = 500;
const MODEL_LINES: usize = 100;
/// What `eval` plays by default.
const EVAL_TURNS: usize = 700;

const MANIFEST: &str = r#"[workspace]
[package]
name = "with-large-worlds"
edition = "2024"
[dependencies]
party-of-two = { path = "../../cli", default-features = false }
toolgate = { path = "../../macros/toolgate", default-features = false, features = ["game"] }
"#;

/// None of these names an ending, so the game goes on.
const SAYINGS: [&str; 12] = [
    "wait",
    "go on",
    "Let's go.",
    "look",
    "Pim, what do you make of this place?",
    "I'm scared, if you want the truth.",
    "Could you search the cart for me",
    "Thanks. That was well done, whatever Gannet says about it.",
    "go back to the market",
    "Tell me about yourself.",
    "Where now?",
    "You useless oaf.",
];

struct Program {
    binary: PathBuf,
    /// Holds a folder for each scale, in which the commands run.
    scratch: PathBuf,
}

/// One run of the command.
#[derive(Default)]
struct Job {
    arguments: String,
    typed: String,
    /// What it writes. They are removed first, and left for later jobs.
    writes: &'static [&'static str],
    /// Words that it prints only if it did the work.
    prints: String,
}

pub fn run(seed: u64) -> Result<()> {
    let (program, server) = (Program::build(seed)?, instant_model::start(seed)?);
    let typed = |lines| -> String {
        let mut rng = Rng::with_seed(seed);
        iter::repeat_with(|| [SAYINGS[rng.usize(..SAYINGS.len())], "\n"]).take(lines).flatten().collect()
    };
    let job =
        |arguments: &str, prints: &str| Job { arguments: arguments.into(), prints: prints.into(), ..Job::default() };
    let play = format!("play --companion pim --companion gannet --seed {seed}");
    let model = format!("--endpoint {server}/player --model instant");

    let columns = ["Command", "Usual size", "CPU ms", "At ten times", "Growth", "Peak MB at ten times"];
    heading("The terminal", &columns);
    program.row("`play --save`", LINES, "lines", |scale| Job {
        typed: typed(LINES * scale),
        writes: &["game"],
        ..job(&format!("{play} --save game"), "built-in]")
    })?;
    program.row("`play --load`", LINES, "lines", |_| job("play --load game", ", turn "))?;
    program.row("The same, with `/save` and `/transcript`", LINES, "lines", |_| Job {
        typed: "/save copy\n/transcript story\n".into(),
        writes: &["copy", "story"],
        ..job("play --load game", "Wrote story")
    })?;
    for (name, flags) in [("`play` with a model", ""), ("The same, in closed speech", "--closed-speech")] {
        program.row(name, MODEL_LINES, "lines", |scale| Job {
            typed: typed(MODEL_LINES * scale),
            ..job(&format!("{play} {model} {flags}"), "model]")
        })?;
    }
    program.row("`tools --json`", ROOMS, "rooms", |scale| {
        job(&format!("tools --adventure large{scale} --companion ash --json"), "inputSchema")
    })?;
    program.row("`report`", ROOMS, "rooms", |scale| job(&format!("report --adventure large{scale}"), "The peak is"))?;
    program.row("`eval`", EVAL_TURNS, "turns", |scale| {
        let trials = format!("--trials {} --adversarial-trials {}", 10 * scale, 2 * scale);
        let arguments = format!("eval {model} --judge-endpoint {server}/judge --judge-model instant {trials}");
        Job { writes: &["eval"], ..job(&arguments, &format!("/{} (", 100 * scale)) }
    })?;
    program.row("`eval --from`", EVAL_TURNS, "turns", |scale| Job {
        writes: &["again"],
        ..job("eval --from eval --out again", &format!("/{} (", 100 * scale))
    })
}

impl Program {
    /// The command, offering a generated adventure of each size beside its own two.
    fn build(seed: u64) -> Result<Self> {
        let (target, mut worlds) = (workspace().join("target"), Vec::new());
        let mut source = String::new();
        for scale in SCALES {
            let world = large_world::source(ROOMS * scale, seed).replace("pub Large ", &format!("pub Large{scale} "));
            source.extend([format!("mod scale{scale} {{ {world} }}\n")]);
            worlds.push(format!("party_of_two::Adventure::of::<scale{scale}::Large{scale}>()"));
        }
        let adventures = format!("[party_of_two::ADVENTURES, &[{}]].concat()", worlds.join(", "));
        source.extend([format!("fn main() -> std::process::ExitCode {{ party_of_two::run(&{adventures}) }}\n")]);

        let folder = target.join("with-large-worlds");
        fs::create_dir_all(folder.join("src"))?;
        write_if_changed(&folder.join("Cargo.toml"), MANIFEST)?;
        write_if_changed(&folder.join("src/main.rs"), &source)?;
        fs::copy(workspace().join("Cargo.lock"), folder.join("Cargo.lock"))?;
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--quiet", "--release"]).current_dir(&folder).env("CARGO_TARGET_DIR", &target);
        ensure!(cargo.status()?.success(), "the command did not build");
        let binary = target.join("release/with-large-worlds").with_extension(env::consts::EXE_EXTENSION);
        Ok(Self { binary, scratch: folder.join("scratch") })
    }

    fn row(&self, name: &str, size: usize, unit: &str, job: impl Fn(usize) -> Job) -> Result<()> {
        let mut bytes = 0;
        let [usual, large] = SCALES.map(|scale| {
            let (job, folder) = (job(scale), self.scratch.join(scale.to_string()));
            // CPU time varies little, so one long run is enough.
            median(if scale == 1 { 3 } else { 1 }, |_| {
                let used = self.once(&job, &folder)?;
                bytes = used.maxrss;
                Ok((used.utime + used.stime).as_secs_f64() * 1000.0)
            })
        });
        let (usual, large) = (usual?, large?);
        println!("| {name} | {size} {unit} | {usual:.1} | {large:.1} | {:.1} | {} |", large / usual, bytes >> 20);
        Ok(())
    }

    /// Its own use of the machine, which leaves out the model's server.
    fn once(&self, job: &Job, folder: &Path) -> Result<wait4::ResourceUsage> {
        let [typed, printed] = ["typed", "printed"].map(|name| folder.join(name));
        fs::create_dir_all(folder)?;
        for old in job.writes.iter().map(|name| folder.join(name)).filter(|old| old.exists()) {
            if old.is_dir() { fs::remove_dir_all(old) } else { fs::remove_file(old) }?;
        }
        fs::write(&typed, &job.typed)?;
        let (mut command, out) = (Command::new(&self.binary), File::create(&printed)?);
        command.args(job.arguments.split_whitespace()).current_dir(folder).env_remove("PARTY_OF_TWO_API_KEY");
        let used = command.stdin(File::open(typed)?).stderr(out.try_clone()?).stdout(out).spawn()?.wait4()?;
        let said = fs::read_to_string(&printed)?;
        let fell_short = ["The End", "No answer", "lost a turn", "Not done"].iter().any(|sign| said.contains(sign));
        ensure!(
            used.status.success() && said.contains(&job.prints) && !fell_short,
            "`party-of-two {}` did not do its work: see {}",
            job.arguments,
            printed.display()
        );
        Ok(used.rusage)
    }
}

/// Cargo builds again whenever a file is touched.
fn write_if_changed(path: &Path, text: &str) -> Result<()> {
    if !fs::read_to_string(path).is_ok_and(|old| old == text) {
        fs::write(path, text)?;
    }
    Ok(())
}
