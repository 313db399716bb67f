use std::borrow::Cow;
use std::fmt;

use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use rmcp::RoleServer;
use rmcp::model::{CallToolRequestParams, InputResponses};
use rmcp::service::RequestContext;
use tokio::sync::watch;

/// Who is asking, and for what.
#[derive(Clone)]
pub struct Request {
    pub(super) context: RequestContext<RoleServer>,
    /// The call without its arguments, which reach a handler only through `admit`.
    pub(super) call: Option<CallToolRequestParams>,
    pub(super) refresh: watch::Sender<()>,
}

impl Request {
    /// The name that is being called, which may be any text, or `None` when only the list is wanted.
    ///
    /// Use it to choose a cheaper lock for a list, never to choose the state.
    pub fn tool(&self) -> Option<&str> {
        self.call.as_ref().map(|call| Cow::as_ref(&call.name))
    }

    /// The head of the HTTP request, with what middleware put in its extensions. `None` on stdio.
    pub fn http(&self) -> Option<&Parts> {
        self.context.extensions.get()
    }

    /// The value of an HTTP header.
    ///
    /// `None` if it is absent, is not text, or was sent twice, since a proxy may have checked the other one.
    pub fn header(&self, name: &str) -> Option<&str> {
        let mut values = self.http()?.headers.get_all(name).iter();
        values.next().filter(|_| values.next().is_none())?.to_str().ok()
    }

    /// The token of an `Authorization: Bearer` header.
    pub fn bearer_token(&self) -> Option<&str> {
        let (scheme, token) = self.header(AUTHORIZATION.as_str())?.split_once(' ')?;
        Some(token.trim()).filter(|token| scheme.eq_ignore_ascii_case("bearer") && !token.is_empty())
    }

    /// rmcp's view of the request: the client's capabilities, progress and cancellation.
    pub fn context(&self) -> &RequestContext<RoleServer> {
        &self.context
    }

    /// The client's answers, when it repeats a call that returned an `InputRequiredResult`.
    pub fn input_responses(&self) -> Option<&InputResponses> {
        self.call.as_ref()?.input_responses.as_ref()
    }

    /// The `requestState` of such a repeated call. The client may have altered it.
    pub fn request_state(&self) -> Option<&str> {
        self.call.as_ref()?.request_state.as_deref()
    }

    /// [`Server::refresh`](super::Server::refresh), for a call that changes other callers' lists.
    pub fn refresh(&self) {
        self.refresh.send_replace(());
    }
}

// Written out because the headers hold credentials.
impl fmt::Debug for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Request").field("id", &self.context.id).field("tool", &self.tool()).finish_non_exhaustive()
    }
}
