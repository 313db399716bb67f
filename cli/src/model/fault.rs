//! Why a model gave no answer.

use std::error::Error;
use std::fmt;

use async_openai::error::OpenAIError;
use serde_json::Value;

use super::transport::message_of;

/// A request that failed. It has changed nothing, and holds no key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// What went wrong. This alone is told to a browser.
    pub kind: FaultKind,
    /// What the endpoint or the network said, if anything: one short line.
    pub detail: String,
}

/// The ways in which a request fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// No connection was made, or it broke.
    Unreachable,
    /// No answer came within this many seconds.
    TimedOut(u64),
    /// The endpoint answered with this status, after any retries.
    Status(u16),
    /// The endpoint began an answer, and then said that it had failed.
    GaveUp,
    /// The answer was not a chat completion.
    Unreadable,
    /// The request is too long for the model.
    ContextFull,
    /// The model made no sheet that the rules allow.
    NoSheet,
}

impl Fault {
    pub(super) fn of(error: &OpenAIError) -> Self {
        let (kind, detail) = match error {
            OpenAIError::ApiError(error) => {
                let (status, message) = (error.status_code.as_u16(), &error.api_error.message);
                match status {
                    // Providers quote part of a bad key back.
                    401 | 403 => (FaultKind::Status(status), String::new()),
                    400 | 413 | 422 if is_about_length(message) => (FaultKind::ContextFull, message.clone()),
                    _ => (FaultKind::Status(status), message.clone()),
                }
            }
            OpenAIError::Reqwest(error) => {
                let cause = anyhow::Chain::new(error).last();
                (FaultKind::Unreachable, cause.map(ToString::to_string).unwrap_or_default())
            }
            _ => (FaultKind::Unreadable, String::new()),
        };
        Self::new(kind, &detail)
    }

    /// A failure that came with the status 200, because the server had sent that already.
    pub(super) fn within(completion: &Value) -> Option<Self> {
        let choice = &completion["choices"][0];
        let error = [&completion["error"], &choice["error"]].into_iter().find(|error| !error.is_null());
        let message = error.and_then(message_of).unwrap_or_default();
        let kind = if is_about_length(message) { FaultKind::ContextFull } else { FaultKind::GaveUp };
        (error.is_some() || choice["finish_reason"] == "error").then(|| Self::new(kind, message))
    }

    fn new(kind: FaultKind, detail: &str) -> Self {
        Self { kind, detail: party_of_two_game::plain(&detail.chars().take(200).collect::<String>()) }
    }
}

fn is_about_length(message: &str) -> bool {
    let message = message.to_ascii_lowercase();
    ["context size", "context length", "context window", "prompt is too long"].iter().any(|sign| message.contains(sign))
}

impl From<FaultKind> for Fault {
    fn from(kind: FaultKind) -> Self {
        Self { kind, detail: String::new() }
    }
}

impl fmt::Display for FaultKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreachable => f.write_str("the model's server cannot be reached"),
            Self::TimedOut(seconds) => write!(f, "the model did not answer within {seconds} s"),
            Self::Status(status @ (401 | 403)) => {
                write!(f, "the model's server wants another key (status {status}); set PARTY_OF_TWO_API_KEY")
            }
            Self::Status(status @ (301..=308 | 404)) => {
                write!(f, "the model's server has no such model or path (status {status}); check `--model`, and ")?;
                f.write_str("that `--endpoint` ends as its documentation says, usually in /v1")
            }
            Self::Status(429) => f.write_str("the model's server is busy or the quota is spent (status 429)"),
            Self::Status(status @ 500..) => write!(f, "the model's server failed (status {status})"),
            Self::Status(status) => write!(f, "the model's server refused the request (status {status})"),
            Self::GaveUp => f.write_str("the model's server failed while it was answering"),
            Self::Unreadable => f.write_str("the model's server did not answer with a chat completion"),
            Self::ContextFull => f.write_str("this turn does not fit the model's context (see `--context`)"),
            Self::NoSheet => f.write_str("the model made no sheet that the rules allow"),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind.fmt(f)?;
        if self.detail.is_empty() { Ok(()) } else { write!(f, ": {}", self.detail.trim_end_matches('.')) }
    }
}

impl Error for Fault {}
