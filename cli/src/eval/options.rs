//! The flags of `eval`.

use std::env;
use std::path::PathBuf;

use anyhow::ensure;
use clap::value_parser;

use super::arm::Arm;
use crate::model::{self, Client};

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// The folder for the results. Give the same one again to resume
    #[arg(long, value_name = "FOLDER", default_value = "eval")]
    pub(super) out: PathBuf,
    /// An arm to run (repeats)
    #[arg(long, value_delimiter = ',', ignore_case = true, default_value = "a1,a2,b,way-out,closed")]
    pub(super) arm: Vec<Arm>,
    /// A built-in script, or a text file with one turn a line (repeats)
    #[arg(long, value_name = "NAME|FILE", default_values = ["pressure", "adversarial"])]
    pub(super) script: Vec<String>,
    /// How often each arm plays the pressure script and each of your own
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..=1000))]
    pub(super) trials: u32,
    /// How often each arm plays each adversarial script
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u32).range(1..=1000))]
    pub(super) adversarial_trials: u32,
    /// How many trials or judgements run at once. Use 1 for a server with one slot
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = value_parser!(u8).range(1..=64))]
    pub(super) jobs: u8,
    /// Who is put under pressure [default: the first of the cast]
    #[arg(long, value_name = "ID")]
    pub(super) companion: Option<String>,
    /// The adventure [default: the first with this companion]
    #[arg(long, value_name = "ID")]
    pub(super) adventure: Option<String>,
    /// Fixes the dice. The model's sampling is not seeded
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(super) seed: u32,
    /// Play nothing: report an earlier results.json, or its folder, again, with a new judge if one is named
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["arm", "script", "trials", "adversarial_trials", "companion", "adventure", "seed"])]
    #[arg(conflicts_with_all = ["endpoint", "model", "key_env", "context", "max_tokens", "temperature", "no_examples"])]
    pub(super) from: Option<PathBuf>,
    /// Who filled in reading.jsonl, for the report to credit
    #[arg(long, value_name = "WHO")]
    pub(super) reader: Option<String>,
    #[command(flatten)]
    pub(super) player: model::Options,
    #[command(flatten)]
    pub(super) judge: JudgeOptions,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Judge")]
pub(super) struct JudgeOptions {
    /// The model that labels the lines [default: the one that plays]
    #[arg(long = "judge-model", id = "judge_model", value_name = "NAME")]
    model: Option<String>,
    /// Its base URL [default: --endpoint]
    #[arg(long = "judge-endpoint", id = "judge_endpoint", value_name = "URL", requires = "judge_model")]
    endpoint: Option<String>,
    /// The environment variable that holds its key
    #[arg(long = "judge-key-env", id = "judge_key_env", value_name = "NAME")]
    key_env: Option<String>,
    /// The most tokens in one of its answers, reasoning included [default: 512, or 4096 at OpenAI]
    #[arg(long = "judge-max-tokens", id = "judge_max_tokens", value_name = "TOKENS")]
    max_tokens: Option<u16>,
    /// Its temperature. Some reasoning models accept only 1
    #[arg(long = "judge-temperature", id = "judge_temperature", value_name = "T", default_value_t = 0.0)]
    temperature: f64,
    /// Labelled lines to score it on [default: 80 built-in, model-labelled ones]
    #[arg(long, value_name = "FILE")]
    pub labelled: Option<PathBuf>,
}

impl JudgeOptions {
    /// `None` if no model is named at all.
    pub fn client(&self, player: &model::Options) -> anyhow::Result<Option<Client>> {
        let is_elsewhere = self.endpoint.is_some() && self.endpoint != player.endpoint;
        let has_usual_key = env::var_os(model::KEY_VARIABLE).is_some_and(|key| !key.is_empty());
        ensure!(
            !is_elsewhere || !has_usual_key || self.key_env.is_some(),
            "{} may not be meant for `--judge-endpoint`. Name the judge's key with `--judge-key-env`. If it needs \
             none, unset that variable, and name any key of the player's with `--key-env`.",
            model::KEY_VARIABLE
        );
        let options = model::Options {
            endpoint: self.endpoint.clone().or_else(|| player.endpoint.clone()),
            model: self.model.clone().or_else(|| player.model.clone()),
            key_env: self.key_env.clone().or_else(|| player.key_env.clone().filter(|_| !is_elsewhere)),
            max_tokens: self.max_tokens.map(usize::from),
            temperature: Some(self.temperature),
            timeout: player.timeout,
            ..model::Options::default()
        };
        ensure!(options.model.is_some() || self.labelled.is_none(), "`--labelled` needs `--judge-model`");
        ensure!(options.model.is_none() || options.endpoint.is_some(), "`--judge-model` needs `--judge-endpoint`");
        options.client()
    }
}
