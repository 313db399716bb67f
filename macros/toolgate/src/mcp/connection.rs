//! Answers rmcp for one client: a whole session, or a single request on MCP 2026-07-28 over HTTP.

use std::sync::{Arc, OnceLock};

use rmcp::model::{
    CacheScope, CallToolRequestParams, CallToolResponse, InitializeRequestParams, InitializeResult, ListToolsResult,
    PaginatedRequestParams, ServerConfig, SubscriptionFilter, Tool,
};
use rmcp::service::{NotificationContext, RequestContext, SubscriptionContext};
use rmcp::{ErrorData, RoleServer, ServerHandler};
use tokio::task::JoinSet;

use super::http::HeldResponse;
use super::listing::View;
use super::watch::Watch;
use super::{Handler, Request, Server, State};
use crate::{Definition, Scope};

pub(super) struct Connection<H: Handler> {
    pub(super) server: Arc<Server<H>>,
    /// Whether an `initialize` starts a session that lasts beyond its reply.
    keeps_sessions: bool,
    session: OnceLock<Arc<Watch<H>>>,
    /// Follows the session's list, and stops when the connection is dropped.
    follower: OnceLock<JoinSet<()>>,
}

impl<H: Handler> Connection<H> {
    pub(super) fn new(server: Arc<Server<H>>, keeps_sessions: bool) -> Self {
        Self { server, keeps_sessions, session: OnceLock::new(), follower: OnceLock::new() }
    }

    pub(super) async fn watch(
        &self,
        context: RequestContext<RoleServer>,
        view: View,
    ) -> Result<Arc<Watch<H>>, ErrorData> {
        Watch::start(&self.server, self.server.request(context), view).await
    }

    /// The session that a request belongs to. One that names MCP 2026-07-28 belongs to none.
    fn session_of(&self, context: &RequestContext<RoleServer>) -> Option<&Watch<H>> {
        let session = self.session.get()?;
        context.meta.protocol_version().is_none_or(|version| version.has_initialize()).then_some(session)
    }
}

impl<H: Handler> ServerHandler for Connection<H> {
    fn get_info(&self) -> ServerConfig {
        self.server.info.clone()
    }

    async fn initialize(
        &self,
        request: InitializeRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<InitializeResult, ErrorData> {
        let mut result = self.negotiate_initialize(&request)?;
        context.peer.set_peer_info(request);
        if self.keeps_sessions {
            let watch = self.watch(context, View::Live).await?;
            self.session.get_or_init(|| watch);
        } else if let Some(tools) = &mut result.capabilities.tools {
            tools.list_changed = Some(false);
        }
        Ok(result)
    }

    async fn on_initialized(&self, _: NotificationContext<RoleServer>) {
        if let Some(session) = self.session.get().cloned() {
            self.follower.get_or_init(|| JoinSet::from_iter([async move { session.follow(None).await }]));
        }
    }

    async fn list_tools(
        &self,
        page: Option<PaginatedRequestParams>,
        context: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        rmcp::handler::server::common::reject_cursor(page.as_ref())?;
        let session = self.session_of(&context);
        let request = self.server.request(context);
        let definitions = match session {
            Some(session) => session.list(request).await?,
            None => self.server.definitions(&request, View::Listed).await?,
        };
        Ok(ListToolsResult {
            ttl_ms: Some(u32::try_from(self.server.cache_for.as_millis()).unwrap_or(u32::MAX).into()),
            cache_scope: Some(CacheScope::Private),
            ..ListToolsResult::with_all_items(self.server.annotations.describe(definitions))
        })
    }

    async fn call_tool(
        &self,
        mut call: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let session = self.session_of(&context);
        let arguments = call.arguments.take().unwrap_or_default();
        let request = Request { call: Some(call), ..self.server.request(context) };
        let Some(session) = session else { return self.server.call(&request, arguments, View::Listed).await };
        let response = self.server.call(&request, arguments, View::Live).await;
        // Before the reply, so that the model's next turn already has the list that this call made.
        session.check(Some(Request { call: None, ..request }), None).await;
        response
    }

    /// rmcp asks this, with no request, to compare `Mcp-Param-*` headers with the arguments.
    fn get_tool(&self, name: &str) -> Option<Tool> {
        let tool = Definition::from(<H::State as State>::Scope::catalogue().get(name)?);
        Some(Tool::new(tool.name(), tool.description, tool.schema))
    }

    fn accepted_subscription_filter(&self, requested: &SubscriptionFilter) -> Option<SubscriptionFilter> {
        Some(requested.clone())
    }

    /// rmcp has sent the acknowledgement by now. A change that the client caused on seeing it must not
    /// slip into the first reading, so stdio reads beforehand and HTTP holds the response back.
    async fn listen(&self, subscription: SubscriptionContext) -> Result<(), ErrorData> {
        let context = subscription.request_context();
        let watch = match context.extensions.get::<Arc<Watch<H>>>() {
            Some(started) => Arc::clone(started),
            None => self.watch(context.clone(), View::Listed).await?,
        };
        HeldResponse::release(context);
        tokio::select! {
            () = subscription.cancelled() => {}
            () = watch.follow(Some(subscription.sink())), if subscription.accepted().tools_list_changed == Some(true) => {}
        }
        Ok(())
    }
}
