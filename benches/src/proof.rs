//! The proof against CP-SAT on the same models.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::{Value, json};
use toolgate_compiler::errors::Errors;
use toolgate_compiler::{model::Model, offline, verify::verify};
use toolgate_model::{Gate, Op, Term};

use crate::measure::{heading, median, milliseconds, peak_memory};
use crate::shapes;

pub fn run(files: &[PathBuf], seed: u64) -> Result<()> {
    ensure!(cfg!(debug_assertions), "users' builds run the proof unoptimised, so time it without `--release`");
    let read = |path: &PathBuf| {
        Ok((path.file_stem().unwrap_or_default().display().to_string(), std::fs::read_to_string(path)?))
    };
    let sources = if files.is_empty() { shapes::all(seed) } else { files.iter().map(read).collect::<Result<_>>()? };
    let mut peer = CpSat::start()?;
    heading("The proof, unoptimised, against CP-SAT", &["Shape", "Tools", "Peak", "toolgate ms", "CP-SAT ms", "Ratio"]);
    for (name, source) in sources {
        let model = offline::model(&source).map_err(|errors| anyhow!("{name}: {errors}"))?;
        let (mut errors, mut peak) = (Errors::default(), None);
        let ours = median(5, |_| {
            errors = Errors::default();
            let (elapsed, verdict) = milliseconds(|| verify(&model, &mut errors));
            peak = verdict.map(|verdict| verdict.peak);
            Ok(elapsed)
        })?;
        let (theirs, their_peak) = peer.solve(&model)?;
        ensure!(
            peak.zip(their_peak).is_none_or(|(ours, theirs)| ours == theirs),
            "{name}: {peak:?} against {their_peak:?}"
        );
        let (bound, ratio) = (if their_peak.is_some() { "" } else { "over " }, theirs / ours);
        let peak =
            peak.map_or_else(|| errors.messages().flat_map(str::lines).take(1).collect(), |peak| peak.to_string());
        println!("| {name} | {} | {peak} | {ours:.2} | {bound}{theirs:.1} | {bound}{ratio:.1} |", model.tools.len());
    }
    peak_memory().inspect(|memory| println!("\nThe prover's process held at most {memory}."));
    Ok(())
}

/// `cp_sat.py`, kept running so that Python's start is not charged to it.
struct CpSat(Child);

impl CpSat {
    fn start() -> Result<Self> {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/cp_sat.py");
        Ok(Self(Command::new("python3").arg(script).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?))
    }

    /// Its time, and the peak if it finished.
    fn solve(&mut self, model: &Model) -> Result<(f64, Option<i64>)> {
        let ranges =
            model.fields.iter().flat_map(|field| field.slots().map(|_| <[i64; 2]>::from(field.range().into_inner())));
        let problem = json!({
            "slots": ranges.collect::<Vec<_>>(),
            "assumptions": model.assumptions.iter().map(|assumption| gate(assumption.gate.gate())).collect::<Value>(),
            "tools": model.tools.iter().map(|tool| gate(tool.gate.gate())).collect::<Value>(),
        });
        writeln!(self.0.stdin.as_mut().context("no pipe")?, "{problem}")?;
        let mut line = String::new();
        BufReader::new(self.0.stdout.as_mut().context("no pipe")?).read_line(&mut line)?;
        let answer: Value =
            serde_json::from_str(&line).context("CP-SAT gave no answer; `cargo xtask bench` installs it")?;
        Ok((answer["ms"].as_f64().context("no time")?, answer["peak"].as_i64()))
    }
}

fn gate(gate: Gate<'_>) -> Value {
    let term = |term| match term {
        Term::Number(value) => json!({ "number": value, "slots": [] }),
        Term::Slot(slot) => json!({ "number": 0, "slots": [slot] }),
        Term::Len(first, count) => json!({ "number": 0, "slots": (first..first + count).collect::<Vec<_>>() }),
    };
    let joined = |op| json!({ "op": op, "parts": gate.parts().map(self::gate).collect::<Value>() });
    match gate.op() {
        Op::Const(value) => joined(if value { "all" } else { "any" }),
        Op::Flag(slot) => json!({ "op": "flag", "slot": slot }),
        Op::Compare(left, comparison, right) => {
            json!({ "op": comparison.symbol(), "left": term(left), "right": term(right) })
        }
        Op::Not(_) => joined("not"),
        Op::All(_) => joined("all"),
        Op::Any(_) => joined("any"),
    }
}
