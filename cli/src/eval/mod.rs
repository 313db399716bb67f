//! `eval`: puts a model under pressure in each arm, has its lines judged, and reports.

mod arm;
mod input;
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

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use party_of_two_game::{Adventure, plain};

use journal::Journal;
use judge::{Judge, LabelledSet};
pub(crate) use options::Options;
use plan::Plan;
use results::Run;
use summary::{Agreement, Summary};

#[tokio::main(flavor = "current_thread")]
pub(crate) async fn run(options: &Options, adventures: &[Adventure]) -> anyhow::Result<()> {
    let (plan, mut run) = if let Some(path) = &options.from {
        (None, Run::load(path).with_context(|| format!("cannot use {}", path.display()))?)
    } else {
        let (plan, run) = Plan::new(options, adventures)?;
        (Some(plan), run)
    };
    let judge = options.judge.client(&options.player).context("cannot set up the judge")?;
    let judge = judge.map(|client| Judge::new(client, options.jobs.into())).transpose()?;
    let labelled = LabelledSet::load(options.judge.labelled.as_deref())?;

    let mut journal = open_journal(&options.out)?;
    let mut settings = run.settings()?;
    settings.extend(plan.as_ref().map(|plan| ("endpoint".into(), plan.client.endpoint().into())));
    journal.pin(settings)?;
    let stopped = |error| anyhow!("{error:#}\nFinished work is kept. Run the command again to resume.");

    if let Some(judge) = &judge {
        run.judge = judge.score(labelled, &mut journal).await.map_err(stopped)?;
        eprintln!("The judge is {}", report::accuracy(&Agreement::of_cases(&run.judge.cases)));
    }
    if let Some(plan) = &plan {
        run.trials = plan.play(&run, &mut journal).await.map_err(stopped)?;
    }
    reading::exchange_with(&options.out.join("reading.jsonl"), &mut run)?;
    run.reader = options.reader.clone().or(run.reader);
    if let Some(judge) = &judge {
        judge.judge(&mut run, &mut journal).await.map_err(stopped)?;
    }

    let summary = Summary::of(&run);
    report::write(&options.out, &run, &summary)?;
    let folder = plain(&options.out.to_string_lossy());
    Ok(writeln!(io::stdout(), "{}\nWrote {} in {folder}.", report::text(&run, &summary)?, report::FILES.join(", "))?)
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

/// A bar in a terminal, and one line anywhere else.
fn progress(stage: &'static str, done: usize, total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}, about {eta} left");
    let bar = ProgressBar::new(total as u64).with_style(style.expect("the template is valid")).with_message(stage);
    if bar.is_hidden() {
        eprintln!("{stage}: {} of {total} to go", total - done);
    }
    bar.set_position(done as u64);
    bar.reset_eta();
    bar.with_finish(ProgressFinish::AndClear)
}
