//! The flags that seat a model.

use std::env;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use reqwest::Url;

use super::Client;
use super::client::Settings;

/// Where the key is read from, unless `--key-env` says otherwise.
pub const KEY_VARIABLE: &str = "PARTY_OF_TWO_API_KEY";
const DEFAULT_TIMEOUT: u64 = 120;

/// Which model to use, and within what limits.
#[derive(Clone, Debug, Default, clap::Args)]
#[group(id = "model-options")]
#[command(next_help_heading = "Model")]
#[expect(clippy::doc_markdown, reason = "these comments are the command's help")]
pub struct Options {
    /// The base URL of an OpenAI-compatible API, such as http://127.0.0.1:11434/v1
    #[arg(long, value_name = "URL", requires = "model")]
    pub endpoint: Option<String>,
    /// The model's name at that endpoint
    #[arg(long, value_name = "NAME", requires = "endpoint")]
    pub model: Option<String>,
    /// The environment variable that holds the key [default: PARTY_OF_TWO_API_KEY, then OPENAI_API_KEY for OpenAI alone]
    #[arg(long, value_name = "NAME", requires = "endpoint")]
    pub key_env: Option<String>,
    /// The most tokens in one request and its answer together [default: 4096, or 16384 at OpenAI; in `eval`, no limit]
    #[arg(long, value_name = "TOKENS", requires = "endpoint")]
    pub context: Option<usize>,
    /// The most tokens in one answer, reasoning included [default: 512, or 4096 at OpenAI]
    #[arg(long, value_name = "TOKENS", requires = "endpoint")]
    pub max_tokens: Option<usize>,
    /// How freely the model samples [default: the server's]
    #[arg(long, value_name = "T", requires = "endpoint")]
    pub temperature: Option<f64>,
    /// How long to wait for an answer [default: 120]
    #[arg(long, value_name = "SECONDS", requires = "endpoint")]
    pub timeout: Option<u64>,
    /// Leave out the example turns that keep a small model from repeating the player
    #[arg(long, requires = "endpoint")]
    pub no_examples: bool,
}

impl Options {
    /// A client, if a model was named. Nothing is sent yet.
    pub fn client(&self) -> anyhow::Result<Option<Client>> {
        let (Some(endpoint), Some(model)) = (&self.endpoint, &self.model) else { return Ok(None) };
        let base = base_url(endpoint)?;
        let host = base.host_str().unwrap_or_default();
        let is_openai = host == "api.openai.com";
        let is_openai_model = is_openai || host.ends_with(".openai.azure.com");
        let max_tokens = self.max_tokens.unwrap_or(if is_openai_model { 4096 } else { 512 });
        let context = self.context.unwrap_or(max_tokens + if is_openai_model { 12288 } else { 3584 });
        let timeout = self.timeout.unwrap_or(DEFAULT_TIMEOUT);
        ensure!(!model.trim().is_empty(), "`--model` is blank");
        ensure!(max_tokens > 0 && timeout > 0, "`--max-tokens` and `--timeout` must be at least 1");
        ensure!(max_tokens < context, "`--context` ({context}) must be more than `--max-tokens` ({max_tokens})");
        let settings = Settings {
            key: self.key(is_openai && base.scheme() == "https")?,
            base,
            model: model.trim().into(),
            is_openai_model,
            max_tokens,
            temperature: self.temperature,
            prompt_tokens: context - max_tokens,
            timeout: Duration::from_secs(timeout),
            gives_examples: !self.no_examples,
        };
        Client::new(settings).map(Some)
    }

    /// A key for OpenAI that happens to be in the environment is sent to no one else.
    fn key(&self, is_openai: bool) -> anyhow::Result<String> {
        let read = |name: &str| env::var(name).ok().map(|key| key.trim().to_owned()).filter(|key| !key.is_empty());
        let key = match &self.key_env {
            // The name is not repeated, in case it is the key itself.
            Some(name) => read(name).context("the environment variable that `--key-env` names is not set")?,
            None => read(KEY_VARIABLE).or_else(|| read("OPENAI_API_KEY").filter(|_| is_openai)).unwrap_or_default(),
        };
        ensure!(key.bytes().all(|byte| byte.is_ascii_graphic()), "the key has a space or an unusual character in it");
        Ok(key)
    }
}

/// The address is not repeated in an error, since it may hold a secret.
fn base_url(endpoint: &str) -> anyhow::Result<Url> {
    let url = Url::parse(endpoint.trim()).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let Some(mut url) = url else { bail!("`--endpoint` must be a URL such as http://127.0.0.1:11434/v1") };
    ensure!(
        url.username().is_empty() && url.password().is_none() && url.query().is_none() && url.fragment().is_none(),
        "`--endpoint` cannot have a user, a password or a query. Put the key in {KEY_VARIABLE}."
    );
    let path = url.path().trim_end_matches('/').trim_end_matches("/chat/completions").to_owned();
    url.set_path(&path);
    Ok(url)
}
