//! The GitHub catalogue as two scopes, of 12 and 117 tools, and as rmcp routes over the same structs.

use std::hint::black_box;

use toolgate::Scope;
use toolgate::mcp::rmcp::handler::server::tool::ToolRoute;
use toolgate::mcp::rmcp::handler::server::wrapper::Parameters;
use toolgate::mcp::rmcp::model::Tool;
use toolgate::serde::de::DeserializeOwned;

pub use generated::{Full, Small};

/// Gives a tool rmcp's cheapest kind of handler: a synchronous one that does nothing.
pub type Route = fn(Tool) -> ToolRoute<()>;

/// A scope, with what it takes to run rmcp beside it.
pub trait Catalogue: Scope<Call: Send> + Send {
    /// Two calls of each tool as name and JSON: one with the required arguments, and one with all.
    const CALLS: &[(&str, &str)];
    /// A route for each tool, in the order of `tools:`.
    const ROUTES: &[Route];

    /// The state with every tool, or with only those that read.
    fn state(writable: bool) -> Self;
}

fn route<T: DeserializeOwned + 'static>(tool: Tool) -> ToolRoute<()> {
    ToolRoute::new(tool, |Parameters(arguments): Parameters<T>| drop(black_box(arguments)))
}

fn bare_route(tool: Tool) -> ToolRoute<()> {
    ToolRoute::new(tool, || ())
}

#[allow(missing_docs, non_camel_case_types, clippy::pedantic, reason = "the names and shapes are the catalogue's")]
mod generated {
    use super::{Catalogue, Route, bare_route, route};

    include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));
}
