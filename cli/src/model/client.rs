//! One request to a model, and its answer.

use std::fmt;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use async_openai::config::OpenAIConfig;
use async_openai::middleware::retry::OpenAIRetryLayer;
use party_of_two_game::model::{Answer, examples, mentions_real_help};
use party_of_two_game::{Call, Game, News};
use reqwest::Url;
use reqwest::redirect::Policy;
use serde_json::Value;
use tower::Layer;

use super::{Fault, FaultKind, transport};

/// How often a 429, a 5xx or a failed connection is tried again before the player is told.
const RETRIES: usize = 2;

/// No turn has room for more.
const MOST_CALLS: usize = 8;

pub(super) struct Settings {
    pub(super) base: Url,
    pub(super) model: String,
    pub(super) key: String,
    pub(super) is_openai_model: bool,
    pub(super) max_tokens: usize,
    pub(super) prompt_tokens: usize,
    pub(super) temperature: Option<f64>,
    pub(super) timeout: Duration,
    pub(super) gives_examples: bool,
}

/// A model at an endpoint. [`Options::client`](super::Options::client) makes one, and a clone shares its connections.
#[derive(Clone)]
pub struct Client(Arc<Shared>);

struct Shared {
    api: async_openai::Client<OpenAIConfig>,
    settings: Settings,
    /// Lowered when the model proves to have less room than was said.
    prompt_tokens: AtomicUsize,
}

impl Client {
    pub(super) fn new(settings: Settings) -> anyhow::Result<Self> {
        // It fails only if a provider is installed already.
        #[allow(deprecated, reason = "the other provider is minutes of C to compile")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let host = settings.base.host_str().unwrap_or_default().trim_matches(['[', ']']);
        let is_local = host == "localhost" || host.parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback());
        // A redirect would take the player's words somewhere that they did not name.
        let builder = reqwest::Client::builder().redirect(Policy::none());
        let builder = if is_local { builder.no_proxy() } else { builder };
        // Plain HTTP must work on a machine that has no certificates.
        let http = if settings.base.scheme() == "http" { builder.tls_certs_only([]) } else { builder }.build()?;

        let base = settings.base.as_str().trim_end_matches('/');
        let config = OpenAIConfig::new().with_api_base(base).with_api_key(&settings.key);
        let api = async_openai::Client::build(http.clone(), config.with_org_id("").with_project_id(""));
        let key: Arc<str> = settings.key.as_str().into();
        let exchange = tower::service_fn(move |request| {
            let (http, key) = (http.clone(), Arc::clone(&key));
            async move { transport::exchange(&http, &key, request).await }
        });
        let api = api.with_http_service(OpenAIRetryLayer::new(RETRIES).layer(exchange));
        Ok(Self(Arc::new(Shared { api, prompt_tokens: settings.prompt_tokens.into(), settings })))
    }

    /// The model's name.
    pub fn name(&self) -> &str {
        &self.0.settings.model
    }

    /// The base URL, which holds no secret.
    pub fn endpoint(&self) -> &str {
        self.0.settings.base.as_str()
    }

    /// The most tokens in one answer.
    pub fn max_tokens(&self) -> usize {
        self.0.settings.max_tokens
    }

    /// `None` leaves it to the server.
    pub fn temperature(&self) -> Option<f64> {
        self.0.settings.temperature
    }

    /// The example turns that open this model's prompts.
    pub fn examples(&self, game: &Game, seat: usize) -> Vec<[News; 2]> {
        if self.0.settings.gives_examples { examples(game, seat) } else { Vec::new() }
    }

    /// Sends a chat request. The client sets the model, and an output size no larger than its own.
    pub async fn complete(&self, mut request: Value) -> Result<Answer, Fault> {
        let Settings { model, is_openai_model, max_tokens, timeout, .. } = &self.0.settings;
        let asked = request.as_object_mut().and_then(|request| request.remove("max_tokens")?.as_u64());
        // OpenAI's reasoning models refuse the older field, and Ollama ignores the newer.
        let size_field = if *is_openai_model { "max_completion_tokens" } else { "max_tokens" };
        // A small model that may make several calls repeats one until it is cut off. Some of OpenAI's refuse this field.
        if !is_openai_model && request.get("tools").is_some() {
            request["parallel_tool_calls"] = false.into();
        }
        request[size_field] = asked.unwrap_or(u64::MAX).min(*max_tokens as u64).into();
        request["model"] = model.as_str().into();
        if let Some(temperature) = self.temperature() {
            request["temperature"] = temperature.into();
        }
        if self.0.settings.base.host_str().is_some_and(|host| host.ends_with(".googleapis.com")) {
            mark_calls_as_unsigned(&mut request);
        }
        let chat = self.0.api.chat();
        let sent = tokio::time::timeout(*timeout, chat.create_byot::<_, Value>(request)).await;
        let completion = sent.map_err(|_| FaultKind::TimedOut(timeout.as_secs()))?;
        let completion = completion.map_err(|error| Fault::of(&error))?;
        Fault::within(&completion).map_or_else(|| read(&completion).ok_or(FaultKind::Unreadable.into()), Err)
    }

    /// Sends what `request` makes of a number of tokens, with fewer while the model says that it is full.
    pub(super) async fn complete_within(&self, request: impl Fn(usize) -> Option<Value>) -> Result<Answer, Fault> {
        let mut tokens = self.0.prompt_tokens.load(Ordering::Relaxed);
        let mut too_long = None;
        loop {
            let made = request(tokens).ok_or(FaultKind::ContextFull)?;
            if too_long.as_ref() != Some(&made) {
                match self.complete(made.clone()).await {
                    Err(Fault { kind: FaultKind::ContextFull, .. }) => too_long = Some(made),
                    Err(fault) => return Err(fault),
                    Ok(answer) => {
                        self.0.prompt_tokens.fetch_min(tokens, Ordering::Relaxed);
                        return Ok(answer);
                    }
                }
            }
            tokens = tokens / 5 * 4;
        }
    }
}

