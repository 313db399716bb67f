//! The streamable HTTP transport.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::request::Parts;
use axum::serve::ListenerExt;
use rmcp::RoleServer;
use rmcp::service::RequestContext;
use rmcp::transport::common::http_header::HEADER_MCP_METHOD;
use rmcp::transport::streamable_http_server::session::local::LocalSessionManager;
use rmcp::transport::{StreamableHttpServerConfig, StreamableHttpService};
use tokio::net::TcpListener;
use tokio::sync::mpsc;

use super::connection::Connection;
use super::{Handler, Server};

const PATH: &str = "/mcp";

/// How long a session keeps a finished reply for a client that lost it. Clients retry after three
/// seconds, and rmcp's own minute would keep a minute of traffic in memory.
const REPLAY_WINDOW: Duration = Duration::from_secs(10);

/// Where a server listens, and whom it answers.
///
/// By default it listens on loopback, and refuses a request whose `Host` or `Origin` names any other
/// machine, which is what stops a web page from reaching it by DNS rebinding.
#[derive(Clone, Debug)]
pub struct Http {
    address: SocketAddr,
    config: StreamableHttpServerConfig,
}

impl Http {
    /// Listens on `127.0.0.1`. Port 0 takes any free port.
    pub fn loopback(port: u16) -> Self {
        let origins = ["http://localhost:*", "http://127.0.0.1:*", "http://[::1]:*"];
        let config = StreamableHttpServerConfig::default().with_allowed_origins(origins).with_json_response(true);
        Self { address: (Ipv4Addr::LOCALHOST, port).into(), config }
    }

    /// Listens on another interface. Name the server with [`allow_host`](Self::allow_host) too.
    #[must_use]
    pub fn interface(mut self, ip: impl Into<IpAddr>) -> Self {
        self.address.set_ip(ip.into());
        self
    }

    /// Also answers to this `Host`, such as `tools.example.com` or `tools.example.com:8443`.
    #[must_use]
    pub fn allow_host(mut self, host: impl Into<String>) -> Self {
        self.config.allowed_hosts.push(host.into());
        self
    }

    /// Also answers requests from this `Origin`, such as `https://app.example.com:443`.
    #[must_use]
    pub fn allow_origin(mut self, origin: impl Into<String>) -> Self {
        self.config.allowed_origins.push(origin.into());
        self
    }

    /// Keeps no sessions for clients older than MCP 2026-07-28, so that any replica can answer them.
    ///
    /// They then get no `list_changed`, and are shown workflow tools as newer clients are.
    #[must_use]
    pub fn without_sessions(mut self) -> Self {
        self.config.legacy_session_mode = false;
        self
    }
}

/// A server that has its port and is ready to serve.
#[derive(Debug)]
#[must_use = "nothing is answered until `serve` is awaited"]
pub struct Listening {
    listener: TcpListener,
    address: SocketAddr,
    router: Router,
}

impl Listening {
    /// The address that it listens on.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The URL to give a client.
    pub fn url(&self) -> String {
        format!("http://{}{PATH}", self.address)
    }

    /// Answers requests for as long as the program runs.
    pub async fn serve(self) -> io::Result<()> {
        // Events are small writes, which Nagle's algorithm would hold back.
        let listener = self.listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        axum::serve(listener, self.router).await
    }
}

impl<H: Handler> Server<H> {
    /// Takes the port for streamable HTTP.
    pub async fn bind(&self, http: Http) -> io::Result<Listening> {
        let listener = TcpListener::bind(http.address).await?;
        Ok(Listening { address: listener.local_addr()?, listener, router: self.router(http)? })
    }

    /// The route `/mcp`, for an application with its own listener, middleware or shutdown.
    ///
    /// The address in `http` is not used.
    pub fn router(&self, http: Http) -> io::Result<Router> {
        let config = http.config.with_max_request_body_bytes(self.max_message_bytes);
        let (server, keeps_sessions) = (self.checked()?, config.legacy_session_mode);
        let mut sessions = LocalSessionManager::default();
        sessions.session_config.completed_cache_ttl = REPLAY_WINDOW;
        let connect = move || Ok(Connection::new(Arc::clone(&server), keeps_sessions));
        let service = Arc::new(StreamableHttpService::new(connect, Arc::new(sessions), config));
        let answer = move |mut request: axum::extract::Request| async move {
            let held = HeldResponse::attach(&mut request);
            let response = service.handle(request).await;
            if let Some(mut held) = held {
                held.recv().await;
            }
            response
        };
        Ok(Router::new().route(PATH, axum::routing::any(answer)))
    }
}

/// Holds back the response to a `subscriptions/listen` until it is released or the request is dropped.
#[derive(Clone)]
pub(super) struct HeldResponse(mpsc::Sender<()>);

impl HeldResponse {
    fn attach(request: &mut axum::extract::Request) -> Option<mpsc::Receiver<()>> {
        request.headers().get(HEADER_MCP_METHOD).filter(|method| *method == "subscriptions/listen")?;
        let (release, released) = mpsc::channel(1);
        request.extensions_mut().insert(Self(release));
        Some(released)
    }

    pub(super) fn release(context: &RequestContext<RoleServer>) {
        if let Some(held) = context.extensions.get::<Parts>().and_then(|http| http.extensions.get::<Self>()) {
            let _ = held.0.try_send(());
        }
    }
}
