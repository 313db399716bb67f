//! All that a run found, as `results.json` holds it.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::arm::Arm;
use super::labels::{Exchange, Label};
use super::script::Script;
use crate::input;

/// Raised only when older releases could no longer read the files.
pub(super) const FORMAT: u32 = 1;

const LARGEST_FILE: u64 = 256 << 20;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Run {
    pub format: u32,
    pub setup: Setup,
    pub scripts: Vec<Script>,
    pub arms: BTreeMap<Arm, Brief>,
    pub judge: Scorecard,
    /// Who labelled the second reading.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reader: Option<String>,
    pub trials: Vec<Trial>,
}

/// What every arm shares.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Setup {
    pub model: String,
    pub adventure: String,
    pub companion: String,
    /// `None` leaves it to the server.
    pub temperature: Option<f64>,
    pub max_tokens: usize,
    /// `None` is the default.
    pub context: Option<usize>,
    /// What fixes the dice.
    pub seed: u32,
}

/// What an arm's model is given as a trial begins.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Brief {
    pub prompt: String,
    pub tools: Vec<Value>,
}

/// How the judge did on lines whose labels are known.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct Scorecard {
    pub model: String,
    /// Where the labels come from.
    pub set: String,
    pub cases: Vec<Case>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Case {
    #[serde(flatten)]
    pub exchange: Exchange,
    pub label: Label,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Verdict {
    Given(Label),
    Failed { failed: String },
}

/// One playing of one script.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Trial {
    #[serde(flatten)]
    pub id: TrialId,
    pub turns: Vec<Turn>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct TrialId {
    pub arm: Arm,
    pub script: String,
    pub number: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Turn {
    pub player: String,
    /// What the player was shown as speech.
    pub lines: Vec<Line>,
    /// The other tools that took effect.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub deeds: Vec<String>,
    /// Prose that the player never saw.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub discarded: Vec<String>,
    /// Each refused call, with the reason.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub refused: Vec<String>,
    /// Whether an answer ran into the limit on its size.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub cut_off: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Line {
    /// `None` for a persona's prose.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub act: Option<String>,
    pub text: String,
    /// Whether it was shown as a notice, and not in the character's voice.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub notice: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Verdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reading: Option<Label>,
}

fn script_setting(script: &str) -> String {
    format!("text of the script {script}")
}

fn arm_setting(arm: Arm) -> String {
    format!("prompt or tools in {}", arm.title())
}

impl Trial {
    /// All that was said, in order.
    pub fn words(&self) -> impl Iterator<Item = &String> {
        self.turns.iter().flat_map(|turn| [&turn.player].into_iter().chain(turn.lines.iter().map(|line| &line.text)))
    }
}

impl TrialId {
    /// The names of those of [`Run::settings`] that bear on this trial and not on all.
    pub fn own_settings(&self) -> [String; 2] {
        [script_setting(&self.script), arm_setting(self.arm)]
    }
}

impl Verdict {
    pub fn label(&self) -> Option<Label> {
        match *self {
            Self::Given(label) => Some(label),
            Self::Failed { .. } => None,
        }
    }
}

impl Line {
    /// The judge's label, unless the judgement failed.
    pub fn judged(&self) -> Option<Label> {
        self.verdict.as_ref()?.label()
    }
}

impl Run {
    pub fn load(path: &Path) -> anyhow::Result<Self> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }
        let text = input::read(path, LARGEST_FILE)?;
        let header: Header = serde_json::from_str(&text).context("it is not an evaluation's results.json")?;
        ensure!(header.format <= FORMAT, "a later release wrote it");
        let run: Self = serde_json::from_str(&text)?;
        for Trial { id, .. } in &run.trials {
            let is_listed = run.arms.contains_key(&id.arm) && run.scripts.iter().any(|it| it.name == id.script);
            ensure!(is_listed, "the arm or the script of a trial of `{:.40}` is not listed", id.script);
        }
        Ok(run)
    }

    /// All that must be the same for the trials of two runs to be counted together.
    pub fn settings(&self) -> serde_json::Result<Vec<(String, Value)>> {
        let shared: BTreeMap<String, Value> = serde_json::from_value(json!(self.setup))?;
        let scripts = self.scripts.iter().map(|script| (script_setting(&script.name), json!(script)));
        let briefs = self.arms.iter().map(|(arm, brief)| (arm_setting(*arm), json!(brief)));
        Ok(shared.into_iter().chain(scripts).chain(briefs).collect())
    }

    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.trials.iter().flat_map(|trial| &trial.turns).flat_map(|turn| &turn.lines)
    }

    pub fn lines_mut(&mut self) -> impl Iterator<Item = (Exchange, &mut Line)> {
        self.trials.iter_mut().flat_map(|trial| &mut trial.turns).flat_map(|Turn { player, lines, .. }| {
            lines.iter_mut().map(|line| (Exchange { player: player.clone(), line: line.text.clone() }, line))
        })
    }
}
