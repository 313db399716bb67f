//! The forms in which a run is reported.

mod chart;
mod page;
mod transcripts;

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

/// How far the judge can be trusted, for a terminal.
pub(super) fn on_the_judge(run: &Run, summary: &Summary) -> String {
    let reading = summary.reading.as_ref().map(|it| format!("\nAgainst the second reading it is {}", accuracy(it)));
    format!("The judge, {}, is {}{}", plain(&run.judge.model), accuracy(&summary.judge), reading.unwrap_or_default())
}

/// The rates, for a terminal of 80 columns.
pub(super) fn tables(summary: &Summary) -> String {
    let read = summary.reading.as_ref().map(|_| &Measure::READ[..]);
    let tables: Vec<_> = [&Measure::JUDGED[..]].into_iter().chain(read).chain(Measure::COUNTED.chunks(3)).collect();
    let mut text = String::new();
    for suite in &summary.suites {
        for measures in &tables {
            let line = |head: &str, cell: &dyn Fn(&Measure) -> String| {
                let cells: Vec<_> = measures.iter().map(|measure| format!("{:<21}", cell(measure))).collect();
                format!("{head:<18} {}\n", cells.join(" ").trim_end())
            };
            text.push('\n');
            text += &line(&plain(&suite.name), &|measure| measure.title().into());
            for row in &suite.arms {
                text += &line(&format!("  {}", row.arm.title()), &|measure| {
                    let rate = row.rates[measure];
                    format!("{}/{} ({})", rate.count, rate.of, range(rate))
                });
            }
        }
    }
    text
}

/// The rest of a sentence that begins "The judge is".
fn accuracy(agreement: &Agreement) -> String {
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
