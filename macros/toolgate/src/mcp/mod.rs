//! Serves a scope over the Model Context Protocol, on stdio and streamable HTTP.
//!
//! Implement [`Handler`] and give it to a [`Server`].
//!
//! ```no_run
//! use toolgate::mcp::{Error, Handler, Reply, Request, Server};
//! use toolgate::{scope, tool};
//!
//! /// Restart the service.
//! #[tool(when = on_call)]
//! struct Restart {}
//!
//! scope! {
//!     Ops { on_call: bool }
//!     tools: [Restart];
//! }
//!
//! struct Pager;
//!
//! impl Handler for Pager {
//!     type State = Ops;
//!
//!     async fn state(&self, _: &Request) -> Result<Ops, Error> {
//!         Ok(Ops { on_call: std::fs::exists("on-call")? })
//!     }
//!
//!     async fn call(&self, call: OpsCall, _: Ops, _: &Request) -> Result<Reply, Error> {
//!         match call {
//!             OpsCall::Restart(_) => Ok("restarted".into()),
//!         }
//!     }
//! }
//!
//! #[tokio::main]
//! async fn main() -> std::io::Result<()> {
//!     Server::new("pager", "1.0.0", Pager).serve_stdio().await
//! }
//! ```

mod connection;
mod handler;
mod http;
mod listing;
mod reply;
mod request;
mod server;
mod stdio;
mod watch;

pub use handler::{Error, Handler, Locked, State};
pub use http::{Http, Listening};
pub use reply::Reply;
pub use request::Request;
pub use server::Server;
pub use {axum, rmcp};
