//! The two sides of a comparison: toolgate's server and rmcp's router, with handlers that do nothing.

use std::marker::PhantomData;
use std::sync::Arc;

use runtime_bench::Catalogue;
use toolgate::mcp::rmcp::handler::server::tool::{ToolCallContext, ToolRouter};
use toolgate::mcp::rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ListToolsResult, PaginatedRequestParams,
    ServerCapabilities, ServerConfig,
};
use toolgate::mcp::rmcp::service::RequestContext;
use toolgate::mcp::rmcp::{ErrorData, RoleServer, ServerHandler};
use toolgate::mcp::{Error, Handler, Reply, Request, Server};

pub type CallContext = RequestContext<RoleServer>;

pub struct Idle<S>(PhantomData<fn() -> S>);

impl<S: Catalogue> Handler for Idle<S> {
    type State = S;

    async fn state(&self, _: &Request) -> Result<S, Error> {
        Ok(S::state(true))
    }

    async fn call(&self, _: S::Call, _: S, _: &Request) -> Result<Reply, Error> {
        Ok(CallToolResult::success(Vec::new()).into())
    }
}

pub fn server<S: Catalogue>() -> Server<Idle<S>> {
    Server::new("", "", Idle(PhantomData))
}

/// A server as rmcp's `#[tool_handler]` writes it.
#[derive(Clone)]
pub struct Routed(pub Arc<ToolRouter<()>>);

impl Routed {
    /// It shows just what `state` does.
    pub fn like<S: Catalogue>(state: &S) -> Self {
        let mut router = ToolRouter::new();
        for (tool, route) in server::<S>().tools(&S::state(true)).into_iter().zip(S::ROUTES) {
            if !state.tools().contains(&tool.name) {
                router.disable_route(tool.name.clone());
            }
            router.add_route(route(tool));
        }
        Self(Arc::new(router))
    }
}

impl ServerHandler for Routed {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: CallContext,
    ) -> Result<ListToolsResult, ErrorData> {
        Ok(ListToolsResult::with_all_items(self.0.list_all()))
    }

    async fn call_tool(
        &self,
        call: CallToolRequestParams,
        context: CallContext,
    ) -> Result<CallToolResponse, ErrorData> {
        self.0.call(ToolCallContext::new(&(), call, context)).await
    }
}
