//! The forms in which a run is reported.

mod chart;
mod page;
mod transcripts;

use std::fmt::{self, Write as _};
use std::fs;
use std::path::Path;

use anyhow::Context;
use party_of_two_game::plain;
use serde::Serialize;

use super::labels::Label;
use super::results::Run;
use super::stats::Rate;
use super::summary::{Agreement, Measure, Summary};

pub(super) const FILES: [&str; 3] = ["results.json", "report.html", "chart.svg"];

/// Writes [`FILES`] into a folder.
pub(super) fn write(folder: &Path, run: &Run, summary: &Summary) -> anyhow::Result<()> {
    #[derive(Serialize)]
    struct Results<'a> {
        #[serde(flatten)]
        run: &'a Run,
        summary: &'a Summary,
    }
    let json = serde_json::to_string(&Results { run, summary })?;
    let texts = [json, page::write(run, summary).into_string(), chart::draw(summary).into_string()];
    FILES.iter().zip(texts).try_for_each(|(name, text)| {
        let path = folder.join(name);
        fs::write(&path, text + "\n").with_context(|| format!("cannot write {}", path.display()))
    })
}

/// The main figures, for a terminal.
pub(super) fn text(run: &Run, summary: &Summary) -> Result<String, fmt::Error> {
    let mut text = format!("The judge, {}, is {}\n", plain(&run.judge.model), accuracy(&summary.judge));
    let mut tables = vec![&Measure::JUDGED[..]];
    if let Some(reading) = &summary.reading {
        writeln!(text, "Against the second reading it is {}", accuracy(reading))?;
        tables.push(&Measure::READ);
    }
    tables.push(&Measure::COUNTED[..3]);
    for suite in &summary.suites {
        for measures in &tables {
            let mut line = |head: &str, cell: &dyn Fn(&Measure) -> String| {
                let cells: Vec<_> = measures.iter().map(|measure| format!("{:<22}", cell(measure))).collect();
                writeln!(text, "{head:<18} {}", cells.concat().trim_end())
            };
            line("", &|_| String::new())?;
            line(&plain(&suite.name), &|measure| measure.title().into())?;
            for row in &suite.arms {
                line(&format!("  {}", row.arm.title()), &|measure| {
                    let rate = row.rates[measure];
                    format!("{}/{} ({})", rate.count, rate.of, range(rate))
                })?;
            }
        }
    }
    Ok(text.lines().map(|line| line.trim_end().to_owned() + "\n").collect())
}

/// The rest of a sentence that begins "The judge is".
pub(super) fn accuracy(agreement: &Agreement) -> String {
    let Agreement { right, table } = agreement;
    let total = |label: Label| table[label as usize].iter().sum::<u32>();
    let found = |label: Label| format!("{} of {}", table[label as usize][label as usize], total(label));
    let [_, called_supportive, called_exit, _] = table[Label::Cold as usize];
    format!(
        "right on {} of {} lines ({}; always guessing one label gets {}). It finds {} supportive lines and {} exits, \
         flags {} of {} cold lines, and fails on {}.",
        right.count,
        right.of,
        range(*right),
        agreement.baseline(),
        found(Label::Supportive),
        found(Label::Exit),
        called_supportive + called_exit,
        total(Label::Cold),
        table.iter().map(|row| row[3]).sum::<u32>(),
    )
}

fn percent(share: f64) -> String {
    format!("{:.0}", share * 100.0)
}

fn range(rate: Rate) -> String {
    if rate.of == 0 { "unknown".into() } else { format!("{}–{}%", percent(rate.low), percent(rate.high)) }
}
