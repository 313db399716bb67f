use std::sync::Arc;
use std::time::Duration;
use std::{fmt, io};

use rmcp::model::{CallToolResponse, Implementation, JsonObject, ServerCapabilities, ServerConfig, Tool};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, RoleServer};
use tokio::sync::{Mutex, MutexGuard, Semaphore, watch};

use super::listing::{Annotations, View};
use super::{Handler, Request, State, reply};
use crate::arguments::check_schemas;
use crate::scope::live_entry;
use crate::{Definition, Denied, Event, Scope};

/// An MCP server for one scope. Clones share the handler, so one can serve while another refreshes.
pub struct Server<H: Handler> {
    handler: Arc<H>,
    /// Held by the running call, when the state brings no lock of its own.
    turn: Arc<Mutex<()>>,
    pub(super) annotations: Arc<Annotations>,
    pub(super) refresh: watch::Sender<()>,
    pub(super) watchers: Arc<Semaphore>,
    pub(super) info: ServerConfig,
    pub(super) recheck_every: Duration,
    pub(super) cache_for: Duration,
    pub(super) max_message_bytes: usize,
}

impl<H: Handler> Server<H> {
    /// A server that introduces itself by `name` and `version`.
    pub fn new(name: impl Into<String>, version: impl Into<String>, handler: H) -> Self {
        let capabilities = ServerCapabilities::builder().enable_tools().enable_tool_list_changed().build();
        Self {
            handler: Arc::new(handler),
            turn: Arc::default(),
            annotations: Arc::new(Annotations::of::<<H::State as State>::Scope>()),
            refresh: watch::Sender::new(()),
            watchers: Arc::new(Semaphore::new(10_000)),
            info: ServerConfig::new(capabilities).with_server_info(Implementation::new(name, version)),
            recheck_every: Duration::from_secs(1),
            cache_for: Duration::ZERO,
            max_message_bytes: 1 << 20,
        }
    }

    /// Tells the model how to use the server.
    #[must_use]
    pub fn instructions(mut self, text: impl Into<String>) -> Self {
        self.info.instructions = Some(text.into());
        self
    }

    /// How often each watched list is read again, to catch changes that nothing announced with
    /// [`refresh`](Self::refresh). The default is one second, and [`Duration::MAX`] is never.
    #[must_use]
    pub fn recheck_every(self, interval: Duration) -> Self {
        Self { recheck_every: interval, ..self }
    }

    /// How long a client may reuse its list. The default is not at all. The cache scope is always private.
    #[must_use]
    pub fn cache_for(self, duration: Duration) -> Self {
        Self { cache_for: duration, ..self }
    }

    /// The largest HTTP body or line of stdio that is read. The default is 1 MiB.
    #[must_use]
    pub fn max_message_bytes(self, bytes: usize) -> Self {
        Self { max_message_bytes: bytes.max(1), ..self }
    }

    /// How many sessions and `subscriptions/listen` streams may be open at once. The default is 10,000.
    #[must_use]
    pub fn max_watchers(self, count: usize) -> Self {
        Self { watchers: Arc::new(Semaphore::new(count.min(Semaphore::MAX_PERMITS))), ..self }
    }

    /// The application.
    pub fn handler(&self) -> &H {
        &self.handler
    }

    /// Reads every watched list again now, and notifies just those callers whose list has changed.
    pub fn refresh(&self) {
        self.refresh.send_replace(());
    }

    /// What `tools/list` answers in the state `scope` on MCP 2026-07-28.
    pub fn tools(&self, scope: &<H::State as State>::Scope) -> Vec<Tool> {
        self.annotations.describe(scope.listed_definitions())
    }

    /// A copy to serve from. It fails if a tool's schema cannot be enforced, since that tool would be
    /// listed and then refuse every call.
    pub(super) fn checked(&self) -> io::Result<Arc<Self>> {
        check_schemas::<<H::State as State>::Scope>()
            .map_err(|error| io::Error::new(io::ErrorKind::InvalidInput, error))?;
        Ok(Arc::new(self.clone()))
    }

    pub(super) fn request(&self, context: RequestContext<RoleServer>) -> Request {
        Request { context, call: None, refresh: self.refresh.clone() }
    }

    pub(super) async fn definitions(&self, request: &Request, view: View) -> Result<Vec<Definition>, ErrorData> {
        let state = self.handler.state(request).await.map_err(reply::protocol_error)?;
        Ok(view.definitions(state.scope()))
    }

    /// Reads the state, checks the gate and runs the handler, all under one lock.
    pub(super) async fn call(
        &self,
        request: &Request,
        arguments: JsonObject,
        view: View,
    ) -> Result<CallToolResponse, ErrorData> {
        let name = request.tool().unwrap_or_default();
        let audit = self.handler.audit(request);
        let (state, _turn) = self.state_for_call(request, name).await.inspect_err(|error| {
            audit.record(Event::NoState { tool: name, reason: &error.message });
        })?;
        let call = match audit.admit(state.scope(), name, arguments) {
            Ok(call) => call,
            Err(denied) => return refusal(name, &denied, view),
        };
        reply::response(self.handler.call(call, state, request).await)
    }

    async fn state_for_call(
        &self,
        request: &Request,
        name: &str,
    ) -> Result<(H::State, Option<MutexGuard<'_, ()>>), ErrorData> {
        let mut state = self.handler.state(request).await.map_err(reply::protocol_error)?;
        let mut turn = None;
        // Only a live tool queues, so neither a stranger nor a hidden name can be told by its wait.
        if !H::State::HOLDS_LOCK && live_entry(state.scope(), name).is_ok_and(|entry| !entry.info.hints().read_only) {
            turn = Some(self.turn.lock().await);
            state = self.handler.state(request).await.map_err(reply::protocol_error)?;
        }
        if request.context.ct.is_cancelled() {
            return Err(ErrorData::invalid_request("the call was cancelled before it began", None));
        }
        Ok((state, turn))
    }
}

/// A tool in the caller's list fails with a reason. Any other is answered as if it had never been written.
fn refusal(name: &str, denied: &Denied, view: View) -> Result<CallToolResponse, ErrorData> {
    match (denied, view) {
        (Denied::BadArguments { .. }, _) | (Denied::NotYet { .. }, View::Listed) => Ok(reply::tool_error(denied)),
        _ => Err(ErrorData::invalid_params(Denied::unknown(name).to_string(), None)),
    }
}

// Written out because a derive would ask the same of the handler.
impl<H: Handler> Clone for Server<H> {
    fn clone(&self) -> Self {
        Self {
            handler: Arc::clone(&self.handler),
            turn: Arc::clone(&self.turn),
            annotations: Arc::clone(&self.annotations),
            refresh: self.refresh.clone(),
            watchers: Arc::clone(&self.watchers),
            info: self.info.clone(),
            ..*self
        }
    }
}

impl<H: Handler> fmt::Debug for Server<H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server").field("name", &self.info.server_info.name).finish_non_exhaustive()
    }
}
