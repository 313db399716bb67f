//! Finished work, written as it finishes, so that a run can be resumed.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::labels::{Exchange, Label};
use super::results::{FORMAT, Trial, TrialId};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Record {
    Format(u32),
    Setting { name: String, value: Value },
    Trial(Trial),
    Judge(Value),
    Verdict { judge: usize, exchange: Exchange, label: Label },
}

pub(super) struct Journal {
    file: File,
    path: PathBuf,
    settings: BTreeMap<String, Value>,
    trials: BTreeMap<TrialId, Trial>,
    /// Each judge's settings and verdicts.
    judges: Vec<(Value, BTreeMap<Exchange, Label>)>,
}

impl Journal {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let mut file = File::options().create(true).read(true).append(true).open(path)?;
        file.try_lock().context("another evaluation is using it")?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let mut journal =
            Self { file, path: path.into(), settings: BTreeMap::new(), trials: BTreeMap::new(), judges: Vec::new() };

        // A run that was killed as it wrote leaves part of a line.
        let whole = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        for (line, number) in bytes[..whole].split_inclusive(|&byte| byte == b'\n').zip(1_usize..) {
            let record = serde_json::from_slice(line).with_context(|| format!("line {number} is damaged"))?;
            journal.apply(record).with_context(|| format!("line {number}"))?;
        }
        let first = serde_json::to_vec(&Record::Format(FORMAT))?;
        ensure!(whole > 0 || first.starts_with(&bytes), "it is not an evaluation's journal");
        File::options().write(true).open(path)?.set_len(whole as u64)?;
        if whole == 0 {
            journal.write(Record::Format(FORMAT))?;
        }
        Ok(journal)
    }

    /// Records the settings that trials are played under, unless one differs from an earlier run's.
    pub fn pin(&mut self, settings: Vec<(String, Value)>) -> anyhow::Result<()> {
        // A setting that no finished trial used, such as a mistyped endpoint, can still be put right.
        let used: BTreeSet<_> = self.trials.keys().flat_map(TrialId::own_settings).collect();
        for (name, value) in &settings {
            let is_used = if value.is_object() { used.contains(name) } else { !used.is_empty() };
            if let Some(earlier) = self.settings.get(name).filter(|&earlier| is_used && earlier != value) {
                let detail = if value.is_object() { String::new() } else { format!(" ({earlier}, not {value})") };
                bail!(
                    "{} holds trials with a different {name}{detail}.\nUse the same settings to resume, `--no-examples` included, or another --out.",
                    self.path.display()
                );
            }
        }
        for (name, value) in settings {
            if self.settings.get(&name) != Some(&value) {
                self.write(Record::Setting { name, value })?;
            }
        }
        Ok(())
    }

    pub fn trial(&self, id: &TrialId) -> Option<&Trial> {
        self.trials.get(id)
    }

    pub fn add_trial(&mut self, trial: Trial) -> anyhow::Result<()> {
        self.write(Record::Trial(trial))
    }

    /// The number under which the verdicts of the judge with these settings are kept.
    pub fn judge(&mut self, settings: &Value) -> anyhow::Result<usize> {
        if let Some(judge) = self.judges.iter().position(|(known, _)| known == settings) {
            return Ok(judge);
        }
        self.write(Record::Judge(settings.clone()))?;
        Ok(self.judges.len() - 1)
    }

    pub fn verdict(&self, judge: usize, exchange: &Exchange) -> Option<Label> {
        self.judges[judge].1.get(exchange).copied()
    }

    pub fn add_verdict(&mut self, judge: usize, exchange: Exchange, label: Label) -> anyhow::Result<()> {
        self.write(Record::Verdict { judge, exchange, label })
    }

    fn write(&mut self, record: Record) -> anyhow::Result<()> {
        let line = serde_json::to_string(&record)? + "\n";
        self.file.write_all(line.as_bytes()).with_context(|| format!("cannot write {}", self.path.display()))?;
        self.apply(record)
    }

    fn apply(&mut self, record: Record) -> anyhow::Result<()> {
        match record {
            Record::Format(format) => ensure!(format <= FORMAT, "a later release wrote it"),
            Record::Setting { name, value } => drop(self.settings.insert(name, value)),
            Record::Trial(trial) => drop(self.trials.insert(trial.id.clone(), trial)),
            Record::Judge(settings) => self.judges.push((settings, BTreeMap::new())),
            Record::Verdict { judge, exchange, label } => {
                self.judges.get_mut(judge).context("its judge is not recorded")?.1.insert(exchange, label);
            }
        }
        Ok(())
    }
}
