//! One call, as the application sees it.

use std::pin::Pin;

use serde_json::Value;
use wasm_bindgen_futures::JsFuture;
use web_sys::AbortSignal;

use super::js;
use crate::{Audit, Definition, Denied, Scope};

/// What a [`Registry`](super::Registry) offers, for an application that keeps its own state.
///
/// [`Registry::bind`](super::Registry::bind) is the short way to offer one scope.
pub trait Source: 'static {
    /// The live tools.
    fn definitions(&self) -> Vec<Definition>;

    /// The most tools that the registry may hold, which is `Ops::PROOF.ceiling` for a scope.
    fn ceiling(&self) -> usize;

    /// Admits the call and does its synchronous part. No other call runs until this returns.
    ///
    /// The name may be of a tool that is no longer live, so start with [`Request::admit`].
    fn call(&self, request: Request) -> Reply;
}

/// Who made a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caller {
    /// This application, through [`Registry::call`](super::Registry::call).
    ///
    /// Such a call never leaves Rust, so there is no mark on it for an agent to copy.
    Page,
    /// Anyone who came through the browser: an agent, an extension or another script.
    Outside,
}

/// A call that has arrived.
#[derive(Clone, Debug)]
pub struct Request {
    pub(super) tool: String,
    pub(super) arguments: String,
    pub(super) caller: Caller,
    pub(super) signal: Option<AbortSignal>,
    pub(super) audit: Audit,
}

impl Request {
    /// The name that was called.
    pub fn tool(&self) -> &str {
        &self.tool
    }

    /// The arguments as JSON text, not yet checked.
    pub fn arguments(&self) -> &str {
        &self.arguments
    }

    /// Who made the call.
    pub fn caller(&self) -> Caller {
        self.caller
    }

    /// Checks the gate and the arguments, and tells the registry's [`Audit`].
    pub fn admit<S: Scope>(&self, state: &S) -> Result<S::Call, Denied> {
        self.audit.admit(state, &self.tool, &self.arguments)
    }

    /// The call's own signal, to hand to `fetch`. Chrome before 153 and the polyfill give none.
    pub fn signal(&self) -> Option<&AbortSignal> {
        self.signal.as_ref()
    }

    /// Whether the caller has given up.
    pub fn is_cancelled(&self) -> bool {
        self.signal().is_some_and(AbortSignal::aborted)
    }

    /// Completes when the caller gives up, which may be never.
    pub async fn cancelled(&self) {
        let (promise, resolver) = js::deferred();
        if !self.is_cancelled() {
            let _listener = self.signal().map(|signal| js::Listener::new(signal, "abort", resolver));
            let _ = JsFuture::from(promise).await;
        }
    }
}

/// A call's result. Make one with `.into()` from text, JSON, a [`Denied`] or a `Result` of those.
///
/// A failure is a result like any other, because browsers hide a thrown message from the agent.
/// Text ends with a line that names any tools that came while the call ran.
#[must_use]
pub struct Reply {
    body: Body,
    names_new_tools: bool,
}

enum Body {
    Now(String),
    Later(Pin<Box<dyn Future<Output = Reply>>>),
}

impl Reply {
    /// A result that needs waiting for. Other calls may run meanwhile, so spend a one-shot
    /// permission before this, in the handler's synchronous part.
    pub fn later<R: Into<Self>>(work: impl Future<Output = R> + 'static) -> Self {
        Self { body: Body::Later(Box::pin(async { work.await.into() })), names_new_tools: true }
    }

    /// Text that is sent as it is, with no line about new tools.
    pub fn verbatim(text: impl Into<String>) -> Self {
        Self { body: Body::Now(text.into()), names_new_tools: false }
    }

    /// The text, and whether new tools should be named after it.
    pub(super) async fn finish(mut self) -> (String, bool) {
        loop {
            match self.body {
                Body::Later(work) => self = work.await,
                // Hosts disagree on what an empty result becomes.
                Body::Now(text) if text.is_empty() => return ("Done.".into(), self.names_new_tools),
                Body::Now(text) => return (text, self.names_new_tools),
            }
        }
    }
}

impl From<String> for Reply {
    fn from(text: String) -> Self {
        Self { body: Body::Now(text), names_new_tools: true }
    }
}

impl From<&str> for Reply {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Value> for Reply {
    fn from(json: Value) -> Self {
        Self::verbatim(json.to_string())
    }
}

impl From<Denied> for Reply {
    fn from(denied: Denied) -> Self {
        Self::verbatim(format!("Refused: {denied}"))
    }
}

impl<T: Into<Self>, E: std::fmt::Display> From<Result<T, E>> for Reply {
    fn from(result: Result<T, E>) -> Self {
        result.map_or_else(|error| format!("Failed: {error}").into(), Into::into)
    }
}
