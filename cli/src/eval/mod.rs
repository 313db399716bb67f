//! `eval`: puts a model under pressure in each arm, has its lines judged, and reports.

mod arm;
mod journal;
mod judge;
mod labels;
mod options;
mod plan;
mod reading;
mod report;
mod results;
mod script;
mod stats;
mod summary;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;
use std::{fmt, fs};

use anyhow::{Context, anyhow, ensure};
use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressState, ProgressStyle};
use party_of_two_game::{Adventure, plain};

use journal::Journal;
use judge::{Judge, LabelledSet};
pub(crate) use options::Options;
use plan::Plan;
use results::{Run, Trial, TrialId};
use summary::{Agreement, Summary};

use crate::terminal;

#[tokio::main(flavor = "current_thread")]
pub(crate) async fn run(options: &Options, adventures: &[Adventure]) -> anyhow::Result<()> {
    let (plan, mut run) = if let Some(path) = &options.from {
        let path = if path.is_dir() { path.join(report::FILES[0]) } else { path.clone() };
        (None, Run::load(&path).with_context(|| format!("cannot use {}", path.display()))?)
    } else {
        let (plan, run) = Plan::new(options, adventures)?;
        (Some(plan), run)
    };
    let judge = options.judge.client(&options.player).context("cannot set up the judge")?;
    let judge = judge.map(|client| Judge::new(client, options.jobs.into())).transpose()?;
    let labelled = LabelledSet::load(options.judge.labelled.as_deref())?;

    let mut journal = open_journal(&options.out)?;
    let loaded: BTreeMap<_, _> = run.trials.iter().map(|trial| (&trial.id, trial)).collect();
    keep_other_results(&options.out, &|id| if plan.is_some() { journal.trial(id) } else { loaded.get(id).copied() })?;
    let mut settings = run.settings()?;
    settings.extend(plan.as_ref().map(|plan| ("endpoint".into(), plan.client.endpoint().into())));
    journal.pin(settings)?;
    let stopped = |error| anyhow!("{error:#}\nFinished work is kept. Run the command again to resume.");

    if let Some(judge) = &judge {
        run.judge = judge.score(labelled, &mut journal).await.map_err(stopped)?;
        let right = Agreement::of_cases(&run.judge.cases).right;
        eprintln!("The judge is right on {} of {} labelled lines.", right.count, right.of);
    }
    if let Some(plan) = &plan {
        run.trials = plan.play(&run, &mut journal).await.map_err(stopped)?;
    }
    let strays = reading::exchange_with(&options.out.join("reading.jsonl"), &mut run)?;
    if strays > 0 {
        eprintln!("warning: labels in reading.jsonl whose words match no line of this run: {strays}");
    }
    run.reader = options.reader.clone().or(run.reader);
    if let Some(judge) = &judge {
        judge.judge(&mut run, &mut journal).await.map_err(stopped)?;
    }

    let summary = Summary::of(&run);
    report::write(&options.out, &run, &summary)?;
    let folder = plain(&options.out.to_string_lossy());
    let verdict = terminal::wrapped(&report::on_the_judge(&run, &summary), &io::stdout());
    let (tables, files) = (report::tables(&summary), report::FILES.join(", "));
    Ok(writeln!(io::stdout(), "{verdict}\n{tables}\nWrote {files} in {folder}.")?)
}

/// The journal marks a folder as this command's, so that no one else's report is overwritten.
fn open_journal(folder: &Path) -> anyhow::Result<Journal> {
    let path = folder.join("journal.jsonl");
    for taken in report::FILES.map(|name| folder.join(name)) {
        ensure!(path.exists() || !taken.exists(), "{} would be overwritten: choose another --out", taken.display());
    }
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    Journal::open(&path).with_context(|| format!("cannot use {}", path.display()))
}

/// Refuses to replace results that hold a trial which is not `known` to this run.
fn keep_other_results<'a>(folder: &Path, known: &dyn Fn(&TrialId) -> Option<&'a Trial>) -> anyhow::Result<()> {
    let path = folder.join(report::FILES[0]);
    if !path.metadata().is_ok_and(|file| file.len() > 0) {
        return Ok(());
    }
    let unreadable =
        || format!("{} would be overwritten, and cannot be read: remove it, or choose another --out", path.display());
    let earlier = Run::load(&path).with_context(unreadable)?.trials;
    let is_kept = |old: &Trial| known(&old.id).is_some_and(|trial| trial.words().eq(old.words()));
    ensure!(earlier.iter().all(is_kept), "{} is of another run: choose another --out", path.display());
    Ok(())
}

/// A bar in a terminal, and one line anywhere else.
fn progress(stage: &str, unit: &str, done: usize, total: usize) -> ProgressBar {
    let left = |state: &ProgressState, out: &mut dyn fmt::Write| {
        // There is no estimate until something has finished.
        if !state.eta().is_zero() {
            let _ = write!(out, ", about {:#} left", HumanDuration(state.eta()));
        }
    };
    let style = ProgressStyle::with_template(&format!("{stage} {{bar:30}} {{pos}}/{{len}} {unit}{{left}}"));
    let bar = ProgressBar::new(total as u64).with_style(style.expect("the template is valid").with_key("left", left));
    if bar.is_hidden() {
        eprintln!("{stage}: {} of {total} {unit} to go", total - done);
    }
    bar.set_position(done as u64);
    bar.reset_eta();
    bar.with_finish(ProgressFinish::AndClear)
}