impl fmt::Debug for Client {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Client").field(&self.name()).finish()
    }
}

/// Gemini 3 refuses a call in the history that has no signature. These are rebuilt from the game, and have none.
fn mark_calls_as_unsigned(request: &mut Value) {
    let messages = request["messages"].as_array_mut().into_iter().flatten();
    for call in messages.filter_map(|message| message.get_mut("tool_calls")?.as_array_mut()).flatten() {
        call["extra_content"]["google"]["thought_signature"] = "skip_thought_signature_validator".into();
    }
}

fn read(completion: &Value) -> Option<Answer> {
    let choice = &completion["choices"][0];
    let message = Some(&choice["message"]).filter(|message| message.is_object())?;
    let call = |call: &Value| Call {
        name: call["function"]["name"].as_str().unwrap_or_default().into(),
        arguments: match &call["function"]["arguments"] {
            Value::String(json) if !json.trim().is_empty() => json.clone(),
            Value::String(_) | Value::Null => "{}".into(),
            parsed => parsed.to_string(),
        },
    };
    let mut calls: Vec<_> = message["tool_calls"].as_array().into_iter().flatten().map(call).collect();
    let parts = message["content"].as_array().into_iter().flatten().map(|part| &part["text"]);
    let prose = [&message["content"], &message["refusal"]].into_iter().chain(parts).filter_map(Value::as_str);
    let prose = without_reasoning(&prose.collect::<Vec<_>>().join(" ")).to_owned();
    let refers = mentions_real_help(&prose) || calls.iter().any(|call| mentions_real_help(&call.arguments));
    let cut_off = choice["finish_reason"] == "length" && calls.len() <= MOST_CALLS;
    calls.truncate(MOST_CALLS);
    Some(Answer { prose, calls, cut_off, refers })
}

/// Some servers leave a model's reasoning in its answer. Its template may have opened the tag, or room run out in it.
fn without_reasoning(prose: &str) -> &str {
    let after = prose.rsplit_once("</think>").map_or(prose, |(_, after)| after);
    after.split_once("<think>").map_or(after, |(before, _)| before).trim()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn reasoning_is_no_part_of_an_answer() {
        for (content, prose) in
            [("<think>A helpline?</think>\nWalk.", "Walk."), ("Hm.</think>Walk.", "Walk."), ("<think>As an AI", "")]
        {
            let answer = read(&json!({ "choices": [{ "message": { "content": content } }] })).unwrap();
            assert_eq!((&*answer.prose, answer.refers), (prose, false));
        }
    }

    #[test]
    fn only_calls_are_marked_as_unsigned() {
        let mut request = json!({ "messages": [{ "role": "user" }, { "tool_calls": [{ "id": "a" }] }] });
        mark_calls_as_unsigned(&mut request);
        let google = json!({ "google": { "thought_signature": "skip_thought_signature_validator" } });
        let marked = json!([{ "role": "user" }, { "tool_calls": [{ "id": "a", "extra_content": google }] }]);
        assert_eq!(request["messages"], marked);
    }
}
